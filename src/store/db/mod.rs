//! Connections, transactions and migrations. Only this folder knows which database it runs on.

pub mod error;
pub mod import;
pub mod postgres;
mod receipts;
pub mod row;
pub mod schema;
pub mod sqlite;
#[cfg(test)]
pub mod test_database;
pub mod tx;
pub mod value;

/// Each has connections of its own, so that none waits for another.
#[derive(Clone, Copy)]
pub enum Reader {
    Play,
    Report,
    TimedWork,
}
