//! `moo backup` and `moo restore`.

use std::path::Path;

use anstream::println;

use super::Failure;
use super::config::Config;
use crate::common::{Zone, bail_if};
use crate::store::{self, Contents, Database, DatabaseFile, StoreError};

pub async fn backup(config: &Config, file: &Path) -> Result<(), Failure> {
    let database = sqlite_file(config, "`pg_dump --format=custom --file=FILE URL`")?;
    let (from, to) = (database.path().display(), file.display());
    let refusal = format!("{to} exists already. Choose another name.");
    bail_if!(file.symlink_metadata().is_ok(), Failure::Usage(refusal));
    let advice = "Run this in the bot's folder, or set DATABASE_URL.";
    let refusal = format!("there is no database at {from}. {advice}");
    bail_if!(!database.path().exists(), Failure::Usage(refusal));
    let contents = store::backup(&database, file).await.map_err(|error| match error {
        StoreError::Unwritable(_) => Failure::database(&to)(error),
        _ => Failure::database(from)(error),
    })?;
    println!("Copied {}.", database.path().canonicalize()?.display());
    println!("Wrote and verified {to}. {}", describe(&contents));
    Ok(())
}

pub async fn restore(config: &Config, file: &Path) -> Result<(), Failure> {
    let tool = "`pg_restore --single-transaction --dbname=URL FILE`, into an empty database";
    let (database, backup) = (sqlite_file(config, tool)?, DatabaseFile::new(file));
    backup.verify().await.map_err(|error| Failure::Backup(file.into(), error))?;
    let restored = store::restore(&database, &backup).await.map_err(|error| match error {
        StoreError::Busy => {
            Failure::Usage("Moo is running on this database. Stop it first.".to_owned())
        }
        _ => Failure::database(database.path().display())(error),
    })?;
    let path = database.path().canonicalize()?;
    println!("Restored {}. {}", path.display(), describe(&restored.contents));
    if let Some(replaced) = restored.replaced {
        println!("The database that it replaced is kept for 7 days as {}.", replaced.display());
    }
    Ok(())
}

/// A host who sees an old date here has named the wrong file.
fn describe(Contents { games, last_played }: &Contents) -> String {
    let last = last_played.map(|at| {
        let (day, hour, minute) = (Zone::UTC.day(at), Zone::UTC.hour(at), Zone::UTC.minute(at));
        format!(", last played on {} at {hour:02}:{minute:02} UTC", day.date())
    });
    format!("Games in it: {games}{}.", last.unwrap_or_default())
}

fn sqlite_file(config: &Config, postgres_tool: &str) -> Result<DatabaseFile, Failure> {
    match config.database()? {
        Database::File(file) => Ok(file),
        Database::Server(_) => Err(Failure::Usage(format!(
            "DATABASE_URL names PostgreSQL, which has its own tool for this: {postgres_tool}."
        ))),
    }
}
