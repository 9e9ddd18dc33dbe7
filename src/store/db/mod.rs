//! Connections, transactions and migrations. Only this folder knows which database it runs on.

pub mod error;
pub mod import;
pub mod postgres;
mod receipts;
pub mod row;
pub mod schema;
#[cfg(test)]
pub mod scratch;
pub mod sqlite;
pub mod tx;
pub mod value;
