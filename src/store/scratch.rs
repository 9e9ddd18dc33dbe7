//! A database for one test: a SQLite file, or with `MOO_TEST_POSTGRES` set, one on that server.

use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::{Database, DatabaseFile};

pub enum Scratch {
    Folder(TempDir),
    Postgres { server: String, name: String },
}

impl Scratch {
    pub fn sqlite() -> Self {
        Self::Folder(tempfile::tempdir().unwrap())
    }

    pub async fn new() -> Self {
        let Ok(server) = std::env::var("MOO_TEST_POSTGRES") else { return Self::sqlite() };
        let name = format!("moo_test_{}", rand::random::<u64>());
        administer(&server, format!("CREATE DATABASE {name}")).await;
        Self::Postgres { server, name }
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

impl Drop for Scratch {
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
    let mut connection = PgConnection::connect(server).await.expect("MOO_TEST_POSTGRES");
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
}
