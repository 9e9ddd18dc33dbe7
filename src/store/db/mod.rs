//! Connections, transactions, migrations, and the mapping between rows and Rust.

pub mod column;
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

/// Each has connections of its own, so that none waits for another.
#[derive(Clone, Copy)]
pub enum ReadPool {
    Play,
    /// For reads that grow with a server's size.
    Report,
    TimedWork,
}
