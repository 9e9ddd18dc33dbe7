//! One session of one shard, from its identify until it can no longer be resumed.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{CloseFrame, ConfigBuilder, Intents, Message, Shard, ShardId, ShardState};
use twilight_model::gateway::event::GatewayEventDeserializer;
use twilight_model::gateway::payload::outgoing::update_presence::UpdatePresencePayload;
use twilight_model::gateway::presence::{ActivityType, MinimalActivity, Status};

use crate::common::Shards;
use crate::discord::interaction::Interaction;
use crate::discord::{Handler, inbound};

/// A handshake, an identify or a resume that takes this long is given up.
const STALL_LIMIT: Duration = Duration::from_secs(25);
/// Keeps a gateway that closes every socket at once from being asked in a tight loop.
const PAUSE_AFTER_CLOSE: Duration = Duration::from_millis(250);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum GatewayError {
    #[error("Discord rejected the token")]
    Token,
    #[error(
        "Discord rejected the number of shards. Raise the total in MOO_SHARDS, or unset it and \
         Moo will ask for the right number; behind a proxy, check what that answers to /gateway/bot"
    )]
    Shards,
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
        let mut shard = self.connect(url);
        let result = stop.run_until_cancelled(self.receive(&mut shard)).await;
        self.set_connected(false);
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

    fn connect(&self, url: &str) -> Shard {
        let activity = MinimalActivity {
            kind: ActivityType::Playing,
            name: "/moo start".to_owned(),
            url: None,
        };
        let presence =
            UpdatePresencePayload::new(vec![activity.into()], false, None, Status::Online)
                .expect("it has an activity");
        let token = self.handler.messenger.rest.authorization().to_owned();
        let config = ConfigBuilder::new(token, Intents::empty())
            .proxy_url(url.trim_end_matches('/').to_owned())
            .presence(presence)
            // This queue never waits, since the shard has had its turn.
            .queue(InMemoryQueue::new(0, 0, Duration::ZERO, 0));
        Shard::with_config(ShardId::new(self.number, self.own.total), config.build())
    }

    async fn receive(&self, shard: &mut Shard) -> Result<bool, GatewayError> {
        let mut has_identified = false;
        let mut was_active = false;
        let mut stalls_at = Instant::now() + STALL_LIMIT;
        loop {
            let message = tokio::select! {
                message = shard.next() => message,
                () = sleep_until(stalls_at), if !was_active => {
                    let shard = self.number;
                    tracing::warn!(shard, "the gateway has stalled; starting a new session");
                    return Ok(has_identified);
                }
            };
            let is_active = shard.state() == ShardState::Active;
            if is_active != was_active {
                was_active = is_active;
                stalls_at = Instant::now() + STALL_LIMIT;
                self.set_connected(is_active);
            }
            match message {
                Some(Ok(Message::Text(event))) => {
                    has_identified = true;
                    self.dispatch(&event);
                }
                Some(Ok(Message::Close(frame)))
                    if can_resume(frame.as_ref().map(|frame| frame.code))?
                        && shard.session().is_some() =>
                {
                    sleep(PAUSE_AFTER_CLOSE).await
                }
                Some(Ok(Message::Close(_))) | None => return Ok(has_identified),
                // The error's own text can quote a whole event, and so a token.
                Some(Err(_)) => {
                    tracing::warn!(shard = self.number, "the gateway could not be reached or read")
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

fn can_resume(close_code: Option<u16>) -> Result<bool, GatewayError> {
    match close_code {
        Some(4004) => Err(GatewayError::Token),
        Some(4010 | 4011) => Err(GatewayError::Shards),
        Some(4012..=4014) => Err(GatewayError::Protocol),
        Some(4007 | 4009) => Ok(false),
        _ => Ok(true),
    }
}
