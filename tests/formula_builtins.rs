//! Each built-in recurrence, written as a formula, against the built-in game in every cell.
#![cfg(not(target_arch = "wasm32"))]

mod formula_support;

use formula_support::seeded;
use gamedp::{Answer, Code, Data, Spec, Winner, as_formula, formula, solve};
use proptest::collection::vec;
use proptest::prelude::*;

/// Gives the game's answer and the formula's.
fn compare(spec: &Spec) -> (Answer, Data) {
    let source = as_formula(spec).unwrap().expect("the game has a formula");
    let (game, written) = (solve(spec).unwrap(), formula(&source, &[]).unwrap());
    for (cell, value) in written.entries() {
        assert_eq!(game.get(cell.indices()), Some(value), "{cell} of\n{source}");
    }
    (game.answer().clone(), written.answer().value.clone().unwrap())
}

fn agree_on_winner(spec: &Spec) {
    let (game, written) = compare(spec);
    assert_eq!(written, (game.winner == Some(Winner::First)).into());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn intervals(piles in vec(-50..100i64, 1..14)) {
        for game in ["stone-game", "predict-winner"] {
            for form in ["pair", "margin", "total", "two-ply"] {
                let (game, written) = compare(&Spec::new(game).with("piles", piles.clone()).with("form", form));
                let expected = match form {
                    "pair" => game.scores.into(),
                    "margin" => game.margin.into(),
                    _ => Data::from(game.scores.unwrap()[0]),
                };
                prop_assert_eq!(written, expected);
            }
        }
        let (game, written) = compare(&Spec::new("stone-game-vii").with("piles", piles));
        prop_assert_eq!(written, game.margin.into());
    }

    #[test]
    fn take_away(n in 0..80i64, moves in prop::option::of(vec(1..12i64, 1..5)), misere: bool) {
        agree_on_winner(&Spec::new("take-away").with("n", n).with("moves", moves).with("misere", misere));
    }

    #[test]
    fn divisor(n in 1..200i64) {
        agree_on_winner(&Spec::new("divisor").with("n", n));
    }

    #[test]
    fn two_heaps(heaps in vec(0..16i64, 2)) {
        for rule in ["take-one", "nim", "wythoff"] {
            agree_on_winner(&Spec::new("two-heaps").with("heaps", heaps.clone()).with("rule", rule));
        }
    }

    #[test]
    fn grundy(heaps in vec(0..40i64, 0..4), moves in vec(1..9i64, 1..4), digits in vec(0..8u8, 1..5)) {
        let code = digits.iter().fold("0.".to_owned(), |code, digit| format!("{code}{digit}"));
        let under = |rule| Spec::new("grundy").with("heaps", heaps.clone()).with("rule", rule);
        let (take, octal) = (under("take").with("moves", moves), under("octal").with("code", code));
        for spec in [under("nim"), under("squares"), under("split"), take, octal] {
            let (game, written) = compare(&spec);
            prop_assert_eq!(written, game.grundy.into());
        }
    }

    #[test]
    fn can_i_win(max in 1..10i64, target in 0..50i64) {
        agree_on_winner(&Spec::new("can-i-win").with("max", max).with("target", target));
    }
}

#[test]
fn other_games_have_none_and_bad_specs_are_refused() {
    assert_eq!(as_formula(&Spec::new("tic-tac-toe")), Ok(None));
    let bad_code = Spec::new("grundy").with("heaps", [3]).with("rule", "octal").with("code", "0.!");
    assert_eq!(as_formula(&bad_code).unwrap_err().code(), Code::BadSpec);
}
