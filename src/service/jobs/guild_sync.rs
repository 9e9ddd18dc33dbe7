//! Which servers the bot is still in, and forgetting the others.

use std::time::{Duration, Instant};

use crate::common::{ServerId, Timestamp};
use crate::guild::DAYS_KEPT_AFTER_LEAVING;
use crate::service::{DAY, Service};
use crate::store::{Lock, Result, SharedClock};

/// Also the wait before the very first, so that starting the bot costs no call to Discord.
const GUILD_SYNC_RETRY: Duration = Duration::from_hours(1);

/// Returns when the guild sync begins, if one is due and falls to this process.
pub async fn claim_guild_sync(service: &Service) -> Result<Option<Timestamp>> {
    let mut tx = service.store.write(&[Lock::Clocks]).await?;
    let now = service.now();
    let due = tx.clock(SharedClock::NextGuildSync).await?;
    if due.is_some_and(|due| now < due) {
        return Ok(None);
    }
    tx.set_clock(SharedClock::NextGuildSync, now + GUILD_SYNC_RETRY);
    tx.commit().await.map(|()| due.map(|_| now))
}

pub async fn mark_present(service: &Service, servers: &[ServerId]) -> Result<()> {
    let mut tx = service.store.write(&[]).await?;
    let now = service.now();
    servers.iter().for_each(|&server| tx.mark_present(server, now));
    // A long list takes over an hour, and no other process should start on it meanwhile.
    tx.set_clock(SharedClock::NextGuildSync, now + GUILD_SYNC_RETRY);
    tx.commit().await
}

/// Data is deleted only here, just after Discord has confirmed once more that the bot is gone.
pub async fn finish_guild_sync(service: &Service, began: Timestamp) -> Result<()> {
    let mut tx = service.store.write(&[Lock::Clocks]).await?;
    tx.mark_absent(began);
    tx.set_clock(SharedClock::NextGuildSync, began + DAY);
    tx.commit().await?;
    let mut under_way = None;
    loop {
        let mut tx = service.store.write(&[Lock::Everything]).await?;
        let Some(server) = tx.server_left_before(began - DAY * DAYS_KEPT_AFTER_LEAVING).await?
        else {
            break;
        };
        let step = Instant::now();
        under_way = tx.purge_some_of(server, under_way).await?;
        tx.note_deletion(service.now());
        tx.commit().await?;
        // Play has at least half of the time, and more if the disk falls behind.
        service.store.synced().await?;
        tokio::time::sleep(step.elapsed()).await;
    }
    service.store.checkpoint_wal().await;
    Ok(())
}

/// Records Discord's answer about one server, ahead of the next whole sync.
pub async fn note_bot_user(service: &Service, server: ServerId, has_bot: bool) -> Result<()> {
    let mut tx = service.store.write(&[Lock::Server(server)]).await?;
    let now = service.now();
    if has_bot {
        tx.mark_present(server, now)
    } else {
        tx.mark_without_bot(server)
    };
    tx.commit().await
}
