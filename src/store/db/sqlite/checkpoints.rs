//! Writes the log back to the file, so that no move has to wait for that.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use sqlx::SqliteConnection;
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::{LogSync, Shared};
use crate::store::Result;

const INTERVAL: Duration = Duration::from_millis(500);
/// A log with this many pages is started afresh.
const LOG_LIMIT_PAGES: i64 = 8000;
/// The writer is stopped only once a checkpoint has had so few pages to write, or after so many.
const FEW_PAGES: i64 = 200;
const MAX_CATCHING_UP: usize = 5;
/// Reports that follow each other without a gap would keep the log in use for good. So at every
/// other interval all of them are stopped, if they can be in this time, until the log is written.
const WAIT_FOR_REPORTS: Duration = Duration::from_millis(60);

pub struct Checkpoints {
    connection: Mutex<SqliteConnection>,
    writer: Shared,
    slow_readers: [Shared; 3],
    log: Arc<LogSync>,
    /// Set while the log may hold rows that were deleted, as it may after a crash.
    must_empty: AtomicBool,
}

impl Checkpoints {
    pub async fn new(
        mut connection: SqliteConnection,
        writer: Shared,
        slow_readers: [Shared; 3],
        log: Arc<LogSync>,
    ) -> Result<Self> {
        // To wait for a reader, such as a backup, would hold up the writer too.
        sqlx::raw_sql("PRAGMA busy_timeout = 0").execute(&mut connection).await?;
        let connection = Mutex::new(connection);
        Ok(Self { connection, writer, slow_readers, log, must_empty: true.into() })
    }

    /// Empties the log now, or else as soon as no one is reading it.
    pub async fn empty_log(&self) -> Result<()> {
        self.must_empty.store(true, Relaxed);
        self.checkpoint(false).await
    }

    pub async fn run_forever(self: Arc<Self>) {
        let mut was_failing = false;
        for may_stop_reports in [false, true].into_iter().cycle() {
            sleep(INTERVAL).await;
            let result = self.checkpoint(may_stop_reports).await;
            if let (Err(error), false) = (&result, was_failing) {
                tracing::error!(%error, "the log cannot be written back to the database");
            }
            was_failing = result.is_err();
        }
    }

    async fn checkpoint(&self, may_stop_reports: bool) -> Result<()> {
        // The log may then have a hole, which only the next start would look for.
        if self.log.has_failed() {
            return Ok(());
        }
        let connection = &mut *self.connection.lock().await;
        // It answers whether it was kept from finishing, with the pages in the log and those written.
        let mut run = async |sql| {
            sqlx::query_as::<_, (bool, i64, i64)>(sql).fetch_one(&mut *connection).await
        };
        let (_, mut pages, mut written) = run("PRAGMA wal_checkpoint(PASSIVE)").await?;
        if pages < LOG_LIMIT_PAGES && !self.must_empty.load(Relaxed) {
            return Ok(());
        }
        let mut catch_up = async || -> Result<i64> {
            for _ in 0..MAX_CATCHING_UP {
                let before = written;
                (_, pages, written) = run("PRAGMA wal_checkpoint(PASSIVE)").await?;
                if written - before < FEW_PAGES {
                    break;
                }
            }
            Ok(pages - written)
        };
        catch_up().await?;
        let reports = self.slow_readers.iter().filter(|_| may_stop_reports).map(|one| one.lock());
        let _no_reports = timeout(WAIT_FOR_REPORTS, join_all(reports)).await;
        // Many pages are left if someone is still reading far back in the log.
        if catch_up().await? >= FEW_PAGES {
            return Ok(());
        }
        let _no_writes = self.writer.lock().await;
        if self.must_empty.load(Relaxed) {
            let (is_busy, ..) = run("PRAGMA wal_checkpoint(TRUNCATE)").await?;
            self.must_empty.store(is_busy, Relaxed);
        } else {
            run("PRAGMA wal_checkpoint(PASSIVE)").await?;
        }
        Ok(())
    }
}
