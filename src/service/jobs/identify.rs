//! Processes take turns to identify with the gateway.

use std::time::Duration;

use crate::service::Service;
use crate::store::{Lock, SharedClock, StoreError};

/// Reserves the gateway's identifies for `needed`, and returns how long to wait for that turn.
pub async fn queue_to_identify(
    service: &Service,
    needed: Duration,
) -> Result<Duration, StoreError> {
    let mut tx = service.store.write(&[Lock::Clocks]).await?;
    let now = service.now();
    let turn = tx.clock(SharedClock::NextIdentify).await?.unwrap_or(now).max(now);
    tx.set_clock(SharedClock::NextIdentify, turn + needed);
    tx.commit().await.map(|()| turn.since(now))
}
