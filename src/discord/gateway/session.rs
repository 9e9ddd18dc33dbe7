//! One session of one shard, from its identify until it can no longer be resumed.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use futures_util::StreamExt;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use twilight_gateway::error::{ReceiveMessageError, ReceiveMessageErrorType};
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{CloseFrame, ConfigBuilder, Intents, Message, Shard, ShardId, ShardState};
use twilight_model::gateway::event::GatewayEventDeserializer;
use twilight_model::gateway::payload::outgoing::update_presence::UpdatePresencePayload;
use twilight_model::gateway::presence::{ActivityType, MinimalActivity, Status};

use super::identify::ask_for_address;
use crate::common::Shards;
use crate::discord::interaction::Interaction;
use crate::discord::plain_text::require_safe_for_token;
use crate::discord::rest_error::root_cause;
use crate::discord::{Handler, Rest, inbound};

/// A handshake, an identify or a resume that takes this long is given up.
const STALL_LIMIT: Duration = Duration::from_secs(25);
/// Discord answers a heartbeat about every 40 seconds.
const SILENCE_LIMIT: Duration = Duration::from_secs(100);
/// Keeps a gateway that closes every socket at once from being asked in a tight loop.
const PAUSE_AFTER_CLOSE: Duration = Duration::from_millis(250);
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);
const HELLO: u8 = 10;
const INVALID_SESSION: u8 = 9;
const CHECK_THE_WAY: &str =
    "Check that a websocket can get out directly, since it does not use HTTPS_PROXY";
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum GatewayError {
    #[error("Discord rejected the token")]
    Token,
    #[error("Discord rejected the number of shards. Raise the total in MOO_SHARDS, or unset it")]
    Shards,
    #[error(
        "Discord rejected the number of shards that it recommends. Start Moo again in a while; \
         behind a proxy, check what that answers to /gateway/bot"
    )]
    RecommendedShards,
    #[error("Discord rejected the gateway's version or intents. Upgrade Moo")]
    Protocol,
}

pub struct Session<'a> {
    pub handler: &'a Arc<Handler>,
    pub tasks: &'a TaskTracker,
    pub own: Shards,
    pub number: u32,
}

impl Session<'_> {
    /// Returns whether it got far enough to identify.
    pub async fn run(&self, url: &str, stop: &CancellationToken) -> Result<bool, GatewayError> {
        if let Err(error) = require_safe_for_token(url).await {
            tracing::error!(%error, "the gateway's address cannot be used");
            return Ok(false);
        }
        let mut shard =
            connect(&self.handler.messenger.rest, url, ShardId::new(self.number, self.own.total));
        let result = stop.run_until_cancelled(self.receive(&mut shard)).await;
        if result.is_none() && shard.state() == ShardState::Active {
            // A clean close shows the bot as offline at once.
            shard.close(CloseFrame::NORMAL);
            let drain = async {
                while let Some(Ok(Message::Text(event))) = shard.next().await {
                    self.dispatch(&event);
                }
            };
            timeout(SHUTDOWN_TIMEOUT, drain).await.ok();
        }
        result.unwrap_or(Ok(false))
    }

    async fn receive(&self, shard: &mut Shard) -> Result<bool, GatewayError> {
        let mut has_identified = false;
        let mut was_active = false;
        let mut stalls_at = Instant::now() + STALL_LIMIT;
        loop {
            // twilight yields nothing when it loses a socket without a close frame, so its state is
            // watched too.
            let message_or_change = poll_fn(|cx| match shard.poll_next_unpin(cx) {
                Poll::Pending if (shard.state() == ShardState::Active) != was_active => {
                    Poll::Ready(None)
                }
                polled => polled.map(Some),
            });
            let Ok(message) = timeout_at(stalls_at, message_or_change).await else {
                tracing::warn!(
                    shard = self.number,
                    "the gateway has stalled; starting a new session. {CHECK_THE_WAY}"
                );
                return Ok(has_identified);
            };
            let is_active = shard.state() == ShardState::Active;
            if is_active || was_active {
                stalls_at = Instant::now() + if is_active { SILENCE_LIMIT } else { STALL_LIMIT };
            }
            if is_active != was_active {
                was_active = is_active;
                self.set_connected(is_active);
            }
            let Some(message) = message else { continue };
            match message {
                Some(Ok(Message::Text(event))) => {
                    match GatewayEventDeserializer::from_json(&event).map(|head| head.op()) {
                        // With no session, twilight answers a greeting with an identify. Only the
                        // first has passed the gate.
                        Some(HELLO) if shard.session().is_none() && has_identified => {
                            return Ok(true);
                        }
                        Some(HELLO) => has_identified = true,
                        Some(INVALID_SESSION) => tracing::warn!(
                            shard = self.number,
                            "the gateway has refused or ended the session (op 9). If it goes on, \
                             check that no other program uses this token"
                        ),
                        _ => self.dispatch(&event),
                    }
                }
                Some(Ok(Message::Close(frame))) => {
                    let code = frame.map(|frame| frame.code);
                    let resumes = can_resume(code)? && shard.session().is_some();
                    if !resumes {
                        tracing::warn!(shard = self.number, "{}", explain_close(code));
                        return Ok(has_identified);
                    }
                    tracing::info!(shard = self.number, "resuming, as {}", explain_close(code));
                    sleep(PAUSE_AFTER_CLOSE).await;
                }
                None => return Ok(has_identified),
                Some(Err(error)) => {
                    tracing::warn!(shard = self.number, "{}", explain_error(&error))
                }
            }
        }
    }

    fn set_connected(&self, is_connected: bool) {
        if self.handler.connectivity.set(self.own, self.number, is_connected) {
            let state = if is_connected { "connected" } else { "disconnected" };
            tracing::info!(shard = self.number, "gateway {state}");
        }
    }

    fn dispatch(&self, event: &str) {
        #[derive(Deserialize)]
        struct Dispatch<T> {
            d: T,
        }

        if GatewayEventDeserializer::from_json(event)
            .is_none_or(|head| head.event_type() != Some("INTERACTION_CREATE"))
        {
            return;
        }
        let handler = Arc::clone(self.handler);
        let received = Instant::now();
        let parsed = serde_json::from_str::<Dispatch<Interaction>>(event);
        if let Some(inbound) = parsed.ok().and_then(|event| inbound::read(event.d)) {
            self.tasks.spawn(async move { handler.handle(inbound, received).await });
        } else if let Ok(Dispatch::<Value> { d: payload }) = serde_json::from_str(event) {
            self.tasks.spawn(async move { handler.handle_unreadable(payload, received).await });
        }
    }
}

/// A session is dropped unfinished when another shard fails.
impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.set_connected(false);
    }
}

fn can_resume(close_code: Option<u16>) -> Result<bool, GatewayError> {
    match close_code {
        Some(4004) => Err(GatewayError::Token),
        Some(4010 | 4011) => Err(GatewayError::Shards),
        Some(4012..=4014) => Err(GatewayError::Protocol),
        Some(4007 | 4009) => Ok(false),
        _ => Ok(true),
    }
}

fn connect(rest: &Rest, url: &str, id: ShardId) -> Shard {
    let activity =
        MinimalActivity { kind: ActivityType::Playing, name: "/moo start".to_owned(), url: None };
    let presence = UpdatePresencePayload::new(vec![activity.into()], false, None, Status::Online)
        .expect("it has an activity");
    let token = rest.authorization().to_owned();
    let config = ConfigBuilder::new(token, Intents::empty())
        .proxy_url(url.trim_end_matches('/').to_owned())
        .presence(presence)
        // This queue never waits, since the shard has had its turn.
        .queue(InMemoryQueue::new(0, 0, Duration::ZERO, 0));
    Shard::with_config(id, config.build())
}

/// Opens a socket and waits for its greeting. It stops there, before twilight would identify.
pub async fn probe_gateway(rest: &Rest) -> Result<(), String> {
    let url = match rest.gateway().await {
        Ok(gateway) => gateway.url,
        Err(_) => ask_for_address(rest).await.map_err(|error| error.to_string())?,
    };
    require_safe_for_token(&url).await.map_err(|error| error.to_string())?;
    match timeout(PROBE_TIMEOUT, connect(rest, &url, ShardId::ONE).next()).await {
        Ok(Some(Ok(Message::Text(_)))) => Ok(()),
        Ok(Some(Ok(Message::Close(frame)))) => Err(explain_close(frame.map(|frame| frame.code))),
        Ok(Some(Err(error))) => Err(explain_error(&error)),
        Ok(None) | Err(_) => Err(format!("the gateway did not answer. {CHECK_THE_WAY}")),
    }
}

fn explain_close(code: Option<u16>) -> String {
    let cause = match code {
        None | Some(1006) => return format!("the gateway's socket was dropped. {CHECK_THE_WAY}"),
        Some(1000 | 1001 | 4000) => "Discord gives no cause. If it goes on, see discordstatus.com",
        Some(4001..=4003 | 4005) => {
            "Discord did not understand Moo. Upgrade Moo, and check any proxy"
        }
        Some(4007 | 4009) => "The session has ended",
        Some(4008) => "Too much was sent. Check that no other program uses this token",
        Some(_) => "If it goes on, check any proxy, and DISCORD_API_URL if it is set",
    };
    format!("the gateway closed the socket with code {}. {cause}", code.unwrap_or_default())
}

fn explain_error(error: &ReceiveMessageError) -> String {
    match error.kind() {
        ReceiveMessageErrorType::Reconnect => {
            format!("the gateway could not be reached: {}. {CHECK_THE_WAY}", root_cause(error))
        }
        // Any other error can quote a whole event, and so a token.
        _ => "an event of the gateway could not be read".to_owned(),
    }
}
