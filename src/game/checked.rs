//! The one check of a spec's fields.

use super::Game;
use crate::base::{Code, Data, Error, Mistake, Named, Order, Plan, RECURSION, Result, Storage};
use crate::spec::{Field, Spec, missing_field};

/// A spec whose fields all have their declared types. A field that was left out has its default.
#[derive(Clone, Copy)]
pub struct Checked<'a> {
    spec: &'a Spec,
}

impl<'a> Checked<'a> {
    pub fn new(game: &Game, spec: &'a Spec) -> Result<Checked<'a>> {
        for (name, value) in spec.0.0.iter().filter(|(name, _)| name != "game") {
            let field = game.field(name)?;
            if *value != Data::Null {
                field.check(value)?;
            }
        }
        let checked = Checked { spec };
        let is_missing = |field: &&Field| checked.given(field).is_none();
        if let Some(field) = game.fields.iter().filter(is_missing).find(|field| field.required) {
            return Err(missing_field(game.id, field.name));
        }
        let mut unmet = None;
        for field in game.fields {
            let Some(condition) = field.when else { continue };
            let chosen = checked.chosen(game.field(condition.field)?);
            match (chosen == condition.is, checked.given(field)) {
                (false, Some(_)) => return Err(not_for_rule(field, chosen, condition.is)),
                (true, None) => unmet = Some(field),
                (false, None) | (true, Some(_)) => {}
            }
        }
        unmet.map_or(Ok(checked), |field| Err(missing_field(game.id, field.name)))
    }

    pub fn plan(self) -> Plan {
        let name = |field| self.spec.get(field).and_then(Data::as_text).unwrap_or_default();
        let is_cached = name("order") != RECURSION;
        Plan {
            order: if is_cached { Order::named(name("order")) } else { Some(Order::Memo) },
            is_cached,
            storage: Storage::named(name("storage")).unwrap_or(Storage::Full),
            mistake: Mistake::named(name("mistake")),
        }
    }

    /// What the spec itself has for a field.
    pub fn given(self, field: &Field) -> Option<&'a Data> {
        self.spec.get(field.name)
    }

    pub fn number(self, field: &Field) -> i64 {
        self.given(field)
            .and_then(Data::as_int)
            .or_else(|| field.default_numbers().next())
            .unwrap_or_default()
    }

    pub fn numbers(self, field: &Field) -> Vec<i64> {
        match self.given(field).and_then(Data::as_list) {
            // Each has been checked. A list of known length is allocated once.
            Some(items) => items.iter().map(|item| item.as_int().unwrap_or_default()).collect(),
            None => field.default_numbers().collect(),
        }
    }

    pub fn flag(self, field: &Field) -> bool {
        self.given(field) == Some(&Data::Bool(true))
    }

    pub fn text(self, field: &Field) -> &'a str {
        self.given(field).and_then(Data::as_text).unwrap_or_default()
    }

    /// The value of a `Choice` whose choices are all names of a `T`.
    pub fn choice<T: Named>(self, field: &Field) -> T {
        let chosen = self.chosen(field);
        T::ALL.iter().copied().find(|choice| choice.name() == chosen).unwrap_or(T::ALL[0])
    }

    fn chosen(self, field: &Field) -> &'a str {
        self.given(field).and_then(Data::as_text).or(field.default).unwrap_or_default()
    }
}

fn not_for_rule(field: &Field, chosen: &str, owner: &str) -> Error {
    Error::new(
        Code::BadSpec,
        "not-for-rule",
        "The rule “{rule}” has no {field}. Leave it out, or use the rule “{owner}”.",
    )
    .with("rule", chosen)
    .with("field", field.name)
    .with("owner", owner)
}
