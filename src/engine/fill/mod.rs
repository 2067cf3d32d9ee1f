//! Filling a table, in slices of work so that a page can show progress and cancel.

mod follow;
mod start;

use super::drivers::kernel::Diagonals;
use super::drivers::ranked;
use super::drivers::search::Search;
use super::drivers::sorting::Sorting;
use super::drivers::survey::Survey;
use super::drivers::sweep::{Loops, Sweep};
use super::drivers::tabulate::{Tabulation, Written};
#[cfg(feature = "formula")]
use super::drivers::waves::{Ending, Waves};
use super::table::too_many_states;
use super::{Problem, Solution, Table};
use crate::base::{Answer, Data, Region, Result, Shape, Storage};
use crate::game::{Aim, Census, Game, Instance, Moment, Outcomes, Reader, Sieve, Trail, Visit, settled};
use crate::spec::Spec;
use std::fmt;

/// About as many slots as are cleared in the time of one read.
const CLEARED_PER_READ: u64 = 4;

/// The reads that go into counting a recursion's calls, once they are known to be too many.
const COUNTING_WORK: u64 = 1_000_000;

/// What a table is filled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The values alone, in no more memory than the storage asks for.
    Solve,
    /// Stepping through: the whole table, and when each cell was written.
    Trace,
}

enum Stage {
    /// Counts the calls of a recursion, so that too many are refused before a declared table is filled.
    Count(Search, Region),
    Search(Search),
    Ranked(Outcomes),
    Survey(Box<Survey>, Region),
    Sort(Sorting),
    Loops(Tabulation),
    Kernel(Diagonals),
    Sieve(Box<dyn Sieve>),
    /// Traces a problem's solution back, for the pieces of its witness.
    Witness(Trail, Vec<Data>),
    Done,
}

/// A table on its way to being full.
pub struct Fill {
    /// Whole only once the stage is `Done`.
    pub(crate) solution: Solution,
    purpose: Purpose,
    stage: Stage,
    /// Counts a search's states before it begins.
    census: Option<Box<dyn Census>>,
    /// A formula's fast path, which has its chance before the stage begins.
    #[cfg(feature = "formula")]
    waves: Option<Box<Waves>>,
    #[cfg(feature = "formula")]
    is_batched: bool,
}

impl fmt::Debug for Fill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Fill")
            .field("purpose", &self.purpose)
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}

impl Fill {
    /// Does about `budget` reads' worth of work. True once the table is full.
    pub fn advance(&mut self, budget: u64) -> Result<bool> {
        if self.clear(budget) && self.work(budget)? {
            let spent = std::mem::replace(&mut self.stage, Stage::Done);
            self.stage = self.follow(spent)?;
            if self.is_done() && self.lacks_witness() {
                self.stage = Stage::Witness(Trail::for_witness(), Vec::new());
            }
        }
        if cfg!(feature = "formula") {
            self.find_witness(budget)?;
        }
        Ok(self.is_done())
    }

    fn lacks_witness(&self) -> bool {
        !self.solution.answer.faulty && self.solution.problem.instance().aim().is_some()
    }

    fn find_witness(&mut self, budget: u64) -> Result<()> {
        let (Stage::Witness(trail, pieces), solution) = (&mut self.stage, &mut self.solution) else {
            return Ok(());
        };
        let mut gather = |moment, visit: &Visit| {
            if let Some(chosen) = &visit.chosen {
                let deed = &chosen.described.deed;
                pieces.extend_from_slice(if moment == Moment::Enter { &deed.before } else { &deed.after });
            }
        };
        // The witness of a game that the last move wins is a first move, and has no pieces.
        if solution.problem.instance().aim() == Some(Aim::LastMove)
            || solution.consult(&mut |game, dp| trail.advance(game, dp, budget, &mut gather))?
        {
            solution.answer.witness = solution.consult(&mut |game, dp| game.witness(pieces, dp))?;
            self.stage = Stage::Done;
        }
        Ok(())
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// True once the whole table can be used. A kernel takes each diagonal into use as it writes it.
    fn clear(&mut self, budget: u64) -> bool {
        let table = &mut self.solution.table;
        if table.cleared() == table.slots() || matches!(self.stage, Stage::Kernel(_)) {
            return true;
        }
        table.clear_to(table.cleared() + ((budget.min(1 << 27) + 256) * CLEARED_PER_READ) as usize);
        if let Stage::Search(search) | Stage::Count(search, _) = &mut self.stage
            && let Some(calls) = &mut search.calls
        {
            calls.clear_to(table.cleared());
        }
        table.cleared() == table.slots()
    }

    /// Whether a formula's cells have been evaluated in batches, which is its fast path.
    #[cfg(feature = "formula")]
    pub fn is_batched(&self) -> bool {
        self.is_batched
    }

    /// True once the waves are over, and have left the stage only the answer, or else all, to do.
    #[cfg(feature = "formula")]
    fn run_waves(&mut self, budget: u64) -> Result<bool> {
        let Some(waves) = &mut self.waves else { return Ok(true) };
        let Solution { problem, table, .. } = &mut self.solution;
        let Some(ending) = waves.advance(problem.instance(), table, budget) else { return Ok(false) };
        (self.waves, self.is_batched) = (None, matches!(ending, Ending::Filled(_)));
        match (ending, &mut self.stage) {
            (Ending::Filled(advice), Stage::Survey(survey, _)) => survey.skip(advice),
            (Ending::Filled(advice), Stage::Search(search)) => {
                (search.calls, search.advice) = (None, search.advice.take().and(Some(advice)));
            }
            _ => table.forget()?,
        }
        Ok(true)
    }

    /// True once the states are known to be few enough.
    fn take_census(&mut self, budget: u64) -> Result<bool> {
        let Some(census) = &mut self.census else { return Ok(true) };
        let most = self.solution.table.shape.most_cells();
        let Some(states) = census.advance(most, budget) else { return Ok(false) };
        if states > most {
            return Err(too_many_states(most));
        }
        self.census = None;
        Ok(true)
    }

    /// True once the present stage is over.
    fn work(&mut self, budget: u64) -> Result<bool> {
        if !self.take_census(budget)? {
            return Ok(false);
        }
        #[cfg(feature = "formula")]
        if !self.run_waves(budget)? {
            return Ok(false);
        }
        let Solution { problem, table, answer, positions, .. } = &mut self.solution;
        let game = problem.instance();
        match &mut self.stage {
            Stage::Search(search) | Stage::Count(search, _) => {
                let known = table.slots();
                let budget = if problem.plan().is_cached { budget } else { budget.min(COUNTING_WORK) };
                // A read of a hashed state usually misses the processor's caches.
                let cost =
                    if matches!(table.shape, Shape::Sparse { coordinates: false, .. }) { 10 } else { 1 };
                let found = search.advance(game, table, budget / cost, &mut |dp| game.answer(dp))?;
                if let Some(calls) = &search.calls
                    && (found.is_some() || search.new_work > COUNTING_WORK)
                {
                    calls.admit(found.is_some())?;
                }
                if problem.plan().storage == Storage::Symmetric {
                    for slot in known..table.slots() {
                        *positions += table.sparse_cell(slot).map_or(0, |cell| game.copies(cell));
                    }
                }
                Ok(found.map(|found| *answer = found).is_some())
            }
            Stage::Ranked(known) => {
                Ok(ranked::advance(known, game, budget)?.map(|found| *answer = found).is_some())
            }
            Stage::Survey(survey, _) => {
                Ok(survey.advance(game, table, budget)?.map(|found| *answer = found).is_some())
            }
            Stage::Sort(sorting) => table.keys().map_or(Ok(true), |keys| sorting.advance(keys, budget)),
            Stage::Loops(tabulation) => tabulation.advance(game, table, budget),
            Stage::Kernel(diagonals) => diagonals.advance(game, table, budget),
            Stage::Sieve(sieve) => {
                let slots = table.slots();
                Ok(sieve.advance(&mut table.store, slots, budget))
            }
            Stage::Witness(..) | Stage::Done => Ok(false),
        }
    }

    /// The share of the cells that is written, where their number is known.
    pub fn progress(&self) -> Option<f64> {
        let shape = self.solution.table.shape;
        let written = match &self.stage {
            #[cfg(feature = "formula")]
            Stage::Survey(..) if self.waves.is_some() => self.waves.as_ref().map_or(0, |waves| waves.written),
            Stage::Loops(tabulation) if !shape.is_sparse() => tabulation.written(),
            Stage::Search(search) if !shape.is_sparse() => search.written,
            Stage::Survey(survey, _) => survey.written(),
            Stage::Kernel(diagonals) => diagonals.written(),
            Stage::Sieve(sieve) => sieve.written(),
            Stage::Witness(..) | Stage::Done => return Some(1.0),
            _ => return None,
        };
        Some(written as f64 / shape.cells().max(1) as f64)
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Result<Solution> {
        while !self.advance(u64::MAX)? {}
        Ok(self.solution)
    }
}

fn read_answer(game: &dyn Instance, table: &Table) -> Result<Answer> {
    let answer = settled(game.answer(&mut Reader::new(&mut Written::for_answer(table))));
    Ok(answer.map_err(|error| game.blame(error, &mut std::iter::empty()))?.unwrap_or_default())
}

/// Fills the table of a spec of this game.
pub fn solve(game: &'static Game, spec: Spec) -> Result<Solution> {
    Fill::of(Problem::new(game, spec)?, Purpose::Solve)?.finish()
}

/// The answer of a small dense table, filled in one go.
pub fn answer_by_loops(game: &dyn Instance) -> Result<Answer> {
    let shape = game.shape();
    let mut table = Table::reserved(shape, game.kind(), None, false, false)?;
    table.clear_to(table.slots());
    let loops = Sweep::Loops(Loops { shape, order: shape.orders()[0] });
    Tabulation::new(loops, false).advance(game, &mut table, u64::MAX)?;
    read_answer(game, &table)
}
