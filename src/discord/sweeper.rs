//! The one task that runs timed jobs, and makes the calls that they ask for.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::time::sleep;

use super::Handler;
use crate::service::jobs::{PendingCall, Sweep, finish_call, sweep, wait_for_jobs};
use crate::service::outages::record_uptime;
use crate::store::StoreError;

/// This pause keeps the sweeper under Discord's limit of 50 calls a second.
const PAUSE_BETWEEN_SWEEPS: Duration = Duration::from_millis(500);
const AFTER_FAILURE: Duration = Duration::from_secs(5);

impl Handler {
    pub async fn sweep_forever(&self) -> Infallible {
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
            sleep(PAUSE_BETWEEN_SWEEPS).await;
        }
    }

    async fn sweep_and_wait(&self) -> Result<(), StoreError> {
        let connected = self.connectivity.ranges();
        // A process that no player can reach leaves the jobs to the others, or for later.
        if connected.is_empty() {
            return Ok(());
        }
        for shards in connected {
            record_uptime(&self.service, shards).await?;
        }
        let Sweep { calls, has_more } = sweep(&self.service).await?;
        join_all(calls.into_iter().map(|pending| self.complete(pending)))
            .await
            .into_iter()
            .collect::<Result<(), _>>()?;
        tokio::select! {
            () = async {}, if has_more => Ok(()),
            () = self.connectivity.on_connect.notified() => Ok(()),
            waited = wait_for_jobs(&self.service) => waited,
        }
    }

    async fn complete(&self, first: PendingCall) -> Result<(), StoreError> {
        let mut next = Some(first);
        while let Some(pending) = next {
            let result = self.messenger.call(&pending.call, self.service.now()).await;
            next = finish_call(&self.service, pending, result).await?;
        }
        Ok(())
    }
}
