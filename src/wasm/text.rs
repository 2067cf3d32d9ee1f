//! Reading pasted text and checking printed tables, for JavaScript.

use super::convert::{Reply, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn parse(game: &str, text: &str) -> Reply {
    to_js(&crate::parse(game, text)?)
}

#[wasm_bindgen(js_name = parseField)]
pub fn parse_field(game: &str, name: &str, text: &str) -> Reply {
    to_js(&crate::parse_field(game, name, text)?)
}
