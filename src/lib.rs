//! Solves games by dynamic programming, and says why each cell of the table has its value.
//!
//! ```
//! let table = gamedp::stone_game(&[1, 3, 6, 7])?;
//! assert_eq!(table.answer().scores, Some(vec![10, 7]));
//! assert_eq!(table.get(&[0, 2]), Some([7, 3].into()));
//! # Ok::<(), gamedp::Error>(())
//! ```
//!
//! A [`Spec`] names any game with its options, and a [`Trace`] shows its table at any step:
//!
//! ```
//! use gamedp::{Cell, Spec};
//!
//! let fill = gamedp::trace(&Spec::new("predict-winner").with("piles", [1, 3, 6, 7]))?;
//! assert_eq!(fill.steps(), 10);
//! let step = fill.frame(8)?.unwrap().explanation;
//! assert_eq!(step.reads, [Cell::at(1, 2), Cell::at(0, 1)]);
//! assert_eq!(step.moves[1].working, ["6 - dp[0][1]", "6 - 2"]);
//! # Ok::<(), gamedp::Error>(())
//! ```

mod answering;
mod cell;
mod check;
mod data;
mod error;
mod explain;
mod fill;
mod formula;
mod games;
mod input;
mod layout;
pub mod limits;
mod listing;
mod options;
mod picture;
mod play;
mod problem;
mod reader;
mod recurrence;
mod shape;
mod solution;
mod spec;
mod table;
mod trace;
mod value;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use answering::Route;
pub use cell::Cell;
pub use check::*;
pub use data::{Data, Phrase, Record};
pub use error::{Code, Error, Note, Result};
pub use explain::{Explanation, Move, Read};
pub use fill::{Fill, Purpose};
pub use formula::*;
pub use games::*;
pub use input::*;
pub use layout::{Arrangement, Layout};
pub use listing::{Line, Role};
pub use options::{Mistake, Options, Order, Storage};
pub use picture::Picture;
pub use play::{Choice, Ply, Scale, Turn};
pub use solution::{Memory, Solution};
pub use spec::{COMMON_FIELDS, Field, FieldKind, Spec};
pub use trace::{CallStack, Fault, Frame, Look, Outline, Palette, Pass, StepKind, Trace, Tracing, Viewport};
pub use value::{Answer, Winner};

/// Fills the table of a spec.
pub fn solve(spec: &Spec) -> Result<Solution> {
    Fill::new(spec, Purpose::Solve)?.finish()
}

/// Fills the table of a spec, in such a way that any step can be shown.
pub fn trace(spec: &Spec) -> Result<Trace> {
    Tracing::new(spec)?.finish()
}

/// The answer alone, with no table where a rule gives it.
pub fn answer(spec: &Spec) -> Result<Answer> {
    Route::to(spec)?.finish()
}
