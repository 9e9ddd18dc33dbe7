//! One player, whose game it is.

use super::{Game, ModePolicy};
use crate::ranking::{Credit, over_par};

pub struct Solo;

impl ModePolicy for Solo {
    fn has_hints(&self) -> bool {
        true
    }

    fn credits(&self, game: &Game) -> Vec<Credit> {
        vec![Credit {
            player: game.setup.starter.id,
            points: game.points(),
            over_par: Some(over_par(game.puzzle.rules(), game.won_in(), game.hints.charged())),
        }]
    }
}
