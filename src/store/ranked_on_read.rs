//! Leaderboards that are ranked when they are read: streaks, ratings and one day's results.

use super::db::value::{Value, values};
use super::{StoreError, Tx};
use crate::common::{Day, PlayerId, ServerId, Timestamp};
use crate::modes::{Daily, logic};
use crate::ranking::{DailyStandings, Leaderboard, PAGE_SIZE, Standing};
use crate::solver::Level;

/// Ranks the `player_id` and `value` of `$entries`. `$1` is the server, `$2` and `$3` bound the
/// lines, and `$4` is a player who is wanted wherever they stand.
macro_rules! ranked {
    ($order:literal, $entries:literal) => {
        concat!(
            "SELECT ranked.*, n.name FROM (
                 SELECT player_id, value, RANK() OVER (ORDER BY value ",
            $order,
            ") AS ranking,
                        ROW_NUMBER() OVER (ORDER BY value ",
            $order,
            ", player_id) AS line
                 FROM (",
            $entries,
            ") AS entries
                 WHERE player_id NOT IN (SELECT player_id FROM hidden_players
                     UNION ALL SELECT player_id FROM bans WHERE server_id = $1)) AS ranked
             LEFT JOIN names n ON n.player_id = ranked.player_id AND n.server_id = $1
             WHERE line BETWEEN $2 AND $3 OR ranked.player_id = $4 ORDER BY line"
        )
    };
}

/// One page of a server's board, as one player asks for it.
#[derive(Clone, Copy)]
pub struct Page {
    pub server: ServerId,
    pub number: u16,
    pub asker: Option<PlayerId>,
}

impl Tx {
    pub async fn streak_board(
        &mut self,
        page: Page,
        today: Day,
    ) -> Result<Leaderboard, StoreError> {
        let sql = ranked!(
            "DESC",
            "SELECT s.player_id, s.days AS value FROM daily_players p
             JOIN streaks s ON s.player_id = p.player_id
             WHERE p.server_id = $1 AND s.last_day >= $5"
        );
        let required = self.outages(None).await?.last_day_required_before(today);
        self.ranked(sql, page, values![required]).await
    }

    /// A puzzle earns 1 point for playing and 2 for solving. It earns up to 3 more: one for each
    /// guess under 8, or for each whole minute under 5. A week in which all seven days were played
    /// drops its worst.
    pub async fn league(
        &mut self,
        page: Page,
        first: Day,
        last: Day,
    ) -> Result<Leaderboard, StoreError> {
        let sql = ranked!(
            "DESC",
            "SELECT player_id, CAST(SUM(points) AS BIGINT) AS value FROM (
                 SELECT player_id,
                        SUM(points) - CASE WHEN COUNT(*) = 7 THEN MIN(points) ELSE 0 END AS points
                 FROM (SELECT player_id, day,
                              SUM(CASE WHEN spare IS NULL THEN 1 WHEN spare > 3 THEN 6
                                       WHEN spare < 0 THEN 3 ELSE 3 + spare END) AS points
                       FROM (SELECT p.player_id, g.daily_day AS day,
                                    CASE WHEN g.daily_kind = 'logic' THEN (300 - g.daily_score) / 60
                                         ELSE 8 - g.daily_score END AS spare
                             FROM daily_players p
                             JOIN games g ON g.owner_id = p.player_id
                                         AND g.daily_day BETWEEN $5 AND $6
                                         AND g.daily_kind IN ('numbers', 'words', 'logic')
                             WHERE p.server_id = $1 AND g.daily_day >= p.since_day
                               AND g.outcome IN ('won', 'lost', 'given_up')) AS puzzles
                       GROUP BY player_id, day) AS days
                 GROUP BY player_id, (day + 3) / 7) AS weeks
             GROUP BY player_id"
        );
        self.ranked(sql, page, values![first, last]).await
    }

    pub async fn puzzle_board(
        &mut self,
        page: Page,
        since: Timestamp,
    ) -> Result<Leaderboard, StoreError> {
        let sql = ranked!(
            "DESC",
            "SELECT player_id,
                    CAST(SUM(CASE WHEN points > cap THEN cap ELSE points END) AS BIGINT) AS value
             FROM (SELECT owner_id AS player_id, SUM(puzzle_points) AS points,
                          CASE level WHEN 'easy' THEN $6 WHEN 'medium' THEN $7 END AS cap
                   FROM games WHERE server_id = $1 AND ended_at >= $5 AND puzzle_points > 0
                   GROUP BY owner_id, level) AS levels
             GROUP BY player_id"
        );
        let [easy, medium] =
            [Level::Easy, Level::Medium].map(|level| logic::worth_and_cap(level).1);
        self.ranked(sql, page, values![since, easy, medium]).await
    }

    pub async fn rating_board(
        &mut self,
        page: Page,
        season: u16,
    ) -> Result<Leaderboard, StoreError> {
        let sql = ranked!(
            "DESC",
            "SELECT player_id, (rating + 500000) / 1000000 AS value FROM ratings
             WHERE server_id = $1 AND season = $5"
        );
        self.ranked(sql, page, values![season]).await
    }

    pub async fn daily_standings(
        &mut self,
        page: Page,
        daily: Daily,
    ) -> Result<DailyStandings, StoreError> {
        let sql = ranked!(
            "ASC",
            "SELECT p.player_id, g.daily_score AS value FROM daily_players p
             JOIN games g ON g.owner_id = p.player_id AND g.daily_day = $5 AND g.daily_kind = $6
             WHERE p.server_id = $1 AND g.daily_score IS NOT NULL"
        );
        let board = self.ranked(sql, page, values![daily.day, daily.kind.to_string()]).await?;
        let sql = "
            SELECT COUNT(NULLIF(g.outcome, 'called_off')) AS finished,
                   COUNT(g.daily_score) AS solved
            FROM daily_players p
            JOIN games g ON g.owner_id = p.player_id AND g.daily_day = $2 AND g.daily_kind = $3
            WHERE p.server_id = $1 AND p.player_id NOT IN (SELECT player_id FROM hidden_players
                UNION ALL SELECT player_id FROM bans WHERE server_id = $1)";
        let totals =
            &self.fetch(sql, values![page.server, daily.day, daily.kind.to_string()]).await?[0];
        Ok(DailyStandings {
            finished: totals.integer("finished")?,
            solved: totals.integer("solved")?,
            board,
            failed: self.failed_at(page.server, daily).await?,
        })
    }

    async fn ranked<const N: usize>(
        &mut self,
        sql: &'static str,
        page: Page,
        more: [Value; N],
    ) -> Result<Leaderboard, StoreError> {
        let first = i64::from(page.number) * i64::from(PAGE_SIZE) + 1;
        let next = first + i64::from(PAGE_SIZE);
        let mut board = Leaderboard::default();
        // Every statement is given seven values, whether or not it uses them all.
        let mut more = more.into_iter();
        let [fifth, sixth, seventh] = [(); 3].map(|()| more.next().unwrap_or(Value::Integer(None)));
        for row in self
            .fetch(sql, values![page.server, first, next, page.asker, fifth, sixth, seventh])
            .await?
        {
            let line = row.integer("line")?;
            let player = row.player("player_id", "name")?;
            let standing =
                Standing { rank: row.integer("ranking")?, player, value: row.integer("value")? };
            if Some(standing.player.id) == page.asker {
                board.asker = Some(standing.clone());
            }
            board.has_next_page |= line == next;
            board.rows.extend((first..next).contains(&line).then_some(standing));
        }
        Ok(board)
    }
}
