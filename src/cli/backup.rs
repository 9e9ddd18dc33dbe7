//! `moo backup` and `moo restore`.

use std::path::Path;

use anstream::println;

use super::Failure;
use super::config::Config;
use crate::store::{self, Database, DatabaseFile, StoreError};

pub async fn backup(config: &Config, file: &Path) -> Result<(), Failure> {
    let database = sqlite_file(config, "`pg_dump --format=custom --file=FILE URL`")?;
    if file.symlink_metadata().is_ok() {
        return Err(Failure::Usage(format!(
            "{} exists already. Choose another name.",
            file.display()
        )));
    }
    if !database.path().exists() {
        let path = database.path().display();
        return Err(Failure::Usage(format!(
            "there is no database at {path}. Run this in the bot's folder, or set DATABASE_URL."
        )));
    }
    let games = store::backup(&database, file).await.map_err(|error| match error {
        StoreError::Unwritable(_) => Failure::database(file.display())(error),
        _ => Failure::database(database.path().display())(error),
    })?;
    println!("Wrote and verified {}. Games in it: {games}.", file.display());
    Ok(())
}

pub async fn restore(config: &Config, file: &Path) -> Result<(), Failure> {
    let database = sqlite_file(
        config,
        "`pg_restore --single-transaction --dbname=URL FILE`, into an empty database",
    )?;
    let backup = DatabaseFile::new(file);
    backup.verify().await.map_err(|error| Failure::Backup(file.into(), error))?;
    let restored = store::restore(&database, &backup).await.map_err(|error| match error {
        StoreError::Busy => {
            Failure::Usage("Moo is running on this database. Stop it first.".to_owned())
        }
        _ => Failure::database(database.path().display())(error),
    })?;
    println!("Restored {}. Games in it: {}.", database.path().display(), restored.games);
    if let Some(replaced) = restored.replaced {
        println!("The database that it replaced is now {}.", replaced.display());
    }
    Ok(())
}

fn sqlite_file(config: &Config, postgres_tool: &str) -> Result<DatabaseFile, Failure> {
    match config.database()? {
        Database::File(file) => Ok(file),
        Database::Server(_) => Err(Failure::Usage(format!(
            "DATABASE_URL names PostgreSQL, which has its own tool for this: {postgres_tool}."
        ))),
    }
}
