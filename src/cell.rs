//! The address of one entry in a table.

use crate::data::Data;
use serde::{Serialize, Serializer};
use std::fmt;

/// One to four indices. Those that are not used are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    indices: [i64; Cell::MAX_ARITY],
    arity: u8,
}

impl Cell {
    pub const MAX_ARITY: usize = 4;

    /// Indices past the fourth are ignored.
    #[inline]
    pub fn new(indices: &[i64]) -> Cell {
        let index = |axis: usize| indices.get(axis).copied().unwrap_or(0);
        Cell {
            indices: [index(0), index(1), index(2), index(3)],
            arity: indices.len().min(Cell::MAX_ARITY) as u8,
        }
    }

    #[inline(always)]
    pub fn line(i: usize) -> Cell {
        Cell { indices: [i as i64, 0, 0, 0], arity: 1 }
    }

    #[inline(always)]
    pub fn at(i: usize, j: usize) -> Cell {
        Cell { indices: [i as i64, j as i64, 0, 0], arity: 2 }
    }

    #[inline(always)]
    pub fn indices(&self) -> &[i64] {
        &self.indices[..usize::from(self.arity).min(Cell::MAX_ARITY)]
    }

    /// All four indices, for taking a cell apart by pattern.
    #[inline(always)]
    pub fn padded(&self) -> [i64; Cell::MAX_ARITY] {
        self.indices
    }

    /// The first two indices of a cell in a dense table.
    #[inline(always)]
    pub fn ij(&self) -> (usize, usize) {
        (self.indices[0] as usize, self.indices[1] as usize)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("dp")?;
        self.indices().iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}

impl From<Cell> for Data {
    fn from(cell: Cell) -> Data {
        cell.indices().into()
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.indices().serialize(serializer)
    }
}
