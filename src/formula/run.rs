//! One evaluation of an expression.

use super::arithmetic::{self, Binary, Unary};
use super::errors;
use super::lists::Lists;
use super::text::Text;
use super::tree::{Comparison, Expr, LOCALS, MOST_INDICES, Op, Reducer};
use super::val::{INFINITY, Val};
use super::working::{Event, Log};
use crate::cell::Cell;
use crate::error::{Error, Result};
use crate::limits::{FORMULA_NESTING, is_exact};
use crate::reader::{Eval, Reader, Stop};
use std::cell::RefCell;
use std::cmp::Ordering;

/// Work is reported to the driver in lots of about this much.
const LOT: u64 = 256;

pub struct Run<'a, 'source> {
    pub text: &'a Text,
    /// Never borrowed across a read, which may run other evaluations.
    pub lists: &'a RefCell<Lists>,
    pub dp: &'a mut Reader<'source>,
    pub locals: [Val; LOCALS],
    /// Operations that are not reported yet.
    pub work: u64,
    /// Kept only while a cell is being explained.
    pub log: Option<&'a mut Log>,
}

impl<'a, 'source> Run<'a, 'source> {
    #[inline(always)]
    pub fn new(text: &'a Text, lists: &'a RefCell<Lists>, dp: &'a mut Reader<'source>) -> Self {
        Run { text, lists, dp, locals: [Val(0); LOCALS], work: 0, log: None }
    }

    #[inline(always)]
    pub fn local(&self, slot: u8) -> Val {
        self.locals[usize::from(slot) % LOCALS]
    }

    /// Reports all work so far.
    pub fn settle(&mut self) -> Eval<()> {
        self.dp.spend(std::mem::take(&mut self.work))
    }

    /// Every loop calls this, so that none runs on past the limit.
    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Eval<()> {
        self.work += work as u64;
        if self.work < LOT { Ok(()) } else { self.settle() }
    }

    #[inline(always)]
    pub fn note(&mut self, expr: &Expr, event: Event) {
        if let Some(log) = &mut self.log {
            log.note(expr, event);
        }
    }

    /// Half of all nodes are leaves, and the busiest operators take those without a call.
    #[inline(always)]
    pub fn operand(&mut self, expr: &Expr) -> Eval<Val> {
        match expr.op {
            Op::Const(value) => Ok(value),
            Op::Local(slot) => Ok(self.local(slot)),
            _ => self.value(expr),
        }
    }

    pub fn value(&mut self, expr: &Expr) -> Eval<Val> {
        self.work += 1;
        let outcome = match (expr.op, &expr.args[..]) {
            (Op::Const(value), _) => return Ok(value),
            (Op::Local(slot), _) => return Ok(self.local(slot)),
            (Op::Binary(op), [left, right]) => {
                let (left, right) = (self.operand(left)?, self.operand(right)?);
                let quick = match op {
                    Binary::Add => left.0.wrapping_add(right.0),
                    Binary::Subtract => left.0.wrapping_sub(right.0),
                    _ => INFINITY,
                };
                if is_small(left.0) && is_small(right.0) && quick != INFINITY {
                    return Ok(Val(quick));
                }
                self.binary(op, left, right)
            }
            (Op::Read, _) => self.read(expr),
            (Op::Index, [list, index]) => {
                let (list, index) = (self.operand(list)?, self.operand(index)?);
                if list.is_list() && (index.0 as u64) < list.len() as u64 && self.log.is_none() {
                    return Ok(self.lists.borrow().item(list, index.0 as usize));
                }
                self.index(expr, list, index)
            }
            (Op::Among(reducer) | Op::Over(reducer), _) => self.reduce(expr, reducer),
            _ => self.other(expr),
        };
        outcome.map_err(|stop| self.locate(stop, expr))
    }

    #[cold]
    pub fn locate(&self, stop: Stop, expr: &Expr) -> Stop {
        match stop {
            Stop::Error(error) => self.text.locate(error, expr.span).into(),
            pause => pause,
        }
    }

    #[cold]
    pub fn wrong(&self, error: fn(&str) -> Error, found: Val) -> Stop {
        error(&self.lists.borrow().show(found)).into()
    }

    fn as_number(&self, value: Val) -> Eval<i64> {
        value.number().ok_or_else(|| self.wrong(errors::needs_integer, value))
    }

    pub fn as_integer(&self, value: Val) -> Eval<i64> {
        value.integer().ok_or_else(|| self.wrong(errors::needs_integer, value))
    }

    pub fn as_list(&self, value: Val) -> Eval<Val> {
        if value.is_list() { Ok(value) } else { Err(self.wrong(errors::needs_list, value)) }
    }

    pub fn integer(&mut self, expr: &Expr) -> Eval<i64> {
        let value = self.operand(expr)?;
        self.as_integer(value).map_err(|stop| self.locate(stop, expr))
    }

    #[inline(never)]
    fn read(&mut self, expr: &Expr) -> Eval<Val> {
        let mut indices = [0; MOST_INDICES];
        for (index, arg) in indices.iter_mut().zip(&expr.args) {
            let value = self.operand(arg)?;
            *index = if is_exact(value.0) { value.0 } else { self.as_integer(value)? };
        }
        let cell = Cell::new(&indices[..expr.args.len()]);
        let Some(log) = &mut self.log else { return Ok(Val(self.dp.get(cell)?)) };
        if !log.may_read {
            return Err(Stop::Pause);
        }
        let value = Val(self.dp.get(cell)?);
        log.note(expr, Event::Read(cell, value));
        Ok(value)
    }

    #[inline(never)]
    fn index(&mut self, expr: &Expr, list: Val, index: Val) -> Eval<Val> {
        let index = self.as_integer(index)?;
        // Loops in a wrong order read an unwritten cell as 0. In a table of pairs, that is a pair of zeros.
        let item = if list == Val(0) && expr.args[0].op == Op::Read && self.lists.borrow().cells_hold_lists()
        {
            list
        } else if (0..self.as_list(list)?.len() as i64).contains(&index) {
            self.lists.borrow().item(list, index as usize)
        } else {
            return Err(errors::index(index, list.len()).into());
        };
        self.note(expr, Event::Gave(item));
        Ok(item)
    }

    #[inline(never)]
    pub fn binary(&mut self, op: Binary, left: Val, right: Val) -> Eval<Val> {
        if let (Some(first), Some(second)) = (left.number(), right.number()) {
            let result = arithmetic::binary(op, first, second)?;
            let is_logic =
                left.is_bool() && right.is_bool() && matches!(op, Binary::And | Binary::Or | Binary::Xor);
            return Ok(if is_logic { Val::of(result.0 != 0) } else { result });
        }
        if op != Binary::Add || !are_alike(left, right) {
            return Err(self.mismatch(left, right));
        }
        self.spend(left.len() + right.len())?;
        Ok(self.lists.borrow_mut().join(left, right)?)
    }

    #[cold]
    fn mismatch(&self, left: Val, right: Val) -> Stop {
        let lists = self.lists.borrow();
        errors::mismatch(&lists.show(left), &lists.show(right)).into()
    }

    /// The operators that are too rare to deserve room in `value`'s frame.
    #[inline(never)]
    fn other(&mut self, expr: &Expr) -> Eval<Val> {
        let args = &expr.args;
        let first = match expr.op {
            Op::Choose(condition) => {
                let (then, otherwise) = (&args[1 - usize::from(condition)], &args[2]);
                let holds = self.value(&args[usize::from(condition)])?.is_true();
                self.note(if holds { otherwise } else { then }, Event::Skipped);
                return self.value(if holds { then } else { otherwise });
            }
            Op::Range | Op::Generator => return self.reduce(expr, Reducer::List),
            _ => self.operand(&args[0])?,
        };
        let value = match expr.op {
            Op::And | Op::Or if first.is_true() == (expr.op == Op::And) => return self.value(&args[1]),
            Op::Compare(comparison) | Op::Link(comparison) => {
                let mut right = Val::NONE;
                let holds = first != Val::NONE && {
                    right = self.operand(&args[1])?;
                    self.holds(comparison, first, right)?
                };
                return Ok(match (expr.op, holds) {
                    (Op::Compare(_), _) => Val::of(holds),
                    (_, true) => right,
                    (_, false) => Val::NONE,
                });
            }
            Op::Slice => {
                let len = self.as_list(first)?.len();
                let (start, end) = (self.integer(&args[1])?, self.integer(&args[2])?);
                if start.min(end) < 0 {
                    return Err(errors::index(start.min(end), len).into());
                }
                let end = end.min(len as i64);
                return Ok(first.part(start.min(end) as usize, (end - start.min(end)) as usize));
            }
            Op::Unary(Unary::Not) => return Ok(Val::of(!first.is_true())),
            Op::Unary(op) => return Ok(arithmetic::unary(op, self.as_number(first)?)?),
            Op::Len => Val(self.as_list(first)?.len() as i64),
            Op::Ord if first.is_string() && first.len() == 1 => self.lists.borrow().of(first)[0],
            Op::Ord => return Err(self.wrong(errors::needs_character, first)),
            // What is left is an `and` or an `or` that its left side settles.
            _ => {
                self.note(&args[1], Event::Skipped);
                return Ok(first);
            }
        };
        self.note(expr, Event::Gave(value));
        Ok(value)
    }

    fn holds(&mut self, comparison: Comparison, left: Val, right: Val) -> Eval<bool> {
        let order = match comparison {
            Comparison::In | Comparison::NotIn => {
                return Ok(self.contains(right, left)? == (comparison == Comparison::In));
            }
            Comparison::Equal | Comparison::Unequal => self.order(left, right, 0)?.unwrap_or(Ordering::Less),
            _ => self.strict_order(left, right)?,
        };
        Ok(comparison as u8 >> (order as i8 + 1) & 1 == 1)
    }

    #[inline(always)]
    pub fn strict_order(&mut self, left: Val, right: Val) -> Eval<Ordering> {
        if left.0.max(right.0) <= INFINITY {
            return Ok(left.0.cmp(&right.0));
        }
        self.order(left, right, 0)?.ok_or_else(|| self.mismatch(left, right))
    }

    /// Lists compare item by item. `None` for values of different types.
    fn order(&mut self, left: Val, right: Val, depth: usize) -> Eval<Option<Ordering>> {
        if !are_alike(left, right) {
            return Ok(left.number().zip(right.number()).map(|(left, right)| left.cmp(&right)));
        }
        if depth > FORMULA_NESTING {
            return Err(errors::too_deep().into());
        }
        for index in 0..left.len().min(right.len()) {
            self.spend(2)?;
            let lists = self.lists.borrow();
            let (left, right) = (lists.of(left)[index], lists.of(right)[index]);
            let order = self.order(left, right, depth + 1)?;
            if order != Some(Ordering::Equal) {
                return Ok(order);
            }
        }
        Ok(Some(left.len().cmp(&right.len())))
    }

    /// A list contains its items, and a string its substrings.
    fn contains(&mut self, whole: Val, sought: Val) -> Eval<bool> {
        let is_string = self.as_list(whole)?.is_string();
        if is_string && !sought.is_string() {
            return Err(self.mismatch(sought, whole));
        }
        let width = if is_string { sought.len() } else { 1 };
        for index in 0..(whole.len() + 1).saturating_sub(width) {
            self.spend(2)?;
            let item =
                if is_string { whole.part(index, width) } else { self.lists.borrow().item(whole, index) };
            if self.order(item, sought, 0)? == Some(Ordering::Equal) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The form of a value that a cell can hold.
    #[inline(always)]
    pub fn keep(&mut self, value: Val) -> Result<Val> {
        if value.is_list() { self.lists.borrow_mut().keep(value, &mut self.work) } else { Ok(value) }
    }
}

/// An integer so far from the limit that adding or subtracting another such is exact.
#[inline(always)]
fn is_small(bits: i64) -> bool {
    (bits.wrapping_add(1 << 51) as u64) < 1 << 52
}

/// Two lists, or two strings.
fn are_alike(left: Val, right: Val) -> bool {
    left.is_list() && right.is_list() && left.is_string() == right.is_string()
}
