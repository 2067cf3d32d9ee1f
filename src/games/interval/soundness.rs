//! Whether this machine's vector instructions can be trusted. Safari 16.4 had faults in its own.

use super::piles::PILES;
use super::stone_game::{FORM, STONE_GAME};
use crate::engine::{Fill, Problem, Purpose};
use crate::spec::Spec;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_CHECKED: AtomicBool = AtomicBool::new(false);
static IS_FAULTY: AtomicBool = AtomicBool::new(false);

/// Whether the kernel gives the cells that `eval` does, on a row that is longer than a vector.
fn agrees(form: &str, scale: i64) -> bool {
    let piles = [4, 7, 2, 9, 5, 1].map(|pile| pile * scale);
    let spec = Spec::new(STONE_GAME.id).with(PILES.name, piles).with(FORM.name, form);
    let [fast, plain] = [Fill::of, Fill::without_fast_paths]
        .map(|start| start(Problem::new(&STONE_GAME, spec.clone())?, Purpose::Solve)?.finish());
    fast.is_ok_and(|fast| plain.is_ok_and(|plain| fast.entries().eq(plain.entries())))
}

/// The first call checks the stone game's forms, which use every instruction, on lanes of 32 bits and of 64.
/// The check asks too, and is given the kernel.
pub(super) fn kernels_are_sound() -> bool {
    if !IS_CHECKED.swap(true, Relaxed) {
        IS_FAULTY.store(!FORM.choices.iter().all(|form| agrees(form, 1) && agrees(form, 1 << 33)), Relaxed);
    }
    !IS_FAULTY.load(Relaxed)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sound_machine_keeps_its_kernels() {
        assert!(super::kernels_are_sound());
    }
}
