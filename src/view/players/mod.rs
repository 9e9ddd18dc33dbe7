//! Players' records, leaderboards and privacy.

mod leaderboard;
pub mod privacy;
pub mod settings;
mod stats;

pub use leaderboard::{leaderboard, own_record};
pub use stats::{daily_stats, stats};
