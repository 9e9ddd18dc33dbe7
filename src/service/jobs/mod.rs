//! Timed work. `sweep` is the loop, and each kind of job has a file.

mod contest;
mod daily_post;
pub mod deadlines;
mod game;
pub mod guild_sync;
pub mod identify;
pub mod outages;
mod pending;
pub mod sweep;

pub use pending::PendingCall;
