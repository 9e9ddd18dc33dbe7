//! Players' results, leaderboards and privacy.

mod leaderboards;
mod privacy;
pub mod ranked_on_read;
mod reminders;
mod settings;
pub mod stats;
pub mod traces;
