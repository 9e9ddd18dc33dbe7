//! Players' records, leaderboards and privacy.

mod daily_stats;
mod leaderboard;
pub mod privacy;
pub mod settings;
mod stats;

pub use daily_stats::daily_stats;
pub use leaderboard::{leaderboard, own_record};
pub use stats::stats;
