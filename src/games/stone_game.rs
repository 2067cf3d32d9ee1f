//! Two players take turns to take the pile at either end of a row, and each maximises their own total.
//! A tie is a draw in `stone-game`, and a win for the first player in `predict-winner`.
//!
//! The one game has four recurrences, which differ in what a cell holds: see [`Form`].

use super::piles::{End, MISTAKES, PILES, Piles, about};
use super::{Game, margin};
use crate::cell::Cell;
use crate::data::Phrase;
use crate::error::Result;
use crate::fill::kernel::{Kernel, Rule};
use crate::limits;
use crate::listing::Line;
use crate::options::{Mistake, Order, Plan};
use crate::picture::Picture;
use crate::play::{Position, Rules, Scale, Turn};
use crate::reader::{Eval, Reader};
use crate::recurrence::Recurrence;
use crate::shape::Shape;
use crate::solution::Solution;
use crate::spec::{Checked, Field, Spec};
use crate::value::{Answer, Kind, Value, Winner};

pub const STONE_GAME: Game = Game {
    id: "stone-game",
    technique: "interval",
    problems: &["LeetCode 877"],
    fields: &[PILES, Field::choice("form", &["pair", "margin", "total", "two-ply"])],
    build: |spec| StoneGame::build(spec, Winner::Draw),
};

pub const PREDICT_WINNER: Game = Game {
    id: "predict-winner",
    technique: "interval",
    problems: &["LeetCode 486", "AtCoder DP L"],
    fields: &[PILES, Field::choice("form", &["margin", "pair", "total", "two-ply"])],
    build: |spec| StoneGame::build(spec, Winner::First),
};

/// The table of pairs: the mover's total and the other player's.
pub fn stone_game(piles: &[i64]) -> Result<Solution> {
    crate::solve(&Spec::new(STONE_GAME.id).with("piles", piles))
}

/// The table of margins, with a tie going to the first player.
pub fn predict_winner(piles: &[i64]) -> Result<Solution> {
    crate::solve(&Spec::new(PREDICT_WINNER.id).with("piles", piles))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The mover's total and the other player's.
    Pair,
    /// The mover's total minus the other player's.
    Margin,
    /// The mover's total: whatever the other player does not get.
    Total,
    /// The mover's total, over a move and the reply to it.
    TwoPly,
}

struct StoneGame {
    piles: Piles,
    form: Form,
    mistake: Option<Mistake>,
    on_tie: Winner,
    /// The largest magnitude of a cell, or of a move's worth.
    bound: i64,
}

impl StoneGame {
    fn build(spec: &Checked, on_tie: Winner) -> Result<Box<dyn Recurrence>> {
        let form = match spec.choice("form") {
            "pair" => Form::Pair,
            "margin" => Form::Margin,
            "total" => Form::Total,
            _ => Form::TwoPly,
        };
        let (piles, mistake) = (Piles::new(spec)?, spec.plan.mistake);
        let is_sound = mistake.is_none() && spec.plan.order != Some(Order::RowsDown);
        let bound = if form == Form::Margin && is_sound { margin::bound(&piles) } else { piles.bound };
        Ok(Box::new(StoneGame { piles, form, mistake, on_tie, bound }))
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
            _ => (dp.get(rest)?, 0),
        };
        let part = usize::from(self.form == Form::Pair && !self.forgets_opponent());
        let (start, sign) = match self.form {
            Form::Margin if !self.forgets_opponent() => (size, -1),
            Form::Total if !self.forgets_opponent() => (self.piles.sum(cell), -1),
            _ => (size, 1),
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
        let full = if self.form == Form::Pair { limits::PAIR_PILES } else { limits::PILES };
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
            dp.say(|| about(if skipped { "base-skipped" } else { "one-pile" }, cell).with("pile", size));
            return Ok(if skipped { 0 } else { size }.into());
        }
        let (left, right) = (self.take(End::Left, cell, dp)?, self.take(End::Right, cell, dp)?);
        let (mover, other) = if left.0 >= right.0 { left } else { right };
        dp.prefer(mover);
        let (meaning, reason) = match self.form {
            Form::Pair => ("means-pair", "why-pair"),
            Form::Margin => ("means-margin", "why-margin"),
            Form::Total => ("means-total", "why-total"),
            Form::TwoPly => ("means-total", "why-two-ply"),
        };
        dp.say(|| about(meaning, cell).with("mover", mover).with("other", other));
        dp.say(|| {
            let reason = if self.forgets_opponent() { "why-forgot" } else { reason };
            Phrase::new(reason).with("sum", self.piles.sum(cell))
        });
        Ok(if self.form == Form::Pair { Value::pair(mover, other) } else { mover.into() })
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        let whole = self.piles.whole();
        let answer = self.result(self.totals(whole, dp.read(whole)?));
        // Only a mistake can take the two totals this far apart.
        let numbers = answer.scores.iter().flatten().chain(&answer.margin);
        if numbers.copied().all(limits::is_exact) { Ok(answer) } else { Err(crate::Error::overflow().into()) }
    }

    fn body(&self) -> Vec<Line> {
        let base = match (self.mistake, self.form) {
            (Some(Mistake::BaseCase), _) => "if i == j: do nothing",
            (_, Form::Pair) => "if i == j: {=} = (a[i], 0)",
            _ => "if i == j: {=} = a[i]",
        };
        let [left, right] = match (self.form, self.forgets_opponent()) {
            (Form::Pair, false) => ["a[i] + {i+1,j}.second", "a[j] + {i,j-1}.second"],
            (Form::Pair, true) => ["a[i] + {i+1,j}.first", "a[j] + {i,j-1}.first"],
            (_, true) => ["a[i] + {i+1,j}", "a[j] + {i,j-1}"],
            (Form::Margin, _) => ["a[i] - {i+1,j}", "a[j] - {i,j-1}"],
            (Form::Total, _) => ["sum(i..=j) - {i+1,j}", "sum(i..=j) - {i,j-1}"],
            (Form::TwoPly, _) => ["a[i] + min({i+2,j}, {i+1,j-1})", "a[j] + min({i+1,j-1}, {i,j-2})"],
        };
        let write = match self.form {
            Form::Pair => "  {=} = (max(left, right), chosen.first)",
            _ => "  {=} = max(left, right)",
        };
        super::piles::body(base, left, right, write)
    }

    fn reach(&self) -> Option<usize> {
        Some(if self.form == Form::TwoPly && !self.forgets_opponent() { 2 } else { 1 })
    }

    fn kernel(&self) -> Option<Kernel<'_>> {
        let (rule, numbers) = match self.form {
            Form::Pair => (Rule::Pair, &self.piles.sizes),
            Form::Margin => (Rule::Margin, &self.piles.sizes),
            Form::Total => (Rule::Total, &self.piles.prefix),
            Form::TwoPly => (Rule::TwoPly, &self.piles.sizes),
        };
        (!self.forgets_opponent()).then_some(Kernel { rule, numbers })
    }

    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        let margin = margin::by_merging(&self.piles.sizes)?;
        let first = (self.piles.sum(self.piles.whole()) + margin) / 2;
        Ok(Some((self.result([first, first - margin]), Phrase::new("by-merging"))))
    }

    fn mistakes(&self) -> &'static [Mistake] {
        MISTAKES
    }

    fn outlook(&self, cell: Cell, value: Value) -> Option<i64> {
        let [mover, other] = self.totals(cell, value);
        Some((mover - other).signum())
    }

    fn heat(&self, cell: Cell, value: Value) -> f64 {
        let [mover, other] = self.totals(cell, value);
        (mover - other) as f64
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        Some(Piles::picture(cell))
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
            let key = if even.max(odd) < best { "parity-beaten" } else { "parity" };
            insights.push(Phrase::new(key).with("even", even).with("odd", odd).with("best", best));
        } else if best < other {
            insights.push(Phrase::new("odd-count"));
        }
        let greedy = self.greedy_total(dp)?;
        if greedy < best {
            insights.push(Phrase::new("greed-fails").with("greedy", greedy).with("best", best));
        }
        Ok(insights)
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for StoneGame {
    fn start(&self) -> Position {
        self.piles.start(2)
    }

    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn> {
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
