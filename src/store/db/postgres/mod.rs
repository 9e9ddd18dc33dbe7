//! PostgreSQL, which any number of processes may share. Writers exclude each other by advisory
//! locks, so that the logic is the same as with SQLite's single writer.

mod session;
mod url;

use std::io::ErrorKind;
use std::time::Duration;

use sqlx::migrate::{Migration, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool, Row, SqlSafeStr};

pub use session::Session;

use super::schema::MIGRATOR;
use super::{ReadPool, schema};
use crate::common::Redacted;
use crate::store::{Lock, Result, StoreError, UrlError};

/// No id of Discord's is this small, and `session` uses 0 and 1.
const MIGRATION_LOCK: i64 = 2;
const WRITERS: u32 = 8;
/// Kept apart from the writers, which may all be waiting for locks.
const READERS: [u32; 3] = [3, 2, 1];
/// A pool has tested a connection when it came back, so one that is lent again at once needs no test.
const TRUSTED_FOR: Duration = Duration::from_millis(50);
const SETUP_NAME: &str = "moo-setup";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// A PostgreSQL database, by its address and credentials.
#[derive(Clone, Debug)]
pub struct DatabaseServer(Redacted<Box<PgConnectOptions>>);

impl DatabaseServer {
    pub fn from_url(url: &str) -> Result<Self, UrlError> {
        let options = url::read_url(url, |name| std::env::var(name).ok())?;
        Ok(Self(Redacted::new(Box::new(options))))
    }

    pub(super) async fn connect(&self) -> Result<PgConnection> {
        // It is not yet known whether a pooler is in between.
        let options =
            self.0.expose().clone().statement_cache_capacity(0).application_name(SETUP_NAME);
        let connection = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
        let mut connection = connection
            .map_err(|_| StoreError::Unreachable("no answer in time".to_owned()))?
            .map_err(|error| self.explain(error))?;
        // Any other would refuse a player for the letters in their name. SQL_ASCII takes any bytes.
        let encoding: String =
            sqlx::raw_sql("SHOW server_encoding").fetch_one(&mut connection).await?.try_get(0)?;
        match &*encoding {
            "UTF8" | "SQL_ASCII" => Ok(connection),
            _ => Err(StoreError::Unsuitable(format!("its encoding is {encoding}, and not UTF8"))),
        }
    }

    /// sqlx reports most faults of TLS as failures of the network, but no retry will cure them.
    fn explain(&self, error: sqlx::Error) -> StoreError {
        let is_socket_file = url::is_socket_file(self.0.expose());
        StoreError::Unsuitable(match error {
            sqlx::Error::Tls(cause) => {
                format!("TLS: {cause}; on a network that you trust, sslmode=disable does without")
            }
            sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
                format!("TLS: {cause}; sslrootcert=FILE names a private authority")
            }
            sqlx::Error::Io(cause) if cause.kind() == ErrorKind::NotFound && !is_socket_file => {
                "TLS: the file of a certificate or key is missing".to_owned()
            }
            other => return other.into(),
        })
    }

    /// Processes that start together queue for a lock, and only the first has work to do. It is one
    /// transaction, since sqlx's own lock lasts for a session, which a pooler does not keep.
    pub(in crate::store) async fn connect_and_migrate(&self) -> Result<PgConnection> {
        let mut connection = self.connect().await?;
        let mut migrator = migrator();
        let mut tx = connection.begin().await?;
        sqlx::query("SELECT pg_advisory_xact_lock($1)")
            .bind(MIGRATION_LOCK)
            .execute(&mut *tx)
            .await?;
        applied_migrations(&mut tx, &migrator).await?;
        migrator.set_locking(false).run(&mut *tx).await?;
        tx.commit().await?;
        Ok(connection)
    }

    /// Changes nothing. Returns the number of games, or none if the tables are yet to be made.
    pub async fn verify(&self) -> Result<Option<i64>> {
        let mut outer = self.connect().await?;
        let mut connection = outer.begin().await?;
        let writable =
            "SELECT NOT pg_is_in_recovery() AND current_setting('transaction_read_only') = 'off'
                            AND COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)";
        if !sqlx::query_scalar::<_, bool>(writable).fetch_one(&mut *connection).await? {
            return Err(StoreError::Unsuitable("this user may not create tables there".to_owned()));
        }
        if applied_migrations(&mut connection, &migrator()).await? == 0 {
            return Ok(None);
        }
        Ok(sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut *connection).await?)
    }
}

/// SQLite's migrations, less its two idioms. sqlx checks the hash of the result, so these
/// replacements can never change.
pub(super) fn migrator() -> Migrator {
    let translate = |old: &Migration| {
        let sql = old.sql.as_str().replace(" WITHOUT ROWID", "");
        let sql = AssertSqlSafe(sql.replace("INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY"));
        let Migration { version, description, migration_type, no_tx, .. } = old.clone();
        Migration::new(version, description, migration_type, sql.into_sql_str(), no_tx)
    };
    Migrator::with_migrations(MIGRATOR.iter().map(translate).collect())
}

async fn applied_migrations(connection: &mut PgConnection, migrator: &Migrator) -> Result<usize> {
    // An extension's own tables, such as PostGIS's, are no other program's.
    let sql = "SELECT relname::text FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
               WHERE relkind IN ('r', 'p') AND nspname = current_schema() AND NOT EXISTS (
                   SELECT 1 FROM pg_depend WHERE objid = c.oid AND deptype = 'e')";
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut *connection).await?;
    schema::count_applied(migrator, &tables, sqlx::query_as(schema::APPLIED).fetch_all(connection))
        .await
}

pub struct Pools {
    writers: PgPool,
    /// One for each [`ReadPool`].
    readers: [PgPool; 3],
}

impl Pools {
    pub async fn open(server: &DatabaseServer) -> Result<Self> {
        let mut first = server.connect_and_migrate().await?;
        // A pooler may give each transaction to another backend, which would not know a prepared
        // statement. A backend that got this name as it started is not a pooler's.
        let sql = "SELECT 1 FROM pg_settings WHERE source = 'client' AND setting = $1";
        // Outside a transaction, a pooler could change backends in the middle of even this query.
        let mut probe = first.begin().await?;
        let is_direct =
            sqlx::query(sql).bind(SETUP_NAME).fetch_optional(&mut *probe).await?.is_some();
        probe.commit().await?;
        first.close().await?;
        let options = PgConnectOptions::clone(server.0.expose());
        let options = if is_direct { options } else { options.statement_cache_capacity(0) };
        // A connection that has been idle is tested, so that a pool outlives a restart of the server.
        let pool = PgPoolOptions::new().test_before_acquire(false).before_acquire(|one, past| {
            Box::pin(async move { Ok(past.idle_for < TRUSTED_FOR || one.ping().await.is_ok()) })
        });
        let pool = pool.acquire_timeout(CONNECT_TIMEOUT);
        let pool = |size| pool.clone().max_connections(size).connect_lazy_with(options.clone());
        Ok(Self { writers: pool(WRITERS), readers: READERS.map(pool) })
    }

    pub async fn write(&self, locks: &[Lock]) -> Result<Session> {
        Ok(Session::for_writing(self.writers.acquire().await?, locks))
    }

    pub async fn read(&self, pool: ReadPool) -> Result<Session> {
        Ok(Session::for_reading(self.readers[pool as usize].acquire().await?))
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn a_fault_of_tls_is_the_settings_and_names_its_cause() {
        // A server answers a request for TLS with one letter.
        for (answer, query, cause) in [
            ("N", "sslmode=require", "does not support TLS"),
            ("S", "sslmode=verify-full", "sslrootcert=FILE"),
            ("S", "sslmode=verify-full&sslrootcert=system", "sslrootcert=FILE"),
            ("N", "sslrootcert=system", "does not support TLS"),
            ("S", "sslmode=verify-full&sslrootcert=no-such-file", "is missing"),
        ] {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            let url = format!("postgres://moo@{}/moo?{query}", listener.local_addr().unwrap());
            tokio::spawn(async move {
                let (mut stream, _) = listener.accept().await.unwrap();
                for reply in [answer, "this is no handshake"] {
                    _ = stream.read(&mut [0; 4096]).await;
                    _ = stream.write_all(reply.as_bytes()).await;
                }
            });
            let error = DatabaseServer::from_url(&url).unwrap().verify().await.unwrap_err();
            assert!(
                matches!(&error, StoreError::Unsuitable(why) if why.contains(cause)),
                "{error}"
            );
        }
    }
}
