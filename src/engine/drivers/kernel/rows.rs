//! What a kernel reads and writes. Its bounds are checked once for a whole diagonal.

use crate::base::vector::Vector;
use std::cell::Cell;

/// Numbers, each from where the diagonal's first cell needs it. A window is read and written in place,
/// which is sound because cell `i` reads only places from `i` on.
pub(super) struct Rows<'a> {
    /// The piles from `i` on, and from `j` on.
    pub ends: [&'a [Cell<u8>]; 2],
    /// Both halves of the earlier diagonal, and of this one. Only pairs use the second.
    pub earlier: [&'a [Cell<u8>]; 2],
    pub written: [&'a [Cell<u8>]; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Row<const WIDE: bool>(*mut u8);

impl<const WIDE: bool> Row<WIDE> {
    #[inline(always)]
    pub fn new(bytes: &[Cell<u8>], len: usize) -> Self {
        Row(bytes[..len].as_ptr().cast::<u8>().cast_mut())
    }

    /// # Safety
    /// The row's bytes must still be borrowed, and must hold every vector that is read or written from here.
    #[inline(always)]
    pub unsafe fn at(self, byte: usize) -> Place<WIDE> {
        // SAFETY: the caller's promise.
        Place(unsafe { self.0.add(byte) })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Place<const WIDE: bool>(*mut u8);

impl<const WIDE: bool> Place<WIDE> {
    /// The numbers from `skipped` places on.
    #[inline(always)]
    pub fn from(self, skipped: usize) -> Vector<WIDE> {
        // SAFETY: promised to `Row::at`; and any bytes are lanes.
        unsafe { self.0.add(skipped * Vector::<WIDE>::LANE_BYTES).cast::<Vector<WIDE>>().read_unaligned() }
    }

    #[inline(always)]
    pub fn write(self, lanes: Vector<WIDE>) {
        // SAFETY: as above; and the bytes are in `Cell`s, so they may be written while shared.
        unsafe { self.0.cast::<Vector<WIDE>>().write_unaligned(lanes) }
    }
}
