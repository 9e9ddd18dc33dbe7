//! Messages that are not the answer to an interaction: edits, deletions and posts.

use std::sync::atomic::AtomicUsize;

use reqwest::Method;
use serde_json::{Value, json};

use super::render::ApplicationIds;
use super::rest::{Payload, Rest, RetryPolicy, id_of};
use super::rest_error::{
    CANNOT_MESSAGE_USER, MISSING_ACCESS, MISSING_PERMISSIONS, THREAD_IS_LOCKED,
    TOO_MANY_DIRECT_MESSAGES, UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE,
};
use super::route::Route;
use super::{RestError, render};
use crate::common::{ChannelId, MessageId, Timestamp};
use crate::guild::PostFault;
use crate::protocol::{BoardAddress, Call, CallError, CallResult, Screen};

/// Sends messages as the application.
pub struct Messenger {
    pub rest: Rest,
    pub ids: ApplicationIds,
    /// How many of the newest styles of form Discord has refused.
    pub refused_form_styles: AtomicUsize,
}

impl Messenger {
    /// The message that a token answers to, or one of that token's follow-ups.
    pub fn message<'a>(&self, token: &'a str, message: Option<MessageId>) -> Route<'a> {
        Route::Response(self.ids.application, token, message)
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
        Some(Route::Message(channel?, board.message?))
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
            Call::DirectMessage { player, channel: None, .. } => {
                let body = Payload::new(&json!({ "recipient_id": player.to_string() }), None);
                self.rest
                    .send(Method::POST, Route::DirectChannels, body, RetryPolicy::at_most_once())
                    .await
            }
            Call::DirectMessage { channel: Some(channel), screen, nonce, .. } => {
                self.post(*channel, screen, nonce).await
            }
            Call::Post { channel, screen, nonce } => {
                let posted = self.post(*channel, screen, nonce).await;
                if let Ok(message) = &posted
                    && self.has_lost_embed(*channel, screen, message).await
                {
                    return Err(CallError::Rejected(PostFault::NoEmbeds));
                }
                posted
            }
        };
        let message = answer.map_err(|error| {
            tracing::info!(%error, "a timed job's call failed");
            // A missed reminder is better than a second one.
            let is_doubtful = matches!(call, Call::DirectMessage { channel: Some(_), .. })
                && error.may_have_taken_effect();
            if is_doubtful { CallError::NoAnswer } else { classify(&error) }
        })?;
        Ok(id_of(&message).ok().map(|id| MessageId(id.get().cast_signed())))
    }

    /// Without Embed Links, Discord may drop the embed and report success. The message may also be an
    /// earlier attempt's, from before the permission was given, so it is edited to make sure.
    async fn has_lost_embed(&self, channel: ChannelId, screen: &Screen, posted: &Value) -> bool {
        let is_bare = |message: &Value| screen.embed.is_some() && message["embeds"] == json!([]);
        let Some(id) = id_of(posted).ok().filter(|_| is_bare(posted)) else { return false };
        let route = Route::Message(channel, MessageId(id.get().cast_signed()));
        let body = Payload::new(&render::message(screen, &self.ids), None);
        let edited = self.rest.send(Method::PATCH, route, body, RetryPolicy::ordinary()).await;
        edited.ok().is_none_or(|message| is_bare(&message))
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
        let route = Route::Messages(channel);
        self.rest
            .send(Method::POST, route, Payload::new(&body, None), RetryPolicy::ordinary())
            .await
    }

    pub async fn edit(&self, route: Route<'_>, screen: &Screen) -> Result<(), RestError> {
        let body = Payload::new(&render::message(screen, &self.ids), render::attachment(screen));
        self.rest.send(Method::PATCH, route, body, RetryPolicy::ordinary()).await.map(drop)
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<(), RestError> {
        self.rest.send(Method::DELETE, route, None, RetryPolicy::ordinary()).await.map(drop)
    }
}

fn classify(error: &RestError) -> CallError {
    match error.status() {
        _ if error.has_code(UNKNOWN_MESSAGE) => CallError::MessageGone,
        _ if error.has_code(THREAD_IS_LOCKED) => CallError::Rejected(PostFault::Locked),
        _ if TOO_MANY_DIRECT_MESSAGES.iter().any(|&code| error.has_code(code)) => {
            CallError::TooManyDirectMessages
        }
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
