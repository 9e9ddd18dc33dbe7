//! Players' results, leaderboards and privacy.

mod privacy;
pub mod ranked;
pub mod records;
mod standings;
