//! How each of Moo's types is stored in one column.

use std::time::Duration;

use itertools::Itertools;
use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, Type, TypeInfo, ValueRef};

use crate::common::{
    ChannelId, ContestId, CupId, Day, GameId, ListId, MessageId, PlayerId, Redacted, RequestId,
    RoleId, ServerId, Timestamp, Wording, Zone,
};
use crate::guild::PostFault;
use crate::modes::{
    CupPhase, DailyKind, Edition, Feat, Format, Key, ModeName, Notes, Outcome, Phase, Tap,
};
use crate::rules::{Code, Kind, Language, Word};
use crate::solver::{Level, Strength};

/// The two column types that both databases share, and a list.
#[derive(Clone, Debug, Hash)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    /// Stands in a statement as `IN ($1)`.
    List(Vec<i64>),
}

pub trait ToValue {
    fn to_value(&self) -> Value;
}

pub trait Column: ToValue + Sized {
    /// PostgreSQL wants to know a NULL's type.
    const NULL: Value;

    fn from_value(value: Value) -> Option<Self>;
}

/// The values of a statement's parameters, in order.
macro_rules! values {
    ($($value:expr),* $(,)?) => {{
        use $crate::store::db::column::ToValue as _;
        vec![$($value.to_value()),*]
    }};
}
pub(in crate::store) use values;

/// Stores some types as integers or as text. Moo's `own` can also be fetched alone or in a tuple.
macro_rules! stored_as {
    ($kind:ident, own $($type:ty),* => $store:expr, $load:expr) => {
        stored_as!($kind, $($type),* => $store, $load);
        $(stored_as!(@sqlx $type);)*
    };
    (@sqlx $type:ty) => {
        impl<DB: Database> Type<DB> for $type where Value: Type<DB> {
            fn type_info() -> DB::TypeInfo { Value::type_info() }
            fn compatible(_: &DB::TypeInfo) -> bool { true }
        }

        impl<'r, DB: Database> Decode<'r, DB> for $type where Value: Decode<'r, DB> {
            fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
                Ok(Self::from_value(Value::decode(value)?).ok_or("not valid")?)
            }
        }
    };
    ($kind:ident, $($type:ty),* => $store:expr, $load:expr) => {$(
        impl ToValue for $type {
            fn to_value(&self) -> Value {
                let store: fn(&Self) -> _ = $store;
                Value::$kind(Some(store(self)))
            }
        }

        impl Column for $type {
            const NULL: Value = Value::$kind(None);

            fn from_value(value: Value) -> Option<Self> {
                let Value::$kind(stored) = value else { return None };
                stored.and_then($load)
            }
        }
    )*};
}

stored_as!(Integer, i64 => |&number| number, Some);
stored_as!(Integer, u8, u16, i32, u32, usize => |&count| count as i64, |n| n.try_into().ok());
stored_as!(Integer, bool => |&flag| i64::from(flag), |flag| Some(flag != 0));
stored_as!(Integer, f64 => |real| (real * 1e6).round() as i64, |n| Some(n as f64 / 1e6));
stored_as!(Integer, Duration => |time| time.as_millis() as i64, |ms| {
    Some(Self::from_millis(ms.try_into().ok()?))
});
stored_as!(Integer, own ChannelId, MessageId, PlayerId, RequestId, RoleId, ServerId, ContestId,
    CupId, GameId, ListId, Day, Timestamp => |id| id.0, |number| Some(Self(number)));

stored_as!(Text, String => String::clone, Some);
stored_as!(Text, own CupPhase, DailyKind, Edition, Feat, Format, Kind, Language, Level, Phase, Strength
    => Self::to_string, |text| text.parse().ok());
stored_as!(Text, ModeName, Outcome, PostFault => |&name| <&str>::from(name).to_owned(), |text| text.parse().ok());
stored_as!(Text, Zone => |zone| zone.name().to_owned(), |text| text.parse().ok());
stored_as!(Text, Wording => |wording| wording.tag().to_owned(), |tag| Self::find(&tag));
stored_as!(Text, own Word => Self::to_string, |text| Some(Self::stored(&text)));
stored_as!(Text, own Code => Self::to_string, |text| Self::of_letters(&text));
stored_as!(Text, Notes => Self::to_string, |text| Self::parse(&text));
stored_as!(Text, Tap => |tap| format!("{}:{}", tap.id, tap.key.to_char()), |text| {
    let (id, key) = text.split_once(':')?;
    Some(Self { id: id.parse().ok()?, key: Key::from_char(key.parse().ok()?)? })
});
stored_as!(Text, (Day, Language) => |(first, language)| format!("{}={language}", first.0), |text| {
    let (first, language) = text.split_once('=')?;
    Some((Day(first.parse().ok()?), language.parse().ok()?))
});

impl ToValue for Value {
    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl ToValue for str {
    fn to_value(&self) -> Value {
        Value::Text(Some(self.to_owned()))
    }
}

impl<T: Column> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::to_value)
    }
}

impl<T: Column> Column for Option<T> {
    const NULL: Value = T::NULL;

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Integer(None) | Value::Text(None) => Some(None),
            value => T::from_value(value).map(Some),
        }
    }
}

impl<T: Column> ToValue for Redacted<T> {
    fn to_value(&self) -> Value {
        self.expose().to_value()
    }
}

impl<T: Column> Column for Redacted<T> {
    const NULL: Value = T::NULL;

    fn from_value(value: Value) -> Option<Self> {
        T::from_value(value).map(Self::new)
    }
}

/// The items stand in one text with spaces between. A missing number is a dash.
impl<T: Column> ToValue for Vec<T> {
    fn to_value(&self) -> Value {
        let item = |item: &T| match item.to_value() {
            Value::Integer(Some(number)) => number.to_string(),
            Value::Text(Some(text)) => text,
            _ => "-".to_owned(),
        };
        Value::Text(Some(self.iter().map(item).join(" ")))
    }
}

impl<T: Column> Column for Vec<T> {
    const NULL: Value = String::NULL;

    fn from_value(value: Value) -> Option<Self> {
        let item = |item: &str| match T::NULL {
            Value::Integer(_) => T::from_value(Value::Integer(item.parse().ok())),
            _ => T::from_value(item.to_value()),
        };
        String::from_value(value)?.split_whitespace().map(item).collect()
    }
}

impl<DB: Database> Type<DB> for Value
where
    i64: Type<DB>,
{
    fn type_info() -> DB::TypeInfo {
        i64::type_info()
    }

    fn compatible(_: &DB::TypeInfo) -> bool {
        true
    }
}

impl<'r, DB: Database> Decode<'r, DB> for Value
where
    i64: Decode<'r, DB>,
    String: Decode<'r, DB>,
{
    fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
        let is_integer = value.type_info().name().starts_with("INT");
        Ok(match (value.is_null(), is_integer) {
            (true, _) => Self::Integer(None),
            (false, true) => Self::Integer(Some(i64::decode(value)?)),
            (false, false) => Self::Text(Some(String::decode(value)?)),
        })
    }
}
