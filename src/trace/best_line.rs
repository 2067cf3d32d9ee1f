//! Best play from the start.

use crate::base::{Cell, Phrase, allowance, limits};
use crate::game::{Choice, Eval, Playable, Reader, Stop};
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
#[derive(Default)]
pub(super) struct BestLine {
    plies: Vec<Ply>,
    /// What the last of them leaves.
    position: Vec<i64>,
    /// The choices at all of them.
    weighed: usize,
    is_over: bool,
}

impl BestLine {
    pub fn is_short_of(&self, most: usize) -> bool {
        !self.is_over && self.plies.len() < most
    }

    /// Follows one more move, or ends the line.
    pub fn extend(&mut self, rules: Option<&dyn Playable>, dp: &mut Reader) -> Eval<()> {
        self.is_over = !rules.map_or(Ok(false), |rules| self.goes_on(rules, dp))?;
        Ok(())
    }

    fn goes_on(&mut self, rules: &dyn Playable, dp: &mut Reader) -> Eval<bool> {
        if self.plies.is_empty() {
            self.position = rules.packed_start();
        }
        let turn = match rules.packed_turn(&self.position, dp) {
            Err(Stop::Error(error)) if allowance::is_overdrawn(&error) => return Ok(false),
            turn => turn?,
        };
        self.weighed += turn.choices.len();
        if let Some(last) = self.plies.last_mut() {
            last.leaves.clone_from(&turn.cells);
        }
        let mut best = turn.choices.into_iter().filter(|choice| choice.best);
        let Some(Choice { label, target, mut outcomes, .. }) = best.next() else { return Ok(false) };
        let tied = best.next().is_some();
        self.plies.push(Ply {
            mover: turn.mover,
            cells: turn.cells,
            leaves: Vec::new(),
            label,
            target,
            tied,
        });
        let Some(next) = outcomes.pop().filter(|next| outcomes.iter().all(|other| other == next)) else {
            return Ok(false);
        };
        self.position = next;
        Ok(self.weighed <= limits::CHOICES)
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
