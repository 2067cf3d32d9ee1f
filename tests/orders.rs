//! Every order and storage gives the same values in the cells that it reaches.

mod oracle;

use gamedp::{Fill, Purpose, solve};
use oracle::{FORMS, LOOP_ORDERS, Random, get, intervals, spec};

#[test]
fn every_order_agrees_with_memo_and_fills_every_cell() {
    let mut random = Random(1);
    for n in 1..=24 {
        let piles = random.piles(n);
        for (form, order) in FORMS.into_iter().flat_map(|form| LOOP_ORDERS.map(|order| (form, order))) {
            let memo = solve(&spec(form, &piles).with("order", "memo")).unwrap();
            let table = solve(&spec(form, &piles).with("order", order)).unwrap();
            assert_eq!(table.answer(), memo.answer());
            assert_eq!(table.entries().count(), n * (n + 1) / 2);
            for (cell, value) in memo.entries() {
                assert_eq!(table.get(cell.indices()), Some(value), "{form} {order} {cell}");
            }
        }
    }
}

#[test]
fn a_rolling_table_ends_with_the_window_of_its_order() {
    let mut random = Random(2);
    for n in 1..=24 {
        let piles = random.piles(n);
        for (form, order) in FORMS.into_iter().flat_map(|form| LOOP_ORDERS.map(|order| (form, order))) {
            let full = solve(&spec(form, &piles)).unwrap();
            let rolling = solve(&spec(form, &piles).with("order", order).with("storage", "rolling")).unwrap();
            let reach = if form == "two-ply" { 2 } else { 1 };
            let is_kept = |i: usize, j: usize| if order == "rows-up" { i < reach } else { j + reach >= n };
            assert_eq!(rolling.answer(), full.answer());
            assert_eq!(rolling.memory().cells, (n * reach) as u64);
            for (i, j) in intervals(n) {
                assert_eq!(get(&rolling, i, j), get(&full, i, j).filter(|_| is_kept(i, j)), "{form} {order}");
            }
            assert_eq!(rolling.entries().count(), intervals(n).filter(|&(i, j)| is_kept(i, j)).count());
        }
    }
}

#[test]
fn a_fill_in_small_slices_ends_the_same() {
    let piles = Random(3).piles(150);
    let plans = [("length", "full"), ("rows-up", "rolling"), ("columns", "rolling"), ("memo", "full")];
    for (form, (order, storage)) in FORMS.into_iter().flat_map(|form| plans.map(|plan| (form, plan))) {
        let spec = spec(form, &piles).with("order", order).with("storage", storage);
        let whole = solve(&spec).unwrap();
        for budget in [0, 1, 7] {
            let mut fill = Fill::new(&spec, Purpose::Solve).unwrap();
            let (mut slices, mut progress) = (0, 0.0);
            while !fill.advance(budget).unwrap() {
                slices += 1;
                let now = fill.progress().unwrap_or(progress);
                assert!((progress..=1.0).contains(&now));
                progress = now;
            }
            assert!(slices > 5, "{form} {order} took {slices} slices");
            assert!(fill.finish().unwrap().entries().eq(whole.entries()), "{form} {order} {budget}");
        }
    }
}

#[test]
fn memo_goes_deeper_than_the_machine_stack() {
    let spec = spec("margin", &Random(4).piles(1500));
    let memo = solve(&spec.clone().with("order", "memo")).unwrap();
    assert_eq!(memo.answer(), solve(&spec).unwrap().answer());
}
