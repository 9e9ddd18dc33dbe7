//! Only here does a deadline end a game. A request that meets a passed deadline is rolled back, the
//! ending is committed, and the request starts again. So no reply shows an ending that may not
//! stand.

use crate::common::{CupId, MatchId, Timestamp};
use crate::modes::{DeadlinePermit, Game};
use crate::service::contests::record_change;
use crate::service::outages::{deadline_stands, has_run_out};
use crate::service::{Overdue, Service};
use crate::store::{Lock, StoreError, StoredContest, Tx};

/// It is private, so that no code outside the jobs can end a game by its deadline.
struct Permit;

impl DeadlinePermit for Permit {}

/// Returns the game if it goes on.
pub(super) fn expire_game(tx: &mut Tx, mut game: Game, now: Timestamp) -> Option<Game> {
    if game.expire(now, &Permit) {
        tx.end_game(&game);
        return None;
    }
    Some(game)
}

pub(super) async fn expire_contest(
    tx: &mut Tx,
    stored: &mut StoredContest,
    now: Timestamp,
) -> Result<(), StoreError> {
    if stored.contest.expire(now, &Permit) {
        record_change(tx, stored).await?;
    }
    Ok(())
}

/// DeadlinePermit the ending that a request has found due.
pub async fn end_overdue(service: &Service, overdue: Overdue) -> Result<(), StoreError> {
    match overdue {
        Overdue::Match { board, player, channel } => {
            end_match(service, board, &[Lock::Player(player), Lock::Channel(channel)]).await
        }
        Overdue::Cup(id) => close_cup(service, id).await,
    }
}

async fn end_match(service: &Service, board: MatchId, locks: &[Lock]) -> Result<(), StoreError> {
    let mut tx = service.store.write(locks).await?;
    let now = service.now();
    match board {
        MatchId::Game(id) => {
            if let Some(stored) = tx.game(id).await? {
                expire_game(&mut tx, stored.game, now);
            }
        }
        MatchId::Contest(id) => {
            if let Some(mut stored) = tx.contest(id).await?
                && has_run_out(&mut tx, &stored.contest, now).await?
            {
                expire_contest(&mut tx, &mut stored, now).await?;
            }
        }
    }
    tx.commit().await?;
    Ok(())
}

/// Closes a cup if its time is up. It shuts out every other writer, as its rounds are played in any
/// channel.
pub(super) async fn close_cup(service: &Service, id: CupId) -> Result<(), StoreError> {
    let mut tx = service.store.write(&[Lock::Everything]).await?;
    let now = service.now();
    if let Some(mut stored) = tx.cup(id).await?
        && stored.cup.is_overdue(now)
        && deadline_stands(&mut tx, Some(stored.cup.info.server), stored.cup.info.closes_at, now)
            .await?
    {
        stored.cup.expire(&Permit);
        tx.update_cup(&mut stored, now);
    }
    tx.commit().await?;
    Ok(())
}
