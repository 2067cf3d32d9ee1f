//! A problem to solve, and the one check of its fields.

use crate::data::{Data, Record};
use crate::error::{Code, Error, Result, excerpt};
use crate::games::{self, Game};
use crate::limits;
use crate::options::{Mistake, Order, Plan, Storage};
use serde::Serialize;

/// A game's name and its fields, under the names that JavaScript uses.
///
/// ```
/// let spec = gamedp::Spec::new("stone-game").with("piles", [1, 3, 6, 7]).with("form", "margin");
/// assert_eq!(gamedp::answer(&spec)?.margin, Some(3));
/// # Ok::<(), gamedp::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Spec(pub Record);

impl Spec {
    pub fn new(game: &str) -> Spec {
        Spec::default().with("game", game)
    }

    pub fn with(mut self, name: &str, value: impl Into<Data>) -> Spec {
        self.0.set(name, value.into());
        self
    }

    pub fn without(mut self, name: &str) -> Spec {
        self.0.remove(name);
        self
    }

    pub fn get(&self, name: &str) -> Option<&Data> {
        self.0.get(name).filter(|value| **value != Data::Null)
    }
}

/// One field of a game's spec. The page builds its controls, attributes and links from these.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Field {
    pub name: &'static str,
    pub kind: FieldKind,
    pub required: bool,
    /// The values of a `Choice`. The first is the default.
    pub choices: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FieldKind {
    Number,
    Numbers,
    /// A set of amounts, which text may give as a range.
    Moves,
    /// Numbers, with null for a face-down card.
    Cards,
    /// Rows of text.
    Board,
    Flag,
    Choice,
    Text,
    /// Named inputs, which the game checks itself.
    Record,
}

impl Field {
    pub const fn required(name: &'static str, kind: FieldKind) -> Field {
        Field { name, kind, required: true, choices: &[] }
    }

    pub const fn optional(name: &'static str, kind: FieldKind) -> Field {
        Field { name, kind, required: false, choices: &[] }
    }

    pub const fn choice(name: &'static str, choices: &'static [&'static str]) -> Field {
        Field { name, kind: FieldKind::Choice, required: false, choices }
    }

    fn check(&self, value: &Data) -> Result<()> {
        use FieldKind::*;
        match (self.kind, value) {
            (Number, _) => self.check_integer(value),
            (Numbers | Moves | Cards | Board, Data::List(items)) if items.len() > limits::LIST_ITEMS => {
                Err(long_list(self.name))
            }
            (Numbers | Moves, Data::List(items)) => {
                items.iter().try_for_each(|item| self.check_integer(item))
            }
            (Cards, Data::List(items)) => {
                items.iter().filter(|item| **item != Data::Null).try_for_each(|item| self.check_integer(item))
            }
            (Board, Data::List(rows)) if rows.iter().all(|row| row.as_text().is_some()) => Ok(()),
            (Choice, Data::Text(choice)) if self.choices.contains(&choice.as_str()) => Ok(()),
            (Choice, _) => Err(bad_choice(self.name, &value.to_string(), self.choices)),
            (Flag, Data::Bool(_)) | (Text, Data::Text(_)) | (Record, Data::Record(_)) => Ok(()),
            _ => Err(self.wrong_type(value)),
        }
    }

    fn check_integer(&self, value: &Data) -> Result<()> {
        match value {
            Data::Int(number) if limits::is_exact(*number) => Ok(()),
            Data::Int(_) => Err(Error::overflow()),
            Data::Real(number) if number.is_finite() && number.abs() > limits::EXACT as f64 => {
                Err(Error::overflow())
            }
            _ => Err(self.wrong_type(value)),
        }
    }

    fn wrong_type(&self, value: &Data) -> Error {
        let expected = match self.kind {
            FieldKind::Number => "integer",
            FieldKind::Numbers | FieldKind::Moves => "integer[]",
            FieldKind::Cards => "(integer | null)[]",
            FieldKind::Board => "string[]",
            FieldKind::Flag => "true | false",
            FieldKind::Choice | FieldKind::Text => "string",
            FieldKind::Record => "{ name: value }",
        };
        let quote = if value.as_text().is_some() { "\"" } else { "" };
        Error::new(Code::BadSpec, "wrong-type", "{field} must be of type {expected}, but has {found}.")
            .with("field", self.name)
            .with("expected", expected)
            .with("found", format!("{quote}{}{quote}", excerpt(&value.to_string())))
    }
}

pub(crate) fn long_list(field: &str) -> Error {
    Error::new(Code::TooLarge, "long-list", "{field} may hold at most {limit} items. Use a shorter list.")
        .with("field", field)
        .with("limit", limits::LIST_ITEMS)
}

pub(crate) fn bad_choice(field: &str, found: &str, choices: &[&str]) -> Error {
    Error::new(Code::BadSpec, "bad-choice", "{field} cannot be “{found}”. Use one of: {choices}.")
        .with("field", field)
        .with("found", excerpt(found))
        .with("choices", choices.join(", "))
}

pub(crate) fn missing_field(game: &str, field: &str) -> Error {
    Error::new(Code::BadSpec, "missing-field", "{game} needs the field “{field}”.")
        .with("game", game)
        .with("field", field)
}

/// The fields that every game's spec may have beside its own.
pub const COMMON_FIELDS: &[Field] = &[
    Field::choice("order", Order::NAMES),
    Field::choice("storage", Storage::NAMES),
    Field::choice("mistake", Mistake::NAMES),
];

/// A spec whose game exists and whose fields all have their declared types.
#[derive(Clone)]
pub struct Checked {
    pub game: &'static Game,
    pub plan: Plan,
    spec: Spec,
}

impl Checked {
    pub fn new(spec: &Spec) -> Result<Checked> {
        let game = games::find(&spec.get("game").ok_or_else(|| missing_field("spec", "game"))?.to_string())?;
        for (name, value) in spec.0.0.iter().filter(|(name, _)| name != "game") {
            let field = game.field(name)?;
            if *value != Data::Null {
                field.check(value)?;
            }
        }
        if let Some(field) = game.fields.iter().find(|field| field.required && spec.get(field.name).is_none())
        {
            return Err(missing_field(game.id, field.name));
        }
        let choice = |name| spec.get(name).and_then(Data::as_text).unwrap_or_default();
        let plan = Plan {
            order: Order::named(choice("order")),
            storage: Storage::named(choice("storage")).unwrap_or(Storage::Full),
            mistake: Mistake::named(choice("mistake")),
        };
        Ok(Checked { game, plan, spec: spec.clone() })
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.spec.get(name)?.as_int()
    }

    pub fn numbers(&self, name: &str) -> Option<Vec<i64>> {
        Some(self.spec.get(name)?.as_list()?.iter().filter_map(Data::as_int).collect())
    }

    pub fn flag(&self, name: &str) -> bool {
        self.spec.get(name) == Some(&Data::Bool(true))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.spec.get(name)?.as_text()
    }

    /// The value of a `Choice` field, or its default.
    pub fn choice(&self, name: &str) -> &str {
        let default = || self.game.field(name).ok()?.choices.first().copied();
        self.text(name).or_else(default).unwrap_or_default()
    }
}
