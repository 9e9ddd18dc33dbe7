//! A transaction that makes few trips to the database.
//!
//! Every call into sqlx crosses to the connection's thread and back, which costs more than the SQL
//! does. So a write only queues its statement, and the queue travels with the next read or with
//! the commit. A guess takes two trips: `BEGIN` with its reads, and its writes with `COMMIT`.

use std::fmt::Write;
use std::sync::Arc;

use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Arguments, AssertSqlSafe, SqliteConnection};
use tokio::sync::OwnedMutexGuard;

use super::LogSync;
use crate::store::Result;
use crate::store::db::column::Value;

/// Longer batches are one-offs, and would only crowd the cache of prepared statements.
const MAX_CACHED_SQL_BYTES: usize = 4096;

/// Rolls back when dropped.
pub struct Session {
    connection: Option<OwnedMutexGuard<SqliteConnection>>,
    sql: String,
    arguments: SqliteArguments,
    log: Arc<LogSync>,
}

impl Session {
    pub fn begin(
        connection: OwnedMutexGuard<SqliteConnection>,
        begin: &'static str,
        log: Arc<LogSync>,
    ) -> Self {
        let (sql, arguments) = (String::with_capacity(1024), SqliteArguments::default());
        let mut tx = Self { connection: Some(connection), sql, arguments, log };
        tx.queue(begin, Vec::new());
        tx
    }

    /// In the statement, `$` marks parameters alone.
    pub fn queue(&mut self, statement: &str, values: Vec<Value>) {
        let offset = self.arguments.len();
        let mut pieces = statement.split('$');
        self.sql.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(0);
            assert!((1..=values.len()).contains(&number), "an unbound parameter in {statement}");
            // The plus hides the value from SQLite's planner, which would otherwise compile some
            // statements anew at every call.
            let _ = match values[number - 1] {
                Value::List(_) => {
                    write!(self.sql, "SELECT value FROM json_each(${}){rest}", number + offset)
                }
                _ => write!(self.sql, "+${}{rest}", number + offset),
            };
        }
        self.sql.push(';');
        for value in values {
            let added = match value {
                Value::Integer(integer) => self.arguments.add(integer),
                Value::Text(text) => self.arguments.add(text),
                Value::List(ids) => self.arguments.add(format!("{ids:?}")),
            };
            added.expect("SQLite takes any integer or text");
        }
    }

    /// Returns the rows of every statement that was queued.
    pub async fn send(&mut self) -> Result<Vec<SqliteRow>> {
        let connection = self.connection.as_deref_mut().expect("held until commit or drop");
        // Safe: the text is joined from safe statements alone.
        let query = AssertSqlSafe(self.sql.as_str());
        let query = sqlx::query_with(query, std::mem::take(&mut self.arguments))
            .persistent(self.sql.len() <= MAX_CACHED_SQL_BYTES);
        self.sql.clear();
        Ok(query.fetch_all(connection).await?)
    }

    pub async fn commit(mut self) -> Result<()> {
        self.queue("COMMIT", Vec::new());
        Arc::clone(&self.log).record(self.send()).await?;
        self.connection = None;
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            // The next transaction waits for the guard, and so for the rollback. That fails only
            // where nothing was begun, or SQLite has already rolled back.
            tokio::spawn(
                async move { sqlx::query("ROLLBACK").execute(&mut *connection).await.ok() },
            );
        }
    }
}
