//! Copies of the database. Copying the file itself is unsafe while the bot runs.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::Connection;
use tempfile::TempPath;

use super::file::{Contents, open_owner_only};
use super::{DatabaseFile, StoreError};
use crate::common::Timestamp;
use crate::common::files::sync_folder_of;
use crate::store::Result;

/// How long a copy that no one asked for stays beside the database. The privacy policy states it.
const COPY_LIFE: Duration = Duration::from_hours(7 * 24);

/// Writes a verified copy to a path where no file is.
pub async fn backup(database: &DatabaseFile, to: &Path) -> Result<Contents> {
    let (copy, contents) = verified_copy(database, &DatabaseFile::new(to)).await?;
    copy.persist_noclobber(to).map_err(|failure| failure.error)?;
    sync_folder_of(to)?;
    Ok(contents)
}

/// Deletes the old snapshots, replaced databases and unfinished copies, which still hold players who
/// have since been deleted. Each has its time in its name, as in `moo.db.schema-4.TIME`.
pub fn delete_old_copies(database: &DatabaseFile, now: Timestamp) -> Result<()> {
    let path = std::path::absolute(database.path())?;
    let own = path.file_name().unwrap_or_default().to_string_lossy();
    let made_at = |name: &str| {
        let (kind, rest) = name.strip_prefix(&*own)?.strip_prefix('.')?.split_once('.')?;
        let is_ours = kind.starts_with("schema-") || ["replaced", "partial"].contains(&kind);
        let time = rest.split(['.', '-']).next().filter(|time| is_ours && time.len() == 13)?;
        time.parse().ok().map(Timestamp)
    };
    for entry in fs::read_dir(path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let time = made_at(&name).or_else(|| unnamed_copy_time(&entry.path(), &name));
        if time.is_some_and(|time| time + COPY_LIFE <= now) {
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
            tracing::info!(name, "deleted an old copy of the database");
        }
    }
    Ok(())
}

/// An upgrade to schema 22 or earlier left a file such as `.tmpAb12Cd` if it was killed. Any program
/// may use such a name, so it must have SQLite's journal beside it or Moo's schema inside.
fn unnamed_copy_time(path: &Path, name: &str) -> Option<Timestamp> {
    name.strip_prefix(".tmp").filter(|random| random.len() == 6)?;
    let mut head = Vec::new();
    fs::File::open(path).ok()?.take(1 << 20).read_to_end(&mut head).ok()?;
    let has_schema =
        head.starts_with(b"SQLite") && String::from_utf8_lossy(&head).contains("running_games");
    let age = fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()?;
    (has_schema || DatabaseFile::new(path).sibling("-journal").exists())
        .then(|| Timestamp::now() - age)
}

pub struct Restored {
    pub contents: Contents,
    /// Where the database that was replaced now is.
    pub replaced: Option<PathBuf>,
}

/// Puts a backup in place of the database, which is moved aside whole, damaged or not.
/// Fails with [`StoreError::Busy`] while a bot has the database open.
pub async fn restore(database: &DatabaseFile, from: &DatabaseFile) -> Result<Restored> {
    let lock = database.lock_file()?;
    lock.try_lock().map_err(|_| StoreError::Busy)?;
    let (copy, contents) = verified_copy(from, database).await?;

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
    Ok(Restored { contents, replaced })
}

/// The copy has a name of its own beside `to`, so that a half-written one is never taken for a
/// backup.
async fn verified_copy(from: &DatabaseFile, to: &DatabaseFile) -> Result<(TempPath, Contents)> {
    let path = to.partial_copy();
    let file = open_owner_only(&path)?;
    let path = TempPath::try_from_path(path)?;
    let mut connection = from.open_for_reading().await?;
    sqlx::query("VACUUM INTO $1").bind(path.to_string_lossy()).execute(&mut connection).await?;
    connection.close().await?;
    file.sync_all()?;
    let contents = DatabaseFile::new(&*path).verify().await?;
    Ok((path, contents))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_copies_that_moo_made_unasked_expire() {
        let folder = tempfile::tempdir().unwrap();
        let now = Timestamp::now() + COPY_LIFE + Duration::from_mins(1);
        let (old, new) = ((now - COPY_LIFE).0, (now - COPY_LIFE).0 + 1);
        let kept = [
            ".tmpOthers".to_owned(),
            "moo.db".to_owned(),
            "moo.db-wal".to_owned(),
            format!("moo.db.backup.{old}"),
            format!("moo.db.schema-22.{new}"),
            "moo.db.schema-4.2026".to_owned(),
            format!("other.db.schema-4.{old}"),
        ];
        let expired = [
            format!("moo.db.schema-4.{old}"),
            format!("moo.db.schema-4.{old}.partial.{old}-journal"),
            format!("moo.db.replaced.{old}-wal"),
            format!("moo.db.partial.{old}"),
        ];
        for name in kept.iter().chain(&expired) {
            fs::write(folder.path().join(name), "data").unwrap();
        }
        fs::write(folder.path().join(".tmpAb12Cd"), "SQLite format 3 running_games").unwrap();
        delete_old_copies(&DatabaseFile::new(folder.path().join("moo.db")), now).unwrap();
        let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
        let mut left = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
        left.sort();
        assert_eq!(left, kept);
    }
}
