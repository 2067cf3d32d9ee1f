//! What is wrong with a formula or its inputs as they are written.

use crate::base::limits::EXACT;
use crate::base::{Code, Error, Names, excerpt};

pub fn unexpected(found: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-unexpected",
        "“{found}” does not belong here. Look for a missing operator, comma or bracket.",
    )
    .with("found", excerpt(found))
}

pub fn expected(expected: &str) -> Error {
    Error::new(Code::Syntax, "formula-expected", "“{expected}” is missing here.")
        .with("expected", excerpt(expected))
}

pub fn unfinished() -> Error {
    Error::new(
        Code::Syntax,
        "formula-unfinished",
        "The line ends too soon. To go on to the next line, put the expression in brackets.",
    )
}

pub fn unclosed(opener: &str) -> Error {
    Error::new(Code::Syntax, "formula-unclosed", "This {opener} is never closed.")
        .with("opener", excerpt(opener))
}

pub fn single_equals() -> Error {
    Error::new(Code::Syntax, "formula-single-equals", "A line has only one “=”. To compare, write “==”.")
}

pub fn slash() -> Error {
    Error::new(Code::Syntax, "formula-slash", "There are only integers here. Divide with “//”.")
}

pub fn not_whole() -> Error {
    Error::new(
        Code::Syntax,
        "formula-not-whole",
        "This is not an integer. Write one such as 12, 1e9 or 0xff, and multiply with “*”.",
    )
}

pub fn bad_line() -> Error {
    Error::new(
        Code::Syntax,
        "formula-bad-line",
        "A line must begin with “name =”, “dp[…] =”, “table dp[…] for” or “answer =”.",
    )
}

pub fn no_answer(names: &Names) -> Error {
    Error::new(
        Code::Syntax,
        "formula-no-answer",
        "Add a line that says what to compute, such as “answer = {cell}”.",
    )
    .with("cell", excerpt(&names.subscripted(&vec!["…".to_owned(); names.indices.len()])))
}

pub fn unknown_name(name: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-unknown-name",
        "“{name}” is not defined. Give it a line such as “{name} = 5”, or make it an index of the clause.",
    )
    .with("name", excerpt(name))
}

pub fn unknown_function(name: &str, known: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-unknown-function",
        "There is no function “{name}”. The functions are: {known}.",
    )
    .with("name", excerpt(name))
    .with("known", known)
}

pub fn arguments(name: &str, usage: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-arguments",
        "These arguments do not fit {name}. Write it like {name}{usage}.",
    )
    .with("name", excerpt(name))
    .with("usage", usage)
}

pub fn defined_twice(name: &str) -> Error {
    Error::new(Code::Syntax, "formula-defined-twice", "“{name}” is defined twice. Keep one of them.")
        .with("name", excerpt(name))
}

pub fn indices(table: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-indices",
        "A cell has one to three indices, written {table}[i][j] or {table}(i, j).",
    )
    .with("table", excerpt(table))
}

pub fn arity(expected: usize, found: usize) -> Error {
    Error::new(
        Code::Syntax,
        "formula-arity",
        "Every cell needs the same number of indices: {found} here, but {expected} where the table first stands.",
    )
    .with("expected", expected)
    .with("found", found)
}

pub fn early_read(table: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-early-read",
        "{table} can be read only on the right of a clause, of “answer =”, or of a line that uses an index.",
    )
    .with("table", excerpt(table))
}

pub fn comment() -> Error {
    Error::new(
        Code::Syntax,
        "formula-comment",
        "“//” divides, and no divisor follows it here. To write a comment, begin it with “#”.",
    )
}

pub fn two_tables(table: &str, other: &str) -> Error {
    Error::new(Code::Syntax, "formula-two-tables", "A formula has one table, but this has “{table}” and “{other}”. Give one table a further index, or let each cell hold a pair.").with("table", excerpt(table)).with("other", excerpt(other))
}

pub fn table_as_constant(table: &str) -> Error {
    Error::new(Code::Syntax, "formula-table-as-constant", "“{table}” is both a constant and the table. A table needs no setting up, and a constant's items cannot be changed.").with("table", excerpt(table))
}

pub fn part_below(name: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-part-below",
        "“{name}” uses an index, so only the lines below it can use it. Move it up.",
    )
    .with("name", excerpt(name))
}

pub fn no_loop(name: &str) -> Error {
    Error::new(Code::Syntax, "formula-no-loop", "“{name}” is not defined. To try each of its values, write min(… for {name} in range(…)). To fix it, add a line such as “{name} = 5”.").with("name", excerpt(name))
}

pub fn range_sum(instead: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-range-sum",
        "There is no table of sums. For the sum of a stretch of a list, write {instead}.",
    )
    .with("instead", instead)
}

pub fn declared_index(found: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-declared-index",
        "Each index of a declared table needs a name of its own, which “{found}” is not.",
    )
    .with("found", excerpt(found))
}

pub fn bad_range() -> Error {
    Error::new(
        Code::Syntax,
        "formula-bad-range",
        "A range compares an index with constants, or the first two indices with each other, by “<” or “<=”: 0 <= l <= r < n.",
    )
}

pub fn unbounded(name: &str) -> Error {
    Error::new(
        Code::Syntax,
        "formula-unbounded",
        "“{name}” needs a least and a greatest value, as in 0 <= {name} <= n.",
    )
    .with("name", excerpt(name))
}

pub fn long_number() -> Error {
    Error::new(
        Code::Overflow,
        "formula-long-number",
        "This number passes {limit}, the largest exact integer. For “very large”, write inf.",
    )
    .with("limit", EXACT)
}

pub fn bad_input() -> Error {
    Error::new(
        Code::BadSpec,
        "formula-bad-input",
        "The input “{chain}” must be an integer, a boolean, a string or a list of those.",
    )
}
