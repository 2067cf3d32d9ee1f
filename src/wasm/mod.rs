//! The WebAssembly boundary. It only converts; the page's engine is its one caller.

#[cfg(feature = "programs")]
mod cases;
mod convert;
mod overview;
#[cfg(small_core)]
mod plain;
#[cfg(feature = "programs")]
mod recording;
mod table;
#[cfg(not(small_core))]
mod tape;
#[cfg(not(small_core))]
mod text;
mod trace;

use crate::catalogue;
use crate::spec::COMMON_FIELDS;
use crate::trace::weigh;
use crate::{Answering, Phrase, Route, Spec, Tracing, judge_outputs};
use convert::{Reply, to_js};
use trace::RawTrace;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Sends the message of any panic to the console.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Every game, and the fields that they all have.
#[wasm_bindgen(unchecked_return_type = "[games: Game[], commonFields: Field[]]")]
pub fn games() -> Reply {
    to_js(&(catalogue::ALL, COMMON_FIELDS))
}

/// Sets how many operations may be done from now on, or no limit. Gives how many were left.
#[cfg(not(small_core))]
#[wasm_bindgen]
pub fn allow(operations: Option<u32>) -> Option<u32> {
    crate::base::allowance::replace(operations.map(u64::from)).map(|left| left as u32)
}

#[derive(Debug)]
enum Work {
    /// With the most memory that it may take.
    Trace(Box<Tracing>, u64),
    Answer(Box<Answering>, Spec),
}

/// A solve that is done in slices. It ends in `trace` or in `answer`, whichever it was started for.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Job(Work);

#[wasm_bindgen]
impl Job {
    /// Starts on a trace.
    #[wasm_bindgen(js_name = forTrace)]
    pub fn for_trace(spec: &JsValue) -> Result<Job, JsValue> {
        Job::for_trace_within(spec, None)
    }

    /// Starts on a trace, which is refused as soon as it looks like taking more than `most_bytes`.
    #[wasm_bindgen(js_name = forTraceWithin)]
    pub fn for_trace_within(spec: &JsValue, most_bytes: Option<u32>) -> Result<Job, JsValue> {
        let problem = catalogue::into_problem(convert::spec(spec)?)?;
        let most_bytes = most_bytes.map_or(u64::MAX, u64::from);
        weigh(&problem, 0, most_bytes)?;
        Ok(Job(Work::Trace(Box::new(Tracing::of(problem)?), most_bytes)))
    }

    /// Starts on the answer alone.
    #[wasm_bindgen(js_name = forAnswer)]
    pub fn for_answer(spec: &JsValue) -> Result<Job, JsValue> {
        let spec = convert::spec(spec)?;
        Ok(Job(Work::Answer(Box::new(Answering::new(&spec)?), spec)))
    }

    /// Does about `budget` reads' worth of work. True once there is no more.
    pub fn advance(&mut self, budget: u32) -> Result<bool, JsValue> {
        Ok(match &mut self.0 {
            Work::Trace(tracing, most_bytes) => {
                tracing.weigh(*most_bytes)?;
                tracing.advance(budget.into())?
            }
            Work::Answer(answering, _) => answering.advance(budget.into())?,
        })
    }

    /// The share that is done, where that is known.
    pub fn progress(&self) -> Option<f64> {
        match &self.0 {
            Work::Trace(tracing, _) => tracing.progress(),
            Work::Answer(answering, _) => answering.progress(),
        }
    }

    /// The trace, once any work that is left is done.
    pub fn trace(self) -> Result<Option<RawTrace>, JsValue> {
        let Work::Trace(tracing, _) = self.0 else { return Ok(None) };
        Ok(Some(RawTrace(tracing.finish()?)))
    }

    /// The answer, once any work that is left is done.
    #[wasm_bindgen(unchecked_return_type = "AnyAnswer")]
    pub fn answer(self) -> Reply {
        let Work::Answer(answering, _) = self.0 else { return Ok(JsValue::NULL) };
        to_js(&answering.route()?.finish()?)
    }

    /// The answer, how it was found, and what judges print for it.
    #[wasm_bindgen(unchecked_return_type = "[answer: AnyAnswer, how: Phrase, outputs: JudgeOutput[]]")]
    pub fn report(self) -> Reply {
        let Work::Answer(answering, spec) = self.0 else { return Ok(JsValue::NULL) };
        let (answer, how) = match answering.route()? {
            Route::Rule(answer, how) => (answer, how),
            route => (route.finish()?, Phrase::new("by-small-table")),
        };
        to_js(&(&answer, how, judge_outputs(&spec, Some(&answer))))
    }
}

/// What judges print for a spec that was refused.
#[wasm_bindgen(js_name = judgeRefusal, unchecked_return_type = "JudgeOutput[]")]
pub fn judge_refusal(spec: &JsValue) -> Reply {
    to_js(&judge_outputs(&convert::spec(spec)?, None))
}
