//! One player sets the secret, and the channel guesses. It earns nothing, or friends could feed
//! each other.

use super::solo::Solo;
use super::{Game, ModePolicy, ModeProperties, MoveError};
use crate::common::PlayerId;
use crate::modes::Ownership;
use crate::solver::Candidates;

pub struct Hosted;

impl ModePolicy for Hosted {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            ownership: Ownership::Channel,
            needs_public_board: true,
            hint_price: None,
            review_among: Some(Candidates::Guesses),
            has_assist: false,
            ..Solo.properties()
        }
    }

    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError> {
        if player == game.setup.starter.id { Err(MoveError::KnowsTheSecret) } else { Ok(()) }
    }
}
