//! All that is stored about one player: showing it, hiding it and deleting it.

use serde_json::{Map, Value as Json};

use super::cups::counts;
use super::db::column::Value;
use super::db::row::Columns;
use super::membership::GAMES_AT_ONCE;
use super::{Reader, Result, Tx, columns, sql, values};
use crate::common::{GameId, PlayerId, ServerId, Timestamp};

/// Keeps a file well under Discord's 10 MiB.
const GAMES_PER_PART: usize = 5000;

/// The condition that a player shows on a server's boards: they are not hidden, banned or lapsed.
pub(super) fn is_listed(player: &str, server: &str) -> String {
    let is_unbanned = is_unbanned(player, server);
    format!(
        "NOT EXISTS (SELECT 1 FROM hidden_players h WHERE h.player_id = {player}) AND {is_unbanned}
         AND ({server} > 0 OR NOT EXISTS (
             SELECT 1 FROM daily_players l
             WHERE l.server_id = {server} AND l.player_id = {player} AND has_lapsed = 1))"
    )
}

pub(super) fn is_unbanned(player: &str, server: &str) -> String {
    format!(
        "NOT EXISTS (SELECT 1 FROM bans b WHERE b.player_id = {player} AND b.server_id = {server})"
    )
}

impl Reader {
    pub async fn is_hidden(&mut self, player: PlayerId) -> Result<bool> {
        self.exists("SELECT 1 FROM hidden_players WHERE player_id = $1", values![player]).await
    }

    pub async fn is_listed(&mut self, server: ServerId, player: PlayerId) -> Result<bool> {
        self.exists(sql!("SELECT 1 WHERE {}", is_listed("$1", "$2")), values![player, server]).await
    }

    /// One part of a player's rows, counted from 0, and whether there is another. It holds no
    /// secret that is still in play, and nothing of other players.
    pub async fn export(&mut self, player: PlayerId, part: u16) -> Result<(Json, bool)> {
        let mut export = Map::from_iter([("player_id".to_owned(), player.to_string().into())]);
        export.insert("is_hidden".to_owned(), self.is_hidden(player).await?.into());
        let cups = format!(
            "e.*, c.server_id, c.name, c.phase, CASE WHEN c.phase = 'closed' AND e.is_void = 0 THEN (
                 SELECT COUNT(*) + 1 FROM cup_entries o WHERE o.cup_id = c.id
                     AND (o.cost, o.time_taken) < (e.cost, e.time_taken) AND {}) END AS final_rank
             FROM cup_entries e JOIN cups c ON c.id = e.cup_id WHERE e.player_id",
            counts("o", "c.server_id")
        );
        // Each query ends in the column that holds the player.
        let first_part = [
            ("names", "server_id, name FROM names WHERE player_id"),
            ("standings", "* FROM standings WHERE board = 'games' AND player_id"),
            (
                "league_and_puzzle_points",
                "server_id, board, period, kind, points FROM standings WHERE board <> 'games' AND player_id",
            ),
            ("ratings_in_millionths", "* FROM ratings WHERE player_id"),
            ("streaks", "* FROM streaks WHERE player_id"),
            ("reminders", "* FROM reminders WHERE player_id"),
            ("settings", "* FROM player_settings WHERE player_id"),
            ("scratchpads", "game_id, notes, taps, draft FROM scratchpads WHERE player_id"),
            ("cups", &cups),
            ("deletion_under_way", "player_id FROM deletions WHERE player_id"),
            ("bans", "server_id FROM bans WHERE player_id"),
            (
                "changes_as_admin",
                "server_id, command, subject, made_at FROM admin_log WHERE admin_id",
            ),
            ("changes_about_you", "server_id, command, made_at FROM admin_log WHERE target_id"),
            (
                "daily_boards",
                "server_id, opened_at, avatar, has_lapsed FROM daily_players WHERE player_id",
            ),
            (
                "contests",
                "e.contest_id, c.server_id, c.format, c.phase, e.final_rank, e.rating_after
                 FROM entrants e JOIN contests c ON c.id = e.contest_id WHERE e.player_id",
            ),
        ];
        for (name, query) in first_part.into_iter().filter(|_| part == 0) {
            let rows = self.fetch_all(sql!("SELECT {query} = $1"), values![player]).await?;
            export.insert(name.to_owned(), rows.into_iter().map(to_json).collect());
        }
        let sql = "
            SELECT g.id AS game_id, g.server_id, g.channel_id, g.mode, g.kind, g.length, g.attempts,
                   g.repeats, g.leading_zero, g.hard, g.word_language, g.list, g.adversary,
                   g.level, g.puzzle_points, g.is_assisted, g.daily_kind, g.daily_day, g.contest_id, g.cup_id,
                   g.cup_round, g.started_at, g.ended_at, g.outcome, g.shared_at,
                   g.shared_in AS shared_in_channel_id, g.shared_before,
                   CASE WHEN g.outcome IS NOT NULL AND COALESCE(c.is_live, u.is_live, 0) = 0
                        THEN g.secret END AS secret,
                   (SELECT string_agg(number || ' ' || guess || ' ' || played_at, ', ') FROM moves
                    WHERE game_id = g.id AND player_id = $1) AS number_guess_time,
                   (SELECT COUNT(*) FROM hints WHERE game_id = g.id AND player_id = $1) AS hints,
                   (SELECT string_agg(CAST(server_id AS TEXT), ' ') FROM daily_entries
                    WHERE player_id = $1 AND day = g.daily_day AND game_id = g.id) AS counted_in,
                   (SELECT MAX(feat) FROM daily_entries
                    WHERE player_id = $1 AND day = g.daily_day AND game_id = g.id) AS feat,
                   (SELECT points FROM results
                    WHERE player_id = $1 AND ended_at = g.ended_at AND game_id = g.id) AS points
            FROM participants p
            JOIN games g ON g.id = p.game_id
            LEFT JOIN contests c ON c.id = g.contest_id
            LEFT JOIN cups u ON u.id = g.cup_id
            WHERE p.player_id = $1 ORDER BY p.game_id LIMIT $2 OFFSET $3";
        let values = values![player, GAMES_PER_PART + 1, usize::from(part) * GAMES_PER_PART];
        let mut games = self.fetch_all(sql, values).await?;
        let has_more = games.len() > GAMES_PER_PART;
        games.truncate(GAMES_PER_PART);
        export.insert("games".to_owned(), games.into_iter().map(to_json).collect());
        Ok((export.into(), has_more))
    }

    /// The id that takes the player's place, while they are being deleted.
    pub async fn pending_deletion(&mut self, player: PlayerId) -> Result<Option<PlayerId>> {
        let sql = "SELECT anonymous_id FROM deletions WHERE player_id = $1";
        Ok(self.fetch_scalars(sql, values![player]).await?.pop())
    }

    /// As many of a player's games as are deleted at once, the oldest first.
    pub async fn some_games_of(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT game_id FROM participants WHERE player_id = $1 ORDER BY game_id LIMIT $2";
        self.fetch_scalars(sql, values![player, GAMES_AT_ONCE]).await
    }
}

impl Tx {
    pub fn set_hidden(&mut self, player_id: PlayerId, is_hidden: bool) {
        self.queue("DELETE FROM hidden_players WHERE player_id = $1", values![player_id]);
        if is_hidden {
            self.insert("hidden_players", columns![player_id]);
        }
        self.mark_changed_with(player_id);
    }

    /// The sweeper takes over at `due_at`, if the deletion is not done by then.
    pub fn begin_deletion(&mut self, player_id: PlayerId, anonymous: PlayerId, due_at: Timestamp) {
        self.insert_if_new("deletions", columns![player_id, anonymous_id: anonymous, due_at]);
    }

    /// Deletes those of the games that are the player's own. In the others, `anonymous` takes their
    /// place. They must have left every live contest.
    pub async fn delete_player_from(
        &mut self,
        games: &[GameId],
        player: PlayerId,
        anonymous: PlayerId,
    ) -> Result<()> {
        let sql =
            "SELECT id FROM games WHERE id IN ($1) AND owner_id + 0 = $2 AND contest_id IS NULL";
        let games = Value::List(games.iter().map(|id| id.0).collect());
        let own = self.fetch_scalars(sql, values![games, player]).await?;
        let sql = "DELETE FROM daily_entries
                   WHERE player_id = $2 AND day IN (SELECT daily_day FROM games WHERE id IN ($1))";
        self.queue(sql, values![games, player]);
        self.delete_games(own);
        for sql in [
            "UPDATE moves SET player_id = $3 WHERE game_id IN ($1) AND player_id = $2",
            "UPDATE hints SET player_id = $3 WHERE game_id IN ($1) AND player_id = $2",
            "UPDATE games SET owner_id = $3 WHERE id IN ($1) AND owner_id = $2",
            "UPDATE games SET starter_id = $3 WHERE id IN ($1) AND starter_id = $2",
            "UPDATE entrants SET player_id = $3
         WHERE contest_id IN (SELECT contest_id FROM games WHERE id IN ($1)) AND player_id = $2",
        ] {
            self.queue(sql, values![games, player, anonymous]);
        }
        for sql in [
            "DELETE FROM results WHERE game_id IN ($1) AND player_id + 0 = $2",
            "DELETE FROM participants WHERE game_id IN ($1) AND player_id = $2",
        ] {
            self.queue(sql, values![games, player]);
        }
        Ok(())
    }

    /// Deletes all that is left of a player, once they are in no game.
    pub fn delete_player(&mut self, player: PlayerId, anonymous: PlayerId) {
        self.mark_changed_with(player);
        // Their result in a closed cup stays, so that no one else gains a win.
        let sql = sql!(
            "DELETE FROM cup_entries WHERE player_id = $1 AND NOT EXISTS (
                 SELECT 1 FROM cups c WHERE c.id = cup_entries.cup_id AND c.phase = 'closed' AND {})",
            counts("cup_entries", "c.server_id")
        );
        self.queue(sql, values![player]);
        self.queue("UPDATE cup_entries SET username = NULL WHERE player_id = $1", values![player]);
        for (table, column) in [
            ("entrants", "player_id"),
            ("cup_entries", "player_id"),
            ("cups", "ender_id"),
            ("games", "ender_id"),
            ("contests", "ender_id"),
            ("admin_log", "admin_id"),
            ("admin_log", "target_id"),
        ] {
            let sql = sql!("UPDATE {table} SET {column} = $2 WHERE {column} = $1");
            self.queue(sql, values![player, anonymous]);
        }
        for table in [
            "results",
            "standings",
            "ratings",
            "streaks",
            "daily_players",
            "hidden_players",
            "names",
            "scratchpads",
            "player_settings",
            "reminders",
            "bans",
            "deletions",
        ] {
            self.queue(sql!("DELETE FROM {table} WHERE player_id = $1"), values![player]);
        }
    }
}

/// Ids are strings, since many readers of JSON would round them.
fn to_json(Columns(row): Columns) -> Json {
    let field = |(name, value): (String, Value)| {
        let json = match value {
            Value::Integer(id) if name.ends_with("_id") => id.map(|id| id.to_string()).into(),
            Value::Integer(integer) => integer.into(),
            Value::Text(text) => text.into(),
            Value::List(ids) => ids.into(),
        };
        (name, json)
    };
    Json::Object(row.into_iter().map(field).collect())
}
