//! A user's own recurrence.

use crate::games::Game;
use crate::spec::{Field, FieldKind};

pub(crate) const GAME: Game = Game {
    id: "formula",
    technique: "formula",
    problems: &[],
    fields: &[Field::required("source", FieldKind::Text), Field::optional("inputs", FieldKind::Record)],
    build: |_| Err(crate::spec::bad_choice("game", "formula", &[])),
};
