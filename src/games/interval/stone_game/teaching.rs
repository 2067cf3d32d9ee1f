//! What a learner is shown of each form: its listing, its formula, and remarks on the piles.

use super::{End, Form, StoneGame};
use crate::base::{Mistake, Phrase, Winner};
use crate::game::{Eval, Levels, Line, Playable, Reader, Recipe, Teaching, Turns};
use crate::games::interval::piles::{HOLDS_MARGIN, RETURNS_MARGIN, body};

const PAIR: &str = "\
# A cell is (the mover's total, the other player's).
dp[i][i] = (a[i], 0)
dp[i][j] = max(
  (a[i] + dp[i+1][j][1], dp[i+1][j][0]),
  (a[j] + dp[i][j-1][1], dp[i][j-1][0]))";

/// With no cache, a cell that is named twice would be solved twice.
const PAIR_READ_ONCE: &str = "\
left = dp[i+1][j]
right = dp[i][j-1]
dp[i][i] = (a[i], 0)
dp[i][j] = max((a[i] + left[1], left[0]), (a[j] + right[1], right[0]))";

const MARGIN: &str = "\
dp[i][i] = a[i]
dp[i][j] = max(a[i] - dp[i+1][j],
               a[j] - dp[i][j-1])";

const TOTAL: &str = "\
dp[i][i] = a[i]
dp[i][j] = max(sum(a[i:j+1]) - dp[i+1][j],
               sum(a[i:j+1]) - dp[i][j-1])";

const TWO_PLY: &str = "\
dp[i][i] = a[i]
dp[i][i+1] = max(a[i], a[i+1])
dp[i][j] = max(
  a[i] + min(dp[i+2][j], dp[i+1][j-1]),
  a[j] + min(dp[i+1][j-1], dp[i][j-2]))";

const RETURNS_PAIR: &str = "The first player's score and the second's, when both play their best.";
const HOLDS_PAIR: &str = "With piles i to j left, a cell is the mover's total and the other player's.";
const HOLDS_TOTAL: &str = "With piles i to j left, a cell is the mover's total.";

impl Form {
    fn clauses(self) -> &'static str {
        match self {
            Form::Pair => PAIR,
            Form::Margin => MARGIN,
            Form::Total => TOTAL,
            Form::TwoPly => TWO_PLY,
        }
    }
}

impl StoneGame {
    /// The first player's total on taking the larger end each time, against best play.
    fn greedy_total(&self, dp: &mut Reader) -> Eval<i64> {
        let (sizes, mut rest, mut total) = (&self.piles.sizes, self.piles.whole(), 0);
        for moves in 0..sizes.len() - 1 {
            let (i, j) = rest.ij();
            let is_greedy = moves % 2 == 0;
            let takes_left = match is_greedy {
                true => sizes[i] >= sizes[j],
                false => self.take(End::Left, rest, dp)?.0 >= self.take(End::Right, rest, dp)?.0,
            };
            let pile;
            (pile, rest) = if takes_left { End::Left } else { End::Right }.take(i, j);
            total += if is_greedy { sizes[pile] } else { 0 };
        }
        Ok(total + if sizes.len() % 2 == 1 { self.piles.sum(rest) } else { 0 })
    }
}

impl Teaching for StoneGame {
    fn body(&self) -> Vec<Line> {
        let base = match (self.mistake, self.form) {
            (Some(Mistake::BaseCase), _) => "if i == j: pass",
            (_, Form::Pair) => "if i == j: {=} = (a[i], 0)",
            (_, Form::Margin | Form::Total | Form::TwoPly) => "if i == j: {=} = a[i]",
        };
        if self.form == Form::Pair && !self.is_cached {
            let write = match self.forgets_opponent() {
                false => "  {=} = max((a[i] + left[1], left[0]), (a[j] + right[1], right[0]))",
                true => {
                    "  {=} = max((a[i] + left[0], left[0]), (a[j] + right[0], right[0]), key=lambda pair: pair[0])"
                }
            };
            return body(base, "{i+1,j}", "{i,j-1}", write);
        }
        let [left, right] = match (self.form, self.forgets_opponent()) {
            (Form::Pair, false) => ["a[i] + {i+1,j}[1]", "a[j] + {i,j-1}[1]"],
            (Form::Pair, true) => ["a[i] + {i+1,j}[0]", "a[j] + {i,j-1}[0]"],
            (_, true) => ["a[i] + {i+1,j}", "a[j] + {i,j-1}"],
            (Form::Margin, _) => ["a[i] - {i+1,j}", "a[j] - {i,j-1}"],
            (Form::Total, _) => ["sum(a[i:j+1]) - {i+1,j}", "sum(a[i:j+1]) - {i,j-1}"],
            (Form::TwoPly, _) => ["a[i] + min({i+2,j}, {i+1,j-1})", "a[j] + min({i+1,j-1}, {i,j-2})"],
        };
        let write = match self.form {
            Form::Pair => "  {=} = (left, {i+1,j}[0]) if left >= right else (right, {i,j-1}[0])",
            Form::Margin | Form::Total | Form::TwoPly => "  {=} = max(left, right)",
        };
        body(base, left, right, write)
    }

    fn holds(&self) -> Phrase {
        match self.form {
            Form::Pair => Phrase::new("holds-pair"),
            Form::Margin => Phrase::new("holds-margin"),
            Form::Total | Form::TwoPly => Phrase::new("holds-total"),
        }
    }

    fn formula(&self) -> Option<String> {
        Some(self.piles.formula(self.form.clauses()))
    }

    fn recipe(&self) -> Option<Recipe> {
        let (answer, remarks) = match self.form {
            Form::Pair => ("dp[0][n-1]", [RETURNS_PAIR, HOLDS_PAIR]),
            Form::Margin => ("dp[0][n-1]", [RETURNS_MARGIN, HOLDS_MARGIN]),
            Form::Total | Form::TwoPly => ("2 * dp[0][n-1] - sum(piles)", [RETURNS_MARGIN, HOLDS_TOTAL]),
        };
        let reads_once = self.form == Form::Pair && !self.is_cached;
        Some(self.piles.recipe(
            if reads_once { PAIR_READ_ONCE } else { self.form.clauses() },
            answer,
            remarks,
        ))
    }

    fn insights(&self, dp: &mut Reader) -> Eval<Vec<Phrase>> {
        let whole = self.piles.whole();
        let [best, other] = self.totals(whole, dp.read(whole)?);
        let mut insights = Vec::new();
        if best == other && self.on_tie == Winner::First {
            insights.push(Phrase::new("tie-goes-first"));
        }
        if self.piles.len().is_multiple_of(2) {
            let even: i64 = self.piles.sizes.iter().step_by(2).sum();
            let odd = self.piles.sum(whole) - even;
            let parity =
                if even.max(odd) < best { Phrase::new("parity-beaten") } else { Phrase::new("parity") };
            insights.push(parity.with("even", even).with("odd", odd).with("best", best));
        } else if best < other {
            insights.push(Phrase::new("odd-count"));
        }
        let greedy = self.greedy_total(dp)?;
        if greedy < best {
            insights.push(Phrase::new("greed-fails").with("greedy", greedy).with("best", best));
        }
        Ok(insights)
    }

    fn turns(&self) -> Option<Turns> {
        Some(Turns::of_two(if self.form == Form::TwoPly { Levels::MaxReply } else { Levels::Max }))
    }

    fn rules(&self) -> Option<&dyn Playable> {
        Some(self)
    }
}
