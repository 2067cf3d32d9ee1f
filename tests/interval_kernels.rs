//! The portable kernels and the linear rule against the plain recurrence.

mod oracle;

#[test]
fn kernels_agree_at_every_length_round_a_stride() {
    oracle::kernels::kernels_agree_at_every_length_round_a_stride();
}

#[test]
fn kernels_agree_on_both_sides_of_32_bits() {
    oracle::kernels::kernels_agree_on_both_sides_of_32_bits();
}

#[test]
fn merging_agrees_with_the_table() {
    oracle::kernels::merging_agrees_with_the_table();
}
