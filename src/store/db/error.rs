//! Failures of the database, sorted by what can be done about them.

use sqlx::error::DatabaseError;
use sqlx::migrate::MigrateError;
use sqlx::postgres::PgDatabaseError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("this request has been handled before")]
    Duplicate,
    #[error("the database is locked by another program")]
    Busy,
    #[error("PostgreSQL rolled the transaction back, to end a deadlock")]
    Deadlock,
    #[error("the database cannot be reached ({0})")]
    Unreachable(String),
    /// The only error after which a transaction may have taken effect.
    #[error("the database was lost while saving ({0})")]
    Uncertain(String),
    #[error("the database refused the connection ({0})")]
    Denied(String),
    #[error("the database cannot be used as it is set up ({0})")]
    Unsuitable(String),
    #[error("the database cannot be written ({0})")]
    Unwritable(String),
    #[error("the database is damaged ({0})")]
    Damaged(String),
    #[error("the database is from a newer release of Moo (schema {0})")]
    Newer(i64),
    #[error("it is not a Moo database ({0})")]
    Foreign(&'static str),
    #[error("there is no such file")]
    Missing,
    #[error("a stored {0} is not valid")]
    Invalid(&'static str),
    #[error("the database failed: {0}")]
    Other(#[source] sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let known = match &error {
            sqlx::Error::Database(failure) => classify(&**failure),
            sqlx::Error::Io(cause) => Some(Self::Unreachable(cause.to_string())),
            sqlx::Error::Tls(cause) => Some(Self::Unreachable(cause.to_string())),
            sqlx::Error::PoolTimedOut => {
                Some(Self::Unreachable("no connection in time".to_owned()))
            }
            _ => None,
        };
        known.unwrap_or(Self::Other(error))
    }
}

fn classify(failure: &dyn DatabaseError) -> Option<StoreError> {
    let code = failure.code()?;
    let message = failure.message().to_owned();
    if failure.is_unique_violation() {
        let table = failure.table().unwrap_or(&message);
        return table.contains("receipts").then_some(StoreError::Duplicate);
    }
    let is_postgres = failure.try_downcast_ref::<PgDatabaseError>().is_some();
    if is_postgres { of_postgres(&code, message) } else { of_sqlite(code.parse().ok()?, message) }
}

fn of_sqlite(extended_code: i32, message: String) -> Option<StoreError> {
    const BUSY: i32 = 5;
    const READONLY: i32 = 8;
    const IOERR: i32 = 10;
    const CORRUPT: i32 = 11;
    const FULL: i32 = 13;
    const CANTOPEN: i32 = 14;
    const NOTADB: i32 = 26;

    Some(match extended_code & 0xff {
        BUSY => StoreError::Busy,
        READONLY | IOERR | FULL | CANTOPEN => StoreError::Unwritable(message),
        CORRUPT | NOTADB => StoreError::Damaged(message),
        _ => return None,
    })
}

/// A SQLSTATE's first two characters are its class.
fn of_postgres(state: &str, message: String) -> Option<StoreError> {
    const TIMED_OUT: &str = "57014";
    const LOCKED: &str = "55P03";
    const TOO_MANY_CONNECTIONS: &str = "53300";
    const DISK_FULL: &str = "53100";
    const READ_ONLY: &str = "25006";
    const NO_PRIVILEGE: &str = "42501";
    const NO_SUCH_DATABASE: &str = "3D000";
    const CONNECTION_CLASS: &str = "08";
    const LOGIN_CLASS: &str = "28";
    const DEADLOCK_CLASS: &str = "40";
    const SHUTDOWN_CLASS: &str = "57";

    Some(match (state, state.get(..2)?) {
        (TIMED_OUT | LOCKED, _) => StoreError::Busy,
        (_, DEADLOCK_CLASS) => StoreError::Deadlock,
        (TOO_MANY_CONNECTIONS, _) | (_, CONNECTION_CLASS | SHUTDOWN_CLASS) => {
            StoreError::Unreachable(message)
        }
        (DISK_FULL | READ_ONLY, _) => StoreError::Unwritable(message),
        (NO_PRIVILEGE | NO_SUCH_DATABASE, _) | (_, LOGIN_CLASS) => StoreError::Denied(message),
        _ => return None,
    })
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Other(other.into()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}
