//! Players' records, leaderboards and privacy.

mod leaderboard;
pub mod privacy;
pub mod settings;
mod stats;

pub use leaderboard::{Surroundings, leaderboard, leagues, own_record};
pub use stats::{StatsSheet, stats};
