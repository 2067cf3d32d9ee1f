//! Two players take turns to take stones from two heaps: one stone (`take-one`), any amount from one heap
//! (`nim`), or that or the same amount from both (`wythoff`). Who cannot move loses. `dp[i][j]` says
//! whether the mover wins with heaps of `i` and `j`.

use super::Game;
use super::checks::{at_least, heap_fits};
use super::heap_rule::{self, capped};
use super::win_lose::{self, Verdict};
use crate::cell::Cell;
use crate::data::Phrase;
use crate::error::{Code, Error, Result};
use crate::explain::Move;
use crate::limits;
use crate::listing::{Line, Role};
use crate::options::{Plan, Storage};
use crate::picture::Picture;
use crate::play::{Choice, Position, Rules, Turn};
use crate::reader::{Eval, Reader};
use crate::recurrence::Recurrence;
use crate::shape::Shape;
use crate::solution::Solution;
use crate::spec::{Checked, Field, FieldKind, Spec};
use crate::value::{Answer, Kind, Value};

pub const GAME: Game = Game {
    id: "two-heaps",
    technique: "win-lose",
    problems: &[],
    fields: &[
        Field::required("heaps", FieldKind::Numbers),
        Field::choice("rule", &["take-one", "nim", "wythoff"]),
    ],
    build: TwoHeaps::build,
};

/// Whether the mover wins, for each pair of heaps up to these. `rule` is `take-one`, `nim` or `wythoff`.
pub fn two_heaps(heaps: [i64; 2], rule: &str) -> Result<Solution> {
    crate::solve(&Spec::new(GAME.id).with("heaps", heaps).with("rule", rule))
}

/// The target of a move that takes from both heaps.
const BOTH: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    TakeOne,
    Nim,
    Wythoff,
}

struct TwoHeaps {
    heaps: [i64; 2],
    rule: Rule,
    folded: bool,
}

fn label(target: usize, count: i64) -> Phrase {
    Phrase::new(["take-from-first", "take-from-second", "take-from-both"][target]).with("count", count)
}

impl TwoHeaps {
    fn build(spec: &Checked) -> Result<Box<dyn Recurrence>> {
        let heaps = spec.numbers("heaps").unwrap_or_default();
        let [first, second] = heaps[..] else {
            let error = Error::new(Code::BadSpec, "not-two-heaps", "This game takes two heaps, not {count}.");
            return Err(error.with("field", "heaps").with("count", heaps.len()));
        };
        at_least("heaps", first.min(second), 0)?;
        let rule = match spec.choice("rule") {
            "take-one" => Rule::TakeOne,
            "nim" => Rule::Nim,
            _ => Rule::Wythoff,
        };
        Ok(Box::new(TwoHeaps {
            heaps: [first, second],
            rule,
            folded: spec.plan.storage == Storage::Symmetric,
        }))
    }

    #[inline]
    fn cell(&self, [i, j]: [i64; 2]) -> Cell {
        Cell::new(&if self.folded && i > j { [j, i] } else { [i, j] })
    }

    /// Visits each move's target, the amount that it takes and the heaps that it leaves.
    #[inline]
    fn moves(&self, [i, j]: [i64; 2], mut visit: impl FnMut(usize, i64, [i64; 2]) -> Eval<()>) -> Eval<()> {
        let from_both = if self.rule == Rule::Wythoff { i.min(j) } else { 0 };
        for (target, stones) in [i, j, from_both].into_iter().enumerate() {
            let most = if self.rule == Rule::TakeOne { stones.min(1) } else { stones };
            for count in 1..most + 1 {
                let left = [if target == 1 { i } else { i - count }, if target == 0 { j } else { j - count }];
                visit(target, count, left)?;
            }
        }
        Ok(())
    }
}

impl Recurrence for TwoHeaps {
    fn admit(&self, _plan: &Plan) -> Result<()> {
        let limit = if self.rule == Rule::TakeOne { limits::TAKE_ONE_HEAP } else { limits::NIM_HEAP };
        heap_fits(self.heaps[0].max(self.heaps[1]), limit, self.rule != Rule::Wythoff)
    }

    fn shape(&self) -> Shape {
        let [i, j, ..] = self.cell(self.heaps).padded();
        Shape::Grid { rows: capped(i) + 1, columns: capped(j) + 1, half: self.folded }
    }

    fn kind(&self) -> Kind {
        Kind::WinLose
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let [i, j, ..] = cell.padded();
        let mut verdict = Verdict::default();
        self.moves([i, j], |target, count, left| {
            verdict.weigh(self.cell(left), dp, || Move::new(label(target, count)).target(target))
        })?;
        let meaning =
            |wins| Phrase::new(if wins { "heaps-win" } else { "heaps-lose" }).with("i", i).with("j", j);
        Ok(verdict.settle(false, dp, &meaning))
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        Ok(Answer::first_wins(dp.get(self.cell(self.heaps))? != 0))
    }

    fn body(&self) -> Vec<Line> {
        let each = match self.rule {
            Rule::TakeOne if !self.folded => return take_one_body(),
            Rule::TakeOne => "for (a, b) in (i-1, j), (i, j-1):",
            Rule::Nim => "for (a, b) in (i-x, j), (i, j-x):",
            Rule::Wythoff => "for (a, b) in (i-x, j), (i, j-x), (i-x, j-x):",
        };
        let mut lines = win_lose::body(false, each, "{a,b}");
        if self.folded {
            lines.insert(2, Line::new(Role::Other, "  if a > b: swap a and b"));
        }
        lines
    }

    fn reach(&self) -> Option<usize> {
        (self.rule == Rule::TakeOne).then_some(1)
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn fold(&self, cell: Cell) -> Cell {
        let [i, j, ..] = cell.padded();
        self.cell([i, j])
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        heap_rule::picture(cell)
    }

    fn insights(&self, _dp: &mut Reader) -> Eval<Vec<Phrase>> {
        Ok(vec![Phrase::new(match self.rule {
            Rule::TakeOne => "losses-chequered",
            Rule::Nim => "losses-diagonal",
            Rule::Wythoff => "losses-golden",
        })])
    }

    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        let [i, j] = self.heaps;
        Ok(match self.rule {
            Rule::TakeOne => Some((Answer::first_wins((i + j) % 2 == 1), Phrase::new("by-odd-total"))),
            Rule::Nim => Some((Answer::first_wins(i != j), Phrase::new("by-xor").with("total", i ^ j))),
            Rule::Wythoff => None,
        })
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

/// With the two cells named, so that a rolling window's subscripts show.
fn take_one_body() -> Vec<Line> {
    vec![
        Line::new(Role::Base, "win = false"),
        Line::new(Role::Read, "if i > 0 and not {i-1,j}: win = true"),
        Line::new(Role::Read, "if j > 0 and not {i,j-1}: win = true"),
        Line::new(Role::Write, "{=} = win"),
    ]
}

impl Rules for TwoHeaps {
    fn start(&self) -> Position {
        heap_rule::start(&self.heaps)
    }

    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn> {
        let (mover, heaps) = (position[0], [position[1], position[2]]);
        let mut choices = Vec::new();
        self.moves(heaps, |target, count, left| {
            let (wins, next) = (dp.get(self.cell(left))? == 0, vec![1 - mover, left[0], left[1]]);
            let keeps = Some(left[target % BOTH]);
            choices.push(Choice { keeps, ..win_lose::choice(label(target, count), target, wins, next) });
            Ok(())
        })?;
        let (picture, ending) = (Picture::Heaps { sizes: heaps.to_vec() }, Answer::first_wins(mover == 1));
        Ok(win_lose::turn(mover as usize, vec![self.cell(heaps)], picture, choices, ending))
    }
}
