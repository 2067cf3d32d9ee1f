//! What a finished stage leaves in the solution, and which stage comes next.

use super::{Fill, Purpose, Stage, read_answer};
use crate::base::{Order, Result, allowance};
use crate::engine::drivers::calls::Calls;
use crate::engine::drivers::nest::Nest;
use crate::engine::drivers::search::Search;
use crate::engine::drivers::sorting::Sorting;
use crate::engine::drivers::survey::Survey;
use crate::engine::drivers::sweep::{Loops, Sweep};
use crate::engine::drivers::tabulate::Tabulation;
use crate::engine::{Solution, Timeline};

impl Fill {
    /// The stage after one that is over.
    pub(super) fn follow(&mut self, spent: Stage) -> Result<Stage> {
        let solution = &mut self.solution;
        solution.timeline = match spent {
            Stage::Count(_, region) => {
                solution.table.clear_marks();
                return Ok(Stage::Survey(Box::new(Survey::new(region, None)), region));
            }
            Stage::Search(search) => {
                // A formula's cells are known only now. Sound loops would give the same values, so only
                // wrong ones run.
                if let (Some(advice), Some(keys)) = (&search.advice, solution.table.keys()) {
                    solution.sound_orders.retain(|&order| advice.allows(order, advice.triangle));
                    let order = solution.problem.plan().order.unwrap_or(solution.sound_orders[0]);
                    solution.order = order;
                    if order != Order::Memo
                        && (self.purpose == Purpose::Trace || !solution.sound_orders.contains(&order))
                    {
                        return Ok(Stage::Sort(Sorting::new(keys, order, advice.triangle)?));
                    }
                }
                // To show one step of a search is to run its cell's loops again, with no pause.
                allowance::spend(if search.calls.is_some() { search.longest } else { 0 })?;
                search.calls.map_or(Timeline::Unrecorded, Timeline::Calls)
            }
            Stage::Survey(survey, region) => {
                solution.sound_orders = survey.sound_orders();
                let order = solution.problem.plan().order.unwrap_or(solution.sound_orders[0]);
                solution.order = order;
                let sweep = Sweep::Nest(Nest { region, order });
                match (order, self.purpose) {
                    (Order::Memo, Purpose::Solve) => Timeline::Unrecorded,
                    (Order::Memo, Purpose::Trace) => return search_again(solution),
                    _ if solution.sound_orders.contains(&order) => Timeline::Sweep(sweep),
                    _ => return Ok(Stage::Loops(Tabulation::new(sweep, true))),
                }
            }
            Stage::Ranked(known) => {
                solution.outcomes = Some(known);
                Timeline::Unrecorded
            }
            Stage::Sort(sorting) if solution.sound_orders.contains(&solution.order) => {
                Timeline::Sweep(Sweep::Sorted(sorting.sorted))
            }
            Stage::Sort(sorting) => {
                return Ok(Stage::Loops(Tabulation::new(Sweep::Sorted(sorting.sorted), true)));
            }
            Stage::Loops(tabulation) => {
                solution.first_early = tabulation.first_early;
                solution.answer = read_answer(solution.problem.instance(), &solution.table)?;
                Timeline::Sweep(tabulation.sweep)
            }
            Stage::Kernel(_) | Stage::Sieve(_) | Stage::Witness(..) | Stage::Done => {
                solution.answer = read_answer(solution.problem.instance(), &solution.table)?;
                Timeline::Sweep(Sweep::Loops(Loops { shape: solution.table.shape, order: solution.order }))
            }
        };
        solution.answer.faulty = solution.first_early.is_some() || solution.problem.plan().mistake.is_some();
        Ok(Stage::Done)
    }
}

/// A search from the answer over a full table, for the sake of its calls.
fn search_again(Solution { table, problem, .. }: &mut Solution) -> Result<Stage> {
    table.clear_marks();
    let mut calls = Calls::new(table.slots(), problem.plan().is_cached)?;
    calls.clear_to(table.slots());
    Ok(Stage::Search(Search::recording(calls)))
}
