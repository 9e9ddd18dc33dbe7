//! Timed work. `sweep` is the loop, and each kind of job has a file.

mod card;
mod contest;
mod cup;
mod daily_post;
pub mod deadlines;
mod game;
pub mod guild_sync;
pub mod identify;
pub mod outages;
mod pending;
mod redraws;
mod reminder;
pub mod sweep;

pub use pending::PendingCall;
