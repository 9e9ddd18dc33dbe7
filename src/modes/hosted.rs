//! One player sets the secret, and the channel guesses. It earns nothing, or friends could feed
//! each other.

use super::channel::Channel;
use super::{Game, ModePolicy, ModeProperties, MoveError};
use crate::common::PlayerId;
use crate::solver::Candidates;

pub struct Hosted;

impl ModePolicy for Hosted {
    fn properties(&self) -> ModeProperties {
        let review_among = Some(Candidates::Guesses);
        ModeProperties { ends_at_ban: true, hint_price: None, review_among, ..Channel.properties() }
    }

    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError> {
        if player == game.setup.starter.id { Err(MoveError::KnowsTheSecret) } else { Ok(()) }
    }
}
