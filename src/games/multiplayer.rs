//! Two to six players take turns to take the pile at either end of a row, and each maximises their own
//! total. A cell holds every player's total, from the mover round. A mover who gets the same either way
//! still decides what the others get, so `tieBreak` is part of the rules.

use super::Game;
use super::checks::between;
use super::piles::{End, PILES, Piles, about, body};
use crate::cell::Cell;
use crate::data::Phrase;
use crate::error::Result;
use crate::limits;
use crate::listing::Line;
use crate::options::Plan;
use crate::picture::Picture;
use crate::play::{Position, Rules, Scale, Turn};
use crate::reader::{Eval, Reader};
use crate::recurrence::Recurrence;
use crate::shape::Shape;
use crate::solution::Solution;
use crate::spec::{Field, FieldKind, Spec};
use crate::value::{Answer, Kind, Value};

/// Trying the other tie-break fills a second table in one go, which for more piles would hold up the page.
const COMPARED_PILES: usize = 400;

pub const GAME: Game = Game {
    id: "multiplayer",
    technique: "players",
    problems: &[],
    fields: &[
        PILES,
        Field::optional("players", FieldKind::Number),
        Field::choice("tieBreak", &["left", "right"]),
    ],
    build: |spec| {
        Ok(Box::new(Multiplayer {
            piles: Piles::new(spec)?,
            players: between("players", spec.number("players").unwrap_or(3), 2, Value::MAX_WIDTH as i64)?,
            ties_go_left: spec.choice("tieBreak") == "left",
        }))
    },
};

/// The table of every player's total, with ties going to the left.
pub fn multiplayer(piles: &[i64], players: usize) -> Result<Solution> {
    crate::solve(&spec(piles, players))
}

fn spec(piles: &[i64], players: usize) -> Spec {
    Spec::new(GAME.id).with("piles", piles).with("players", players)
}

struct Multiplayer {
    piles: Piles,
    players: usize,
    ties_go_left: bool,
}

fn result(scores: &[i64]) -> Answer {
    Answer { scores: Some(scores.to_vec()), ..Answer::default() }
}

impl Multiplayer {
    /// Everyone's totals after taking one end. In the cell that this leaves, the mover comes last.
    fn take(&self, end: End, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let ((i, j), last) = (cell.ij(), self.players - 1);
        let (pile, rest) = end.take(i, j);
        let (size, after) = (self.piles.sizes[pile], dp.read(rest)?);
        let mut totals = Value::from(size + after.0[last]);
        for player in 0..last {
            totals.0[player + 1] = after.0[player];
        }
        dp.offer(totals.first(), || self.piles.taking(end, pile).sum(format!("{size} + @")).part(last));
        Ok(totals)
    }

    /// The totals of the move that is made, and those of the other if only the tie-break ruled it out.
    fn choose(&self, cell: Cell, dp: &mut Reader) -> Eval<(Value, Option<Value>)> {
        let (left, right) = (self.take(End::Left, cell, dp)?, self.take(End::Right, cell, dp)?);
        let tied = left.first() == right.first();
        let goes_left = if tied { self.ties_go_left } else { left.first() > right.first() };
        let (chosen, other) = if goes_left { (left, right) } else { (right, left) };
        Ok((chosen, (tied && chosen != other).then_some(other)))
    }
}

impl Recurrence for Multiplayer {
    fn admit(&self, plan: &Plan) -> Result<()> {
        self.piles.admit(plan, limits::MULTIPLAYER_PILES, limits::PILES, limits::PILES)
    }

    fn shape(&self) -> Shape {
        self.piles.shape()
    }

    fn kind(&self) -> Kind {
        Kind::Scores { players: self.players, bound: self.piles.bound }
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let (i, j) = cell.ij();
        if i == j {
            dp.say(|| about("one-pile", cell).with("pile", self.piles.sizes[i]));
            return Ok(self.piles.sizes[i].into());
        }
        let (totals, passed_over) = self.choose(cell, dp)?;
        dp.prefer(totals.first());
        dp.say(|| {
            about("means-scores", cell)
                .with("mover", totals.first())
                .with("others", &totals.0[1..self.players])
        });
        dp.say(|| match passed_over {
            Some(other) => Phrase::new(if self.ties_go_left { "tie-went-left" } else { "tie-went-right" })
                .with("others", &other.0[1..self.players]),
            None => Phrase::new("why-scores"),
        });
        Ok(totals)
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        Ok(result(&dp.read(self.piles.whole())?.0[..self.players]))
    }

    fn body(&self) -> Vec<Line> {
        body(
            "if i == j: {=} = (a[i], 0, …)",
            "rotate({i+1,j}); left[0] += a[i]",
            "rotate({i,j-1}); right[0] += a[j]",
            match self.ties_go_left {
                true => "  {=} = left if left[0] >= right[0] else right",
                false => "  {=} = left if left[0] > right[0] else right",
            },
        )
    }

    fn reach(&self) -> Option<usize> {
        Some(1)
    }

    fn is_marked(&self, cell: Cell, dp: &mut Reader) -> Eval<bool> {
        let (i, j) = cell.ij();
        Ok(i < j && self.choose(cell, dp)?.1.is_some())
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        Some(Piles::picture(cell))
    }

    fn insights(&self, dp: &mut Reader) -> Eval<Vec<Phrase>> {
        if self.piles.len() > COMPARED_PILES {
            return Ok(Vec::new());
        }
        let scores = self.answer(dp)?.scores;
        let (side, key) =
            if self.ties_go_left { ("right", "if-ties-went-right") } else { ("left", "if-ties-went-left") };
        let other = crate::answer(&spec(&self.piles.sizes, self.players).with("tieBreak", side))?.scores;
        Ok(match scores == other {
            true => Vec::new(),
            false => vec![Phrase::new(key).with("scores", scores.as_deref()).with("other", other.as_deref())],
        })
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for Multiplayer {
    fn start(&self) -> Position {
        self.piles.start(self.players)
    }

    fn turn(&self, position: &[i64], dp: &mut Reader) -> Eval<Turn> {
        let mut value = |pile: usize, rest: Option<Cell>, mover: usize, scores: &[i64]| {
            let later = rest.map(|rest| dp.read(rest)).transpose()?.unwrap_or_default();
            let size = self.piles.sizes[pile];
            Ok((size, scores[mover] + size + later.0[self.players - 1]))
        };
        let mut turn = self.piles.turn(position, Scale::Total, &mut value, &result)?;
        if let [left, right] = &mut turn.choices[..]
            && left.best
            && right.best
        {
            (left.best, right.best) = (self.ties_go_left, !self.ties_go_left);
        }
        Ok(turn)
    }
}
