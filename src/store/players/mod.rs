//! Players' results, leaderboards and privacy.

pub mod deletion_traces;
mod leaderboards;
mod privacy;
pub mod ranked_on_read;
mod reminders;
mod settings;
pub mod stats;
