//! Copies a SQLite database into PostgreSQL.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures_util::{Stream, StreamExt, TryStreamExt};
use itertools::Itertools;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use super::column::Value;
use super::row::Columns;
use crate::common::bail_if;
use crate::store::{DatabaseFile, DatabaseServer, Result, StoreError, backup};

const ROWS_PER_CHUNK: usize = 2000;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}")]
    Source(StoreError),
    #[error("{0}")]
    Target(#[from] StoreError),
    #[error("Moo is running on that file, and would go on playing there. Stop it first")]
    InUse,
    #[error("PostgreSQL already holds games or settings. Import into an empty database")]
    NotEmpty,
    #[error("the copy of the table {0} differs from its original")]
    Mismatch(String),
}

impl From<sqlx::Error> for ImportError {
    fn from(error: sqlx::Error) -> Self {
        Self::Target(error.into())
    }
}

/// Copies every row and reads it back, in one transaction. `progress` hears how many of how many
/// steps are done. Returns the number of rows. The file stays as it is.
pub async fn import(
    file: &DatabaseFile,
    server: &DatabaseServer,
    progress: &dyn Fn(u64, u64),
) -> Result<u64, ImportError> {
    file.verify().await.map_err(ImportError::Source)?;
    let lock = file.lock_file().map_err(ImportError::Source)?;
    lock.try_lock().map_err(|_| ImportError::InUse)?;
    let mut target = server.connect_and_migrate().await?;
    let (_folder, mut source) = upgraded_copy(file).await.map_err(ImportError::Source)?;
    let (tables, total) = tables(&mut source).await.map_err(ImportError::Source)?;

    let mut tx = target.begin().await?;
    // A bot that has only been started has left its clocks, and nothing of worth.
    let script = format!(
        "LOCK TABLE {}; DELETE FROM clocks; DELETE FROM gateway;
         DELETE FROM shard_uptimes; DELETE FROM long_outages",
        tables.join(", ")
    );
    sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut *tx).await?;
    let mut done = 0;
    let mut advance = |rows: usize| {
        done += rows as u64;
        progress(done, 2 * total);
    };
    for table in tables {
        // Safe: the names are those of a schema whose migrations have been checked.
        let all = || AssertSqlSafe(format!("SELECT * FROM {table}"));
        let any = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        bail_if!(any.fetch_optional(&mut *tx).await?.is_some(), ImportError::NotEmpty);
        let rows = sqlx::query_as(all()).fetch(&mut source);
        let original = copy(rows, &table, &mut tx, &mut advance).await?;

        let mut copied = Digest::default();
        let mut rows = sqlx::query_as(all()).fetch(&mut *tx);
        while let Some(row) = rows.try_next().await? {
            copied.add(&row);
            advance(1);
        }
        bail_if!(copied != original, ImportError::Mismatch(table.clone()));
    }
    tx.commit().await?;
    sqlx::raw_sql("ANALYZE").execute(&mut target).await?;
    Ok(total)
}

/// The file may be from an older release, which must still be able to open it.
async fn upgraded_copy(file: &DatabaseFile) -> Result<(tempfile::TempDir, SqliteConnection)> {
    let path = std::path::absolute(file.partial_copy())?;
    let folder = tempfile::Builder::new().prefix(&path).rand_bytes(0).tempdir()?;
    let copy = DatabaseFile::new(folder.path().join("copy.db"));
    backup(file, copy.path()).await?;
    Ok((folder, super::sqlite::open_for_writing(&copy).await?))
}

/// The tables, with those that others refer to first, and the number of rows in them all.
async fn tables(source: &mut SqliteConnection) -> Result<(Vec<String>, u64)> {
    let sql = "SELECT name FROM sqlite_schema
               WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT LIKE 'sqlite%'
               ORDER BY sql LIKE '%REFERENCES%', name";
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut *source).await?;
    let sum = tables.iter().map(|table| format!("(SELECT COUNT(*) FROM {table})")).join(" + ");
    let sum = AssertSqlSafe(format!("SELECT {sum}"));
    Ok((tables, sqlx::query_scalar(sum).fetch_one(source).await?))
}

async fn copy(
    rows: impl Stream<Item = sqlx::Result<Columns>> + Unpin,
    table: &str,
    target: &mut PgConnection,
    advance: &mut impl FnMut(usize),
) -> Result<Digest, ImportError> {
    let mut digest = Digest::default();
    let mut chunks = rows.chunks(ROWS_PER_CHUNK);
    let mut sink = target.copy_in_raw(&format!("COPY {table} FROM STDIN (FORMAT csv)")).await?;
    while let Some(chunk) = chunks.next().await {
        let count = chunk.len();
        let mut text = String::new();
        for row in chunk {
            let row = row.map_err(|error| ImportError::Source(error.into()))?;
            digest.add(&row);
            text += &row.0.iter().map(|(_, value)| field(value)).join(",");
            text.push('\n');
        }
        sink.send(text.as_bytes()).await?;
        advance(count);
    }
    sink.finish().await?;
    Ok(digest)
}

/// Text is always quoted, since an empty field is NULL.
fn field(value: &Value) -> String {
    match value {
        Value::Integer(Some(integer)) => integer.to_string(),
        Value::Text(Some(text)) => format!("\"{}\"", text.replace('"', "\"\"")),
        _ => String::new(),
    }
}

/// Sums up a table's rows, in whatever order they come.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &Columns) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
    }
}
