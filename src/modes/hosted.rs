//! One player sets the secret, and the channel guesses. It earns nothing, or friends could feed
//! each other.

use super::{Actor, Game, ModePolicy, ModeProperties, MoveError, Ownership};
use crate::common::{PlayerId, Timestamp};
use crate::solver::Candidates;

pub struct Hosted;

impl ModePolicy for Hosted {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            ownership: Ownership::Channel,
            is_exclusive: true,
            has_own_board: true,
            needs_public_board: true,
            follows_player: false,
            has_one_try: false,
            has_one_answer: false,
            uses_server_words: true,
            ends_at_ban: true,
            hint_price: None,
            review_among: Some(Candidates::Guesses),
        }
    }

    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError> {
        if player == game.setup.starter.id { Err(MoveError::KnowsTheSecret) } else { Ok(()) }
    }

    fn may_give_up(&self, game: &Game, actor: Actor, now: Timestamp) -> Result<(), MoveError> {
        game.may_clear_channel(actor, now)
    }
}
