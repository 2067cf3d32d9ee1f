//! One diagonal of each interval recurrence, several cells at a time. Tests hold each equal to `eval`.

use super::rows::{Row, Rows};
use crate::base::SLACK;
use crate::base::vector::{BYTES, Vector};
use crate::game::Rule;

/// The bytes that one turn of the loop writes.
const STRIDE: usize = 4 * BYTES;
const _: () = assert!(STRIDE + BYTES <= SLACK);

/// `dp` is the last diagonal from `i` on, and from `i + 1` on.
#[inline(always)]
pub(super) fn margin<const WIDE: bool>([a_i, a_j]: [Vector<WIDE>; 2], dp: [Vector<WIDE>; 2]) -> Vector<WIDE> {
    a_i.minus(dp[1]).max(a_j.minus(dp[0]))
}

#[inline(always)]
fn cells<const WIDE: bool>(rule: Rule, rows: &[Row<WIDE>; 6], at: usize) {
    // SAFETY: `fill` has checked that each row reaches a vector past its last stride.
    let place = |row: usize| unsafe { rows[row].at(at) };
    let (a_i, a_j, dp, dp_second, out, out_second) =
        (place(0), place(1), place(2), place(3), place(4), place(5));
    // In the earlier diagonal, taking the left pile leads one place on, and taking the right pile stays.
    out.write(match rule {
        Rule::Margin => margin([a_i.from(0), a_j.from(0)], [dp.from(0), dp.from(1)]),
        Rule::Pair => {
            let (left, right) = (a_i.from(0).plus(dp_second.from(1)), a_j.from(0).plus(dp_second.from(0)));
            out_second.write(left.if_less(right, dp.from(0), dp.from(1)));
            left.max(right)
        }
        Rule::TwoPly => {
            let left = a_i.from(0).plus(dp.from(2).min(dp.from(1)));
            left.max(a_j.from(0).plus(dp.from(1).min(dp.from(0))))
        }
        Rule::Total => a_j.from(1).minus(a_i.from(0)).minus(dp.from(1).min(dp.from(0))),
        Rule::Remainder => {
            let left = a_j.from(1).minus(a_i.from(1)).minus(dp.from(1));
            left.max(a_j.from(0).minus(a_i.from(0)).minus(dp.from(0)))
        }
    });
}

/// Writes `len` cells, and then rubbish up to the end of a stride.
pub(super) fn fill<const WIDE: bool>(rule: Rule, rows: Rows, len: usize) {
    let Rows { ends: [a_i, a_j], earlier: [dp, dp_second], written: [out, out_second] } = rows;
    let end = (len * Vector::<WIDE>::LANE_BYTES).next_multiple_of(STRIDE);
    let start = |row| Row::<WIDE>::new(row, end + BYTES);
    let rows = [start(a_i), start(a_j), start(dp), start(dp_second), start(out), start(out_second)];
    // A loop for each rule, unrolled by hand: code that is optimised for size gets neither by itself.
    macro_rules! strides {
        ($($rule:path),*) => {
            match rule {
                $($rule => {
                    let mut at = 0;
                    while at < end {
                        cells($rule, &rows, at);
                        cells($rule, &rows, at + BYTES);
                        cells($rule, &rows, at + 2 * BYTES);
                        cells($rule, &rows, at + 3 * BYTES);
                        at += STRIDE;
                    }
                })*
            }
        };
    }
    strides!(Rule::Margin, Rule::Pair, Rule::TwoPly, Rule::Total, Rule::Remainder);
}
