//! Small sets, kept as masks.

/// The places of a mask's bits, from the lowest up. The mask must not be negative.
#[inline]
pub fn bits(mut mask: i64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask - 1;
        lowest
    })
}
