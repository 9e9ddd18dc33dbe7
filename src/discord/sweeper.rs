//! The one task that runs timed jobs, and makes the calls that they ask for.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::time::sleep;

use super::Handler;
use crate::common::Shards;
use crate::service::jobs::PendingCall;
use crate::service::jobs::outages::record_uptime;
use crate::service::jobs::sweep::{Sweep, finish_call, sweep, wait_for_jobs};
use crate::store::StoreError;

/// This pause keeps the sweeper under Discord's limit of 50 calls a second.
const PAUSE_BETWEEN_SWEEPS: Duration = Duration::from_millis(500);
const AFTER_FAILURE: Duration = Duration::from_secs(5);

impl Handler {
    /// No deadline is enforced while players cannot reach the bot.
    pub async fn sweep_forever(&self, shards: Shards) -> Infallible {
        loop {
            self.flood.retain_recent();
            self.flood.shrink_to_fit();
            if self.metrics.is_connected() {
                let swept = AssertUnwindSafe(self.sweep_and_wait(shards)).catch_unwind().await;
                if let Err(error) = swept.map_or(Err("a panic".to_owned()), |swept| {
                    swept.map_err(|error| error.to_string())
                }) {
                    tracing::error!(%error, "deadlines could not be swept");
                    sleep(AFTER_FAILURE).await;
                }
            }
            sleep(PAUSE_BETWEEN_SWEEPS).await;
        }
    }

    async fn sweep_and_wait(&self, shards: Shards) -> Result<(), StoreError> {
        record_uptime(&self.service, shards).await?;
        let Sweep { calls, has_more } = sweep(&self.service).await?;
        join_all(calls.into_iter().map(|pending| self.complete(pending)))
            .await
            .into_iter()
            .collect::<Result<(), _>>()?;
        if has_more { Ok(()) } else { wait_for_jobs(&self.service).await }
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
