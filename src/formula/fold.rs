//! Many values into one: `min`, `max`, `sum` and their kin, over arguments, lists, ranges and generators.

use super::arithmetic::Binary;
use super::errors;
use super::run::Run;
use super::tree::{Comparison, Expr, LOCALS, Op, Reducer};
use super::val::Val;
use super::working::Event;
use crate::base::limits::allocate;
use crate::game::{Bookmark, Eval};

/// The least that one turn of a loop costs.
const TURN_WORK: usize = 2;
/// A range this wide is held against the work that is left before its loop starts.
const LONG_RANGE: u64 = 1 << 16;

/// The turns that a long loop makes between two chances to pause.
const TURNS_PER_REST: usize = 4096;

/// The values of a range that are listed between two counts of the work.
const LISTED_AT_ONCE: u64 = 4096;

struct Fold {
    reducer: Reducer,
    result: Val,
    /// Whether no later value can change the result.
    is_done: bool,
    /// Whether each value is offered as a move.
    offers: bool,
    /// The store's items below this must stay, since the result may be a list among them.
    pinned: usize,
}

/// The values of a `range`, or the places in a list.
struct Sequence {
    list: Option<Val>,
    next: i64,
    stop: i64,
    step: i64,
}

impl Run<'_, '_> {
    #[inline(never)]
    pub fn reduce(&mut self, expr: &Expr, reducer: Reducer) -> Eval<Val> {
        self.work += 4;
        let result = match reducer {
            Reducer::Min | Reducer::Max => Val::NONE,
            Reducer::Any | Reducer::All => Val::of(reducer == Reducer::All),
            Reducer::Sum | Reducer::Xor => Val(0),
            // These gather their values first, and this is where theirs begin.
            Reducer::Mex | Reducer::List => {
                self.claim_lists();
                Val(self.lists.borrow().pending.len() as i64)
            }
        };
        let offers = expr.decides && self.log.as_ref().is_some_and(|log| log.may_read);
        let mut fold = Fold { reducer, result, is_done: false, offers, pinned: 0 };
        match expr.op {
            Op::Among(_) => {
                for arg in &expr.args {
                    self.candidate(&mut fold, arg, &[])?;
                    if fold.is_done {
                        break;
                    }
                }
            }
            Op::Over(_) => self.fold_over(&mut fold, &expr.args[0])?,
            _ => self.fold_over(&mut fold, expr)?,
        }
        let result = match reducer {
            Reducer::List => {
                return Ok(self.lists.borrow_mut().finish(Val::EMPTY_LIST, fold.result.0 as usize)?);
            }
            Reducer::Mex => self.mex(fold.result.0 as usize)?,
            _ if fold.result != Val::NONE => fold.result,
            _ => self.value(expr.args.get(1).ok_or_else(errors::empty)?)?,
        };
        if offers && let Ok(best) = self.keep(result) {
            self.dp.prefer(best.0);
        }
        self.note(expr, Event::Gave(result));
        Ok(result)
    }

    #[inline(always)]
    fn take(&mut self, fold: &mut Fold, value: Val) -> Eval<()> {
        let better = match fold.reducer {
            Reducer::Min => Comparison::Less,
            Reducer::Max => Comparison::Greater,
            _ => return self.accumulate(fold, value),
        };
        if fold.result == Val::NONE || self.holds(better, value, fold.result)? {
            fold.result = value;
            if value.is_list() {
                fold.pinned = self.lists.borrow().items.len();
            }
        }
        Ok(())
    }

    fn accumulate(&mut self, fold: &mut Fold, value: Val) -> Eval<()> {
        match fold.reducer {
            Reducer::Sum => fold.result = self.binary(Binary::Add, fold.result, value)?,
            Reducer::Xor => fold.result = self.binary(Binary::Xor, fold.result, value)?,
            Reducer::Mex => {
                let number = self.as_integer(value)?;
                self.lists.borrow_mut().add(Val(number))?;
            }
            Reducer::List => {
                let mut lists = self.lists.borrow_mut();
                if value.is_list() {
                    fold.pinned = lists.items.len();
                }
                lists.add(value)?;
            }
            _ => {
                fold.result = Val::of(value.is_true());
                fold.is_done = value.is_true() == (fold.reducer == Reducer::Any);
            }
        }
        Ok(())
    }

    /// Takes one argument, or the item of a generator that has these `loops`.
    fn candidate(&mut self, fold: &mut Fold, item: &Expr, loops: &[Expr]) -> Eval<()> {
        self.spend(1)?;
        let value = self.quickly(item)?;
        if fold.offers && !item.decides {
            let is_logic = matches!(fold.reducer, Reducer::Any | Reducer::All);
            self.offer(item, loops, if is_logic { Val::of(value.is_true()) } else { value });
        }
        self.take(fold, value)
    }

    fn fold_over(&mut self, fold: &mut Fold, values: &Expr) -> Eval<()> {
        if values.op == Op::Generator {
            return self.generate(fold, &values.args, 1);
        }
        let mut sequence = self.sequence(values, fold.reducer)?;
        if let (Reducer::Sum, Some(list)) = (fold.reducer, sequence.list) {
            fold.result = self.sum(list)?;
            return Ok(());
        }
        if fold.reducer == Reducer::List && sequence.list.is_none() {
            return self.list_range(sequence);
        }
        while !fold.is_done
            && let Some(value) = self.next(&mut sequence)
        {
            self.spend(TURN_WORK)?;
            self.take(fold, value)?;
        }
        Ok(())
    }

    /// Gathers a range's values many at a time. A list may have millions, and cannot pause.
    fn list_range(&mut self, Sequence { mut next, stop, step, .. }: Sequence) -> Eval<()> {
        while (stop - next).signum() == step.signum() {
            let count = next.abs_diff(stop).div_ceil(step.unsigned_abs()).min(LISTED_AT_ONCE) as usize;
            self.spend(TURN_WORK * count)?;
            self.lists.borrow_mut().add_steps(next, step, count)?;
            next += step * count as i64;
        }
        Ok(())
    }

    /// Runs a generator's loops and conditions from `parts[at]` inwards.
    fn generate(&mut self, fold: &mut Fold, parts: &[Expr], at: usize) -> Eval<()> {
        let Some(part) = parts.get(at) else { return self.candidate(fold, &parts[0], &parts[1..]) };
        let (Op::For, [Expr { op: Op::Local(slot), .. }, values]) = (part.op, &part.args[..]) else {
            return if self.value(part)?.is_true() { self.generate(fold, parts, at + 1) } else { Ok(()) };
        };
        let mut sequence = self.sequence(values, fold.reducer)?;
        let (stored, logged) =
            (self.lists.borrow().items.len(), self.log.as_ref().map_or(0, |log| log.len()));
        let place = if at == 1 { self.take_up(fold, &mut sequence) } else { None };
        let mut turns = 0;
        while !fold.is_done
            && let Some(value) = self.next(&mut sequence)
        {
            self.spend(3)?;
            self.locals[usize::from(*slot) % LOCALS] = value;
            self.generate(fold, parts, at + 1)?;
            self.lists.borrow_mut().items.truncate(stored.max(fold.pinned));
            if let Some(log) = &mut self.log {
                log.truncate(logged);
            }
            turns += 1;
            if turns % TURNS_PER_REST == 0
                && let Some(place) = place.filter(|_| !fold.is_done && !fold.result.is_list())
            {
                self.settle()?;
                let started = self.long_loops;
                self.dp.rest(Bookmark { place, started, next: sequence.next, result: fold.result.0 })?;
            }
        }
        Ok(())
    }

    /// Numbers a loop that is long enough to pause in, and moves it on to where it last did.
    #[inline(always)]
    fn take_up(&mut self, fold: &mut Fold, sequence: &mut Sequence) -> Option<u32> {
        // What these gather is dropped at a pause.
        let gathers = matches!(fold.reducer, Reducer::Mex | Reducer::List);
        if gathers || sequence.next.abs_diff(sequence.stop) <= LONG_RANGE {
            return None;
        }
        let place = self.long_loops;
        self.long_loops += 1;
        if let Some(Bookmark { started, next, result, .. }) = self.dp.resume(place) {
            (self.long_loops, sequence.next, fold.result) = (started, next, Val(result));
        }
        Some(place)
    }

    fn sequence(&mut self, values: &Expr, reducer: Reducer) -> Eval<Sequence> {
        self.work += 4;
        if values.op != Op::Range {
            let list = self.value(values)?;
            let stop = self.as_list(list).map_err(|stop| self.locate(stop, values.span))?.len() as i64;
            return Ok(Sequence { list: Some(list), next: 0, stop, step: 1 });
        }
        let mut bounds = [0, 0, 1];
        let first = usize::from(values.args.len() == 1);
        for (bound, arg) in bounds[first..].iter_mut().zip(&values.args) {
            *bound = self.integer(arg)?;
        }
        let [next, stop, step] = bounds;
        if step == 0 {
            return Err(self.locate(errors::zero_step().into(), values.span));
        }
        // The other reducers may stop early, or meet the limit on a list first.
        if next.abs_diff(stop) > LONG_RANGE
            && matches!(reducer, Reducer::Min | Reducer::Max | Reducer::Sum | Reducer::Xor)
        {
            self.dp.foresee(TURN_WORK as u64 * ((stop - next) / step).max(0) as u64)?;
        }
        Ok(Sequence { list: None, next, stop, step })
    }

    #[inline(always)]
    fn next(&self, sequence: &mut Sequence) -> Option<Val> {
        let Sequence { list, next, stop, step } = *sequence;
        if if step > 0 { next >= stop } else { next <= stop } {
            return None;
        }
        sequence.next += step;
        Some(match list {
            Some(list) => self.lists.borrow().item(list, next as usize),
            None => Val(next),
        })
    }

    pub fn sum(&mut self, list: Val) -> Eval<Val> {
        self.work += 1;
        if let Some(sum) = self.lists.borrow_mut().quick_sum(list) {
            return Ok(sum);
        }
        let mut sum = Val(0);
        for index in 0..list.len() {
            self.spend(1)?;
            sum = self.binary(Binary::Add, sum, self.item(list, index as i64)?)?;
        }
        Ok(sum)
    }

    /// The least natural number that is not among the values gathered since `from`.
    fn mex(&mut self, from: usize) -> Eval<Val> {
        let pending = &mut self.lists.borrow_mut().pending;
        let mut seen: Vec<u8> = allocate(pending.len() - from)?;
        for value in &pending[from..] {
            if (0..seen.len() as i64).contains(&value.0) {
                seen[value.0 as usize] = 1;
            }
        }
        pending.truncate(from);
        self.work += 8;
        Ok(Val(seen.iter().take_while(|&&mark| mark == 1).count() as i64))
    }
}
