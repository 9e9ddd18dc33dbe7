//! When a shard may identify. Discord takes one identify in five seconds, and resets the token
//! after 1,000 in a day.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::session::GatewayError;
use crate::discord::rest_error::Result;
use crate::discord::route::Route;
use crate::discord::{Handler, Rest, RestError};
use crate::protocol::Gateway;
use crate::service::jobs::identify::{
    queue_to_identify, remember_gateway, remembered_gateway, spend_identify,
};
use crate::store::StoreError;

/// Discord's five seconds, and one more for opening the socket.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(6);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(10);
const RETRY_PAUSE: Duration = Duration::from_secs(5);
/// While the identifies are spent, Discord is asked this often whether they really are.
const PAUSE_WHEN_SPENT: Duration = Duration::from_mins(10);
const SESSION_PERIOD: Duration = Duration::from_mins(5);
const SESSION_BURST: NonZeroU32 = NonZeroU32::new(9).unwrap();

/// Asks Discord, and remembers the answer.
async fn ask_for_gateway(handler: &Handler) -> Result<Gateway> {
    let BotGateway { url, shards, session_start_limit: limit, .. } =
        handler.messenger.rest.gateway().await?;
    let resets_at = handler.service.now() + Duration::from_millis(limit.reset_after);
    let gateway = Gateway { url, shards, identifies_left: limit.remaining as i64, resets_at };
    remember_gateway(&handler.service, &gateway).await.ok();
    Ok(gateway)
}

/// This route needs no token, and has no limit of the bot's own.
pub async fn ask_for_address(rest: &Rest) -> Result<String> {
    rest.get(Route::Gateway).await?["url"].as_str().map(str::to_owned).ok_or(RestError::Unreadable)
}

/// Tries until it has an address.
pub async fn find_gateway(handler: &Handler) -> Result<Gateway, GatewayError> {
    loop {
        match ask_for_gateway(handler).await {
            Ok(gateway) => return Ok(gateway),
            Err(error) if error.is_bad_token() => return Err(GatewayError::Token),
            Err(error) => {
                tracing::warn!(%error, "could not ask for the gateway's address and limits")
            }
        }
        if let Ok(Some(gateway)) = remembered_gateway(&handler.service).await {
            return Ok(gateway);
        }
        if let Ok(url) = ask_for_address(&handler.messenger.rest).await {
            return Ok(Gateway::at(url));
        }
        sleep(RETRY_PAUSE).await;
    }
}

pub struct IdentifyGate<'a> {
    handler: &'a Handler,
    /// Whether other processes run shards too. They then take turns through the database.
    is_shared: bool,
    /// The next turn, and this process's own count, which holds even if the database is away.
    state: Mutex<(Instant, Gateway)>,
}

impl<'a> IdentifyGate<'a> {
    pub fn new(handler: &'a Handler, gateway: Gateway, is_shared: bool) -> Self {
        Self { handler, is_shared, state: Mutex::new((Instant::now(), gateway)) }
    }

    /// Returns the gateway's address, once one shard may identify there. A shard whose last socket
    /// failed before its identify still has that one to spend, and asks again for the address.
    pub async fn wait_for_turn(&self, mut is_paid: bool) -> String {
        let (next_turn, gateway) = &mut *self.state.lock().await;
        let service = &self.handler.service;
        let mut asks_again = is_paid;
        if is_paid {
            *next_turn += PAUSE_AFTER_FAILURE;
        }
        loop {
            sleep_until(*next_turn).await;
            if asks_again && let Ok(fresh) = ask_for_gateway(self.handler).await {
                *gateway = fresh;
                is_paid = false;
            }
            if let Err(error) = self.wait_for_other_processes().await {
                tracing::warn!(%error, "could not queue to identify");
                *next_turn = Instant::now() + RETRY_PAUSE;
            } else if is_paid
                || spend_identify(service, gateway).await.unwrap_or(true)
                    && gateway.spend_identify(service.now())
            {
                *next_turn = Instant::now() + BETWEEN_IDENTIFIES;
                return gateway.url.clone();
            } else {
                tracing::error!(
                    "today's identifies are nearly spent; waiting, so that Discord does not reset \
                     the token"
                );
                *next_turn = Instant::now() + PAUSE_WHEN_SPENT;
                asks_again = true;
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
