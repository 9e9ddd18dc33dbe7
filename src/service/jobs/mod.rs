//! Timed work.

pub mod daily_post;
pub mod guild_sync;
pub mod identify;
pub mod outages;
pub mod sweep;
