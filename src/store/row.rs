//! Reads columns by name.

use std::str::FromStr;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::StoreError;
use crate::ids::{Player, PlayerId};

pub(super) trait Columns {
    fn optional_integer(&self, column: &'static str) -> Result<Option<i64>, StoreError>;

    fn optional_text(&self, column: &'static str) -> Result<Option<&str>, StoreError>;

    fn integer(&self, column: &'static str) -> Result<i64, StoreError> {
        self.optional_integer(column)?.ok_or(StoreError::Invalid(column))
    }

    fn flag(&self, column: &'static str) -> Result<bool, StoreError> {
        Ok(self.integer(column)? != 0)
    }

    fn text(&self, column: &'static str) -> Result<&str, StoreError> {
        self.optional_text(column)?.ok_or(StoreError::Invalid(column))
    }

    fn parsed<T: FromStr>(&self, column: &'static str) -> Result<T, StoreError> {
        self.text(column)?.parse().map_err(|_| StoreError::Invalid(column))
    }

    fn player(&self, id: &'static str, name: &'static str) -> Result<Player, StoreError> {
        let name = self.optional_text(name)?.unwrap_or_default().to_owned();
        Ok(Player { id: PlayerId(self.integer(id)?), name })
    }
}

impl Columns for SqliteRow {
    fn optional_integer(&self, column: &'static str) -> Result<Option<i64>, StoreError> {
        Ok(self.try_get(column)?)
    }

    fn optional_text(&self, column: &'static str) -> Result<Option<&str>, StoreError> {
        Ok(self.try_get(column)?)
    }
}
