//! The games of several players and of face-down cards, against playing every game out.

mod games_support;

use gamedp::{Data, Picture, Spec, answer, solve, trace};
use games_support::*;

/// The final scores by seat. `max_by_key` keeps the last of equals, so the favoured end goes last.
fn play_out(piles: &[i64], scores: Vec<i64>, mover: usize, tie_break: &str) -> Vec<i64> {
    let (left, right) = (piles.split_first(), piles.split_last());
    let ends = if tie_break == "left" { [right, left] } else { [left, right] };
    let endings = ends.into_iter().flatten().map(|(taken, rest)| {
        let mut scores = scores.clone();
        scores[mover] += taken;
        let next = (mover + 1) % scores.len();
        play_out(rest, scores, next, tie_break)
    });
    endings.max_by_key(|scores| scores[mover]).unwrap_or(scores)
}

fn players(piles: &[i64], count: usize, tie_break: &str) -> Spec {
    Spec::new("multiplayer").with("piles", piles).with("players", count).with("tieBreak", tie_break)
}

#[test]
fn every_score_vector_equals_exhaustive_search_and_best_play_earns_it() {
    let mut random = Random(1);
    for round in 0..200 {
        let (piles, count) = (random.piles(round % 9 + 1), random.between(2, 6) as usize);
        let tie_break = random.pick(&["left", "right"]);
        let mut fill = trace(&players(&piles, count, tie_break)).unwrap();
        for (cell, value) in fill.entries() {
            let (i, j) = cell.ij();
            assert_eq!(
                value,
                play_out(&piles[i..=j], vec![0; count], 0, tie_break).into(),
                "{piles:?} {cell}"
            );
        }
        let mut scores = vec![0; count];
        fill.best_line(99).unwrap().iter().for_each(|ply| scores[ply.mover] += piles[ply.target]);
        assert_eq!(fill.answer().scores, Some(scores), "{piles:?} {tie_break}");
    }
}

#[test]
fn an_indifferent_player_decides_the_others_scores() {
    let (left, right) = (players(&[1, 1, 1, 2, 1], 3, "left"), players(&[1, 1, 1, 2, 1], 3, "right"));
    assert_eq!(insight(&left, "if-ties-went-right", "{scores} {other}").unwrap(), "[3, 2, 1] [2, 3, 1]");
    assert_eq!(insight(&right, "if-ties-went-left", "{scores} {other}").unwrap(), "[2, 3, 1] [3, 2, 1]");
    assert_eq!(trace(&players(&[1, 2, 3], 3, "left")).unwrap().insights().unwrap(), []);

    let fill = trace(&players(&[1, 1, 2, 3, 2], 3, "left")).unwrap();
    let marked = |cell: [i64; 2]| fill.look(&cell).unwrap().marked;
    // A tie between 1 and 1 changes nothing, nor does 2, 3, 2, which leaves the same from either end.
    assert_eq!([marked([0, 1]), marked([2, 4]), marked([1, 2])], [false; 3]);
    let fill = trace(&players(&[1, 5, 2, 1], 4, "left")).unwrap();
    assert!(fill.look(&[0, 3]).unwrap().marked);
    let sentences = fill.explain(&[0, 3]).unwrap().unwrap().explanation.sentences;
    assert_eq!(said(&sentences, "tie-went-left", "{others}").unwrap(), "[2, 5, 1]");
}

/// The first player's chance, turning up each unseen card in turn.
fn chance(cards: &[Option<i64>], unseen: &[i64], lead: i64, first_moves: bool) -> f64 {
    let sign = if first_moves { 1 } else { -1 };
    let ends = [cards.split_first(), cards.split_last()].into_iter().flatten();
    let chances = ends.map(|(card, rest)| match card {
        Some(card) => chance(rest, unseen, lead + sign * card, !first_moves),
        None => {
            let each = (0..unseen.len()).map(|index| {
                let others = [&unseen[..index], &unseen[index + 1..]].concat();
                chance(rest, &others, lead + sign * unseen[index], !first_moves)
            });
            each.sum::<f64>() / unseen.len() as f64
        }
    });
    chances.reduce(if first_moves { f64::max } else { f64::min }).unwrap_or(f64::from(lead > 0))
}

#[test]
fn every_chance_equals_exhaustive_search() {
    let mut random = Random(2);
    for _ in 0..300 {
        let (row, mut unseen) = random_cards(&mut random);
        let table = gamedp::hidden_cards(&row, &unseen).unwrap();
        assert!((table.answer().win_probability.unwrap() - chance(&row, &unseen, 0, true)).abs() < 1e-12);
        unseen.sort();
        for (cell, value) in table.entries() {
            let ([.., mask, lead], (i, j), Data::Real(found)) = (cell.padded(), cell.ij(), value) else {
                panic!()
            };
            let left: Vec<_> =
                (0..unseen.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| unseen[bit]).collect();
            let expected = chance(&row[i..=j], &left, lead, (row.len() - (j + 1 - i)) % 2 == 0);
            assert!((found - expected).abs() < 1e-12, "{row:?} {unseen:?} {cell}");
        }
    }
}

#[test]
fn the_last_card_is_taken_once_and_a_tie_is_not_ahead() {
    let chance = |row: &[Option<i64>], unseen: &[i64]| answer(&cards(row, unseen)).unwrap().win_probability;
    assert_eq!(chance(&[None], &[5]), Some(1.0));
    assert_eq!(chance(&[Some(2), Some(4), Some(2)], &[]), Some(0.0));
    assert_eq!(chance(&[None, None], &[1, 9]), Some(0.5));
    let mut fill = trace(&cards(&[None], &[5])).unwrap();
    assert_eq!(fill.turn(0).unwrap().choices.len(), 1);
}

#[test]
fn equal_unseen_values_are_one_weighted_branch() {
    let spec = cards(&[None, None, None], &[7, 1, 1]);
    let step = trace(&spec).unwrap().explain(&[0, 2, 0b111, 0]).unwrap().unwrap().explanation;
    assert_eq!(step.moves[0].chances, [[1, 2], [7, 1]]);
    assert_eq!(step.moves[0].working[1], "(2 × 0.5 + 1) / 3");
    assert_eq!(solve(&cards(&[None; 10], &[3; 10])).unwrap().entries().count(), 55);
}

#[test]
fn a_choice_is_worth_the_mean_of_its_outcomes_and_turns_its_card_up() {
    let mut random = Random(3);
    for _ in 0..100 {
        let (row, unseen) = random_cards(&mut random);
        let mut fill = trace(&cards(&row, &unseen)).unwrap();
        for moves in 0..row.len() {
            let turn = fill.turn(moves).unwrap();
            let index = random.below(turn.choices.len() as u64) as usize;
            let choice = &turn.choices[index];
            let mut sum = 0.0;
            for outcome in 0..choice.outcomes.len() {
                fill.choose(moves, index, outcome).unwrap();
                let next = fill.turn(moves + 1).unwrap();
                let Picture::Cards { cards, .. } = &next.picture else { panic!() };
                assert_eq!(cards[choice.target], Some(next.scores[turn.mover] - turn.scores[turn.mover]));
                sum += match next.result {
                    Some(result) => (turn.mover as f64 - result.win_probability.unwrap()).abs(),
                    None => 1.0 - next.choices.iter().find(|reply| reply.best).unwrap().worth,
                };
            }
            assert!((sum / choice.outcomes.len() as f64 - choice.worth).abs() < 1e-12, "{row:?} {unseen:?}");
        }
    }
}
