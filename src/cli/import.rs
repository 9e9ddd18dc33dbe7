//! `moo import`.

use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use super::config::Config;
use crate::store::{self, Database, DatabaseFile, ImportError};

/// The target comes from the settings, so that its password is on no command line.
pub async fn import(config: &Config, file: &Path) -> Result<(), Failure> {
    let database = config.database()?;
    let Database::Server(server) = &database else {
        let usage = "set DATABASE_URL to the PostgreSQL database to copy into, as in \
                     postgres://user:password@host/moo.";
        return Err(Failure::Usage(usage.to_owned()));
    };
    let style =
        ProgressStyle::with_template("{wide_bar} {percent}% {elapsed}").expect("a template");
    let bar = ProgressBar::no_length().with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let progress = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let result = store::import(&DatabaseFile::new(file), server, &progress).await;
    bar.finish_and_clear();
    let rows = result.map_err(|error| match error {
        ImportError::Source(error) => Failure::database(file.display())(error),
        ImportError::Target(error) => Failure::database(&database)(error),
        other => Failure::Import(other),
    })?;
    anstream::println!(
        "Copied and verified {rows} rows. Start Moo, and its games carry on in PostgreSQL. \
         Then delete the file and its copies, since no player's deletion will reach them."
    );
    Ok(())
}
