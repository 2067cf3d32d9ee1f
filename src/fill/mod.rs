//! Filling a table, in slices of work so that a page can show progress and cancel.

mod advice;
pub(crate) mod calls;
pub(crate) mod search;
pub(crate) mod sweep;
pub(crate) mod tabulate;

use crate::error::{Code, Error, Result};
use crate::limits;
use crate::options::{Order, Plan, Storage};
use crate::problem::Problem;
use crate::reader::{Reader, settled};
use crate::shape::Shape;
use crate::solution::{Solution, Timeline};
use crate::spec::Spec;
use crate::table::Table;
use crate::value::Answer;
use advice::Advice;
use calls::Calls;
use search::Search;
use sweep::{Loops, Sorted, Sweep};
use tabulate::{Tabulation, Written};

/// Only a formula reports its work; a built-in game's is bounded by the size that it admits.
fn check_work(work: u64) -> Result<()> {
    if work <= limits::FORMULA_WORK {
        return Ok(());
    }
    Err(Error::new(
        Code::TooLarge,
        "too-much-work",
        "This takes more than {limit} operations. Use a smaller input.",
    )
    .with("limit", limits::FORMULA_WORK))
}

/// What a table is filled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The values alone, in no more memory than the storage asks for.
    Solve,
    /// Stepping through: the whole table, and when each cell was written.
    Trace,
}

enum Stage {
    Search(Search),
    Loops(Tabulation),
    Done(Answer, Timeline),
}

/// A table on its way to being full.
pub struct Fill {
    problem: Problem,
    purpose: Purpose,
    table: Table,
    order: Order,
    sound_orders: Vec<Order>,
    first_early: Option<usize>,
    stage: Stage,
}

impl Fill {
    pub fn new(spec: &Spec, purpose: Purpose) -> Result<Fill> {
        Fill::of(Problem::new(spec)?, purpose)
    }

    pub(crate) fn of(problem: Problem, purpose: Purpose) -> Result<Fill> {
        let (game, plan, order) = (problem.game.as_ref(), problem.plan(), problem.order());
        let ring = problem.ring().filter(|_| purpose == Purpose::Solve);
        let keeps_all = plan.storage == Storage::Rolling && ring.is_none();
        game.admit(&Plan { storage: if keeps_all { Storage::Full } else { plan.storage }, ..plan })?;
        let shape = game.shape();
        let mut table = Table::new(shape, game.kind(), ring, plan.storage == Storage::Bits)?;
        let stage = if shape.is_sparse() || order == Order::Memo {
            table = table.with_marks()?;
            let mut search = Search::default();
            if purpose == Purpose::Trace && plan.order.is_none_or(|order| order == Order::Memo) {
                search.calls = Some(Calls::new(table.slots())?);
            }
            let wants_advice = purpose == Purpose::Trace || plan.order.is_some();
            if wants_advice && matches!(shape, Shape::Sparse { coordinates: true, .. }) {
                search.advice = Some(Advice::new(shape.orders()));
            }
            Stage::Search(search)
        } else {
            Stage::Loops(Tabulation::new(Sweep::Loops(Loops { shape, order }), problem.has_wrong_order()))
        };
        let order = if shape.is_sparse() { Order::Memo } else { order };
        Ok(Fill {
            problem,
            purpose,
            table,
            order,
            sound_orders: shape.orders().to_vec(),
            first_early: None,
            stage,
        })
    }

    /// Does about `budget` reads' worth of work. True once the table is full.
    pub fn advance(&mut self, budget: u64) -> Result<bool> {
        let game = self.problem.game.as_ref();
        match &mut self.stage {
            Stage::Search(search) => {
                if let Some(answer) =
                    search.advance(game, &mut self.table, budget, &mut |dp| game.answer(dp))?
                {
                    let search = std::mem::take(search);
                    self.stage = self.after_search(search, answer)?;
                }
            }
            Stage::Loops(tabulation) => {
                if tabulation.advance(game, &mut self.table, budget)? {
                    let answer = settled(game.answer(&mut Reader::new(&mut Written::all(&self.table))))
                        .map_err(|error| game.blame(error, &mut std::iter::empty()))?;
                    self.first_early = tabulation.first_early;
                    let spent = std::mem::replace(&mut self.stage, Stage::Search(Search::default()));
                    if let Stage::Loops(tabulation) = spent {
                        self.stage =
                            Stage::Done(answer.unwrap_or_default(), Timeline::Sweep(tabulation.sweep));
                    }
                }
            }
            Stage::Done(..) => {}
        }
        Ok(matches!(self.stage, Stage::Done(..)))
    }

    /// A formula's cells are known only now. Sound loops would give the same values, so only wrong ones run.
    fn after_search(&mut self, search: Search, answer: Answer) -> Result<Stage> {
        if let Some(advice) = &search.advice {
            self.sound_orders.retain(|&order| advice.allows(order));
            self.order = self.problem.plan().order.unwrap_or(self.sound_orders[0]);
            let sound = advice.allows(self.order);
            if self.order != Order::Memo && (self.purpose == Purpose::Trace || !sound) {
                let sweep = Sweep::Sorted(Sorted::new(&self.table, self.order, advice.triangle)?);
                return Ok(match sound {
                    true => Stage::Done(answer, Timeline::Sweep(sweep)),
                    false => Stage::Loops(Tabulation::new(sweep, true)),
                });
            }
        }
        Ok(Stage::Done(answer, search.calls.map_or(Timeline::Unrecorded, Timeline::Calls)))
    }

    /// The share of the cells that is written, where their number is known.
    pub fn progress(&self) -> Option<f64> {
        match &self.stage {
            Stage::Loops(tabulation) if !self.table.shape.is_sparse() => {
                Some(tabulation.written() as f64 / self.table.shape.cells() as f64)
            }
            Stage::Done(..) => Some(1.0),
            _ => None,
        }
    }

    pub(crate) fn spec(&self) -> &Spec {
        self.problem.spec.spec()
    }

    /// Whether a mistake was asked for, or the finished loops read a cell too early.
    pub(crate) fn is_faulty(&self) -> bool {
        self.first_early.is_some() || self.problem.plan().mistake.is_some()
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Result<Solution> {
        loop {
            let faulty = self.is_faulty();
            if let Stage::Done(answer, timeline) = self.stage {
                let Fill { problem, table, order, sound_orders, first_early, .. } = self;
                let answer = Answer { faulty, ..answer };
                return Ok(Solution { problem, table, order, sound_orders, first_early, answer, timeline });
            }
            self.advance(u64::MAX)?;
        }
    }
}
