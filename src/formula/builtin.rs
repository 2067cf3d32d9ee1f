//! The built-in games' recurrences as formulas, for a user to start from.

use crate::data::Data;
use crate::error::Result;
use crate::problem::Problem;
use crate::spec::{Checked, Spec};

const MARGIN: &str = "\
dp[i][i] = a[i]
dp[i][j] = max(a[i] - dp[i+1][j],
               a[j] - dp[i][j-1])";

const PAIR: &str = "\
# A cell is (the mover's total, the other player's).
dp[i][i] = (a[i], 0)
dp[i][j] = max(
  (a[i] + dp[i+1][j][1], dp[i+1][j][0]),
  (a[j] + dp[i][j-1][1], dp[i][j-1][0]))";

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

const REMAINDER: &str = "\
dp[i][i] = 0
dp[i][j] = max(sum(a[i+1:j+1]) - dp[i+1][j],
               sum(a[i:j]) - dp[i][j-1])";

const TAKE_AWAY: &str = "\
dp[i] = any(not dp[i-x]
            for x in moves if x <= i)";

const MISERE: &str = "\
dp[i] = i < min(moves) or any(
  not dp[i-x] for x in moves if x <= i)";

const DIVISOR: &str = "\
dp[1] = False
dp[i] = any(not dp[i-x]
            for x in range(1, i) if i % x == 0)";

const TAKE_ONE: &str = "\
dp[i][j] = (i > 0 and not dp[i-1][j]
         or j > 0 and not dp[i][j-1])";

const TWO_NIM: &str = "\
dp[i][j] = (
  any(not dp[x][j] for x in range(i)) or
  any(not dp[i][y] for y in range(j)))";

const WYTHOFF: &str = "\
dp[i][j] = (
  any(not dp[x][j] for x in range(i)) or
  any(not dp[i][y] for y in range(j)) or
  any(not dp[i-x][j-x]
      for x in range(1, min(i, j) + 1)))";

const NIM: &str = "dp[i] = mex(dp[x] for x in range(i))";

const TAKE: &str = "dp[i] = mex(dp[i-x] for x in moves if x <= i)";

const SQUARES: &str = "\
dp[i] = mex(dp[i - x*x]
            for x in range(1, isqrt(i) + 1))";

const SPLIT: &str = "\
dp[i] = mex(dp[x] ^ dp[i-x]
            for x in range(1, (i+1) // 2))";

const OCTAL: &str = "\
# Take k stones, and leave heaps of x and i-k-x.
dp[i] = mex(
  dp[x] ^ dp[i-k-x]
  for k in range(1, min(i, len(digits)) + 1)
  for x in range((i-k) // 2 + 1)
  if digits[k-1] & (4 if x else 2 if k < i else 1))";

const CAN_I_WIN: &str = "\
# Bit x-1 of used says that x has been picked.
numbers = range(1, n+1)
dp[used] = any(
  x + sum(y for y in numbers if used >> y-1 & 1)
    >= target or not dp[used | 1 << x-1]
  for x in numbers if not used >> x-1 & 1)
answer = target == 0 or (
  target <= sum(numbers) and dp[0])";

/// The right recurrence of a built-in game, with the spec's input as constants. Its cells hold what the
/// game's do. `None` for a game that has no such text.
///
/// ```
/// let source = gamedp::as_formula(&gamedp::Spec::new("predict-winner").with("piles", [1, 5, 2]))?;
/// assert_eq!(gamedp::formula(&source.unwrap(), &[])?.answer().value, Some((-2).into()));
/// # Ok::<(), gamedp::Error>(())
/// ```
pub fn as_formula(spec: &Spec) -> Result<Option<String>> {
    let spec = Problem::new(spec)?.spec;
    let field = |name| spec.spec().get(name).map(Data::to_string).unwrap_or_default();
    Ok(Some(match spec.game.id {
        "stone-game" | "predict-winner" | "stone-game-vii" => {
            let clauses = match spec.choice("form") {
                "margin" => MARGIN,
                "pair" => PAIR,
                "total" => TOTAL,
                "two-ply" => TWO_PLY,
                _ => REMAINDER,
            };
            format!("a = {}\nn = len(a)\n{clauses}\nanswer = dp[0][n-1]", field("piles"))
        }
        "take-away" => {
            let moves = spec.spec().get("moves").map_or("[1, 2, 3]".to_owned(), Data::to_string);
            let clause = if spec.flag("misere") { MISERE } else { TAKE_AWAY };
            format!("n = {}\nmoves = {moves}\n{clause}\nanswer = dp[n]", field("n"))
        }
        "divisor" => format!("n = {}\n{DIVISOR}\nanswer = dp[n]", field("n")),
        "two-heaps" => {
            let clause = match spec.choice("rule") {
                "take-one" => TAKE_ONE,
                "nim" => TWO_NIM,
                _ => WYTHOFF,
            };
            format!("heaps = {}\n{clause}\nanswer = dp[heaps[0]][heaps[1]]", field("heaps"))
        }
        "grundy" => {
            format!("heaps = {}\n{}\nanswer = xor(dp[h] for h in heaps)", field("heaps"), grundy_rule(&spec))
        }
        "can-i-win" => format!("n = {}\ntarget = {}\n{CAN_I_WIN}", field("max"), field("target")),
        _ => return Ok(None),
    }))
}

fn grundy_rule(spec: &Checked) -> String {
    match spec.choice("rule") {
        "nim" => NIM.to_owned(),
        "squares" => SQUARES.to_owned(),
        "split" => SPLIT.to_owned(),
        "take" => format!("moves = {}\n{TAKE}", spec.spec().get("moves").unwrap_or(&Data::Null)),
        _ => {
            let mut digits = Vec::new();
            for digit in
                spec.text("code").unwrap_or_default().bytes().skip_while(|&byte| byte != b'.').skip(1)
            {
                digits.push(Data::Int((digit - b'0').into()));
            }
            format!("digits = {}\n{OCTAL}", Data::List(digits))
        }
    }
}
