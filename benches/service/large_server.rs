//! Server 1, with 20,000 players and a year of dailies, on either database.
//!
//! Each player has played one puzzle on every day, and all three today and yesterday. Only those
//! two days' games have their moves. That makes 7.4 million games, and takes some minutes.

use moo::unstable::*;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

pub const PLAYERS: i64 = 20_000;
/// The ids of the players follow this one.
pub const FIRST: i64 = 10_000_000;

/// Fills the database, unless an earlier run of the same day has.
pub async fn fill(url: &str) -> Database {
    let database = Database::from_url(url).expect("a database URL");
    drop(Store::open(&database).await.unwrap());
    // Its connections close on threads of their own.
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    // This table is filled last, so a run that was cut short is not taken for a whole one.
    if run(url, "SELECT 1 FROM standings WHERE server_id = 1 LIMIT 1".to_owned()).await == 0 {
        run(url, script(matches!(database, Database::File(_)))).await;
    }
    database
}

/// Returns the number of rows.
pub async fn run(url: &str, script: String) -> usize {
    let script = sqlx::raw_sql(AssertSqlSafe(script));
    if url.starts_with("sqlite") {
        script.fetch_all(&mut SqliteConnection::connect(url).await.unwrap()).await.unwrap().len()
    } else {
        script.fetch_all(&mut PgConnection::connect(url).await.unwrap()).await.unwrap().len()
    }
}

fn script(is_sqlite: bool) -> String {
    let today = Zone::UTC.day(Timestamp::now()).0;
    let day = |day| {
        let [week, month] = [Period::Week, Period::Month].map(|p| p.key(Day(day), 1));
        format!("({day}, {week}, {month})")
    };
    let script = include_str!("large_server.sql")
        .replace("$PLAYERS", &PLAYERS.to_string())
        .replace("$FIRST", &FIRST.to_string())
        .replace("$TODAY", &today.to_string())
        .replace("$DAYS", &Vec::from_iter((today - 364..=today).map(day)).join(", "));
    match is_sqlite {
        true => format!(
            "PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -4000000;
             {script}"
        ),
        // A replica checks no foreign keys.
        false => format!("SET session_replication_role = replica; {script} ANALYZE;"),
    }
}
