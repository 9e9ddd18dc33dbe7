//! Keeps one player from spending a game that the channel shares.

use std::time::Duration;

use super::{Game, HintPrice, TakenHint};
use crate::common::PlayerId;

/// No one gets further ahead of all the others than this, or than half of the attempts.
const MAX_LEAD: usize = 10;
/// After this long with no one else playing, whoever is ahead may go on.
const WAIT_FOR_OTHERS: Duration = Duration::from_mins(10);

impl Game {
    /// Whether the game is this player's to spend: they started it, or its starter cannot guess,
    /// and no one else has guessed.
    fn is_alone(&self, player: PlayerId) -> bool {
        let starter = self.setup.starter.id;
        (player == starter || self.require_player(starter).is_err())
            && self.guessers().all(|guesser| guesser.id == player || guesser.id == PlayerId::MOO)
    }

    /// How long after their last guess a player must wait.
    pub(super) fn fair_pause(&self, player: PlayerId) -> Duration {
        let own = self.guessers().filter(|guesser| guesser.id == player).count();
        let lead = own.saturating_sub(self.turns.len() - own);
        let most = usize::from(self.puzzle.rules().attempts()).div_ceil(2).min(MAX_LEAD);
        if lead < most || self.is_alone(player) { Duration::ZERO } else { WAIT_FOR_OTHERS }
    }

    /// A hint costs everyone points, so each player has one.
    pub(super) fn is_fair_hint(&self, hint: TakenHint) -> bool {
        let mut taken = self.hints.0.iter();
        self.hint_price() == Some(HintPrice::Free)
            || self.is_alone(hint.player)
            || taken.clone().all(|other| other.player != hint.player)
            || taken.any(|other| (other.number, other.grade) == (hint.number, hint.grade))
    }
}
