//! A server's daily post.

use strum::{EnumString, IntoStaticStr};

use crate::common::{ChannelId, RoleId, Timestamp, Wording};

/// Where the daily puzzles are announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub channel: ChannelId,
    /// The language of the server's locale.
    pub wording: Wording,
    /// When the next post is due, or why there will be none.
    pub next: Result<Timestamp, PostFault>,
    /// Set from just before a post is sent until its outcome is known.
    pub claimed_at: Option<Timestamp>,
    /// In UTC.
    pub hour: u8,
    pub role: Option<RoleId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PostFault {
    Gone,
    Forbidden,
    /// Earlier releases stopped a post for any other refusal too.
    Refused,
}
