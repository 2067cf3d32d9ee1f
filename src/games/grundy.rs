//! Two players take turns to move on one of several heaps, and who cannot move loses. `dp[i]` is the Grundy
//! value of a heap of `i`: the smallest value that no move leads to. The mover loses when the XOR of the
//! heaps' values is 0.

use super::checks::at_least;
use super::heap_rule::{self, HeapRule, capped, cell, xor};
use super::{Game, period};
use crate::cell::Cell;
use crate::data::{Data, Phrase};
use crate::error::{Code, Error, Result};
use crate::explain::Move;
use crate::listing::{Line, Role};
use crate::options::Plan;
use crate::picture::Picture;
use crate::play::{Position, Rules, Turn};
use crate::reader::{Eval, Reader};
use crate::recurrence::Recurrence;
use crate::shape::Shape;
use crate::solution::Solution;
use crate::spec::{Checked, Field, FieldKind, Spec, missing_field};
use crate::value::{Answer, Kind, Value};

pub const GAME: Game = Game {
    id: "grundy",
    technique: "grundy",
    problems: &["LeetCode 1510", "CSES 1730", "CSES 1098", "CSES 2207"],
    fields: &[
        Field::required("heaps", FieldKind::Numbers),
        Field::choice("rule", &["nim", "take", "squares", "split", "octal"]),
        Field::optional("moves", FieldKind::Moves),
        Field::optional("code", FieldKind::Text),
    ],
    build: Grundy::build,
};

/// The heaps that the XOR lists, and the values that a sentence does.
const LISTED_HEAPS: usize = 12;
const LISTED_VALUES: usize = 16;

/// The Grundy values up to the largest heap, under `nim`, `squares` or `split`. The rules `take` and
/// `octal` need one more field, and so a [`Spec`].
pub fn grundy(heaps: &[i64], rule: &str) -> Result<Solution> {
    crate::solve(&Spec::new(GAME.id).with("heaps", heaps).with("rule", rule))
}

/// A set of Grundy values, which allocates only for those past 63.
#[derive(Default)]
struct Seen {
    small: u64,
    large: Vec<bool>,
}

impl Seen {
    #[inline]
    fn add(&mut self, value: usize) {
        if value < 64 {
            self.small |= 1 << value;
            return;
        }
        if value >= self.large.len() {
            self.large.resize(value + 1, false);
        }
        self.large[value] = true;
    }

    #[inline]
    fn has(&self, value: usize) -> bool {
        if value < 64 { self.small >> value & 1 == 1 } else { self.large.get(value) == Some(&true) }
    }

    fn mex(&self) -> i64 {
        (0..).take_while(|&value| self.has(value)).count() as i64
    }

    /// A long set keeps its first values and its last.
    fn listed(&self) -> Data {
        let mut values: Vec<Data> =
            (0..self.large.len().max(64)).filter(|&value| self.has(value)).map(Data::from).collect();
        if let Some(last) = values.get(LISTED_VALUES..).and_then(<[Data]>::last).cloned() {
            values.truncate(LISTED_VALUES - 2);
            values.push("…".into());
            values.push(last);
        }
        Data::List(values)
    }
}

struct Grundy {
    heaps: Vec<i64>,
    smallest: i64,
    largest: i64,
    rule: HeapRule,
}

fn result(total: i64) -> Answer {
    Answer { grundy: Some(total), ..Answer::first_wins(total != 0) }
}

impl Grundy {
    fn build(spec: &Checked) -> Result<Box<dyn Recurrence>> {
        let name = spec.choice("rule");
        for (field, owner) in [("moves", "take"), ("code", "octal")] {
            if name != owner && spec.spec().get(field).is_some() {
                return Err(Error::new(
                    Code::BadSpec,
                    "not-for-rule",
                    "The rule “{rule}” has no {field}. Leave it out, or use the rule “{owner}”.",
                )
                .with("rule", name)
                .with("field", field)
                .with("owner", owner));
            }
        }
        let rule = match name {
            "nim" => HeapRule::Nim,
            "take" => HeapRule::take(spec.numbers("moves").ok_or_else(|| missing_field(GAME.id, "moves"))?)?,
            "squares" => HeapRule::Squares,
            "split" => HeapRule::Split,
            _ => HeapRule::octal(spec.text("code").ok_or_else(|| missing_field(GAME.id, "code"))?)?,
        };
        let heaps = spec.numbers("heaps").unwrap_or_default();
        let smallest = at_least("heaps", heaps.iter().copied().min().unwrap_or(0), 0)?;
        let largest = heaps.iter().copied().max().unwrap_or(0);
        Ok(Box::new(Grundy { heaps, smallest, largest, rule }))
    }

    /// What plain Nim would make of the heaps.
    fn xor_of_sizes(&self) -> i64 {
        self.heaps.iter().fold(0, |total, heap| total ^ heap)
    }

    /// A heap can be moved to any smaller value, so the first whose value must fall has a winning move.
    fn winning_move(&self, total: i64, dp: &mut Reader) -> Eval<Phrase> {
        let mut found = None;
        for (index, &heap) in self.heaps.iter().enumerate() {
            let value = dp.get(cell(heap))?;
            if found.is_none() && value ^ total < value {
                self.rule.cuts(heap, &mut |cut| {
                    if found.is_none() && cut.leaves(dp)? == value ^ total {
                        let key = if cut.apart == 0 { "winning-take" } else { "winning-split" };
                        let phrase = Phrase { key, ..cut.label(true) };
                        found =
                            Some(phrase.with("heap", index).with("from", value).with("to", value ^ total));
                    }
                    Ok(())
                })?;
            }
        }
        Ok(found.unwrap_or(Phrase::new("no-winning-move")))
    }
}

impl Recurrence for Grundy {
    fn admit(&self, _plan: &Plan) -> Result<()> {
        self.rule.admit(self.largest)
    }

    fn shape(&self) -> Shape {
        heap_rule::line_to(self.largest)
    }

    fn kind(&self) -> Kind {
        Kind::Grundy
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let heap = cell.padded()[0];
        let mut seen = Seen::default();
        self.rule.cuts(heap, &mut |cut| {
            let value = cut.leaves(dp)?;
            dp.offer(value, || {
                Move::new(cut.label(false)).sum(if cut.apart == 0 { "@" } else { "@ ^ @" }.to_owned())
            });
            seen.add(value as usize);
            Ok(())
        })?;
        let mex = seen.mex();
        dp.prefer(0);
        dp.say(|| {
            Phrase::new(if mex == 0 { "grundy-zero" } else { "grundy-value" })
                .with("n", heap)
                .with("mex", mex)
        });
        dp.say(|| match seen.listed() {
            Data::List(values) if values.is_empty() => Phrase::new("mex-of-nothing"),
            set => Phrase::new("mex").with("set", set).with("mex", mex),
        });
        Ok(mex.into())
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        Ok(result(xor(&self.heaps, dp)?))
    }

    fn body(&self) -> Vec<Line> {
        let (each, add) = match self.rule {
            HeapRule::Take(_) => ("for x in moves, x <= i:", "  add {i-x} to seen"),
            HeapRule::Squares => ("for x in 1, 4, 9, …, x <= i:", "  add {i-x} to seen"),
            HeapRule::Split => ("for a + b == i, 0 < a < b:", "  add {a} ^ {b} to seen"),
            HeapRule::Octal(_) => ("for heaps a, b that a move leaves:", "  add {a} ^ {b} to seen"),
            _ => ("for x in 1..=i:", "  add {i-x} to seen"),
        };
        vec![
            Line::new(Role::Base, "seen = empty set"),
            Line::new(Role::Other, each),
            Line::new(Role::Read, add),
            Line::new(Role::Write, "{=} = mex(seen)"),
        ]
    }

    /// The answer reads every heap at the end, so the window must still hold the smallest.
    fn reach(&self) -> Option<usize> {
        Some(self.rule.reach()?.max(capped(self.largest - self.smallest)))
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        heap_rule::picture(cell)
    }

    fn insights(&self, dp: &mut Reader) -> Eval<Vec<Phrase>> {
        let total = xor(&self.heaps, dp)?;
        let listed = &self.heaps[..self.heaps.len().min(LISTED_HEAPS)];
        let mut values = Vec::new();
        for &heap in listed {
            values.push(dp.get(cell(heap))?);
        }
        let sum = Phrase::new("xor").with("heaps", listed).with("values", &values[..]).with("total", total);
        let mut insights =
            vec![sum.with("more", self.heaps.len() - listed.len()), self.winning_move(total, dp)?];
        if self.heaps.len() > 1 && (self.xor_of_sizes() == 0) != (total == 0) {
            insights.push(Phrase::new("sizes-mislead").with("sizes", self.xor_of_sizes()));
        }
        Ok(insights)
    }

    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        match self.rule {
            HeapRule::Nim => {
                let total = self.xor_of_sizes();
                Ok(Some((result(total), Phrase::new("by-xor").with("total", total))))
            }
            HeapRule::Take(_) => period::shortcut(self, &self.rule, self.largest),
            _ => Ok(None),
        }
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for Grundy {
    fn start(&self) -> Position {
        heap_rule::start(&self.heaps)
    }

    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn> {
        self.rule.turn(position, false, dp)
    }
}
