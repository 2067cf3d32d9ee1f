//! What is too large, or takes too long.

use crate::base::limits::{
    FORMULA_BYTES, FORMULA_CELLS, FORMULA_DECLARED_CELLS, FORMULA_LIST, FORMULA_NESTING, FORMULA_PARTS,
    FORMULA_STRETCH,
};
use crate::base::{Code, Error};
use crate::formula::lists::ALL_ITEMS;

pub fn long_source() -> Error {
    Error::new(
        Code::TooLarge,
        "formula-long-source",
        "A formula may have at most {limit} bytes. Shorten it, or pass long lists as inputs.",
    )
    .with("limit", FORMULA_BYTES)
}

pub fn too_deep() -> Error {
    Error::new(
        Code::TooLarge,
        "formula-too-deep",
        "Brackets and operators may nest at most {limit} deep. Split this up, or use sum, min or max.",
    )
    .with("limit", FORMULA_NESTING)
}

pub fn too_many(what: &str, limit: usize) -> Error {
    Error::new(
        Code::TooLarge,
        "formula-too-many",
        "There may be at most {limit} of “{what}” here. Use fewer.",
    )
    .with("what", what)
    .with("limit", limit)
}

pub fn long_list() -> Error {
    Error::new(
        Code::TooLarge,
        "formula-long-list",
        "A list may hold at most {limit} items, and all lists together {total}. Use shorter ones.",
    )
    .with("limit", FORMULA_LIST)
    .with("total", ALL_ITEMS)
}

pub fn many_cells() -> Error {
    Error::new(
        Code::TooLarge,
        "formula-many-cells",
        "The table has more than {limit} cells. Use a smaller input. Computing: {chain}.",
    )
    .with("limit", FORMULA_CELLS)
}

pub fn large_table() -> Error {
    Error::new(Code::TooLarge, "formula-large-table", "The lengths of a table's ranges may multiply to at most {limit}. Use a smaller input, or declare no table, so that only the cells that are needed are found.").with("limit", FORMULA_DECLARED_CELLS)
}

pub fn long_parts() -> Error {
    Error::new(Code::TooLarge, "formula-long-parts", "Written out at each use, the named parts have more than {limit} terms. Use fewer parts within parts.").with("limit", FORMULA_PARTS)
}

pub fn much_work(limit: u64) -> Error {
    Error::new(
        Code::TooLarge,
        "formula-much-work",
        "This takes more than {limit} operations. Use a smaller input. Computing: {chain}.",
    )
    .with("limit", limit)
}

pub fn long_loop() -> Error {
    Error::new(
        Code::TooLarge,
        "formula-long-loop",
        "One line takes more than {limit} operations without reaching a new cell. Shorten its loops, or keep partial results in the table. Computing: {chain}.",
    )
    .with("limit", FORMULA_STRETCH)
}

pub fn runaway(depth: usize) -> Error {
    Error::new(Code::TooLarge, "formula-runaway", "The recursion is {depth} cells deep, and an index has gone past every number in the clauses. Is a base case missing? Computing: {chain}.").with("depth", depth)
}
