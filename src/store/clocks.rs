//! Moments that all processes share.

use strum::IntoStaticStr;

use super::value::values;
use super::{StoreError, Tx};
use crate::timestamp::Timestamp;

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SharedClock {
    /// When any process was last able to take requests.
    LastUp,
    NextRollCall,
    /// From when no process has claimed the right to identify with the gateway.
    NextIdentify,
}

impl Tx {
    pub async fn clock(&mut self, clock: SharedClock) -> Result<Option<Timestamp>, StoreError> {
        let sql = "SELECT time FROM clocks WHERE name = $1";
        Ok(self.list(sql, values![<&str>::from(clock)], |row| row.time("time")).await?.pop())
    }

    pub fn set_clock(&mut self, clock: SharedClock, time: Timestamp) {
        self.queue(
            "INSERT INTO clocks (name, time) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET time = $2",
            values![<&str>::from(clock), time],
        );
    }
}
