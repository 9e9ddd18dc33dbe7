//! Deletes a player who has asked for that. A long history goes in several transactions, so that no
//! one else waits long. The request takes the steps itself, and the sweeper takes any that it leaves.

use super::deadlines::end_contest_if_due;
use crate::common::{PlayerId, Timestamp};
use crate::service::Service;
use crate::service::contests::rating::leave_duel_tombstones;
use crate::service::contests::record_change;
use crate::service::dailies::leave_daily_tombstones;
use crate::store::{Lock, Result, Tx};

/// Takes every step, and empties the log of what they deleted.
pub async fn finish(service: &Service, player: PlayerId) -> Result<()> {
    loop {
        let mut tx = service.store.write(&[Lock::Everything]).await?;
        let is_done = step(&mut tx, player, service.now()).await?;
        tx.commit().await?;
        if is_done {
            service.store.checkpoint_wal().await;
            return Ok(());
        }
    }
}

/// Returns whether nothing is left. Leaving a duel or race in play is giving it up, so that no
/// opponent is left waiting.
pub async fn step(tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<bool> {
    let Some(anonymous) = tx.pending_deletion(player).await? else { return Ok(true) };
    for id in tx.live_contests_anywhere(player).await? {
        end_contest_if_due(tx, id, now).await?;
        if let Some(mut stored) =
            tx.contest(id).await?.filter(|stored| stored.contest.phase.is_live())
        {
            stored.contest.quit(player, now);
            record_change(tx, &mut stored, now).await?;
        }
    }
    let games = tx.some_games_of(player).await?;
    leave_duel_tombstones(tx, player, &games, now).await?;
    leave_daily_tombstones(tx, player, &games, now).await?;
    tx.delete_player_from(&games, player, anonymous).await?;
    if !tx.some_games_of(player).await?.is_empty() {
        return Ok(false);
    }
    tx.leave_ban_tombstones(player).await?;
    tx.leave_cup_tombstones(player).await?;
    tx.delete_player(player, anonymous);
    tx.note_deletion(now);
    Ok(true)
}
