//! Each player's results.

use super::cups::counts;
use super::db::row::Row;
use super::db::value::values;
use super::{NO_SERVER, Result, Tx};
use crate::common::{Day, PlayerId, ServerId, Timestamp};
use crate::modes::Game;
use crate::ranking::{Credit, Played, PlayerStats, Record, ResultGroup};
use crate::solver::Level;

const WINS_TO_MASTER: usize = 3;

/// One player's games in one server, or with no server, their games everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub player: PlayerId,
    pub server: Option<ServerId>,
}

impl Tx {
    pub fn insert_result(&mut self, game: &Game, ended_at: Timestamp, credit: Credit) {
        self.queue(
            "INSERT INTO results (player_id, ended_at, game_id, server_id, kind, won, guesses,
                                  points, over_par)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            values![
                credit.player,
                ended_at,
                game.setup.id,
                game.setup.place.server.unwrap_or(NO_SERVER),
                game.puzzle.rules().kind().to_string(),
                game.won_in().is_some(),
                game.turns.len(),
                credit.points,
                credit.over_par,
            ],
        );
    }

    pub async fn has_won(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT won FROM results WHERE player_id = $1 AND won = 1 LIMIT 1";
        Ok(!self.fetch(sql, values![player]).await?.is_empty())
    }

    pub async fn record(&mut self, scope: Scope, since: Timestamp) -> Result<Record> {
        let sql = "
            SELECT r.kind, won, guesses, COUNT(*) AS games, CAST(SUM(points) AS BIGINT) AS points,
                   COUNT(over_par) AS averaged_games, COUNT(g.daily_day) AS dailies,
                   CAST(COALESCE(SUM(over_par), 0) AS BIGINT) AS over_par
            FROM results r LEFT JOIN games g ON g.id = r.game_id
            WHERE player_id = $1 AND r.server_id = COALESCE($2, r.server_id) AND r.ended_at >= $3
            GROUP BY r.kind, won, guesses, g.daily_day IS NULL";
        self.list(sql, values![scope.player, scope.server, since], read_group).await.map(Record)
    }

    /// When each of the games in a player's average ended, and if it was won, its hundredths over par.
    pub async fn results_over_par(
        &mut self,
        scope: Scope,
        since: Timestamp,
    ) -> Result<Vec<(Timestamp, Option<i64>)>> {
        let sql = "SELECT ended_at, CASE won WHEN 1 THEN over_par END AS over_par FROM results
                   WHERE player_id = $1 AND server_id = COALESCE($2, server_id) AND ended_at >= $3
                     AND over_par IS NOT NULL";
        let read = |row: &Row| Ok((row.time("ended_at")?, row.optional_integer("over_par")?));
        self.list(sql, values![scope.player, scope.server, since], read).await
    }

    /// Whether the player's last few logic puzzles were all of this level, and solved with no hint.
    pub async fn has_mastered(&mut self, player: PlayerId, level: Level) -> Result<bool> {
        let sql = "SELECT 1 FROM (SELECT id, level, outcome FROM participants p JOIN games g ON g.id = p.game_id
                                  WHERE p.player_id = $1 AND level IS NOT NULL AND outcome <> 'called_off'
                                  ORDER BY game_id DESC LIMIT $3) AS latest
                   WHERE level = $2 AND outcome = 'won' AND NOT EXISTS (SELECT 1 FROM hints WHERE game_id = latest.id)";
        Ok(self.fetch(sql, values![player, <&str>::from(level), WINS_TO_MASTER]).await?.len()
            == WINS_TO_MASTER)
    }

    /// The record against `asker` comes first.
    pub async fn player_stats(
        &mut self,
        scope: Scope,
        season: u16,
        asker: PlayerId,
        today: Day,
    ) -> Result<PlayerStats> {
        let sql = "
            SELECT COUNT(*) AS games, COUNT(*) FILTER (WHERE e.final_rank = 1 AND (c.format = 'race'
                OR EXISTS (SELECT 1 FROM entrants WHERE contest_id = c.id AND final_rank = 2))) AS won
            FROM entrants e JOIN contests c ON c.id = e.contest_id
            WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id)
              AND c.format = $3 AND c.phase = 'decided'";
        let races = self.fetch(sql, values![scope.player, scope.server, "race"]).await?;
        let duels = self.fetch(sql, values![scope.player, scope.server, "duel"]).await?;
        let sql = concat!(
            "SELECT COUNT(*) AS games, COUNT(*) FILTER (WHERE e.solved > 0 AND NOT EXISTS (
                 SELECT 1 FROM cup_entries o WHERE o.cup_id = c.id
                     AND (o.cost, o.time_taken) < (e.cost, e.time_taken) AND ",
            counts!("o", "c.server_id"),
            ")) AS won
             FROM cup_entries e JOIN cups c ON c.id = e.cup_id AND c.phase = 'closed'
             WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id) AND ",
            counts!("e", "c.server_id"),
        );
        let cups = self.fetch(sql, values![scope.player, scope.server]).await?;
        let sql = "
            SELECT COUNT(*) AS games, COUNT(*) FILTER (WHERE outcome = 'won') AS won
            FROM participants p JOIN games g ON g.id = p.game_id
            WHERE p.player_id = $1 AND g.server_id = COALESCE($2, g.server_id) AND outcome <> 'called_off'
              AND CASE WHEN g.level IS NOT NULL THEN 'puzzles'
                       WHEN mode = 'hosted' OR mode IN ('solo', 'channel')
                            AND (list IS NOT NULL OR adversary = 1) THEN 'unranked' END = $3";
        let puzzles = self.fetch(sql, values![scope.player, scope.server, "puzzles"]).await?;
        let unranked = self.fetch(sql, values![scope.player, scope.server, "unranked"]).await?;
        let rating = self.rating(scope.server.unwrap_or(NO_SERVER), season, scope.player).await?;
        Ok(PlayerStats {
            record: self.record(scope, Timestamp(0)).await?,

            daily_streak: self.streak(scope.player, today).await?,
            rating: rating.map(|rating| rating.shown()),
            rivalries: self.rivalries(scope, asker).await?,
            duels: read_played(&duels[0])?,
            races: read_played(&races[0])?,
            cups: read_played(&cups[0])?,
            puzzles: read_played(&puzzles[0])?,
            unranked: read_played(&unranked[0])?,
        })
    }
}

fn read_group(row: &Row) -> Result<ResultGroup> {
    Ok(ResultGroup {
        kind: row.parsed("kind")?,
        is_daily: row.integer("dailies")? > 0,
        won: row.flag("won")?,
        guesses: row.integer("guesses")?,
        games: row.integer("games")?,
        points: row.integer("points")?,
        averaged_games: row.integer("averaged_games")?,
        over_par: row.integer("over_par")?,
    })
}

fn read_played(row: &Row) -> Result<Played> {
    Ok(Played { games: row.integer("games")?, won: row.integer("won")? })
}
