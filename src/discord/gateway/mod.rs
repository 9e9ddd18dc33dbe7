//! Keeps each shard of the gateway connected, and passes its interactions to the handler.
//!
//! `twilight-gateway` speaks the protocol: heartbeats, resumes and reconnects. Moo decides when a
//! shard may identify, and replaces a session that has stalled.

mod identify;
mod session;

use std::sync::Arc;

use futures_util::future::try_join_all;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use session::{GatewayError, probe_gateway};

use super::Handler;
use crate::common::Shards;
use crate::protocol::Gateway;
use identify::{IdentifyGate, SessionLimiter, find_gateway};
use session::Session;

/// Returns once `stop` is cancelled. The requests in flight are in `tasks`. With no `shards`, it
/// runs all that Discord recommends.
pub async fn run_gateway(
    shards: Option<Shards>,
    handler: &Arc<Handler>,
    tasks: &TaskTracker,
    stop: &CancellationToken,
) -> Result<(), GatewayError> {
    let mut rejected = None;
    while let Some(gateway) = stop.run_until_cancelled(find_gateway(handler)).await.transpose()? {
        // A bot that has grown is told to use more shards, and Discord then recommends more.
        if rejected.replace(gateway.shards) == Some(gateway.shards) {
            return Err(GatewayError::RecommendedShards);
        }
        match run_shards(shards, gateway, handler, tasks, stop).await {
            Err(GatewayError::Shards) if shards.is_none() => {
                tracing::warn!("Discord rejected the number of shards; asking for it again");
            }
            result => return result,
        }
    }
    Ok(())
}

async fn run_shards(
    shards: Option<Shards>,
    gateway: Gateway,
    handler: &Arc<Handler>,
    tasks: &TaskTracker,
    stop: &CancellationToken,
) -> Result<(), GatewayError> {
    let own = shards.unwrap_or(Shards::all(gateway.shards));
    let gate = &IdentifyGate::new(handler, gateway, shards.is_some());
    let run_shard = async |number| {
        let limiter = SessionLimiter::new();
        let mut has_identified = true;
        while let Some(url) = stop.run_until_cancelled(gate.wait_for_turn(!has_identified)).await {
            has_identified = Session { handler, tasks, own, number }.run(&url, stop).await?;
            if has_identified {
                stop.run_until_cancelled(limiter.pause_if_too_many()).await;
            }
        }
        Ok(())
    };
    try_join_all((own.first..=own.last).map(run_shard)).await.map(drop)
}
