//! What Moo remembers of the gateway, since the route that tells it can be limited for hours.

use std::time::Duration;

use crate::common::Timestamp;

/// Discord resets the token of a bot that uses them all.
const IDENTIFIES_A_DAY: i64 = 1000;
/// This many are never spent, however often the process restarts.
const RESERVE: i64 = 50;

#[derive(Clone, Debug)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
    pub identifies_left: i64,
    pub resets_at: Timestamp,
}

impl Gateway {
    /// For a bot of which only the address is known.
    pub fn at(url: String) -> Self {
        Self { url, shards: 1, identifies_left: 0, resets_at: Timestamp(0) }
    }

    /// Counts an identify, and returns false if there is none to spare.
    pub fn spend_identify(&mut self, now: Timestamp) -> bool {
        if now >= self.resets_at {
            self.identifies_left = IDENTIFIES_A_DAY;
            self.resets_at = now + Duration::from_hours(24);
        }
        let has_one = self.identifies_left > RESERVE;
        self.identifies_left -= i64::from(has_one);
        has_one
    }
}
