//! The two-player interval games against exhaustive search and known tables.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use gamedp::{Code, Data, Spec, Winner, answer, limits, predict_winner, solve, stone_game, trace};
use oracle::{FORMS, get, intervals, searched, spec};
use proptest::prelude::*;

fn piles() -> impl Strategy<Value = Vec<i64>> {
    let pile = prop_oneof![-2..=2i64, 0..=50i64, Just(1_000_000_000), -1_000_000_000..=1_000_000_000i64];
    prop_oneof![prop::collection::vec(pile, 1..=11), prop::collection::vec(0..=2i64, 1..=11)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(877),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_cell_equals_exhaustive_search(piles in piles()) {
        for form in FORMS {
            let table = solve(&spec(form, &piles))?;
            for (i, j) in intervals(piles.len()) {
                prop_assert_eq!(get(&table, i, j), Some(searched(form, &piles[i..=j])), "{} {} {}", form, i, j);
            }
        }
    }

    #[test]
    fn every_route_gives_the_searched_answer(piles in piles()) {
        for form in FORMS {
            let found = answer(&spec(form, &piles))?;
            let table = solve(&spec(form, &piles))?;
            prop_assert_eq!(&found, table.answer());
            let lead = searched(if form == "vii" { "vii" } else { "margin" }, &piles);
            prop_assert_eq!(Data::from(found.margin), lead);
            if form != "vii" {
                prop_assert_eq!(Data::from(found.scores), searched("pair", &piles));
            }
        }
    }

    #[test]
    fn the_best_line_earns_the_answer(piles in piles()) {
        let line = trace(&spec("margin", &piles))?.best_line(100)?;
        let total = |mover| line.iter().filter(|ply| ply.mover == mover).map(|ply| piles[ply.target]).sum::<i64>();
        prop_assert_eq!(Data::from([total(0), total(1)]), searched("pair", &piles));
    }

    #[test]
    fn a_best_line_does_not_depend_on_what_was_asked_before(piles in piles(), lengths: [u8; 3]) {
        let mut asked = trace(&spec("margin", &piles))?;
        for most in lengths.map(|length| usize::from(length) % (piles.len() + 2)) {
            prop_assert_eq!(asked.best_line(most)?, trace(&spec("margin", &piles))?.best_line(most)?);
        }
    }
}

#[test]
fn the_pair_table_of_four_piles() {
    let table = stone_game(&[1, 3, 6, 7]).unwrap();
    let cells: Vec<_> = table.entries().map(|(_, value)| value).collect();
    let known = [[1, 0], [3, 1], [7, 3], [10, 7], [3, 0], [6, 3], [10, 6], [6, 0], [7, 6], [7, 0]];
    assert_eq!(cells, known.map(Data::from));
    for missing in [&[1, 0][..], &[0, 4], &[-1, 0], &[0], &[0, 0, 0], &[1 << 32, 1 << 32]] {
        assert_eq!(table.get(missing), None);
    }
}

#[test]
fn a_tie_is_a_draw_in_one_game_and_a_win_in_the_other() {
    assert_eq!(stone_game(&[4, 4]).unwrap().answer().winner, Some(Winner::Draw));
    assert_eq!(predict_winner(&[4, 4]).unwrap().answer().winner, Some(Winner::First));
}

/// The parameters of one insight, or `None` if the table does not give it.
fn insight(piles: &[i64], key: &str, template: &str) -> Option<String> {
    let insights = trace(&spec("pair", piles)).unwrap().insights().unwrap();
    insights.iter().find(|phrase| phrase.key == key).map(|phrase| phrase.params.fill(template))
}

#[test]
fn parity_is_neither_best_nor_general() {
    assert_eq!(insight(&[2, 1, 2, 4], "parity-beaten", "{even} {odd} {best}").unwrap(), "4 5 6");
    assert_eq!(stone_game(&[1, 5, 1]).unwrap().answer().winner, Some(Winner::Second));
    assert!(insight(&[1, 5, 1], "odd-count", "").is_some());
}

#[test]
fn greed_fails_only_where_it_does() {
    assert_eq!(insight(&[1, 5, 233, 7], "greed-fails", "{greedy} {best}").unwrap(), "12 234");
    assert_eq!(insight(&[1, 2, 3, 4], "greed-fails", ""), None);
}

#[test]
fn both_moves_are_best_on_a_tie() {
    for form in ["pair", "margin", "total", "two-ply"] {
        let frame = trace(&spec(form, &[5, 3, 4, 5])).unwrap().explain(&[0, 3]).unwrap().unwrap();
        assert_eq!(
            frame.explanation.moves.iter().map(|option| option.best).collect::<Vec<_>>(),
            [true, true]
        );
    }
}

#[test]
fn totals_are_exact_to_the_last_integer_and_refused_past_it() {
    for form in FORMS {
        let piles = [limits::EXACT - 3, 1, 2];
        assert_eq!(get(&solve(&spec(form, &piles)).unwrap(), 0, 2), Some(searched(form, &piles)));
        assert_eq!(answer(&spec(form, &[limits::EXACT, 1])).unwrap_err().code(), Code::Overflow);
    }
}

#[test]
fn a_bad_spec_is_refused_with_its_reason() {
    let good = || spec("pair", &[1, 2]);
    for (bad, reason) in [
        (spec("pair", &[]), "no-piles"),
        (Spec::new("chess"), "bad-choice"),
        (Spec::new("stone-game"), "missing-field"),
        (good().with("pile", 1), "unknown-field"),
        (good().with("piles", [1.5]), "wrong-type"),
        (good().with("storage", "bits"), "no-such-option"),
        (good().with("storage", "rolling").with("order", "memo"), "cannot-roll"),
    ] {
        let error = answer(&bad).unwrap_err();
        assert_eq!((error.code(), error.reason()), (Code::BadSpec, reason));
    }
}
