//! Writes the log back to the file and waits for the disk, so that players do not have to.

use std::time::Duration;

use sqlx::SqliteConnection;

/// With no pause in the writes, only the writer's own checkpoint can start the log afresh. It
/// makes one when the log has this many pages.
pub const LOG_LIMIT_PAGES: i64 = 8000;
/// A power cut can lose the commits of about this long.
const INTERVAL: Duration = Duration::from_millis(500);
/// Near the limit we follow closely, to leave the writer next to nothing to do.
const CLOSE_INTERVAL: Duration = Duration::from_millis(10);

pub async fn run_forever(mut connection: SqliteConnection) {
    let mut pause = INTERVAL;
    let mut pages = 0;
    let mut was_failing = false;
    loop {
        tokio::time::sleep(pause).await;
        let result =
            sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&mut connection).await;
        match &result {
            Ok::<(i64, i64), _>((_, now)) => {
                // The pause at whose end the log, growing as it has been, is halfway to its limit.
                let halfway =
                    (LOG_LIMIT_PAGES - now).max(0) as f64 / 2.0 / (now - pages).max(1) as f64;
                pause = if *now == pages {
                    INTERVAL
                } else {
                    pause.mul_f64(halfway).clamp(CLOSE_INTERVAL, INTERVAL)
                };
                pages = *now;
            }
            Err(error) if !was_failing => {
                tracing::error!(%error, "moves are not reaching the disk")
            }
            Err(_) => pause = INTERVAL,
        }
        was_failing = result.is_err();
    }
}
