//! The vector driver: an interval table by diagonals, whose cells do not depend on each other.
//!
//! Every sound order gives the same values, so this stands in for them all.

mod band;
mod rows;
mod rules;

use super::tabulate::Written;
use crate::base::{Cell, Result, SLACK, Store, Width, shrinking};
use crate::engine::Table;
use crate::game::{Instance, Kernel, Reader, Rule, settled};
use rows::Rows;

/// About as many bytes as are written in the time of one read by `eval`: to a window, which stays in
/// the processor's caches, and to fresh memory.
const WINDOW_BYTES: usize = 128;
const FRESH_BYTES: usize = 16;

/// In cells. Such a diagonal, and the next, are several times as long as a store's slack.
const LONG_DIAGONAL: usize = SLACK;

pub(crate) struct Diagonals {
    rule: Rule,
    n: usize,
    numbers: Store,
    /// Under rolling storage, the two halves of the last diagonal, or else the last two diagonals.
    /// The table is given only the cells that its own order would leave in it.
    window: Option<[Store; 2]>,
    /// `j - i` on the next diagonal.
    next: usize,
    written: u64,
}

fn shared(store: &mut Store) -> &[std::cell::Cell<u8>] {
    std::cell::Cell::from_mut(&mut store.bytes[..]).as_slice_of_cells()
}

impl Diagonals {
    /// `table` is a triangle of side `n`.
    pub fn new(Kernel { rule, numbers: given }: Kernel, n: usize, table: &Table) -> Result<Diagonals> {
        let zeros = |count| Store::zeros(count, table.store.width);
        let mut numbers = zeros(given.len())?;
        for (index, &number) in given.iter().enumerate() {
            numbers.set(index, number);
        }
        let second = if matches!(rule, Rule::Pair | Rule::TwoPly) { n } else { 0 };
        let window = if table.ring().is_some() { Some([zeros(n)?, zeros(second)?]) } else { None };
        Ok(Diagonals { rule, n, numbers, window, next: 0, written: 0 })
    }

    pub fn written(&self) -> u64 {
        self.written
    }

    /// Does about `budget` reads' worth of work. True once the table is full.
    pub fn advance(&mut self, game: &dyn Instance, table: &mut Table, budget: u64) -> Result<bool> {
        let per_read = if self.window.is_some() { WINDOW_BYTES } else { FRESH_BYTES };
        let mut work = 0;
        while self.next < self.n && work <= budget {
            let (len, count) = (self.n - self.next, if self.is_at_band() { band::DIAGONALS } else { 1 });
            let end = if self.window.is_some() { usize::MAX } else { shrinking(self.n, self.next + count) };
            if self.window.is_some() || self.next < 2 || len < LONG_DIAGONAL {
                table.clear_to(end);
            } else {
                // SAFETY: from the third on, a diagonal is written whole. It reads past the end of the last
                // only into its own start: a long one has written that by then, and a band finds there the
                // rubbish of the band before.
                unsafe { table.skip_to(end) };
            }
            if self.next == 0 {
                self.write_base(game, table)?;
            } else {
                self.write_next(table);
            }
            self.keep_ends(table);
            let cells = shrinking(len, count);
            work += (4 + cells * table.store.width as usize * (1 + table.parts.len()) / per_read) as u64;
            self.written += cells as u64;
            self.next += count;
        }
        Ok(self.next == self.n)
    }

    fn is_at_band(&self) -> bool {
        self.rule == Rule::Margin
            && self.window.is_none()
            && self.next > 0
            && self.next + band::DIAGONALS <= self.n
    }

    /// The second half of a pair is 0 on the main diagonal.
    fn write_base(&mut self, game: &dyn Instance, table: &mut Table) -> Result<()> {
        for i in 0..self.n {
            let value = settled(game.eval(Cell::at(i, i), &mut Reader::new(&mut Written::all(table))))?;
            let store = self.window.as_mut().map_or(&mut table.store, |[first, _]| first);
            store.set(i, value.unwrap_or_default().first());
        }
        Ok(())
    }

    /// One diagonal, or a band of them.
    fn write_next(&mut self, table: &mut Table) {
        let (n, diagonal, width, is_band) = (self.n, self.next, table.store.width, self.is_at_band());
        let (earlier, written) = match &mut self.window {
            Some([first, second]) => {
                let rows = match self.rule {
                    Rule::Pair => [shared(first), shared(second)],
                    Rule::TwoPly if diagonal % 2 == 1 => [shared(second); 2],
                    _ => [shared(first); 2],
                };
                (rows, rows)
            }
            None => {
                let first = shared(&mut table.store);
                let second = table.parts.first_mut().map_or(first, shared);
                let from = |diagonal| {
                    let start = shrinking(n, diagonal) * width as usize;
                    [&first[start..], &second[start..]]
                };
                // Two piles leave empty intervals after a reply, and their own diagonal is still all 0.
                let back = if self.rule == Rule::TwoPly { 2 } else { 1 };
                (from(diagonal.checked_sub(back).unwrap_or(diagonal)), from(diagonal))
            }
        };
        let numbers = shared(&mut self.numbers);
        let rows = Rows { ends: [numbers, &numbers[diagonal * width as usize..]], earlier, written };
        let len = n - diagonal;
        match (is_band, width) {
            (true, Width::Wide) => band::fill::<true>(rows, len),
            (true, _) => band::fill::<false>(rows, len),
            (false, Width::Wide) => rules::fill::<true>(self.rule, rows, len),
            (false, _) => rules::fill::<false>(self.rule, rows, len),
        }
    }

    /// What a window is left with lies at one end or the other of each diagonal.
    fn keep_ends(&self, table: &mut Table) {
        let (Some(window), Some(ring)) = (&self.window, table.ring()) else { return };
        let len = self.n - self.next;
        let row = if self.rule == Rule::TwoPly { self.next % 2 } else { 0 };
        for inset in 0..ring.reach.min(len) {
            for i in [inset, len - 1 - inset] {
                let cell = Cell::at(i, i + self.next);
                if ring.sharer(cell, 1).is_none() {
                    table.store.set(ring.slot(&cell), window[row].get(i));
                    if let Some(second) = table.parts.first_mut() {
                        second.set(ring.slot(&cell), window[1].get(i));
                    }
                }
            }
        }
    }
}
