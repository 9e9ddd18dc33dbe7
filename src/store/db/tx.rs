//! A transaction on either database.

use std::sync::Arc;

use super::row::Row;
use super::value::Value;
use super::{postgres, sqlite};
use crate::common::{ChannelId, PlayerId, ServerId, Timestamp};
use crate::store::{Alarm, Result, StoreError};

/// What a transaction that writes keeps to itself. SQLite has one writer, and so needs none.
///
/// To rule out deadlocks they are taken in the order listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Shuts out every other writer.
    Everything,
    /// Covers a player's dailies and cup rounds, which follow them from channel to channel.
    Player(PlayerId),
    /// Covers a channel's games and contests.
    Channel(ChannelId),
    /// Covers a server's settings, word lists, ratings and daily post.
    Server(ServerId),
    /// Covers a server's cards, league and streak. Several are taken in the order of their ids.
    Dailies(ServerId),
    Clocks,
}

/// Rolls back when dropped.
pub struct Tx {
    session: Session,
    alarm: Arc<Alarm>,
    /// The earliest time for which this transaction has left the sweeper work.
    earliest_due: Option<Timestamp>,
}

pub(in crate::store) enum Session {
    Sqlite(sqlite::Batch),
    Postgres(postgres::Session),
}

impl Tx {
    pub(in crate::store) fn new(session: Session, alarm: Arc<Alarm>) -> Self {
        Self { session, alarm, earliest_due: None }
    }

    /// Takes one more lock. What is read after this is up to date under it.
    pub fn lock(&mut self, lock: Lock) {
        if let Session::Postgres(session) = &mut self.session {
            session.lock(lock);
        }
    }

    /// Queues one statement, in which `$` marks parameters alone. It runs with the next fetch or
    /// the commit, and fails there if it does. Any rows that it selects come first in that fetch.
    pub(in crate::store) fn queue<const N: usize>(
        &mut self,
        statement: &'static str,
        values: [Value; N],
    ) {
        debug_assert!(!statement.contains("due_at"), "a due time is stored by `schedule`");
        self.schedule(None, statement, values);
    }

    /// Queues a statement that stores a due time, which is no earlier than `due`. The commit then
    /// wakes the sweeper, unless that will be up by then anyway.
    pub(in crate::store) fn schedule<const N: usize>(
        &mut self,
        due: Option<Timestamp>,
        statement: &'static str,
        values: [Value; N],
    ) {
        self.earliest_due = self.earliest_due.into_iter().chain(due).min();
        match &mut self.session {
            Session::Sqlite(batch) => batch.queue(statement, values),
            Session::Postgres(session) => session.queue(statement, values.into()),
        }
    }

    pub(in crate::store) async fn fetch<const N: usize>(
        &mut self,
        statement: &'static str,
        values: [Value; N],
    ) -> Result<Vec<Row>> {
        Ok(match &mut self.session {
            Session::Sqlite(batch) => {
                batch.fetch(statement, values).await?.into_iter().map(Row::Sqlite).collect()
            }
            Session::Postgres(session) => {
                session.queue(statement, values.into());
                session.send().await?.into_iter().map(Row::Postgres).collect()
            }
        })
    }

    /// Fetches, and reads each row.
    pub(in crate::store) async fn list<T, const N: usize>(
        &mut self,
        statement: &'static str,
        values: [Value; N],
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.fetch(statement, values).await?.iter().map(read).collect()
    }

    /// Fetches one row at most, and reads it.
    pub(in crate::store) async fn optional<T, const N: usize>(
        &mut self,
        statement: &'static str,
        values: [Value; N],
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.fetch(statement, values).await?.first().map(read).transpose()
    }

    /// Fetches a statement made by [`packed!`](super::row::packed), and reads each row's integers.
    pub(in crate::store) async fn unpack<T, const N: usize>(
        &mut self,
        statement: &'static str,
        values: [Value; N],
        read: impl Fn(&[i64]) -> Option<T>,
    ) -> Result<Vec<T>> {
        let rows = self.fetch(statement, values).await?;
        let mut integers = Vec::new();
        let read_line = |line: &str| {
            integers.clear();
            for field in line.split_whitespace() {
                integers.push(field.parse().ok()?);
            }
            read(&integers)
        };
        let lines = rows[0].optional_text("packed")?.unwrap_or_default().lines();
        lines.map(read_line).collect::<Option<_>>().ok_or(StoreError::Invalid("packed row"))
    }

    pub async fn commit(self) -> Result<()> {
        match self.session {
            Session::Sqlite(batch) => batch.commit().await?,
            Session::Postgres(session) => session.commit().await?,
        }
        if let Some(due) = self.earliest_due {
            self.alarm.ring_if_later_than(due);
        }
        Ok(())
    }

    /// Runs a test's own statement, and returns the column `value`.
    #[cfg(test)]
    pub async fn run(&mut self, statement: String) -> Result<Vec<String>> {
        self.list(statement.leak(), [], |row| row.parsed("value")).await
    }
}
