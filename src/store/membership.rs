//! Which servers the bot is in, and forgetting those that it has left.

use super::db::value::values;
use super::{StoreError, Tx};
use crate::common::{ServerId, Timestamp};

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
            "INSERT INTO servers (id, seen_at, has_bot) VALUES ($1, $2, 1)
             ON CONFLICT (id) DO UPDATE SET seen_at = $2, has_bot = 1, left_at = NULL",
            values![server, now],
        );
    }

    pub fn mark_without_bot(&mut self, server: ServerId) {
        self.queue(
            "INSERT INTO servers (id, has_bot) VALUES ($1, 0)
             ON CONFLICT (id) DO UPDATE SET has_bot = 0",
            values![server],
        );
    }

    /// Moo is installed there, though perhaps with no bot user. So the server is no longer to be
    /// purged.
    pub fn mark_installed(&mut self, server: ServerId) {
        self.queue(
            "INSERT INTO servers (id) VALUES ($1)
             ON CONFLICT (id) DO UPDATE SET seen_at = NULL, left_at = NULL",
            values![server],
        );
    }

    /// Marks the servers that a whole guild sync, begun at this time, did not name. Only one that
    /// an earlier sync did name counts as having removed the bot.
    pub fn mark_absent(&mut self, began: Timestamp) {
        self.queue(
            "UPDATE servers SET has_bot = 0
             WHERE COALESCE(seen_at, 0) < $1 AND COALESCE(has_bot, 1) = 1",
            values![began],
        );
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
            "UPDATE games SET server_id = 0, channel_id = 0, shared_in = NULL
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
            of_some_games!("DELETE FROM scratchpads WHERE game_id"),
            of_some_games!("DELETE FROM games WHERE id"),
        ] {
            self.queue(sql, values![server, GAMES_AT_ONCE]);
        }
        let any_left = "SELECT id FROM games WHERE server_id = $1 LIMIT 1";
        if !self.fetch(any_left, values![server]).await?.is_empty() {
            return Ok(());
        }
        for sql in [
            "DELETE FROM entrants
             WHERE contest_id IN (SELECT id FROM contests WHERE server_id = $1)",
            "DELETE FROM contests WHERE server_id = $1",
            "DELETE FROM cup_entries WHERE cup_id IN (SELECT id FROM cups WHERE server_id = $1)",
            "DELETE FROM cups WHERE server_id = $1",
            "DELETE FROM standings WHERE server_id = $1",
            "DELETE FROM names WHERE server_id = $1",
            "DELETE FROM ratings WHERE server_id = $1",
            "DELETE FROM daily_players WHERE server_id = $1",
            "DELETE FROM daily_posts WHERE server_id = $1",
            "DELETE FROM live_boards WHERE server_id = $1",
            "DELETE FROM solved_days WHERE server_id = $1",
            "DELETE FROM word_lists WHERE server_id = $1",
            "DELETE FROM list_sources WHERE server_id = $1",
            "DELETE FROM bans WHERE server_id = $1",
            "DELETE FROM tombstones WHERE value = CAST($1 AS TEXT)",
            "DELETE FROM admin_log WHERE server_id = $1",
            "DELETE FROM servers WHERE id = $1",
        ] {
            self.queue(sql, values![server]);
        }
        Ok(())
    }
}
