//! Two players take turns to replace `n` by `n - x`, where `x` divides `n` and `0 < x < n`. Who cannot
//! move loses. `dp[i]` says whether the mover wins at `i`.

use super::checks::at_least;
use super::heap_rule::{self, HeapRule};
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
    id: "divisor",
    technique: "win-lose",
    problems: &["LeetCode 1025"],
    fields: &[Field::required("n", FieldKind::Number)],
    build: |spec| Ok(Box::new(Divisor { n: at_least("n", spec.number("n").unwrap_or_default(), 1)? })),
};

/// The cell at which odd-loses, even-wins has been seen twice.
const PATTERN_SEEN: i64 = 4;

/// Whether the mover wins, for each number up to `n`.
pub fn divisor(n: i64) -> Result<Solution> {
    crate::solve(&Spec::new(GAME.id).with("n", n))
}

struct Divisor {
    n: i64,
}

impl Recurrence for Divisor {
    fn admit(&self, _plan: &Plan) -> Result<()> {
        HeapRule::Divisors.admit(self.n)
    }

    fn shape(&self) -> Shape {
        heap_rule::line_to(self.n)
    }

    fn kind(&self) -> Kind {
        Kind::WinLose
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let number = cell.padded()[0];
        // Looking for the divisors is more work than reading their cells.
        dp.spend((number as f64).sqrt() as u64)?;
        HeapRule::Divisors.wins(number, false, dp)
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        Ok(Answer::first_wins(dp.get(heap_rule::cell(self.n))? != 0))
    }

    fn body(&self) -> Vec<Line> {
        win_lose::body(false, "for x dividing i, x < i:", "{i-x}")
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        heap_rule::picture(cell)
    }

    fn insights(&self, _dp: &mut Reader) -> Eval<Vec<Phrase>> {
        let pattern =
            Phrase::new("even-wins").with("start", 1).with("length", 2).with("provedAt", PATTERN_SEEN);
        Ok(if self.n >= PATTERN_SEEN { vec![pattern] } else { Vec::new() })
    }

    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        Ok(Some((Answer::first_wins(self.n % 2 == 0), Phrase::new("by-even-number"))))
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for Divisor {
    fn start(&self) -> Position {
        heap_rule::start(&[self.n])
    }

    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn> {
        HeapRule::Divisors.turn(position, false, dp)
    }
}
