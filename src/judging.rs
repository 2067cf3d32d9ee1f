//! What the judges print for a spec.

use crate::base::{Answer, Code, Data, Winner};
use crate::catalogue;
use crate::engine::Route;
use crate::game::Output;
use crate::spec::Spec;
use serde::Serialize;

/// The most winners that one output lists.
const LISTED: i64 = 100;

/// What one judge expects a program to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JudgeOutput {
    /// Such as `LeetCode 877`.
    pub judge: &'static str,
    /// A long one ends in `…`.
    pub text: String,
    /// Whether it is a witness, of which the judge accepts any.
    pub is_one_of_many: bool,
}

/// The output of each judge that could set this spec as a test. With no `answer`, as for a spec that was
/// refused, it gives only the outputs that need none. A faulty answer has no outputs.
///
/// ```
/// let spec = gamedp::Spec::new("grundy").with("heaps", [3, 5, 6]);
/// let outputs = gamedp::judge_outputs(&spec, Some(&gamedp::answer(&spec)?));
/// assert_eq!((outputs[0].judge, &*outputs[0].text), ("CSES 1730", "second"));
/// # Ok::<(), gamedp::Error>(())
/// ```
pub fn judge_outputs(spec: &Spec, answer: Option<&Answer>) -> Vec<JudgeOutput> {
    let Ok(game) = catalogue::game_of(spec) else { return Vec::new() };
    if answer.is_some_and(|answer| answer.faulty) {
        return Vec::new();
    }
    let judges = game.judges.iter().filter(|judge| judge.could_set(game, spec));
    judges
        .filter_map(|judge| {
            let is_one_of_many = matches!(judge.output, Output::Witness);
            Some(JudgeOutput { judge: judge.name, text: print(judge.output, spec, answer)?, is_one_of_many })
        })
        .collect()
}

fn word(answer: &Answer, yes: &'static str, no: &'static str) -> Option<&'static str> {
    Some(if answer.winner? == Winner::First { yes } else { no })
}

impl Output {
    /// `None` for an output that the answer alone does not settle.
    pub(crate) fn of(self, answer: &Answer) -> Option<Data> {
        match self {
            Output::FirstWins { yes, no } => word(answer, yes, no).map(Data::from),
            Output::Margin => answer.margin.map(Data::Int),
            Output::Value => answer.value.clone(),
            Output::Witness => answer.witness.clone(),
            Output::Sign { positive, negative, zero } => {
                Some(Data::from(match answer.value.as_ref()?.as_number()? {
                    1.. => positive,
                    0 => zero,
                    _ => negative,
                }))
            }
            Output::FirstWinsUpTo { .. } | Output::Reachable { .. } => None,
        }
    }
}

fn print(output: Output, spec: &Spec, answer: Option<&Answer>) -> Option<String> {
    match output {
        // The table on screen may not have these cells: a window drops some, and a search skips some.
        Output::FirstWinsUpTo { field, yes, no } => {
            let last = answer.and(spec.get(field))?.as_int()?;
            let winner_at = |value: i64| {
                let problem = catalogue::into_problem(spec.clone().with(field, value)).ok()?;
                word(&Route::of(problem).ok()?.finish().ok()?, yes, no)
            };
            let listed: String = (1..=last.min(LISTED)).map(winner_at).collect::<Option<_>>()?;
            Some(if last > LISTED { listed + "…" } else { listed })
        }
        Output::Reachable { yes, no } => match catalogue::problem(spec) {
            Ok(_) => Some(yes.to_owned()),
            Err(error) => (error.code() == Code::UnreachableBoard).then(|| no.to_owned()),
        },
        _ => Some(output.of(answer?)?.to_string()),
    }
}
