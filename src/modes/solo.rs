//! One player, whose game it is.

use super::{Actor, Game, MoveError, Policy};
use crate::ids::PlayerId;
use crate::ranking::{Credit, over_par, points};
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
        let (rules, won_in) = (game.puzzle.rules(), game.won_in());
        vec![Credit {
            player: game.setup.starter.id,
            points: won_in.map_or(0, |guesses| points(rules, guesses)),
            over_par: Some(over_par(rules, won_in)),
        }]
    }
}
