//! What a mistake did: where it first shows, and what the answer should have been.

use super::Trace;
use crate::cell::Cell;
use crate::data::Data;
use crate::solution::Timeline;
use crate::spec::Spec;
use crate::value::Answer;
use serde::Serialize;

/// Small piles, tried in turn for one on which a mistake changes the answer.
const WITNESSES: &[&[i64]] = &[&[1, 5, 2], &[1, 3, 6, 7], &[3, 9, 1, 2], &[4, 7, 2, 9, 5]];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    /// The first step that reads an unwritten cell or writes a wrong value.
    pub step: Option<usize>,
    /// The right answer.
    pub answer: Answer,
    /// This input gives the right answer all the same.
    pub hidden: bool,
    /// If so, the same code on a small input that does not.
    pub witness: Option<Spec>,
}

/// The same problem, solved rightly.
pub(super) fn corrected(spec: &Spec) -> Spec {
    spec.clone().without("mistake").without("order").without("storage")
}

fn agree(wrong: &Answer, right: &Answer) -> bool {
    Answer { faulty: false, ..wrong.clone() } == *right
}

fn witness(spec: &Spec) -> Option<Spec> {
    spec.get("piles")?;
    WITNESSES.iter().map(|&piles| spec.clone().with("piles", piles)).find(|small| {
        matches!((crate::solve(small), crate::solve(&corrected(small))),
            (Ok(wrong), Ok(right)) if !agree(wrong.answer(), right.answer()))
    })
}

impl Trace {
    /// The value that a cell should have, where it has another.
    pub(super) fn correction(&self, cell: Cell) -> Option<Data> {
        self.right
            .as_ref()?
            .value_at(cell)
            .filter(|right| self.solution.value_at(cell).as_ref() != Some(right))
    }

    fn first_wrong_step(&self) -> Option<usize> {
        let is_wrong = |cell: &Cell| self.correction(*cell).is_some();
        match &self.solution.timeline {
            Timeline::Sweep(sweep) => (0..sweep.passes())
                .flat_map(|pass| (0..sweep.pass_len(pass)).map(move |place| (pass, place)))
                .map(|(pass, place)| sweep.cell(&self.solution.table, pass, place))
                .take(self.solution.first_early.unwrap_or(usize::MAX))
                .position(|cell| is_wrong(&cell))
                .map(|index| index + 1),
            Timeline::Calls(calls) => {
                let mut first: Option<u32> = None;
                for visit in (1..).map_while(|number| calls.visit(number)) {
                    if first.is_some_and(|step| visit.called > step) {
                        break;
                    }
                    if first.is_none_or(|step| visit.written < step) && is_wrong(&self.cell_of(visit)) {
                        first = Some(visit.written);
                    }
                }
                first.map(|step| step as usize)
            }
            Timeline::Unrecorded => None,
        }
    }

    /// `None` unless the answer is faulty.
    pub fn fault(&self) -> Option<Fault> {
        let answer = self.right.as_ref()?.answer().clone();
        let hidden = agree(self.answer(), &answer);
        Some(Fault {
            step: self.first_wrong_step().or(self.solution.first_early),
            answer,
            hidden,
            witness: hidden.then(|| witness(self.solution.spec())).flatten(),
        })
    }
}
