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

    pub async fn wanting_pings(
        &mut self,
        players: Vec<PlayerId>,
    ) -> Result<Vec<PlayerId>, StoreError> {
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
}
