//! One player, whose game it is.

use super::{Actor, Game, MoveError, Policy};
use crate::ids::PlayerId;
use crate::ranking::{Credit, over_par};
use crate::timestamp::Timestamp;

pub struct Solo;

impl Policy for Solo {
    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError> {
        if player == game.setup.starter.id { Ok(()) } else { Err(MoveError::NotYourGame) }
    }

    fn may_give_up(&self, game: &Game, actor: Actor, _: Timestamp) -> Result<(), MoveError> {
        self.may_guess(game, actor.id)
    }

    fn credits(&self, game: &Game) -> Vec<Credit> {
        vec![Credit {
            player: game.setup.starter.id,
            points: game.points(),
            over_par: Some(over_par(game.puzzle.rules(), game.won_in(), game.hints.charged())),
        }]
    }
}
