//! Games on a row of piles, which are taken from either end.

mod margins;
pub mod multiplayer;
mod piles;
mod soundness;
pub mod stone_game;
pub mod stone_game_vii;
