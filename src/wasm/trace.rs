//! A trace, for the library and the figure.

use super::convert::{Reply, indices, to_js};
use crate::Trace;
#[cfg(not(small_core))]
use crate::game::Trail;
use wasm_bindgen::prelude::*;

#[derive(Debug)]
#[wasm_bindgen]
pub struct RawTrace(pub(super) Trace);

/// How far a solution has been traced back.
#[cfg(not(small_core))]
#[derive(Default)]
#[wasm_bindgen]
#[expect(missing_debug_implementations)]
pub struct RawTrail(Trail);

/// A stone game has a short answer, and its best line is its solution.
#[cfg(not(small_core))]
#[wasm_bindgen]
impl RawTrace {
    #[wasm_bindgen(unchecked_return_type = "Waypoint[]")]
    pub fn solution(&mut self) -> Reply {
        to_js(&self.0.solution()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Story")]
    pub fn story(&mut self) -> Reply {
        to_js(&self.0.story()?)
    }

    /// The outline, with at most so many items of an answer that is a list.
    #[wasm_bindgen(js_name = briefOutline, unchecked_return_type = "Outline")]
    pub fn brief_outline(&self, most: usize) -> Reply {
        let mut outline = self.0.outline();
        outline.abridge(most);
        to_js(&outline)
    }

    /// Does a part of the work of `bestLine`. False once none is left.
    #[wasm_bindgen(js_name = extendBestLine)]
    pub fn extend_best_line(&mut self, most: usize) -> Result<bool, JsValue> {
        Ok(self.0.extend_best_line(most)?)
    }

    pub fn trail(&self) -> RawTrail {
        RawTrail::default()
    }

    /// The next stretch of both, from about `budget` reads' worth of work.
    #[wasm_bindgen(unchecked_return_type = "Leg")]
    pub fn leg(&mut self, trail: &mut RawTrail, budget: u32) -> Reply {
        let leg: crate::trace::Leg = self.0.leg_of(&mut trail.0, budget.into())?;
        to_js(&leg)
    }
}

#[wasm_bindgen]
impl RawTrace {
    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> Reply {
        to_js(&self.0.outline())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame | null")]
    pub fn frame(&self, step: usize) -> Reply {
        to_js(&self.0.frame(step)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame | null")]
    pub fn explain(&self, cell: &[f64]) -> Reply {
        to_js(&self.0.explain(&indices(cell))?)
    }

    #[wasm_bindgen(unchecked_return_type = "[Mistake, CellValue][]")]
    pub fn slips(&self, cell: &[f64]) -> Reply {
        to_js(&self.0.slips(&indices(cell)))
    }

    pub fn line(&self, cell: &[f64]) -> Option<usize> {
        self.0.line_of(&indices(cell))
    }

    #[cfg(feature = "code")]
    #[wasm_bindgen(unchecked_return_type = "Listing")]
    pub fn listing(&self, language: &str, restate: Option<js_sys::Function>) -> Reply {
        let restate = |text: &str| restate.as_ref()?.call1(&JsValue::NULL, &text.into()).ok()?.as_string();
        to_js(&crate::code::listing(&self.0, crate::Language::named(language)?, &restate)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Pass")]
    pub fn pass(&self, step: usize) -> Reply {
        to_js(&self.0.pass(step))
    }

    #[wasm_bindgen(js_name = callPath, unchecked_return_type = "CallPath")]
    pub fn call_path(&self, step: usize) -> Reply {
        to_js(&self.0.call_path(step)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Branches")]
    pub fn branches(&self, cell: &[f64], called: usize, near: usize) -> Reply {
        to_js(&self.0.branches(&indices(cell), called, near)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Sample[]")]
    pub fn growth(&self) -> Reply {
        to_js(&self.0.growth()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Look | null")]
    pub fn look(&self, cell: &[f64]) -> Reply {
        to_js(&self.0.look(&indices(cell)))
    }

    #[wasm_bindgen(unchecked_return_type = "Cell | null")]
    pub fn listed(&self, place: usize) -> Reply {
        to_js(&self.0.listed(place))
    }

    pub fn place(&self, cell: &[f64]) -> Option<usize> {
        self.0.place(&indices(cell))
    }

    #[wasm_bindgen(unchecked_return_type = "[Cell, CellValue][]")]
    pub fn entries(&self) -> Reply {
        super::table::entries(&mut self.0.entries(), self.0.solution.table.slots() as u64)
    }

    #[wasm_bindgen(unchecked_return_type = "Phrase[]")]
    pub fn insights(&mut self) -> Reply {
        to_js(&self.0.insights()?)
    }

    #[wasm_bindgen(js_name = judgeOutputs, unchecked_return_type = "JudgeOutput[]")]
    pub fn judge_outputs(&self) -> Reply {
        to_js(&crate::judge_outputs(self.0.solution.spec(), Some(self.0.answer())))
    }

    #[wasm_bindgen(js_name = bestLine, unchecked_return_type = "Ply[]")]
    pub fn best_line(&mut self, most: usize) -> Reply {
        to_js(&self.0.best_line(most)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&mut self, moves: usize) -> Reply {
        to_js(&self.0.turn(moves)?)
    }

    pub fn choose(&mut self, moves: usize, choice: usize, outcome: usize) -> Result<(), JsValue> {
        Ok(self.0.choose(moves, choice, outcome)?)
    }
}
