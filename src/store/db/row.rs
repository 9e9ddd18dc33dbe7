//! Structs as rows. [`row!`] does what `#[derive(sqlx::FromRow)]` does, and also lists the columns
//! for writing. It is a macro so that sqlx stays out of the modules that own the structs.

use itertools::Itertools;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column as _, ColumnIndex, Decode, FromRow, Type};

use super::column::{Column, ToValue, Value};
use crate::common::{Place, Player, PlayerId};
use crate::store::NO_SERVER;

/// What a query's rows can be read as, on either database.
pub trait Record: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Record for T {}

/// A row of either database.
pub trait Row: sqlx::Row {
    fn value(&self, column: &str) -> sqlx::Result<Value>;
}

impl<R: sqlx::Row> Row for R
where
    for<'r> &'r str: ColumnIndex<R>,
    for<'r> Value: Decode<'r, R::Database> + Type<R::Database>,
{
    fn value(&self, column: &str) -> sqlx::Result<Value> {
        self.try_get(column)
    }
}

/// Some columns, each with its name.
#[derive(Default, Hash)]
pub struct Columns(pub Vec<(String, Value)>);

impl<R: Row> FromRow<'_, R> for Columns {
    fn from_row(row: &R) -> sqlx::Result<Self> {
        let names = row.columns().iter().map(|column| column.name());
        names.map(|name| Ok((name.to_owned(), row.value(name)?))).try_collect().map(Self)
    }
}

/// A field of a row: one column, or a struct that is flattened into several.
pub trait Field: Sized {
    fn read(row: &impl Row, name: &str) -> sqlx::Result<Self>;
    fn write(&self, name: &str, columns: &mut Columns);
}

impl<T: Column> Field for T {
    fn read(row: &impl Row, name: &str) -> sqlx::Result<Self> {
        T::from_value(row.value(name)?).ok_or_else(|| sqlx::Error::ColumnDecode {
            index: name.to_owned(),
            source: "the stored value is not valid".into(),
        })
    }

    fn write(&self, name: &str, columns: &mut Columns) {
        columns.0.push((name.to_owned(), self.to_value()));
    }
}

/// Columns to write, in the syntax of a struct's fields.
macro_rules! columns {
    ($($name:ident $(: $value:expr)?),* $(,)?) => {{
        #[allow(unused_imports, reason = "some callers have it in scope")]
        use $crate::store::db::row::Field as _;
        let mut columns = $crate::store::db::row::Columns::default();
        $($crate::store::db::row::first!($($value,)? $name).write(stringify!($name), &mut columns);)*
        columns
    }};
}

/// Declares a struct whose fields are columns, or maps a struct from elsewhere. There a field names
/// its column if the two differ, and any fields that are left out are taken from a base.
macro_rules! row {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($(#[$field_doc:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$doc])*
        $vis struct $name { $($(#[$field_doc])* $field_vis $field: $type),* }
        row!($name { $($field),* });
    };
    ($name:ident { $($field:ident $(: $column:ident)?),* $(,)? } $(..$base:expr)?) => {
        const _: () = {
            use $crate::store::db::row::{Columns, Field, Row, first};

            impl<R: Row> sqlx::FromRow<'_, R> for $name {
                fn from_row(row: &R) -> sqlx::Result<Self> {
                    Field::read(row, "")
                }
            }

            impl Field for $name {
                fn read(row: &impl Row, _: &str) -> sqlx::Result<Self> {
                    Ok(Self {
                        $($field: Field::read(row, first!($(stringify!($column),)? stringify!($field)))?,)*
                        $(..$base)?
                    })
                }

                fn write(&self, _: &str, columns: &mut Columns) {
                    $(self.$field.write(first!($(stringify!($column),)? stringify!($field)), columns);)*
                }
            }
        };
    };
}

macro_rules! first {
    ($first:expr $(, $rest:expr)?) => {
        $first
    };
}
pub(in crate::store) use {columns, first, row};

impl Field for Place {
    fn read(row: &impl Row, _: &str) -> sqlx::Result<Self> {
        let server = Some(Field::read(row, "server_id")?).filter(|&id| id != NO_SERVER);
        Ok(Self { server, channel: Field::read(row, "channel_id")? })
    }

    fn write(&self, _: &str, columns: &mut Columns) {
        self.server.unwrap_or(NO_SERVER).write("server_id", columns);
        self.channel.write("channel_id", columns);
    }
}

/// A field `host` is the column `host_id`. It is read with `host_name`, which a query joins.
impl Field for Option<Player> {
    fn read(row: &impl Row, field: &str) -> sqlx::Result<Self> {
        let id: Option<PlayerId> = Field::read(row, &format!("{field}_id"))?;
        let name: Option<String> = Field::read(row, &format!("{field}_name"))?;
        Ok(id.map(|id| Player { id, name: name.unwrap_or_default() }))
    }

    fn write(&self, field: &str, columns: &mut Columns) {
        let id = self.as_ref().map(|player| player.id);
        columns.0.push((format!("{field}_id"), id.to_value()));
    }
}

impl Field for Player {
    fn read(row: &impl Row, field: &str) -> sqlx::Result<Self> {
        Option::read(row, field)?.ok_or_else(|| sqlx::Error::ColumnNotFound(field.to_owned()))
    }

    fn write(&self, field: &str, columns: &mut Columns) {
        Some(self.clone()).write(field, columns);
    }
}
