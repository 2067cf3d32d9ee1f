//! The list of games. Each is one file, headed by its rules.

mod bits;
mod board;
mod can_i_win;
mod checks;
mod divisor;
mod grundy;
mod heap_rule;
mod hidden_cards;
mod margin;
mod multiplayer;
mod period;
mod piles;
mod stone_game;
mod stone_game_vii;
mod take_away;
mod tic_tac_toe;
mod tic_tac_toe_ranks;
mod two_heaps;
mod win_lose;

pub(crate) use board::check_side;
pub use can_i_win::can_i_win;
pub use divisor::divisor;
pub use grundy::grundy;
pub use hidden_cards::hidden_cards;
pub use multiplayer::multiplayer;
pub use stone_game::{predict_winner, stone_game};
pub use stone_game_vii::stone_game_vii;
pub use take_away::take_away;
pub use tic_tac_toe::tic_tac_toe;
pub use two_heaps::two_heaps;

use crate::error::{Code, Error, Result, excerpt};
use crate::recurrence::Recurrence;
use crate::spec::{COMMON_FIELDS, Checked, Field, bad_choice};
use serde::Serialize;

pub static GAMES: &[Game] = &[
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
    crate::formula::GAME,
];

#[derive(Serialize)]
pub struct Game {
    pub id: &'static str,
    /// The chapter of a course that it belongs to.
    pub technique: &'static str,
    /// Where judges have it, such as `LeetCode 877`.
    pub problems: &'static [&'static str],
    pub fields: &'static [Field],
    /// Checks what the fields' types do not. It does no more work than reading them.
    #[serde(skip)]
    pub(crate) build: fn(&Checked) -> Result<Box<dyn Recurrence>>,
}

impl Game {
    pub fn field(&self, name: &str) -> Result<&'static Field> {
        self.fields.iter().chain(COMMON_FIELDS).find(|field| field.name == name).ok_or_else(|| {
            let known: Vec<_> = self.fields.iter().map(|field| field.name).collect();
            Error::new(
                Code::BadSpec,
                "unknown-field",
                "{game} has no field “{field}”. Its fields are: {fields}.",
            )
            .with("game", self.id)
            .with("field", excerpt(name))
            .with("fields", known.join(", "))
        })
    }
}

pub(crate) fn find(id: &str) -> Result<&'static Game> {
    let ids = || GAMES.iter().map(|game| game.id).collect::<Vec<_>>();
    GAMES.iter().find(|game| game.id == id).ok_or_else(|| bad_choice("game", id, &ids()))
}

/// By heapsort, which takes far less of the WebAssembly module than the slice's own sort.
fn ascending(numbers: Vec<i64>) -> Vec<i64> {
    std::collections::BinaryHeap::from(numbers).into_sorted_vec()
}
