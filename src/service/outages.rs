//! Time in which players could not reach the bot is held against no one. Its whole dates break no
//! streak, and on the shards that were down the deadlines of contests and cups move back by as long.

use std::time::Duration;

use super::Service;
use crate::common::{ServerId, Shards, Timestamp};
use crate::modes::{Contest, Cup};
use crate::store::{Lock, Reader, Result};

/// Longer than a restart, and than the time between two records of uptime.
const OUTAGE: Duration = Duration::from_mins(3);

/// Records that requests for these shards can arrive, and makes up for any outage that this ends.
pub async fn record_uptime(service: &Service, up: Shards) -> Result<()> {
    // Moving deadlines takes the lock that stops every writer, so it is asked for only then.
    for lock in [Lock::Clocks, Lock::Everything] {
        let mut tx = service.store.write(&[lock]).await?;
        let now = service.now();
        let down = tx.shards_down_since(up, now - OUTAGE, now).await?;
        if !down.is_empty() && lock != Lock::Everything {
            continue;
        }
        for run in down.chunk_by(|a, b| (a.0 + 1, a.1) == *b) {
            let (first, last_up) = run[0];
            let shards = Shards { first, last: run[run.len() - 1].0, ..up };
            let lasted = now.since(last_up);
            tracing::info!(first, shards.last, seconds = lasted.as_secs(), "back after an outage");
            tx.make_up_for_outage(shards, last_up, now).await?;
        }
        tx.mark_up(up, now);
        return tx.commit().await;
    }
    Ok(())
}

pub async fn has_run_out(tx: &mut Reader, contest: &Contest, now: Timestamp) -> Result<bool> {
    Ok(contest.is_overdue(now)
        && deadline_stands(tx, contest.setup.place.server, contest.deadline, now).await?)
}

pub async fn is_cup_over(tx: &mut Reader, cup: &Cup, now: Timestamp) -> Result<bool> {
    Ok(cup.is_overdue(now)
        && deadline_stands(tx, Some(cup.info.server), cup.info.closes_at, now).await?)
}

/// Whether a request should take a passed deadline as final. It should not if that passed in an
/// outage that has yet to be made up for.
async fn deadline_stands(
    tx: &mut Reader,
    server: Option<ServerId>,
    deadline: Timestamp,
    now: Timestamp,
) -> Result<bool> {
    let last_up = tx.last_up(server).await?;
    Ok(last_up.is_none_or(|last_up| last_up >= deadline || now.since(last_up) <= OUTAGE))
}

/// When a job should look at a passed deadline again, if the server's shard has not been up since.
/// It may be down, and so its players unable to move.
pub async fn wait_for_shard(
    tx: &mut Reader,
    server: Option<ServerId>,
    deadline: Timestamp,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    let is_in_doubt = now >= deadline && tx.last_up(server).await?.is_some_and(|up| up < deadline);
    Ok(is_in_doubt
        .then(|| now + now.since(deadline).clamp(Duration::from_secs(1), Duration::from_secs(30))))
}
