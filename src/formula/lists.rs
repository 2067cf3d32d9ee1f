//! The one store of a formula's lists and strings, which bounds the memory that they take.

use super::errors;
use super::val::{INFINITY, Val};
use crate::base::limits::{FORMULA_LIST, allocate, make_room, out_of_memory, push};
use crate::base::{Data, Result};

/// Items in all the lists that exist at once; and, apart from those, in all the lists that cells hold.
pub const ALL_ITEMS: usize = 4 * FORMULA_LIST;
/// Items in the list that one cell holds.
pub const CELL_ITEMS: usize = 8;
/// What anything but an integer adds to a prefix sum: more than any integers can cancel.
const NOT_AN_INTEGER: i128 = 1 << 100;

#[derive(Clone, Default)]
pub struct Lists {
    /// The constants, and above them a stack of the lists that evaluations are using.
    pub items: Vec<Val>,
    /// How many of `items` are constants.
    pub fixed: usize,
    /// A stack of the items of lists that are still being built.
    pub pending: Vec<Val>,
    /// Whether a bad index gives what it would in a learner's program, in place of an error.
    pub is_lenient: bool,
    /// Prefix sums of the constants, as far as any `sum` has needed them.
    sums: Vec<i128>,
    /// The lists that cells hold, each once, and an open-addressed index of them that is at most half full.
    kept: Vec<Val>,
    buckets: Vec<Val>,
    kept_lists: usize,
}

impl Lists {
    #[inline(always)]
    pub fn of(&self, list: Val) -> &[Val] {
        if list.is_kept() { &self.kept } else { &self.items }.get(list.place()).unwrap_or_default()
    }

    /// A string's item is a string of one character.
    #[inline(always)]
    pub fn item(&self, list: Val, index: usize) -> Val {
        if list.is_string() {
            list.part(index, 1)
        } else {
            self.of(list).get(index).copied().unwrap_or_default()
        }
    }

    #[inline(always)]
    fn admit(&self, more: usize) -> Result<()> {
        if self.items.len() + self.pending.len() + more > ALL_ITEMS {
            Err(errors::long_list())
        } else {
            Ok(())
        }
    }

    /// Adds an item to the list being built.
    pub fn add(&mut self, item: Val) -> Result<()> {
        self.admit(1)?;
        push(&mut self.pending, item)
    }

    /// Adds so many integers, each `step` after the last.
    pub fn add_steps(&mut self, first: i64, step: i64, count: usize) -> Result<()> {
        self.admit(count)?;
        make_room(&mut self.pending, count, FORMULA_LIST)?;
        self.pending.extend((0..count as i64).map(|place| Val(first + place * step)));
        Ok(())
    }

    /// Makes a list or a string, as `empty` is, of the items added since there were `from` of them.
    pub fn finish(&mut self, empty: Val, from: usize) -> Result<Val> {
        let (start, added) = (self.items.len(), &self.pending[from..]);
        if added.len() > FORMULA_LIST {
            return Err(errors::long_list());
        }
        self.items.try_reserve(added.len()).map_err(|_| out_of_memory())?;
        self.items.extend_from_slice(added);
        self.pending.truncate(from);
        Ok(empty.part(start, self.items.len() - start))
    }

    pub fn string(&mut self, text: &str) -> Result<Val> {
        let from = self.pending.len();
        text.chars().try_for_each(|character| self.add(Val(character as i64)))?;
        self.finish(Val::EMPTY_STRING, from)
    }

    /// Makes constants of the lists that exist so far.
    pub fn fix(&mut self) {
        self.fixed = self.items.len();
    }

    /// How far from 0 a value can lead an index: a list as far as its length or its total.
    pub fn magnitude(&self, value: Val) -> u64 {
        let of_number = |value: Val| value.integer().map_or(0, i64::unsigned_abs);
        if !value.is_list() {
            return of_number(value);
        }
        let numbers = if value.is_string() { &[] } else { self.of(value) };
        numbers
            .iter()
            .fold(0u64, |total, &item| total.saturating_add(of_number(item)))
            .max(value.len() as u64)
    }

    pub fn join(&mut self, left: Val, right: Val) -> Result<Val> {
        let from = self.pending.len();
        for list in [left, right] {
            for index in 0..list.len() {
                self.add(self.of(list)[index])?;
            }
        }
        self.finish(if left.is_string() { Val::EMPTY_STRING } else { Val::EMPTY_LIST }, from)
    }

    /// The sum of any stretch of constant integers, in constant time. `None` for other lists.
    pub fn quick_sum(&mut self, list: Val) -> Option<Val> {
        let place = list.place();
        if list.is_string() || list.is_kept() || place.end > self.fixed {
            return None;
        }
        while self.sums.len() <= place.end {
            let sum = self.sums.last().map_or(0, |sum| {
                sum + self.items[self.sums.len() - 1].integer().map_or(NOT_AN_INTEGER, i128::from)
            });
            push(&mut self.sums, sum).ok()?;
        }
        let sum = self.sums[place.end] - self.sums[place.start];
        (sum.abs() < INFINITY.into()).then_some(Val(sum as i64))
    }

    /// The form of a list that a cell can hold: it outlives the evaluation, and equal lists have equal bits.
    pub fn keep(&mut self, list: Val, work: &mut u64) -> Result<Val> {
        if list.len() > CELL_ITEMS || !self.is_flat(list) {
            return Err(errors::cell_value(&self.show(list)));
        }
        if 2 * self.kept_lists >= self.buckets.len() {
            let larger = allocate(16.max(2 * self.buckets.len()))?;
            for kept in std::mem::replace(&mut self.buckets, larger) {
                if kept.is_list() {
                    let bucket = self.bucket(kept, work);
                    self.buckets[bucket] = kept;
                }
            }
        }
        let bucket = self.bucket(list, work);
        if !self.buckets[bucket].is_list() {
            let start = self.kept.len();
            if start + list.len() > ALL_ITEMS {
                return Err(errors::long_list());
            }
            for index in 0..list.len() {
                let item = self.item(list, index);
                push(&mut self.kept, item)?;
            }
            self.buckets[bucket] = Val::EMPTY_KEPT.part(start, list.len());
            self.kept_lists += 1;
        }
        Ok(self.buckets[bucket])
    }

    /// Where an equal list is, or else where this one belongs. Collisions count as work.
    fn bucket(&self, list: Val, work: &mut u64) -> usize {
        let items = self.of(list);
        let mut hash = 1u64;
        for item in items {
            hash = (hash.rotate_left(29) ^ item.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let mut bucket = (hash >> 40) as usize;
        loop {
            *work += CELL_ITEMS as u64;
            bucket &= self.buckets.len() - 1;
            let found = self.buckets[bucket];
            if !found.is_list() || self.of(found) == items {
                return bucket;
            }
            bucket += 1;
        }
    }

    /// Whether a list holds only numbers and booleans.
    pub fn is_flat(&self, list: Val) -> bool {
        !list.is_string() && !self.of(list).iter().any(|item| item.is_list())
    }

    /// A value as the caller sees it.
    pub fn present(&self, value: Val) -> Data {
        match value {
            Val::NONE => Data::Null,
            Val(INFINITY) => Data::Real(f64::INFINITY),
            _ if value.0 == -INFINITY => Data::Real(f64::NEG_INFINITY),
            _ if value.is_bool() => Data::Bool(value.is_true()),
            _ if value.is_string() => {
                Data::Text(self.of(value).iter().filter_map(|item| char::from_u32(item.0 as u32)).collect())
            }
            _ if value.is_list() => {
                Data::List(self.of(value).iter().map(|&item| self.present(item)).collect())
            }
            Val(integer) => Data::Int(integer),
        }
    }

    /// A value as it would be typed, cut short if it is long.
    pub fn show(&self, value: Val) -> String {
        let mut shown = String::new();
        self.write(value, &mut shown);
        shown
    }

    fn write(&self, value: Val, shown: &mut String) {
        const LONGEST: usize = 40;
        if !value.is_list() {
            return shown.push_str(&match value {
                Val::TRUE => "True".to_owned(),
                Val::FALSE => "False".to_owned(),
                _ => self.present(value).to_string(),
            });
        }
        let (open, between, close) = if value.is_string() { ("\"", "", "\"") } else { ("[", ", ", "]") };
        shown.push_str(open);
        for (index, &item) in self.of(value).iter().enumerate() {
            shown.push_str(if index == 0 { "" } else { between });
            if shown.len() > LONGEST {
                shown.push('…');
                break;
            } else if value.is_string() {
                shown.push(char::from_u32(item.0 as u32).unwrap_or_default());
            } else {
                self.write(item, shown);
            }
        }
        shown.push_str(close);
    }
}
