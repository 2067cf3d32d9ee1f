//! A fill, step by step. Nothing is stored per step: a frame is `eval` run again on one cell.

mod best_line;
mod explain;
mod fault;
mod frame;
mod growth;
mod listing;
mod look;
mod outline;
mod overview;
mod story;
mod tree;
#[cfg(target_arch = "wasm32")]
mod weight;

pub use best_line::Ply;
pub use explain::Explanation;
#[cfg(feature = "check")]
pub(crate) use explain::explain;
pub use fault::Fault;
pub use frame::{CallStack, Frame, Pass, StepKind};
pub use growth::Sample;
pub use look::Look;
pub use outline::Outline;
pub use overview::{Palette, Viewport};
#[cfg(any(test, all(target_arch = "wasm32", not(small_core))))]
pub(crate) use story::Leg;
pub use story::{Story, StoryStep, Waypoint};
pub use tree::{Branch, Branches, Call, CallPath};
#[cfg(target_arch = "wasm32")]
pub(crate) use weight::weigh;
#[cfg(feature = "programs")]
pub(crate) use {
    frame::LISTED_CALLS,
    overview::{Ramp, opaque, shades},
    tree::LISTED_BRANCHES,
};

use crate::base::{Answer, Cell, Code, Data, Error, Phrase, Plan, Result};
use crate::engine::{Fill, Layout, Problem, Purpose, Solution, Timeline};
use crate::game::Turn;
use best_line::BestLine;
use fault::Comparison;
use std::cell::RefCell;
use std::fmt;

/// A trace on its way: the table, and then the right one if that table is faulty.
#[derive(Debug)]
pub struct Tracing {
    fill: Fill,
    right: Option<Fill>,
    comparison: Comparison,
}

impl Tracing {
    pub(crate) fn of(problem: Problem) -> Result<Tracing> {
        Ok(Tracing {
            fill: Fill::of(problem, Purpose::Trace)?,
            right: None,
            comparison: Comparison::default(),
        })
    }

    /// Does about `budget` reads' worth of work. True once there is no more.
    pub fn advance(&mut self, budget: u64) -> Result<bool> {
        if let Some(right) = &mut self.right {
            return Ok(match right.is_done() {
                true => self.comparison.advance(&self.fill.solution, &right.solution, budget),
                false => right.advance(budget).map(|_| false)?,
            });
        }
        let done = self.fill.advance(budget)?;
        if done && self.fill.solution.answer.faulty {
            self.right = Some(Fill::of(self.fill.solution.problem.under(Plan::PLAIN)?, Purpose::Solve)?);
            return Ok(false);
        }
        Ok(done)
    }

    /// The share of the cells that is written, where their number is known.
    pub fn progress(&self) -> Option<f64> {
        self.fill.progress()
    }

    /// Refuses to go on if it may come to take more than `most` bytes.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn weigh(&self, most: u64) -> Result<()> {
        weigh(&self.fill.solution.problem, self.fill.solution.table.slots(), most)
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Result<Trace> {
        while !self.advance(u64::MAX)? {}
        let (solution, right) = (self.fill.solution, self.right.map(|right| right.solution));
        let first_wrong = self.comparison.first_wrong;
        let start = solution.problem.instance().rules().map(|rules| rules.packed_start());
        Ok(Trace {
            best_line: BestLine::new(start.clone()),
            layout: solution.layout(),
            solution,
            right,
            first_wrong,
            positions: start.into_iter().collect(),
            overview: RefCell::default(),
        })
    }
}

/// A filled table that can show any step of its filling.
pub struct Trace {
    pub(crate) solution: Solution,
    layout: Layout,
    /// The right table, where this one is faulty.
    right: Option<Solution>,
    /// The first step that writes another value than that has.
    first_wrong: Option<usize>,
    /// The game being played against the table, from its start.
    positions: Vec<Vec<i64>>,
    best_line: BestLine,
    overview: RefCell<overview::Overview>,
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Trace")
            .field("solution", &self.solution)
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}

impl Trace {
    /// Step 0 is the empty table, and this step the full one.
    pub fn steps(&self) -> usize {
        match &self.solution.timeline {
            Timeline::Sweep(sweep) => sweep.before(sweep.passes()),
            Timeline::Calls(calls) => calls.steps as usize,
            Timeline::Unrecorded => 0,
        }
    }

    /// The result of the whole game, which may be faulty.
    pub fn answer(&self) -> &Answer {
        self.solution.answer()
    }

    /// Which cells the table has.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The step that writes a cell. `None` if no step does.
    pub fn written_at(&self, cell: Cell) -> Option<usize> {
        self.step_of(&cell, self.solution.table.find(cell)?)
    }

    #[inline]
    fn step_of(&self, cell: &Cell, slot: usize) -> Option<usize> {
        match &self.solution.timeline {
            Timeline::Sweep(sweep) => sweep.index(cell, slot).checked_add(1),
            Timeline::Calls(calls) => calls.visit_of(slot).map(|visit| visit.written as usize),
            Timeline::Unrecorded => None,
        }
    }

    /// Every cell that some step writes.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Data)> {
        self.solution.entries().filter(|&(cell, _)| self.written_at(cell).is_some())
    }

    /// What the finished table teaches. A faulty one teaches nothing.
    pub fn insights(&mut self) -> Result<Vec<Phrase>> {
        if self.answer().faulty {
            Ok(Vec::new())
        } else {
            self.solution.consult(&mut |game, dp| game.insights(dp))
        }
    }

    /// Best play from the start, for `most` moves at most.
    pub fn best_line(&mut self, most: usize) -> Result<Vec<Ply>> {
        while self.extend_best_line(most)? {}
        Ok(self.best_line.first(most))
    }

    /// Does the work for one more of those moves. False once there is none.
    pub(crate) fn extend_best_line(&mut self, most: usize) -> Result<bool> {
        let is_wanted = !self.answer().faulty && self.best_line.is_short_of(most);
        if is_wanted {
            self.solution.consult(&mut |game, dp| self.best_line.extend(game.rules(), dp))?;
        }
        Ok(is_wanted)
    }

    /// The position after `moves` moves of the game being played.
    pub fn turn(&mut self, moves: usize) -> Result<Turn> {
        let position = self.positions.get(moves).ok_or_else(no_such_move)?;
        let solution = self.right.as_mut().unwrap_or(&mut self.solution);
        let turn = solution
            .consult(&mut |game, dp| game.rules().map(|rules| rules.packed_turn(position, dp)).transpose())?;
        turn.ok_or_else(no_such_move)
    }

    /// Makes a choice at the position after `moves` moves, in place of any that followed it.
    pub fn choose(&mut self, moves: usize, choice: usize, outcome: usize) -> Result<()> {
        let turn = self.turn(moves)?;
        let next = turn
            .choices
            .get(choice)
            .and_then(|choice| choice.outcomes.get(outcome))
            .ok_or_else(no_such_move)?;
        self.positions.truncate(moves + 1);
        self.positions.push(next.clone());
        Ok(())
    }
}

fn no_such_move() -> Error {
    Error::new(Code::BadInput, "no-such-move", "The game has no such move.")
}
