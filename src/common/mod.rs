//! The small things that every layer uses.

pub mod files;
mod ids;
pub mod metrics;
mod redacted;
mod shards;
pub mod text;
mod timestamp;
mod wording;
mod zone;

pub use ids::{
    BoardId, ChannelId, ContestId, CupId, GameId, ListId, MessageId, Place, Player, PlayerId,
    RequestId, RoleId, ServerId,
};
pub use redacted::Redacted;
pub use shards::Shards;
pub use timestamp::{Day, Timestamp};
pub use wording::Wording;
pub(crate) use wording::say;
pub use zone::Zone;

/// Returns the error if the condition holds, converted as `?` would convert it.
macro_rules! bail_if {
    ($condition:expr, $error:expr $(,)?) => {
        if $condition {
            return Err($error.into());
        }
    };
}
pub(crate) use bail_if;
