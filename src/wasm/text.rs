//! Reading pasted text and checking printed tables, for JavaScript.

use super::convert::{self, Reply, to_js};
use crate::Verdict;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn parse(game: &str, text: &str) -> Reply {
    to_js(&crate::parse(game, text)?)
}

#[wasm_bindgen(js_name = parseField)]
pub fn parse_field(game: &str, name: &str, text: &str) -> Reply {
    to_js(&crate::parse_field(game, name, text)?)
}

/// One flat object: `ok`, `notes`, and for a wrong table the fields of its diagnosis.
#[wasm_bindgen]
pub fn check(spec: &JsValue, printed: &str) -> Reply {
    let Verdict { diagnosis, notes } = crate::check(&convert::spec(spec)?, printed)?;
    let verdict = Object::new();
    Reflect::set(&verdict, &"ok".into(), &diagnosis.is_none().into())?;
    Object::assign(&verdict, to_js(&diagnosis)?.unchecked_ref());
    Reflect::set(&verdict, &"notes".into(), &to_js(&notes)?)?;
    Ok(verdict.into())
}
