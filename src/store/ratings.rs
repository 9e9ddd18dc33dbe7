//! Duel ratings, and records against other players.

use skillratings::glicko2::Glicko2Rating;

use super::db::row::Row;
use super::db::value::values;
use super::privacy::is_listed;
use super::{Result, Scope, Tx};
use crate::common::{GameId, PlayerId, ServerId, Timestamp};
use crate::ranking::{Rating, Rivalry};

const MILLION: f64 = 1e6;
const RIVALS_SHOWN: i64 = 5;

pub struct RatedDuel {
    pub server: ServerId,
    pub opponent: PlayerId,
    pub ended_at: Timestamp,
}

impl Tx {
    pub async fn rating(
        &mut self,
        server: ServerId,
        season: u16,
        player: PlayerId,
    ) -> Result<Option<Rating>> {
        let sql = "SELECT rating, deviation, volatility, rated_at FROM ratings
                   WHERE server_id = $1 AND season = $2 AND player_id = $3";
        let read = |row: &Row| {
            let real = |column| row.integer(column).map(|millionths| millionths as f64 / MILLION);
            let glicko = Glicko2Rating {
                rating: real("rating")?,
                deviation: real("deviation")?,
                volatility: real("volatility")?,
            };
            Ok(Rating { glicko, at: row.time("rated_at")? })
        };
        self.optional(sql, values![server, season, player], read).await
    }

    pub fn save_rating(&mut self, server: ServerId, season: u16, player: PlayerId, rating: Rating) {
        let Glicko2Rating { rating: value, deviation, volatility } = rating.glicko;
        let [value, deviation, volatility] =
            [value, deviation, volatility].map(|real| (real * MILLION).round() as i64);
        self.queue(
            "INSERT INTO ratings (server_id, season, player_id, rating, deviation, volatility,
                                  rated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (server_id, season, player_id)
             DO UPDATE SET rating = $4, deviation = $5, volatility = $6, rated_at = $7",
            values![server, season, player, value, deviation, volatility, rating.at],
        );
    }

    /// A player's rated duels that ended since this time.
    pub async fn rated_duels(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<RatedDuel>> {
        let sql = "
            SELECT c.server_id, o.player_id, c.deadline FROM entrants e
            JOIN entrants o ON o.contest_id = e.contest_id AND o.ordinal <> e.ordinal
            JOIN contests c ON c.id = e.contest_id
            WHERE e.player_id = $1 AND e.rating_after IS NOT NULL AND c.deadline >= $2";
        self.list(sql, values![player, since], read_duel).await
    }

    pub async fn rated_duels_among(
        &mut self,
        games: &[GameId],
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<RatedDuel>> {
        let sql = "
            SELECT c.server_id, o.player_id, c.deadline FROM contests c
            JOIN entrants o ON o.contest_id = c.id AND o.player_id <> $2 AND o.rating_after IS NOT NULL
            WHERE c.id IN (SELECT contest_id FROM games WHERE id IN ($1)) AND c.deadline >= $3";
        self.list(sql, values![games, player, since], read_duel).await
    }

    /// The record against `first` leads, and a hidden or banned rival has no name.
    pub(super) async fn rivalries(
        &mut self,
        scope: Scope,
        first: PlayerId,
    ) -> Result<Vec<Rivalry>> {
        let sql = concat!(
            "
            SELECT o.player_id, MAX(n.name) AS name,
                   COUNT(*) FILTER (WHERE e.final_rank < o.final_rank) AS won,
                   COUNT(*) FILTER (WHERE e.final_rank = o.final_rank) AS drawn,
                   COUNT(*) FILTER (WHERE e.final_rank > o.final_rank) AS lost
            FROM entrants e
            JOIN contests c ON c.id = e.contest_id AND c.format = 'duel' AND c.phase = 'decided'
            JOIN entrants o ON o.contest_id = c.id AND o.ordinal <> e.ordinal
            LEFT JOIN names n ON n.player_id = o.player_id AND n.server_id = c.server_id
                             AND ",
            is_listed!("o.player_id", "c.server_id"),
            "
            WHERE e.player_id = $1 AND c.server_id = COALESCE($2, c.server_id)
            GROUP BY o.player_id
            ORDER BY o.player_id = $3 DESC, COUNT(*) DESC, o.player_id LIMIT $4"
        );
        let read = |row: &Row| {
            let won = row.integer("won")?;
            let drawn = row.integer("drawn")?;
            let lost = row.integer("lost")?;
            Ok(Rivalry { rival: row.player("player_id", "name")?, won, drawn, lost })
        };
        self.list(sql, values![scope.player, scope.server, first, RIVALS_SHOWN], read).await
    }
}

fn read_duel(row: &Row) -> Result<RatedDuel> {
    Ok(RatedDuel {
        server: ServerId(row.integer("server_id")?),
        opponent: PlayerId(row.integer("player_id")?),
        ended_at: row.time("deadline")?,
    })
}
