//! Daily reminders.

use crate::common::{Day, PlayerId, Timestamp, Wording};
use crate::protocol::Reminder;
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

impl Tx {
    pub async fn reminder(&mut self, player: PlayerId) -> Result<Option<Reminder>, StoreError> {
        let read = |row: &Row| {
            Ok(Reminder {
                hour: row.count("hour")?,
                wording: row.language()?.unwrap_or_else(Wording::english),
                due_at: row.optional_integer("due_at")?.map(Timestamp),
                sent_on: row.optional_integer("sent_on")?.map(Day),
                is_dm_closed: row.flag("is_dm_closed")?,
            })
        };
        self.optional("SELECT * FROM reminders WHERE player_id = $1", values![player], read).await
    }

    pub fn save_reminder(&mut self, player: PlayerId, reminder: Reminder) {
        let Reminder { hour, wording, due_at, sent_on, is_dm_closed } = reminder;
        self.queue(
            "INSERT INTO reminders (player_id, hour, language, due_at, sent_on, is_dm_closed)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player_id) DO UPDATE
             SET hour = $2, language = $3, due_at = $4, sent_on = $5, is_dm_closed = $6",
            values![player, hour, wording.tag(), due_at, sent_on, is_dm_closed],
        );
    }
}
