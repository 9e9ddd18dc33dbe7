//! Which servers the bot is in, and forgetting those that it has left.

use sqlx::{SqlSafeStr, SqlStr};

use super::db::column::Value;
use super::{Reader, Result, Tx, columns, sql, values};
use crate::common::{ServerId, Timestamp};

/// Few enough that other writers do not wait long.
pub const GAMES_AT_ONCE: usize = 100;
const DAILIES_AT_ONCE: usize = 1000;
const PLAYERS_AT_ONCE: usize = 5;
/// Until it vacuums, PostgreSQL passes over the deleted rows at every step, so smaller steps are slow.
const ROWS_AT_ONCE: usize = 5000;
/// A range in order makes PostgreSQL use the index, however much of the table the server has.
const OF_SERVER: &str = "server_id BETWEEN $1 AND $1 ORDER BY server_id";
const NEVER: Option<Timestamp> = None;

/// The statement with which a purge is emptying one of a server's tables.
pub struct Deletion {
    server: ServerId,
    sql: SqlStr,
}

impl Reader {
    pub async fn server_left_before(&mut self, time: Timestamp) -> Result<Option<ServerId>> {
        let sql = "SELECT id FROM servers WHERE left_at <= $1 LIMIT 1";
        Ok(self.fetch_scalars(sql, values![time]).await?.pop())
    }
}

impl Tx {
    pub fn mark_present(&mut self, id: ServerId, seen_at: Timestamp) {
        self.upsert("servers", columns![id], columns![seen_at, has_bot: true, left_at: NEVER]);
    }

    pub fn mark_without_bot(&mut self, id: ServerId) {
        self.upsert("servers", columns![id], columns![has_bot: false]);
    }

    /// Moo is in use there, though perhaps with no bot user. So its purge is called off, or for a
    /// DM put off.
    pub fn mark_in_use(&mut self, id: ServerId, left_at: Option<Timestamp>) {
        self.upsert("servers", columns![id], columns![seen_at: NEVER, left_at]);
    }

    /// Takes those who have opened no daily in a DM since this time off its boards.
    pub fn mark_lapsed(&mut self, since: Timestamp) {
        let sql = "UPDATE daily_players SET has_lapsed = 1, avatar = NULL, due_at = NULL
                   WHERE server_id < 0 AND has_lapsed = 0 AND opened_at < $1";
        self.queue(sql, values![since]);
    }

    /// Marks the servers that a whole guild sync, begun at this time, did not name. Only one that
    /// an earlier sync did name counts as having removed the bot.
    pub fn mark_absent(&mut self, began: Timestamp) {
        for sql in [
            "UPDATE servers SET has_bot = 0
             WHERE COALESCE(seen_at, 0) < $1 AND COALESCE(has_bot, 1) = 1",
            "UPDATE servers SET left_at = $1 WHERE seen_at < $1 AND left_at IS NULL",
        ] {
            self.queue(sql, values![began]);
        }
    }

    /// Takes one short step in forgetting a server. The last deletes its own row. Give it what the
    /// step before returned, since PostgreSQL is slow to see that an emptied table is still empty.
    pub async fn purge_some_of(
        &mut self,
        server: ServerId,
        under_way: Option<Deletion>,
    ) -> Result<Option<Deletion>> {
        if let Some(deletion) = under_way.filter(|deletion| deletion.server == server)
            && self.exists(deletion.sql.clone(), values![server]).await?
        {
            return Ok(Some(deletion));
        }
        if self.purge_some_players(server).await? || self.purge_some_games(server).await? {
            return Ok(None);
        }
        let in_cups = "cup_id IN (SELECT id FROM cups WHERE server_id = $1)";
        for (table, key, condition, most) in [
            // With this gone, the players' later dailies add no rows below.
            ("daily_players", "server_id, player_id", OF_SERVER, ROWS_AT_ONCE),
            ("daily_entries", "server_id, day, edition, player_id", OF_SERVER, ROWS_AT_ONCE),
            ("cup_entries", "cup_id, player_id", in_cups, ROWS_AT_ONCE),
            ("cups", "id", OF_SERVER, ROWS_AT_ONCE),
            ("standings", "server_id, board, period, player_id, kind", OF_SERVER, ROWS_AT_ONCE),
            ("ratings", "server_id, season, player_id", OF_SERVER, ROWS_AT_ONCE),
            ("live_boards", "board_kind, id", OF_SERVER, ROWS_AT_ONCE),
            ("bans", "server_id, player_id", OF_SERVER, ROWS_AT_ONCE),
            // Each of these can hold a megabyte.
            ("word_lists", "id", OF_SERVER, 1),
            ("list_sources", "list_id", OF_SERVER, 1),
        ] {
            let rows = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {most}");
            let sql =
                sql!("DELETE FROM {table} WHERE ({key}) IN ({rows}) RETURNING 1").into_sql_str();
            if self.exists(sql.clone(), values![server]).await? {
                return Ok(Some(Deletion { server, sql }));
            }
        }
        let sql = sql!("SELECT id FROM contests WHERE {OF_SERVER} LIMIT {GAMES_AT_ONCE}");
        let contests = self.fetch_scalars(sql, values![server]).await?;
        if !contests.is_empty() {
            let contests = Value::List(contests);
            self.queue("DELETE FROM entrants WHERE contest_id IN ($1)", values![contests]);
            self.queue("DELETE FROM contests WHERE id IN ($1)", values![contests]);
            return Ok(None);
        }
        for sql in [
            "DELETE FROM daily_posts WHERE server_id = $1",
            "DELETE FROM daily_servers WHERE server_id = $1",
            "DELETE FROM tombstones WHERE value = CAST($1 AS TEXT)",
            "DELETE FROM admin_log WHERE server_id = $1",
            "DELETE FROM servers WHERE id = $1",
        ] {
            self.queue(sql, values![server]);
        }
        Ok(None)
    }

    /// Results are stored by player, so this writes far fewer pages than going by game would.
    async fn purge_some_players(&mut self, server: ServerId) -> Result<bool> {
        let sql = sql!("SELECT player_id FROM names WHERE {OF_SERVER} LIMIT {PLAYERS_AT_ONCE}");
        let players = self.fetch_scalars(sql, values![server]).await?;
        if players.is_empty() {
            return Ok(false);
        }
        let values = values![server, Value::List(players)];
        // Any that are past the limit go with their games.
        let sql = sql!(
            "UPDATE results SET server_id = 0 WHERE (player_id, ended_at, game_id) IN (
                 SELECT player_id, ended_at, game_id FROM results
                 WHERE player_id IN ($2) AND server_id = $1 LIMIT {ROWS_AT_ONCE})"
        );
        self.queue(sql, values.clone());
        self.queue("DELETE FROM names WHERE player_id IN ($2) AND server_id + 0 = $1", values);
        Ok(true)
    }

    /// A daily is its player's, and their calendar shows it. Only its place is forgotten.
    async fn purge_some_games(&mut self, server: ServerId) -> Result<bool> {
        let sql = sql!("SELECT id, daily_day FROM games WHERE {OF_SERVER} LIMIT {DAILIES_AT_ONCE}");
        let games: Vec<(i64, Option<i64>)> = self.fetch_all(sql, values![server]).await?;
        let ids = |is_daily| {
            games.iter().filter(move |game| game.1.is_some() == is_daily).map(|game| game.0)
        };
        let dailies = Value::List(ids(true).collect());
        for sql in [
            "UPDATE results SET server_id = 0 WHERE game_id IN ($1) AND server_id <> 0",
            "UPDATE games SET server_id = 0, channel_id = 0, shared_in = NULL, shared_before = NULL
             WHERE id IN ($1)",
        ] {
            self.queue(sql, values![dailies]);
        }
        if ids(false).next().is_some() {
            self.delete_games(ids(false).take(GAMES_AT_ONCE).collect());
        }
        Ok(!games.is_empty())
    }

    pub(super) fn delete_games(&mut self, games: Vec<i64>) {
        let games = Value::List(games);
        for table in ["moves", "hints", "results", "participants", "running_games", "scratchpads"] {
            self.queue(sql!("DELETE FROM {table} WHERE game_id IN ($1)"), values![games]);
        }
        self.queue(
            "DELETE FROM live_boards WHERE board_kind = 'game' AND id IN ($1)",
            values![games],
        );
        self.queue("DELETE FROM games WHERE id IN ($1)", values![games]);
    }
}
