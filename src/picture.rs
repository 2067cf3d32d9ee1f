//! A position as data, for the page to draw.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Picture {
    /// The spec's piles `from..to` are left.
    Piles { from: usize, to: usize },
    /// Heaps of stones.
    Heaps { sizes: Vec<i64> },
    /// The numbers `left` of 1 to `max`, and the running total.
    Numbers { max: usize, left: Vec<usize>, total: i64, target: i64 },
    /// Rows of `X`, `O` and `.`.
    Board { rows: Vec<String> },
    /// `cards[from..to]` are left, with `None` face down. `lead` is the first player's.
    Cards { cards: Vec<Option<i64>>, from: usize, to: usize, unseen: Vec<i64>, lead: i64 },
}
