//! A database for one test: a SQLite file, or with `MOO_TEST_POSTGRES` set, one on that server.

use std::path::PathBuf;

use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Connection};
use tempfile::TempDir;

use super::postgres;
use crate::store::{Database, DatabaseFile};

pub enum TestDatabase {
    Folder(TempDir),
    Postgres { server: String, name: String },
}

impl TestDatabase {
    pub fn sqlite() -> Self {
        Self::Folder(tempfile::tempdir().unwrap())
    }

    pub async fn new() -> Self {
        let Ok(server) = std::env::var("MOO_TEST_POSTGRES") else { return Self::sqlite() };
        let name = format!("moo_test_{}", rand::random::<u64>());
        administer(&server, format!("CREATE DATABASE {name}")).await;
        Self::Postgres { server, name }
    }

    /// Loads a SQLite dump. PostgreSQL gets as many migrations as the dump has, and then its rows.
    pub async fn load(&self, dump: &str) {
        let Database::Server(server) = self.database() else {
            return rusqlite::Connection::open(self.path()).unwrap().execute_batch(dump).unwrap();
        };
        let inserts = dump.split_inclusive(";\n").filter(|line| line.starts_with("INSERT INTO"));
        let (applied, rows): (Vec<_>, Vec<_>) =
            inserts.partition(|line| line.contains("_sqlx_migrations"));
        let released = postgres::migrator().iter().take(applied.len()).cloned().collect();
        let mut connection = server.connect().await.unwrap();
        let mut tx = connection.begin().await.unwrap();
        Migrator::with_migrations(released).set_locking(false).run(&mut *tx).await.unwrap();
        tx.commit().await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(rows.concat())).execute(&mut connection).await.unwrap();
    }

    pub fn path(&self) -> PathBuf {
        let Self::Folder(folder) = self else { panic!("this test needs World::sqlite") };
        folder.path().join("moo.db")
    }

    pub fn database(&self) -> Database {
        let Self::Postgres { server, name } = self else {
            return Database::File(DatabaseFile::new(self.path()));
        };
        let mut url = reqwest::Url::parse(server).unwrap();
        url.set_path(name);
        Database::from_url(url.as_str()).unwrap()
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let Self::Postgres { server, name } = &*self else { return };
        let runtime =
            || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let drop_it =
            || runtime().block_on(administer(server, format!("DROP DATABASE {name} WITH (FORCE)")));
        std::thread::scope(|scope| _ = scope.spawn(drop_it).join());
    }
}

async fn administer(server: &str, sql: String) {
    let server = postgres::DatabaseServer::from_url(server).expect("MOO_TEST_POSTGRES");
    let mut connection = server.connect().await.expect("MOO_TEST_POSTGRES");
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
}
