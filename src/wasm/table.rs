//! A solved table, for the library.

use super::convert::{self, Reply, to_js};
use crate::error::{Code, Error};
use crate::limits::ENTRIES;
use crate::{Cell, Data, Solution};
use js_sys::Array;
use wasm_bindgen::prelude::*;

pub(super) fn entries(cells: &mut dyn Iterator<Item = (Cell, Data)>, count: u64) -> Reply {
    if count > ENTRIES as u64 {
        let error = Error::new(
            Code::TooLarge,
            "too-many-entries",
            "At most {limit} cells can be listed. Read them with get.",
        );
        return Err(error.with("limit", ENTRIES).into());
    }
    let list = Array::new();
    for entry in cells {
        list.push(&to_js(&entry)?);
    }
    Ok(list.into())
}

#[wasm_bindgen]
pub struct RawTable(Solution);

#[wasm_bindgen]
impl RawTable {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &JsValue) -> Result<RawTable, JsValue> {
        Ok(RawTable(crate::solve(&convert::spec(spec)?)?))
    }

    pub fn answer(&self) -> Reply {
        to_js(self.0.answer())
    }

    pub fn layout(&self) -> Reply {
        to_js(&self.0.unfolded_layout()?)
    }

    pub fn memory(&self) -> Reply {
        to_js(&self.0.memory())
    }

    pub fn get(&self, cell: &[f64]) -> Reply {
        to_js(&Data::from(self.0.get(&convert::indices(cell))))
    }

    pub fn entries(&self) -> Reply {
        entries(&mut self.0.entries(), self.0.memory().cells)
    }
}
