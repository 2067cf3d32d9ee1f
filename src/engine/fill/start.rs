//! Which driver a fill begins with.

use super::{Fill, Purpose, Stage};
use crate::base::{Answer, Order, Plan, Result, Shape, Storage};
use crate::engine::drivers::advice::Advice;
use crate::engine::drivers::calls::Calls;
use crate::engine::drivers::kernel::Diagonals;
use crate::engine::drivers::search::Search;
use crate::engine::drivers::survey::Survey;
use crate::engine::drivers::sweep::{Loops, Sweep};
use crate::engine::drivers::tabulate::Tabulation;
#[cfg(feature = "formula")]
use crate::engine::drivers::waves::Waves;
use crate::engine::{Problem, Solution, Table, Timeline};
use crate::game::Outcomes;

impl Fill {
    pub(crate) fn of(problem: Problem, purpose: Purpose) -> Result<Fill> {
        Fill::start(problem, purpose, true)
    }

    pub(crate) fn without_fast_paths(problem: Problem, purpose: Purpose) -> Result<Fill> {
        Fill::start(problem, purpose, false)
    }

    fn start(problem: Problem, purpose: Purpose, fast: bool) -> Result<Fill> {
        let (game, plan, order) = (problem.instance(), problem.plan(), problem.order());
        let ring = problem.ring().filter(|_| purpose == Purpose::Solve);
        let keeps_all = plan.storage == Storage::Rolling && ring.is_none();
        game.admit(&Plan { storage: if keeps_all { Storage::Full } else { plan.storage }, ..plan })?;
        let shape = game.shape();
        let order = if shape.is_sparse() || shape.is_advised() { Order::Memo } else { order };
        let table =
            Table::reserved(shape, game.kind(), ring, plan.storage == Storage::Bits, order == Order::Memo)?;
        let recording = || Calls::new(table.slots(), plan.is_cached).map(Search::recording);
        let may_rank = fast && purpose == Purpose::Solve && plan.is_cached;
        let stage = if let Some(ranked) = game.ranked().filter(|_| may_rank) {
            Stage::Ranked(Outcomes::new(ranked.ranks())?)
        } else if let Shape::Declared(region) = shape
            // A trace lists the sound orders, which only the whole table shows.
            && (purpose == Purpose::Trace || plan.order != Some(Order::Memo))
        {
            match plan.is_cached {
                true => Stage::Survey(Box::new(Survey::new(region, plan.order)), region),
                false => Stage::Count(recording()?, region),
            }
        } else if order == Order::Memo {
            let is_stepped = purpose == Purpose::Trace && plan.order.is_none_or(|order| order == Order::Memo);
            let mut search = if is_stepped || !plan.is_cached { recording()? } else { Search::default() };
            let wants_advice = purpose == Purpose::Trace || plan.order.is_some();
            if wants_advice && matches!(shape, Shape::Sparse { coordinates: true, .. }) {
                search.advice = Some(Advice::new(shape.orders()));
            }
            Stage::Search(search)
        } else if let Some(sieve) = game.sieve().filter(|_| fast) {
            Stage::Sieve(sieve)
        } else if let (Shape::Triangle { n }, Some(kernel)) =
            (shape, game.kernel().filter(|_| fast && !problem.has_wrong_order()))
        {
            Stage::Kernel(Diagonals::new(kernel, n, &table)?)
        } else {
            Stage::Loops(Tabulation::new(Sweep::Loops(Loops { shape, order }), problem.has_wrong_order()))
        };
        let census = game.census().filter(|_| fast && plan.is_cached && matches!(stage, Stage::Search(_)));
        // Where the calls of a search are the steps that are shown, each must be made.
        #[cfg(feature = "formula")]
        let waves = match &stage {
            Stage::Survey(..) => fast,
            Stage::Search(_) if shape.is_sparse() && plan.is_cached => {
                fast && (purpose == Purpose::Solve || plan.order != Some(Order::Memo))
            }
            _ => false,
        }
        .then(|| Waves::new(game))
        .flatten();
        let solution = Solution {
            problem,
            table,
            order,
            sound_orders: shape.orders().to_vec(),
            first_early: None,
            answer: Answer::default(),
            timeline: Timeline::Unrecorded,
            positions: 0,
            outcomes: None,
        };
        Ok(Fill {
            solution,
            purpose,
            stage,
            census,
            #[cfg(feature = "formula")]
            waves,
            #[cfg(feature = "formula")]
            is_batched: false,
        })
    }
}
