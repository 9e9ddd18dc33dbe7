//! Rates a duel, and keeps a deleted player's recent duels from being forgotten too soon.

use std::collections::BTreeMap;

use skillratings::glicko2::Glicko2Rating;

use crate::common::{GameId, PlayerId, ServerId, Timestamp};
use crate::modes::{Contest, Phase};
use crate::ranking;
use crate::ranking::{REMATCH_WINDOW, Rating, RatingChange};
use crate::store::{Lock, Result, Tombstone, Tx};

/// Rates a duel that has just been decided, if it is a rated one.
pub async fn rate(tx: &mut Tx, contest: &mut Contest) -> Result<()> {
    let setup = contest.setup;
    let ended_at = contest.deadline;
    let (Some(server), true, Phase::Decided, &[Some(first), Some(second)]) =
        (setup.place.server, setup.properties().is_rated, contest.phase, &contest.ranks()[..])
    else {
        return Ok(());
    };
    tx.lock(Lock::Server(server));
    let season = tx.server_settings(Some(server)).await?.season;
    let players = [0, 1].map(|index| contest.entrants[index].player.id);
    let mut before = [Rating::new(ended_at); 2];
    for (rating, player) in before.iter_mut().zip(players) {
        *rating = current_rating(tx, server, season, player, ended_at).await?.unwrap_or(*rating);
    }
    let earlier = count_earlier_duels(tx, server, players, ended_at).await? as i64;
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

/// A player who has deleted their data and come back at once resumes from their old rating.
async fn current_rating(
    tx: &mut Tx,
    server: ServerId,
    season: u16,
    player: PlayerId,
    now: Timestamp,
) -> Result<Option<Rating>> {
    if let Some(rating) = tx.rating(server, season, player).await? {
        return Ok(Some(rating));
    }
    let tombstones = tx.tombstones(Tombstone::Rating(server, season, player), now).await?;
    let glicko = tombstones.first().and_then(|text| serde_json::from_str(text).ok());
    Ok(glicko.map(|[rating, deviation, volatility]: [f64; 3]| Rating {
        glicko: Glicko2Rating { rating, deviation, volatility },
        at: now,
    }))
}

async fn count_earlier_duels(
    tx: &mut Tx,
    server: ServerId,
    pair: [PlayerId; 2],
    now: Timestamp,
) -> Result<usize> {
    let duels = tx.rated_duels(pair[0], now - REMATCH_WINDOW).await?;
    let stored =
        duels.iter().filter(|duel| (duel.server, duel.opponent) == (server, pair[1])).count();
    Ok(stored + tx.tombstones(Tombstone::Duel(server, pair), now).await?.len())
}

/// Call this before a player leaves these games. Their duels of the last week still count toward
/// the limit on one pair, and their rating lasts as long.
pub async fn leave_duel_tombstones(
    tx: &mut Tx,
    player: PlayerId,
    games: &[GameId],
    now: Timestamp,
) -> Result<()> {
    let mut last_duels = BTreeMap::new();
    for duel in tx.rated_duels_among(games, player, now - REMATCH_WINDOW).await? {
        let until = duel.ended_at + REMATCH_WINDOW;
        tx.leave_tombstone(
            Tombstone::Duel(duel.server, [player, duel.opponent]),
            String::new(),
            until,
        )
        .await?;
        last_duels
            .entry(duel.server)
            .and_modify(|known| *known = until.max(*known))
            .or_insert(until);
    }
    for (server, until) in last_duels {
        let season = tx.server_settings(Some(server)).await?.season;
        let Some(Rating { glicko, .. }) = tx.rating(server, season, player).await? else {
            continue;
        };
        let value =
            serde_json::json!([glicko.rating, glicko.deviation, glicko.volatility]).to_string();
        tx.leave_tombstone(Tombstone::Rating(server, season, player), value, until).await?;
    }
    Ok(())
}
