//! Which loop orders could fill a table that a search finds, judged from the reads that it makes.

use super::sweep::loop_key;
use crate::cell::Cell;
use crate::options::Order;

pub(crate) struct Advice {
    /// Each order that has read nothing too early so far, as run over a triangle or over a grid.
    sound: Vec<(Order, bool)>,
    /// Whether `i <= j` in every cell so far.
    pub triangle: bool,
    /// The directions that reads have gone in. Reads in one direction are early under the same orders.
    directions: [bool; 81],
}

impl Advice {
    pub fn new(orders: &[Order]) -> Advice {
        let mut sound: Vec<_> =
            orders.iter().filter(|&&order| order != Order::Memo).map(|&order| (order, true)).collect();
        if orders.contains(&Order::Columns) {
            sound.push((Order::Columns, false));
        }
        Advice { sound, triangle: true, directions: [false; 81] }
    }

    /// `reader` is `None` for the answer, which is read after all loops.
    pub fn read(&mut self, reader: Option<&Cell>, read: &Cell) {
        let [i, j, k, _] = read.padded();
        self.triangle &= i <= j;
        let Some(reader) = reader else { return };
        let [from_i, from_j, from_k, _] = reader.padded();
        let side = |to: i64, from: i64| usize::from(to >= from) + usize::from(to > from);
        let direction =
            side(i, from_i) + 3 * side(j, from_j) + 9 * side(k, from_k) + 27 * side(j - i, from_j - from_i);
        if !std::mem::replace(&mut self.directions[direction], true) {
            self.sound.retain(|&(order, triangle)| {
                loop_key(order, triangle, read) < loop_key(order, triangle, reader)
            });
        }
    }

    pub fn allows(&self, order: Order) -> bool {
        order == Order::Memo || self.sound.contains(&(order, self.triangle || order != Order::Columns))
    }
}
