//! The one trait that a game implements. Tables, traces, explanations and play all derive from it.

use crate::cell::Cell;
use crate::data::{Data, Phrase};
use crate::error::Result;
use crate::fill::kernel::Kernel;
use crate::fill::ranked::Ranked;
use crate::listing::Line;
use crate::options::{Mistake, Plan};
use crate::picture::Picture;
use crate::play::Rules;
use crate::reader::{Eval, Reader};
use crate::shape::Shape;
use crate::value::{Answer, Kind, Value};

pub trait Recurrence {
    /// Refuses a table that would pass the limits. Until this has passed, `shape` may be inexact.
    fn admit(&self, plan: &Plan) -> Result<()>;

    fn shape(&self) -> Shape;

    /// What the cells hold. A sparse table holds one number a cell.
    fn kind(&self) -> Kind;

    /// The recurrence. Pure: it sees other cells only through `dp`, and the same values make it read the
    /// same cells in the same order. It may be stopped at any read and run again.
    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value>;

    /// The result of the whole game. It may read several cells, as a sum of heaps does.
    fn answer(&self, dp: &mut Reader) -> Eval<Answer>;

    /// The body of the loop, as the code panel shows it.
    fn body(&self) -> Vec<Line>;

    /// How many diagonals, rows or cells back `eval` reads. `Some` offers rolling storage.
    fn reach(&self) -> Option<usize> {
        None
    }

    /// A vector form of `eval`, for a triangle.
    fn kernel(&self) -> Option<Kernel<'_>> {
        None
    }

    /// A faster search, for a sparse table whose cells can be numbered.
    fn ranked(&self) -> Option<&dyn Ranked> {
        None
    }

    /// Whether symmetric storage is offered. Under it, `eval` reads only folded cells.
    fn is_symmetric(&self) -> bool {
        false
    }

    /// The cell that is stored for this one, which may be any cell at all.
    fn fold(&self, cell: Cell) -> Cell {
        cell
    }

    /// How many positions a stored cell of a sparse table stands for.
    fn copies(&self, _cell: Cell) -> u64 {
        1
    }

    /// The mistakes that `eval` can be built with. Any at all also offers the wrong order `rows-down`.
    fn mistakes(&self) -> &'static [Mistake] {
        &[]
    }

    fn present(&self, value: Value) -> Data {
        self.kind().present(value)
    }

    /// Whether the mover at this cell wins (1), draws (0) or loses (-1).
    fn outlook(&self, _cell: Cell, value: Value) -> Option<i64> {
        self.kind().outlook(value)
    }

    /// What a heat map shows of a cell: the mover's lead, where there is one.
    fn heat(&self, _cell: Cell, value: Value) -> f64 {
        match self.kind() {
            Kind::Custom => match self.present(value) {
                Data::Bool(wins) => f64::from(2 * i8::from(wins) - 1),
                Data::Real(number) => number,
                Data::List(parts) => parts.first().and_then(Data::as_int).unwrap_or(0) as f64,
                other => other.as_int().unwrap_or(0) as f64,
            },
            kind => kind.heat(value),
        }
    }

    /// Whether the cell deserves a mark in the table, as one decided by a tie-break does.
    fn is_marked(&self, _cell: Cell, _dp: &mut Reader) -> Eval<bool> {
        Ok(false)
    }

    /// The position that a cell stands for.
    fn picture(&self, _cell: Cell) -> Option<Picture> {
        None
    }

    /// What the finished table teaches: a period, a parity rule, a winning move.
    fn insights(&self, _dp: &mut Reader) -> Eval<Vec<Phrase>> {
        Ok(Vec::new())
    }

    /// The answer with no table, and how it was found.
    fn shortcut(&self) -> Result<Option<(Answer, Phrase)>> {
        Ok(None)
    }

    /// Positions and legal moves, for the best line and for play.
    fn rules(&self) -> Option<&dyn Rules> {
        None
    }

    /// How many calls of `eval` may nest on the machine's stack before a search falls back on its own.
    fn nesting(&self) -> usize {
        64
    }

    /// Rewords an error of a search, given the cells that led to it, outermost first.
    fn blame(&self, error: crate::Error, _chain: &mut dyn DoubleEndedIterator<Item = Cell>) -> crate::Error {
        error
    }
}
