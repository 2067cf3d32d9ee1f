//! Positions and legal moves, valued from the table. A position of several heaps is not one cell.

use crate::cell::Cell;
use crate::data::Phrase;
use crate::picture::Picture;
use crate::reader::{Eval, Reader};
use crate::value::Answer;
use serde::Serialize;

/// Whatever a game needs to go on from here. Only that game reads it.
pub type Position = Vec<i64>;

pub trait Rules {
    fn start(&self) -> Position;

    /// `position` is the start, or the outcome of an earlier turn's choice.
    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn>;
}

/// The unit of a choice's worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    /// The mover's final total.
    Total,
    /// The mover's final lead.
    Margin,
    /// 1, 0 or -1: the mover wins, draws or loses.
    Outcome,
    /// The chance that the game goes the mover's way.
    Probability,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Turn {
    /// 0 is the player who moved first.
    pub mover: usize,
    pub players: usize,
    /// Where the position is in the table.
    pub cells: Vec<Cell>,
    pub picture: Picture,
    /// Each player's points so far; empty in a game without points.
    pub scores: Vec<i64>,
    pub scale: Scale,
    /// Empty once the game is over.
    pub choices: Vec<Choice>,
    /// Set once the game is over.
    pub result: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub label: Phrase,
    /// The pile, heap, card, number or square to click.
    pub target: usize,
    /// For a heap: how many of its stones the move leaves in place.
    pub keeps: Option<i64>,
    /// How the whole game ends for the mover if everyone plays best after this. More is better.
    pub worth: f64,
    /// A perfect player takes the first of these.
    pub best: bool,
    /// What a greedy player takes, in a game where greed means something.
    pub greedy: bool,
    /// One position, or several equally likely ones where the move turns up a card.
    #[serde(serialize_with = "count")]
    pub outcomes: Vec<Position>,
}

fn count<S: serde::Serializer>(outcomes: &[Position], serializer: S) -> Result<S::Ok, S::Error> {
    outcomes.len().serialize(serializer)
}

impl Choice {
    pub fn new(label: Phrase, target: usize, worth: f64, next: Position) -> Choice {
        Choice { label, target, keeps: None, worth, best: false, greedy: false, outcomes: vec![next] }
    }

    /// Marks every choice that no other is worth more than.
    pub fn mark_best(choices: &mut [Choice]) {
        let most = choices.iter().map(|choice| choice.worth).fold(f64::MIN, f64::max);
        choices.iter_mut().for_each(|choice| choice.best = choice.worth == most);
    }
}

/// One move of the best line.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ply {
    pub mover: usize,
    /// The position that the move is made from.
    pub cells: Vec<Cell>,
    /// The position that it leaves, if that is in the table and no chance decides it.
    pub leaves: Vec<Cell>,
    pub label: Phrase,
    pub target: usize,
    /// Whether another move was as good.
    pub tied: bool,
}

/// Best play from the start: to the end, the first turned-up card, or `most` moves.
pub(crate) fn best_line(rules: &dyn Rules, most: usize, dp: &mut Reader) -> Eval<Vec<Ply>> {
    let mut line: Vec<Ply> = Vec::new();
    let mut position = rules.start();
    let mut weighed = 0;
    while line.len() < most && weighed <= crate::limits::CHOICES {
        let turn = rules.turn(&position, dp)?;
        weighed += turn.choices.len();
        if let Some(last) = line.last_mut() {
            last.leaves.clone_from(&turn.cells);
        }
        let mut best = turn.choices.into_iter().filter(|choice| choice.best);
        let Some(Choice { label, target, mut outcomes, .. }) = best.next() else { break };
        let tied = best.next().is_some();
        line.push(Ply { mover: turn.mover, cells: turn.cells, leaves: Vec::new(), label, target, tied });
        match outcomes.pop() {
            Some(next) if outcomes.iter().all(|other| *other == next) => position = next,
            _ => break,
        }
    }
    Ok(line)
}
