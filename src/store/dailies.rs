//! The daily puzzles, and each player's tries at them.

use super::db::row::Row;
use super::db::value::{spaced, values};
use super::guilds::read_calendar;
use super::{Boards, Lock, Result, StoreError, Tx};
use crate::common::{Day, GameId, Player, PlayerId, Redacted, ServerId, Timestamp};
use crate::guild::Calendar;
use crate::modes::daily::{DailyPuzzle, FinishedTry, Habit};
use crate::modes::{DailyKind, Edition};
use crate::ranking::DailyResult;
use crate::rules::Code;

/// A player's place on one server's daily boards.
pub struct Enrolment {
    pub server: ServerId,
    /// The first day that counts there.
    pub since: Day,
    pub removed_at: Timestamp,
    pub calendar: Calendar,
    pub due_at: Option<Timestamp>,
}

impl Enrolment {
    pub fn counts(&self, one: &FinishedTry) -> bool {
        one.started_at > self.removed_at && one.counts_in(&self.calendar)
    }
}

impl Tx {
    pub async fn daily_puzzle(
        &mut self,
        day: Day,
        edition: Edition,
    ) -> Result<Option<DailyPuzzle>> {
        let sql = "SELECT secret, givens FROM dailies WHERE kind = $1 AND day = $2";
        let read = |row: &Row| {
            Ok(DailyPuzzle {
                secret: Redacted::new(read_secret(row)?),
                givens: row.items("givens")?,
            })
        };
        self.optional(sql, values![edition.to_string(), day], read).await
    }

    /// Returns the stored puzzle, which is a different one if another process stored it first.
    pub async fn insert_daily_puzzle(
        &mut self,
        day: Day,
        edition: Edition,
        puzzle: &DailyPuzzle,
    ) -> Result<DailyPuzzle> {
        self.queue(
            "INSERT INTO dailies (kind, day, secret, givens) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
            values![
                edition.to_string(),
                day,
                puzzle.secret.expose().to_string(),
                spaced(&puzzle.givens)
            ],
        );
        self.daily_puzzle(day, edition).await?.ok_or(StoreError::Invalid("daily puzzle"))
    }

    pub async fn daily_secrets_since(&mut self, edition: Edition, day: Day) -> Result<Vec<Code>> {
        let sql = "SELECT secret FROM dailies WHERE kind = $1 AND day >= $2";
        self.list(sql, values![edition.to_string(), day], read_secret).await
    }

    /// Puts a player on a server's daily boards.
    pub fn add_daily_player(&mut self, server: ServerId, player: &Player, today: Day) {
        self.queue(
            "INSERT INTO daily_players (server_id, player_id, since_day) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
            values![server, player.id, today],
        );
        self.save_name(Some(server), player);
    }

    /// To look again at a try from before their removal does not bring a player back.
    pub fn note_daily_opened(
        &mut self,
        server: ServerId,
        player: PlayerId,
        began: Timestamp,
        now: Timestamp,
    ) {
        let sql = "UPDATE daily_players SET opened_at = $4
                   WHERE server_id = $1 AND player_id = $2 AND removed_at < $3";
        self.queue(sql, values![server, player, began, now]);
    }

    /// Sets when a date that the player has already played begins in a server.
    pub fn schedule_early_daily(
        &mut self,
        server: ServerId,
        player: PlayerId,
        due: Option<Timestamp>,
    ) {
        let sql = "UPDATE daily_players SET due_at = $3 WHERE server_id = $1 AND player_id = $2";
        self.schedule(due, sql, values![server, player, due]);
    }

    /// After a change of zone, the dates that they have played early may have begun, and the date on
    /// which they joined may be yet to come.
    pub fn move_daily_players(&mut self, server: ServerId, today: Day, now: Timestamp) {
        let sql = "UPDATE daily_players SET due_at = $2 WHERE server_id = $1 AND due_at > $2";
        self.schedule(Some(now), sql, values![server, now]);
        let sql = "UPDATE daily_players SET since_day = $2 WHERE server_id = $1 AND since_day > $2";
        self.queue(sql, values![server, today]);
    }

    /// The latest daily that the player has not finished. An earlier day's counts only if they
    /// guessed at it.
    pub async fn open_daily(&mut self, player: PlayerId, today: Day) -> Result<Option<DailyKind>> {
        let sql = "SELECT daily_kind FROM games g
                   WHERE owner_id = $1 AND daily_day IS NOT NULL AND outcome IS NULL
                     AND daily_day <= $2
                     AND (daily_day = $2 OR EXISTS (SELECT 1 FROM moves WHERE game_id = g.id AND player_id = $1))
                   ORDER BY id DESC LIMIT 1";
        self.optional(sql, values![player, today], |row| {
            Ok(row.parsed::<Edition>("daily_kind")?.kind)
        })
        .await
    }

    pub async fn daily_results(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(DailyKind, DailyResult)>> {
        let sql = "SELECT daily_kind, daily_day, daily_score FROM games
                   WHERE owner_id = $1 AND daily_day IS NOT NULL AND outcome <> 'called_off'";
        self.list(sql, values![player], read_result).await
    }

    /// The dailies that a player has played to the end, from this day on.
    pub async fn finished_tries(
        &mut self,
        player: PlayerId,
        first: Day,
    ) -> Result<Vec<FinishedTry>> {
        let sql = "SELECT id, daily_kind, daily_day, daily_score, started_at, ended_at FROM games
                   WHERE owner_id = $1 AND daily_day >= $2 AND outcome IN ('won', 'lost', 'given_up')";
        let read = |row: &Row| {
            Ok(FinishedTry {
                game: GameId(row.integer("id")?),
                day: Day(row.integer("daily_day")?),
                edition: row.parsed("daily_kind")?,
                score: row.optional_integer("daily_score")?,
                started_at: row.time("started_at")?,
                ended_at: row.time("ended_at")?,
            })
        };
        self.list(sql, values![player, first], read).await
    }

    pub async fn habit(&mut self, player: PlayerId, today: Day) -> Result<Habit> {
        self.finished_tries(player, Day(today.0 - Habit::DAYS)).await.map(Habit)
    }

    pub async fn has_opened_logic(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM games
                   WHERE owner_id = $1 AND daily_day IS NOT NULL AND daily_kind = 'logic' LIMIT 1";
        Ok(!self.fetch(sql, values![player]).await?.is_empty())
    }

    pub async fn enrolments(&mut self, player: PlayerId) -> Result<Vec<Enrolment>> {
        let sql = "SELECT server_id, since_day, removed_at, COALESCE(zone, 'UTC') AS zone, due_at,
                       COALESCE(earlier_zones, '') AS earlier_zones,
                       COALESCE(word_languages, '') AS word_languages
                   FROM daily_players LEFT JOIN servers ON id = server_id
                   WHERE player_id = $1 AND opened_at >= removed_at ORDER BY 1";
        let read = |row: &Row| {
            Ok(Enrolment {
                server: ServerId(row.integer("server_id")?),
                since: Day(row.integer("since_day")?),
                removed_at: row.time("removed_at")?,
                calendar: read_calendar(row)?,
                due_at: row.optional_integer("due_at")?.map(Timestamp),
            })
        };
        self.list(sql, values![player], read).await
    }

    /// Locks the servers whose daily boards a player is on, and marks their cards as changed.
    pub async fn touch_leagues_of(&mut self, player: PlayerId) -> Result<Vec<Enrolment>> {
        let enrolments = self.enrolments(player).await?;
        enrolments.iter().for_each(|enrolment| self.lock(Lock::Dailies(enrolment.server)));
        self.mark_changed(Boards::CardsWith(player));
        Ok(enrolments)
    }
}

fn read_result(row: &Row) -> Result<(DailyKind, DailyResult)> {
    let day = Day(row.integer("daily_day")?);
    let score = row.optional_integer("daily_score")?;
    Ok((row.parsed::<Edition>("daily_kind")?.kind, DailyResult { day, score }))
}

fn read_secret(row: &Row) -> Result<Code> {
    Code::of_letters(row.text("secret")?).ok_or(StoreError::Invalid("secret"))
}
