//! Best play from the start.

use crate::base::{Cell, Phrase, allowance, limits};
use crate::game::{Choice, Eval, Playable, Reader, Stop, Turn};
use serde::Serialize;

/// One move of the best line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ply {
    /// 0 is the player who moved first.
    pub mover: usize,
    /// The position that the move is made from.
    pub cells: Vec<Cell>,
    /// The position that it leaves, if that is in the table and no chance decides it.
    pub leaves: Vec<Cell>,
    /// What the move is called.
    pub label: Phrase,
    /// The pile, heap, card, number or square that it takes.
    pub target: usize,
    /// Whether another move was as good.
    pub tied: bool,
}

/// Best play as far as it has been followed. It ends with the game, at a turned-up card, or with the allowance.
pub(super) struct BestLine {
    plies: Vec<Ply>,
    /// The position that it goes on from, until it has ended.
    next: Option<Vec<i64>>,
    /// The choices at all its positions.
    weighed: usize,
}

impl BestLine {
    /// What cannot be played has no start.
    pub fn new(start: Option<Vec<i64>>) -> BestLine {
        BestLine { plies: Vec::new(), next: start, weighed: 0 }
    }

    pub fn is_short_of(&self, most: usize) -> bool {
        self.next.is_some() && self.plies.len() < most
    }

    /// Follows one more move, or ends the line.
    pub fn extend(&mut self, rules: Option<&dyn Playable>, dp: &mut Reader) -> Eval<()> {
        self.next = match rules.zip(self.next.as_ref()).map(|(rules, next)| rules.packed_turn(next, dp)) {
            Some(Err(Stop::Error(error))) if allowance::is_overdrawn(&error) => None,
            turn => turn.transpose()?.and_then(|turn| self.play(turn)),
        };
        Ok(())
    }

    /// Adds the best move, and gives the position to go on from.
    fn play(&mut self, Turn { mover, cells, choices, .. }: Turn) -> Option<Vec<i64>> {
        self.weighed += choices.len();
        if let Some(last) = self.plies.last_mut() {
            last.leaves.clone_from(&cells);
        }
        let mut best = choices.into_iter().filter(|choice| choice.best);
        let Choice { label, target, mut outcomes, .. } = best.next()?;
        let tied = best.next().is_some();
        self.plies.push(Ply { mover, cells, leaves: Vec::new(), label, target, tied });
        let next = outcomes.pop()?;
        (self.weighed <= limits::CHOICES && outcomes.iter().all(|other| *other == next)).then_some(next)
    }

    /// The same moves, however much further the line has been followed.
    pub fn first(&self, most: usize) -> Vec<Ply> {
        let mut plies = self.plies[..most.min(self.plies.len())].to_vec();
        if plies.len() == most
            && let Some(last) = plies.last_mut()
        {
            last.leaves.clear();
        }
        plies
    }
}
