//! Players' records, leaderboards and privacy.

pub mod privacy;
pub mod records;
