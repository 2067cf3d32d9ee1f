//! Each fast path against the plain recurrence. These run natively and as WebAssembly.

use super::{FORMS, LOOP_ORDERS, Random, spec};
use gamedp::{Fill, Purpose, Route, Solution, Spec, limits, solve};

pub fn plain(spec: &Spec) -> Solution {
    Fill::plain(spec, Purpose::Solve).unwrap().finish().unwrap()
}

/// Gives the bytes of one number in each form's table.
fn compare(piles: &[i64], order: &str) -> [u64; 5] {
    FORMS.map(|form| {
        let mut bytes = 0;
        for storage in ["full", "rolling"] {
            let spec = spec(form, piles).with("order", order).with("storage", storage);
            let (fast, plain) = (solve(&spec).unwrap(), plain(&spec));
            assert!(fast.entries().eq(plain.entries()), "{form} {order} {storage} {piles:?}");
            assert_eq!(fast.answer(), plain.answer());
            bytes = fast.memory().bytes / fast.memory().cells / if form == "pair" { 2 } else { 1 };
        }
        // The plain table is as narrow as the fast one, so its width is checked against wide arithmetic.
        let scaled: Vec<_> = piles.iter().map(|pile| pile.wrapping_shl(12)).collect();
        if scaled.iter().map(|pile| i128::from(*pile).abs()).sum::<i128>() < limits::EXACT.into()
            && piles.iter().all(|pile| pile.abs() < 1 << 40)
        {
            let margin = |piles| solve(&spec(form, piles)).unwrap().answer().margin.unwrap();
            assert_eq!(margin(piles) << 12, margin(&scaled), "{form} {piles:?}");
        }
        bytes
    })
}

pub fn kernels_agree_at_every_length_round_a_stride() {
    let mut random = Random(11);
    for n in (1..=36).chain([47, 48, 49, 63, 64, 65, 66, 99, 101, 102, 104, 131]) {
        for order in LOOP_ORDERS {
            compare(&random.piles(n), order);
        }
    }
}

/// Piles whose magnitudes come to exactly `sum`, often with most of it in one or on every other pile.
fn summing_to(random: &mut Random, n: usize, sum: i64) -> Vec<i64> {
    let (share, step) = (random.pick(&[0, 3, sum / n as i64]), random.pick(&[1, 2]));
    let mut piles: Vec<_> =
        (0..n).map(|i| if i % step == 0 { random.between(0, share) } else { 0 }).collect();
    piles[random.below(n as u64) as usize] += sum - piles.iter().sum::<i64>();
    let signs = random.pick(&[[1, 1], [-1, -1], [1, -1]]);
    piles.iter().map(|pile| pile * random.pick(&signs)).collect()
}

pub fn kernels_agree_on_both_sides_of_32_bits() {
    let mut random = Random(12);
    let edge = i64::from(i32::MAX);
    for n in (1..=20).cycle().take(100) {
        let order = random.pick(&LOOP_ORDERS);
        assert_eq!(compare(&summing_to(&mut random, n, edge), order), [4; 5]);
        assert_eq!(compare(&summing_to(&mut random, n, edge + 1), order)[0], 8);
        assert_eq!(compare(&summing_to(&mut random, n, limits::EXACT), order), [8; 5]);
        // Only margins fit here, and only while the piles stay close to their mean.
        let spread = random.between(0, 4 * edge / 3 / n as i64);
        compare(&(0..n).map(|_| edge / 2 + random.between(-spread, spread)).collect::<Vec<_>>(), order);
    }
    for n in [101, 130] {
        assert_eq!(compare(&summing_to(&mut random, n, limits::EXACT), "length"), [8; 5]);
    }
    assert_eq!(compare(&[edge; 9], "length"), [8, 4, 8, 8, 8]);
}

pub fn ranked_searches_find_the_cells_of_the_plain_search() {
    let numbers = |max: i64, target: i64| Spec::new("can-i-win").with("max", max).with("target", target);
    let board =
        |rows: &[&str], in_a_row| Spec::new("tic-tac-toe").with("board", rows).with("inARow", in_a_row);
    let mut specs = vec![
        numbers(12, 70),
        board(&["."], 1),
        board(&["...", "...", "..."], 3),
        board(&["...", ".X.", "..."], 2),
        board(&["XXX", "OO.", "..."], 3),
        board(&["XO.X", ".O..", "X..O", "..X."], 3),
        board(&["XOXOXOX", "OXOXOXO", "OXO.O.O", "XOX.X.X", "XOXOXOX", "OXOX.XO", "OXOXO.X"], 5),
    ];
    specs.extend((1..=7).flat_map(|max| (0..=30).map(move |target| numbers(max, target))));
    for spec in specs {
        let plain = plain(&spec);
        for budget in [0, 50, u64::MAX] {
            let mut fill = Fill::new(&spec, Purpose::Solve).unwrap();
            while !fill.advance(budget).unwrap() {}
            let fast = fill.finish().unwrap();
            assert_eq!(
                (fast.answer(), fast.memory().cells, fast.layout()),
                (plain.answer(), plain.memory().cells, plain.layout())
            );
            assert_eq!(fast.entries().count(), plain.entries().count());
            for (cell, value) in fast.entries() {
                assert_eq!(plain.get(cell.indices()), Some(value), "{spec:?}");
                for stray in [[-1, 0], [1 << 50, 0], [1, 1], [0, 2]] {
                    let near: Vec<_> =
                        cell.indices().iter().zip(stray).map(|(index, bits)| index ^ bits).collect();
                    assert_eq!(fast.get(&near), plain.get(&near));
                }
            }
        }
    }
}

pub fn the_sieve_agrees_in_every_storage_and_slice() {
    let mut random = Random(14);
    let sizes = [0, 1, 62, 63, 64, 65, 127, 128, 129, 500, 1500];
    for n in sizes.into_iter().cycle().take(330) {
        let (least, spread) = (random.pick(&[1, 1, 2, 60, 64, 120]), random.pick(&[3, 10, 70, 300, 2000]));
        let count = random.pick(&[1, 2, 5, 40, 150]);
        let moves: Vec<_> = (0..count).map(|_| least + random.between(0, spread)).collect();
        let spec = Spec::new("take-away").with("n", n).with("moves", moves);
        let spec = spec
            .with("misere", random.below(2) == 0)
            .with("storage", random.pick(&["full", "rolling", "bits"]));
        let mut fill = Fill::new(&spec, Purpose::Solve).unwrap();
        let budget = random.pick(&[0, 50, u64::MAX]);
        let slices =
            std::iter::repeat_with(|| fill.advance(budget).unwrap()).take_while(|done| !done).count();
        assert!(budget > 0 || slices >= n as usize / 512, "{spec:?}");
        let (fast, plain) = (fill.finish().unwrap(), plain(&spec));
        assert!(fast.entries().eq(plain.entries()), "{spec:?}");
        assert_eq!((fast.answer(), fast.memory()), (plain.answer(), plain.memory()));
    }
}

pub fn the_sparse_space_method_agrees_with_the_table() {
    let split = |heaps: &[i64]| Spec::new("grundy").with("rule", "split").with("heaps", heaps);
    let table = plain(&split(&[4000]));
    let value = |heap| table.get(&[heap]).unwrap().as_int().unwrap();
    for heap in 0..=4000 {
        let Route::Rule(answer, how) = Route::to(&split(&[heap, heap / 3])).unwrap() else {
            panic!("a table was used")
        };
        assert_eq!((answer.grundy, how.key), (Some(value(heap) ^ value(heap / 3)), "by-sparse-space"));
    }
}

pub fn merging_agrees_with_the_table() {
    let mut random = Random(13);
    for n in (1..=60).cycle().take(600) {
        let spec = spec("margin", &random.piles(n));
        let Route::Rule(answer, how) = Route::to(&spec).unwrap() else { panic!("a table was used") };
        assert_eq!((&answer, how.key), (plain(&spec).answer(), "by-merging"), "{spec:?}");
    }
}
