//! Messages that are not the answer to an interaction: edits, deletions and posts.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use serenity::all as discord;
use serenity::http::{LightMethod, Route};

use super::render::ApplicationIds;
use super::rest::{Payload, Rest, RetryPolicy, id_of};
use super::rest_error::{
    CANNOT_MESSAGE_USER, MISSING_ACCESS, MISSING_PERMISSIONS, UNKNOWN_CHANNEL, UNKNOWN_GUILD,
    UNKNOWN_MESSAGE,
};
use super::{RestError, render};
use crate::common::{ChannelId, MessageId, PlayerId, Timestamp};
use crate::guild::PostFault;
use crate::protocol::{BoardAddress, Call, CallError, CallResult, Screen};

/// Sends messages as the application.
pub struct Messenger {
    pub rest: Rest,
    pub ids: ApplicationIds,
    /// Set once Discord has refused a form with text in it.
    pub plain_forms_only: AtomicBool,
}

impl Messenger {
    /// The message that a token answers to, or one of that token's follow-ups.
    pub fn message<'a>(&self, token: &'a str, message: Option<MessageId>) -> Route<'a> {
        let application_id = self.ids.application;
        match message {
            Some(id) => {
                let message_id = discord::MessageId::new(id.0.cast_unsigned());
                Route::WebhookFollowupMessage { application_id, token, message_id }
            }
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        }
    }

    /// The route to a board: by its token while that lives, and then through the channel.
    pub fn board<'a>(
        &self,
        board: &'a BoardAddress,
        channel: Option<ChannelId>,
        now: Timestamp,
    ) -> Option<Route<'a>> {
        if let Some(token) = board.token.as_ref().filter(|token| token.is_live(now)) {
            return Some(self.message(token.value.expose(), board.message));
        }
        let channel_id = discord::ChannelId::new(channel?.0.cast_unsigned());
        let message_id = discord::MessageId::new(board.message?.0.cast_unsigned());
        Some(Route::ChannelMessage { channel_id, message_id })
    }

    pub async fn call(&self, call: &Call, now: Timestamp) -> CallResult {
        let answer = match call {
            Call::FindMessage(address) => {
                self.rest.get(self.board(address, None, now).ok_or(CallError::NotSent)?).await
            }
            Call::Edit { address, channel, screen } => {
                let route = self.board(address, *channel, now).ok_or(CallError::NotSent)?;
                self.edit(route, screen).await.map(|()| Value::Null)
            }
            Call::Delete { address, channel } => {
                let route = self.board(address, Some(*channel), now).ok_or(CallError::NotSent)?;
                self.delete(route).await.map(|()| Value::Null)
            }
            Call::DirectMessage { player, screen, nonce } => {
                self.message_player(*player, screen, nonce).await
            }
            Call::Post { channel, screen, nonce } => self.post(*channel, screen, nonce).await,
        };
        let message = answer.map_err(|error| {
            tracing::info!(%error, "a timed job's call failed");
            // A missed reminder is better than a second one.
            let is_doubtful =
                matches!(call, Call::DirectMessage { .. }) && error.may_have_taken_effect();
            if is_doubtful { CallError::NoAnswer } else { classify(&error) }
        })?;
        Ok(id_of(&message).ok().map(|id| MessageId(id.get().cast_signed())))
    }

    async fn message_player(
        &self,
        player: PlayerId,
        screen: &Screen,
        nonce: &str,
    ) -> Result<Value, RestError> {
        let body = Payload::new(&json!({ "recipient_id": player.to_string() }), None);
        let channel = self
            .rest
            .send(LightMethod::Post, Route::UserMeDmChannels, body, RetryPolicy::ordinary())
            .await?;
        self.post(ChannelId(id_of(&channel)?.get().cast_signed()), screen, nonce).await
    }

    async fn post(
        &self,
        channel: ChannelId,
        screen: &Screen,
        nonce: &str,
    ) -> Result<Value, RestError> {
        let mut body = json!(render::message(screen, &self.ids));
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages {
            channel_id: discord::ChannelId::new(channel.0.cast_unsigned()),
        };
        self.rest
            .send(LightMethod::Post, route, Payload::new(&body, None), RetryPolicy::ordinary())
            .await
    }

    pub async fn edit(&self, route: Route<'_>, screen: &Screen) -> Result<(), RestError> {
        let body = Payload::new(&render::message(screen, &self.ids), render::attachment(screen));
        self.rest.send(LightMethod::Patch, route, body, RetryPolicy::ordinary()).await.map(drop)
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<(), RestError> {
        self.rest.send(LightMethod::Delete, route, None, RetryPolicy::ordinary()).await.map(drop)
    }
}

fn classify(error: &RestError) -> CallError {
    match error.status() {
        _ if error.has_code(UNKNOWN_MESSAGE) => CallError::MessageGone,
        _ if error.has_code(UNKNOWN_CHANNEL) || error.has_code(UNKNOWN_GUILD) => {
            CallError::Rejected(PostFault::Gone)
        }
        _ if [MISSING_ACCESS, MISSING_PERMISSIONS]
            .iter()
            .chain(&CANNOT_MESSAGE_USER)
            .any(|&code| error.has_code(code)) =>
        {
            CallError::Rejected(PostFault::Forbidden)
        }
        Some(_) if error.is_final() && !error.is_bad_token() => CallError::Refused,
        None if error.may_have_taken_effect() => CallError::NoAnswer,
        _ => CallError::NotSent,
    }
}
