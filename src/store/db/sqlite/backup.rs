//! Copies of the database. Copying the file itself is unsafe while the bot runs.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sqlx::Connection;
use tempfile::TempPath;

use super::{DatabaseFile, StoreError};
use crate::common::Timestamp;
use crate::common::files::sync_folder_of;
use crate::store::Result;

/// Writes a verified copy to a path where no file is. Returns the number of games in it.
pub async fn backup(database: &DatabaseFile, to: &Path) -> Result<i64> {
    let (copy, games) = verified_copy(database, to).await?;
    copy.persist_noclobber(to).map_err(|failure| failure.error)?;
    sync_folder_of(to)?;
    Ok(games)
}

pub struct Restored {
    pub games: i64,
    /// Where the database that was replaced now is.
    pub replaced: Option<PathBuf>,
}

/// Puts a backup in place of the database, which is moved aside whole, damaged or not.
/// Fails with [`StoreError::Busy`] while a bot has the database open.
pub async fn restore(database: &DatabaseFile, from: &DatabaseFile) -> Result<Restored> {
    let lock = database.lock_file()?;
    lock.try_lock().map_err(|_| StoreError::Busy)?;
    let (copy, games) = verified_copy(from, database.path()).await?;

    let file = fs::File::open(&copy)?;
    if let Ok(old) = fs::metadata(database.path()) {
        file.set_permissions(old.permissions())?;
    }
    database.copy_owner_to(&file)?;

    let aside = format!(".replaced.{}", Timestamp::now().0);
    let replaced = database.path().exists().then(|| database.sibling(&aside));
    // The log holds the latest moves of the old database, and would corrupt the new one.
    for part in ["", "-wal", "-shm"] {
        match fs::rename(database.sibling(part), database.sibling(&format!("{aside}{part}"))) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    copy.persist_noclobber(database.path()).map_err(|failure| failure.error)?;
    sync_folder_of(database.path())?;
    Ok(Restored { games, replaced })
}

/// The copy has a temporary name beside `near`, so that a half-written one is never taken for a
/// backup.
async fn verified_copy(database: &DatabaseFile, near: &Path) -> Result<(TempPath, i64)> {
    let near = std::path::absolute(near)?;
    let (file, path) =
        tempfile::NamedTempFile::new_in(near.parent().unwrap_or(&near))?.into_parts();
    let mut connection = database.open_for_reading().await?;
    sqlx::query("VACUUM INTO $1").bind(path.to_string_lossy()).execute(&mut connection).await?;
    connection.close().await?;
    file.sync_all()?;
    let games = DatabaseFile::new(&*path).verify().await?;
    Ok((path, games))
}
