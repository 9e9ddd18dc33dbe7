//! A player's own choices, and their daily reminder.

use super::{Reader, Result, Tx, columns, row, values};
use crate::common::PlayerId;
use crate::protocol::{PlayerSettings, Reminder};

pub const SELECT_PLAYER_SETTINGS: &str = "SELECT * FROM player_settings WHERE player_id = $1";

row! {
    PlayerSettings {
        prefers_keypad, wants_pings, shows_guesses, wants_plain_text, wants_assist,
        was_urged_to_try, zone, held_day, held_until,
    }
}
row! {
    Reminder {
        hour, zone, wording: language, due_at, sent_on, is_dm_closed, channel: channel_id,
    }
}

impl Reader {
    pub async fn player_settings(&mut self, player: PlayerId) -> Result<PlayerSettings> {
        Ok(self.fetch_optional(SELECT_PLAYER_SETTINGS, values![player]).await?.unwrap_or_default())
    }

    pub async fn wanting_pings(&mut self, players: Vec<PlayerId>) -> Result<Vec<PlayerId>> {
        let mut wanting = Vec::new();
        for player in players {
            wanting.extend(self.player_settings(player).await?.wants_pings.then_some(player));
        }
        Ok(wanting)
    }

    pub async fn reminder(&mut self, player: PlayerId) -> Result<Option<Reminder>> {
        self.fetch_optional("SELECT * FROM reminders WHERE player_id = $1", values![player]).await
    }
}

impl Tx {
    pub fn save_player_settings(&mut self, player_id: PlayerId, settings: PlayerSettings) {
        self.upsert("player_settings", columns![player_id], columns![settings]);
    }

    pub fn save_reminder(&mut self, player_id: PlayerId, reminder: Reminder) {
        self.upsert("reminders", columns![player_id], columns![reminder]);
    }
}
