//! Failures, and notes on how an input was read.

use crate::data::{Data, Record};
use crate::spec::Spec;
use serde::Serialize;
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// The kind of a failure. Programs may rely on these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadInput,
    BadSpec,
    TooLarge,
    Overflow,
    UnreachableBoard,
    Syntax,
    OutOfRange,
    Cycle,
    NoClause,
}

/// A refusal that says what to change. Boxed, so that a `Result` stays small in the hot loops.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    code: Code,
    reason: &'static str,
    template: &'static str,
    params: Record,
    span: Option<[usize; 2]>,
}

impl Error {
    /// `template` is the English message, with a `{name}` for each value given to [`Error::with`].
    /// Other languages word it from `reason`.
    pub fn new(code: Code, reason: &'static str, template: &'static str) -> Error {
        Error(Box::new(Details { code, reason, template, params: Record::default(), span: None }))
    }

    pub fn with(mut self, name: &str, value: impl Into<Data>) -> Error {
        self.0.params.set(name, value.into());
        self
    }

    /// Points at the text at fault, in UTF-16 units.
    pub fn at(mut self, span: [usize; 2]) -> Error {
        self.0.span = Some(span);
        self
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    pub fn reason(&self) -> &'static str {
        self.0.reason
    }

    pub fn params(&self) -> &Record {
        &self.0.params
    }

    pub fn span(&self) -> Option<[usize; 2]> {
        self.0.span
    }

    pub fn message(&self) -> String {
        self.0.params.fill(self.0.template)
    }

    pub(crate) fn overflow() -> Error {
        Error::new(
            Code::Overflow,
            "overflow",
            "A number or a total passes {limit}, the largest exact integer. Use smaller numbers.",
        )
        .with("limit", crate::limits::EXACT)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for Error {}

/// A remark on an input that was accepted.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Note {
    pub code: &'static str,
    pub reason: &'static str,
    pub message: String,
    pub params: Record,
    /// Another way to read the same text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternative: Option<Spec>,
}

impl Note {
    /// `template` is the English message, with a `{name}` for each of `params`.
    pub fn new(code: &'static str, template: &'static str, params: &[(&str, Data)]) -> Note {
        let params = Record(params.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect());
        Note { code, reason: code, message: params.fill(template), params, alternative: None }
    }
}

/// The start of a user's text, short enough to stand in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
