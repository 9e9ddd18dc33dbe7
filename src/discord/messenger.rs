//! Messages that are not the answer to an interaction: edits, deletions and posts.

use serde_json::json;
use serenity::all as discord;
use serenity::all::{ApplicationId, CommandId};
use serenity::http::{LightMethod, Route};

use super::render;
use super::rest::{Payload, Rest, RestError, RetryPolicy};
use crate::common::{ChannelId, MessageId, Timestamp};
use crate::protocol::{BoardAddress, Screen};

/// Sends messages as the application.
pub struct Messenger {
    pub rest: Rest,
    pub application: ApplicationId,
    pub moo: CommandId,
}

impl Messenger {
    /// The message that a token answers to, or one of that token's follow-ups.
    pub fn message<'a>(&self, token: &'a str, message: Option<MessageId>) -> Route<'a> {
        let application_id = self.application;
        match message {
            Some(id) => {
                let message_id = discord::MessageId::new(id.0.cast_unsigned());
                Route::WebhookFollowupMessage { application_id, token, message_id }
            }
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        }
    }

    /// By its token while that lives, and then through the channel, if the bot is in it.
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

    /// For a few minutes, Discord takes a post with the same `nonce` for this one.
    pub async fn post(
        &self,
        channel: ChannelId,
        screen: &Screen,
        nonce: String,
    ) -> Result<(), RestError> {
        let mut body = json!(render::message(screen, self.moo));
        (body["nonce"], body["enforce_nonce"]) = (nonce.into(), true.into());
        let route = Route::ChannelMessages {
            channel_id: discord::ChannelId::new(channel.0.cast_unsigned()),
        };
        self.rest
            .send(LightMethod::Post, route, Payload::new(&body, None), RetryPolicy::ordinary())
            .await
            .map(drop)
    }

    pub async fn edit(&self, route: Route<'_>, screen: &Screen) -> Result<(), RestError> {
        let body = Payload::new(&render::message(screen, self.moo), render::attachment(screen));
        self.rest.send(LightMethod::Patch, route, body, RetryPolicy::ordinary()).await.map(drop)
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<(), RestError> {
        self.rest.send(LightMethod::Delete, route, None, RetryPolicy::ordinary()).await.map(drop)
    }
}
