//! The classic mistakes run as a program with them would, and a trace says where they first show.

mod oracle;

use gamedp::{Cell, Data, answer, solve, trace};
use oracle::{FORMS, Random, get, intervals, spec};

/// A learner's program: a square of zeros, filled in place. A cell is (first, second).
fn program(form: &str, a: &[i64], bug: &str) -> Vec<Vec<(i64, i64)>> {
    let n = a.len();
    let mut cells: Vec<_> = intervals(n).collect();
    if bug != "rows-down" {
        cells.sort_by_key(|&(i, j)| j - i);
    }
    let sum = |i: usize, j: usize| a[i..=j].iter().sum::<i64>();
    let mut dp = vec![vec![(0, 0); n]; n + 2];
    for (i, j) in cells {
        if i == j {
            dp[i][j].0 = if bug == "base-case" || form == "vii" { 0 } else { a[i] };
            continue;
        }
        let (below, before) = (dp[i + 1][j], dp[i][j - 1]);
        let (left, right) = match (form, bug == "forgot-opponent") {
            ("vii", true) => (sum(i + 1, j) + below.0, sum(i, j - 1) + before.0),
            ("vii", _) => (sum(i + 1, j) - below.0, sum(i, j - 1) - before.0),
            (_, true) => (a[i] + below.0, a[j] + before.0),
            ("pair", _) => (a[i] + below.1, a[j] + before.1),
            ("margin", _) => (a[i] - below.0, a[j] - before.0),
            ("total", _) => (sum(i, j) - below.0, sum(i, j) - before.0),
            _ if j == i + 1 => (a[i], a[j]),
            _ => {
                (a[i] + dp[i + 2][j].0.min(dp[i + 1][j - 1].0), a[j] + dp[i + 1][j - 1].0.min(dp[i][j - 2].0))
            }
        };
        dp[i][j] = if left >= right { (left, below.0) } else { (right, before.0) };
    }
    dp
}

fn with_bug(form: &str, piles: &[i64], bug: &str) -> gamedp::Spec {
    spec(form, piles).with(if bug == "rows-down" { "order" } else { "mistake" }, bug)
}

const BUGS: [&str; 3] = ["rows-down", "forgot-opponent", "base-case"];

#[test]
fn each_mistake_gives_the_table_that_the_program_prints() {
    let mut random = Random(5);
    for n in (1..=12).cycle().take(120) {
        let piles = random.piles(n);
        for (form, bug) in FORMS.into_iter().flat_map(|form| BUGS.map(|bug| (form, bug))) {
            let (table, printed) = (solve(&with_bug(form, &piles, bug)).unwrap(), program(form, &piles, bug));
            for (i, j) in intervals(n) {
                let (first, second) = printed[i][j];
                let value = if form == "pair" { Data::from([first, second]) } else { first.into() };
                assert_eq!(get(&table, i, j), Some(value), "{form} {bug} {piles:?} {i} {j}");
            }
        }
    }
}

#[test]
fn the_classic_wrong_answers() {
    let margin = |piles: &[i64], bug| {
        let found = answer(&with_bug("margin", piles, bug)).unwrap();
        assert!(found.faulty);
        found.margin.unwrap()
    };
    assert_eq!(margin(&[1, 5, 2], "rows-down"), 1);
    assert_eq!(margin(&[1, 3, 6, 7], "rows-down"), 3);
    assert_eq!(margin(&[1, 3, 6, 7], "forgot-opponent"), 17);
    assert_eq!(margin(&[1, 5, 2], "base-case"), -3);
    assert_eq!(answer(&spec("margin", &[1, 5, 2])).unwrap().margin, Some(-2));
}

#[test]
fn a_fault_is_the_first_frame_that_goes_wrong() {
    let mut random = Random(6);
    for n in (1..=8).cycle().take(24) {
        let piles = random.piles(n);
        for (form, bug) in FORMS.into_iter().flat_map(|form| BUGS.map(|bug| (form, bug))) {
            let right = solve(&spec(form, &piles)).unwrap();
            for order in if bug == "rows-down" { vec![bug] } else { vec!["length", "columns", "memo"] } {
                let fill = trace(&with_bug(form, &piles, bug).with("order", order)).unwrap();
                let first = (1..=fill.steps()).find(|&step| {
                    let frame = fill.frame(step).unwrap().unwrap();
                    frame.right.is_some() || !frame.explanation.unwritten.is_empty()
                });
                assert_eq!(
                    fill.fault().and_then(|fault| fault.step),
                    first,
                    "{form} {bug} {order} {piles:?}"
                );
                assert_eq!(fill.fault().is_some(), fill.answer().faulty);
                for (cell, value) in fill.entries() {
                    let spoiled = right.get(cell.indices()) != Some(value);
                    assert_eq!(fill.look(cell.indices()).unwrap().spoiled, spoiled);
                }
            }
        }
    }
}

#[test]
fn an_input_that_hides_the_bug_gets_one_that_shows_it() {
    let mut fill = trace(&with_bug("margin", &[1, 3, 6, 7], "rows-down")).unwrap();
    assert_eq!(fill.frame(2).unwrap().unwrap().explanation.unwritten, [Cell::at(1, 1)]);
    assert!(fill.insights().unwrap().is_empty());
    let fault = fill.fault().unwrap();
    assert_eq!((fault.step, fault.hidden, fault.answer.margin), (Some(2), true, Some(3)));
    assert!(!trace(&fault.witness.unwrap()).unwrap().fault().unwrap().hidden);
}

#[test]
fn every_bug_that_can_change_an_answer_has_small_piles_that_show_it() {
    for form in FORMS {
        for (field, bug) in [("order", "rows-down"), ("mistake", "forgot-opponent"), ("mistake", "base-case")]
        {
            // Empty piles hide every bug.
            let hiding = spec(form, &[0, 0, 0]).with(field, bug);
            let fault = trace(&hiding).unwrap().fault().unwrap();
            let is_harmless = form == "vii" && bug == "base-case";
            assert_eq!((fault.hidden, fault.witness.is_none()), (true, is_harmless), "{hiding:?}");
        }
    }
}
