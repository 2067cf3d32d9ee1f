//! The one list of games, and the way from a spec to its game.

mod summary;

pub use summary::{COMMON_FIELDS, Field, Game};

use crate::base::Result;
use crate::engine::Problem;
use crate::game;
use crate::games::boards::tic_tac_toe;
use crate::games::cards::{can_i_win, hidden_cards};
use crate::games::heaps::{divisor, grundy, take_away, two_heaps};
use crate::games::interval::{multiplayer, stone_game, stone_game_vii};
use crate::spec::{Spec, bad_choice, missing_field};

macro_rules! catalogue {
    ($($(#[$condition:meta])* $game:path,)*) => {
        pub static ALL: &[&game::Game] = &[$($(#[$condition])* &$game,)*];

        /// Every game, in the order of a course.
        pub static GAMES: &[Game] = &[$(
            $(#[$condition])*
            Game::of(
                &$game,
                &Game::names_of::<{ $game.judges.len() }>($game.judges),
                &Field::of_each::<{ $game.fields.len() }>($game.fields),
            ),
        )*];
    };
}

include!(concat!(env!("OUT_DIR"), "/list.rs"));

// The small core is what a post about a stone game fetches.
#[cfg(small_core)]
catalogue! {
    stone_game::STONE_GAME,
    stone_game::PREDICT_WINNER,
}

#[cfg(not(small_core))]
with_problems! { catalogue! {
    stone_game::STONE_GAME,
    stone_game::PREDICT_WINNER,
    stone_game_vii::GAME,
    take_away::GAME,
    divisor::GAME,
    two_heaps::GAME,
    grundy::GAME,
    can_i_win::GAME,
    tic_tac_toe::GAME,
    multiplayer::GAME,
    hidden_cards::GAME,
    #[cfg(feature = "formula")]
    crate::formula::GAME,
}}

pub fn find(id: &str) -> Result<&'static game::Game> {
    let ids = || ALL.iter().map(|game| game.id).collect::<Vec<_>>();
    ALL.iter().copied().find(|game| game.id == id).ok_or_else(|| bad_choice("game", id, &ids()))
}

pub fn game_of(spec: &Spec) -> Result<&'static game::Game> {
    find(&spec.get("game").ok_or_else(|| missing_field("spec", "game"))?.to_string())
}

pub fn problem(spec: &Spec) -> Result<Problem> {
    into_problem(spec.clone())
}

/// A copy of a spec with a very long list takes a while.
pub fn into_problem(spec: Spec) -> Result<Problem> {
    let game = game_of(&spec)?;
    Problem::new(game, spec).map_err(|error| game.own(error))
}
