//! Keeps one player from spending a game that the channel shares.

use std::time::Duration;

use super::{Game, HintPrice, TakenHint};
use crate::common::PlayerId;

/// No one gets further ahead of all the others than this, or than half of the attempts.
const MAX_LEAD: usize = 10;
/// After this long with no one else playing, whoever is ahead may go on.
const WAIT_FOR_OTHERS: Duration = Duration::from_mins(10);

/// Whether the game is this player's to spend: they started it, or its starter cannot guess, and no
/// one else has guessed.
fn is_alone(game: &Game, player: PlayerId) -> bool {
    let starter = game.setup.starter.id;
    (player == starter || game.require_player(starter).is_err())
        && game.guessers().all(|guesser| guesser.id == player || guesser.id == PlayerId::MOO)
}

/// How long after their last guess a player must wait.
pub fn pause(game: &Game, player: PlayerId) -> Duration {
    let own = game.guessers().filter(|guesser| guesser.id == player).count();
    let lead = own.saturating_sub(game.turns.len() - own);
    let most = usize::from(game.puzzle.rules().attempts()).div_ceil(2).min(MAX_LEAD);
    if lead < most || is_alone(game, player) { Duration::ZERO } else { WAIT_FOR_OTHERS }
}

/// A hint costs everyone points, so each player has one.
pub fn may_take(game: &Game, hint: TakenHint) -> bool {
    let mut taken = game.hints.0.iter();
    game.hint_price() == Some(HintPrice::Free)
        || is_alone(game, hint.player)
        || taken.clone().all(|other| other.player != hint.player)
        || taken.any(|other| (other.round, other.grade) == (hint.round, hint.grade))
}
