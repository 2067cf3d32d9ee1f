//! The WebAssembly boundary. It only converts; `www/engine.js` is its one caller.

mod convert;
mod formula;
mod overview;
mod table;
mod text;
mod trace;

use crate::{Answer, Phrase, Route, Tracing};
use convert::{Reply, to_js};
use trace::RawTrace;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

pub(crate) fn random() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

#[wasm_bindgen]
pub fn games() -> Reply {
    to_js(&(crate::GAMES, crate::COMMON_FIELDS))
}

enum Work {
    Trace(Box<Tracing>),
    Answer(Route),
}

/// A solve that is done in slices. It ends in `trace` or in `answer`, whichever it was started for.
#[wasm_bindgen]
pub struct Job(Work);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(js_name = forTrace)]
    pub fn for_trace(spec: &JsValue) -> Result<Job, JsValue> {
        Ok(Job(Work::Trace(Box::new(Tracing::new(&convert::spec(spec)?)?))))
    }

    #[wasm_bindgen(js_name = forAnswer)]
    pub fn for_answer(spec: &JsValue) -> Result<Job, JsValue> {
        Ok(Job(Work::Answer(Route::to(&convert::spec(spec)?)?)))
    }

    pub fn advance(&mut self, budget: u32) -> Result<bool, JsValue> {
        Ok(match &mut self.0 {
            Work::Trace(tracing) => tracing.advance(budget.into())?,
            Work::Answer(Route::Table(fill)) => fill.advance(budget.into())?,
            Work::Answer(Route::Rule(..)) => true,
        })
    }

    pub fn progress(&self) -> Option<f64> {
        match &self.0 {
            Work::Trace(tracing) => tracing.progress(),
            Work::Answer(Route::Table(fill)) => fill.progress(),
            Work::Answer(Route::Rule(..)) => None,
        }
    }

    pub fn trace(self) -> Result<Option<RawTrace>, JsValue> {
        let Work::Trace(tracing) = self.0 else { return Ok(None) };
        Ok(Some(RawTrace(tracing.finish()?)))
    }

    /// The answer, and how it was found.
    pub fn answer(self) -> Reply {
        let found: (Answer, Phrase) = match self.0 {
            Work::Answer(Route::Rule(answer, how)) => (answer, how),
            Work::Answer(route) => (route.finish()?, Phrase::new("by-small-table")),
            Work::Trace(_) => return Ok(JsValue::NULL),
        };
        to_js(&found)
    }
}
