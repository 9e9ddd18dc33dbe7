//! SQLite has one writer at a time, so one connection writes and requests queue for it in order.
//! The others read for play, for reports and for timed work, and one writes the log back to the
//! file. Under WAL none of them waits for another.

mod backup;
mod checkpoints;
mod file;
mod log_sync;
mod session;
mod upgrade;

use std::sync::Arc;
use std::time::Duration;

use checkpoints::Checkpoints;
use log_sync::LogSync;
use sqlx::SqliteConnection;
use tokio::sync::Mutex;
use tokio_util::task::AbortOnDropHandle;

use super::ReadPool;
use crate::common::Timestamp;
use crate::store::{Result, StoreError};

pub use backup::{backup, restore};
pub use file::{Contents, DatabaseFile};
pub use session::Session;
pub use upgrade::open_for_writing;

/// How long a request waits for its turn, and then again for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// A rebuild stops play for a time that grows with the file, so a larger file waits longer for one.
/// The privacy policy states the longest wait.
const REBUILD_WAIT_PER_MIB: Duration = Duration::from_mins(3);
const LONGEST_REBUILD_WAIT: Duration = Duration::from_hours(7 * 24);

type Shared = Arc<Mutex<SqliteConnection>>;

pub struct Connections {
    file: DatabaseFile,
    writer: Shared,
    reader: Shared,
    reporters: [Shared; 2],
    timed_reader: Shared,
    pub log: Arc<LogSync>,
    pub checkpoints: Arc<Checkpoints>,
    _checkpointing: AbortOnDropHandle<()>,
    _in_use: std::fs::File,
}

impl Connections {
    pub async fn open(file: &DatabaseFile) -> Result<Self> {
        let _in_use = file.mark_in_use()?;
        let writer = Arc::new(Mutex::new(open_for_writing(file).await?));
        let reader =
            async || Ok::<_, StoreError>(Arc::new(Mutex::new(file.open_for_reading().await?)));
        let slow_readers = [reader().await?, reader().await?, reader().await?];
        let [first, second, timed_reader] = slow_readers.clone();
        let log = Arc::new(LogSync::open(file)?);
        let own = file.connect().await?;
        let checkpoints =
            Checkpoints::new(own, Arc::clone(&writer), slow_readers, Arc::clone(&log));
        let checkpoints = Arc::new(checkpoints.await?);
        Ok(Self {
            file: file.clone(),
            writer,
            reader: reader().await?,
            reporters: [first, second],
            timed_reader,
            _checkpointing: AbortOnDropHandle::new(tokio::spawn(
                Arc::clone(&checkpoints).run_forever(),
            )),
            log,
            checkpoints,
            _in_use,
        })
    }

    /// Takes the write lock at once: a transaction that reads first would fail on a busy
    /// database instead of waiting.
    pub async fn write(&self) -> Result<Session> {
        self.begin(&self.writer, "BEGIN IMMEDIATE").await
    }

    pub async fn read(&self, pool: ReadPool) -> Result<Session> {
        match pool {
            ReadPool::Play => self.begin(&self.reader, "BEGIN").await,
            ReadPool::TimedWork => self.begin(&self.timed_reader, "BEGIN").await,
            ReadPool::Report => tokio::select! {
                first = self.begin(&self.reporters[0], "BEGIN") => first,
                second = self.begin(&self.reporters[1], "BEGIN") => second,
            },
        }
    }

    /// SQLite zeroes a row that is deleted, but not the stale copies that it left in other pages as
    /// it moved. Only rebuilding the file clears those. `since` is the oldest deletion that awaits it.
    pub async fn erase_traces(&self, since: Option<Timestamp>, now: Timestamp) -> Result<()> {
        backup::delete_old_copies(&self.file, now)?;
        let mib = (std::fs::metadata(self.file.path())?.len() >> 20) as u32;
        if since.is_some_and(|since| {
            since + (REBUILD_WAIT_PER_MIB * mib).min(LONGEST_REBUILD_WAIT) <= now
        }) {
            tracing::info!(
                mib,
                "rebuilding the database, to clear the last traces of deleted data"
            );
            let rebuild = "VACUUM; DELETE FROM clocks WHERE name = 'oldest_unerased_deletion'";
            sqlx::raw_sql(rebuild).execute(&mut *self.writer.lock().await).await?;
            self.checkpoints.empty_log().await?;
        }
        Ok(())
    }

    async fn begin(&self, connection: &Shared, statement: &'static str) -> Result<Session> {
        // Only the wait is timed. A statement that was cancelled might still take effect.
        let turn = tokio::time::timeout(BUSY_TIMEOUT, Arc::clone(connection).lock_owned());
        Ok(Session::begin(turn.await.or(Err(StoreError::Busy))?, statement, Arc::clone(&self.log)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{RequestId, Timestamp};
    use crate::store::db::tx::{Reader, Tx};

    #[tokio::test]
    async fn a_database_that_turns_read_only_or_full_says_so_and_recovers() {
        let folder = tempfile::tempdir().unwrap();
        let store =
            Connections::open(&DatabaseFile::new(folder.path().join("moo.db"))).await.unwrap();
        let pragma =
            async |sql| sqlx::raw_sql(sql).execute(&mut *store.writer.lock().await).await.unwrap();
        // The migrations leave free pages.
        pragma("VACUUM").await;
        for (first, fault, cure, cause) in [
            (0, "PRAGMA query_only = ON", "PRAGMA query_only = OFF", "readonly"),
            (1000, "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1000", "full"),
        ] {
            let write = async || {
                let mut tx = Tx::new(Reader::Sqlite(store.write().await?), Arc::default());
                (first..first + 1000)
                    .for_each(|id| tx.insert_receipt(RequestId(id), Timestamp(id)));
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
