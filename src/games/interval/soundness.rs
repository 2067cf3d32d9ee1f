//! Whether this machine's vector instructions can be trusted. Safari 16.4 had faults in its own.

use super::piles::PILES;
use crate::engine::{Fill, Problem, Purpose};
use crate::game::Game;
use crate::spec::Spec;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What is known of one game's kernels.
pub(super) struct Soundness {
    is_checked: AtomicBool,
    is_faulty: AtomicBool,
}

impl Soundness {
    pub const fn unknown() -> Soundness {
        Soundness { is_checked: AtomicBool::new(false), is_faulty: AtomicBool::new(false) }
    }

    /// The first call checks lanes of 32 bits and of 64. The check asks too, and is given the kernel.
    pub fn holds(&self, game: &'static Game) -> bool {
        if !self.is_checked.swap(true, Relaxed) {
            self.is_faulty.store(!(every_form_agrees(game, 1) && every_form_agrees(game, 1 << 33)), Relaxed);
        }
        !self.is_faulty.load(Relaxed)
    }
}

/// The row is longer than a vector, and has a band of diagonals.
fn every_form_agrees(game: &'static Game, scale: i64) -> bool {
    let spec = Spec::new(game.id).with(PILES.name, [4, 7, 2, 9, 5, 1].map(|pile| pile * scale));
    match game.field("form") {
        Ok(field) => field.choices.iter().all(|&form| agrees(game, spec.clone().with(field.name, form))),
        Err(_) => agrees(game, spec),
    }
}

/// Whether the kernel gives the cells that `eval` does.
fn agrees(game: &'static Game, spec: Spec) -> bool {
    let [fast, plain] = [Fill::of, Fill::without_fast_paths]
        .map(|start| start(Problem::new(game, spec.clone())?, Purpose::Solve)?.finish());
    fast.is_ok_and(|fast| plain.is_ok_and(|plain| fast.entries().eq(plain.entries())))
}

#[cfg(test)]
mod tests {
    use super::super::{stone_game, stone_game_vii};
    use super::{PILES, Problem, Spec};

    #[test]
    fn a_sound_machine_keeps_its_kernels() {
        for game in [&stone_game::STONE_GAME, &stone_game_vii::GAME] {
            let problem = Problem::new(game, Spec::new(game.id).with(PILES.name, [1, 2])).unwrap();
            assert!(problem.instance().kernel().is_some(), "{}", game.id);
        }
    }
}
