//! A formula as one more [`Recurrence`].

use super::errors;
use super::program::{Clause, Meter, Program};
use super::run::Run;
use super::text::Span;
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
const FEW_READS: usize = 8;
/// Cells named at each end of a long chain.
const CHAIN_END: usize = 3;
/// A chain this long when a limit is reached suggests a missing base case.
const RUNAWAY: usize = 10_000;

impl Program {
    /// Runs `task`, and then frees its lists and reports its work, however it ended.
    #[inline(always)]
    fn run<T>(
        &self,
        cell: &Cell,
        dp: &mut Reader,
        log: Option<&mut Log>,
        task: impl FnOnce(&mut Run) -> Eval<T>,
    ) -> Eval<T> {
        let lists = self.lists.borrow();
        let (items, pending) = (lists.items.len(), lists.pending.len());
        drop(lists);
        let mut run = Run::new(&self.text, &self.lists, dp, cell.padded());
        run.log = log;
        let outcome = task(&mut run);
        let mut lists = self.lists.borrow_mut();
        lists.items.truncate(items);
        lists.pending.truncate(pending);
        if !matches!(outcome, Err(Stop::Error(_))) {
            run.dp.spend(run.work)?;
        }
        outcome
    }

    /// The first clause that matches, and its place.
    #[inline(always)]
    fn clause_for(&self, run: &mut Run) -> Eval<(usize, &Clause)> {
        for (line, clause) in self.clauses.iter().enumerate() {
            if clause.matches(run)? {
                return Ok((line, clause));
            }
        }
        Err(errors::no_clause().into())
    }

    #[inline(always)]
    fn evaluate(&self, cell: &Cell, dp: &mut Reader, log: Option<&mut Log>) -> Eval<Val> {
        self.run(
            cell,
            dp,
            log,
            #[inline(always)]
            |run| {
                let (line, clause) = self.clause_for(run)?;
                let value = run.quickly(&clause.value)?;
                let value = run.keep(value).map_err(|error| self.text.locate(error, clause.value.span))?;
                if run.log.is_some() {
                    run.describe(cell, line, clause, value);
                }
                Ok(value)
            },
        )
    }

    /// Where the clause for a cell is, if it has one.
    fn span_of(&self, cell: &Cell) -> Option<Span> {
        let found = self.run(cell, &mut Reader::new(&mut Meter::default()), None, |run| self.clause_for(run));
        found.ok().map(|(_, clause)| clause.span)
    }

    /// Only a cell that reads another has moves, so it is first tried without reading.
    #[inline(never)]
    fn explain(&self, cell: &Cell, dp: &mut Reader) -> Eval<Val> {
        let mut log = Log::default();
        loop {
            match self.evaluate(cell, dp, Some(&mut log)) {
                Err(Stop::Pause) if !log.may_read => log.may_read = true,
                outcome => return outcome,
            }
            log.truncate(0);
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
        // Only the first number counts. Zeros for the rest would cost a call out of WebAssembly.
        let Val(bits) = value?;
        Ok(Value([bits, bits, bits, bits, bits, bits]))
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        self.run(&Cell::line(0), dp, None, |run| {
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
        // A cell with few reads is evaluated again faster than a deep stack is unwound.
        let trees = || self.clauses.iter().map(|clause| &clause.value).chain([&self.answer]);
        if trees().all(|tree| tree.most_reads() <= FEW_READS) {
            return 1;
        }
        let tallest = trees().fold(0, |tallest, tree| tallest.max(tree.height));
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
