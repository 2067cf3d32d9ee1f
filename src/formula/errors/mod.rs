//! Every refusal of a formula. Its caller adds the span, and `{chain}`: what was being computed.

mod evaluation;
mod limits;
mod text;

pub use {evaluation::*, limits::*, text::*};

use crate::base::{Error, excerpt};

/// Names the constant or the input that was being computed.
pub fn within(error: Error, name: &str) -> Error {
    error.with("chain", excerpt(name))
}
