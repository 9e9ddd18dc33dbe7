//! When a shard may identify. Discord takes one identify in five seconds, and resets the token
//! after 1,000 in a day.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::session::GatewayError;
use crate::discord::{Handler, Rest};
use crate::service::jobs::identify::queue_to_identify;
use crate::store::StoreError;

/// Discord's five seconds, and one more for opening the socket.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(6);
const RETRY_PAUSE: Duration = Duration::from_secs(5);
/// This many of the day's identifies are never spent, however often the process restarts.
const RESERVE: u64 = 50;
const SESSION_PERIOD: Duration = Duration::from_mins(5);
const SESSION_BURST: NonZeroU32 = NonZeroU32::new(9).unwrap();

/// Asks until Discord answers.
pub async fn ask_for_gateway(rest: &Rest) -> Result<BotGateway, GatewayError> {
    loop {
        match rest.gateway().await {
            Ok(gateway) => return Ok(gateway),
            Err(error) if error.is_bad_token() => return Err(GatewayError::Token),
            Err(error) => tracing::warn!(%error, "could not ask for the gateway's address"),
        }
        sleep(RETRY_PAUSE).await;
    }
}

pub struct IdentifyGate<'a> {
    handler: &'a Handler,
    /// Whether other processes run shards too. They then take turns through the database.
    is_shared: bool,
    next_turn: Mutex<Instant>,
}

impl<'a> IdentifyGate<'a> {
    pub fn new(handler: &'a Handler, is_shared: bool) -> Self {
        Self { handler, is_shared, next_turn: Mutex::new(Instant::now()) }
    }

    /// Returns the gateway's address, once one shard may identify there.
    pub async fn wait_for_turn(&self) -> Result<String, GatewayError> {
        let mut next_turn = self.next_turn.lock().await;
        loop {
            sleep_until(*next_turn).await;
            let BotGateway { url, session_start_limit: limit, .. } =
                ask_for_gateway(&self.handler.messenger.rest).await?;
            if limit.remaining <= RESERVE {
                let pause = Duration::from_millis(limit.reset_after).max(RETRY_PAUSE);
                tracing::error!(
                    ?pause,
                    "today's identifies are nearly spent; waiting, so that Discord does not reset \
                     the token"
                );
                *next_turn = Instant::now() + pause;
            } else if let Err(error) = self.wait_for_other_processes().await {
                tracing::warn!(%error, "could not queue to identify");
                *next_turn = Instant::now() + RETRY_PAUSE;
            } else {
                *next_turn = Instant::now() + BETWEEN_IDENTIFIES;
                return Ok(url);
            }
        }
    }

    async fn wait_for_other_processes(&self) -> Result<(), StoreError> {
        if self.is_shared {
            sleep(queue_to_identify(&self.handler.service, BETWEEN_IDENTIFIES).await?).await;
        }
        Ok(())
    }
}

/// Slows down a shard whose sessions keep ending.
pub struct SessionLimiter(DefaultDirectRateLimiter);

impl SessionLimiter {
    pub fn new() -> Self {
        let quota =
            Quota::with_period(SESSION_PERIOD).expect("not zero").allow_burst(SESSION_BURST);
        Self(DefaultDirectRateLimiter::direct(quota))
    }

    pub async fn pause_if_too_many(&self) {
        while self.0.check().is_err() {
            tracing::error!(pause = ?SESSION_PERIOD, "the gateway keeps ending the session");
            sleep(SESSION_PERIOD).await;
        }
    }
}
