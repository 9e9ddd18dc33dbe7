//! Processes take turns to identify with the gateway, and keep one count of their identifies.

use std::time::Duration;

use crate::protocol::Gateway;
use crate::service::Service;
use crate::store::{Lock, Result, SharedClock};

/// Reserves the gateway's identifies for `needed`, and returns how long to wait for that turn.
pub async fn queue_to_identify(service: &Service, needed: Duration) -> Result<Duration> {
    let mut tx = service.store.write(&[Lock::Clocks]).await?;
    let now = service.now();
    let turn = tx.clock(SharedClock::NextIdentify).await?.unwrap_or(now).max(now);
    tx.set_clock(SharedClock::NextIdentify, turn + needed);
    tx.commit().await.map(|()| turn.since(now))
}

pub async fn remembered_gateway(service: &Service) -> Result<Option<Gateway>> {
    service.store.read().await?.gateway().await
}

pub async fn remember_gateway(service: &Service, gateway: &Gateway) -> Result<()> {
    let mut tx = service.store.write(&[Lock::Clocks]).await?;
    tx.save_gateway(gateway);
    tx.commit().await
}

/// Returns false if there is none to spare.
pub async fn spend_identify(service: &Service, known: &Gateway) -> Result<bool> {
    let mut tx = service.store.write(&[Lock::Clocks]).await?;
    let mut gateway = tx.gateway().await?.unwrap_or_else(|| known.clone());
    let has_one = gateway.spend_identify(service.now());
    tx.save_gateway(&gateway);
    tx.commit().await.map(|()| has_one)
}
