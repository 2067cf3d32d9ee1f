//! Everything about a trace that is the same at every step.

use super::{Fault, Trace};
use crate::cell::Cell;
use crate::layout::Layout;
use crate::listing::{Line, listing};
use crate::options::{Options, Order, Storage};
use crate::reader::{Eval, Reader, Source};
use crate::solution::{Memory, Timeline};
use crate::table::Table;
use crate::value::{Answer, Value};
use serde::Serialize;

/// The cells of the answer that an outline lists.
const LISTED_GOALS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outline {
    pub layout: Layout,
    /// What the cells hold.
    pub values: &'static str,
    pub steps: usize,
    pub passes: usize,
    pub answer: Answer,
    /// The cells that the answer is read from.
    pub goals: Vec<Cell>,
    pub order: Order,
    pub storage: Storage,
    /// The orders that read no cell too early.
    pub sound_orders: Vec<Order>,
    pub options: Options,
    pub code: Vec<Line>,
    pub memory: Memory,
    /// The rows and the slots a row of a rolling window.
    pub window: Option<[usize; 2]>,
    /// The calls that a memoised function would make without its cache, where they were counted.
    pub uncached_calls: Option<f64>,
    pub fault: Option<Fault>,
    pub playable: bool,
}

struct GoalFinder<'a> {
    table: &'a Table,
    goals: Vec<Cell>,
}

impl Source for GoalFinder<'_> {
    fn read(&mut self, cell: &Cell) -> Eval<Value> {
        if self.goals.len() < LISTED_GOALS && !self.goals.contains(cell) {
            self.goals.push(*cell);
        }
        Ok(self.table.slot(cell).map(|slot| self.table.value(slot)).unwrap_or_default())
    }
}

impl Trace {
    pub fn outline(&self) -> Outline {
        let solution = &self.solution;
        let (problem, table) = (&solution.problem, &solution.table);
        let game = problem.game.as_ref();
        let mut finder = GoalFinder { table, goals: Vec::new() };
        // The answer is known already; this run only notes what it reads.
        let _ = game.answer(&mut Reader::new(&mut finder));
        Outline {
            layout: self.layout.clone(),
            values: game.kind().name(),
            steps: self.steps(),
            passes: self.pass(self.steps()).index + 1,
            answer: self.answer().clone(),
            goals: finder.goals,
            order: solution.order,
            storage: problem.plan().storage,
            sound_orders: solution.sound_orders.clone(),
            options: problem.options.clone(),
            code: listing(game.body(), table.shape, self.layout.half, solution.order, problem.ring()),
            memory: solution.memory(),
            window: problem.ring().map(|ring| [ring.rows(), ring.span()]),
            uncached_calls: if let Timeline::Calls(calls) = &solution.timeline {
                calls.uncached()
            } else {
                None
            },
            fault: self.fault(),
            playable: game.rules().is_some(),
        }
    }
}
