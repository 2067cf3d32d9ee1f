//! Two players take turns to take any amount in `moves` from `n` stones. Who cannot move loses, or wins
//! under `misere`. `dp[i]` says whether the mover wins with `i` stones left.

use super::checks::at_least;
use super::heap_rule::{self, HeapRule};
use super::period::{self, Period};
use super::{Game, win_lose};
use crate::cell::Cell;
use crate::data::Phrase;
use crate::error::Result;
use crate::listing::Line;
use crate::options::Plan;
use crate::picture::Picture;
use crate::play::{Position, Rules, Turn};
use crate::reader::{Eval, Reader};
use crate::recurrence::Recurrence;
use crate::shape::Shape;
use crate::solution::Solution;
use crate::spec::{Field, FieldKind, Spec};
use crate::value::{Answer, Kind, Value};

pub const GAME: Game = Game {
    id: "take-away",
    technique: "win-lose",
    problems: &["LeetCode 292", "AtCoder DP K", "CSES 1729"],
    fields: &[
        Field::required("n", FieldKind::Number),
        Field::optional("moves", FieldKind::Moves),
        Field::optional("misere", FieldKind::Flag),
    ],
    build: |spec| {
        Ok(Box::new(TakeAway {
            n: at_least("n", spec.number("n").unwrap_or_default(), 0)?,
            rule: HeapRule::take(spec.numbers("moves").unwrap_or_else(|| vec![1, 2, 3]))?,
            misere: spec.flag("misere"),
        }))
    },
};

/// Whether the mover wins, for each number of stones up to `n`.
pub fn take_away(n: i64, moves: &[i64]) -> Result<Solution> {
    crate::solve(&Spec::new(GAME.id).with("n", n).with("moves", moves))
}

struct TakeAway {
    n: i64,
    rule: HeapRule,
    misere: bool,
}

impl Recurrence for TakeAway {
    fn admit(&self, _plan: &Plan) -> Result<()> {
        self.rule.admit(self.n)
    }

    fn shape(&self) -> Shape {
        heap_rule::line_to(self.n)
    }

    fn kind(&self) -> Kind {
        Kind::WinLose
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        self.rule.wins(cell.padded()[0], self.misere, dp)
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        Ok(Answer::first_wins(dp.get(heap_rule::cell(self.n))? != 0))
    }

    fn body(&self) -> Vec<Line> {
        win_lose::body(self.misere, "for x in moves, x <= i:", "{i-x}")
    }

    fn reach(&self) -> Option<usize> {
        self.rule.reach()
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        heap_rule::picture(cell)
    }

    fn insights(&self, dp: &mut Reader) -> Eval<Vec<Phrase>> {
        let mut values = Vec::new();
        for stones in 0..self.n + 1 {
            values.push(dp.get(heap_rule::cell(stones))? as i32);
        }
        let period = self.reach().and_then(|window| Period::of(&values, window));
        Ok(vec![period.map_or(Phrase::new("no-period-yet"), |period| period.phrase("period"))])
    }

    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        period::shortcut(self, &self.rule, self.n)
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for TakeAway {
    fn start(&self) -> Position {
        heap_rule::start(&[self.n])
    }

    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn> {
        self.rule.turn(position, self.misere, dp)
    }
}
