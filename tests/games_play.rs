//! The perfect player gets at least the table's value against every line of play.

mod games_support;

use gamedp::{Answer, Code, Spec, Trace, Winner, trace};
use games_support::*;

/// How a game went for the player who began it.
fn payoff(answer: &Answer) -> i64 {
    answer.margin.unwrap_or(match answer.winner.unwrap() {
        Winner::First | Winner::X => 1,
        Winner::Draw => 0,
        Winner::Second | Winner::O => -1,
    })
}

/// The payoff when `perfect` takes the first best choice, and the other player the best of all replies.
fn against_every_line(game: &mut Trace, moves: usize, perfect: usize) -> i64 {
    let turn = game.turn(moves).unwrap();
    assert_eq!(turn.result.is_some(), turn.choices.is_empty());
    if let Some(result) = turn.result {
        return payoff(&result);
    }
    let best = turn.choices.iter().position(|choice| choice.best).unwrap();
    let tried = if turn.mover == perfect { best..best + 1 } else { 0..turn.choices.len() };
    let payoffs = tried.map(|choice| {
        game.choose(moves, choice, 0).unwrap();
        against_every_line(game, moves + 1, perfect)
    });
    payoffs.reduce(if perfect == 0 { i64::min } else { i64::max }).unwrap()
}

#[test]
fn no_line_beats_the_table_from_either_seat() {
    let mut random = Random(1);
    for round in 0..60 {
        let piles = random.piles(round % 8 + 1);
        let intervals = ["stone-game", "predict-winner", "stone-game-vii"]
            .map(|game| Spec::new(game).with("piles", &piles[..]));
        for spec in small_duels(&mut random).into_iter().chain(intervals) {
            let options = trace(&spec).unwrap().outline().options;
            let spec = match random.below(2) {
                0 => spec.with("order", "memo"),
                _ => spec.with("storage", random.pick(&options.storages).name()),
            };
            let mut game = trace(&spec).unwrap();
            let value = payoff(game.answer());
            assert_eq!(
                [0, 1].map(|perfect| against_every_line(&mut game, 0, perfect)),
                [value; 2],
                "{spec:?}"
            );
        }
    }
}

#[test]
fn a_move_on_a_heap_says_which_heap_and_what_it_keeps() {
    let moves = |spec: Spec| {
        let choices = trace(&spec).unwrap().turn(0).unwrap().choices;
        choices.iter().map(|choice| (choice.target, choice.keeps.unwrap())).collect::<Vec<_>>()
    };
    let wythoff = heaps("two-heaps", "wythoff", &[2, 1]).with("storage", "symmetric");
    assert_eq!(moves(wythoff), [(0, 1), (0, 0), (1, 0), (2, 1)]);
    assert_eq!(moves(heaps("grundy", "split", &[2, 6])), [(1, 1), (1, 2)]);
}

#[test]
fn a_position_with_too_many_moves_is_refused() {
    for sizes in [vec![700; 30], vec![1; 5000]] {
        let error = trace(&heaps("grundy", "nim", &sizes)).unwrap().turn(0).unwrap_err();
        assert_eq!((error.code(), error.reason()), (Code::TooLarge, "too-many-choices"));
    }
}
