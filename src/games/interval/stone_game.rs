//! Two players take turns to take the pile at either end of a row, and each maximises their own total.
//! A tie is a draw in `stone-game`, and a win for the first player in `predict-winner`.
//!
//! The one game has four recurrences, which differ in what a cell holds: see [`Form`].

use super::margins::{margin_bound, margin_by_merging};
use super::piles::{End, HOLDS_MARGIN, MISTAKES, PILES, Piles, RETURNS_MARGIN, Row, about, small_inputs};
use super::soundness::kernels_are_sound;
use crate::base::{
    Answer, Cell, Error, Kind, Mistake, Named, Order, Phrase, Plan, Result, Shape, Value, Winner, limits,
    named,
};
use crate::engine::{Solution, solve};
use crate::game::{
    Checked, Eval, FastPaths, Game, Harness, Instance, Judge, Kernel, Levels, Limit, Line, Output, Picture,
    Playable, Reader, Recipe, Recurrence, Rule, Rules, Scale, Showing, Storing, Teaching, Turn, Turns,
    Variant, Varying,
};
use crate::spec::{Field, Spec};

/// Piles in a full table of pairs.
pub const PAIR_PILES: usize = 5_000;

const FORM: Field = Field::choice("form", Form::NAMES);
const MARGIN_FIRST: Field = Field::choice(
    FORM.name,
    &[Form::Margin.name(), Form::Pair.name(), Form::Total.name(), Form::TwoPly.name()],
);

const LEETCODE_877: Judge = Judge {
    limits: &[
        Limit::Count("piles", 2, 500),
        Limit::EvenCount("piles"),
        Limit::Each("piles", 1, 500),
        Limit::OddTotal("piles"),
    ],
    ..Judge::new("LeetCode 877", &["Stone Game", "石子游戏"], &[("piles", "5,3,4,5")], Output::TRUE_OR_FALSE)
        .that(Harness::calls("stoneGame", &["piles"]))
};

const LEETCODE_486: Judge = Judge {
    limits: &[Limit::Count("piles", 1, 20), Limit::Each("piles", 0, 10_000_000)],
    ..Judge::new(
        "LeetCode 486",
        &["Predict the Winner", "预测赢家"],
        &[("piles", "1,5,2")],
        Output::TRUE_OR_FALSE,
    )
    .that(Harness::calls("predictTheWinner", &["piles"]))
};

const ATCODER: Judge = Judge {
    limits: &[Limit::Count("piles", 1, 3000), Limit::Each("piles", 1, 1_000_000_000)],
    ..Judge::new("AtCoder DP L", &["Deque"], &[("piles", "10,80,90,30")], Output::Margin)
        .that(Harness::pipes(&["len(piles)", "piles"]))
};

pub const STONE_GAME: Game = Game {
    judges: &[LEETCODE_877],
    ..Game::new("stone-game", "interval", &[PILES, FORM], |spec| StoneGame::build(spec, &FORM, Winner::Draw))
};

pub const PREDICT_WINNER: Game = Game {
    judges: &[LEETCODE_486, ATCODER],
    aliases: &["Removal Game"],
    ..Game::new("predict-winner", "interval", &[PILES, MARGIN_FIRST], |spec| {
        StoneGame::build(spec, &MARGIN_FIRST, Winner::First)
    })
};

/// The table of pairs: the mover's total and the other player's.
pub fn stone_game(piles: &[i64]) -> Result<Solution> {
    solve(&STONE_GAME, Spec::new(STONE_GAME.id).with("piles", piles))
}

/// The table of margins, with a tie going to the first player.
pub fn predict_winner(piles: &[i64]) -> Result<Solution> {
    solve(&PREDICT_WINNER, Spec::new(PREDICT_WINNER.id).with("piles", piles))
}

named! {
    Form {
        /// The mover's total and the other player's.
        Pair = "pair",
        /// The mover's total minus the other player's.
        Margin = "margin",
        /// The mover's total: whatever the other player does not get.
        Total = "total",
        /// The mover's total, over a move and the reply to it.
        TwoPly = "two-ply",
    }
}

const PAIR: &str = "\
# A cell is (the mover's total, the other player's).
dp[i][i] = (a[i], 0)
dp[i][j] = max(
  (a[i] + dp[i+1][j][1], dp[i+1][j][0]),
  (a[j] + dp[i][j-1][1], dp[i][j-1][0]))";

/// With no cache, a cell that is named twice would be solved twice.
const PAIR_READ_ONCE: &str = "\
left = dp[i+1][j]
right = dp[i][j-1]
dp[i][i] = (a[i], 0)
dp[i][j] = max((a[i] + left[1], left[0]), (a[j] + right[1], right[0]))";

const MARGIN: &str = "\
dp[i][i] = a[i]
dp[i][j] = max(a[i] - dp[i+1][j],
               a[j] - dp[i][j-1])";

const TOTAL: &str = "\
dp[i][i] = a[i]
dp[i][j] = max(sum(a[i:j+1]) - dp[i+1][j],
               sum(a[i:j+1]) - dp[i][j-1])";

const TWO_PLY: &str = "\
dp[i][i] = a[i]
dp[i][i+1] = max(a[i], a[i+1])
dp[i][j] = max(
  a[i] + min(dp[i+2][j], dp[i+1][j-1]),
  a[j] + min(dp[i+1][j-1], dp[i][j-2]))";

const RETURNS_PAIR: &str = "The first player's score and the second's, when both play their best.";
const HOLDS_PAIR: &str = "With piles i to j left, a cell is the mover's total and the other player's.";
const HOLDS_TOTAL: &str = "With piles i to j left, a cell is the mover's total.";

impl Form {
    fn clauses(self) -> &'static str {
        match self {
            Form::Pair => PAIR,
            Form::Margin => MARGIN,
            Form::Total => TOTAL,
            Form::TwoPly => TWO_PLY,
        }
    }
}

#[derive(Clone)]
struct StoneGame {
    piles: Piles,
    form: Form,
    mistake: Option<Mistake>,
    is_cached: bool,
    on_tie: Winner,
    /// The largest magnitude of a cell, or of a move's worth.
    bound: i64,
}

impl StoneGame {
    fn build(spec: Checked, form: &Field, on_tie: Winner) -> Result<Box<dyn Instance>> {
        let piles = Piles::new(spec.numbers(&PILES))?;
        Ok(Box::new(StoneGame {
            bound: piles.bound,
            piles,
            form: spec.choice(form),
            mistake: None,
            is_cached: true,
            on_tie,
        }))
    }

    fn forgets_opponent(&self) -> bool {
        self.mistake == Some(Mistake::ForgotOpponent)
    }

    /// What the mover gets by taking one end of `cell`, and the first number of the cell that this leaves.
    #[inline]
    fn take(&self, end: End, cell: Cell, dp: &mut Reader) -> Eval<(i64, i64)> {
        let (i, j) = cell.ij();
        let (pile, rest) = end.take(i, j);
        let size = self.piles.sizes[pile];
        if self.form == Form::TwoPly && !self.forgets_opponent() {
            return Ok((self.take_with_reply(end, pile, rest, dp)?, 0));
        }
        let (first, second) = match self.form {
            Form::Pair => dp.read(rest).map(|after| (after.first(), after.second()))?,
            Form::Margin | Form::Total | Form::TwoPly => (dp.get(rest)?, 0),
        };
        let part = usize::from(self.form == Form::Pair && !self.forgets_opponent());
        let (start, sign) = match self.form {
            Form::Margin if !self.forgets_opponent() => (size, -1),
            Form::Total if !self.forgets_opponent() => (self.piles.sum(cell), -1),
            Form::Pair | Form::Margin | Form::Total | Form::TwoPly => (size, 1),
        };
        let worth = start + sign * if part == 0 { first } else { second };
        dp.offer(worth, || {
            let option =
                self.piles.taking(end, pile).sum(format!("{start} {} @", if sign > 0 { '+' } else { '-' }));
            if self.form == Form::Pair { option.part(part) } else { option }
        });
        Ok((worth, first))
    }

    fn take_with_reply(&self, end: End, pile: usize, rest: Cell, dp: &mut Reader) -> Eval<i64> {
        let (size, (i, j)) = (self.piles.sizes[pile], rest.ij());
        let later =
            if i == j { 0 } else { dp.get(End::Left.take(i, j).1)?.min(dp.get(End::Right.take(i, j).1)?) };
        let later_text = if i == j { "0" } else { "min(@, @)" };
        dp.offer(size + later, || self.piles.taking(end, pile).sum(format!("{size} + {later_text}")));
        Ok(size + later)
    }

    fn meaning(&self) -> Phrase {
        match self.form {
            Form::Pair => Phrase::new("means-pair"),
            Form::Margin => Phrase::new("means-margin"),
            Form::Total | Form::TwoPly => Phrase::new("means-total"),
        }
    }

    fn reason(&self) -> Phrase {
        match self.form {
            _ if self.forgets_opponent() => Phrase::new("why-forgot"),
            Form::Pair => Phrase::new("why-pair"),
            Form::Margin => Phrase::new("why-margin"),
            Form::Total => Phrase::new("why-total"),
            Form::TwoPly => Phrase::new("why-two-ply"),
        }
    }

    /// The mover's and the other player's totals, from a cell in any form.
    fn totals(&self, cell: Cell, value: Value) -> [i64; 2] {
        let sum = self.piles.sum(cell);
        match self.form {
            Form::Pair => [value.first(), value.second()],
            Form::Margin => {
                let mover = (sum + value.first()).div_euclid(2);
                [mover, mover - value.first()]
            }
            Form::Total | Form::TwoPly => [value.first(), sum - value.first()],
        }
    }

    fn result(&self, [first, second]: [i64; 2]) -> Answer {
        let margin = first - second;
        let winner = if margin == 0 { self.on_tie } else { Winner::by_margin(margin) };
        Answer { scores: Some(vec![first, second]), margin: Some(margin), ..Answer::won_by(winner) }
    }

    /// The first player's total on taking the larger end each time, against best play.
    fn greedy_total(&self, dp: &mut Reader) -> Eval<i64> {
        let (sizes, mut rest, mut total) = (&self.piles.sizes, self.piles.whole(), 0);
        for moves in 0..sizes.len() - 1 {
            let (i, j) = rest.ij();
            let is_greedy = moves % 2 == 0;
            let takes_left = match is_greedy {
                true => sizes[i] >= sizes[j],
                false => self.take(End::Left, rest, dp)?.0 >= self.take(End::Right, rest, dp)?.0,
            };
            let pile;
            (pile, rest) = if takes_left { End::Left } else { End::Right }.take(i, j);
            total += if is_greedy { sizes[pile] } else { 0 };
        }
        Ok(total + if sizes.len() % 2 == 1 { self.piles.sum(rest) } else { 0 })
    }
}

impl Recurrence for StoneGame {
    fn admit(&self, plan: &Plan) -> Result<()> {
        let full = if self.form == Form::Pair { PAIR_PILES } else { limits::PILES };
        self.piles.admit(plan, full, limits::ROLLING_PILES, limits::LIST_ITEMS)
    }

    fn shape(&self) -> Shape {
        self.piles.shape()
    }

    fn kind(&self) -> Kind {
        let bound = self.bound;
        if self.form == Form::Pair { Kind::Pair { bound } } else { Kind::Score { bound } }
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let (i, j) = cell.ij();
        if i == j {
            let skipped = self.mistake == Some(Mistake::BaseCase);
            let size = self.piles.sizes[i];
            dp.say(|| {
                let sentence = if skipped { Phrase::new("base-skipped") } else { Phrase::new("one-pile") };
                about(sentence, cell).with("pile", size)
            });
            return Ok(if skipped { 0 } else { size }.into());
        }
        let (left, right) = (self.take(End::Left, cell, dp)?, self.take(End::Right, cell, dp)?);
        let (mover, other) = if left.0 >= right.0 { left } else { right };
        dp.prefer(mover);
        dp.say(|| about(self.meaning(), cell).with("mover", mover).with("other", other));
        dp.say(|| self.reason().with("sum", self.piles.sum(cell)));
        Ok(if self.form == Form::Pair { Value::pair(mover, other) } else { mover.into() })
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        let whole = self.piles.whole();
        let answer = self.result(self.totals(whole, dp.read(whole)?));
        // Only a mistake can take the two totals this far apart.
        let numbers = answer.scores.iter().flatten().chain(&answer.margin);
        if numbers.copied().all(limits::is_exact) { Ok(answer) } else { Err(Error::overflow().into()) }
    }
}

impl Storing for StoneGame {
    fn reach(&self) -> Option<usize> {
        Some(if self.form == Form::TwoPly && !self.forgets_opponent() { 2 } else { 1 })
    }
}

impl Showing for StoneGame {
    fn outlook(&self, cell: Cell, value: Value) -> Option<i64> {
        let [mover, other] = self.totals(cell, value);
        Some((mover - other).signum())
    }

    fn heat(&self, cell: Cell, value: Value) -> f64 {
        let [mover, other] = self.totals(cell, value);
        (mover - other) as f64
    }

    fn for_first_player(&self, cell: Cell, value: Value) -> Option<Value> {
        Some(match self.form {
            _ if self.piles.mover(cell, 2) == 0 => value,
            Form::Pair => Value::pair(value.second(), value.first()),
            Form::Margin => (-value.first()).into(),
            Form::Total | Form::TwoPly => self.totals(cell, value)[1].into(),
        })
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        Some(Piles::picture(cell))
    }
}

impl Teaching for StoneGame {
    fn body(&self) -> Vec<Line> {
        let base = match (self.mistake, self.form) {
            (Some(Mistake::BaseCase), _) => "if i == j: pass",
            (_, Form::Pair) => "if i == j: {=} = (a[i], 0)",
            (_, Form::Margin | Form::Total | Form::TwoPly) => "if i == j: {=} = a[i]",
        };
        if self.form == Form::Pair && !self.is_cached {
            let write = match self.forgets_opponent() {
                false => "  {=} = max((a[i] + left[1], left[0]), (a[j] + right[1], right[0]))",
                true => {
                    "  {=} = max((a[i] + left[0], left[0]), (a[j] + right[0], right[0]), key=lambda pair: pair[0])"
                }
            };
            return super::piles::body(base, "{i+1,j}", "{i,j-1}", write);
        }
        let [left, right] = match (self.form, self.forgets_opponent()) {
            (Form::Pair, false) => ["a[i] + {i+1,j}[1]", "a[j] + {i,j-1}[1]"],
            (Form::Pair, true) => ["a[i] + {i+1,j}[0]", "a[j] + {i,j-1}[0]"],
            (_, true) => ["a[i] + {i+1,j}", "a[j] + {i,j-1}"],
            (Form::Margin, _) => ["a[i] - {i+1,j}", "a[j] - {i,j-1}"],
            (Form::Total, _) => ["sum(a[i:j+1]) - {i+1,j}", "sum(a[i:j+1]) - {i,j-1}"],
            (Form::TwoPly, _) => ["a[i] + min({i+2,j}, {i+1,j-1})", "a[j] + min({i+1,j-1}, {i,j-2})"],
        };
        let write = match self.form {
            Form::Pair => "  {=} = (left, {i+1,j}[0]) if left >= right else (right, {i,j-1}[0])",
            Form::Margin | Form::Total | Form::TwoPly => "  {=} = max(left, right)",
        };
        super::piles::body(base, left, right, write)
    }

    fn holds(&self) -> Phrase {
        match self.form {
            Form::Pair => Phrase::new("holds-pair"),
            Form::Margin => Phrase::new("holds-margin"),
            Form::Total | Form::TwoPly => Phrase::new("holds-total"),
        }
    }

    fn formula(&self) -> Option<String> {
        Some(self.piles.formula(self.form.clauses()))
    }

    fn recipe(&self) -> Option<Recipe> {
        let (answer, remarks) = match self.form {
            Form::Pair => ("dp[0][n-1]", [RETURNS_PAIR, HOLDS_PAIR]),
            Form::Margin => ("dp[0][n-1]", [RETURNS_MARGIN, HOLDS_MARGIN]),
            Form::Total | Form::TwoPly => ("2 * dp[0][n-1] - sum(piles)", [RETURNS_MARGIN, HOLDS_TOTAL]),
        };
        let reads_once = self.form == Form::Pair && !self.is_cached;
        Some(self.piles.recipe(
            if reads_once { PAIR_READ_ONCE } else { self.form.clauses() },
            answer,
            remarks,
        ))
    }

    fn insights(&self, dp: &mut Reader) -> Eval<Vec<Phrase>> {
        let whole = self.piles.whole();
        let [best, other] = self.totals(whole, dp.read(whole)?);
        let mut insights = Vec::new();
        if best == other && self.on_tie == Winner::First {
            insights.push(Phrase::new("tie-goes-first"));
        }
        if self.piles.len().is_multiple_of(2) {
            let even: i64 = self.piles.sizes.iter().step_by(2).sum();
            let odd = self.piles.sum(whole) - even;
            let parity =
                if even.max(odd) < best { Phrase::new("parity-beaten") } else { Phrase::new("parity") };
            insights.push(parity.with("even", even).with("odd", odd).with("best", best));
        } else if best < other {
            insights.push(Phrase::new("odd-count"));
        }
        let greedy = self.greedy_total(dp)?;
        if greedy < best {
            insights.push(Phrase::new("greed-fails").with("greedy", greedy).with("best", best));
        }
        Ok(insights)
    }

    fn turns(&self) -> Option<Turns> {
        Some(Turns::of_two(if self.form == Form::TwoPly { Levels::MaxReply } else { Levels::Max }))
    }

    fn rules(&self) -> Option<&dyn Playable> {
        Some(self)
    }
}

impl Varying for StoneGame {
    fn adopt(&mut self, plan: Plan) {
        (self.mistake, self.is_cached) = (plan.mistake, plan.is_cached);
        let is_sound = plan.mistake.is_none() && plan.order != Some(Order::RowsDown);
        self.bound =
            if self.form == Form::Margin && is_sound { margin_bound(&self.piles) } else { self.piles.bound };
    }

    fn mistakes(&self) -> &'static [Mistake] {
        MISTAKES
    }

    fn other_forms(&self) -> Vec<Variant> {
        let in_form = |&form: &Form| Variant {
            field: FORM.name,
            value: form.name().into(),
            instance: Box::new(StoneGame { form, ..self.clone() }),
        };
        Form::ALL.iter().filter(|&&form| form != self.form).map(in_form).collect()
    }

    fn small_inputs(&self) -> Vec<Variant> {
        small_inputs(&|piles| Box::new(StoneGame { piles, ..*self }))
    }
}

impl FastPaths for StoneGame {
    fn kernel(&self) -> Option<Kernel<'_>> {
        let (rule, numbers) = match self.form {
            Form::Pair => (Rule::Pair, &self.piles.sizes),
            Form::Margin => (Rule::Margin, &self.piles.sizes),
            Form::Total => (Rule::Total, &self.piles.prefix),
            Form::TwoPly => (Rule::TwoPly, &self.piles.sizes),
        };
        (!self.forgets_opponent() && kernels_are_sound(&STONE_GAME)).then_some(Kernel { rule, numbers })
    }

    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        let margin = margin_by_merging(&self.piles.sizes)?;
        let first = (self.piles.sum(self.piles.whole()) + margin) / 2;
        Ok(Some((self.result([first, first - margin]), Phrase::new("by-merging"))))
    }
}

impl Rules for StoneGame {
    type Position = Row;

    fn start(&self) -> Row {
        self.piles.start(2)
    }

    fn turn(&self, position: Row, dp: &mut Reader) -> Eval<Turn> {
        let mut value = |pile: usize, rest: Option<Cell>, mover: usize, scores: &[i64]| {
            let later = match rest {
                Some(rest) => self.totals(rest, dp.read(rest)?)[1],
                None => 0,
            };
            let size = self.piles.sizes[pile];
            Ok((size, scores[mover] + size + later))
        };
        self.piles.turn(position, Scale::Total, &mut value, &|scores| self.result([scores[0], scores[1]]))
    }
}
