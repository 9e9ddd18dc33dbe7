//! The database, which holds the state of every game. Only this module knows sqlx.
//!
//! Every query is a method of [`Reader`], or of [`Tx`] if it writes. It is written once, in the SQL
//! that SQLite and PostgreSQL share.

mod contests;
mod cups;
mod dailies;
mod daily_results;
mod db;
mod games;
mod guilds;
mod jobs;
mod leaderboards;
mod live_boards;
mod membership;
mod moderation;
mod outages;
mod player_settings;
mod privacy;
mod ratings;
mod stats;
mod streaks;
mod tombstones;
mod upgrade;
mod word_lists;

use std::sync::Arc;

use crate::common::{ServerId, Timestamp};
use db::column::values;
use db::row::{columns, row};
use db::tx::sql;
use db::{postgres, sqlite};

pub use contests::StoredContest;
pub use cups::StoredCup;
pub use db::ReadPool;
pub use db::error::StoreError;
pub use db::import::{ImportError, import};
pub use db::postgres::DatabaseServer;
pub use db::sqlite::{Contents, DatabaseFile, backup, restore};
#[cfg(test)]
pub use db::test_database::TestDatabase;
pub use db::tx::{Lock, Reader, Tx};
pub use games::read::{StoredGame, WantedGames};
pub use jobs::{Alarm, Job, JobKind, SharedClock};
pub use leaderboards::BoardScope;
pub use stats::Scope;
pub use tombstones::Tombstone;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Keeps a file of standings under Discord's 10 MiB.
pub const MAX_EXPORTED_ROWS: usize = 50_000;
/// Stands in a column for the server that a direct message does not have.
const NO_SERVER: ServerId = ServerId(0);

/// It is displayed with no password.
#[derive(Clone, Debug, derive_more::Display)]
pub enum Database {
    #[display("{}", _0.path().display())]
    File(DatabaseFile),
    #[display("PostgreSQL")]
    Server(DatabaseServer),
}

impl Database {
    pub fn from_url(url: &str) -> Result<Self, UrlError> {
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => DatabaseServer::from_url(url).map(Self::Server),
            _ => DatabaseFile::from_url(url).map(Self::File).ok_or(UrlError::Malformed),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UrlError {
    #[error(
        "must name a SQLite file, as in sqlite://moo.db, or a PostgreSQL database, as in \
         postgres://user:password@host/moo. In a password, write # as %23, / as %2F, ? as %3F \
         and % as %25"
    )]
    Malformed,
    #[error(
        "has the key {0}, which Moo cannot honour. Remove it. The keys for TLS are sslmode and sslrootcert"
    )]
    UnknownKey(String),
}

pub struct Store {
    backend: Backend,
    pub alarm: Arc<Alarm>,
    /// Whether it is thrown away afterwards, so that nothing need wait for the disk.
    pub is_scratch: bool,
}

enum Backend {
    Sqlite(sqlite::Connections),
    Postgres(postgres::Pools),
}

impl Store {
    /// Creates the tables, or checks them and brings them up to date.
    pub async fn open(database: &Database) -> Result<Self> {
        let backend = match database {
            Database::File(file) => Backend::Sqlite(sqlite::Connections::open(file).await?),
            Database::Server(server) => Backend::Postgres(postgres::Pools::open(server).await?),
        };
        let store = Self { backend, alarm: Arc::default(), is_scratch: false };
        store.finish_upgrade().await.map(|()| store)
    }

    /// Begins a transaction that waits for any other holder of one of these locks.
    pub async fn write(&self, locks: &[Lock]) -> Result<Tx> {
        let session = match &self.backend {
            Backend::Sqlite(connections) => Reader::Sqlite(connections.write().await?),
            Backend::Postgres(pools) => Reader::Postgres(pools.write(locks).await?),
        };
        Ok(Tx::new(session, Arc::clone(&self.alarm)))
    }

    /// A snapshot, which waits for no writer.
    pub async fn read(&self) -> Result<Reader> {
        self.snapshot(ReadPool::Play).await
    }

    pub async fn snapshot(&self, pool: ReadPool) -> Result<Reader> {
        Ok(match &self.backend {
            Backend::Sqlite(connections) => Reader::Sqlite(connections.read(pool).await?),
            Backend::Postgres(pools) => Reader::Postgres(pools.read(pool).await?),
        })
    }

    /// Returns once all that has been committed or read is on disk. Call it, with no transaction
    /// open, before showing anything.
    pub async fn synced(&self) -> Result<()> {
        match &self.backend {
            Backend::Sqlite(_) if self.is_scratch => Ok(()),
            Backend::Sqlite(connections) => connections.log.wait().await,
            // It lets no one see a commit until then.
            Backend::Postgres(_) => Ok(()),
        }
    }

    /// Returns when a sync has failed. Only opening the store again shows what the disk holds.
    pub async fn sync_failure(&self) -> StoreError {
        match &self.backend {
            Backend::Sqlite(connections) => connections.log.failure().await,
            Backend::Postgres(_) => std::future::pending().await,
        }
    }

    /// Clears what is left of deleted data on disk, once that is due. PostgreSQL does so itself.
    pub async fn erase_traces(&self, now: Timestamp) -> Result<()> {
        let Backend::Sqlite(connections) = &self.backend else { return Ok(()) };
        let since = self.read().await?.clock(SharedClock::OldestUnerasedDeletion).await?;
        connections.erase_traces(since, now).await
    }

    /// Folds SQLite's log into its file and empties it, so that the file alone is whole and deleted
    /// rows are nowhere. If someone is reading the log, that happens once they have finished.
    pub async fn checkpoint_wal(&self) {
        if let Backend::Sqlite(connections) = &self.backend
            && let Err(error) = connections.checkpoints.empty_log().await
        {
            tracing::warn!(%error, "the write-ahead log stays beside the database");
        }
    }
}
