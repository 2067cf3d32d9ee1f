//! The cells of a sparse table, numbered in the order in which they were found.
//!
//! Not a `HashMap`: this keeps only as many indices as a cell has, finds a cell from its number, and
//! reports a failed allocation, all of which matter at ten million states.

use crate::cell::Cell;
use crate::error::Result;
use crate::limits::{allocate, out_of_memory};

#[derive(Clone)]
pub(crate) struct Keys {
    arity: usize,
    indices: Vec<i64>,
    /// Open addressing, at most half full. A bucket holds a slot plus one, or 0.
    buckets: Vec<u32>,
}

impl Keys {
    pub fn new(arity: usize) -> Keys {
        Keys { arity: arity.max(1), indices: Vec::new(), buckets: vec![0; 16] }
    }

    pub fn len(&self) -> usize {
        self.indices.len() / self.arity
    }

    #[inline]
    fn key(&self, slot: usize) -> &[i64] {
        &self.indices[slot * self.arity..][..self.arity]
    }

    pub fn cell(&self, slot: usize) -> Cell {
        Cell::new(self.key(slot))
    }

    /// The key's slot, or else the empty bucket where it belongs.
    #[inline]
    fn probe(&self, key: &[i64]) -> std::result::Result<usize, usize> {
        let hash = key.iter().fold(0, |hash: u64, &index| {
            let mixed = (hash ^ index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
        });
        let mask = self.buckets.len() - 1;
        let mut bucket = (hash >> 32) as usize & mask;
        loop {
            match self.buckets[bucket] as usize {
                0 => return Err(bucket),
                taken if self.key(taken - 1).iter().zip(key).all(|(a, b)| a == b) => return Ok(taken - 1),
                _ => bucket = (bucket + 1) & mask,
            }
        }
    }

    #[inline]
    pub fn find(&self, cell: &Cell) -> Option<usize> {
        (cell.indices().len() == self.arity).then(|| self.probe(cell.indices()).ok())?
    }

    /// Adds a cell that is not here yet, and gives its slot.
    pub fn add(&mut self, cell: &Cell) -> Result<usize> {
        let slot = self.len();
        if 2 * slot >= self.buckets.len() {
            self.buckets = allocate(2 * self.buckets.len())?;
            (0..slot).for_each(|earlier| self.link(earlier));
        }
        self.indices.try_reserve(self.arity).map_err(|_| out_of_memory())?;
        self.indices.extend_from_slice(&cell.padded()[..self.arity]);
        self.link(slot);
        Ok(slot)
    }

    fn link(&mut self, slot: usize) {
        if let Err(bucket) = self.probe(self.key(slot)) {
            self.buckets[bucket] = slot as u32 + 1;
        }
    }
}
