//! One player sets the secret, and the channel guesses. It earns nothing, or friends could feed
//! each other.

use super::{Actor, Game, ModePolicy, MoveError, Ownership};
use crate::common::{PlayerId, Timestamp};

pub struct Hosted;

impl ModePolicy for Hosted {
    fn ownership(&self) -> Ownership {
        Ownership::Channel
    }

    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError> {
        if player == game.setup.starter.id { Err(MoveError::KnowsTheSecret) } else { Ok(()) }
    }

    fn may_give_up(&self, game: &Game, actor: Actor, now: Timestamp) -> Result<(), MoveError> {
        game.may_clear_channel(actor, now)
    }
}
