//! The answer alone, by the cheapest exact route.

use crate::data::Phrase;
use crate::error::Result;
use crate::fill::{Fill, Purpose};
use crate::options::Storage;
use crate::problem::Problem;
use crate::spec::Spec;
use crate::value::Answer;

/// How an answer is to be had.
pub enum Route {
    /// A rule gave it, and the phrase says which.
    Rule(Answer, Phrase),
    /// The smallest table that gives it.
    Table(Box<Fill>),
}

impl Route {
    pub fn to(spec: &Spec) -> Result<Route> {
        let mut problem = Problem::new(spec)?;
        let plan = problem.plan();
        if plan.mistake.is_none() && !problem.has_wrong_order() {
            if let Some((answer, how)) = problem.game.shortcut()? {
                return Ok(Route::Rule(answer, how));
            }
            let smallest = [Storage::Rolling, Storage::Symmetric]
                .into_iter()
                .find(|storage| problem.options.storages.contains(storage));
            if let Some(storage) = smallest.filter(|_| problem.game.ranked().is_none()) {
                problem = Problem::new(&spec.clone().without("order").with("storage", storage.name()))?;
            }
        }
        Ok(Route::Table(Box::new(Fill::of(problem, Purpose::Solve)?)))
    }

    pub fn finish(self) -> Result<Answer> {
        match self {
            Route::Rule(answer, _) => Ok(answer),
            Route::Table(fill) => Ok(fill.finish()?.answer),
        }
    }
}
