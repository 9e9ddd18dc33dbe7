//! All that is stored about one player: showing it, hiding it and deleting it.

use serde_json::{Map, Value as Json};

use super::cups::counts;
use super::db::row::Row;
use super::db::value::{Value, values};
use super::membership::GAMES_AT_ONCE;
use super::{Boards, Result, Tx};
use crate::common::{GameId, PlayerId, Timestamp};

/// Keeps a file well under Discord's 10 MiB.
const GAMES_PER_PART: usize = 5000;

/// The condition that a player shows on a server's boards: they are neither hidden nor banned.
macro_rules! is_listed {
    ($player:literal, $server:literal) => {
        concat!(
            "NOT EXISTS (SELECT 1 FROM hidden_players h WHERE h.player_id = ",
            $player,
            ")
             AND NOT EXISTS (SELECT 1 FROM bans b
                             WHERE b.player_id = ",
            $player,
            " AND b.server_id = ",
            $server,
            ")"
        )
    };
}
pub(super) use is_listed;

impl Tx {
    pub async fn is_hidden(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT player_id FROM hidden_players WHERE player_id = $1";
        Ok(!self.fetch(sql, values![player]).await?.is_empty())
    }

    pub fn set_hidden(&mut self, player: PlayerId, is_hidden: bool) {
        let sql = match is_hidden {
            true => "INSERT INTO hidden_players (player_id) VALUES ($1) ON CONFLICT DO NOTHING",
            false => "DELETE FROM hidden_players WHERE player_id = $1",
        };
        self.queue(sql, values![player]);
        self.refresh_boards_of(player);
    }

    /// Has every live board that shows this player redrawn.
    pub(super) fn refresh_boards_of(&mut self, player: PlayerId) {
        self.mark_changed(Boards::CupsWith(player));
        self.mark_changed(Boards::CardsWith(player));
    }

    /// One part of a player's rows, counted from 0, and whether there is another. It holds no
    /// secret that is still in play, and nothing of other players.
    pub async fn export(&mut self, player: PlayerId, part: u16) -> Result<(Json, bool)> {
        let mut export = Map::from_iter([("player_id".to_owned(), player.to_string().into())]);
        export.insert("is_hidden".to_owned(), self.is_hidden(player).await?.into());
        let first_part = [
            ("names", "SELECT server_id, name FROM names WHERE player_id = $1"),
            (
                "standings",
                "SELECT player_id, server_id, period, kind, points, wins, over_par,
                        averaged_games AS rated_games
                 FROM standings WHERE player_id = $1 AND board = 'games'",
            ),
            (
                "league_and_puzzle_points",
                "SELECT server_id, board, period, kind, points
                 FROM standings WHERE player_id = $1 AND board <> 'games'",
            ),
            ("ratings_in_millionths", "SELECT * FROM ratings WHERE player_id = $1"),
            ("streaks", "SELECT * FROM streaks WHERE player_id = $1"),
            ("reminders", "SELECT * FROM reminders WHERE player_id = $1"),
            ("settings", "SELECT * FROM player_settings WHERE player_id = $1"),
            (
                "scratchpads",
                "SELECT game_id, notes, taps, draft FROM scratchpads WHERE player_id = $1",
            ),
            (
                "cups",
                concat!(
                    "SELECT e.*, c.server_id, c.name, c.phase,
                         CASE WHEN c.phase = 'closed' AND e.is_void = 0 THEN (
                             SELECT COUNT(*) + 1 FROM cup_entries o WHERE o.cup_id = c.id
                                 AND (o.cost, o.time_taken) < (e.cost, e.time_taken) AND ",
                    counts!("o", "c.server_id"),
                    ") END AS final_rank
                     FROM cup_entries e JOIN cups c ON c.id = e.cup_id WHERE e.player_id = $1"
                ),
            ),
            ("deletion_under_way", "SELECT player_id FROM deletions WHERE player_id = $1"),
            ("bans", "SELECT server_id FROM bans WHERE player_id = $1"),
            (
                "changes_as_admin",
                "SELECT server_id, command, subject, made_at FROM admin_log WHERE admin_id = $1",
            ),
            (
                "changes_about_you",
                "SELECT server_id, command, made_at FROM admin_log WHERE target_id = $1",
            ),
            ("excused_days", "SELECT day FROM excused_days WHERE player_id = $1"),
            (
                "daily_boards",
                "SELECT server_id, since_day, opened_at, removed_at
                 FROM daily_players WHERE player_id = $1",
            ),
            (
                "contests",
                "SELECT e.contest_id, c.server_id, c.format, c.phase, e.final_rank, e.rating_after
                 FROM entrants e JOIN contests c ON c.id = e.contest_id WHERE e.player_id = $1",
            ),
        ];
        for (name, sql) in first_part.into_iter().filter(|_| part == 0) {
            export.insert(name.to_owned(), self.list(sql, values![player], to_json).await?.into());
        }
        let sql = "
            SELECT g.id AS game_id, g.server_id, g.channel_id, g.mode, g.kind, g.length, g.attempts,
                   g.repeats, g.leading_zero, g.hard, g.word_language, g.list, g.adversary,
                   g.level, g.puzzle_points, g.daily_kind, g.daily_day, g.contest_id, g.cup_id,
                   g.cup_round, g.started_at, g.ended_at, g.outcome, g.shared_at,
                   g.shared_in AS shared_in_channel_id, g.shared_before,
                   CASE WHEN g.outcome IS NOT NULL AND COALESCE(c.is_live, u.is_live, 0) = 0
                        THEN g.secret END AS secret,
                   (SELECT string_agg(round || ' ' || guess || ' ' || played_at, ', ') FROM moves
                    WHERE game_id = g.id AND player_id = $1) AS round_guess_time,
                   (SELECT COUNT(*) FROM hints WHERE game_id = g.id AND player_id = $1) AS hints,
                   (SELECT points FROM results
                    WHERE player_id = $1 AND ended_at = g.ended_at AND game_id = g.id) AS points
            FROM participants p
            JOIN games g ON g.id = p.game_id
            LEFT JOIN contests c ON c.id = g.contest_id
            LEFT JOIN cups u ON u.id = g.cup_id
            WHERE p.player_id = $1 ORDER BY p.game_id LIMIT $2 OFFSET $3";
        let values = values![player, GAMES_PER_PART + 1, usize::from(part) * GAMES_PER_PART];
        let mut games = self.list(sql, values, to_json).await?;
        let has_more = games.len() > GAMES_PER_PART;
        games.truncate(GAMES_PER_PART);
        export.insert("games".to_owned(), games.into());
        Ok((export.into(), has_more))
    }

    /// The sweeper takes over at `due`, if the deletion is not done by then.
    pub fn begin_deletion(&mut self, player: PlayerId, anonymous: PlayerId, due: Timestamp) {
        let sql = "INSERT INTO deletions (player_id, anonymous_id, due_at) VALUES ($1, $2, $3)
                   ON CONFLICT DO NOTHING";
        self.schedule(Some(due), sql, values![player, anonymous, due]);
    }

    /// The id that takes the player's place, while they are being deleted.
    pub async fn pending_deletion(&mut self, player: PlayerId) -> Result<Option<PlayerId>> {
        let sql = "SELECT anonymous_id FROM deletions WHERE player_id = $1";
        self.optional(sql, values![player], |row| row.integer("anonymous_id").map(PlayerId)).await
    }

    /// As many of a player's games as are deleted at once, the oldest first.
    pub async fn some_games_of(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT game_id FROM participants WHERE player_id = $1 ORDER BY game_id LIMIT $2";
        self.list(sql, values![player, GAMES_AT_ONCE], |row| row.integer("game_id").map(GameId))
            .await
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
        let own =
            self.list(sql, values![games, player], |row| row.integer("id").map(GameId)).await?;
        self.delete_games(&own);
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
        self.refresh_boards_of(player);
        // Their result in a closed cup stays, so that no one else gains a win.
        self.queue(
            concat!(
                "DELETE FROM cup_entries WHERE player_id = $1 AND NOT EXISTS (
             SELECT 1 FROM cups c WHERE c.id = cup_entries.cup_id AND c.phase = 'closed' AND ",
                counts!("cup_entries", "c.server_id"),
                ")"
            ),
            values![player],
        );
        for sql in [
            "UPDATE entrants SET player_id = $2 WHERE player_id = $1",
            "UPDATE cup_entries SET player_id = $2 WHERE player_id = $1",
            "UPDATE cups SET ender_id = $2 WHERE ender_id = $1",
            "UPDATE games SET ender_id = $2 WHERE ender_id = $1",
            "UPDATE contests SET ender_id = $2 WHERE ender_id = $1",
            "UPDATE admin_log SET admin_id = $2 WHERE admin_id = $1",
            "UPDATE admin_log SET target_id = $2 WHERE target_id = $1",
        ] {
            self.queue(sql, values![player, anonymous]);
        }
        for sql in [
            "DELETE FROM results WHERE player_id = $1",
            "DELETE FROM standings WHERE player_id = $1",
            "DELETE FROM ratings WHERE player_id = $1",
            "DELETE FROM streaks WHERE player_id = $1",
            "DELETE FROM excused_days WHERE player_id = $1",
            "DELETE FROM daily_players WHERE player_id = $1",
            "DELETE FROM hidden_players WHERE player_id = $1",
            "DELETE FROM names WHERE player_id = $1",
            "DELETE FROM scratchpads WHERE player_id = $1",
            "DELETE FROM player_settings WHERE player_id = $1",
            "DELETE FROM reminders WHERE player_id = $1",
            "DELETE FROM bans WHERE player_id = $1",
            "DELETE FROM deletions WHERE player_id = $1",
        ] {
            self.queue(sql, values![player]);
        }
    }
}

/// Ids are strings, since many readers of JSON would round them.
fn to_json(row: &Row) -> Result<Json> {
    let field = |(name, value): (&str, Value)| {
        let json = match value {
            Value::Integer(id) if name.ends_with("_id") => id.map(|id| id.to_string()).into(),
            Value::Integer(integer) => integer.into(),
            Value::Text(text) => text.into(),
            Value::List(ids) => ids.into(),
        };
        (name.to_owned(), json)
    };
    Ok(Json::Object(row.cells()?.into_iter().map(field).collect()))
}
