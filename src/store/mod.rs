//! The database: the only truth, and the only module that knows sqlx.
//!
//! SQLite has one writer at a time, so one connection writes and requests queue for it in order.
//! A second connection reads and a third writes the log back to the file. Under WAL none of the
//! three waits for another.

mod backup;
mod checkpoints;
mod error;
mod file;
mod games;
mod records;
mod row;
mod running;
mod standings;
mod tx;

use std::sync::Arc;
use std::time::Duration;

use sqlx::SqliteConnection;
use tokio::sync::Mutex;
use tokio_util::task::AbortOnDropHandle;

pub use backup::{backup, restore};
pub use error::StoreError;
pub use file::DatabaseFile;
pub use games::StoredGame;
pub use records::Scope;
pub use tx::Tx;

use crate::ids::RequestId;
use crate::timestamp::Timestamp;
use tx::values;

/// How long a request waits for its turn, and then again for another program's lock.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    writer: Arc<Mutex<SqliteConnection>>,
    reader: Arc<Mutex<SqliteConnection>>,
    _checkpoints: AbortOnDropHandle<()>,
    _in_use: std::fs::File,
}

impl Store {
    /// Creates the database, or checks it and brings it up to date.
    pub async fn open(file: &DatabaseFile) -> Result<Self, StoreError> {
        let _in_use = file.mark_in_use()?;
        let writer = Arc::new(Mutex::new(file.open_for_writing().await?));
        let reader = Arc::new(Mutex::new(file.open_for_reading().await?));
        let checkpoints = tokio::spawn(checkpoints::run_forever(file.connect().await?));
        Ok(Self { writer, reader, _checkpoints: AbortOnDropHandle::new(checkpoints), _in_use })
    }

    /// Takes the write lock at once: a transaction that reads first would fail on a busy
    /// database instead of waiting.
    pub async fn write(&self) -> Result<Tx, StoreError> {
        begin(&self.writer, "BEGIN IMMEDIATE").await
    }

    pub async fn read(&self) -> Result<Tx, StoreError> {
        begin(&self.reader, "BEGIN").await
    }

    /// Folds the write-ahead log into the file, so that after a clean stop the file alone is whole.
    pub async fn prepare_to_stop(&self) -> Result<(), StoreError> {
        let mut writer = self.writer.lock().await;
        // A backup that is reading the log must not hold up the stop.
        let sql = "PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)";
        sqlx::raw_sql(sql).execute(&mut *writer).await?;
        Ok(())
    }
}

async fn begin(
    connection: &Arc<Mutex<SqliteConnection>>,
    statement: &'static str,
) -> Result<Tx, StoreError> {
    // Only the wait is timed. A statement that was cancelled might still take effect.
    let turn = tokio::time::timeout(PATIENCE, Arc::clone(connection).lock_owned());
    Ok(Tx::begin(turn.await.map_err(|_| StoreError::Busy)?, statement))
}

impl Tx {
    /// Makes this transaction fail with [`StoreError::Duplicate`] if the request has committed one.
    pub fn claim(&mut self, request: RequestId, now: Timestamp) {
        self.queue(
            "INSERT INTO receipts (request_id, handled_at) VALUES ($1, $2)",
            values![request, now],
        );
    }

    pub fn forget_requests_before(&mut self, time: Timestamp) {
        // Ids rise with time, so this reads only the rows that it deletes, with no second index.
        self.queue(
            "DELETE FROM receipts WHERE request_id < COALESCE(
                 (SELECT request_id FROM receipts WHERE handled_at >= $1 ORDER BY request_id LIMIT 1),
                 $2)",
            values![time, i64::MAX],
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_database_that_turns_read_only_or_full_says_so_and_recovers() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&DatabaseFile::new(folder.path().join("moo.db"))).await.unwrap();
        let pragma =
            async |sql| sqlx::raw_sql(sql).execute(&mut *store.writer.lock().await).await.unwrap();
        for (first, fault, cure, cause) in [
            (0, "PRAGMA query_only = ON", "PRAGMA query_only = OFF", "readonly"),
            (1000, "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1000", "full"),
        ] {
            let write = async || {
                let mut tx = store.write().await?;
                (first..first + 1000).for_each(|id| tx.claim(RequestId(id), Timestamp(id)));
                tx.commit().await
            };
            pragma(fault).await;
            assert!(
                matches!(write().await, Err(StoreError::Unwritable(why)) if why.contains(cause))
            );
            pragma(cure).await;
            write().await.unwrap();
        }
    }
}
