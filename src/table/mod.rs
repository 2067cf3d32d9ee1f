//! Storage for a table's values.

mod keys;
pub(crate) mod store;

use crate::cell::Cell;
use crate::error::{Code, Error, Result};
use crate::limits::{self, allocate, push};
use crate::shape::{Ring, Shape};
use crate::value::{Kind, Value};
use keys::Keys;
use store::Store;

/// How far a search has got with one cell. "Not computed" is never a value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    Unseen,
    Open,
    Known,
}

#[derive(Clone)]
enum Index {
    Dense,
    Rolling(Ring),
    Sparse(Keys),
}

#[derive(Clone)]
pub(crate) struct Table {
    pub shape: Shape,
    index: Index,
    width: usize,
    bound: i64,
    /// Slots in one plane of `store`. Each part of a pair or score vector has a plane of its own.
    plane: usize,
    pub store: Store,
    /// One for each slot, in a table that a search fills. Loops fill every cell, and need none.
    marks: Option<Vec<Mark>>,
}

impl Table {
    pub fn new(shape: Shape, kind: Kind, ring: Option<Ring>, bits: bool) -> Result<Table> {
        let (index, plane) = match (shape, ring) {
            (Shape::Sparse { arity, .. }, _) => (Index::Sparse(Keys::new(arity)), 0),
            (_, Some(ring)) => (Index::Rolling(ring), ring.slots()),
            _ => (Index::Dense, shape.cells() as usize),
        };
        let (width, bound) = (kind.width(), kind.bound());
        let store = if bits { Store::bits(plane)? } else { Store::new(plane * width, bound)? };
        Ok(Table { shape, index, width, bound, plane, store, marks: None })
    }

    /// Readies the table for a search, which may leave cells out.
    pub fn with_marks(mut self) -> Result<Table> {
        self.marks = Some(allocate(self.plane)?);
        Ok(self)
    }

    pub fn slots(&self) -> usize {
        if let Index::Sparse(keys) = &self.index { keys.len() } else { self.plane }
    }

    /// The slot of a cell that a recurrence asked for. A sparse table may not have it yet.
    #[inline]
    pub fn slot(&self, cell: &Cell) -> Option<usize> {
        match &self.index {
            Index::Dense => Some(self.shape.slot(cell)),
            Index::Rolling(ring) => Some(ring.slot(cell)),
            Index::Sparse(keys) => keys.find(cell),
        }
    }

    /// The slot of any cell at all, if the finished table holds its value.
    pub fn find(&self, cell: Cell) -> Option<usize> {
        let held = match &self.index {
            Index::Dense => self.shape.contains(cell),
            Index::Rolling(ring) => self.shape.contains(cell) && ring.sharer(cell, 1).is_none(),
            Index::Sparse(_) => true,
        };
        held.then(|| self.slot(&cell))?.filter(|&slot| self.mark(slot) == Mark::Known)
    }

    /// The cell in a slot of a sparse table.
    pub fn sparse_cell(&self, slot: usize) -> Option<Cell> {
        if let Index::Sparse(keys) = &self.index {
            (slot < keys.len()).then(|| keys.cell(slot))
        } else {
            None
        }
    }

    /// Gives a new cell of a sparse table its slot.
    pub fn add(&mut self, cell: &Cell) -> Result<usize> {
        let (Index::Sparse(keys), Shape::Sparse { limit, .. }) = (&mut self.index, self.shape) else {
            return Ok(self.shape.slot(cell));
        };
        if keys.len() >= limit {
            return Err(Error::new(
                Code::TooLarge,
                "too-many-states",
                "The search found more than {limit} states. Use a smaller input.",
            )
            .with("limit", limit));
        }
        self.store.grow()?;
        if let Some(marks) = &mut self.marks {
            push(marks, Mark::Unseen)?;
        }
        keys.add(cell)
    }

    #[inline]
    pub fn mark(&self, slot: usize) -> Mark {
        self.marks.as_ref().map_or(Mark::Known, |marks| marks[slot])
    }

    #[inline]
    pub fn set_mark(&mut self, slot: usize, mark: Mark) {
        if let Some(marks) = &mut self.marks {
            marks[slot] = mark;
        }
    }

    #[inline]
    pub fn value(&self, slot: usize) -> Value {
        let mut value = Value::from(self.store.get(slot));
        for part in 1..self.width {
            value.0[part] = self.store.get(part * self.plane + slot);
        }
        value
    }

    /// Only a recurrence run with a mistake can pass its own bound.
    #[inline]
    pub fn set(&mut self, slot: usize, value: &Value) -> Result<()> {
        for (part, &number) in value.0[..self.width].iter().enumerate() {
            if self.bound <= limits::EXACT && !limits::is_exact(number) {
                return Err(Error::overflow());
            }
            self.store.set(part * self.plane + slot, number);
        }
        Ok(())
    }
}

/// Each of `cells` once, in order.
pub(crate) fn distinct(cells: &[Cell]) -> Result<Vec<Cell>> {
    let mut keys = Keys::new(cells.first().map_or(1, |cell| cell.indices().len()));
    for cell in cells {
        if keys.find(cell).is_none() {
            keys.add(cell)?;
        }
    }
    Ok((0..keys.len()).map(|slot| keys.cell(slot)).collect())
}
