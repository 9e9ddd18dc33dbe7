//! Each player's results.

use super::cups::counts;
use super::db::row::Row;
use super::db::value::values;
use super::{NO_SERVER, StoreError, Tx};
use crate::common::{Day, PlayerId, ServerId, Timestamp};
use crate::modes::Game;
use crate::ranking::{Credit, PlayerStats, Record, ResultGroup};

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

    pub async fn has_won(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        let sql = "SELECT won FROM results WHERE player_id = $1 AND won = 1 LIMIT 1";
        Ok(!self.fetch(sql, values![player]).await?.is_empty())
    }

    pub async fn record(&mut self, scope: Scope, since: Timestamp) -> Result<Record, StoreError> {
        let sql = "
            SELECT kind, won, guesses, COUNT(*) AS games, CAST(SUM(points) AS BIGINT) AS points,
                   COUNT(over_par) AS averaged_games,
                   CAST(COALESCE(SUM(over_par), 0) AS BIGINT) AS over_par
            FROM results
            WHERE player_id = $1 AND server_id = COALESCE($2, server_id) AND ended_at >= $3
            GROUP BY kind, won, guesses";
        self.list(sql, values![scope.player, scope.server, since], read_group).await.map(Record)
    }

    /// The record against `asker` comes first.
    pub async fn player_stats(
        &mut self,
        scope: Scope,
        season: u16,
        asker: PlayerId,
        today: Day,
    ) -> Result<PlayerStats, StoreError> {
        let sql = "
            SELECT COUNT(*) AS races, COUNT(*) FILTER (WHERE e.final_rank = 1) AS won
            FROM entrants e JOIN contests c ON c.id = e.contest_id
            WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id)
              AND c.format = 'race' AND c.phase = 'decided'";
        let races = self.fetch(sql, values![scope.player, scope.server]).await?;
        let sql = concat!(
            "SELECT COUNT(*) AS cups, COUNT(*) FILTER (WHERE e.solved > 0 AND NOT EXISTS (
                 SELECT 1 FROM cup_entries o WHERE o.cup_id = c.id
                     AND (o.cost, o.time_taken) < (e.cost, e.time_taken) AND ",
            counts!("o", "c.server_id"),
            ")) AS won
             FROM cup_entries e JOIN cups c ON c.id = e.cup_id AND c.phase = 'closed'
             WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id) AND ",
            counts!("e", "c.server_id"),
        );
        let cups = self.fetch(sql, values![scope.player, scope.server]).await?;
        let rating = self.rating(scope.server.unwrap_or(NO_SERVER), season, scope.player).await?;
        Ok(PlayerStats {
            record: self.record(scope, Timestamp(0)).await?,
            win_streak: self.win_streak(scope).await?,
            daily_streak: self.streak(scope.player, today).await?,
            rating: rating.map(|rating| rating.shown()),
            rivalries: self.rivalries(scope, asker).await?,
            races: races[0].integer("races")?,
            races_won: races[0].integer("won")?,
            cups: cups[0].integer("cups")?,
            cups_won: cups[0].integer("won")?,
        })
    }

    /// Averaged games won since the last one that was not. Shared games neither add to it nor break
    /// it, since other people decide them.
    async fn win_streak(&mut self, scope: Scope) -> Result<i64, StoreError> {
        let sql = "
            WITH averaged AS NOT MATERIALIZED (
                SELECT ended_at, won FROM results
                WHERE player_id = $1 AND server_id = COALESCE($2, server_id)
                  AND over_par IS NOT NULL)
            SELECT COUNT(*) AS streak FROM averaged
            WHERE ended_at > COALESCE((SELECT MAX(ended_at) FROM averaged WHERE won = 0), 0)";
        self.fetch(sql, values![scope.player, scope.server]).await?[0].integer("streak")
    }
}

fn read_group(row: &Row) -> Result<ResultGroup, StoreError> {
    Ok(ResultGroup {
        kind: row.parsed("kind")?,
        won: row.flag("won")?,
        guesses: row.integer("guesses")?,
        games: row.integer("games")?,
        points: row.integer("points")?,
        averaged_games: row.integer("averaged_games")?,
        over_par: row.integer("over_par")?,
    })
}
