//! Every order and storage of every game gives the same values, and every step of it can be shown.

mod games_support;

use gamedp::{Order, Spec, StepKind, Storage, answer, solve, trace};
use games_support::*;

fn specs(random: &mut Random) -> Vec<Spec> {
    let (row, unseen) = random_cards(random);
    let players = Spec::new("multiplayer").with("piles", numbers(random, [1, 7], [-1, 3]));
    let others = vec![cards(&row, &unseen), players.with("players", random.between(2, 6))];
    [small_duels(random), others].concat()
}

fn variants(spec: &Spec) -> Vec<Spec> {
    let options = trace(spec).unwrap().outline().options;
    let pairs = options
        .orders
        .iter()
        .flat_map(|&order| options.storages.iter().map(move |&storage| (order, storage)));
    pairs
        .filter(|&pair| pair != (Order::Memo, Storage::Rolling))
        .map(|(order, storage)| spec.clone().with("order", order.name()).with("storage", storage.name()))
        .collect()
}

#[test]
fn each_game_offers_its_storages() {
    for (spec, expected) in [
        (take_away(9, &[1, 2]), "full rolling bits"),
        (Spec::new("divisor").with("n", 9), "full bits"),
        (heaps("two-heaps", "take-one", &[2, 3]), "full rolling symmetric bits"),
        (heaps("two-heaps", "wythoff", &[2, 3]), "full symmetric bits"),
        (heaps("grundy", "take", &[9]).with("moves", [2]), "full rolling"),
        (heaps("grundy", "nim", &[9]), "full"),
        (can_i_win(3, 4), "full"),
        (board(&["X"]), "full symmetric"),
        (Spec::new("multiplayer").with("piles", [1]), "full rolling"),
    ] {
        let storages = trace(&spec).unwrap().outline().options.storages;
        assert_eq!(storages.iter().map(|storage| storage.name()).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn every_order_and_storage_agrees_in_the_cells_that_it_reaches() {
    let mut random = Random(1);
    for spec in (0..60).flat_map(|_| specs(&mut random)) {
        let full = solve(&spec).unwrap();
        for variant in variants(&spec) {
            let table = solve(&variant).unwrap();
            assert_eq!([table.answer(), &answer(&variant).unwrap()], [full.answer(); 2], "{variant:?}");
            // A folded table keeps all the positions, though perhaps as mirror images.
            let folded = variant.get("storage") == Some(&"symmetric".into());
            let is_whole =
                folded && (variant.get("board").is_some() || variant.get("order") != Some(&"memo".into()));
            for (cell, value) in full.entries() {
                let found = table.get(cell.indices());
                assert!(found == Some(value) || found.is_none() && !is_whole, "{variant:?} {cell}");
            }
        }
    }
}

#[test]
fn every_frame_can_be_built_and_every_write_is_explained() {
    let mut random = Random(2);
    for variant in (0..12).flat_map(|_| specs(&mut random)).flat_map(|spec| variants(&spec)) {
        let mut fill = trace(&variant).unwrap();
        // These may evaluate cells that the search skipped, which must not disturb its steps.
        fill.insights().unwrap();
        fill.best_line(99).unwrap();
        let mut written = Vec::new();
        for step in 1..=fill.steps() {
            let frame = fill.frame(step).unwrap().unwrap();
            let shown = frame.explanation;
            assert!(shown.picture.is_some());
            assert_eq!(frame.kind == StepKind::Hit, written.iter().any(|(cell, _)| *cell == shown.cell));
            if frame.kind == StepKind::Write {
                assert!(!shown.sentences.is_empty() && shown.unwritten.is_empty(), "{variant:?} {step}");
                assert!(shown.reads.iter().all(|read| written.iter().any(|(cell, _)| cell == read)));
                written.push((shown.cell, shown.value));
            }
        }
        assert_eq!(written.len(), fill.entries().count());
        assert!(fill.entries().all(|entry| written.contains(&entry)), "{variant:?}");
    }
}
