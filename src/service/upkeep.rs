//! What the processes keep track of together: outages, the servers that the bot is in, and turns
//! to identify.

use std::time::Duration;

use super::Service;
use crate::house::DAYS_KEPT_AFTER_LEAVING;
use crate::ids::ServerId;
use crate::store::{Lock, SharedClock, StoreError};
use crate::timestamp::{Day, Timestamp};

const DAY: Duration = Duration::from_hours(24);
/// Longer than a restart, and than the time between two check-ins.
const OUTAGE: Duration = Duration::from_mins(3);
/// Also the wait before the very first, so that starting the bot costs no call to Discord.
const ROLL_CALL_RETRY: Duration = Duration::from_hours(1);

impl Service {
    /// Says that requests can arrive. Time in which no process said so is held against no player:
    /// its days break no streak, and contests' deadlines move back by as long.
    pub async fn check_in(&self) -> Result<(), StoreError> {
        let mut tx = self.store.write(&[Lock::Clocks]).await?;
        let now = self.now();
        let last_up = tx.clock(SharedClock::LastUp).await?.unwrap_or(now);
        if now.since(last_up) > OUTAGE {
            tracing::info!(seconds = now.since(last_up).as_secs(), "back after an outage");
            (last_up.day().0..=now.day().0).for_each(|day| tx.insert_outage(Day(day)));
            tx.extend_contests(last_up, now.since(last_up));
        }
        tx.set_clock(SharedClock::LastUp, now.max(last_up));
        tx.commit().await
    }

    /// Reserves the gateway's identifies for `needed`, and returns how long to wait for that turn.
    pub async fn queue_to_identify(&self, needed: Duration) -> Result<Duration, StoreError> {
        let mut tx = self.store.write(&[Lock::Clocks]).await?;
        let now = self.now();
        let turn = tx.clock(SharedClock::NextIdentify).await?.unwrap_or(now).max(now);
        tx.set_clock(SharedClock::NextIdentify, turn + needed);
        tx.commit().await.map(|()| turn.since(now))
    }

    /// Returns when the roll call begins, if one is due and falls to this process.
    pub async fn claim_roll_call(&self) -> Result<Option<Timestamp>, StoreError> {
        let mut tx = self.store.write(&[Lock::Clocks]).await?;
        let (now, due) = (self.now(), tx.clock(SharedClock::NextRollCall).await?);
        if due.is_some_and(|due| now < due) {
            return Ok(None);
        }
        tx.set_clock(SharedClock::NextRollCall, now + ROLL_CALL_RETRY);
        tx.commit().await.map(|()| due.map(|_| now))
    }

    pub async fn note_present(&self, servers: &[ServerId]) -> Result<(), StoreError> {
        let mut tx = self.store.write(&[]).await?;
        let now = self.now();
        servers.iter().for_each(|&server| tx.note_presence(server, now));
        tx.commit().await
    }

    /// Data is deleted only here, just after Discord has confirmed once more that the bot is gone.
    pub async fn finish_roll_call(&self, began: Timestamp) -> Result<(), StoreError> {
        let mut tx = self.store.write(&[Lock::Clocks]).await?;
        tx.note_absences(began);
        tx.set_clock(SharedClock::NextRollCall, began + DAY);
        tx.commit().await?;
        loop {
            let mut tx = self.store.write(&[Lock::Everything]).await?;
            let Some(server) = tx.server_left_before(began - DAY * DAYS_KEPT_AFTER_LEAVING).await?
            else {
                break;
            };
            tx.forget_some_of(server).await?;
            tx.commit().await?;
        }
        self.fold_log().await;
        Ok(())
    }
}
