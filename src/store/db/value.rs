//! Parameters of statements.

use std::time::Duration;

use crate::common::{
    ChannelId, ContestId, CupId, Day, GameId, ListId, MessageId, PlayerId, RequestId, RoleId,
    ServerId, Timestamp, Zone,
};
use crate::rules::Language;

/// The two column types that the schema uses, and a list.
#[derive(Debug, Hash)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    /// Stands in a statement as `IN ($1)`.
    List(Vec<i64>),
}

macro_rules! integers {
    ($($type:ty),* => |$value:ident| $integer:expr) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self::Integer(Some($integer))
            }
        }

        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                value.map_or(Self::Integer(None), Self::from)
            }
        }
    )*};
}

integers!(i64 => |number| number);
integers!(bool, u8, u16, i32, u32 => |number| number.into());
integers!(usize, u64 => |count| count as i64);
integers!(ChannelId, MessageId, PlayerId, RequestId, RoleId, ServerId => |id| id.0);
integers!(ContestId, CupId, GameId, ListId => |id| id.0);
integers!(Day, Timestamp => |time| time.0);
integers!(Duration => |time| time.as_millis() as i64);

impl From<&[GameId]> for Value {
    fn from(games: &[GameId]) -> Self {
        Self::List(games.iter().map(|id| id.0).collect())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(Some(text.to_owned()))
    }
}

impl From<Zone> for Value {
    fn from(zone: Zone) -> Self {
        zone.name().into()
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<Option<String>> for Value {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

impl From<Option<Language>> for Value {
    fn from(language: Option<Language>) -> Self {
        Self::Text(language.map(|language| language.to_string()))
    }
}

/// A list as one column, for `Row::items` to read.
pub fn spaced<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

/// The values of a statement's parameters, in order.
macro_rules! values {
    ($($value:expr),* $(,)?) => { [$($crate::store::db::value::Value::from($value)),*] };
}
pub(in crate::store) use values;
