//! Which loop orders could fill a table that a search finds, judged from the reads that it makes.

use super::sweep::loop_key;
use crate::cell::Cell;
use crate::options::Order;

pub(crate) struct Advice {
    /// Each order that has read nothing too early so far, as run over a triangle or over a grid.
    sound: Vec<(Order, bool)>,
    /// Whether `i <= j` in every cell so far.
    pub triangle: bool,
}

impl Advice {
    pub fn new(orders: &[Order]) -> Advice {
        let mut sound: Vec<_> =
            orders.iter().filter(|&&order| order != Order::Memo).map(|&order| (order, true)).collect();
        if orders.contains(&Order::Columns) {
            sound.push((Order::Columns, false));
        }
        Advice { sound, triangle: true }
    }

    /// `reader` is `None` for the answer, which is read after all loops.
    #[inline]
    pub fn read(&mut self, reader: Option<&Cell>, read: &Cell) {
        let [i, j, ..] = read.padded();
        self.triangle &= i <= j;
        if let Some(reader) = reader {
            self.sound.retain(|&(order, triangle)| {
                loop_key(order, triangle, read) < loop_key(order, triangle, reader)
            });
        }
    }

    pub fn allows(&self, order: Order) -> bool {
        order == Order::Memo || self.sound.contains(&(order, self.triangle || order != Order::Columns))
    }
}
