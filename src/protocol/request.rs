//! Who asks for something, and where.

use super::Action;
use crate::common::{ChannelId, Place, Player, PlayerId, Redacted, RequestId, Wording};
use crate::guild::PostFault;
use crate::modes::Actor;

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub player: Player,
    /// Names the picture of the player's account, if they have one.
    pub avatar: Option<String>,
    /// Unlike their name, no one else has it.
    pub username: Option<String>,
    pub role: Role,
    pub place: Place,
    /// The channel that a thread is in.
    pub parent_channel: Option<ChannelId>,
    /// False where the platform shows every reply to the player alone.
    pub can_reply_publicly: bool,
    /// False where Moo is only user-installed, and so can reach a channel only through tokens.
    pub bot_is_present: bool,
    /// The languages of the player's locale, and of the server's.
    pub wording: Wording,
    pub server_wording: Option<Wording>,
    /// Lets the platform find the reply again for a while.
    pub token: Redacted<String>,
    /// The message whose button led here.
    pub source: Option<Source>,
    /// Empty unless the action turns on the daily post.
    pub post_obstacles: Vec<PostFault>,
    pub action: Action,
}

impl Request {
    pub fn actor(&self) -> Actor {
        Actor { id: self.player.id, is_moderator: self.role >= Role::Moderator }
    }

    pub fn source_is_private(&self) -> bool {
        self.source.is_some_and(|source| source.is_private)
    }

    /// Its token is then the card's, and its reply is a follow-up.
    pub fn is_from_card(&self) -> bool {
        self.source.is_some_and(|source| source.is_card)
    }

    /// A direct message with the bot, where there is no one else to play with.
    pub fn is_alone_with_bot(&self) -> bool {
        self.place.server.is_none() && self.bot_is_present
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Member,
    Moderator,
    Admin,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The request that the message was posted in answer to.
    pub origin: Option<RequestId>,
    /// Who made that request.
    pub asker: Option<PlayerId>,
    pub is_private: bool,
    /// See [`Screen::is_card`](super::Screen::is_card).
    pub is_card: bool,
}
