//! The known answers in cases/answers.json, which lists pairs of a spec and its answer under their source.

use gamedp::{Data, Spec};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

type Fields = Map<String, Value>;

fn data(value: &Value) -> Data {
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => Data::List(items.iter().map(data).collect()),
        _ => value.as_i64().into(),
    }
}

#[test]
fn each_known_answer_comes_from_the_table_and_by_the_cheapest_route() {
    let sources: BTreeMap<String, Vec<(Fields, Fields)>> =
        serde_json::from_str(include_str!("cases/answers.json")).unwrap();
    for (source, (fields, expected)) in
        sources.iter().flat_map(|(name, cases)| cases.iter().map(move |case| (name, case)))
    {
        let spec = fields.iter().fold(Spec::default(), |spec, (name, value)| spec.with(name, data(value)));
        let answer = gamedp::answer(&spec).unwrap();
        assert_eq!(gamedp::solve(&spec).unwrap().answer(), &answer, "{source}: {fields:?}");
        let found = serde_json::to_value(answer).unwrap();
        for (part, value) in expected {
            let same_number = value.is_number() && found[part].as_f64() == value.as_f64();
            assert!(found[part] == *value || same_number, "{source}: {fields:?} gave {found}");
        }
    }
}
