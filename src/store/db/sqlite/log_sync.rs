//! Syncs SQLite's log to disk. One sync serves every request that is waiting for one.
//!
//! SQLite's own `synchronous=FULL` would hold the one writer for each sync, and so cap play at a few
//! hundred moves a second. Here a commit frees the writer at once, and its request waits afterwards.

use std::fs::{self, File, OpenOptions};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};

use tokio::sync::{Mutex, SetOnce};

use super::DatabaseFile;
use crate::common::files::sync_folder_of;
use crate::store::{Result, StoreError};

pub struct LogSync {
    log: File,
    /// Rises whenever the log may have gained something.
    written: AtomicU64,
    /// How far `written` had come when the last good sync began.
    synced: AtomicU64,
    is_committing: AtomicBool,
    turn: Arc<Mutex<()>>,
    /// The system drops what it failed to write, so a later sync that succeeds proves nothing.
    failure: SetOnce<String>,
}

impl LogSync {
    /// Call this once a connection has made the log.
    pub fn open(database: &DatabaseFile) -> Result<Self> {
        // SQLite follows a link, and keeps the log beside its target.
        let path = DatabaseFile::new(fs::canonicalize(database.path())?).sibling("-wal");
        sync_folder_of(&path)?;
        Ok(Self {
            log: OpenOptions::new().write(true).open(path)?,
            // A process that was killed may have left commits that it never synced.
            written: 1.into(),
            synced: 0.into(),
            is_committing: false.into(),
            turn: Arc::default(),
            failure: SetOnce::new(),
        })
    }

    /// Runs a commit, and notes that the log needs a sync.
    pub async fn record<T>(&self, commit: impl Future<Output = Result<T>>) -> Result<T> {
        if let Some(cause) = self.failure.get() {
            return Err(StoreError::Unwritable(cause.clone()));
        }
        self.is_committing.store(true, SeqCst);
        let result = commit.await;
        self.written.fetch_add(1, SeqCst);
        self.is_committing.store(false, SeqCst);
        result
    }

    /// Returns once every commit that anyone can have read is on disk.
    pub async fn wait(self: &Arc<Self>) -> Result<()> {
        // A reader can see a commit before its writer hears that it is done.
        if self.is_committing.load(SeqCst) {
            self.written.fetch_add(1, SeqCst);
        }
        let wanted = self.written.load(SeqCst);
        let is_synced = || self.synced.load(SeqCst) >= wanted;
        if !is_synced() {
            let turn = Arc::clone(&self.turn).lock_owned().await;
            if !is_synced() && !self.has_failed() {
                let this = Arc::clone(self);
                // The sync keeps the turn and records its result, even if this request is dropped.
                tokio::task::spawn_blocking(move || (this.sync(), drop(turn))).await.ok();
            }
        }
        let cause = || self.failure.get().cloned().unwrap_or_default();
        if is_synced() { Ok(()) } else { Err(StoreError::Uncertain(cause())) }
    }

    fn sync(&self) {
        let covered = self.written.load(SeqCst);
        match self.log.sync_data() {
            Ok(()) => self.synced.store(covered, SeqCst),
            Err(error) => _ = self.failure.set(format!("a sync failed: {error}")),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.initialized()
    }

    pub async fn failure(&self) -> StoreError {
        StoreError::Unwritable(self.failure.wait().await.clone())
    }
}
