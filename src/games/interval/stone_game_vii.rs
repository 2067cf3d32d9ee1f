//! Two players take turns to remove the pile at either end of a row, and score the sum of the piles that
//! remain. Each maximises their lead, and a cell holds the mover's.

use super::piles::{
    End, HOLDS_MARGIN, MISTAKES, PILES, Piles, RETURNS_MARGIN, Row, about, body, small_inputs,
};
use super::soundness::Soundness;
use crate::base::{Answer, Cell, Kind, Mistake, Phrase, Plan, Result, Shape, Value, Winner, limits};
use crate::engine::{Solution, solve};
use crate::game::{
    Eval, FastPaths, Game, Harness, Judge, Kernel, Limit, Line, Output, Picture, Playable, Reader, Recipe,
    Recurrence, Rule, Rules, Scale, Showing, Storing, Teaching, Turn, Variant, Varying,
};
use crate::spec::Spec;

const LEETCODE: Judge = Judge {
    limits: &[Limit::Count("piles", 2, 1000), Limit::Each("piles", 1, 1000)],
    ..Judge::new(
        "LeetCode 1690",
        &["Stone Game VII", "石子游戏 VII"],
        &[("piles", "5,3,1,4,2")],
        Output::Margin,
    )
    .that(Harness::calls("stoneGameVII", &["piles"]))
};

pub const GAME: Game = Game {
    judges: &[LEETCODE],
    ..Game::new("stone-game-vii", "interval", &[PILES], |spec| {
        Ok(Box::new(StoneGameVii { piles: Piles::new(spec.numbers(&PILES))?, forgets_opponent: false }))
    })
};

const REMAINDER: &str = "\
dp[i][i] = 0
dp[i][j] = max(sum(a[i+1:j+1]) - dp[i+1][j],
               sum(a[i:j]) - dp[i][j-1])";

/// The table of the mover's leads.
pub fn stone_game_vii(piles: &[i64]) -> Result<Solution> {
    solve(&GAME, Spec::new(GAME.id).with("piles", piles))
}

/// The base case is 0, so the mistake of leaving it out changes nothing here.
#[derive(Clone)]
struct StoneGameVii {
    piles: Piles,
    forgets_opponent: bool,
}

fn result(margin: i64) -> Answer {
    Answer { margin: Some(margin), ..Answer::won_by(Winner::by_margin(margin)) }
}

impl Recurrence for StoneGameVii {
    fn admit(&self, plan: &Plan) -> Result<()> {
        self.piles.admit(plan, limits::PILES, limits::ROLLING_PILES, limits::ROLLING_PILES)
    }

    fn shape(&self) -> Shape {
        self.piles.shape()
    }

    /// A move and its reply differ by the pile that the reply removes, so a lead is a sum of piles.
    /// Adding in place of subtracting can count a pile at every move.
    fn kind(&self) -> Kind {
        let counted = if self.forgets_opponent { self.piles.len() as i64 } else { 1 };
        Kind::Score { bound: self.piles.bound.saturating_mul(counted).min(limits::EXACT) }
    }

    fn eval(&self, cell: Cell, dp: &mut Reader) -> Eval<Value> {
        let (i, j) = cell.ij();
        if i == j {
            dp.say(|| about(Phrase::new("last-pile-scores-nothing"), cell));
            return Ok(Value::default());
        }
        let (sign, operator) = if self.forgets_opponent { (1, '+') } else { (-1, '-') };
        let mut best = i64::MIN;
        for end in End::BOTH {
            let (pile, rest) = end.take(i, j);
            let points = self.piles.sum(rest);
            let worth = points + sign * dp.get(rest)?;
            dp.offer(worth, || self.piles.taking(end, pile).sum(format!("{points} {operator} @")));
            best = best.max(worth);
        }
        dp.prefer(best);
        dp.say(|| about(Phrase::new("means-margin"), cell).with("mover", best));
        dp.say(
            || if self.forgets_opponent { Phrase::new("why-forgot") } else { Phrase::new("why-remainder") },
        );
        Ok(best.into())
    }

    fn answer(&self, dp: &mut Reader) -> Eval<Answer> {
        Ok(result(dp.get(self.piles.whole())?))
    }
}

impl Storing for StoneGameVii {
    fn reach(&self) -> Option<usize> {
        Some(1)
    }
}

impl Showing for StoneGameVii {
    fn outlook(&self, _cell: Cell, value: Value) -> Option<i64> {
        Some(value.first().signum())
    }

    fn for_first_player(&self, cell: Cell, value: Value) -> Option<Value> {
        Some(if self.piles.mover(cell, 2) == 0 { value } else { (-value.first()).into() })
    }

    fn picture(&self, cell: Cell) -> Option<Picture> {
        Some(Piles::picture(cell))
    }
}

impl Teaching for StoneGameVii {
    fn body(&self) -> Vec<Line> {
        let [left, right] = match self.forgets_opponent {
            false => ["sum(a[i+1:j+1]) - {i+1,j}", "sum(a[i:j]) - {i,j-1}"],
            true => ["sum(a[i+1:j+1]) + {i+1,j}", "sum(a[i:j]) + {i,j-1}"],
        };
        body("if i == j: {=} = 0", left, right, "  {=} = max(left, right)")
    }

    fn formula(&self) -> Option<String> {
        Some(self.piles.formula(REMAINDER))
    }

    fn recipe(&self) -> Option<Recipe> {
        Some(self.piles.recipe(REMAINDER, "dp[0][n-1]", [RETURNS_MARGIN, HOLDS_MARGIN]))
    }

    fn rules(&self) -> Option<&dyn Playable> {
        Some(self)
    }
}

impl Varying for StoneGameVii {
    fn adopt(&mut self, plan: Plan) {
        self.forgets_opponent = plan.mistake == Some(Mistake::ForgotOpponent);
    }

    fn mistakes(&self) -> &'static [Mistake] {
        MISTAKES
    }

    fn small_inputs(&self) -> Vec<Variant> {
        small_inputs(&|piles| Box::new(StoneGameVii { piles, ..*self }))
    }
}

impl FastPaths for StoneGameVii {
    fn kernel(&self) -> Option<Kernel<'_>> {
        static SOUNDNESS: Soundness = Soundness::unknown();
        (!self.forgets_opponent && SOUNDNESS.holds(&GAME))
            .then_some(Kernel { rule: Rule::Remainder, numbers: &self.piles.prefix })
    }
}

impl Rules for StoneGameVii {
    type Position = Row;

    fn start(&self) -> Row {
        self.piles.start(2)
    }

    fn turn(&self, position: Row, dp: &mut Reader) -> Eval<Turn> {
        let mut value = |_pile: usize, rest: Option<Cell>, mover: usize, scores: &[i64]| {
            let (points, reply) = match rest {
                Some(rest) => (self.piles.sum(rest), dp.get(rest)?),
                None => (0, 0),
            };
            Ok((points, scores[mover] - scores[1 - mover] + points - reply))
        };
        self.piles.turn(position, Scale::Margin, &mut value, &|scores| result(scores[0] - scores[1]))
    }
}
