//! Four diagonals of a full table of margins in one pass. Such a table is bound by memory, and here three
//! diagonals in four are never read back.

use super::rows::{Row, Rows};
use super::rules::margin;
use crate::base::shrinking;
use crate::base::vector::{BYTES, Vector};

pub(super) const DIAGONALS: usize = 4;

/// The first diagonal has `len` cells. The pass runs backwards, so the rubbish that it leaves past the end
/// of one diagonal is on the start of the next before that is written.
pub(super) fn fill<const WIDE: bool>(rows: Rows, len: usize) {
    let Rows { ends: [a_i, a_j], earlier: [dp, _], written: [out, _] } = rows;
    let width = Vector::<WIDE>::LANE_BYTES;
    let end = ((len + 1) * width).next_multiple_of(BYTES);
    let (a_i, a_j) = (Row::<WIDE>::new(a_i, end), Row::new(a_j, end + DIAGONALS * width));
    let (dp, out) = (Row::new(dp, end), Row::new(out, end + shrinking(len, DIAGONALS - 1) * width));
    // SAFETY: `at` stays a vector short of `end`, and each row has been checked for what is added to it.
    unsafe {
        // What each diagonal was made from in the last turn. At first it reaches only the rubbish.
        let mut following = [dp.at(0).from(0); DIAGONALS];
        let mut at = end;
        while at > 0 {
            at -= BYTES;
            let (left, mut cells) = (a_i.at(at).from(0), dp.at(at).from(0));
            // Unrolled by hand, so that `following` stays in registers.
            macro_rules! write_diagonals {
                ($($diagonal:literal),*) => {$(
                    let next = std::mem::replace(&mut following[$diagonal], cells);
                    cells = margin([left, a_j.at(at).from($diagonal)], [cells, cells.one_on(next)]);
                    out.at(at + shrinking(len, $diagonal) * width).write(cells);
                )*};
            }
            write_diagonals!(0, 1, 2, 3);
        }
    }
}
