//! A solved table, for the library.

use super::convert::{self, Reply, to_js};
use crate::base::limits::ENTRIES;
use crate::base::{Code, Error};
use crate::{Cell, Data, Solution};
use js_sys::Array;
use wasm_bindgen::prelude::*;

fn admit_entries(count: u64) -> crate::Result<()> {
    if count > ENTRIES as u64 {
        let error = Error::new(
            Code::TooLarge,
            "too-many-entries",
            "At most {limit} cells can be listed. Read them with get.",
        );
        return Err(error.with("limit", ENTRIES));
    }
    Ok(())
}

pub(super) fn entries(cells: &mut dyn Iterator<Item = (Cell, Data)>, count: u64) -> Reply {
    admit_entries(count)?;
    let list = Array::new();
    for entry in cells {
        list.push(&to_js(&entry)?);
    }
    Ok(list.into())
}

#[cfg(not(small_core))]
#[derive(Debug)]
#[wasm_bindgen]
pub struct RawTable(Solution);

#[cfg(not(small_core))]
#[wasm_bindgen]
impl RawTable {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &JsValue) -> Result<RawTable, JsValue> {
        let problem = crate::catalogue::into_problem(convert::spec(spec)?)?;
        Ok(RawTable(crate::Fill::of(problem, crate::Purpose::Solve)?.finish()?))
    }

    #[wasm_bindgen(unchecked_return_type = "AnyAnswer")]
    pub fn answer(&self) -> Reply {
        to_js(self.0.answer())
    }

    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn layout(&self) -> Reply {
        to_js(&self.0.unfolded_layout()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Memory")]
    pub fn memory(&self) -> Reply {
        to_js(&self.0.memory())
    }

    #[wasm_bindgen(unchecked_return_type = "CellValue | null")]
    pub fn get(&self, cell: &[f64]) -> Reply {
        to_js(&Data::from(self.0.get(&convert::indices(cell))))
    }

    /// Gives `read` the cells as tapes of numbers: those of `entries`, or those of the unfolded layout.
    pub fn list(&self, is_for_entries: bool, read: &js_sys::Function) -> Result<(), JsValue> {
        if is_for_entries {
            admit_entries(self.0.memory().cells)?;
        }
        super::tape::play(&self.0, !is_for_entries, read)
    }
}
