//! Why a cell has its value: `eval` run once more, with notes taken.

use crate::cell::Cell;
use crate::data::{Data, Phrase};
use crate::picture::Picture;
use crate::reader::{Eval, Reader, Source};
use crate::recurrence::Recurrence;
use crate::value::Value;
use serde::Serialize;

/// A cell can have thousands of moves. Past this many, only best ones are described.
const LISTED_MOVES: usize = 40;
const LISTED_BEST: usize = 4;
/// Reads listed for one move, and for one cell.
const MOVE_READS: usize = 64;
const CELL_READS: usize = 20_000;

/// One cell that a move read.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Read {
    pub cell: Cell,
    pub value: Data,
}

/// One option at a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Move {
    pub label: Phrase,
    /// Equal expressions, from the cells' names down to their numbers.
    pub working: Vec<String>,
    pub reads: Vec<Read>,
    /// Which number of each cell was used, where a cell holds several.
    pub part: Option<usize>,
    /// The pile, card, number or square that the move takes.
    pub target: Option<usize>,
    /// Where the move turns up a card: the card and its weight, for each of `reads`.
    pub chances: Vec<[i64; 2]>,
    pub worth: Data,
    pub best: bool,
    #[serde(skip)]
    pattern: Option<String>,
}

impl Move {
    pub fn new(label: Phrase) -> Move {
        Move {
            label,
            working: Vec::new(),
            reads: Vec::new(),
            part: None,
            target: None,
            chances: Vec::new(),
            worth: Data::Null,
            best: false,
            pattern: None,
        }
    }

    /// The move's arithmetic, with an `@` for each cell that it read, in order.
    pub fn sum(mut self, pattern: String) -> Move {
        self.pattern = Some(pattern);
        self
    }

    pub fn part(mut self, part: usize) -> Move {
        self.part = Some(part);
        self
    }

    pub fn target(mut self, target: usize) -> Move {
        self.target = Some(target);
        self
    }

    fn work_out(&mut self, pattern: &str) {
        let mut pieces = pattern.split('@');
        let mut named = pieces.next().unwrap_or_default().to_owned();
        let mut numbers = named.clone();
        for (read, rest) in self.reads.iter().zip(pieces) {
            let (suffix, value) = match (self.part, read.value.as_list()) {
                (Some(part), Some(pair @ [_, _])) => ([".first", ".second"][part].to_owned(), &pair[part]),
                (Some(part), Some(parts)) => (format!("[{part}]"), &parts[part]),
                _ => (String::new(), &read.value),
            };
            named += &format!("{}{suffix}{rest}", read.cell);
            let after_operator = numbers.ends_with("+ ") || numbers.ends_with("- ");
            numbers += &match value {
                Data::Int(..0) if after_operator => format!("({value}){rest}"),
                _ => format!("{value}{rest}"),
            };
        }
        self.working = if named == numbers { vec![named] } else { vec![named, numbers] };
    }
}

/// A cell's value and how it came about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    pub cell: Cell,
    pub value: Data,
    /// Each cell that was read, once, in order.
    pub reads: Vec<Cell>,
    /// Those of `reads` that the loops had not written yet.
    pub unwritten: Vec<Cell>,
    pub moves: Vec<Move>,
    /// Moves left out of a long list.
    pub more_moves: usize,
    pub sentences: Vec<Phrase>,
    pub picture: Option<Picture>,
}

impl Explanation {
    /// A cell named, with nothing worked out yet.
    pub(crate) fn bare(game: &dyn Recurrence, cell: Cell) -> Explanation {
        Explanation {
            cell,
            value: Data::Null,
            reads: Vec::new(),
            unwritten: Vec::new(),
            moves: Vec::new(),
            more_moves: 0,
            sentences: Vec::new(),
            picture: game.picture(cell),
        }
    }
}

/// A described move, before its values are presented.
struct Offer {
    worth: i64,
    described: Move,
    reads: Vec<(Cell, Value)>,
}

/// What a [`Reader`] takes down.
#[derive(Default)]
pub(crate) struct Notes {
    reads: Vec<Cell>,
    unclaimed: Vec<(Cell, Value)>,
    offers: Vec<Offer>,
    offered: usize,
    /// The best worth, once a first pass has found it.
    sought: Option<i64>,
    pub best: Option<i64>,
    pub sentences: Vec<Phrase>,
}

impl Notes {
    pub fn read(&mut self, cell: Cell, value: &Value) {
        if self.reads.len() < CELL_READS {
            self.reads.push(cell);
        }
        if self.unclaimed.len() < MOVE_READS {
            self.unclaimed.push((cell, *value));
        }
    }

    pub fn wants(&self, worth: i64) -> bool {
        self.offered < LISTED_MOVES
            || (self.sought == Some(worth) && self.offers.len() < LISTED_MOVES + LISTED_BEST)
    }

    pub fn offer(&mut self, worth: i64, described: Option<Move>) {
        self.offered += 1;
        match described {
            Some(described) => {
                self.offers.push(Offer { worth, described, reads: std::mem::take(&mut self.unclaimed) })
            }
            None => self.unclaimed.clear(),
        }
    }

    #[cold]
    pub fn say(&mut self, sentence: Phrase) {
        self.sentences.push(sentence);
    }

    pub fn has_moves(&self) -> bool {
        self.offered > 0
    }
}

/// Evaluates `cell` against `source`, and says how.
pub fn explain(game: &dyn Recurrence, cell: Cell, source: &mut dyn Source) -> Eval<Explanation> {
    let mut notes = Notes::default();
    let value = game.eval(cell, &mut Reader::noting(source, &mut notes))?;
    if notes.offered > LISTED_MOVES && notes.best.is_some() {
        notes = Notes { sought: notes.best, ..Notes::default() };
        game.eval(cell, &mut Reader::noting(source, &mut notes))?;
    }
    let mut explanation = Explanation::bare(game, cell);
    explanation.value = game.present(value);
    explanation.more_moves = notes.offered - notes.offers.len();
    explanation.sentences = notes.sentences;
    explanation.reads = crate::table::distinct(&notes.reads)?;
    for Offer { worth, described: mut option, reads } in notes.offers {
        option.reads = reads.iter().map(|&(cell, value)| Read { cell, value: game.present(value) }).collect();
        option.worth = if game.kind().width() == 1 { game.present(worth.into()) } else { worth.into() };
        option.best = notes.best == Some(worth);
        if let Some(pattern) = option.pattern.take() {
            option.work_out(&pattern);
        }
        explanation.moves.push(option);
    }
    Ok(explanation)
}
