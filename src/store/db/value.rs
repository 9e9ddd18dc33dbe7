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

macro_rules! columns {
    ($kind:ident: $($type:ty),* => |$value:ident| $stored:expr) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self::$kind(Some($stored))
            }
        }

        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                value.map_or(Self::$kind(None), Self::from)
            }
        }
    )*};
}

columns!(Integer: i64 => |number| number);
columns!(Integer: bool, u8, u16, i32, u32 => |number| number.into());
columns!(Integer: usize, u64 => |count| count as i64);
columns!(Integer: ChannelId, MessageId, PlayerId, RequestId, RoleId, ServerId => |id| id.0);
columns!(Integer: ContestId, CupId, GameId, ListId => |id| id.0);
columns!(Integer: Day, Timestamp => |time| time.0);
columns!(Integer: Duration => |time| time.as_millis() as i64);
columns!(Text: String => |text| text);
columns!(Text: &str, Language => |text| text.to_string());
columns!(Text: Zone => |zone| zone.name().to_owned());

impl From<&[GameId]> for Value {
    fn from(games: &[GameId]) -> Self {
        Self::List(games.iter().map(|id| id.0).collect())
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
