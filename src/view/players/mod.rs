//! Players' records, leaderboards and privacy.

mod leaderboard;
pub mod privacy;
mod stats;

pub use leaderboard::{leaderboard, own_record};
pub use stats::stats;
