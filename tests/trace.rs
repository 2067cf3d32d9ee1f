//! Frames against plain loops and a plain recursive function that write down what they do.

mod oracle;

use gamedp::{Cell, Spec, StepKind, Trace, Tracing, solve, trace};
use oracle::{FORMS, Random, intervals, spec};
use std::collections::HashSet;

fn reads(form: &str, cell: Cell) -> Vec<Cell> {
    let (i, j) = cell.ij();
    match (form, j - i) {
        (_, 0) | ("two-ply", 1) => vec![],
        ("two-ply", _) => {
            vec![Cell::at(i + 2, j), Cell::at(i + 1, j - 1), Cell::at(i + 1, j - 1), Cell::at(i, j - 2)]
        }
        _ => vec![Cell::at(i + 1, j), Cell::at(i, j - 1)],
    }
}

#[test]
fn loops_write_each_cell_in_their_order() {
    let piles = Random(7).piles(7);
    for form in FORMS {
        let right = solve(&spec(form, &piles)).unwrap();
        for order in ["length", "rows-up", "columns"] {
            let key = |&(i, j): &(usize, usize)| match (order, i as i64, j as i64) {
                ("length", i, j) => (j - i + 1, i),
                ("rows-up", i, j) => (-i, j),
                (_, i, j) => (j, -i),
            };
            let mut cells: Vec<_> = intervals(piles.len()).collect();
            cells.sort_by_key(key);
            let fill = trace(&spec(form, &piles).with("order", order)).unwrap();
            assert_eq!(fill.steps(), cells.len());
            assert_eq!((fill.frame(0).unwrap(), fill.frame(cells.len() + 1).unwrap()), (None, None));
            for (&(i, j), step) in cells.iter().zip(1..) {
                let (cell, told) = (Cell::at(i, j), fill.frame(step).unwrap().unwrap().explanation);
                let mut expected = reads(form, cell);
                expected.dedup();
                assert_eq!((told.cell, told.reads, told.unwritten), (cell, expected, vec![]));
                assert_eq!(Some(told.value), right.get(cell.indices()));
                let (look, pass) = (fill.look(cell.indices()).unwrap(), fill.pass(step));
                assert_eq!((look.written, look.base), (step, i == j));
                assert_eq!(pass.value, key(&(i, j)).0.abs());
                assert!((pass.first..=pass.last).contains(&step));
            }
        }
    }
}

#[test]
fn a_rolling_frame_replaces_only_a_cell_that_is_never_read_again() {
    for form in FORMS {
        for order in ["length", "rows-up", "columns"] {
            let rolling = spec(form, &[3, 1, 4, 1, 5, 9]).with("order", order).with("storage", "rolling");
            let fill = trace(&rolling).unwrap();
            let mut held = Vec::new();
            for step in 1..=fill.steps() {
                let frame = fill.frame(step).unwrap().unwrap();
                assert!(frame.explanation.reads.iter().all(|read| held.contains(read)));
                if let Some(old) = frame.replaces {
                    assert_eq!(fill.look(old.indices()).unwrap().dropped, Some(step));
                    held.retain(|&cell| cell != old);
                }
                held.push(frame.explanation.cell);
            }
            let kept = solve(&rolling).unwrap();
            assert_eq!(held.len(), kept.entries().count());
            assert!(kept.entries().all(|(cell, _)| held.contains(&cell)));
        }
    }
}

#[derive(Default)]
struct Recursion {
    known: HashSet<(usize, usize)>,
    stack: Vec<Cell>,
    log: Vec<(StepKind, Cell, Vec<Cell>)>,
}

impl Recursion {
    fn solve(&mut self, form: &str, cell: Cell) {
        if self.known.contains(&cell.ij()) {
            return self.log.push((StepKind::Hit, cell, self.stack.clone()));
        }
        self.stack.push(cell);
        self.log.push((StepKind::Call, cell, self.stack.clone()));
        reads(form, cell).into_iter().for_each(|read| self.solve(form, read));
        self.log.push((StepKind::Write, cell, self.stack.clone()));
        self.known.insert(cell.ij());
        self.stack.pop();
    }
}

fn in_slices(spec: &Spec, budget: u64) -> Trace {
    let mut tracing = Tracing::new(spec).unwrap();
    while !tracing.advance(budget).unwrap() {}
    tracing.finish().unwrap()
}

#[test]
fn memo_steps_are_those_of_the_recursive_function() {
    // The longer rows go deeper than a search nests, so it unwinds and resumes.
    for (form, n) in [("pair", 1), ("pair", 6), ("vii", 5), ("two-ply", 9), ("margin", 70), ("two-ply", 135)]
    {
        let mut recursion = Recursion::default();
        recursion.solve(form, Cell::at(0, n - 1));
        for budget in [0, 3, u64::MAX] {
            let fill = in_slices(&spec(form, &Random(8).piles(n)).with("order", "memo"), budget);
            assert_eq!(fill.steps(), recursion.log.len());
            let (mut calls, mut hits) = (0, 0);
            for ((kind, cell, stack), step) in recursion.log.iter().zip(1..) {
                calls += usize::from(*kind == StepKind::Call);
                hits += usize::from(*kind == StepKind::Hit);
                let frame = fill.frame(step).unwrap().unwrap();
                let told = frame.stack.unwrap();
                assert_eq!(
                    (frame.kind, frame.explanation.cell),
                    (*kind, *cell),
                    "{form} {n} {budget} {step}"
                );
                assert_eq!((told.depth, told.calls, told.hits), (stack.len(), calls, hits));
                assert!(stack.ends_with(&told.cells) && told.cells.len() == stack.len().min(24));
            }
        }
    }
}

#[test]
fn memo_counts_for_ten_piles() {
    let counts = |form| {
        let fill = trace(&spec(form, &[1; 10]).with("order", "memo")).unwrap();
        let stack = fill.frame(fill.steps()).unwrap().unwrap().stack.unwrap();
        (stack.calls, stack.hits, fill.outline().uncached_calls)
    };
    assert_eq!(counts("margin"), (55, 36, Some(1023.0)));
    assert_eq!(counts("two-ply").0, 25);
}

#[test]
fn a_game_is_played_against_the_table() {
    let mut fill = trace(&spec("total", &[1, 5, 233, 7])).unwrap();
    let worths: Vec<_> = fill.turn(0).unwrap().choices.iter().map(|choice| choice.worth).collect();
    assert_eq!(worths, [234.0, 12.0]);
    assert_eq!(fill.choose(0, 2, 0).unwrap_err().reason(), "no-such-move");
    (0..4).for_each(|moves| fill.choose(moves, 0, 0).unwrap());
    assert_eq!(fill.turn(4).unwrap().result.unwrap().scores, Some(vec![234, 12]));
}
