//! The zoomed-out view of a large table, painted pixel by pixel.

use super::trace::RawTrace;
use crate::{Palette, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
impl RawTrace {
    /// The image's pixels are its own, so it outlives the trace.
    #[expect(clippy::too_many_arguments, reason = "numbers cross the boundary for free, and objects do not")]
    pub fn paint(
        &self,
        step: usize,
        top: f64,
        left: f64,
        rows_per_pixel: f64,
        columns_per_pixel: f64,
        width: usize,
        height: usize,
        palette: &[u32],
        wrap: Option<usize>,
    ) -> Result<ImageData, JsValue> {
        let (width, height, wrap) = (width.max(1), height.max(1), wrap.unwrap_or(0));
        let view = Viewport { top, left, rows_per_pixel, columns_per_pixel, width, height, wrap };
        let palette: Palette = std::array::from_fn(|index| palette.get(index).copied().unwrap_or(0));
        let pixels = self.0.paint(step, &view, &palette)?;
        // An image made straight from the slice would be a view of memory that is about to be freed.
        let bytes = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&bytes, width as u32)
    }
}
