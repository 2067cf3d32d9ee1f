//! A row of piles that players take from either end: what the interval games share.

use crate::cell::Cell;
use crate::data::Phrase;
use crate::error::{Code, Error, Result};
use crate::explain::Move;
use crate::limits;
use crate::listing::{Line, Role};
use crate::options::{Mistake, Order, Plan, Storage};
use crate::picture::Picture;
use crate::play::{Choice, Position, Scale, Turn};
use crate::reader::Eval;
use crate::shape::Shape;
use crate::spec::{Checked, Field, FieldKind};
use crate::value::Answer;

pub const PILES: Field = Field::required("piles", FieldKind::Numbers);
pub const MISTAKES: &[Mistake] = &[Mistake::ForgotOpponent, Mistake::BaseCase];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Left,
    Right,
}

impl End {
    pub const BOTH: [End; 2] = [End::Left, End::Right];

    /// The pile at this end of `i..=j`, and the interval that taking it leaves. Needs `i < j`.
    #[inline(always)]
    pub fn take(self, i: usize, j: usize) -> (usize, Cell) {
        match self {
            End::Left => (i, Cell::at(i + 1, j)),
            End::Right => (j, Cell::at(i, j - 1)),
        }
    }
}

pub struct Piles {
    pub sizes: Vec<i64>,
    /// `prefix[k]` is the sum of the first `k` piles.
    pub prefix: Vec<i64>,
    /// The sum of the piles' magnitudes, which no total or margin can pass.
    pub bound: i64,
}

impl Piles {
    pub fn new(spec: &Checked) -> Result<Piles> {
        let sizes = spec.numbers(PILES.name).unwrap_or_default();
        if sizes.is_empty() {
            return Err(Error::new(Code::BadSpec, "no-piles", "There are no piles. Give at least one."));
        }
        let bound = sizes.iter().fold(0, |sum: i64, size| sum.saturating_add(size.abs()));
        if !limits::is_exact(bound) {
            return Err(Error::overflow());
        }
        let running = sizes.iter().scan(0, |sum, size| {
            *sum += size;
            Some(*sum)
        });
        Ok(Piles { prefix: std::iter::once(0).chain(running).collect(), sizes, bound })
    }

    pub fn len(&self) -> usize {
        self.sizes.len()
    }

    pub fn shape(&self) -> Shape {
        Shape::Triangle { n: self.len() }
    }

    pub fn whole(&self) -> Cell {
        Cell::at(0, self.len() - 1)
    }

    /// The sum of the piles in an interval.
    #[inline]
    pub fn sum(&self, interval: Cell) -> i64 {
        let (i, j) = interval.ij();
        self.prefix[j + 1] - self.prefix[i]
    }

    /// `full` and `rolling` are the most piles that each storage takes, and `answered` the most for `answer`.
    pub fn admit(&self, plan: &Plan, full: usize, rolling: usize, answered: usize) -> Result<()> {
        // A mistake may have no vector kernel, so its window is held to the work of a full table.
        let limit = if plan.storage == Storage::Rolling && plan.mistake.is_none() { rolling } else { full };
        if self.len() <= limit {
            return Ok(());
        }
        let error = if self.len() > answered {
            Error::new(
                Code::TooLarge,
                "too-many-piles",
                "This table takes at most {limit} piles, and there are {count}. Use fewer.",
            )
        } else if plan.mistake.is_some() || plan.order == Some(Order::RowsDown) {
            Error::new(
                Code::TooLarge,
                "many-piles-faulty",
                "This table takes at most {limit} piles, and there are {count}. Use fewer, or leave out the mistake or wrong order to get the answer alone.",
            )
        } else {
            Error::new(
                Code::TooLarge,
                "many-piles-table",
                "This table takes at most {limit} piles, and there are {count}. For more, only the answer is available.",
            )
        };
        Err(error.with("limit", limit).with("count", self.len()))
    }

    pub fn picture(cell: Cell) -> Picture {
        let (i, j) = cell.ij();
        Picture::Piles { from: i, to: j + 1 }
    }

    fn label(&self, end: End, pile: usize) -> Phrase {
        Phrase::new(if end == End::Left { "take-left" } else { "take-right" }).with("pile", self.sizes[pile])
    }

    pub fn taking(&self, end: End, pile: usize) -> Move {
        Move::new(self.label(end, pile)).target(pile)
    }

    /// A position is the piles `from..to` and then each player's score.
    pub fn start(&self, players: usize) -> Position {
        [vec![0, self.len() as i64], vec![0; players]].concat()
    }

    /// `value` gives a move's points and its worth, from the pile taken, the interval left, the mover and
    /// the scores so far. `result` gives the end of the game from the final scores.
    pub fn turn(
        &self,
        position: &[i64],
        scale: Scale,
        value: &mut Valuer,
        result: &dyn Fn(&[i64]) -> Answer,
    ) -> Eval<Turn> {
        let (from, to, scores) = (position[0] as usize, position[1] as usize, &position[2..]);
        let mover = (self.len() - (to - from)) % scores.len();
        let mut choices = Vec::new();
        let mut gains = Vec::new();
        for end in End::BOTH.into_iter().take(to - from) {
            let (pile, from, to) =
                if end == End::Left { (from, from + 1, to) } else { (to - 1, from, to - 1) };
            let (gain, worth) = value(pile, (from < to).then(|| Cell::at(from, to - 1)), mover, scores)?;
            let mut next = [&[from as i64, to as i64], scores].concat();
            next[2 + mover] += gain;
            if !limits::is_exact(next[2 + mover]) {
                return Err(Error::overflow().into());
            }
            gains.push(gain);
            choices.push(Choice::new(self.label(end, pile), pile, worth as f64, next));
        }
        Choice::mark_best(&mut choices);
        for (choice, gain) in choices.iter_mut().zip(&gains) {
            choice.greedy = Some(gain) == gains.iter().max();
        }
        Ok(Turn {
            mover,
            players: scores.len(),
            cells: if from < to { vec![Cell::at(from, to - 1)] } else { Vec::new() },
            picture: Picture::Piles { from, to },
            scores: scores.to_vec(),
            scale,
            result: choices.is_empty().then(|| result(scores)),
            choices,
        })
    }
}

pub type Valuer<'a> = dyn FnMut(usize, Option<Cell>, usize, &[i64]) -> Eval<(i64, i64)> + 'a;

/// A sentence about an interval, which has its ends as `i` and `j`.
pub fn about(key: &'static str, interval: Cell) -> Phrase {
    let (i, j) = interval.ij();
    Phrase::new(key).with("i", i).with("j", j)
}

/// The loop body of a game with two moves.
pub fn body(base: &str, left: &str, right: &str, write: &str) -> Vec<Line> {
    vec![
        Line::new(Role::Base, base),
        Line::new(Role::Other, "else:"),
        Line::new(Role::Read, &format!("  left  = {left}")),
        Line::new(Role::Read, &format!("  right = {right}")),
        Line::new(Role::Write, write),
    ]
}
