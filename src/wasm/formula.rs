//! Formulas, for JavaScript.

use super::convert;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = asFormula)]
pub fn as_formula(spec: &JsValue) -> Result<Option<String>, JsValue> {
    Ok(crate::as_formula(&convert::spec(spec)?)?)
}
