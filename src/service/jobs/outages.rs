//! Time in which players could not reach the bot is held against no one: its days break no streak,
//! and contests' deadlines move back by as long.

use std::time::Duration;

use crate::common::{Day, Shards, Timestamp};
use crate::modes::Contest;
use crate::service::Service;
use crate::store::{Lock, StoreError, Tx};

/// Longer than a restart, and than the time between two check-ins.
const OUTAGE: Duration = Duration::from_mins(3);

/// Says that requests for these shards can arrive.
pub async fn record_uptime(service: &Service, own: Shards) -> Result<(), StoreError> {
    // Moving deadlines takes the lock that stops every writer, so it is asked for only then.
    for lock in [Lock::Clocks, Lock::Everything] {
        let mut tx = service.store.write(&[lock]).await?;
        let mut uptimes = tx.uptimes().await?;
        uptimes.retain(|&(shards, _)| shards.overlap(own));
        let now = service.now();
        let last_up = uptimes.iter().map(|&(_, time)| time).max().unwrap_or(now);
        if now.since(last_up) > OUTAGE {
            if lock != Lock::Everything {
                continue;
            }
            tracing::info!(seconds = now.since(last_up).as_secs(), "back after an outage");
            (last_up.day().0..=now.day().0).for_each(|day| tx.insert_outage(Day(day)));
            tx.extend_contests(own, last_up, now.since(last_up));
        }
        tx.replace_uptimes(uptimes.into_iter().map(|(shards, _)| shards), own, now.max(last_up));
        return tx.commit().await;
    }
    Ok(())
}

/// Whether a contest's deadline has passed within an outage that no check-in has yet made up for.
pub async fn is_excused_by_outage(
    tx: &mut Tx,
    contest: &Contest,
    now: Timestamp,
) -> Result<bool, StoreError> {
    if !contest.is_overdue(now) {
        return Ok(false);
    }
    let uptimes = tx.uptimes().await?.into_iter();
    let last_up = uptimes
        .filter(|(shards, _)| shards.serve(contest.setup.place.server))
        .map(|(_, time)| time)
        .max();
    Ok(last_up.is_some_and(|last_up| now.since(last_up) > OUTAGE && contest.deadline > last_up))
}
