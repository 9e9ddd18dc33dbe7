//! Each player's results.

use super::cups::counts;
use super::{NO_SERVER, Reader, Result, Tx, columns, row, sql, values};
use crate::common::{PlayerId, ServerId, Timestamp};
use crate::modes::Game;
use crate::ranking::{Credit, Played, PlayerStats, Record, ResultGroup, Streak};
use crate::solver::Level;

const WINS_TO_MASTER: usize = 3;
const GOOD_RUN: usize = 7;

/// One player's games in one server, or with no server, their games everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub player: PlayerId,
    pub server: Option<ServerId>,
}

row!(Credit { player: player_id, points, over_par });
row!(Played { games, won });
row!(ResultGroup { kind, is_daily, won, guesses, games, points, averaged_games, over_par });

impl Tx {
    pub fn insert_result(&mut self, game: &Game, ended_at: Timestamp, credit: Credit) {
        let (game_id, server_id) = (game.setup.id, game.setup.place.server.unwrap_or(NO_SERVER));
        let (kind, won, guesses) =
            (game.puzzle.rules().kind(), game.won_in().is_some(), game.turns.len());
        self.insert("results", columns![credit, ended_at, game_id, server_id, kind, won, guesses]);
    }
}

impl Reader {
    pub async fn has_won(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM results WHERE player_id = $1 AND won = 1 LIMIT 1";
        self.exists(sql, values![player]).await
    }

    async fn record(&mut self, scope: Scope) -> Result<Record> {
        let sql = "
            SELECT r.kind, won, guesses, COUNT(*) AS games, CAST(SUM(points) AS BIGINT) AS points,
                   COUNT(over_par) AS averaged_games, COUNT(g.daily_day) AS is_daily,
                   CAST(COALESCE(SUM(over_par), 0) AS BIGINT) AS over_par
            FROM results r LEFT JOIN games g ON g.id = r.game_id
            WHERE player_id = $1 AND r.server_id = COALESCE($2, r.server_id)
            GROUP BY r.kind, won, guesses, g.daily_day IS NULL";
        self.fetch_all(sql, values![scope.player, scope.server]).await.map(Record)
    }

    /// When each of the games in a player's average ended, and if it was won, its hundredths over par.
    pub async fn results_over_par(
        &mut self,
        scope: Scope,
        since: Timestamp,
    ) -> Result<Vec<(Timestamp, Option<i64>)>> {
        let sql = "SELECT ended_at, CASE won WHEN 1 THEN over_par END FROM results
                   WHERE player_id = $1 AND server_id = COALESCE($2, server_id) AND ended_at >= $3
                     AND over_par IS NOT NULL";
        self.fetch_all(sql, values![scope.player, scope.server, since]).await
    }

    /// Whether the player's last few logic puzzles were all of this level, and solved with no hint.
    pub async fn has_mastered(&mut self, player: PlayerId, level: Level) -> Result<bool> {
        let sql = "
            SELECT 1 FROM (SELECT id, level, outcome FROM participants p JOIN games g ON g.id = p.game_id
                           WHERE p.player_id = $1 AND level IS NOT NULL AND outcome <> 'called_off'
                           ORDER BY game_id DESC LIMIT $3) AS latest
            WHERE level = $2 AND outcome = 'won'
              AND NOT EXISTS (SELECT 1 FROM hints WHERE game_id = latest.id)";
        let wins = self.fetch_all::<()>(sql, values![player, level, WINS_TO_MASTER]).await?;
        Ok(wins.len() == WINS_TO_MASTER)
    }

    /// Whether the player's latest few games were all won with Assist.
    pub async fn has_assisted_run(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM (
                SELECT game_id, won FROM results WHERE player_id = $1 ORDER BY ended_at DESC LIMIT $2
            ) AS latest JOIN games g ON g.id = latest.game_id WHERE won = 1 AND is_assisted = 1";
        Ok(self.fetch_all::<()>(sql, values![player, GOOD_RUN]).await?.len() == GOOD_RUN)
    }

    /// The record against `asker` comes first.
    pub async fn player_stats(
        &mut self,
        scope: Scope,
        season: u16,
        asker: PlayerId,
        daily_streak: Streak,
    ) -> Result<PlayerStats> {
        let contests = "
            SELECT COUNT(*) AS games, COUNT(*) FILTER (WHERE e.final_rank = 1 AND (c.format = 'race'
                OR EXISTS (SELECT 1 FROM entrants WHERE contest_id = c.id AND final_rank = 2))) AS won
            FROM entrants e JOIN contests c ON c.id = e.contest_id
            WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id)
              AND c.format = $3 AND c.phase = 'decided'";
        let cups = sql!(
            "SELECT COUNT(*) AS games, COUNT(*) FILTER (WHERE e.solved > 0 AND NOT EXISTS (
                 SELECT 1 FROM cup_entries o WHERE o.cup_id = c.id
                     AND (o.cost, o.time_taken) < (e.cost, e.time_taken) AND {})) AS won
             FROM cup_entries e JOIN cups c ON c.id = e.cup_id AND c.phase = 'closed'
             WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id) AND {}",
            counts("o", "c.server_id"),
            counts("e", "c.server_id"),
        );
        let games = "
            SELECT COUNT(*) AS games, COUNT(*) FILTER (WHERE outcome = 'won') AS won
            FROM participants p JOIN games g ON g.id = p.game_id
            WHERE p.player_id = $1 AND g.server_id = COALESCE($2, g.server_id) AND outcome <> 'called_off'
              AND CASE WHEN g.level IS NOT NULL THEN 'puzzles'
                       WHEN mode = 'hosted' OR mode IN ('solo', 'channel')
                            AND (list IS NOT NULL OR adversary = 1) THEN 'unranked' END = $3";
        let Scope { player, server } = scope;
        let rating = self.rating(server.unwrap_or(NO_SERVER), season, player).await?;
        Ok(PlayerStats {
            record: self.record(scope).await?,
            daily_streak,
            rating: rating.map(|rating| rating.shown()),
            rivalries: self.rivalries(scope, asker).await?,
            duels: self.fetch_one(contests, values![player, server, "duel"]).await?,
            races: self.fetch_one(contests, values![player, server, "race"]).await?,
            cups: self.fetch_one(cups, values![player, server]).await?,
            puzzles: self.fetch_one(games, values![player, server, "puzzles"]).await?,
            unranked: self.fetch_one(games, values![player, server, "unranked"]).await?,
        })
    }
}
