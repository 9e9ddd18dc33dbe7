//! The one task that runs timed jobs, and makes the calls that they ask for.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::sleep;

use super::Handler;
use crate::service::jobs::{PendingCall, finish_call, sweep, wait_for_jobs};
use crate::service::outages::record_uptime;
use crate::store::StoreError;

const WHILE_DISCONNECTED: Duration = Duration::from_millis(500);
const UPTIME_PAUSE: Duration = Duration::from_secs(30);
const AFTER_FAILURE: Duration = Duration::from_secs(5);

impl Handler {
    pub async fn sweep_forever(self: &Arc<Self>) -> Infallible {
        loop {
            self.flood.forget_idle_players();
            let error = match AssertUnwindSafe(self.sweep_and_wait()).catch_unwind().await {
                Ok(swept) => swept.err().map(|error| error.to_string()),
                Err(_) => Some("a panic".to_owned()),
            };
            if let Some(error) = error {
                tracing::error!(%error, "timed jobs could not be run");
                sleep(AFTER_FAILURE).await;
            }
        }
    }

    async fn sweep_and_wait(self: &Arc<Self>) -> Result<(), StoreError> {
        // A process that no player can reach leaves the jobs to the others, or for later.
        if self.connectivity.ranges().is_empty() {
            sleep(WHILE_DISCONNECTED).await;
            return Ok(());
        }
        self.record_uptime().await;
        let swept = sweep(&self.service).await?;
        let pause = swept.pause();
        let has_more = swept.has_more;
        // Neither a slow drawing nor a call that hangs holds up the next sweep.
        for batch in swept.batches {
            let handler = Arc::clone(self);
            let service = Arc::clone(&self.service);
            let send = move |call| _ = tokio::spawn(Arc::clone(&handler).complete(call));
            tokio::spawn(async move { batch.prepare(&service, send).await });
        }
        sleep(pause).await;
        tokio::select! {
            () = async {}, if has_more => Ok(()),
            () = self.connectivity.on_connect.notified() => Ok(()),
            waited = wait_for_jobs(&self.service) => waited,
        }
    }

    /// Runs the jobs that are due, and returns once their calls have been made.
    pub async fn sweep_now(self: &Arc<Self>) -> Result<(), StoreError> {
        let mut calls = Vec::new();
        for batch in sweep(&self.service).await?.batches {
            batch.prepare(&self.service, |call| calls.push(Arc::clone(self).complete(call))).await;
        }
        futures_util::future::join_all(calls).await;
        Ok(())
    }

    /// It runs beside the sweeper, so that a slow sweep is not taken for an outage.
    pub async fn record_uptime_forever(&self) -> Infallible {
        loop {
            sleep(UPTIME_PAUSE).await;
            self.record_uptime().await;
        }
    }

    /// If this fails, deadlines wait for it, and the other jobs go on.
    async fn record_uptime(&self) {
        for shards in self.connectivity.ranges() {
            if let Err(error) = record_uptime(&self.service, shards).await {
                tracing::warn!(%error, "the uptime could not be recorded");
            }
        }
    }

    async fn complete(self: Arc<Self>, first: PendingCall) {
        let mut next = Some(first);
        while let Some(pending) = next {
            let result = self.messenger.call(&pending.call, self.service.now()).await;
            next = finish_call(&self.service, pending, result).await.unwrap_or_else(|error| {
                tracing::error!(%error, "the result of a timed job could not be stored");
                None
            });
        }
    }
}
