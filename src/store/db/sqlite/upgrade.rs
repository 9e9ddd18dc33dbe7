//! Opens a SQLite file for writing: checks it, saves a snapshot if it needs an upgrade, and
//! migrates it.

use std::fs;

use sqlx::migrate::Migrator;
use sqlx::{Connection, SqliteConnection};

use super::file::{applied_migrations, check_pages, open_owner_only};
use crate::common::{Timestamp, bail_if};
use crate::store::db::schema::MIGRATOR;
use crate::store::{DatabaseFile, Result, StoreError, backup};

/// Checking every page of a larger file would hold up each start. `moo doctor` checks them all.
const FULLY_CHECKED_AT_START_BYTES: u64 = 64 << 20;

const SMALLEST_PAGE_BYTES: u64 = 512;

pub async fn open_for_writing(file: &DatabaseFile) -> Result<SqliteConnection> {
    open_with(file, &MIGRATOR).await
}

async fn open_with(file: &DatabaseFile, migrator: &Migrator) -> Result<SqliteConnection> {
    let size = fs::metadata(file.path()).map_or(0, |found| found.len());
    if size > 0 {
        prepare_existing(file, migrator, size).await?;
    } else {
        open_owner_only(file.path())?;
    }
    let mut connection = file.connect().await?;
    migrator.run(&mut connection).await?;
    // SQLite opens a write-protected file without complaint, and fails only at a write.
    sqlx::raw_sql("BEGIN IMMEDIATE; DELETE FROM receipts WHERE FALSE; ROLLBACK")
        .execute(&mut connection)
        .await?;
    Ok(connection)
}

/// Looks through a read-only connection, so that a file which is refused stays as it was.
async fn prepare_existing(file: &DatabaseFile, migrator: &Migrator, size: u64) -> Result<()> {
    // SQLite takes a file of one byte for a new database, and would overwrite it.
    bail_if!(size < SMALLEST_PAGE_BYTES, StoreError::Damaged("the file is too short".to_owned()));
    let mut connection = file.open_for_reading().await?;
    let applied = applied_migrations(&mut connection, migrator).await?;
    let needs_upgrade = (1..migrator.iter().len()).contains(&applied);
    if needs_upgrade || size <= FULLY_CHECKED_AT_START_BYTES {
        check_pages(&mut connection, "PRAGMA quick_check(1)").await?;
    }
    connection.close().await?;
    if needs_upgrade {
        let snapshot = file.sibling(&format!(".schema-{applied}.{}", Timestamp::now().0));
        backup(file, &snapshot).await?;
        tracing::info!(snapshot = %snapshot.display(), "saved a snapshot before upgrading; it is kept for 7 days");
    }
    Ok(())
}

#[cfg(test)]
mod tests {

    use super::*;

    #[tokio::test]
    async fn an_upgrade_first_takes_a_snapshot_that_the_old_release_opens() {
        let folder = tempfile::tempdir().unwrap();
        let file = DatabaseFile::new(folder.path().join("moo.db"));
        open_for_writing(&file).await.unwrap().close().await.unwrap();

        let next = folder.path().join("next");
        fs::create_dir(&next).unwrap();
        for known in MIGRATOR.iter() {
            fs::write(next.join(format!("{}_old.sql", known.version)), known.sql.as_str()).unwrap();
        }
        fs::write(next.join("9000_new.sql"), "CREATE TABLE later (id BIGINT)").unwrap();
        let next_release = Migrator::new(next).await.unwrap();
        for _start in 0..2 {
            open_with(&file, &next_release).await.unwrap().close().await.unwrap();
        }

        let files = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let snapshots: Vec<_> =
            files.filter(|p| p.to_string_lossy().contains(".schema-")).collect();
        assert_eq!(snapshots.len(), 1);
        assert_eq!(DatabaseFile::new(&snapshots[0]).verify().await.unwrap().games, 0);
        assert!(matches!(open_for_writing(&file).await, Err(StoreError::Newer(9000))));
    }
}
