//! What goes wrong while a value is computed.

use crate::base::limits::EXACT;
use crate::base::{Code, Error};
use crate::formula::lists::CELL_ITEMS;

pub fn needs_integer(found: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-needs-integer",
        "This needs an integer, but has {found}. Computing: {chain}.",
    )
    .with("found", found)
}

pub fn needs_list(found: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-needs-list",
        "This needs a list or a string, but has {found}. Computing: {chain}.",
    )
    .with("found", found)
}

pub fn needs_character(found: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-needs-character",
        "This needs one character, but has {found}. Computing: {chain}.",
    )
    .with("found", found)
}

pub fn mismatch(left: &str, right: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-mismatch",
        "This cannot be done with {left} and {right}. Check their types. Computing: {chain}.",
    )
    .with("left", left)
    .with("right", right)
}

pub fn cell_value(found: &str) -> Error {
    Error::new(Code::Syntax, "formula-cell-value", "A cell holds a number, a boolean or a list of up to {limit} of those, not {found}. Computing: {chain}.").with("found", found).with("limit", CELL_ITEMS)
}

pub fn answer_value(found: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-answer-value",
        "The answer must be a number, a boolean or a list of those, not {found}.",
    )
    .with("found", found)
}

pub fn no_clause() -> Error {
    Error::new(
        Code::NoClause,
        "formula-no-clause",
        "No clause matches {cell}. Add one; an index that is a constant matches only its own value. Computing: {chain}.",
    )
}

pub fn cycle(needed: &str) -> Error {
    Error::new(
        Code::Cycle,
        "formula-cycle",
        "{needed} needs its own value. Make each cell read only smaller problems. Computing: {chain}.",
    )
    .with("needed", needed)
}

pub fn outside(needed: &str) -> Error {
    Error::new(Code::OutOfRange, "formula-outside", "{needed} is outside the table. Widen its ranges, or add a base case or a condition so that it is not read. Computing: {chain}.").with("needed", needed)
}

pub fn index(index: i64, length: usize) -> Error {
    Error::new(Code::OutOfRange, "formula-index", "Index {index} is outside a list of length {length}. Check the base cases; indices start at 0. Computing: {chain}.").with("index", index).with("length", length)
}

pub fn division_by_zero() -> Error {
    Error::new(Code::OutOfRange, "formula-division-by-zero", "This divides by zero. Computing: {chain}.")
}

pub fn negative(found: i64) -> Error {
    Error::new(Code::OutOfRange, "formula-negative", "An exponent, a shift or the argument of isqrt cannot be negative, but this is {found}. Computing: {chain}.").with("found", found)
}

pub fn infinite() -> Error {
    Error::new(
        Code::OutOfRange,
        "formula-infinite",
        "With inf, this has no value. Test for inf first. Computing: {chain}.",
    )
}

pub fn empty() -> Error {
    Error::new(
        Code::OutOfRange,
        "formula-empty",
        "This is the min or max of nothing. Add a base case, or “default=”. Computing: {chain}.",
    )
}

pub fn zero_step() -> Error {
    Error::new(Code::OutOfRange, "formula-zero-step", "The step of a range cannot be 0. Computing: {chain}.")
}

pub fn overflow() -> Error {
    Error::new(
        Code::Overflow,
        "formula-overflow",
        "A value passes {limit}, the largest exact integer. Use smaller numbers. Computing: {chain}.",
    )
    .with("limit", EXACT)
}
