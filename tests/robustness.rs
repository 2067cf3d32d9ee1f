//! Seeded random specs give a result or a coded error, and never a panic. Overflow checks are on here.

mod oracle;

use gamedp::{
    COMMON_FIELDS, Data, Field, FieldKind, GAMES, Record, Result, Route, Spec, Trace, Tracing, Viewport,
    limits,
};
use oracle::Random;

const EDGES: [i64; 12] = [
    -1,
    63,
    64,
    65,
    1 << 31,
    1 << 32,
    (1 << 32) + 2,
    limits::EXACT / 3,
    limits::EXACT,
    -limits::EXACT,
    i64::MAX,
    i64::MIN,
];
const TEXTS: [&str; 12] = [
    "",
    "0.77",
    "0.07",
    "0.4",
    "石子{field}",
    "dp[0] = 1\ndp[i] = dp[i-1] * 3\nanswer = dp[n]",
    "dp[i] = dp[i+1]\nanswer = dp[0]",
    "dp[i] = dp[i]\nanswer = dp[n]",
    "dp[i][i] = a[i]\ndp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])\nanswer = dp[0][len(a)-1]",
    "dp[i][j] = i - j\nanswer = dp[n][-n] + dp[-n][n] + dp[0][1]",
    "dp[i][j][0] = i\ndp[i][j][k] = dp[j][i][k-1]\nanswer = dp[n][2][3]",
    "answer = n",
];

fn number(random: &mut Random) -> i64 {
    if random.below(12) == 0 { random.pick(&EDGES) } else { random.between(0, 7) }
}

fn list(random: &mut Random, item: &dyn Fn(&mut Random) -> Data) -> Data {
    let len = random.pick(&[0, 1, 1, 2, 2, 2, 3, 5, 8]);
    Data::List((0..len).map(|_| item(random)).collect())
}

fn board(random: &mut Random) -> Data {
    let side = random.pick(&[0, 1, 2, 3, 3, 3, 4, 7, 8, 9]);
    let mut squares = vec!['.'; side * side];
    for turn in 0..random.below(squares.len() as u64 * 2 + 1) {
        let square = random.below(squares.len() as u64) as usize;
        squares[square] = ['X', 'O'][turn as usize % 2];
    }
    squares.chunks(side.max(1)).map(String::from_iter).collect::<Vec<_>>().into()
}

fn value(random: &mut Random, field: &Field) -> Data {
    use FieldKind::*;
    let kinds = [Number, Numbers, Cards, Board, Flag, Text, Record];
    match if random.below(25) == 0 { random.pick(&kinds) } else { field.kind } {
        _ if random.below(80) == 0 => random.pick(&[0.5, f64::NAN, f64::INFINITY, -1e300]).into(),
        Number => number(random).into(),
        Numbers | Moves => list(random, &|random| number(random).into()),
        Cards => list(random, &|random| (random.below(4) > 0).then(|| number(random)).into()),
        Board => board(random),
        Flag => (random.below(2) == 0).into(),
        Choice => random.pick(field.choices).into(),
        Text => random.pick(&TEXTS).into(),
        Record => {
            let a = list(random, &|random| number(random).into());
            self::Record(vec![("n".into(), number(random).into()), ("a".into(), a)]).into()
        }
    }
}

/// Asks a trace everything that the page does, at good places and bad.
fn explore(mut fill: Trace, random: &mut Random) -> Result<()> {
    let steps = fill.outline().steps;
    for step in [0, 1, random.below(steps as u64 + 1) as usize, steps, usize::MAX] {
        let frame = fill.frame(step)?;
        assert_eq!(frame.is_some(), (1..=steps).contains(&step));
        if let Some(frame) = frame {
            assert!(fill.look(frame.explanation.cell.indices()).is_some());
        }
        let (rows_per_pixel, columns_per_pixel, wrap) = (0.7, 1.5, step);
        let view =
            Viewport { top: -1.0, left: -1.0, rows_per_pixel, columns_per_pixel, width: 9, height: 9, wrap };
        fill.paint(step, &view, &[0; 5])?;
        let indices: Vec<_> = (0..random.below(6)).map(|_| number(random)).collect();
        let kept = fill.explain(&indices)?.map(|frame| frame.explanation.cell);
        assert!(kept.is_none_or(|cell| fill.look(cell.indices()).is_some()));
        assert_eq!(fill.look(&indices).is_some(), kept.is_some_and(|cell| cell.indices() == &indices[..]));
    }
    fill.insights()?;
    fill.best_line(20)?;
    (0..4).try_for_each(|moves| fill.choose(moves, random.below(2) as usize, 0))
}

/// True if a trace was filled. A table that is admitted but large is left part-way.
fn attempt(spec: &Spec, random: &mut Random) -> Result<bool> {
    let by_rule = if let Ok(Route::Rule(answer, _)) = Route::to(spec) { Some(answer) } else { None };
    let mut tracing = Tracing::new(spec)?;
    for _ in 0..12 {
        if tracing.advance(3000)? {
            let fill = tracing.finish()?;
            assert!(by_rule.is_none_or(|answer| answer == *fill.answer()));
            assert_eq!(gamedp::solve(spec)?.answer(), fill.answer());
            return match explore(fill, random) {
                Err(error) if error.reason() != "no-such-move" => Err(error),
                _ => Ok(true),
            };
        }
    }
    Ok(false)
}

#[test]
fn a_random_spec_gives_a_result_or_an_error() {
    let mut random = Random(14);
    for game in GAMES {
        let (mut filled, mut refused) = (0, 0);
        for _ in 0..1500 {
            let mut spec = Spec::new(game.id);
            for (index, field) in game.fields.iter().chain(COMMON_FIELDS).enumerate() {
                let percent = match field.required {
                    true => 98,
                    false if index < game.fields.len() => 60,
                    false => 20,
                };
                if random.below(100) < percent {
                    spec = spec.with(field.name, value(&mut random, field));
                }
            }
            let seed = random.below(u64::MAX);
            match std::panic::catch_unwind(|| attempt(&spec, &mut Random(seed))) {
                Ok(Ok(is_filled)) => filled += usize::from(is_filled),
                Ok(Err(error)) => {
                    assert!(error.message().len() > 10, "{spec:?}");
                    refused += 1;
                }
                Err(_) => panic!("{spec:?}"),
            }
        }
        assert!(filled > 50 && refused > 50, "{}: {filled} filled, {refused} refused", game.id);
    }
}
