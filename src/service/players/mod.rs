//! Players' records, leaderboards and privacy.

pub mod leaderboards;
pub mod privacy;
pub mod stats;
