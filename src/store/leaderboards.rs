//! Leaderboards. Each reads a value for every player, which [`rank`] then puts in order.

use std::collections::{BTreeMap, HashMap};

use strum::VariantArray;

use super::db::row::{Row, packed};
use super::db::value::{Value, values};
use super::privacy::is_listed;
use super::{MAX_EXPORTED_ROWS, Result, Tx};
use crate::common::{Day, Player, PlayerId, ServerId, Timestamp};
use crate::modes::{Game, GameSetup, logic};
use crate::ranking::{
    Credit, Leaderboard, LeaderboardQuery, League, MIN_AVERAGED_GAMES, Measure, PAGE_SIZE, Period,
    Standing, Sums, Totals, rank,
};
use crate::rules::Kind;
use crate::solver::Level;

/// The values of `standings.board`.
const GAMES: &str = "games";
const PUZZLES: &str = "puzzles";

fn league_board(league: League) -> &'static str {
    match league {
        League::Numbers => "league-numbers",
        League::Words => "league-words",
        League::Logic => "league-logic",
        League::Overall => "league",
    }
}

type Values = Vec<(PlayerId, i64)>;

impl Tx {
    pub fn add_to_standings(&mut self, game: &Game, day: Day, credit: Credit) {
        let sums = Sums {
            points: credit.points.into(),
            wins: game.won_in().is_some().into(),
            averaged_games: credit.over_par.is_some().into(),
            over_par: credit.over_par.unwrap_or(0).into(),
        };
        let kind = game.puzzle.rules().kind().into();
        self.add_sums(game.setup.place.server, credit.player, (GAMES, kind), day, sums);
    }

    pub fn add_puzzle_points(&mut self, game: &Game, day: Day, level: Level, points: u32) {
        let GameSetup { place, starter, .. } = &game.setup;
        let sums = Sums { points: points.into(), ..Sums::default() };
        self.add_sums(place.server, starter.id, (PUZZLES, level.into()), day, sums);
    }

    /// Adds to the week, the month and the season.
    fn add_sums(
        &mut self,
        server: Option<ServerId>,
        player: PlayerId,
        (board, kind): (&str, &str),
        day: Day,
        sums: Sums,
    ) {
        let Some(server) = server else { return };
        self.queue(
            "INSERT INTO standings
             SELECT $1, $2, period, $3, $4, $7, $8, $9, $10
             FROM (SELECT $5 AS period UNION ALL SELECT $6 UNION ALL
                   SELECT COALESCE((SELECT 1 - season FROM servers
                                    WHERE id = $1 AND $2 = 'games'), 0)) AS periods
             WHERE TRUE
             ON CONFLICT (server_id, board, period, player_id, kind) DO UPDATE
             SET points = standings.points + $7, wins = standings.wins + $8,
                 averaged_games = standings.averaged_games + $9,
                 over_par = standings.over_par + $10",
            values![
                server,
                board,
                player,
                kind,
                Period::Week.key(day, 1),
                Period::Month.key(day, 1),
                sums.points,
                sums.wins,
                sums.averaged_games,
                sums.over_par,
            ],
        );
    }

    /// Sets a player's points for the week and the month that hold a day. Their points of all time
    /// move by as much as the week's.
    pub fn save_league_totals(
        &mut self,
        server: ServerId,
        player: PlayerId,
        league: League,
        day: Day,
        [week, month]: [i64; 2],
    ) {
        let key = |period: Period| period.key(day, 1);
        self.queue(
            "WITH own AS NOT MATERIALIZED (
               SELECT period, points FROM standings
               WHERE server_id = $1 AND board = $2 AND player_id = $3)
             INSERT INTO standings (server_id, board, period, player_id, kind, points)
             SELECT $1, $2, period, $3, 'all', points
             FROM (SELECT $4 AS period, $5 AS points UNION ALL SELECT $6, $7 UNION ALL
                   SELECT 0, $5 + COALESCE((SELECT points FROM own WHERE period = 0), 0)
                                - COALESCE((SELECT points FROM own WHERE period = $4), 0)) AS new
             WHERE TRUE
             ON CONFLICT (server_id, board, period, player_id, kind)
             DO UPDATE SET points = excluded.points",
            values![
                server,
                league_board(league),
                player,
                key(Period::Week),
                week,
                key(Period::Month),
                month
            ],
        );
    }

    /// The board as it is for the period that holds `day`.
    pub async fn leaderboard(
        &mut self,
        server: ServerId,
        query: LeaderboardQuery,
        season: u16,
        asker: Option<PlayerId>,
        day: Day,
    ) -> Result<Leaderboard> {
        let LeaderboardQuery { measure, period, kind, league, page, .. } = query;
        let mut asker_averaged_games = 0;
        let mut values: Values = match measure {
            Measure::Streak => {
                let streaks = self.streaks(server, day).await?;
                streaks.into_iter().map(|(player, streak)| (player, streak.days)).collect()
            }
            Measure::Daily => {
                self.league_points(server, league.unwrap_or(League::Overall), period, day).await?
            }
            Measure::Rating => self.ratings(server, season).await?,
            Measure::Puzzles => self.puzzle_points(server, period.key(day, 1)).await?,
            Measure::Points | Measure::Wins | Measure::Average => {
                let sums = self.sums(server, period.key(day, season), kind).await?;
                let own = sums.iter().find(|&&(player, _)| Some(player) == asker);
                asker_averaged_games = own.map_or(0, |(_, sums)| sums.averaged_games);
                let value = |(player, sums): (_, Sums)| Some((player, sums.value(measure)?));
                sums.into_iter().filter_map(value).collect()
            }
        };
        values.sort();
        let is_less_better = measure == Measure::Average;
        let board = self.ranked_page(server, values, is_less_better, page, asker).await?;
        Ok(Leaderboard { asker_averaged_games, ..board })
    }

    /// Players who tie keep their order.
    pub(super) async fn ranked_page(
        &mut self,
        server: ServerId,
        values: Values,
        is_less_better: bool,
        page: u16,
        asker: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let ranked = rank(values, |&(_, value)| if is_less_better { value } else { -value });
        let skipped = usize::from(page) * PAGE_SIZE;
        let own = ranked.iter().find(|(_, (player, _))| Some(*player) == asker);
        let shown = Vec::from_iter(ranked.iter().skip(skipped).take(PAGE_SIZE).chain(own));
        let players = self.named(server, shown.iter().map(|(_, (player, _))| *player)).await?;
        let standing = |(&(rank, (_, value)), player)| Standing { rank, player, value };
        let mut rows: Vec<_> = shown.into_iter().zip(players).map(standing).collect();
        Ok(Leaderboard {
            asker: own.and_then(|_| rows.pop()),
            rows,
            has_next_page: ranked.len() > skipped + PAGE_SIZE,
            ..Leaderboard::default()
        })
    }

    /// These players, in the same order, under their names in a server.
    pub async fn named(
        &mut self,
        server: ServerId,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Result<Vec<Player>> {
        let sql =
            "SELECT player_id, name FROM names WHERE server_id + 0 = $1 AND player_id IN ($2)";
        let players = Vec::from_iter(players);
        let ids = Value::List(players.iter().map(|id| id.0).collect());
        let read = |row: &Row| Ok((PlayerId(row.integer("player_id")?), row.parsed("name")?));
        let names =
            HashMap::<_, String>::from_iter(self.list(sql, [server.into(), ids], read).await?);
        let player = |id| Player { id, name: names.get(&id).cloned().unwrap_or_default() };
        Ok(players.into_iter().map(player).collect())
    }

    async fn sums(
        &mut self,
        server: ServerId,
        period: i64,
        kind: Option<Kind>,
    ) -> Result<Vec<(PlayerId, Sums)>> {
        let sql = packed!(
            ["player_id", "points", "wins", "averaged_games", "over_par"],
            "FROM (SELECT player_id, SUM(points) AS points, SUM(wins) AS wins,
                          SUM(averaged_games) AS averaged_games, SUM(over_par) AS over_par
                   FROM standings
                   WHERE server_id = $1 AND board = $2 AND period = $3 AND kind = COALESCE($4, kind)
                   GROUP BY player_id) AS s WHERE ",
            is_listed!("s.player_id", "$1")
        );
        let read = |row: &[i64]| {
            let &[player, points, wins, averaged_games, over_par] = row.as_array()?;
            Some((PlayerId(player), Sums { points, wins, averaged_games, over_par }))
        };
        self.unpack(sql, values![server, GAMES, period, kind.map(|kind| kind.to_string())], read)
            .await
    }

    pub async fn league_points(
        &mut self,
        server: ServerId,
        league: League,
        period: Period,
        day: Day,
    ) -> Result<Values> {
        let sql = packed!(
            ["player_id", "points"],
            "FROM standings s WHERE server_id = $1 AND board = $2 AND period = $3 AND points > 0 AND ",
            is_listed!("s.player_id", "$1")
        );
        self.unpack(sql, values![server, league_board(league), period.key(day, 1)], read_value)
            .await
    }

    /// The boards that have someone on them, each with the period at which it opens.
    pub async fn boards_in_use(
        &mut self,
        server: ServerId,
        season: u16,
        today: Day,
    ) -> Result<Vec<(Measure, Period)>> {
        let sql = concat!(
            "SELECT 1 FROM standings s WHERE server_id = $1 AND board = $2 AND period = $3 AND ",
            is_listed!("s.player_id", "$1"),
            " GROUP BY player_id
              HAVING SUM(CASE $4 WHEN 'average' THEN averaged_games WHEN 'wins' THEN wins
                                 ELSE points END) >= $5 LIMIT 1"
        );
        let league = league_board(League::Overall);
        let mut boards = Vec::new();
        for (measure, board, period, season, least) in [
            (Measure::Daily, league, Period::Week, 1, 1),
            (Measure::Daily, league, Period::All, 1, 1),
            (Measure::Points, GAMES, Period::All, season, 1),
            (Measure::Wins, GAMES, Period::All, season, 1),
            (Measure::Average, GAMES, Period::All, season, MIN_AVERAGED_GAMES),
            (Measure::Puzzles, PUZZLES, Period::All, 1, 1),
        ] {
            let values =
                values![server, board, period.key(today, season), measure.to_string(), least];
            boards.extend(self.fetch(sql, values).await?.first().map(|_| (measure, period)));
        }
        boards.dedup_by_key(|&mut (measure, _)| measure);
        boards.extend(
            self.streaks(server, today).await?.first().map(|_| (Measure::Streak, Period::All)),
        );
        boards.extend(
            self.ratings(server, season).await?.first().map(|_| (Measure::Rating, Period::All)),
        );
        Ok(boards)
    }

    async fn puzzle_points(&mut self, server: ServerId, period: i64) -> Result<Values> {
        let sql = packed!(
            ["player_id", "points", "CASE kind WHEN 'easy' THEN 0 WHEN 'medium' THEN 1 ELSE 2 END"],
            "FROM standings s WHERE server_id = $1 AND board = $2 AND period = $3 AND points > 0 AND ",
            is_listed!("s.player_id", "$1")
        );
        let read = |row: &[i64]| {
            let &[player, points, level] = row.as_array()?;
            let (_, cap) = logic::worth_and_cap(*Level::VARIANTS.get(level as usize)?);
            Some((PlayerId(player), points.min(cap.map_or(i64::MAX, i64::from))))
        };
        let mut totals = BTreeMap::new();
        for (player, points) in self.unpack(sql, values![server, PUZZLES, period], read).await? {
            *totals.entry(player).or_default() += points;
        }
        Ok(Vec::from_iter(totals))
    }

    async fn ratings(&mut self, server: ServerId, season: u16) -> Result<Values> {
        let sql = packed!(
            ["player_id", "(rating + 500000) / 1000000"],
            "FROM ratings r WHERE server_id = $1 AND season = $2 AND ",
            is_listed!("r.player_id", "$1")
        );
        self.unpack(sql, values![server, season], read_value).await
    }

    /// Everyone's totals in a season, best first.
    pub async fn totals(&mut self, server: ServerId, season: u16) -> Result<Vec<Totals>> {
        let period = Period::All.key(Day(0), season);
        let mut all = BTreeMap::from_iter(self.sums(server, period, None).await?);
        let ratings = BTreeMap::from_iter(self.ratings(server, season).await?);
        ratings.keys().for_each(|&player| _ = all.entry(player).or_default());
        let mut ranked = rank(Vec::from_iter(all), |(_, sums)| -sums.points);
        ranked.truncate(MAX_EXPORTED_ROWS);
        let players = self.named(server, ranked.iter().map(|(_, (player, _))| *player)).await?;
        let totals = |((rank, (id, sums)), player)| Totals {
            rank,
            player,
            sums,
            rating: ratings.get(&id).copied(),
        };
        Ok(ranked.into_iter().zip(players).map(totals).collect())
    }

    /// Takes a player off all of a server's boards, of every season. Their own stats stay.
    pub fn remove_from_boards(&mut self, server: ServerId, player: PlayerId, now: Timestamp) {
        self.refresh_boards_of(player);
        let sql =
            "UPDATE daily_players SET removed_at = $3 WHERE server_id = $1 AND player_id = $2";
        self.queue(sql, values![server, player, now]);
        for sql in [
            "UPDATE cup_entries SET is_void = 1
             WHERE player_id = $2 AND cup_id IN (SELECT id FROM cups WHERE server_id = $1)",
            // Adding zero keeps SQLite from reading every row of the server.
            "DELETE FROM standings WHERE server_id + 0 = $1 AND player_id = $2",
            "DELETE FROM ratings WHERE server_id + 0 = $1 AND player_id = $2",
        ] {
            self.queue(sql, values![server, player]);
        }
    }
}

fn read_value(row: &[i64]) -> Option<(PlayerId, i64)> {
    row.as_array().map(|&[player, value]| (PlayerId(player), value))
}
