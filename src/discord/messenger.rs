//! Messages that are not the answer to an interaction: edits, deletions and posts.

use std::sync::atomic::AtomicUsize;

use reqwest::Method;
use serde_json::{Value, json};

use super::card_picture::CardPictures;
use super::render::ApplicationIds;
use super::rest::{Payload, Rest, RetryPolicy, id_of};
use super::rest_error::{
    CANNOT_MESSAGE_USER, MISSING_ACCESS, MISSING_PERMISSIONS, Result, THREAD_IS_LOCKED,
    TOO_MANY_DIRECT_MESSAGES, UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE,
};
use super::route::Route;
use super::{RestError, render};
use crate::common::{ChannelId, MessageId, Timestamp, bail_if};
use crate::guild::PostFault;
use crate::protocol::{BoardAddress, CallError, CallResult, OutgoingCall, Screen};

/// Sends messages as the application.
pub struct Messenger {
    pub rest: Rest,
    pub ids: ApplicationIds,
    /// How many of the newest styles of form Discord has refused.
    pub refused_form_styles: AtomicUsize,
    pub pictures: CardPictures,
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

    pub async fn call(&self, call: &OutgoingCall, now: Timestamp) -> CallResult {
        let answer = match call {
            OutgoingCall::FindMessage(address) => {
                self.rest.get(self.board(address, None, now).ok_or(CallError::NotSent)?).await
            }
            OutgoingCall::Edit { address, channel, screen } => {
                let route = self.board(address, *channel, now).ok_or(CallError::NotSent)?;
                self.edit(route, screen).await
            }
            OutgoingCall::Delete(address, channel) => {
                let route = self.board(address, Some(*channel), now).ok_or(CallError::NotSent)?;
                self.delete(route).await.map(|()| Value::Null)
            }
            OutgoingCall::DirectMessage { player, channel: None, .. } => {
                let body = Payload::new(&json!({ "recipient_id": player.to_string() }), None);
                self.rest.post_once(Route::DirectChannels, body).await
            }
            OutgoingCall::DirectMessage { channel: Some(channel), screen, nonce, .. } => {
                self.post(*channel, screen, nonce).await
            }
            OutgoingCall::Post { channel, screen, nonce } => {
                match self.post(*channel, screen, nonce).await {
                    // It may be an earlier attempt's message, from before the permission was given.
                    Ok(posted)
                        if has_lost_embed(screen, &posted)
                            && let Some(id) = message_id(&posted) =>
                    {
                        Ok(self.edit(Route::Message(*channel, id), screen).await.unwrap_or(posted))
                    }
                    result => result,
                }
            }
        };
        let message = answer.map_err(|error| {
            tracing::info!(%error, "a timed job's call failed");
            classify(&error)
        })?;
        if let OutgoingCall::Post { screen, .. } | OutgoingCall::Edit { screen, .. } = call {
            bail_if!(has_lost_embed(screen, &message), CallError::Rejected(PostFault::NoEmbeds));
        }
        Ok(message_id(&message))
    }

    async fn post(&self, channel: ChannelId, screen: &Screen, nonce: &str) -> Result<Value> {
        self.write(Route::Messages(channel), screen, Some(nonce)).await
    }

    /// Returns the message. One that loses its embed is written again as plain text.
    pub async fn edit(&self, route: Route<'_>, screen: &Screen) -> Result<Value> {
        let message = self.write(route, screen, None).await?;
        if has_lost_embed(screen, &message) {
            tracing::warn!("a message shows as plain text, since its channel lacks Embed Links");
            self.write(route, &render::without_embed(screen), None).await?;
        }
        Ok(message)
    }

    /// With a nonce it posts, and without one it edits. `keeps_file` says that the message has the
    /// screen's file already.
    pub(super) async fn send(
        &self,
        route: Route<'_>,
        screen: &Screen,
        nonce: Option<&str>,
        keeps_file: bool,
    ) -> Result<Value> {
        let mut body = json!(render::message(screen, &self.ids));
        if let Some(nonce) = nonce {
            (body["nonce"], body["enforce_nonce"]) = (nonce.into(), true.into());
        }
        if keeps_file {
            body.as_object_mut().map(|body| body.remove("attachments"));
        }
        let method = if nonce.is_some() { Method::POST } else { Method::PATCH };
        let body = Payload::new(&body, render::attachment(screen).filter(|_| !keeps_file));
        self.rest.send(method, route, body, RetryPolicy::ordinary()).await
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<()> {
        self.rest.send(Method::DELETE, route, None, RetryPolicy::ordinary()).await.map(drop)
    }
}

/// Without Embed Links, Discord may drop the embed and report success.
pub fn has_lost_embed(screen: &Screen, message: &Value) -> bool {
    screen.embed.is_some() && message["embeds"] == json!([])
}

pub fn message_id(message: &Value) -> Option<MessageId> {
    id_of(message).ok().map(MessageId)
}

fn classify(error: &RestError) -> CallError {
    let is = |codes: &[i64]| codes.iter().any(|&code| error.has_code(code));
    match error.status() {
        // A 5xx can follow a call that worked, just as silence can.
        _ if error.may_have_taken_effect() => CallError::NoAnswer,
        _ if is(&[UNKNOWN_MESSAGE]) => CallError::MessageGone,
        _ if is(&[THREAD_IS_LOCKED]) => CallError::Rejected(PostFault::Locked),
        _ if is(&TOO_MANY_DIRECT_MESSAGES) => CallError::TooManyDirectMessages,
        _ if is(&[UNKNOWN_CHANNEL, UNKNOWN_GUILD]) => CallError::Rejected(PostFault::Gone),
        _ if is(&[MISSING_ACCESS, MISSING_PERMISSIONS]) || is(&CANNOT_MESSAGE_USER) => {
            CallError::Rejected(PostFault::Forbidden)
        }
        Some(_) if error.is_final() && !error.is_bad_token() => CallError::Refused,
        _ => CallError::NotSent,
    }
}
