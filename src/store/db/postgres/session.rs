//! One transaction on PostgreSQL.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::postgres::PgRow;
use sqlx::{AssertSqlSafe, PgConnection, Postgres, SqlStr};
use tokio::time::timeout;

use crate::store::db::column::Value;
use crate::store::{Lock, Result, StoreError};

/// Longer than the server waits for a lock, so this is for a server that has gone silent.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(15);

/// The server ends a statement before Moo gives up on it, or it would keep its locks. So would a
/// process that freezes.
const TIMEOUTS: &str = "SET LOCAL lock_timeout = '10s'; SET LOCAL statement_timeout = '14s';
    SET LOCAL idle_in_transaction_session_timeout = '20s';";

enum Statement {
    /// Has no parameters, so several travel together.
    Script(String),
    Bound(SqlStr, Vec<Value>),
}

/// Rolls back when dropped.
pub struct Session {
    connection: Option<PoolConnection<Postgres>>,
    queued: Vec<Statement>,
}

impl Session {
    /// A plan that was kept from a large server's query would make a small one's as slow.
    pub fn for_reading(connection: PoolConnection<Postgres>) -> Self {
        let script = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
            SET LOCAL plan_cache_mode = force_custom_plan;";
        Self::begin(connection, format!("{script}{TIMEOUTS}"))
    }

    /// Each statement sees all that was committed before it, and so before the locks were won.
    pub fn for_writing(connection: PoolConnection<Postgres>, locks: &[Lock]) -> Self {
        let mut script = format!("BEGIN ISOLATION LEVEL READ COMMITTED;{TIMEOUTS}");
        if !locks.contains(&Lock::Everything) {
            script += "SELECT pg_advisory_xact_lock_shared(0);";
        }
        script.extend(locks.iter().map(|&lock| take(lock)));
        Self::begin(connection, script)
    }

    fn begin(connection: PoolConnection<Postgres>, script: String) -> Self {
        Self { connection: Some(connection), queued: vec![Statement::Script(script)] }
    }

    pub fn lock(&mut self, lock: Lock) {
        self.queued.push(Statement::Script(take(lock)));
    }

    pub fn queue(&mut self, statement: SqlStr, values: Vec<Value>) {
        self.queued.push(Statement::Bound(statement, values));
    }

    /// Returns the rows of every statement that has parameters.
    pub async fn send(&mut self) -> Result<Vec<PgRow>> {
        let connection = self.connection.as_deref_mut().expect("held until commit or drop");
        let mut rows = Vec::new();
        for statement in std::mem::take(&mut self.queued) {
            rows.extend(run(connection, statement).await?);
        }
        Ok(rows)
    }

    pub async fn commit(mut self) -> Result<()> {
        self.send().await?;
        self.queued.push(Statement::Script("COMMIT".to_owned()));
        self.send().await.map_err(|error| match error {
            StoreError::Unreachable(cause) => StoreError::Uncertain(cause),
            StoreError::Other(cause) => StoreError::Uncertain(cause.to_string()),
            other => other,
        })?;
        self.connection = None;
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let Some(mut connection) = self.connection.take() else { return };
        tokio::spawn(async move {
            if run(&mut connection, Statement::Script("ROLLBACK".to_owned())).await.is_err() {
                drop(connection.detach());
            }
        });
    }
}

async fn run(connection: &mut PgConnection, statement: Statement) -> Result<Vec<PgRow>> {
    let rows = async {
        match statement {
            // Safe: both texts are made of string literals and integers alone.
            Statement::Script(script) => {
                sqlx::raw_sql(AssertSqlSafe(script)).execute(connection).await.map(|_| Vec::new())
            }
            Statement::Bound(sql, values) => {
                let lists = (1..).zip(&values).filter(|(_, value)| matches!(value, Value::List(_)));
                let sql = AssertSqlSafe(lists.fold(sql.as_str().to_owned(), |sql, (number, _)| {
                    sql.replace(&format!("IN (${number})"), &format!("= ANY (${number})"))
                }));
                let query = values.into_iter().fold(sqlx::query(sql), |query, value| match value {
                    Value::Integer(integer) => query.bind(integer),
                    Value::Text(text) => query.bind(text),
                    Value::List(ids) => query.bind(ids),
                });
                query.fetch_all(connection).await
            }
        }
    };
    let silence = |_| StoreError::Unreachable("no answer in time".to_owned());
    Ok(timeout(STATEMENT_TIMEOUT, rows).await.map_err(silence)??)
}

/// Discord's ids are positive and distinct, except that an old server shares its id with its first
/// channel. A pair of halves is a key apart from any whole number.
fn take(lock: Lock) -> String {
    let key = match lock {
        Lock::Everything => "0".to_owned(),
        Lock::Clocks => "1".to_owned(),
        Lock::Player(id) => id.to_string(),
        Lock::Channel(id) => id.to_string(),
        Lock::Server(id) => (-id.0).to_string(),
        Lock::Dailies(id) => format!("{}, {}", (id.0 >> 32) as i32, id.0 as i32),
    };
    format!("SELECT pg_advisory_xact_lock({key});")
}
