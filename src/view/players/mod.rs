//! Players' records, leaderboards and privacy.

mod leaderboard;
pub mod privacy;
pub mod settings;
mod stats;

pub use leaderboard::{Surroundings, leaderboard, leagues};
pub use stats::{StatsSheet, stats};
