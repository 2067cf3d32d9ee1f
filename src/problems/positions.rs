//! Playing a problem whose position is its input, such as a row of signs. Each move's result is solved afresh.

use super::stated::Stated;
use super::statement::{Moves, without_formula};
use crate::base::limits::CHOICES;
use crate::base::{Answer, Cell, Data, Result, allowance};
use crate::formula::{Program, formula};
use crate::game::{Choice, Picture, Position, Scale, Turn};
use crate::games::checks::too_many_choices;

/// What one item of a position costs to hand to its formula, in operations.
const COPYING_WORK: u64 = 16;

pub struct Board {
    mover: usize,
    /// The heaps, or the code points of the letters.
    items: Vec<i64>,
}

impl Position for Board {
    fn pack(&self) -> Vec<i64> {
        [&[self.mover as i64], &self.items[..]].concat()
    }

    fn unpack(numbers: &[i64]) -> Board {
        Board { mover: numbers[0] as usize, items: numbers[1..].to_vec() }
    }
}

fn integers(list: &Data) -> Vec<i64> {
    list.as_list().unwrap_or_default().iter().filter_map(Data::as_int).collect()
}

impl Board {
    pub fn of(mover: usize, input: &Data) -> Board {
        let items = match input {
            Data::Text(text) => text.chars().map(|letter| letter as i64).collect(),
            list => integers(list),
        };
        Board { mover, items }
    }
}

impl Stated {
    pub(super) fn play_on(&self, moves: &Moves, Board { mover, items }: Board) -> Result<Turn> {
        // Each move is solved, at a cost that grows with the position.
        let most_moves = CHOICES / items.len().max(1);
        allowance::spend(COPYING_WORK * items.len() as u64).map_err(|_| too_many_choices(most_moves))?;
        let (field, start) = &self.inputs[0];
        let (input, picture) = if start.as_text().is_some() {
            let text: String = items.iter().filter_map(|&point| char::from_u32(point as u32)).collect();
            (Data::from(text.as_str()), Picture::Letters { text })
        } else {
            (Data::from(&items[..]), Picture::Heaps { sizes: items.clone() })
        };
        let program = Program::new(self.statement.formula, &[(field.clone(), input)])?;
        let mut choices = Vec::new();
        for listed in moves.listed(&program, most_moves)?.as_list().unwrap_or_default() {
            let Some([Data::Int(target), leaves, fills @ ..]) = listed.as_list() else { continue };
            let answer =
                formula(self.statement.formula, &[(field, leaves.clone())]).map_err(without_formula)?;
            let worth = if answer.answer().value == Some(Data::Bool(true)) { -1.0 } else { 1.0 };
            let mut fills = fills.iter().cloned();
            let label = moves.label.filled(|_| fills.next().unwrap_or_default());
            let next = Board::of(1 - mover, leaves);
            let keeps = leaves.as_list().and(next.items.get(*target as usize).copied());
            choices.push(Choice { keeps, ..Choice::new(label, *target as usize, worth, next.pack()) });
        }
        Choice::mark_best(&mut choices);
        let result = choices.is_empty().then(|| Answer::first_wins(mover == 1));
        let (cells, scores) = (moves.cells_of(&program)?, Vec::new());
        Ok(Turn { mover, players: 2, cells, picture, scores, scale: Scale::Outcome, choices, result })
    }
}

impl Moves {
    fn cells_of(&self, program: &Program) -> Result<Vec<Cell>> {
        let listed = program.constant(self.cells.unwrap_or("[]"))?;
        Ok(listed.as_list().unwrap_or_default().iter().map(|indices| Cell::new(&integers(indices))).collect())
    }

    /// For each move: its target, the position that it leaves, and the numbers of its label.
    fn listed(&self, program: &Program, limit: usize) -> Result<Data> {
        let Moves { each, label, target, leaves, .. } = self;
        let count = program.constant(&format!("len([0 {each}])")).ok().and_then(|count| count.as_int());
        if count.is_none_or(|count| count > limit as i64) {
            return Err(too_many_choices(limit));
        }
        program
            .constant(&format!("[[{target}, {leaves}, {}] {each}]", label.fills.join(", ")))
            .map_err(without_formula)
    }
}
