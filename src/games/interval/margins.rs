//! What is known of the first player's lead without a table.

use super::piles::Piles;
use crate::base::{Result, limits};

/// The players take turns, so lowering every pile by the mean moves a margin by at most the mean.
/// Large piles of about one size then still fit 32 bits.
pub(super) fn margin_bound(piles: &Piles) -> i64 {
    let mean = piles.sum(piles.whole()) / piles.len() as i64;
    let spread: i64 = piles.sizes.iter().map(|size| (size - mean).abs()).sum();
    piles.bound.min(mean.abs() + spread)
}

/// The first player's lead, in linear time. Whoever uncovers a pile as large as both its neighbours
/// loses it and gets the other neighbour, so the three act as one. With no such pile left the row falls
/// and then rises, and taking the larger end is best.
pub(super) fn margin_by_merging(sizes: &[i64]) -> Result<i64> {
    let mut row = limits::reserve(sizes.len())?;
    for &size in sizes {
        let mut last = size;
        while let [.., before, middle] = row[..]
            && middle >= last.max(before)
        {
            last += before - middle;
            row.truncate(row.len() - 2);
        }
        row.push(last);
    }
    let (mut left, mut margin, mut sign) = (&row[..], 0, 1);
    while let (Some(first), Some(last)) = (left.first(), left.last()) {
        left = if first >= last { &left[1..] } else { &left[..left.len() - 1] };
        (margin, sign) = (margin + sign * first.max(last), -sign);
    }
    Ok(margin)
}
