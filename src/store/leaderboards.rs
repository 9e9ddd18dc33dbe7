//! Leaderboards, kept as running totals per server, period and kind of game.

use super::db::row::Row;
use super::db::value::values;
use super::{MAX_EXPORTED_ROWS, Page, StoreError, Tx};
use crate::common::{Player, PlayerId, ServerId, Timestamp};
use crate::guild::ServerSettings;
use crate::modes::Game;
use crate::ranking::{
    Credit, Leaderboard, LeaderboardQuery, MIN_AVERAGED_GAMES, Measure, PAGE_SIZE, Period,
    Standing, Totals,
};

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
#[rustfmt::skip]
macro_rules! statements {
    ($value:literal $order:literal, ranked if $ranked:literal, between if $between:literal) => {
        Statements {
            page: concat!(
                "SELECT page.player_id, page.value, n.name
                 FROM (SELECT player_id, ", $value, " AS value ", on_board!(), " AND ", $ranked, "
                       ORDER BY ", $value, " ", $order, ", player_id LIMIT $4 OFFSET $5) AS page
                 LEFT JOIN names n ON n.player_id = page.player_id AND n.server_id = $1
                 ORDER BY page.value ", $order, ", page.player_id"),
            own: concat!(
                "SELECT CASE WHEN ", $ranked, " THEN ", $value, " END AS value, rated_games ",
                on_board!(), " AND player_id = $4"),
            between: concat!(
                "SELECT COUNT(*) AS players ", on_board!(), " AND ", $ranked, " AND ", $between),
            tied_above: concat!(
                "SELECT COUNT(*) AS players ", on_board!(), " AND ", $ranked,
                " AND ", $value, " = $4 AND player_id < $5"),
        }
    };
}

macro_rules! on_board {
    () => {
        "FROM standings WHERE server_id = $1 AND period = $2 AND kind = $3 AND is_hidden = 0"
    };
}

const POINTS: Statements =
    statements!("points" "DESC", ranked if "points > 0", between if "points > $4 AND points <= $5");
const WINS: Statements =
    statements!("wins" "DESC", ranked if "wins > 0", between if "wins > $4 AND wins <= $5");
const AVERAGE: Statements = statements!(
    "average" "ASC", ranked if "average IS NOT NULL", between if "average < $4 AND average >= $5"
);

impl Tx {
    pub fn add_to_standings(&mut self, game: &Game, ended_at: Timestamp, credit: Credit) {
        let Some(server) = game.setup.place.server else { return };
        self.queue(
            "INSERT INTO standings (player_id, server_id, period, kind, points, wins, rated_games,
                                    over_par, is_hidden)
             SELECT $1, $2, period, kind, $8, $9, $10, $11,
                    CASE WHEN EXISTS (SELECT 1 FROM hidden_players WHERE player_id = $1)
                           OR EXISTS (SELECT 1 FROM bans WHERE player_id = $1 AND server_id = $2)
                         THEN 1 ELSE 0 END
             FROM (SELECT $3 AS period UNION ALL SELECT $4 UNION ALL
                   SELECT 1 - COALESCE((SELECT season FROM servers WHERE id = $2), $5)) AS periods,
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
                Period::Week.key(ended_at, 1),
                Period::Month.key(ended_at, 1),
                ServerSettings::default().season,
                game.puzzle.rules().kind().to_string(),
                BOTH_KINDS.to_owned(),
                credit.points,
                game.won_in().is_some(),
                credit.over_par.is_some(),
                credit.over_par.unwrap_or(0),
                MIN_AVERAGED_GAMES,
            ],
        );
    }

    pub async fn leaderboard(
        &mut self,
        server: ServerId,
        query: LeaderboardQuery,
        season: u16,
        asker: &Player,
        now: Timestamp,
    ) -> Result<Leaderboard, StoreError> {
        let page = Page { server, number: query.page, asker: Some(asker.id) };
        let sql = match query.measure {
            Measure::Points => POINTS,
            Measure::Wins => WINS,
            Measure::Average => AVERAGE,
            Measure::Streak => return self.streak_board(page, now.day()).await,
            Measure::Daily => {
                return self.league(page, query.period.start(now).day(), now.day()).await;
            }
            Measure::Puzzles => return self.puzzle_board(page, query.period.start(now)).await,
            Measure::Rating => return self.rating_board(page, season).await,
        };
        let period = query.period.key(now, season);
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
            let value = row.integer("value")?;
            let player = row.player("player_id", "name")?;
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
        let mut board = Leaderboard { rows, has_next_page, ..Leaderboard::default() };
        if let Some(own) =
            self.fetch(sql.own, values![server, period, kind(), asker.id]).await?.pop()
        {
            board.asker_averaged_games = own.integer("rated_games")?;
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

    /// Everyone's totals in a season, best first.
    pub async fn totals(
        &mut self,
        server: ServerId,
        season: u16,
    ) -> Result<Vec<Totals>, StoreError> {
        let sql = "
            SELECT n.player_id, n.name, COALESCE(s.points, 0) AS points,
                   COALESCE(s.wins, 0) AS wins, s.average, (r.rating + 500000) / 1000000 AS rating
            FROM names n
            LEFT JOIN standings s ON s.player_id = n.player_id AND s.server_id = $1
                                 AND s.period = 1 - $2 AND s.kind = $3
            LEFT JOIN ratings r ON r.player_id = n.player_id AND r.server_id = $1 AND r.season = $2
            WHERE n.server_id = $1 AND COALESCE(s.points, r.rating) IS NOT NULL
              AND n.player_id NOT IN (SELECT player_id FROM hidden_players
                  UNION ALL SELECT player_id FROM bans WHERE server_id = $1)
            ORDER BY 3 DESC, n.player_id LIMIT $4";
        let read = |row: &Row| {
            Ok(Totals {
                player: row.player("player_id", "name")?,
                points: row.integer("points")?,
                wins: row.integer("wins")?,
                average: row.optional_integer("average")?,
                rating: row.optional_integer("rating")?,
            })
        };
        self.list(sql, values![server, season, BOTH_KINDS, MAX_EXPORTED_ROWS], read).await
    }

    /// Takes a player off all of a server's boards, of every season. Their own stats stay.
    pub fn remove_from_boards(&mut self, server: ServerId, player: PlayerId) {
        for sql in [
            "DELETE FROM standings WHERE server_id = $1 AND player_id = $2",
            "DELETE FROM ratings WHERE server_id = $1 AND player_id = $2",
            "DELETE FROM daily_players WHERE server_id = $1 AND player_id = $2",
            "UPDATE games SET puzzle_points = NULL
             WHERE server_id = $1 AND owner_id = $2 AND puzzle_points IS NOT NULL",
        ] {
            self.queue(sql, values![server, player]);
        }
    }
}
