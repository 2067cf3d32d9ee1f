//! How the number of calls grows with the input.

use super::Trace;
use crate::base::{Cell, Data, Result};
use crate::engine::{Counts, Problem, Timeline, count};
use crate::spec::{Growth, Spec};
use serde::Serialize;

/// The reads that counting one other input may take, and the largest table that is grown at all.
const BUDGET: u64 = 150_000;
const MOST_GROWN_SLOTS: usize = 20_000;
const FACTORS: [usize; 3] = [2, 4, 8];

/// The calls that one input takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sample {
    /// The input's numbers that grow, or the lengths of its lists.
    pub sizes: Vec<i64>,
    /// Where the input cannot be grown, the part of it that is counted.
    pub cell: Option<Cell>,
    /// Whether it is the trace's own input.
    pub is_own: bool,
    /// What it takes.
    #[serde(flatten)]
    pub counts: Counts,
}

/// A value `factor` times as large, and its sizes.
fn grow(value: &Data, growth: Growth, factor: usize, sizes: &mut Vec<i64>) -> Data {
    match (growth, value) {
        (Growth::Larger, Data::Int(number)) => {
            let larger = number.saturating_mul(factor as i64);
            sizes.push(larger);
            larger.into()
        }
        (Growth::Larger, Data::List(items)) => {
            Data::List(items.iter().map(|item| grow(item, growth, factor, sizes)).collect())
        }
        (Growth::Longer, Data::List(items)) => {
            sizes.push((items.len() * factor) as i64);
            Data::List(items.iter().cycle().take(items.len() * factor).cloned().collect())
        }
        (Growth::Longer, Data::Text(letters)) => {
            sizes.push((letters.chars().count() * factor) as i64);
            letters.repeat(factor).into()
        }
        _ => value.clone(),
    }
}

fn grown(problem: &Problem, factor: usize) -> (Spec, Vec<i64>) {
    let (mut spec, mut sizes) = (problem.spec().clone(), Vec::new());
    for field in problem.game.fields {
        if let (Some(growth), Some(value)) = (field.growth, problem.spec().get(field.name)) {
            spec = spec.with(field.name, grow(value, growth, factor, &mut sizes));
        }
    }
    (spec, sizes)
}

impl Trace {
    /// The calls of a search, for this input and a few others, smallest first. The others are the same input
    /// made larger where that can be counted at once, and otherwise parts of it. Empty under loops.
    pub fn growth(&self) -> Result<Vec<Sample>> {
        let Timeline::Calls(calls) = &self.solution.timeline else { return Ok(Vec::new()) };
        if calls.uncached().is_none() {
            return Ok(Vec::new());
        }
        let own = Sample { sizes: Vec::new(), cell: None, is_own: true, counts: calls.counts() };
        let larger = self.larger_inputs();
        Ok(match larger.last() {
            Some(largest) if largest.counts.states > own.counts.states => {
                [vec![Sample { sizes: grown(&self.solution.problem, 1).1, ..own }], larger].concat()
            }
            _ => [self.parts()?, vec![own]].concat(),
        })
    }

    /// A larger input may break a rule or pass a limit, and then there is none.
    fn larger_inputs(&self) -> Vec<Sample> {
        let problem = &self.solution.problem;
        let sample = |factor| {
            let (spec, sizes) = grown(problem, factor);
            if sizes.is_empty() {
                return None;
            }
            let larger = Problem::new(problem.game, spec).ok()?;
            larger.instance().admit(&larger.plan()).ok()?;
            let counts = count(larger.instance(), None, BUDGET).ok()??;
            Some(Sample { sizes, cell: None, is_own: false, counts })
        };
        let longest =
            problem.spec().0.0.iter().map(|(_, value)| value.as_list().map_or(0, <[Data]>::len)).max();
        let is_small = self.solution.table.slots().max(longest.unwrap_or(0)) <= MOST_GROWN_SLOTS;
        FACTORS.into_iter().filter(|_| is_small).map_while(sample).collect()
    }

    /// Some of the calls that are open when the first of them returns, innermost first.
    fn parts(&self) -> Result<Vec<Sample>> {
        let Timeline::Calls(calls) = &self.solution.timeline else { return Ok(Vec::new()) };
        let chain: Vec<_> =
            (1..).map_while(|number| calls.visit(number).filter(|it| it.called == number)).collect();
        let mut samples = Vec::<Sample>::new();
        for quarters in [3, 2, 1] {
            let place = chain.len() * quarters / 4;
            let Some(cell) = chain.get(place).filter(|_| place > 0).map(|&visit| self.cell_of(visit)) else {
                break;
            };
            let Some(counts) = count(self.solution.problem.instance(), Some(cell), BUDGET)? else { break };
            if samples.last().is_none_or(|last| last.cell != Some(cell)) {
                samples.push(Sample { sizes: Vec::new(), cell: Some(cell), is_own: false, counts });
            }
        }
        Ok(samples)
    }
}
