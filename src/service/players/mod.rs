//! Players' records, leaderboards and privacy.

pub mod leaderboards;
pub mod privacy;
pub mod settings;
pub mod stats;
