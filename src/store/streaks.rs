//! The streaks of players and of servers.

use std::collections::BTreeSet;

use super::db::row::{Row, packed};
use super::db::value::values;
use super::privacy::is_listed;
use super::{Result, Tx};
use crate::common::{Day, GameId, PlayerId, ServerId};
use crate::modes::daily::FinishedTry;
use crate::ranking::Streak;

impl Tx {
    /// The dates that a player has solved, apart from in this game, and the first that counts toward
    /// a saved day.
    pub async fn solved_days(
        &mut self,
        player: PlayerId,
        but: GameId,
    ) -> Result<(BTreeSet<Day>, Day)> {
        let sql = "SELECT DISTINCT daily_day FROM games
                   WHERE owner_id = $1 AND daily_day IS NOT NULL AND daily_score IS NOT NULL AND id <> $2";
        let days =
            self.list(sql, values![player, but], |row| row.integer("daily_day").map(Day)).await?;
        let sql = "SELECT saves_from FROM streaks WHERE player_id = $1";
        let first = self.optional(sql, values![player], |row| row.integer("saves_from")).await?;
        Ok((days.into_iter().collect(), Day(first.unwrap_or(0))))
    }

    pub async fn streak(&mut self, player: PlayerId, today: Day) -> Result<Streak> {
        let sql = "SELECT * FROM streaks WHERE player_id = $1";
        let read = |row: &Row| {
            Ok(Streak {
                days: row.integer("days")?,
                best: row.integer("best")?,
                last_day: Day(row.integer("last_day")?),
                saved_days: row.integer("saved_days")?,
            })
        };
        Ok(match self.optional(sql, values![player], read).await? {
            Some(streak) => streak.as_of(today, &self.outages(Some(player)).await?),
            None => Streak::NONE,
        })
    }

    pub fn save_streak(&mut self, player: PlayerId, streak: Streak) {
        self.queue(
            "INSERT INTO streaks (player_id, days, best, last_day, saved_days)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player_id) DO UPDATE SET days = $2, best = $3, last_day = $4, saved_days = $5",
            values![player, streak.days, streak.best, streak.last_day, streak.saved_days],
        );
    }

    /// The streaks in a server that are alive. The days that are excused for one player alone are
    /// already part of their `last_day`.
    pub(super) async fn streaks(
        &mut self,
        server: ServerId,
        today: Day,
    ) -> Result<Vec<(PlayerId, Streak)>> {
        let sql = packed!(
            ["s.player_id", "s.days", "s.best", "s.last_day", "s.saved_days"],
            "FROM daily_players p JOIN streaks s ON s.player_id = p.player_id
             WHERE p.server_id = $1 AND p.opened_at >= p.removed_at AND ",
            is_listed!("p.player_id", "$1")
        );
        let outages = self.outages(None).await?;
        let read = |row: &[i64]| {
            let &[player, days, best, last_day, saved_days] = row.as_array()?;
            let streak = Streak { days, best, last_day: Day(last_day), saved_days };
            Some((PlayerId(player), streak.as_of(today, &outages)))
        };
        let mut streaks = self.unpack(sql, values![server], read).await?;
        streaks.retain(|(_, streak)| streak.days > 0);
        Ok(streaks)
    }

    /// Its `last_day` is the last one that was solved.
    pub async fn group_streak(&mut self, server: ServerId, today: Day) -> Result<Streak> {
        let sql = "SELECT day FROM solved_days WHERE server_id = $1 AND day <= $2";
        let days =
            self.list(sql, values![server, today], |row| row.integer("day").map(Day)).await?;
        let days = BTreeSet::from_iter(days);
        let calendar = self.calendar(Some(server)).await?;
        let outages = self.server_outages(server, &calendar).await?;
        let last_day = days.last().copied().unwrap_or(Day(0));
        Ok(Streak { last_day, ..Streak::of(&days, &outages, None).as_of(today, &outages) })
    }

    pub fn count_toward_group_streak(
        &mut self,
        server: ServerId,
        player: PlayerId,
        solved: &FinishedTry,
    ) {
        let sql = concat!(
            "INSERT INTO solved_days (server_id, day, game_id) SELECT $1, $3, $4 WHERE ",
            is_listed!("$2", "$1"),
            " ON CONFLICT DO NOTHING"
        );
        self.queue(sql, values![server, player, solved.day, solved.game]);
    }

    pub async fn has_extended_group_streak(
        &mut self,
        server: ServerId,
        day: Day,
        game: GameId,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM solved_days WHERE server_id = $1 AND day = $2 AND game_id = $3";
        Ok(!self.fetch(sql, values![server, day, game]).await?.is_empty())
    }
}
