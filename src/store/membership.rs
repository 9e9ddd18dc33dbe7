//! Which servers the bot is in, and forgetting those that it has left.

use super::db::value::{Value, values};
use super::{Result, Tx};
use crate::common::{GameId, ServerId, Timestamp};

/// Few enough that other writers do not wait long.
pub const GAMES_AT_ONCE: usize = 100;
const ROWS_AT_ONCE: usize = 1000;

/// Deletes up to `$2` rows of server `$1`, by their key.
macro_rules! delete_some {
    ($table:literal, $key:literal) => {
        delete_some!($table, $key, "server_id BETWEEN $1 AND $1 ORDER BY server_id")
    };
    ($table:literal, $key:literal, $condition:literal) => {
        concat!(
            "DELETE FROM ",
            $table,
            " WHERE (",
            $key,
            ") IN (SELECT ",
            $key,
            " FROM ",
            $table,
            " WHERE ",
            $condition,
            " LIMIT $2) RETURNING 1"
        )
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

    pub async fn server_left_before(&mut self, time: Timestamp) -> Result<Option<ServerId>> {
        let sql = "SELECT id FROM servers WHERE left_at <= $1 LIMIT 1";
        self.optional(sql, values![time], |row| row.integer("id").map(ServerId)).await
    }

    /// Takes one short step in forgetting a server. The last deletes its own row.
    pub async fn purge_some_of(&mut self, server: ServerId) -> Result<()> {
        // A range in order makes PostgreSQL use the index, however much of the table the server has.
        let sql =
            "SELECT id FROM games WHERE server_id BETWEEN $1 AND $1 ORDER BY server_id LIMIT $2";
        let games = self
            .list(sql, values![server, GAMES_AT_ONCE], |row| row.integer("id").map(GameId))
            .await?;
        if !games.is_empty() {
            // A daily is its player's, and their streak rests on it. Only its place is forgotten.
            for sql in [
                "UPDATE results SET server_id = 0 WHERE game_id IN ($1)",
                "UPDATE games SET server_id = 0, channel_id = 0, shared_in = NULL,
                 shared_before = NULL WHERE id IN ($1) AND daily_day IS NOT NULL",
            ] {
                self.queue(sql, values![&*games]);
            }
            let sql = "SELECT id FROM games WHERE id IN ($1) AND daily_day IS NULL";
            let others =
                self.list(sql, values![&*games], |row| row.integer("id").map(GameId)).await?;
            self.delete_games(&others);
            return Ok(());
        }
        for (sql, most) in [
            // With this gone, the players' later dailies add no rows below.
            (delete_some!("daily_players", "server_id, player_id"), ROWS_AT_ONCE),
            (
                delete_some!(
                    "cup_entries",
                    "cup_id, player_id",
                    "cup_id IN (SELECT id FROM cups WHERE server_id = $1)"
                ),
                ROWS_AT_ONCE,
            ),
            (delete_some!("cups", "id"), ROWS_AT_ONCE),
            (delete_some!("standings", "server_id, board, period, player_id, kind"), ROWS_AT_ONCE),
            (delete_some!("names", "player_id, server_id"), ROWS_AT_ONCE),
            (delete_some!("ratings", "server_id, season, player_id"), ROWS_AT_ONCE),
            (delete_some!("live_boards", "kind, id"), ROWS_AT_ONCE),
            (delete_some!("bans", "server_id, player_id"), ROWS_AT_ONCE),
            // Each of these can hold a megabyte.
            (delete_some!("word_lists", "id"), 1),
            (delete_some!("list_sources", "list_id"), 1),
        ] {
            if !self.fetch(sql, values![server, most]).await?.is_empty() {
                return Ok(());
            }
        }
        let sql =
            "SELECT id FROM contests WHERE server_id BETWEEN $1 AND $1 ORDER BY server_id LIMIT $2";
        let contests =
            self.list(sql, values![server, GAMES_AT_ONCE], |row| row.integer("id")).await?;
        if !contests.is_empty() {
            for sql in [
                "DELETE FROM entrants WHERE contest_id IN ($1)",
                "DELETE FROM contests WHERE id IN ($1)",
            ] {
                self.queue(sql, [Value::List(contests.clone())]);
            }
            return Ok(());
        }
        for sql in [
            "DELETE FROM daily_posts WHERE server_id = $1",
            "DELETE FROM solved_days WHERE server_id = $1",
            "DELETE FROM tombstones WHERE value = CAST($1 AS TEXT)",
            "DELETE FROM admin_log WHERE server_id = $1",
            "DELETE FROM servers WHERE id = $1",
        ] {
            self.queue(sql, values![server]);
        }
        Ok(())
    }

    pub(super) fn delete_games(&mut self, games: &[GameId]) {
        for sql in [
            "DELETE FROM moves WHERE game_id IN ($1)",
            "DELETE FROM hints WHERE game_id IN ($1)",
            "DELETE FROM results WHERE game_id IN ($1)",
            "DELETE FROM participants WHERE game_id IN ($1)",
            "DELETE FROM running_games WHERE game_id IN ($1)",
            "DELETE FROM scratchpads WHERE game_id IN ($1)",
            "DELETE FROM games WHERE id IN ($1)",
        ] {
            self.queue(sql, values![games]);
        }
    }
}
