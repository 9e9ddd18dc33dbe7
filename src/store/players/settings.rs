//! A player's own choices.

use crate::common::PlayerId;
use crate::protocol::PlayerSettings;
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

impl Tx {
    pub async fn player_settings(
        &mut self,
        player: PlayerId,
    ) -> Result<PlayerSettings, StoreError> {
        let sql = "SELECT prefers_keypad FROM player_settings WHERE player_id = $1";
        let read = |row: &Row| Ok(PlayerSettings { prefers_keypad: row.flag("prefers_keypad")? });
        Ok(self.optional(sql, values![player], read).await?.unwrap_or_default())
    }

    pub fn save_player_settings(&mut self, player: PlayerId, settings: PlayerSettings) {
        self.queue(
            "INSERT INTO player_settings (player_id, prefers_keypad) VALUES ($1, $2)
             ON CONFLICT (player_id) DO UPDATE SET prefers_keypad = $2",
            values![player, settings.prefers_keypad],
        );
    }
}
