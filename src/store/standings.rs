//! Leaderboards, kept as running totals per server, period and kind of game.

use super::row::Columns;
use super::tx::values;
use super::{StoreError, Tx};
use crate::ids::{Player, ServerId};
use crate::modes::Game;
use crate::ranking::{
    Credit, Leaderboard, LeaderboardQuery, MIN_RATED_GAMES, Measure, PAGE_SIZE, Period, Standing,
};
use crate::timestamp::Timestamp;

const BOTH_KINDS: &str = "both";

/// The statements for one measure. `$1` to `$3` are always the server, the period and the kind.
struct Statements {
    page: &'static str,
    own: &'static str,
    /// Counts those ahead of the value `$4`, and not ahead of `$5`.
    between: &'static str,
    /// Counts those with the value `$4` who are listed before the player `$5`.
    tied_above: &'static str,
}

/// `$ranked` repeats the condition of the measure's partial index, so that the index is used.
macro_rules! statements {
    ($value:literal $order:literal, ranked if $ranked:literal, between if $between:literal) => {
        Statements {
            page: concat!(
                "SELECT page.player_id, page.value, n.name
                 FROM (SELECT player_id, ",
                $value,
                " AS value FROM standings
                       WHERE server_id = $1 AND period = $2 AND kind = $3 AND ",
                $ranked,
                "
                       ORDER BY ",
                $value,
                " ",
                $order,
                ", player_id LIMIT $4 OFFSET $5) AS page
                 LEFT JOIN names n ON n.player_id = page.player_id AND n.server_id = $1
                 ORDER BY page.value ",
                $order,
                ", page.player_id"
            ),
            own: concat!(
                "SELECT CASE WHEN ",
                $ranked,
                " THEN ",
                $value,
                " END AS value, rated_games
                 FROM standings
                 WHERE server_id = $1 AND period = $2 AND kind = $3 AND player_id = $4"
            ),
            between: concat!(
                "SELECT COUNT(*) AS players FROM standings
                 WHERE server_id = $1 AND period = $2 AND kind = $3 AND ",
                $between,
                " AND ",
                $ranked
            ),
            tied_above: concat!(
                "SELECT COUNT(*) AS players FROM standings
                 WHERE server_id = $1 AND period = $2 AND kind = $3 AND ",
                $value,
                " = $4
                   AND player_id < $5 AND ",
                $ranked
            ),
        }
    };
}

fn statements(measure: Measure) -> Statements {
    match measure {
        Measure::Points => {
            statements!("points" "DESC", ranked if "points > 0", between if "points > $4 AND points <= $5")
        }
        Measure::Wins => {
            statements!("wins" "DESC", ranked if "wins > 0", between if "wins > $4 AND wins <= $5")
        }
        Measure::Average => {
            statements!("average" "ASC", ranked if "average IS NOT NULL", between if "average < $4 AND average >= $5")
        }
    }
}

impl Tx {
    pub(super) fn add_to_standings(&mut self, game: &Game, ended_at: Timestamp, credit: Credit) {
        let Some(server) = game.setup.place.server else { return };
        self.queue(
            "INSERT INTO standings (player_id, server_id, period, kind, points, wins, rated_games,
                                    over_par)
             SELECT $1, $2, period, kind, $8, $9, $10, $11
             FROM (SELECT $3 AS period UNION ALL SELECT $4 UNION ALL SELECT $5) AS periods,
                  (SELECT $6 AS kind UNION ALL SELECT $7) AS kinds
             WHERE TRUE
             ON CONFLICT (player_id, server_id, period, kind) DO UPDATE SET
                 points = standings.points + $8,
                 wins = standings.wins + $9,
                 rated_games = standings.rated_games + $10,
                 over_par = standings.over_par + $11,
                 average = CASE WHEN standings.rated_games + $10 >= $12
                     THEN (standings.over_par + $11) / (standings.rated_games + $10) END",
            values![
                credit.player,
                server,
                Period::Week.key(ended_at),
                Period::Month.key(ended_at),
                Period::All.key(ended_at),
                game.puzzle.rules().kind().to_string(),
                BOTH_KINDS.to_owned(),
                credit.points,
                game.won_in().is_some(),
                credit.over_par.is_some(),
                credit.over_par.unwrap_or(0),
                MIN_RATED_GAMES,
            ],
        );
    }

    pub async fn leaderboard(
        &mut self,
        server: ServerId,
        query: LeaderboardQuery,
        asker: &Player,
        now: Timestamp,
    ) -> Result<Leaderboard, StoreError> {
        let sql = statements(query.measure);
        let period = query.period.key(now);
        let kind = || query.kind.map_or(BOTH_KINDS, Into::into).to_owned();
        // Every count walks the index, so each starts from the nearest rank that is known.
        let count = async |tx: &mut Self, statement, from: i64, to: i64| {
            tx.fetch(statement, values![server, period, kind(), from, to]).await?[0]
                .integer("players")
        };

        let offset = i64::from(query.page) * i64::from(PAGE_SIZE);
        let page =
            self.fetch(sql.page, values![server, period, kind(), PAGE_SIZE + 1, offset]).await?;
        let mut rows: Vec<Standing> = Vec::new();
        for (row, position) in page.iter().zip(offset + 1..=offset + i64::from(PAGE_SIZE)) {
            let (value, player) = (row.integer("value")?, row.player("player_id", "name")?);
            let rank = match rows.last() {
                Some(above) if above.value == value => above.rank,
                None if offset > 0 => {
                    position - count(self, sql.tied_above, value, player.id.0).await?
                }
                _ => position,
            };
            rows.push(Standing { rank, player, value });
        }

        let has_next_page = page.len() > rows.len();
        let mut board = Leaderboard { rows, has_next_page, asker: None, asker_rated_games: 0 };
        if let Some(own) =
            self.fetch(sql.own, values![server, period, kind(), asker.id]).await?.pop()
        {
            board.asker_rated_games = own.integer("rated_games")?;
            if let Some(value) = own.optional_integer("value")? {
                let is_ahead = |other: i64| {
                    if query.measure == Measure::Average { other <= value } else { other >= value }
                };
                let best_possible =
                    if query.measure == Measure::Average { i64::MIN } else { i64::MAX };
                let known = board.rows.iter().rfind(|row| is_ahead(row.value));
                let (rank, from) = known.map_or((1, best_possible), |row| (row.rank, row.value));
                let rank = rank + count(self, sql.between, value, from).await?;
                board.asker = Some(Standing { rank, player: asker.clone(), value });
            }
        }
        Ok(board)
    }
}
