//! Each player's notes, keypad and draft in a running game.

use crate::common::{GameId, PlayerId, RequestId};
use crate::modes::{Draft, Key, Keypad, Notes, Scratchpad, Tap};
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::{Result, StoreError, Tx};

impl Tx {
    pub async fn scratchpad(&mut self, game: GameId, player: PlayerId) -> Result<Scratchpad> {
        let sql = "SELECT notes, taps, entered_by, draft, draft_turns FROM scratchpads
                   WHERE game_id = $1 AND player_id = $2";
        Ok(self.optional(sql, values![game, player], read_scratchpad).await?.unwrap_or_default())
    }

    pub fn save_scratchpad(&mut self, game: GameId, player: PlayerId, pad: &Scratchpad) {
        let taps = pad.keypad.taps.iter().map(|tap| format!("{}:{}", tap.id, tap.key.to_char()));
        self.queue(
            "INSERT INTO scratchpads
                 (game_id, player_id, notes, taps, entered_by, draft, draft_turns)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (game_id, player_id)
             DO UPDATE SET notes = $3, taps = $4, entered_by = $5, draft = $6, draft_turns = $7",
            values![
                game,
                player,
                pad.notes.to_string(),
                taps.collect::<Vec<_>>().join(" "),
                pad.keypad.entered_by,
                pad.draft.text.clone(),
                pad.draft.turns,
            ],
        );
    }
}

pub(super) fn read_notes(row: &Row) -> Result<Notes> {
    Notes::parse(row.optional_text("notes")?.unwrap_or_default())
        .ok_or(StoreError::Invalid("notes"))
}

fn read_scratchpad(row: &Row) -> Result<Scratchpad> {
    let taps = row.text("taps")?.split_whitespace().map(read_tap);
    Ok(Scratchpad {
        notes: read_notes(row)?,
        keypad: Keypad {
            taps: taps.collect::<Option<_>>().ok_or(StoreError::Invalid("tap"))?,
            entered_by: row.optional_integer("entered_by")?.map(RequestId),
        },
        draft: Draft {
            text: row.text("draft")?.to_owned(),
            turns: row.integer("draft_turns")? as usize,
        },
    })
}

fn read_tap(text: &str) -> Option<Tap> {
    let (id, key) = text.split_once(':')?;
    Some(Tap { id: id.parse().ok()?, key: Key::from_char(key.parse().ok()?)? })
}
