//! The parts of an interaction that Moo uses.
//!
//! Every other field is skipped unread, so no change to one can cost a player an interaction.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::common::{Player, PlayerId};

pub const PING: u8 = 1;
pub const COMMAND: u8 = 2;
pub const COMPONENT: u8 = 3;
pub const AUTOCOMPLETE: u8 = 4;
pub const MODAL_SUBMIT: u8 = 5;

/// The context of a group DM, or of a DM between two people.
pub const PRIVATE_CHANNEL: u8 = 2;

/// Discord sends ids as strings of digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(pub i64);

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse::<std::num::NonZeroU64>().map(|id| Self(id.get().cast_signed()))
    }
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: Id,
    pub application_id: Id,
    #[serde(rename = "type")]
    pub kind: u8,
    pub token: String,
    pub data: Data,
    pub context: Option<u8>,
    pub guild_id: Option<Id>,
    pub channel_id: Option<Id>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    /// The bot's own permissions in the channel.
    pub app_permissions: Option<String>,
    pub message: Option<Message>,
    pub authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
pub struct Data {
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: Option<String>,
    /// What was picked in a menu.
    pub values: Option<Vec<String>>,
    pub components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    pub value: Option<Value>,
    pub options: Option<Vec<Self>>,
    pub focused: Option<bool>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<Id, User>>,
    pub members: Option<HashMap<Id, Member>>,
    pub attachments: Option<HashMap<Id, Attachment>>,
    pub channels: Option<HashMap<Id, Channel>>,
    pub roles: Option<HashMap<Id, Role>>,
}

#[derive(Deserialize)]
pub struct Component {
    pub value: Option<String>,
    /// An action row has the first of these, and a Label the second.
    pub components: Option<Vec<Self>>,
    pub component: Option<Box<Self>>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Option<Id>,
    pub parent_id: Option<Id>,
    pub thread_metadata: Option<Thread>,
    pub app_permissions: Option<String>,
}

#[derive(Deserialize)]
pub struct Thread {
    pub locked: Option<bool>,
}

#[derive(Deserialize)]
pub struct Role {
    pub mentionable: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    /// A bit field that Discord may widen past 64 bits.
    pub permissions: Option<String>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: Id,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub avatar: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Message {
    pub flags: Option<u64>,
    pub interaction_metadata: Option<Origin>,
}

/// The interaction that a message was posted in answer to.
#[derive(Deserialize)]
pub struct Origin {
    pub id: Id,
    pub user: Option<User>,
}

#[derive(Clone, Deserialize)]
pub struct Attachment {
    pub size: usize,
    pub url: String,
}

impl User {
    pub fn player(&self, member: Option<&Member>) -> Player {
        let nickname = member.and_then(|member| member.nick.as_ref());
        let name = nickname.or(self.global_name.as_ref()).or(self.username.as_ref());
        Player { id: PlayerId(self.id.0), name: name.cloned().unwrap_or_default() }
    }
}
