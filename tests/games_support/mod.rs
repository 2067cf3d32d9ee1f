//! Seeded specs of every game, and small helpers for the games' tests.
#![allow(dead_code, reason = "each test file uses a part")]

#[path = "../oracle/mod.rs"]
mod oracle;

use gamedp::{Code, Phrase, Solution, Spec};
pub use oracle::Random;

pub fn numbers(random: &mut Random, count: [i64; 2], [least, greatest]: [i64; 2]) -> Vec<i64> {
    (0..random.between(count[0], count[1])).map(|_| random.between(least, greatest)).collect()
}

pub fn take_away(n: i64, moves: &[i64]) -> Spec {
    Spec::new("take-away").with("n", n).with("moves", moves)
}

pub fn heaps(game: &str, rule: &str, heaps: &[i64]) -> Spec {
    Spec::new(game).with("heaps", heaps).with("rule", rule)
}

pub fn board(rows: &[&str]) -> Spec {
    Spec::new("tic-tac-toe").with("board", rows)
}

pub fn can_i_win(max: i64, target: i64) -> Spec {
    Spec::new("can-i-win").with("max", max).with("target", target)
}

pub fn cards(cards: &[Option<i64>], unseen: &[i64]) -> Spec {
    Spec::new("hidden-cards").with("cards", cards).with("unseen", unseen)
}

pub fn random_cards(random: &mut Random) -> (Vec<Option<i64>>, Vec<i64>) {
    let mut unseen = Vec::new();
    let mut cards = Vec::new();
    for card in numbers(random, [1, 6], [-2, 6]) {
        let face_down = unseen.len() < 4 && random.below(2) == 0;
        unseen.extend(face_down.then_some(card));
        cards.push((!face_down).then_some(card));
    }
    (cards, unseen)
}

pub fn random_grundy(random: &mut Random, sizes: &[i64]) -> Spec {
    let rule = random.pick(&["nim", "take", "squares", "split", "octal", "octal"]);
    let spec = heaps("grundy", rule, sizes);
    match rule {
        "take" => spec.with("moves", numbers(random, [1, 3], [1, 5])),
        "octal" => {
            let digits: String = numbers(random, [1, 4], [0, 7]).iter().map(i64::to_string).collect();
            spec.with("code", format!("0.{digits}"))
        }
        _ => spec,
    }
}

/// A board after some random moves, which may have ended the game.
pub fn random_board(random: &mut Random, side: usize, in_a_row: usize, moves: usize) -> Vec<String> {
    let mut marks = vec![b'.'; side * side];
    for turn in 0..moves.min(side * side) {
        if has_line(&marks, in_a_row, b'X') || has_line(&marks, in_a_row, b'O') {
            break;
        }
        let empty: Vec<_> = (0..marks.len()).filter(|&square| marks[square] == b'.').collect();
        marks[random.pick(&empty)] = b"XO"[turn % 2];
    }
    rows_of(&marks)
}

pub fn rows_of(marks: &[u8]) -> Vec<String> {
    marks.chunks(marks.len().isqrt()).map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}

/// By walking from every square, with none of the solver's masks.
pub fn has_line(marks: &[u8], in_a_row: usize, mark: u8) -> bool {
    let side = marks.len().isqrt() as i64;
    let holds = |row, column| {
        (0..side).contains(&row)
            && (0..side).contains(&column)
            && marks[(row * side + column) as usize] == mark
    };
    (0..side * side).any(|square| {
        [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|(down, across)| {
            (0..in_a_row as i64).all(|step| holds(square / side + step * down, square % side + step * across))
        })
    })
}

/// One small spec of each two-player game without chance, but for the interval games.
pub fn small_duels(random: &mut Random) -> Vec<Spec> {
    let sizes = numbers(random, [0, 3], [0, 4]);
    let moves = random.between(3, 7) as usize;
    vec![
        take_away(random.between(0, 12), &numbers(random, [1, 3], [1, 5]))
            .with("misere", random.below(2) == 0),
        Spec::new("divisor").with("n", random.between(1, 14)),
        heaps("two-heaps", random.pick(&["take-one", "nim", "wythoff"]), &numbers(random, [2, 2], [0, 5])),
        random_grundy(random, &sizes),
        can_i_win(random.between(1, 6), random.between(0, 23)),
        Spec::new("tic-tac-toe").with("board", random_board(random, 3, 3, moves)),
    ]
}

pub fn number_at(table: &Solution, cell: &[i64]) -> i64 {
    table.get(cell).unwrap().as_int().unwrap()
}

pub fn wins_at(table: &Solution, cell: &[i64]) -> bool {
    table.get(cell).unwrap() == true.into()
}

/// An insight's numbers, put into `template`.
pub fn insight(spec: &Spec, key: &str, template: &str) -> Option<String> {
    said(&gamedp::trace(spec).unwrap().insights().unwrap(), key, template)
}

pub fn said(phrases: &[Phrase], key: &str, template: &str) -> Option<String> {
    phrases.iter().find(|phrase| phrase.key == key).map(|phrase| phrase.params.fill(template))
}

#[track_caller]
pub fn assert_refused(spec: &Spec, code: Code, reason: &str) {
    let error = gamedp::solve(spec).err().unwrap_or_else(|| panic!("{spec:?} was accepted"));
    assert_eq!((error.code(), error.reason()), (code, reason), "{spec:?}");
    assert!(!error.message().contains('{'), "{error}");
}
