//! Take-away, the divisor game, two heaps and Can I Win, against searches that keep no table.

mod games_support;

use gamedp::{Route, Spec, Winner, answer, limits, solve};
use games_support::*;

fn wins_taking(stones: i64, moves: &[i64], misere: bool) -> bool {
    let mut legal = moves.iter().filter(|&&amount| amount <= stones).peekable();
    if legal.peek().is_none() {
        misere
    } else {
        legal.any(|amount| !wins_taking(stones - amount, moves, misere))
    }
}

#[test]
fn take_away_equals_exhaustive_search() {
    let mut random = Random(1);
    for _ in 0..200 {
        let (n, moves, misere) =
            (random.between(0, 20), numbers(&mut random, [1, 4], [1, 9]), random.below(2) == 0);
        let table = solve(&take_away(n, &moves).with("misere", misere)).unwrap();
        for stones in 0..=n {
            assert_eq!(wins_at(&table, &[stones]), wins_taking(stones, &moves, misere), "{stones} {moves:?}");
        }
    }
}

#[test]
fn a_rolling_ring_is_never_read_before_its_start() {
    for n in 0..60 {
        let table = solve(&take_away(n, &[1, 3, 4]).with("storage", "rolling")).unwrap();
        assert_eq!(table.answer().winner == Some(Winner::Second), [0, 2].contains(&(n % 7)), "{n}");
        assert_eq!(table.memory().cells, 5.min(n as u64 + 1));
    }
}

/// The first window to equal an earlier one, as the period's start, its length and the window's last cell.
fn first_repeat(wins: &[bool], window: usize) -> Option<String> {
    let windows: Vec<_> = wins.windows(window).collect();
    (0..windows.len()).find_map(|later| {
        let start = windows[..later].iter().position(|earlier| *earlier == windows[later])?;
        Some(format!("{start} {} {}", later - start, later + window - 1))
    })
}

#[test]
fn the_period_is_the_first_repeated_window_and_is_claimed_no_sooner() {
    let period = |spec: &Spec| insight(spec, "period", "{start} {length} {provedAt}");
    assert_eq!(period(&take_away(5, &[1, 2, 3])), None);
    assert_eq!(period(&take_away(6, &[1, 2, 3])).unwrap(), "0 4 6");
    assert_eq!(period(&take_away(99, &[2, 4, 7])).unwrap(), "4 3 13");
    let mut random = Random(2);
    for _ in 0..300 {
        let (n, moves) = (random.between(0, 90), numbers(&mut random, [1, 4], [1, 12]));
        let spec = take_away(n, &moves).with("misere", random.below(2) == 0);
        let table = solve(&spec).unwrap();
        let wins: Vec<_> = (0..=n).map(|stones| wins_at(&table, &[stones])).collect();
        assert_eq!(period(&spec), first_repeat(&wins, *moves.iter().max().unwrap() as usize), "{spec:?}");
    }
}

#[test]
fn the_period_gives_what_the_table_does() {
    let mut random = Random(3);
    for _ in 0..40 {
        let (moves, misere) = (numbers(&mut random, [1, 4], [1, 12]), random.below(2) == 0);
        let table = solve(&take_away(3000, &moves).with("misere", misere)).unwrap();
        for n in (0..40).chain(2960..=3000) {
            let route = Route::to(&take_away(n, &moves).with("misere", misere)).unwrap();
            assert!(n < 40 || matches!(route, Route::Rule(..)));
            assert_eq!(
                route.finish().unwrap().winner == Some(Winner::First),
                wins_at(&table, &[n]),
                "{n} {moves:?}"
            );
        }
    }
}

#[test]
fn the_largest_numbers_are_answered_with_no_table() {
    let first_wins = |spec: Spec| answer(&spec).unwrap().winner == Some(Winner::First);
    for n in limits::EXACT - 14..=limits::EXACT {
        assert_eq!(first_wins(take_away(n, &[1, 2, 3])), n % 4 != 0);
        assert_eq!(first_wins(take_away(n, &[1, 3, 4])), ![0, 2].contains(&(n % 7)));
        assert_eq!(first_wins(take_away(n - 1, &[1, limits::EXACT])), n % 2 == 0);
        assert_eq!(first_wins(Spec::new("divisor").with("n", n)), n % 2 == 0);
        assert_eq!(first_wins(heaps("two-heaps", "take-one", &[n, limits::EXACT])), n % 2 == 0);
        assert_eq!(first_wins(heaps("two-heaps", "nim", &[n, limits::EXACT])), n != limits::EXACT);
    }
}

fn wins_dividing(n: i64) -> bool {
    (1..n).any(|x| n % x == 0 && !wins_dividing(n - x))
}

#[test]
fn the_divisor_game_tries_each_proper_divisor_and_even_numbers_win() {
    let fill = gamedp::trace(&Spec::new("divisor").with("n", 100)).unwrap();
    for n in 1..=100 {
        let step = fill.explain(&[n]).unwrap().unwrap().explanation;
        let taken: Vec<_> = step.reads.iter().map(|cell| n - cell.indices()[0]).collect();
        assert_eq!(taken, (1..n).filter(|x| n % x == 0).collect::<Vec<_>>());
        assert_eq!(step.value, if n <= 30 { wins_dividing(n) } else { n % 2 == 0 }.into());
    }
}

fn wins_on_two(i: i64, j: i64, rule: &str) -> bool {
    (0..=i).any(|a| {
        (0..=j).any(|b| {
            let legal = match rule {
                "take-one" => a + b == 1,
                _ => (a == 0) != (b == 0) || (rule == "wythoff" && a == b && a > 0),
            };
            legal && !wins_on_two(i - a, j - b, rule)
        })
    })
}

#[test]
fn two_heaps_equal_exhaustive_search_in_either_order() {
    for (rule, [m, n]) in
        ["take-one", "nim", "wythoff"].into_iter().flat_map(|rule| [(rule, [5, 7]), (rule, [7, 5])])
    {
        let half = solve(&heaps("two-heaps", rule, &[m, n]).with("storage", "symmetric")).unwrap();
        let full = gamedp::two_heaps([m, n], rule).unwrap();
        assert_eq!((half.memory().cells, half.memory().full_cells), (33, 48));
        for (i, j) in (0..=m).flat_map(|i| (0..=n).map(move |j| (i, j))) {
            let wins = wins_on_two(i, j, rule);
            assert_eq!([wins_at(&full, &[i, j]), wins_at(&half, &[i, j])], [wins; 2], "{rule} {i} {j}");
            assert_eq!(
                answer(&heaps("two-heaps", rule, &[i, j])).unwrap().winner == Some(Winner::First),
                wins
            );
        }
    }
}

#[test]
fn wythoffs_losing_cells_follow_the_golden_ratio() {
    let table = gamedp::two_heaps([60, 60], "wythoff").unwrap();
    for (i, j) in (0..=60).flat_map(|i| (i..=60).map(move |j| (i, j))) {
        let golden = ((j - i) as f64 * (1.0 + 5f64.sqrt()) / 2.0) as i64;
        assert_eq!(wins_at(&table, &[i, j]), i != golden);
    }
}

fn wins_picking(left: &[i64], needed: i64) -> bool {
    left.iter().any(|&number| {
        let rest: Vec<_> = left.iter().copied().filter(|&other| other != number).collect();
        number >= needed || !wins_picking(&rest, needed - number)
    })
}

#[test]
fn can_i_win_equals_exhaustive_search_in_every_state() {
    for (max, target) in (1..=8).flat_map(|max| (1..=max * (max + 1) / 2).map(move |target| (max, target))) {
        let table = gamedp::can_i_win(max, target).unwrap();
        assert_eq!(table.answer().winner == Some(Winner::First), wins_at(&table, &[0]));
        for (cell, value) in table.entries() {
            let (used, left): (Vec<_>, Vec<_>) =
                (1..=max).partition(|number| cell.indices()[0] >> (number - 1) & 1 == 1);
            assert_eq!(
                value,
                wins_picking(&left, target - used.iter().sum::<i64>()).into(),
                "{max} {target} {cell}"
            );
        }
    }
}

#[test]
fn can_i_win_stops_at_the_first_winning_move() {
    // Picking 1 wins, so no state without 1 is ever seen but the start.
    let table = gamedp::can_i_win(4, 6).unwrap();
    let mut masks: Vec<_> = table.entries().map(|(cell, _)| cell.indices()[0]).collect();
    masks.sort();
    assert_eq!(masks, [0b0000, 0b0001, 0b0011, 0b0101, 0b1001]);
}

#[test]
fn a_target_of_zero_or_out_of_reach_needs_no_cell() {
    for (target, winner) in [(0, Winner::First), (16, Winner::Draw)] {
        let fill = gamedp::trace(&can_i_win(5, target)).unwrap();
        assert_eq!((fill.steps(), fill.answer().winner), (0, Some(winner)));
        assert_eq!(answer(&can_i_win(5, target)).unwrap().winner, Some(winner));
    }
}
