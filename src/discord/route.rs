//! The routes of Discord's REST API that Moo calls.

use serenity::all::ApplicationId;

use crate::common::{ChannelId, MessageId, RequestId};

/// It has no `Debug`, since some hold a token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Application,
    Commands(ApplicationId),
    Emojis(ApplicationId),
    Gateway,
    GatewayBot,
    Guilds,
    DirectChannels,
    Messages(ChannelId),
    Message(ChannelId, MessageId),
    Callback(RequestId, &'a str),
    FollowUps(ApplicationId, &'a str),
    /// With no id, the message of the first response.
    Response(ApplicationId, &'a str, Option<MessageId>),
}

impl Route<'_> {
    pub fn path(self) -> String {
        match self {
            Self::Application => "oauth2/applications/@me".to_owned(),
            Self::Commands(app) => format!("applications/{app}/commands"),
            Self::Emojis(app) => format!("applications/{app}/emojis"),
            Self::Gateway => "gateway".to_owned(),
            Self::GatewayBot => "gateway/bot".to_owned(),
            Self::Guilds => "users/@me/guilds".to_owned(),
            Self::DirectChannels => "users/@me/channels".to_owned(),
            Self::Messages(channel) => format!("channels/{channel}/messages"),
            Self::Message(channel, id) => format!("channels/{channel}/messages/{id}"),
            Self::Callback(id, token) => format!("interactions/{id}/{token}/callback"),
            Self::FollowUps(app, token) => format!("webhooks/{app}/{token}"),
            Self::Response(app, token, Some(id)) => format!("webhooks/{app}/{token}/messages/{id}"),
            Self::Response(app, token, None) => {
                format!("webhooks/{app}/{token}/messages/@original")
            }
        }
    }

    /// These are outside the global limit.
    pub fn answers_interaction(self) -> bool {
        matches!(self, Self::Callback(..) | Self::FollowUps(..) | Self::Response(..))
    }
}
