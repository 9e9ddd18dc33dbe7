//! The routes of Discord's REST API that Moo calls.

use serenity::all::ApplicationId;

use crate::common::{ChannelId, MessageId, RequestId, ServerId};

/// It has no `Debug`, since some hold a token. A `Response` with no id is the first one.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Application,
    Commands(ApplicationId),
    TranslatedCommands(ApplicationId),
    Emojis(ApplicationId),
    Gateway,
    GatewayBot,
    Guilds { after: ServerId, most: usize, part: Option<u64> },
    DirectChannels,
    Messages(ChannelId),
    Message(ChannelId, MessageId),
    Callback(RequestId, &'a str),
    FollowUps(ApplicationId, &'a str),
    Response(ApplicationId, &'a str, Option<MessageId>),
}

impl Route<'_> {
    pub fn path(self) -> String {
        match self {
            Self::Application => "oauth2/applications/@me".to_owned(),
            Self::Commands(app) => format!("applications/{app}/commands"),
            Self::TranslatedCommands(app) => {
                format!("applications/{app}/commands?with_localizations=true")
            }
            Self::Emojis(app) => format!("applications/{app}/emojis"),
            Self::Gateway => "gateway".to_owned(),
            Self::GatewayBot => "gateway/bot".to_owned(),
            Self::Guilds { after, most, part } => {
                let shard = part.map(|part| format!("&shard={part}")).unwrap_or_default();
                format!("users/@me/guilds?limit={most}&after={after}{shard}")
            }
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
