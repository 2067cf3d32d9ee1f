//! A formula as one more [`Recurrence`].

use super::errors;
use super::program::{Clause, Meter, Program};
use super::run::Run;
use super::text::Span;
use super::tree::MOST_INDICES;
use super::val::Val;
use super::working::Log;
use crate::cell::Cell;
use crate::data::Data;
use crate::error::{Error, Result};
use crate::limits::{FORMULA_CELLS, FORMULA_WORK};
use crate::listing::{Line, Role};
use crate::options::Plan;
use crate::reader::{Eval, Reader, Stop};
use crate::recurrence::Recurrence;
use crate::shape::Shape;
use crate::value::{Answer, Kind, Value};

/// Levels of expression that may be on the machine's stack at once, over all the cells in progress.
const STACKED_LEVELS: usize = 400;
/// Cells named at each end of a long chain.
const CHAIN_END: usize = 3;
/// A chain this long when a limit is reached suggests a missing base case.
const RUNAWAY: usize = 10_000;

impl Program {
    /// Runs `task`, and then frees its lists and reports its work, however it ended.
    #[inline(always)]
    fn run<T>(
        &self,
        dp: &mut Reader,
        log: Option<&mut Log>,
        task: impl FnOnce(&mut Run) -> Eval<T>,
    ) -> Eval<T> {
        let lists = self.lists.borrow();
        let (items, pending) = (lists.items.len(), lists.pending.len());
        drop(lists);
        let mut run = Run { log, ..Run::new(&self.text, &self.lists, dp) };
        let outcome = task(&mut run);
        let mut lists = self.lists.borrow_mut();
        lists.items.truncate(items);
        lists.pending.truncate(pending);
        if !matches!(outcome, Err(Stop::Error(_))) {
            run.settle()?;
        }
        outcome
    }

    /// The first clause that matches, and its place.
    fn clause_for(&self, cell: &Cell, run: &mut Run) -> Eval<(usize, &Clause)> {
        let indices = cell.padded();
        for (local, index) in run.locals[..MOST_INDICES].iter_mut().zip(indices) {
            *local = Val(index);
        }
        for (line, clause) in self.clauses.iter().enumerate() {
            if clause.matches(run)? {
                return Ok((line, clause));
            }
        }
        Err(errors::no_clause().into())
    }

    fn evaluate(&self, cell: &Cell, dp: &mut Reader, log: Option<&mut Log>) -> Eval<Val> {
        self.run(dp, log, |run| {
            let (line, clause) = self.clause_for(cell, run)?;
            let value = run.value(&clause.value)?;
            let value = run.keep(value).map_err(|error| self.text.locate(error, clause.value.span))?;
            if run.log.is_some() {
                run.describe(*cell, line, clause, value);
            }
            Ok(value)
        })
    }

    /// Where the clause for a cell is, if it has one.
    fn span_of(&self, cell: &Cell) -> Option<Span> {
        let found = self.run(&mut Reader::new(&mut Meter::default()), None, |run| self.clause_for(cell, run));
        found.ok().map(|(_, clause)| clause.span)
    }

    /// Only a cell that reads another has moves, so it is first tried without reading.
    #[inline(never)]
    fn explain(&self, cell: &Cell, dp: &mut Reader) -> Eval<Val> {
        let mut log = Log::default();
        match self.evaluate(cell, dp, Some(&mut log)) {
            Err(Stop::Pause) => {
                log.truncate(0);
                log.may_read = true;
                self.evaluate(cell, dp, Some(&mut log))
            }
            outcome => outcome,
        }
    }
}

impl Recurrence for Program {
    /// The size of the table is known only as it is filled.
    fn admit(&self, _plan: &Plan) -> Result<()> {
        Ok(())
    }

    fn shape(&self) -> Shape {
        Shape::Sparse { arity: self.arity, limit: FORMULA_CELLS, coordinates: true }
    }

    fn kind(&self) -> Kind {
        Kind::Custom
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let value = if dp.is_explaining() { self.explain(&cell, dp) } else { self.evaluate(&cell, dp, None) };
        Ok(value?.0.into())
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        self.run(dp, None, |run| {
            let value = run.value(&self.answer)?;
            let lists = self.lists.borrow();
            if value.is_list() && !lists.is_flat(value) {
                return Err(errors::answer_value(&lists.show(value)).into());
            }
            Ok(Answer { value: Some(lists.present(value)), ..Answer::default() })
        })
    }

    fn body(&self) -> Vec<Line> {
        let line = |clause: &Clause| {
            // In a `Line` a brace opens a cell. A formula can have one only in a string.
            let quote = self.text.quote(clause.span);
            let text: String = quote.chars().map(|typed| if typed == '{' { '｛' } else { typed }).collect();
            Line::new(if clause.value.reads { Role::Write } else { Role::Base }, &text)
        };
        self.clauses.iter().map(line).collect()
    }

    fn present(&self, value: Value) -> Data {
        self.lists.borrow().present(Val(value.first()))
    }

    fn outlook(&self, _cell: Cell, value: Value) -> Option<i64> {
        let value = Val(value.first());
        value.is_bool().then(|| if value.is_true() { 1 } else { -1 })
    }

    fn nesting(&self) -> usize {
        let tallest =
            self.clauses.iter().fold(self.answer.height, |tallest, clause| tallest.max(clause.value.height));
        (STACKED_LEVELS / (tallest + 1)).min(64)
    }

    fn blame(&self, error: Error, chain: &mut dyn DoubleEndedIterator<Item = Cell>) -> Error {
        let (mut outer, mut inner) = ("answer".to_owned(), String::new());
        let (mut innermost, mut span) = (None, None);
        let mut depth = 0;
        while let Some(cell) = chain.next_back() {
            depth += 1;
            innermost = innermost.or(Some(cell));
            span = span.or_else(|| self.span_of(&cell));
            inner = format!(" → {cell}{inner}");
            if depth == CHAIN_END {
                break;
            }
        }
        for (place, cell) in chain.enumerate() {
            depth += 1;
            match place {
                ..CHAIN_END => outer += &format!(" → {cell}"),
                CHAIN_END => outer += " → …",
                _ => {}
            }
        }
        let reworded = match error.reason() {
            "cycle" => errors::cycle(error.params().get("needed").cloned().unwrap_or_default()),
            "too-many-states" | "too-much-work" if depth >= RUNAWAY => errors::runaway(depth),
            "too-many-states" => errors::many_cells(),
            "too-much-work" => errors::much_work(FORMULA_WORK),
            _ => error.clone(),
        };
        let located = match error.span() {
            Some(span) => reworded.at(span),
            None => self.text.locate(reworded, span.unwrap_or(self.answer.span)),
        };
        located.with("cell", innermost.map(|cell| cell.to_string())).with("chain", outer + &inner)
    }
}
