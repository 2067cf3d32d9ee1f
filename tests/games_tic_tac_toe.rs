//! Tic-tac-toe, against minimax on plain arrays of marks.

mod games_support;

use gamedp::{Code, Fill, Purpose, Spec, Winner, answer, solve, trace};
use games_support::*;
use std::collections::{HashMap, HashSet};

/// The mover's outcome, which is noted for this board and all that can follow it.
fn minimax(marks: &[u8], in_a_row: usize, known: &mut HashMap<Vec<u8>, i64>) -> i64 {
    if let Some(&outcome) = known.get(marks) {
        return outcome;
    }
    let empty: Vec<_> = (0..marks.len()).filter(|&square| marks[square] == b'.').collect();
    let outcome = if has_line(marks, in_a_row, b'X') || has_line(marks, in_a_row, b'O') {
        -1
    } else {
        let outcomes = empty.iter().map(|&square| {
            let mut next = marks.to_vec();
            next[square] = b"XO"[(marks.len() - empty.len()) % 2];
            -minimax(&next, in_a_row, known)
        });
        outcomes.max().unwrap_or(0)
    };
    known.insert(marks.to_vec(), outcome);
    outcome
}

fn masks(marks: &[u8]) -> [i64; 2] {
    [b'X', b'O'].map(|player| marks.iter().rev().fold(0, |mask, &mark| mask << 1 | i64::from(mark == player)))
}

#[test]
fn every_position_equals_minimax_on_any_size_of_board() {
    let mut random = Random(1);
    for round in 0..84 {
        let side = round % 7 + 1;
        let in_a_row = random.between(side as i64 / 2 + 1, side as i64) as usize;
        let rows = random_board(&mut random, side, in_a_row, (side * side).saturating_sub(7));
        let mut known = HashMap::new();
        minimax(rows.concat().as_bytes(), in_a_row, &mut known);
        for storage in ["full", "symmetric"] {
            let spec = Spec::new("tic-tac-toe").with("board", rows.clone()).with("inARow", in_a_row);
            let table = solve(&spec.with("storage", storage)).unwrap();
            assert_eq!(table.memory().full_cells, known.len() as u64, "{rows:?} {storage}");
            for (marks, &outcome) in &known {
                assert_eq!(number_at(&table, &masks(marks)), outcome, "{:?} {in_a_row}", rows_of(marks));
            }
        }
    }
}

#[test]
fn exactly_the_boards_that_a_game_reaches_are_accepted() {
    let mut reached = HashMap::new();
    minimax(b".........", 3, &mut reached);
    let mut accepted = HashSet::new();
    for code in 0..3usize.pow(9) {
        let marks: Vec<_> = (0..9).map(|square| b".XO"[code / 3usize.pow(square) % 3]).collect();
        match Fill::new(&Spec::new("tic-tac-toe").with("board", rows_of(&marks)), Purpose::Solve) {
            Ok(_) => assert!(accepted.insert(marks)),
            Err(error) => assert_eq!(error.code(), Code::UnreachableBoard),
        }
    }
    assert_eq!(accepted.len(), 5478);
    assert_eq!(accepted, reached.into_keys().collect());
}

#[test]
fn three_by_three_is_a_draw_with_its_known_counts() {
    let fill = trace(&Spec::new("tic-tac-toe")).unwrap();
    assert_eq!(fill.answer().winner, Some(Winner::Draw));
    assert_eq!(fill.entries().count(), 5478);
    assert_eq!(fill.entries().filter(|(cell, _)| fill.look(cell.indices()).unwrap().base).count(), 958);
    assert_eq!(fill.outline().uncached_calls, Some(549_946.0));
    let folded = solve(&Spec::new("tic-tac-toe").with("storage", "symmetric")).unwrap();
    assert_eq!((folded.entries().count(), folded.memory().full_cells), (765, 5478));
    for stray in [[-1, 0], [1 << 9, 0], [1, 1], [i64::MIN, i64::MAX]] {
        assert_eq!(folded.get(&stray), None);
    }
}

#[test]
fn four_by_four_is_a_draw_with_its_known_counts() {
    let table = solve(&Spec::new("tic-tac-toe").with("size", 4).with("storage", "symmetric")).unwrap();
    let memory = table.memory();
    assert_eq!(
        (table.answer().winner, memory.cells, memory.full_cells),
        (Some(Winner::Draw), 1_217_977, 9_722_011)
    );
}

#[test]
fn the_length_of_a_line_is_not_always_three() {
    let rows = board(&["XXX.", "OO..", "O...", "...."]);
    assert_refused(&rows.clone().with("inARow", 3), Code::UnreachableBoard, "board-played-on");
    assert_eq!(answer(&rows).unwrap().winner, Some(Winner::X));
    assert_eq!(
        answer(&Spec::new("tic-tac-toe").with("size", 4).with("inARow", 3)).unwrap().winner,
        Some(Winner::X)
    );
}

#[test]
fn play_stops_at_a_win() {
    let won = gamedp::tic_tac_toe(&["XXX", "OO.", "..."]).unwrap();
    assert_eq!((won.answer().winner, won.entries().count()), (Some(Winner::X), 1));
    assert_eq!(answer(&board(&["OOO", "XX.", "X.."])).unwrap().winner, Some(Winner::O));
}

#[test]
fn an_unreachable_board_is_refused_with_its_cause() {
    assert_eq!(answer(&board(&["XXX", "OOX", "OOX"])).unwrap().winner, Some(Winner::X));
    for (rows, reason) in [
        (&["O..", "...", "..."][..], "board-counts"),
        (&["XX.", "...", "..."], "board-counts"),
        (&["XXX", "...", "OOO"], "board-two-winners"),
        (&["OOO", "XX.", "XX."], "board-played-on"),
        (&["XXX.", "OO.O", "XXX.", "OO.."], "board-separate-lines"),
    ] {
        assert_refused(&board(rows).with("inARow", 3), Code::UnreachableBoard, reason);
    }
}

#[test]
fn a_folded_table_is_played_on_the_real_board() {
    let spec = board(&["...", "...", ".OX"]);
    let squares = |spec: &Spec| {
        let turn = trace(spec).unwrap().turn(0).unwrap();
        (turn.picture, turn.choices)
    };
    assert_eq!(squares(&spec.clone().with("storage", "symmetric")), squares(&spec));
}
