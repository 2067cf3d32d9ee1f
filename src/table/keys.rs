//! The cells of a sparse table, numbered in the order in which they were found.
//!
//! Not a `HashMap`: this keeps only as many indices as a cell has, finds a cell from its number, reports
//! a failed allocation and never stops to rehash, all of which matter at ten million states.

use crate::cell::Cell;
use crate::error::Result;
use crate::limits::{STATES, make_room, reserve};

/// A bucket holds 0, or a slot plus one under eight bits of its hash, which spare most comparisons.
const SLOT_MASK: u32 = (1 << 24) - 1;
const _: () = assert!(STATES < SLOT_MASK as usize);

/// What each `add` does towards the next set of buckets. That is then ready before this one is 5/8 full.
const CLEARED_PER_ADD: usize = 64;
const LINKED_PER_ADD: usize = 8;

#[derive(Clone)]
pub(crate) struct Keys {
    arity: usize,
    len: usize,
    most: usize,
    indices: Vec<i64>,
    /// Open addressing.
    buckets: Vec<u32>,
    /// Twice as many buckets, cleared and then filled while those are still in use.
    next: Vec<u32>,
    linked: usize,
    /// The least and the greatest value of each index.
    pub ranges: [[i64; 2]; Cell::MAX_ARITY],
    /// Whether `i <= j` in every cell.
    pub half: bool,
}

/// Buckets that are tried in turn are this far apart: an odd number, and more than a tile.
const STEP: usize = 17;

/// A recurrence reads cells near its own, so each tile of sixteen shares a hash, and so a cache line or two.
#[inline(always)]
fn hash(key: &[i64]) -> u32 {
    let (tile, place, rest) = match *key {
        [i, j, ref rest @ ..] => ((i >> 2).wrapping_mul(0x2545_f491_4f6c_dd1d) ^ j >> 2, (i & 3) * 4 + (j & 3), rest),
        [i] => (i >> 4, i & 15, &[][..]),
        [] => return 0,
    };
    let mix = |hash: u64| (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut hash = mix(tile as u64);
    for &index in rest {
        hash = mix(hash ^ index as u64);
    }
    ((mix(hash) >> 32) as u32).wrapping_add(place as u32)
}

fn link(buckets: &mut [u32], key: &[i64], slot: usize) {
    let (hash, mask) = (hash(key), buckets.len() - 1);
    let mut bucket = hash as usize & mask;
    while buckets[bucket] != 0 {
        bucket = (bucket + STEP) & mask;
    }
    buckets[bucket] = hash & !SLOT_MASK | (slot as u32 + 1);
}

impl Keys {
    /// For `most` cells at most.
    pub fn new(arity: usize, most: usize) -> Keys {
        Keys {
            arity: arity.max(1),
            len: 0,
            most,
            indices: Vec::new(),
            buckets: vec![0; 64],
            next: Vec::new(),
            linked: 0,
            ranges: [[i64::MAX, i64::MIN]; Cell::MAX_ARITY],
            half: arity > 1,
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn cell(&self, slot: usize) -> Cell {
        Cell::new(&self.indices[slot * self.arity..][..self.arity])
    }

    pub fn find(&self, cell: &Cell) -> Option<usize> {
        let key = cell.indices();
        if key.len() != self.arity {
            return None;
        }
        let (hash, mask) = (hash(key), self.buckets.len() - 1);
        let mut bucket = hash as usize & mask;
        loop {
            let entry = self.buckets[bucket];
            if entry == 0 {
                return None;
            }
            if entry ^ hash <= SLOT_MASK {
                let slot = (entry & SLOT_MASK) as usize - 1;
                let mut axis = 0;
                while key[axis] == self.indices[slot * self.arity + axis] {
                    axis += 1;
                    if axis == key.len() {
                        return Some(slot);
                    }
                }
            }
            bucket = (bucket + STEP) & mask;
        }
    }

    /// Adds a cell that is not here yet, and gives its slot.
    pub fn add(&mut self, cell: &Cell) -> Result<usize> {
        let (slot, arity, key) = (self.len, self.arity, cell.padded());
        if 2 * slot >= self.buckets.len() && self.buckets.len() / 8 * 5 < self.most {
            self.prepare_next()?;
        }
        make_room(&mut self.indices, arity, self.most * arity)?;
        for (&index, [least, greatest]) in key[..arity].iter().zip(&mut self.ranges) {
            self.indices.push(index);
            (*least, *greatest) = (index.min(*least), index.max(*greatest));
        }
        self.half &= key[0] <= key[1];
        link(&mut self.buckets, &key[..arity], slot);
        self.len += 1;
        Ok(slot)
    }

    fn prepare_next(&mut self) -> Result<()> {
        let size = 2 * self.buckets.len();
        if self.next.is_empty() {
            self.next = reserve(size)?;
        }
        if self.next.len() < size {
            self.next.extend_from_slice(&[0; CLEARED_PER_ADD]);
            return Ok(());
        }
        let end = self.len.min(self.linked + LINKED_PER_ADD);
        for slot in self.linked..end {
            link(&mut self.next, &self.indices[slot * self.arity..][..self.arity], slot);
        }
        self.linked = end;
        if end == self.len {
            (self.buckets, self.linked) = (std::mem::take(&mut self.next), 0);
        }
        Ok(())
    }
}
