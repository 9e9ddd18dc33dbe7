//! Leaderboards. The database ranks the players, so that only one page leaves it.

use std::ops::Range;

use sqlx::FromRow;
use strum::VariantArray;

use super::db::column::Value;
use super::db::row::{Field, Row};
use super::privacy::is_listed;
use super::{MAX_EXPORTED_ROWS, Reader, Result, Tx, row, sql, values};
use crate::common::{Day, PlayerId, ServerId};
use crate::guild::Calendar;
use crate::modes::{Daily, DailyKind, Game, logic};
use crate::ranking::{
    Credit, Leaderboard, LeaderboardQuery, MIN_AVERAGED_GAMES, Measure, PAGE_SIZE, Period,
    Standing, Sums, Totals, league,
};
use crate::solver::Level;

/// The values of `standings.board`, apart from the leagues.
const GAMES: &str = "games";
const PUZZLES: &str = "puzzles";
/// A result tells no lower rank, so that its cost does not grow with a server.
const MOST_RANKED: i64 = 100;
const SHOWN_RATING: &str = "(rating + 500000) / 1000000";

fn league_board(kind: DailyKind) -> String {
    format!("league-{kind}")
}

row!(Standing { rank, player, value });
row!(Sums { points, wins, averaged_games, over_par });
row!(Totals { rank, player, sums, rating });

/// A line of a ranking, and whether it is the one that follows the page for the asker.
struct Line<T>(T, bool);

impl<R: Row, T: Field> FromRow<'_, R> for Line<T> {
    fn from_row(row: &R) -> sqlx::Result<Self> {
        Ok(Self(T::read(row, "")?, Field::read(row, "is_asker")?))
    }
}

/// A server as its boards need it.
#[derive(Clone, Copy)]
pub struct BoardScope<'a> {
    pub server: ServerId,
    pub calendar: &'a Calendar,
    pub season: u16,
    pub today: Day,
}

impl Reader {
    /// Ranks the players that a query selects in server `$1`, and returns some lines and the asker's.
    /// The lowest `order` comes first. Equals share a rank, and stand in the order of their `tie`.
    pub(super) async fn ranked<T: Field>(
        &mut self,
        (players, mut values): (&str, Vec<Value>),
        order: &'static str,
        lines: Range<usize>,
        asker: Option<PlayerId>,
    ) -> Result<(Vec<T>, Option<T>)> {
        let [most, skip, own] = [1, 2, 3].map(|number| values.len() + number);
        values.extend(values![lines.len(), lines.start, asker]);
        let sql = sql!(
            "WITH board AS MATERIALIZED ({players})
             SELECT shown.*, name AS player_name FROM (
                 SELECT *, 0 AS is_asker FROM (
                     SELECT *, RANK() OVER (ORDER BY {order}) AS rank
                     FROM (SELECT * FROM board ORDER BY {order}, tie LIMIT ${most} + ${skip}) AS best
                     ORDER BY rank, tie LIMIT ${most} OFFSET ${skip}) AS page
                 UNION ALL
                 SELECT *, (SELECT COUNT(*) + 1 FROM board
                            WHERE ({order}) < (SELECT {order} FROM board WHERE player_id = ${own})), 1
                 FROM board WHERE player_id = ${own}) AS shown
             LEFT JOIN names n ON n.player_id = shown.player_id AND n.server_id = $1
             ORDER BY is_asker, rank, tie"
        );
        let mut lines: Vec<Line<T>> = self.fetch_all(sql, values).await?;
        let own = lines.pop_if(|Line(_, is_asker)| *is_asker).map(|Line(own, _)| own);
        Ok((lines.into_iter().map(|Line(line, _)| line).collect(), own))
    }

    pub(super) async fn ranked_page(
        &mut self,
        players: (&str, Vec<Value>),
        order: &'static str,
        page: u16,
        asker: PlayerId,
    ) -> Result<Leaderboard> {
        let first = usize::from(page) * PAGE_SIZE;
        let (mut rows, asker) =
            self.ranked(players, order, first..first + PAGE_SIZE + 1, Some(asker)).await?;
        let has_next_page = rows.len() > PAGE_SIZE;
        rows.truncate(PAGE_SIZE);
        Ok(Leaderboard { rows, asker, has_next_page, ..Leaderboard::default() })
    }

    /// Selects everyone on a board, with their value.
    async fn players_on(
        &mut self,
        BoardScope { server, calendar, season, today }: BoardScope<'_>,
        LeaderboardQuery { measure, period, kind, league, .. }: LeaderboardQuery,
    ) -> Result<(String, Vec<Value>)> {
        // With COALESCE, PostgreSQL would expect few players, and compare each with all who hide.
        let sum = |board: &str, value: &str, having: &str| {
            format!(
                "SELECT player_id, {value} AS value FROM standings
                 WHERE server_id = $1 AND board = '{board}' AND period = $2
                     AND (kind = $3 OR $3 IS NULL) GROUP BY player_id HAVING {having}"
            )
        };
        let total = |value: &str| format!("CAST(SUM({value}) AS BIGINT)");
        let points =
            |board: &str, value: &str| sum(board, &total(value), &format!("SUM({value}) > 0"));
        let mut key = period.key(today, if measure.has_seasons() { season } else { 1 });
        let players = match measure {
            Measure::Points => points(GAMES, "points"),
            Measure::Wins => points(GAMES, "wins"),
            Measure::Average => {
                let average = format!("{} / {}", total("over_par"), total("averaged_games"));
                sum(GAMES, &average, &format!("SUM(averaged_games) >= {MIN_AVERAGED_GAMES}"))
            }
            Measure::Daily => format!(
                "SELECT player_id, points AS value FROM standings WHERE server_id = $1
                 AND board = '{}' AND period = $2 AND kind = 'all' AND points > 0",
                league_board(league.unwrap_or_default())
            ),
            Measure::Puzzles => {
                let caps = String::from_iter(Level::VARIANTS.iter().filter_map(|&level| {
                    let cap = logic::worth_and_cap(level).1?;
                    Some(format!("WHEN kind = '{level}' AND points > {cap} THEN {cap} "))
                }));
                points(PUZZLES, &format!("CASE {caps} ELSE points END"))
            }
            Measure::Rating => {
                key = season.into();
                format!(
                    "SELECT player_id, {SHOWN_RATING} AS value FROM ratings
                     WHERE server_id = $1 AND season = $2"
                )
            }
            Measure::Streak => {
                key = self.outages(calendar).await?.oldest_alive(today).0;
                "SELECT p.player_id, days AS value
                 FROM daily_players p JOIN streaks s ON s.player_id = p.player_id
                 WHERE server_id = $1 AND last_day >= $2 AND days > 0"
                    .to_owned()
            }
        };
        let listed = is_listed("s.player_id", "$1");
        let sql = format!("SELECT *, player_id AS tie FROM ({players}) AS s WHERE {listed}");
        Ok((sql, values![server, key, kind]))
    }

    pub async fn leaderboard(
        &mut self,
        scope: BoardScope<'_>,
        query: LeaderboardQuery,
        asker: PlayerId,
    ) -> Result<Leaderboard> {
        let (players, values) = self.players_on(scope, query).await?;
        let order = if query.measure == Measure::Average { "value" } else { "-value" };
        let mut board =
            self.ranked_page((&players, values.clone()), order, query.page, asker).await?;
        if board.asker.is_none() {
            let sql =
                "SELECT averaged_games FROM standings WHERE server_id = $1 AND board = 'games'
                           AND period = $2 AND kind = COALESCE($3, kind) AND player_id = $4";
            let games = self.fetch_scalars::<i64>(sql, [values, values![asker]].concat()).await?;
            board.asker_averaged_games = games.iter().sum();
            board.asker_is_hidden = self.is_hidden(asker).await?;
        }
        Ok(board)
    }

    /// Some of those who share the lead in a league. To have only turned up is not to lead.
    pub(super) async fn league_winners(
        &mut self,
        server: ServerId,
        Daily { day, kind }: Daily,
        period: Period,
    ) -> Result<Vec<Standing>> {
        let best = format!(
            "SELECT player_id, points AS value, player_id AS tie FROM standings s
             WHERE server_id = $1 AND board = $2 AND period = $3 AND kind = 'all' AND points > $4
             AND {} ORDER BY points DESC, player_id LIMIT {PAGE_SIZE}",
            is_listed("s.player_id", "$1")
        );
        let values = values![server, league_board(kind), period.key(day, 1), league::points(None)];
        let (best, _) =
            self.ranked::<Standing>((&best, values), "-value", 0..PAGE_SIZE, None).await?;
        Ok(best.into_iter().filter(|row| row.rank == 1).collect())
    }

    /// A player's rank in this week's league. A hidden player has none, and nor has one far down.
    pub async fn league_rank(
        &mut self,
        server: ServerId,
        player: PlayerId,
        Daily { day, kind }: Daily,
    ) -> Result<Option<i64>> {
        let sql = sql!(
            "SELECT 1 + (SELECT COUNT(*) FROM (
                 SELECT 1 FROM standings o WHERE server_id = $1 AND board = $2 AND period = $3
                 AND kind = 'all' AND o.points > s.points AND {} LIMIT {MOST_RANKED}) AS better)
             FROM standings s
             WHERE server_id = $1 AND board = $2 AND period = $3 AND player_id = $4 AND {}",
            is_listed("o.player_id", "$1"),
            is_listed("$4", "$1")
        );
        let values = values![server, league_board(kind), Period::Week.key(day, 1), player];
        Ok(self.fetch_scalars(sql, values).await?.pop().filter(|&rank| rank <= MOST_RANKED))
    }

    /// Everyone's totals in a season, best first.
    pub async fn totals(&mut self, server: ServerId, season: u16) -> Result<Vec<Totals>> {
        let sums = ["points", "wins", "averaged_games", "over_par"]
            .map(|column| format!("CAST(SUM({column}) AS BIGINT) AS {column}"));
        let players = format!(
            "SELECT player_id, player_id AS tie, {}, MAX(rating) AS rating FROM (
                 SELECT player_id, points, wins, averaged_games, over_par, NULL AS rating
                 FROM standings WHERE server_id = $1 AND board = '{GAMES}' AND period = $2
                 UNION ALL SELECT player_id, 0, 0, 0, 0, {SHOWN_RATING}
                 FROM ratings WHERE server_id = $1 AND season = $3) AS s
             WHERE {} GROUP BY player_id",
            sums.join(", "),
            is_listed("s.player_id", "$1")
        );
        let values = values![server, Period::All.key(Day(0), season), season];
        Ok(self.ranked((&players, values), "-points", 0..MAX_EXPORTED_ROWS, None).await?.0)
    }
}

impl Tx {
    pub fn add_to_standings(&mut self, game: &Game, day: Day, credit: Credit) {
        let sums = Sums {
            points: credit.points.into(),
            wins: game.won_in().is_some().into(),
            averaged_games: credit.over_par.is_some().into(),
            over_par: credit.over_par.unwrap_or(0).into(),
        };
        let board = (GAMES, game.puzzle.rules().kind().into());
        self.add_sums(game.setup.place.server, credit.player, board, Period::VARIANTS, day, sums);
    }

    pub fn add_puzzle_points(&mut self, game: &Game, day: Day, level: Level, points: u32) {
        let sums = Sums { points: points.into(), ..Sums::default() };
        let (server, player) = (game.setup.place.server, game.setup.starter.id);
        self.add_sums(server, player, (PUZZLES, level.into()), Period::VARIANTS, day, sums);
    }

    pub fn add_league_points(
        &mut self,
        (server, player): (ServerId, PlayerId),
        Daily { day, kind }: Daily,
        periods: &[Period],
        points: i64,
    ) {
        let sums = Sums { points, ..Sums::default() };
        self.add_sums(Some(server), player, (&league_board(kind), "all"), periods, day, sums);
    }

    /// Of all the boards, only that of the games has seasons.
    fn add_sums(
        &mut self,
        server: Option<ServerId>,
        player: PlayerId,
        (board, kind): (&str, &str),
        periods: &[Period],
        day: Day,
        Sums { points, wins, averaged_games, over_par }: Sums,
    ) {
        let sql = "
            INSERT INTO standings VALUES ($1, $2, COALESCE(
                (SELECT 1 - season FROM servers WHERE id = $1 AND $2 = 'games' AND $3 = 0), $3),
                $4, $5, $6, $7, $8, $9)
            ON CONFLICT (server_id, board, period, player_id, kind) DO UPDATE
            SET points = standings.points + $6, wins = standings.wins + $7,
                averaged_games = standings.averaged_games + $8, over_par = standings.over_par + $9";
        for period in periods.iter().filter(|_| server.is_some()) {
            let key = values![server, board, period.key(day, 1), player, kind];
            self.queue(sql, [key, values![points, wins, averaged_games, over_par]].concat());
        }
    }

    /// Takes a player off all of a server's boards, of every season. Their own stats stay.
    pub fn remove_from_boards(&mut self, server: ServerId, player: PlayerId) {
        self.mark_changed_with(player);
        for sql in [
            "UPDATE cup_entries SET is_void = 1
             WHERE player_id = $2 AND cup_id IN (SELECT id FROM cups WHERE server_id = $1)",
            "DELETE FROM daily_players WHERE server_id = $1 AND player_id = $2",
            // Adding zero keeps SQLite from reading every row of the server.
            "UPDATE daily_entries SET is_void = 1 WHERE server_id + 0 = $1 AND player_id = $2
             AND day IN (SELECT daily_day FROM games WHERE owner_id = $2 AND daily_day IS NOT NULL)",
            "DELETE FROM standings WHERE server_id + 0 = $1 AND player_id = $2",
            "DELETE FROM ratings WHERE server_id + 0 = $1 AND player_id = $2",
        ] {
            self.queue(sql, values![server, player]);
        }
    }
}
