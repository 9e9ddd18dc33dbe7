//! Each player's notes, keypad and draft in a running game.

use crate::common::{GameId, PlayerId};
use crate::modes::{Draft, Keypad, Scratchpad};
use crate::store::{Reader, Result, Tx, columns, row, values};

row!(Scratchpad { notes, keypad, draft });
row!(Keypad { taps, entered_by });
row!(Draft { text: draft, turns: draft_turns });

impl Reader {
    pub async fn scratchpad(&mut self, game: GameId, player: PlayerId) -> Result<Scratchpad> {
        let sql = "SELECT * FROM scratchpads WHERE game_id = $1 AND player_id = $2";
        Ok(self.fetch_optional(sql, values![game, player]).await?.unwrap_or_default())
    }
}

impl Tx {
    pub fn save_scratchpad(&mut self, game_id: GameId, player_id: PlayerId, pad: &Scratchpad) {
        self.upsert("scratchpads", columns![game_id, player_id], columns![pad]);
    }
}
