//! Reads columns by name.

use std::str::FromStr;

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, Row as _};

use super::value::Value;
use crate::common::{ChannelId, Place, Player, PlayerId, ServerId, Timestamp, Wording};
use crate::rules::{Options, Rules, Word};
use crate::store::{NO_SERVER, Result, StoreError};

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

type Name = &'static str;

impl Row {
    pub fn optional_integer(&self, column: &str) -> Result<Option<i64>> {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    pub fn optional_text(&self, column: &str) -> Result<Option<&str>> {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    pub fn has_column(&self, column: Name) -> bool {
        match self {
            Self::Sqlite(row) => row.try_column(column).is_ok(),
            Self::Postgres(row) => row.try_column(column).is_ok(),
        }
    }

    /// Returns every column. A NULL comes back as `Integer(None)`, whatever its column's type.
    pub fn cells(&self) -> Result<Vec<(&str, Value)>> {
        let names: Vec<_> = match self {
            Self::Sqlite(row) => row.columns().iter().map(Column::name).collect(),
            Self::Postgres(row) => row.columns().iter().map(Column::name).collect(),
        };
        let cell = |name| match self.optional_integer(name) {
            Ok(integer) => Ok((name, Value::Integer(integer))),
            Err(_) => {
                Ok((name, self.optional_text(name)?.map_or(Value::Integer(None), Value::from)))
            }
        };
        names.into_iter().map(cell).collect()
    }

    pub fn integer(&self, column: Name) -> Result<i64> {
        self.optional_integer(column)?.ok_or(StoreError::Invalid(column))
    }

    pub fn count<T: TryFrom<i64>>(&self, column: Name) -> Result<T> {
        self.integer(column)?.try_into().map_err(|_| StoreError::Invalid(column))
    }

    pub fn time(&self, column: Name) -> Result<Timestamp> {
        self.integer(column).map(Timestamp)
    }

    pub fn optional_flag(&self, column: Name) -> Result<Option<bool>> {
        Ok(self.optional_integer(column)?.map(|flag| flag != 0))
    }

    pub fn flag(&self, column: Name) -> Result<bool> {
        Ok(self.integer(column)? != 0)
    }

    pub fn text(&self, column: Name) -> Result<&str> {
        self.optional_text(column)?.ok_or(StoreError::Invalid(column))
    }

    pub fn optional_parsed<T: FromStr>(&self, column: Name) -> Result<Option<T>> {
        self.optional_text(column)?
            .map(str::parse)
            .transpose()
            .map_err(|_| StoreError::Invalid(column))
    }

    pub fn parsed<T: FromStr>(&self, column: Name) -> Result<T> {
        self.optional_parsed(column)?.ok_or(StoreError::Invalid(column))
    }

    /// A list that is separated by spaces.
    pub fn items<T: FromStr>(&self, column: Name) -> Result<Vec<T>> {
        let items = self.text(column)?.split_whitespace().map(str::parse);
        items.collect::<Result<_, _>>().map_err(|_| StoreError::Invalid(column))
    }

    pub fn player(&self, id: Name, name: Name) -> Result<Player> {
        let name = self.optional_text(name)?.unwrap_or_default().to_owned();
        Ok(Player { id: PlayerId(self.integer(id)?), name })
    }

    pub fn optional_player(&self, id: Name, name: Name) -> Result<Option<Player>> {
        self.optional_integer(id)?.map(|_| self.player(id, name)).transpose()
    }

    pub fn place(&self) -> Result<Place> {
        Ok(Place {
            server: Some(ServerId(self.integer("server_id")?)).filter(|&id| id != NO_SERVER),
            channel: ChannelId(self.integer("channel_id")?),
        })
    }

    pub fn language(&self) -> Result<Option<Wording>> {
        Ok(self.optional_text("language")?.and_then(Wording::find))
    }

    pub fn words(&self, column: Name) -> Result<Vec<Word>> {
        Ok(self.text(column)?.split_whitespace().map(Word::stored).collect())
    }

    pub fn rules(&self) -> Result<Rules> {
        let options = Options {
            kind: self.parsed("kind")?,
            length: Some(self.integer("length")?),
            attempts: Some(self.integer("attempts")?),
            repeats: Some(self.flag("repeats")?),
            leading_zero: self.flag("leading_zero")?,
            hard: self.flag("hard")?,
            // Only a game has this column.
            adversary: self.has_column("adversary") && self.flag("adversary")?,
            language: self.optional_parsed("word_language")?,
            is_list: self.optional_text("list")?.is_some(),
        };
        Rules::new(options).map_err(|_| StoreError::Invalid("set of rules"))
    }
}

/// Selects columns of integers as the lines of one text, for `Tx::unpack`. Thousands of rows cost
/// many times as much when each comes by itself.
macro_rules! packed {
    ([$first:expr $(, $column:expr)*], $($from:expr),+ $(,)?) => {
        concat!("SELECT string_agg(", $first, $(" || ' ' || (", $column, ")",)* ", '\n') AS packed ", $($from),+)
    };
}
pub(in crate::store) use packed;
