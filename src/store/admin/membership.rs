//! Which servers the bot is in, and forgetting those that it has left.

use crate::common::{ServerId, Timestamp};
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

/// Few enough that other writers do not wait long.
const GAMES_AT_ONCE: i64 = 200;

macro_rules! of_some_games {
    ($delete:literal) => {
        concat!($delete, " IN (SELECT id FROM games WHERE server_id = $1 ORDER BY id LIMIT $2)")
    };
}

impl Tx {
    pub fn mark_present(&mut self, server: ServerId, now: Timestamp) {
        self.queue(
            "INSERT INTO servers (id, seen_at) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET seen_at = $2, left_at = NULL",
            values![server, now],
        );
    }

    /// Marks the servers that a whole guild sync, begun at this time, did not name.
    pub fn mark_absent(&mut self, began: Timestamp) {
        self.queue(
            "UPDATE servers SET left_at = $1 WHERE seen_at < $1 AND left_at IS NULL",
            values![began],
        );
    }

    pub async fn server_left_before(
        &mut self,
        time: Timestamp,
    ) -> Result<Option<ServerId>, StoreError> {
        let sql = "SELECT id FROM servers WHERE left_at <= $1 LIMIT 1";
        self.optional(sql, values![time], |row| row.integer("id").map(ServerId)).await
    }

    /// Deletes some of a server's games, and once none is left, the rest of it.
    pub async fn purge_some_of(&mut self, server: ServerId) -> Result<(), StoreError> {
        // A daily is its player's, and their streak rests on it. Only its place is forgotten.
        for sql in [
            "UPDATE results SET server_id = 0 WHERE game_id IN
                 (SELECT id FROM games WHERE server_id = $1 AND daily_day IS NOT NULL)",
            "UPDATE games SET server_id = 0, channel_id = 0
             WHERE server_id = $1 AND daily_day IS NOT NULL",
        ] {
            self.queue(sql, values![server]);
        }
        for sql in [
            of_some_games!("DELETE FROM moves WHERE game_id"),
            of_some_games!("DELETE FROM hints WHERE game_id"),
            of_some_games!("DELETE FROM results WHERE game_id"),
            of_some_games!("DELETE FROM participants WHERE game_id"),
            of_some_games!("DELETE FROM running_games WHERE game_id"),
            of_some_games!("DELETE FROM games WHERE id"),
        ] {
            self.queue(sql, values![server, GAMES_AT_ONCE]);
        }
        let any_left = "SELECT id FROM games WHERE server_id = $1 LIMIT 1";
        if !self.fetch(any_left, values![server]).await?.is_empty() {
            return Ok(());
        }
        for sql in [
            "DELETE FROM entrants WHERE contest_id IN (SELECT id FROM contests WHERE server_id = $1)",
            "DELETE FROM contests WHERE server_id = $1",
            "DELETE FROM standings WHERE server_id = $1
                 AND player_id IN (SELECT player_id FROM names WHERE server_id = $1)",
            "DELETE FROM names WHERE server_id = $1",
            "DELETE FROM ratings WHERE server_id = $1",
            "DELETE FROM daily_players WHERE server_id = $1",
            "DELETE FROM daily_posts WHERE server_id = $1",
            "DELETE FROM word_lists WHERE server_id = $1",
            "DELETE FROM servers WHERE id = $1",
        ] {
            self.queue(sql, values![server]);
        }
        Ok(())
    }
}
