//! Keeps a gateway connection up, and passes its interactions to the handler.
//!
//! serenity resumes and identifies by itself. This supervisor covers what it does not: errors
//! that no retry can cure, a shard that spins on a dead socket, and Discord's limit of 1,000
//! identifies a day, past which it resets the token.

mod connection;
mod log_tap;
mod signal;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use serenity::all::BotGateway;
use serenity::http::Route;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use signal::GatewayError;

use super::{Handler, RestError};
use crate::common::Shards;
use crate::service::jobs::identify::queue_to_identify;
use crate::store::StoreError;
use connection::Connection;
use signal::Signal;

/// Discord takes one identify in five seconds.
const RECONNECT_PAUSE: Duration = Duration::from_secs(5);
/// The time allowed for opening a shard's socket.
const HANDSHAKE: Duration = Duration::from_secs(1);
const IDENTIFY_PERIOD: Duration = Duration::from_mins(5);
const IDENTIFY_BURST: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// This many of the day's identifies are never spent, however often the process restarts.
const IDENTIFY_RESERVE: u64 = 50;

/// Returns once `stop` is cancelled. The requests in flight are in `tasks`. With no `shards`, it runs
/// all that Discord recommends.
pub async fn run_gateway(
    shards: Option<Shards>,
    handler: &Arc<Handler>,
    tasks: &TaskTracker,
    stop: &CancellationToken,
) -> Result<(), GatewayError> {
    let quota = Quota::with_period(IDENTIFY_PERIOD).expect("not zero").allow_burst(IDENTIFY_BURST);
    let supervisor = Supervisor {
        shards,
        handler,
        tasks,
        stop,
        identifies: DefaultDirectRateLimiter::direct(quota),
    };
    while !stop.is_cancelled() {
        let pause = supervisor.connect_and_watch().await;
        handler.metrics.set_connected(false);
        stop.run_until_cancelled(sleep(pause?)).await;
    }
    Ok(())
}

struct Supervisor<'a> {
    shards: Option<Shards>,
    handler: &'a Arc<Handler>,
    tasks: &'a TaskTracker,
    stop: &'a CancellationToken,
    identifies: DefaultDirectRateLimiter,
}

impl Supervisor<'_> {
    /// Returns how long to wait before connecting again.
    async fn connect_and_watch(&self) -> Result<Duration, GatewayError> {
        let rest = &self.handler.messenger.rest;
        let Some(plan) = self.stop.run_until_cancelled(rest.get(Route::GatewayBot)).await else {
            return Ok(Duration::ZERO);
        };
        let plan =
            plan.and_then(|plan| serde_json::from_value(plan).map_err(|_| RestError::Unreadable));
        let BotGateway { url, shards, session_start_limit: limit, .. } = match plan {
            Ok(plan) => plan,
            Err(error) if error.is_bad_token() => return Err(GatewayError::Token),
            Err(error) => {
                tracing::warn!(%error, "could not ask for the gateway's address");
                return Ok(RECONNECT_PAUSE);
            }
        };
        let shards = self.shards.unwrap_or(Shards::all(shards));
        if limit.remaining < IDENTIFY_RESERVE + u64::from(shards.count()) {
            let pause = Duration::from_millis(limit.reset_after).max(RECONNECT_PAUSE);
            tracing::error!(
                ?pause,
                "today's identifies are nearly spent; waiting, so that Discord does not reset the token"
            );
            return Ok(pause);
        }

        if self.shards.is_some() {
            match self.stop.run_until_cancelled(self.wait_for_turn(shards)).await {
                Some(Ok(())) => {}
                Some(Err(error)) => {
                    tracing::warn!(%error, "could not queue to identify");
                    return Ok(RECONNECT_PAUSE);
                }
                None => return Ok(Duration::ZERO),
            }
        }
        let mut connection = Connection::open(rest.serenity_http(), url, shards);
        let watched =
            self.stop.run_until_cancelled(self.watch(&mut connection, shards.count())).await;
        if watched.is_none() {
            connection.shut_down().await;
        }
        for signal in connection.close() {
            self.dispatch(signal);
        }
        watched.unwrap_or(Ok(Duration::ZERO))
    }

    /// serenity paces the identifies of one process. Those of several take turns, by the database.
    async fn wait_for_turn(&self, shards: Shards) -> Result<(), StoreError> {
        let needed = (RECONNECT_PAUSE + HANDSHAKE) * shards.count();
        let wait = queue_to_identify(&self.handler.service, needed).await?;
        if !wait.is_zero() {
            tracing::info!(?wait, "waiting for other processes to identify");
        }
        sleep(wait).await;
        Ok(())
    }

    async fn watch(
        &self,
        connection: &mut Connection,
        shards: u32,
    ) -> Result<Duration, GatewayError> {
        // Bringing up all the shards counts as one identify.
        let mut expected = shards;
        loop {
            match connection.next().await {
                Signal::Fatal(error) => return Err(error),
                Signal::Dead => {
                    tracing::warn!("the gateway connection is dead; making a new one");
                    return Ok(RECONNECT_PAUSE);
                }
                Signal::Identifying if expected > 1 => expected -= 1,
                Signal::Identifying if self.identifies.check().is_err() => {
                    tracing::error!(pause = ?IDENTIFY_PERIOD, "the gateway keeps ending the session");
                    return Ok(IDENTIFY_PERIOD);
                }
                Signal::Status(is_connected)
                    if is_connected != self.handler.metrics.is_connected() =>
                {
                    tracing::info!(
                        shards,
                        "gateway {}",
                        if is_connected { "connected" } else { "disconnected" }
                    );
                    self.handler.metrics.set_connected(is_connected);
                }
                other => self.dispatch(other),
            }
        }
    }

    fn dispatch(&self, signal: Signal) {
        let handler = Arc::clone(self.handler);
        match signal {
            Signal::Interaction(inbound, at) => {
                self.tasks.spawn(async move { handler.handle(*inbound, at).await });
            }
            Signal::Unreadable(payload, at) => {
                self.tasks.spawn(async move { handler.handle_unreadable(payload, at).await });
            }
            Signal::Warning(warning) => tracing::warn!("gateway: {warning}"),
            Signal::Status(_) | Signal::Identifying | Signal::Fatal(_) | Signal::Dead => {}
        }
    }
}
