//! The database as a file: finding it, connecting to it and checking it.

use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{BUSY_TIMEOUT, StoreError};
use crate::common::{Timestamp, bail_if};
use crate::store::Result;
use crate::store::db::schema::{self, MIGRATOR};

#[derive(Clone, Debug)]
pub struct DatabaseFile(PathBuf);

/// What tells one database from another at a glance.
pub struct Contents {
    pub games: i64,
    pub last_played: Option<Timestamp>,
}

impl DatabaseFile {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Reads `sqlite://PATH`. A database in memory is refused, because it would lose every game.
    pub fn from_url(url: &str) -> Option<Self> {
        let is_file =
            url.starts_with("sqlite:") && !url.contains(":memory:") && !url.contains("mode=memory");
        let options: SqliteConnectOptions = url.parse().ok().filter(|_| is_file)?;
        options.get_filename().file_name().map(|_| Self::new(options.get_filename()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A path beside the database, such as `moo.db-wal`.
    pub(super) fn sibling(&self, suffix: &str) -> PathBuf {
        let mut name = self.0.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    /// Where a copy is made before it takes this name.
    pub(in crate::store) fn partial_copy(&self) -> PathBuf {
        self.sibling(&format!(".partial.{}", Timestamp::now().0))
    }

    /// Tells `moo restore` that the database is in use, for as long as the handle lives.
    pub(super) fn mark_in_use(&self) -> Result<File> {
        let lock = self.lock_file()?;
        lock.try_lock_shared().map_err(|_| StoreError::Busy)?;
        Ok(lock)
    }

    pub(in crate::store) fn lock_file(&self) -> Result<File> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = open_owner_only(&self.sibling("-lock"))?;
        // Where the owner cannot be changed, the lock still works for this process.
        self.copy_owner_to(&lock).ok();
        Ok(lock)
    }

    /// Gives a file the database's owner, or its folder's if there is no database yet. The bot
    /// could not use a file that a command under `sudo` had left to root.
    pub(super) fn copy_owner_to(&self, file: &File) -> std::io::Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let path = std::path::absolute(&self.0)?;
            let model = fs::metadata(&path).or_else(|_| fs::metadata(path.with_file_name("")))?;
            if file.metadata()?.uid() == 0 {
                fchown(file, Some(model.uid()), Some(model.gid()))?;
            }
        }
        Ok(())
    }

    fn options(&self) -> SqliteConnectOptions {
        let options = SqliteConnectOptions::new().disable_statement_logging();
        options.filename(&self.0).busy_timeout(BUSY_TIMEOUT)
    }

    pub(super) async fn open_for_reading(&self) -> Result<SqliteConnection> {
        Ok(self.options().read_only(true).connect().await?)
    }

    /// For a database that has been checked.
    pub(super) async fn connect(&self) -> Result<SqliteConnection> {
        let options = self
            .options()
            .journal_mode(SqliteJournalMode::Wal)
            // `LogSync` syncs each commit, outside the writer.
            .synchronous(SqliteSynchronous::Normal)
            // A checkpoint inside a commit would hold up its move.
            .pragma("wal_autocheckpoint", "0")
            // On macOS a plain sync stops at the drive's cache.
            .pragma("checkpoint_fullfsync", "ON")
            .pragma("journal_size_limit", "40000000")
            // What a player deletes must not linger in free pages.
            .pragma("secure_delete", "ON");
        Ok(options.connect().await?)
    }

    /// Checks every page, index and migration without writing.
    pub async fn verify(&self) -> Result<Contents> {
        bail_if!(!self.0.is_file(), StoreError::Missing);
        let mut connection = self.open_for_reading().await?;
        if applied_migrations(&mut connection, &MIGRATOR).await? == 0 {
            return Err(StoreError::Foreign("it is empty"));
        }
        check_pages(&mut connection, "PRAGMA integrity_check(1)").await?;
        let sql =
            "SELECT COUNT(*), MAX(MAX(started_at), COALESCE((SELECT MAX(played_at) FROM moves), 0))
                   FROM games";
        let (games, last): (_, Option<_>) = sqlx::query_as(sql).fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(Contents { games, last_played: last.map(Timestamp) })
    }

    /// Whether this user may write the database and the files that SQLite keeps beside it.
    pub fn check_writable(&self) -> Result<()> {
        if self.0.exists() {
            OpenOptions::new().write(true).open(&self.0)?;
        }
        let path = std::path::absolute(&self.0)?;
        let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&path);
        tempfile::tempfile_in(folder)?;
        Ok(())
    }
}

/// Opens or creates a file for this user alone: the database holds secrets and tokens.
pub fn open_owner_only(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).truncate(false).open(path)
}

pub async fn applied_migrations(db: &mut SqliteConnection, migrator: &Migrator) -> Result<usize> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut *db)
            .await?;
    schema::count_applied(migrator, &tables, sqlx::query_as(schema::APPLIED).fetch_all(db)).await
}

pub async fn check_pages(connection: &mut SqliteConnection, pragma: &'static str) -> Result<()> {
    let verdict: String = sqlx::query_scalar(pragma).fetch_one(connection).await?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(StoreError::Damaged(fault.unwrap_or_default().to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_name_a_file() {
        for (url, path) in [("sqlite://moo.db", "moo.db"), ("sqlite:///a/b.db?mode=rwc", "/a/b.db")]
        {
            assert_eq!(DatabaseFile::from_url(url).unwrap().path(), Path::new(path));
        }
        for url in ["moo.db", "sqlite://", "sqlite::memory:", "postgres://host/moo"] {
            assert!(DatabaseFile::from_url(url).is_none(), "{url}");
        }
    }
}
