//! Calls to Discord that answer no interaction. Timed jobs ask for them.

use super::{BoardAddress, Screen};
use crate::common::{ChannelId, MessageId, PlayerId};
use crate::guild::PostFault;

#[derive(Clone, Debug)]
pub enum OutgoingCall {
    /// Learns a message's id from its token.
    FindMessage(BoardAddress),
    Edit {
        address: BoardAddress,
        /// Set where the bot can reach the message through its channel.
        channel: Option<ChannelId>,
        screen: Screen,
    },
    Delete(BoardAddress, ChannelId),
    DirectMessage {
        player: PlayerId,
        /// With `None`, the call only opens the channel, and its result is that channel's id.
        channel: Option<ChannelId>,
        screen: Screen,
        nonce: String,
    },
    Post {
        channel: ChannelId,
        screen: Screen,
        /// For a few minutes, Discord drops a second post with the same nonce.
        nonce: String,
    },
}

impl OutgoingCall {
    /// How many requests to Discord it takes. A direct message must first open its channel.
    pub fn requests(&self) -> usize {
        if matches!(self, Self::DirectMessage { channel: None, .. }) { 2 } else { 1 }
    }
}

/// Holds the message's id, where Discord gave one.
pub type CallResult = Result<Option<MessageId>, CallError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallError {
    MessageGone,
    /// The channel is gone, or the bot may not use it.
    Rejected(PostFault),
    /// Discord wants no more direct messages from the bot for now.
    TooManyDirectMessages,
    /// Discord refused this very call, for a reason that may pass in time.
    Refused,
    /// Discord did not take it, and may later.
    NotSent,
    /// It may or may not have taken effect.
    NoAnswer,
}
