//! Rates a duel.

use crate::modes::{Contest, Phase};
use crate::ranking::{self, REMATCH_WINDOW, Rating, RatingChange};
use crate::store::{Lock, StoreError, Tx};

/// Rates a duel that has just been decided, if it is a rated one.
pub async fn rate(tx: &mut Tx, contest: &mut Contest) -> Result<(), StoreError> {
    let (setup, ended_at) = (contest.setup, contest.deadline);
    let (Some(server), true, Phase::Decided, &[Some(first), Some(second)]) =
        (setup.place.server, setup.properties().is_rated, contest.phase, &contest.ranks()[..])
    else {
        return Ok(());
    };
    tx.lock(Lock::Server(server));
    let season = tx.server_settings(Some(server)).await?.0.season;
    let players = [0, 1].map(|index| contest.entrants[index].player.id);
    let mut before = [Rating::new(ended_at); 2];
    for (rating, player) in before.iter_mut().zip(players) {
        *rating = tx.rating(server, season, player).await?.unwrap_or(*rating);
    }
    let earlier = tx.count_rated_duels(server, players, ended_at - REMATCH_WINDOW).await?;
    let after = ranking::rate(before, [first, second], earlier, ended_at);
    for (entrant, (before, after)) in contest.entrants.iter_mut().zip(before.into_iter().zip(after))
    {
        entrant.rating = Some(RatingChange { before: before.shown(), after: after.shown() });
        // One who had finished their part may have deleted their data since.
        if entrant.player.id.is_person() {
            tx.save_rating(server, season, entrant.player.id, after);
        }
    }
    Ok(())
}
