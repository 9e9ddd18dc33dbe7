//! Moments that all processes share.

use strum::IntoStaticStr;

use crate::common::Timestamp;
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SharedClock {
    #[strum(serialize = "next_roll_call")]
    NextGuildSync,
    /// From when no process has claimed the right to identify with the gateway.
    NextIdentify,
}

impl Tx {
    pub async fn clock(&mut self, clock: SharedClock) -> Result<Option<Timestamp>, StoreError> {
        let sql = "SELECT time FROM clocks WHERE name = $1";
        self.optional(sql, values![<&str>::from(clock)], |row| row.time("time")).await
    }

    pub fn set_clock(&mut self, clock: SharedClock, time: Timestamp) {
        self.queue(
            "INSERT INTO clocks (name, time) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET time = $2",
            values![<&str>::from(clock), time],
        );
    }
}
