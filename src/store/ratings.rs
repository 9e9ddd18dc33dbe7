//! Duel ratings, and records against other players.

use skillratings::glicko2::Glicko2Rating;

use super::db::column::Value;
use super::privacy::is_listed;
use super::{Reader, Result, Scope, Tx, columns, row, sql, values};
use crate::common::{GameId, PlayerId, ServerId, Timestamp};
use crate::ranking::{Rating, Rivalry};

const RIVALS_SHOWN: i64 = 5;

row! {
    pub struct RatedDuel {
        pub server: ServerId, pub opponent: PlayerId, pub ended_at: Timestamp,
    }
}
row! {
    struct RatingRow { rating: f64, deviation: f64, volatility: f64, rated_at: Timestamp }
}
row!(Rivalry { rival, won, drawn, lost });

const RATED_DUEL: &str = "c.server_id AS server, o.player_id AS opponent, c.deadline AS ended_at";

impl Reader {
    pub async fn rating(
        &mut self,
        server: ServerId,
        season: u16,
        player: PlayerId,
    ) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE server_id = $1 AND season = $2 AND player_id = $3";
        let row = self.fetch_optional(sql, values![server, season, player]).await?;
        Ok(row.map(|RatingRow { rating, deviation, volatility, rated_at }| Rating {
            glicko: Glicko2Rating { rating, deviation, volatility },
            at: rated_at,
        }))
    }

    /// A player's rated duels that ended since this time.
    pub async fn rated_duels(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<RatedDuel>> {
        let sql = sql!(
            "SELECT {RATED_DUEL} FROM entrants e
             JOIN entrants o ON o.contest_id = e.contest_id AND o.ordinal <> e.ordinal
             JOIN contests c ON c.id = e.contest_id
             WHERE e.player_id = $1 AND e.rating_after IS NOT NULL AND c.deadline >= $2"
        );
        self.fetch_all(sql, values![player, since]).await
    }

    pub async fn rated_duels_among(
        &mut self,
        games: &[GameId],
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<RatedDuel>> {
        let sql = sql!(
            "SELECT {RATED_DUEL} FROM contests c
             JOIN entrants o ON o.contest_id = c.id AND o.player_id <> $2 AND o.rating_after IS NOT NULL
             WHERE c.id IN (SELECT contest_id FROM games WHERE id IN ($1)) AND c.deadline >= $3"
        );
        let games = Value::List(games.iter().map(|id| id.0).collect());
        self.fetch_all(sql, values![games, player, since]).await
    }

    /// The record against `first` leads, and a hidden or banned rival has no name.
    pub(super) async fn rivalries(
        &mut self,
        scope: Scope,
        first: PlayerId,
    ) -> Result<Vec<Rivalry>> {
        let sql = sql!(
            "SELECT o.player_id AS rival_id, MAX(n.name) AS rival_name,
                    COUNT(*) FILTER (WHERE e.final_rank < o.final_rank) AS won,
                    COUNT(*) FILTER (WHERE e.final_rank = o.final_rank) AS drawn,
                    COUNT(*) FILTER (WHERE e.final_rank > o.final_rank) AS lost
             FROM entrants e
             JOIN contests c ON c.id = e.contest_id AND c.format = 'duel' AND c.phase = 'decided'
             JOIN entrants o ON o.contest_id = c.id AND o.ordinal <> e.ordinal
             LEFT JOIN names n ON n.player_id = o.player_id AND n.server_id = c.server_id AND {}
             WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id)
             GROUP BY o.player_id
             ORDER BY o.player_id = $3 DESC, COUNT(*) DESC, o.player_id LIMIT {RIVALS_SHOWN}",
            is_listed("o.player_id", "c.server_id")
        );
        self.fetch_all(sql, values![scope.player, scope.server, first]).await
    }
}

impl Tx {
    pub fn save_rating(
        &mut self,
        server_id: ServerId,
        season: u16,
        player_id: PlayerId,
        new: Rating,
    ) {
        let Glicko2Rating { rating, deviation, volatility } = new.glicko;
        let row = RatingRow { rating, deviation, volatility, rated_at: new.at };
        self.upsert("ratings", columns![server_id, season, player_id], columns![row]);
    }
}
