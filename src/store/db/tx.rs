//! Transactions on either database.

use std::sync::Arc;

use itertools::Itertools;
use sqlx::SqlSafeStr;

use super::column::Value;
use super::row::{Columns, Record};
use super::{postgres, sqlite};
use crate::common::{BoardId, ChannelId, GameId, PlayerId, ServerId, Timestamp};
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
    /// Covers a server's calendar, cards, league and streak. Several are taken in the order of
    /// their ids.
    Dailies(ServerId),
    Clocks,
}

/// A transaction that can only read.
pub enum Reader {
    Sqlite(sqlite::Session),
    Postgres(postgres::Session),
}

/// A transaction that can also write. It rolls back when dropped.
#[derive(derive_more::Deref, derive_more::DerefMut)]
pub struct Tx {
    #[deref]
    #[deref_mut]
    reader: Reader,
    alarm: Arc<Alarm>,
    /// The earliest time for which this transaction has left the sweeper work.
    earliest_due: Option<Timestamp>,
    /// The games that have changed, and whose boards no reply has drawn since.
    pub(in crate::store) undrawn_games: Vec<GameId>,
}

/// A statement that is put together from literals and numbers. Anything else must be a parameter.
macro_rules! sql {
    ($($piece:tt)*) => { sqlx::AssertSqlSafe(format!($($piece)*)) };
}
pub(in crate::store) use sql;

impl Reader {
    /// Any rows that it selects come first in the next fetch.
    pub(in crate::store) fn send_ahead(&mut self, sql: impl SqlSafeStr, values: Vec<Value>) {
        match self {
            Self::Sqlite(session) => session.queue(sql.into_sql_str().as_str(), values),
            Self::Postgres(session) => session.queue(sql.into_sql_str(), values),
        }
    }

    pub(in crate::store) async fn fetch_all<T: Record>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<Vec<T>> {
        self.send_ahead(sql, values);
        Ok(match self {
            Self::Sqlite(session) => session.send().await?.iter().map(T::from_row).try_collect()?,
            Self::Postgres(session) => {
                session.send().await?.iter().map(T::from_row).try_collect()?
            }
        })
    }

    pub(in crate::store) async fn fetch_optional<T: Record>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<Option<T>> {
        Ok(self.fetch_all(sql, values).await?.into_iter().next())
    }

    pub(in crate::store) async fn fetch_one<T: Record>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<T> {
        self.fetch_optional(sql, values).await?.ok_or(StoreError::Other(sqlx::Error::RowNotFound))
    }

    /// The first column of each row.
    pub(in crate::store) async fn fetch_scalars<T>(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<Vec<T>>
    where
        (T,): Record,
    {
        Ok(self.fetch_all(sql, values).await?.into_iter().map(|(scalar,)| scalar).collect())
    }

    pub(in crate::store) async fn exists(
        &mut self,
        sql: impl SqlSafeStr,
        values: Vec<Value>,
    ) -> Result<bool> {
        Ok(self.fetch_optional::<()>(sql, values).await?.is_some())
    }
}

impl Tx {
    pub(in crate::store) fn new(reader: Reader, alarm: Arc<Alarm>) -> Self {
        Self { reader, alarm, earliest_due: None, undrawn_games: Vec::new() }
    }

    /// Takes one more lock. What is read after this is up to date under it.
    pub fn lock(&mut self, lock: Lock) {
        if let Reader::Postgres(session) = &mut self.reader {
            session.lock(lock);
        }
    }

    /// The statement runs with the next fetch or the commit, and fails there if it does.
    pub(in crate::store) fn queue(&mut self, sql: impl SqlSafeStr, values: Vec<Value>) {
        self.reader.send_ahead(sql, values);
    }

    /// Has the commit wake the sweeper, unless that will be up by this time anyway. A row that is
    /// written with a `due_at` column does so itself.
    pub(in crate::store) fn wake_sweeper_by(&mut self, due: Option<Timestamp>) {
        self.earliest_due = self.earliest_due.into_iter().chain(due).min();
    }

    pub(in crate::store) fn insert(&mut self, table: &'static str, row: Columns) {
        self.insert_or(table, row, "");
    }

    pub(in crate::store) fn insert_if_new(&mut self, table: &'static str, row: Columns) {
        self.insert_or(table, row, "ON CONFLICT DO NOTHING");
    }

    pub(in crate::store) fn upsert(&mut self, table: &'static str, key: Columns, rest: Columns) {
        let names = key.join(", ", |name, _| name.to_owned());
        let set = rest.join(", ", |name, _| format!("{name} = excluded.{name}"));
        let row = Columns(key.0.into_iter().chain(rest.0).collect());
        self.insert_or(table, row, &format!("ON CONFLICT ({names}) DO UPDATE SET {set}"));
    }

    pub(in crate::store) fn update(&mut self, table: &'static str, key: Columns, rest: Columns) {
        let condition = key.join(" AND ", |name, number| format!("{name} = ${number}"));
        let set = rest.join(", ", |name, number| format!("{name} = ${}", key.0.len() + number));
        let row = Columns(key.0.into_iter().chain(rest.0).collect());
        self.write_row(format!("UPDATE {table} SET {set} WHERE {condition}"), row);
    }

    fn insert_or(&mut self, table: &'static str, row: Columns, on_conflict: &str) {
        let names = row.join(", ", |name, _| name.to_owned());
        let values = row.join(", ", |_, number| format!("${number}"));
        self.write_row(
            format!("INSERT INTO {table} ({names}) VALUES ({values}) {on_conflict}"),
            row,
        );
    }

    fn write_row(&mut self, statement: String, Columns(row): Columns) {
        if let Some((_, Value::Integer(due))) = row.iter().find(|(name, _)| name == "due_at") {
            self.wake_sweeper_by(due.map(Timestamp));
        }
        self.queue(sql!("{statement}"), row.into_iter().map(|(_, value)| value).collect());
    }

    pub async fn commit(mut self) -> Result<()> {
        for game in std::mem::take(&mut self.undrawn_games) {
            self.mark_changed(BoardId::Game(game));
        }
        match self.reader {
            Reader::Sqlite(session) => session.commit().await?,
            Reader::Postgres(session) => session.commit().await?,
        }
        if let Some(due) = self.earliest_due {
            self.alarm.ring_if_later_than(due);
        }
        Ok(())
    }

    /// Runs a test's own statement, and returns its first column.
    #[cfg(test)]
    pub async fn run(&mut self, statement: String) -> Result<Vec<String>> {
        self.fetch_scalars(sql!("{statement}"), Vec::new()).await
    }
}

impl Columns {
    /// Writes a piece of SQL for each column, given its name and the number of its parameter.
    fn join(&self, separator: &str, piece: impl Fn(&str, usize) -> String) -> String {
        self.0.iter().zip(1..).map(|((name, _), n)| piece(name, n)).join(separator)
    }
}
