//! Everyone in a channel, guessing at one secret.

use itertools::{Itertools, chain};

use super::solo::Solo;
use super::{Game, HintPrice, ModePolicy, ModeProperties, MoveError, Ownership};
use crate::common::PlayerId;
use crate::ranking::Credit;

pub struct Channel;

impl ModePolicy for Channel {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            ownership: Ownership::Channel,
            needs_public_board: true,
            ends_at_ban: false,
            hint_price: Some(HintPrice::Points),
            has_assist: false,
            ..Solo.properties()
        }
    }

    fn may_guess(&self, _: &Game, _: PlayerId) -> Result<(), MoveError> {
        Ok(())
    }

    /// Everyone who guessed has one share and the finder has two. Shares go by player, not by
    /// guess, so that hogging the attempts earns nothing.
    fn credits(&self, game: &Game) -> Vec<Credit> {
        let finder = game.last_player().id;
        let players = chain![[finder], game.guessers().map(|one| one.id)].unique().collect_vec();
        let pot = game.points();
        let shares = players.len() as u32 + 1;
        // Even in a crowd, everyone who helped to win gets a point.
        let least = pot.min(1);
        let share = (pot / shares).max(least);
        let finders_share = (2 * pot / shares).max(2 * least);
        let credit = |player| {
            let points = if player == finder { finders_share } else { share };
            Credit { player, points, over_par: None }
        };
        players.into_iter().map(credit).collect()
    }
}
