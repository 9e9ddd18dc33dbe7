//! Failures of the database, sorted by what can be done about them.

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("this request has been handled before")]
    Duplicate,
    #[error("the database is locked by another program")]
    Busy,
    #[error("the database cannot be written ({0})")]
    Unwritable(String),
    #[error("the database is damaged ({0})")]
    Damaged(String),
    #[error("the database is from a newer release of Moo (schema {0})")]
    Newer(i64),
    #[error("the file is not a Moo database ({0})")]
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
        const BUSY: i32 = 5;
        const READONLY: i32 = 8;
        const IOERR: i32 = 10;
        const CORRUPT: i32 = 11;
        const FULL: i32 = 13;
        const CANTOPEN: i32 = 14;
        const NOTADB: i32 = 26;

        let Some(failure) = error.as_database_error() else { return Self::Other(error) };
        let extended_code = failure.code().and_then(|code| code.parse::<i32>().ok());
        let message = failure.message().to_owned();
        match extended_code.map(|code| code & 0xff) {
            Some(BUSY) => Self::Busy,
            Some(READONLY | IOERR | FULL | CANTOPEN) => Self::Unwritable(message),
            Some(CORRUPT | NOTADB) => Self::Damaged(message),
            _ if failure.is_unique_violation() && message.contains("receipts") => Self::Duplicate,
            _ => Self::Other(error),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}
