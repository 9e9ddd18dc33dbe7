//! A player's own choices, and their daily reminder.

use super::db::row::Row;
use super::db::value::values;
use super::{Result, Tx};
use crate::common::{ChannelId, Day, PlayerId, Timestamp, Wording};
use crate::protocol::{PlayerSettings, Reminder};

impl Tx {
    pub async fn player_settings(&mut self, player: PlayerId) -> Result<PlayerSettings> {
        let sql = "SELECT * FROM player_settings WHERE player_id = $1";
        let read = |row: &Row| {
            Ok(PlayerSettings {
                prefers_keypad: row.flag("prefers_keypad")?,
                wants_pings: row.flag("wants_pings")?,
                shows_guesses: row.flag("shows_guesses")?,
            })
        };
        Ok(self.optional(sql, values![player], read).await?.unwrap_or_default())
    }

    pub async fn wanting_pings(&mut self, players: Vec<PlayerId>) -> Result<Vec<PlayerId>> {
        let mut wanting = Vec::new();
        for player in players {
            wanting.extend(self.player_settings(player).await?.wants_pings.then_some(player));
        }
        Ok(wanting)
    }

    pub fn save_player_settings(&mut self, player: PlayerId, settings: PlayerSettings) {
        self.queue(
            "INSERT INTO player_settings (player_id, prefers_keypad, wants_pings, shows_guesses)
             VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id)
             DO UPDATE SET prefers_keypad = $2, wants_pings = $3, shows_guesses = $4",
            values![player, settings.prefers_keypad, settings.wants_pings, settings.shows_guesses],
        );
    }

    pub async fn reminder(&mut self, player: PlayerId) -> Result<Option<Reminder>> {
        let read = |row: &Row| {
            Ok(Reminder {
                hour: row.count("hour")?,
                zone: row.parsed("zone")?,
                wording: row.language()?.unwrap_or_else(Wording::english),
                due_at: row.optional_integer("due_at")?.map(Timestamp),
                sent_on: row.optional_integer("sent_on")?.map(Day),
                is_dm_closed: row.flag("is_dm_closed")?,
                channel: row.optional_integer("channel_id")?.map(ChannelId),
            })
        };
        self.optional("SELECT * FROM reminders WHERE player_id = $1", values![player], read).await
    }

    pub fn save_reminder(&mut self, player: PlayerId, reminder: Reminder) {
        let Reminder { hour, zone, wording, due_at, sent_on, is_dm_closed, channel } = reminder;
        self.schedule(
            due_at,
            "INSERT INTO reminders (player_id, hour, language, due_at, sent_on, is_dm_closed,
                                    channel_id, zone)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (player_id) DO UPDATE
             SET hour = $2, language = $3, due_at = $4, sent_on = $5, is_dm_closed = $6,
                 channel_id = $7, zone = $8",
            values![player, hour, wording.tag(), due_at, sent_on, is_dm_closed, channel, zone],
        );
    }
}
