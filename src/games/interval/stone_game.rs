//! Two players take turns to take the pile at either end of a row, and each maximises their own total.
//! A tie is a draw in `stone-game`, and a win for the first player in `predict-winner`.
//!
//! The one game has four recurrences, which differ in what a cell holds: see [`Form`].

mod teaching;

use super::margins::{margin_bound, margin_by_merging};
use super::piles::{End, MISTAKES, PILES, Piles, Row, about, small_inputs};
use super::soundness::Soundness;
use crate::base::{
    Answer, Cell, Error, Kind, Mistake, Named, Order, Phrase, Plan, Result, Shape, Value, Winner, limits,
    named,
};
use crate::engine::{Solution, solve};
use crate::game::{
    Checked, Eval, FastPaths, Game, Harness, Instance, Judge, Kernel, Limit, Output, Picture, Reader,
    Recurrence, Rule, Rules, Scale, Showing, Storing, Turn, Variant, Varying,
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
        static SOUNDNESS: Soundness = Soundness::unknown();
        let (rule, numbers) = match self.form {
            Form::Pair => (Rule::Pair, &self.piles.sizes),
            Form::Margin => (Rule::Margin, &self.piles.sizes),
            Form::Total => (Rule::Total, &self.piles.prefix),
            Form::TwoPly => (Rule::TwoPly, &self.piles.sizes),
        };
        (!self.forgets_opponent() && SOUNDNESS.holds(&STONE_GAME)).then_some(Kernel { rule, numbers })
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
