//! The migrations, which make the same tables in both databases.

use sqlx::migrate::Migrator;

use crate::store::{Result, StoreError};

pub static MIGRATOR: Migrator = sqlx::migrate!();
pub const APPLIED: &str = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";

/// How many of a release's migrations a database has had, given the names of its tables and then
/// the answer to [`APPLIED`].
pub async fn count_applied(
    migrator: &Migrator,
    tables: &[String],
    applied: impl Future<Output = sqlx::Result<Vec<(i64, Vec<u8>)>>>,
) -> Result<usize> {
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return Err(StoreError::Foreign("it holds another program's tables"));
    }
    let applied = applied.await?;
    for (version, checksum) in &applied {
        match migrator.iter().find(|known| known.version == *version) {
            Some(known) if *known.checksum == **checksum => {}
            Some(_) => return Err(StoreError::Foreign("its migrations differ from Moo's")),
            None => return Err(StoreError::Newer(*version)),
        }
    }
    Ok(applied.len())
}
