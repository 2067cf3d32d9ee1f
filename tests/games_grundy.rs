//! Grundy values, against a search of whole positions that knows nothing of mex or XOR.

mod games_support;

use gamedp::{Data, Route, Spec, Winner, answer, limits, solve, trace};
use games_support::*;
use std::collections::HashMap;

/// Whether the spec's rule lets a heap become heaps of `a <= b`, either of which may be empty.
fn is_legal(spec: &Spec, heap: i64, a: i64, b: i64) -> bool {
    let taken = heap - a - b;
    match spec.get("rule").unwrap().as_text().unwrap() {
        "split" => taken == 0 && 0 < a && a < b,
        _ if taken <= 0 => false,
        "nim" => a == 0,
        "squares" => a == 0 && taken.isqrt().pow(2) == taken,
        "take" => a == 0 && spec.get("moves").unwrap().as_list().unwrap().contains(&taken.into()),
        _ => {
            let digit = spec.get("code").unwrap().to_string().chars().nth(1 + taken as usize);
            digit.map_or(0, |digit| digit.to_digit(8).unwrap()) >> (a.signum() + b.signum()) & 1 == 1
        }
    }
}

struct Search<'a> {
    spec: &'a Spec,
    known: HashMap<(Vec<i64>, i64), bool>,
}

impl Search<'_> {
    /// Whether the mover wins on these heaps beside a plain Nim heap.
    fn wins(&mut self, mut sizes: Vec<i64>, nim: i64) -> bool {
        sizes.retain(|&heap| heap > 0);
        sizes.sort();
        if let Some(&wins) = self.known.get(&(sizes.clone(), nim)) {
            return wins;
        }
        let mut wins = (0..nim).any(|less| !self.wins(sizes.clone(), less));
        for (index, &heap) in sizes.iter().enumerate() {
            for (a, b) in (0..=heap).flat_map(|a| (a..=heap).map(move |b| (a, b))) {
                let next = || [&sizes[..index], &[a, b], &sizes[index + 1..]].concat();
                wins = wins || is_legal(self.spec, heap, a, b) && !self.wins(next(), nim);
            }
        }
        self.known.insert((sizes, nim), wins);
        wins
    }
}

#[test]
fn each_value_is_the_nim_heap_that_cancels_it() {
    let mut random = Random(1);
    for _ in 0..120 {
        let sizes = numbers(&mut random, [1, 3], [0, 9]);
        let spec = random_grundy(&mut random, &sizes);
        let (table, mut search) = (solve(&spec).unwrap(), Search { spec: &spec, known: HashMap::new() });
        for (cell, value) in table.entries() {
            assert!(!search.wins(cell.indices().to_vec(), value.as_int().unwrap()), "{spec:?} {cell}");
        }
        let found = answer(&spec).unwrap();
        assert_eq!(&found, table.answer());
        assert!(!search.wins(sizes.clone(), found.grundy.unwrap()), "{spec:?}");
        assert_eq!(found.winner == Some(Winner::First), search.wins(sizes.clone(), 0), "{spec:?}");

        let advice = trace(&spec).unwrap().insights().unwrap().remove(1);
        assert_eq!(advice.key == "no-winning-move", found.grundy == Some(0));
        if let [Some(index), Some(keeps), Some(apart)] =
            ["heap", "keeps", "apart"].map(|name| advice.params.get(name).and_then(Data::as_int))
        {
            let mut next = sizes.clone();
            assert!(is_legal(&spec, next.remove(index as usize), keeps.min(apart), keeps.max(apart)));
            assert!(!search.wins([next, vec![keeps, apart]].concat(), 0), "{spec:?}");
        }
    }
}

#[test]
fn kayles_and_grundys_game_have_their_known_values() {
    let values = |spec: Spec| {
        let table = solve(&spec).unwrap();
        (0..=15).map(|heap| number_at(&table, &[heap])).collect::<Vec<_>>()
    };
    let kayles = heaps("grundy", "octal", &[15]).with("code", "0.77");
    assert_eq!(values(kayles), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7]);
    assert_eq!(values(heaps("grundy", "split", &[15])), [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1]);
}

#[test]
fn the_xor_of_the_sizes_is_right_for_plain_nim_only() {
    assert_eq!(answer(&heaps("grundy", "nim", &[1, 5])).unwrap().grundy, Some(4));
    let take = heaps("grundy", "take", &[1, 5]).with("moves", [1, 2, 3]);
    assert_eq!(answer(&take).unwrap().winner, Some(Winner::Second));
    assert_eq!(insight(&take, "sizes-mislead", "{sizes}").unwrap(), "4");
    assert_eq!(insight(&take, "xor", "{heaps} {values} {total} {more}").unwrap(), "[1, 5] [1, 1] 0 0");
    assert_eq!(insight(&heaps("grundy", "nim", &[1; 15]), "xor", "{total} {more}").unwrap(), "1 3");
}

#[test]
fn a_cell_shows_its_set_and_mex() {
    let explain = |rule, heap| {
        trace(&heaps("grundy", rule, &[heap])).unwrap().explain(&[heap]).unwrap().unwrap().explanation
    };
    let split = explain("split", 8);
    assert_eq!(said(&split.sentences, "mex", "{set} {mex}").unwrap(), "[0, 1, 3] 2");
    assert_eq!(split.moves[2].working, ["dp[3] ^ dp[5]", "1 ^ 2"]);
    assert_eq!(split.moves.iter().map(|option| option.best).collect::<Vec<_>>(), [true, false, false]);
    let long = explain("nim", 200);
    assert!(said(&long.sentences, "mex", "{set} {mex}").unwrap().ends_with("13, …, 199] 200"));
}

#[test]
fn a_rolling_window_and_the_period_serve_heaps_far_apart() {
    let mut random = Random(2);
    for _ in 0..60 {
        let sizes = [numbers(&mut random, [1, 4], [0, 900]), vec![900]].concat();
        let spec = heaps("grundy", "take", &sizes).with("moves", numbers(&mut random, [1, 3], [1, 9]));
        let (full, route) = (solve(&spec).unwrap(), Route::to(&spec).unwrap());
        assert!(matches!(route, Route::Rule(..)));
        assert_eq!(&route.finish().unwrap(), full.answer());
        assert_eq!(solve(&spec.with("storage", "rolling")).unwrap().answer(), full.answer());
    }
    let huge = [limits::EXACT, 1 << 52, 6];
    assert_eq!(answer(&heaps("grundy", "take", &huge).with("moves", [1, 2, 3])).unwrap().grundy, Some(3 ^ 2));
    assert_eq!(answer(&heaps("grundy", "nim", &huge)).unwrap().grundy, Some((1 << 52) - 7));
}
