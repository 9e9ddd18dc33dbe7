//! Time zones. They are the only way from a moment to a date, so "today" is always someone's.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use jiff::tz::TimeZone;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{Day, Timestamp};

/// Each zone is loaded once, and there are some 600.
static LOADED: Mutex<BTreeMap<String, Zone>> = Mutex::new(BTreeMap::new());
static UTC: TimeZone = TimeZone::UTC;

#[derive(Clone, Copy, derive_more::Debug, SmartDefault, Serialize, Deserialize)]
#[debug("{}", self.name())]
#[serde(into = "String", try_from = "String")]
pub struct Zone(#[default(&UTC)] &'static TimeZone);

impl Zone {
    pub const UTC: Self = Self(&UTC);

    /// The IANA names of places. The others mislead: `Etc/GMT+9` is nine hours behind, and `EST` has
    /// no summer time.
    pub fn names() -> impl Iterator<Item = String> {
        let names = jiff::tz::db().available().map(|name| name.to_string());
        names.filter(|name| name.contains('/') && !name.starts_with("Etc/"))
    }

    pub fn name(self) -> &'static str {
        self.0.iana_name().unwrap_or("UTC")
    }

    fn local(self, at: Timestamp) -> jiff::civil::DateTime {
        self.0.to_datetime(moment(at))
    }

    /// How many minutes it is ahead of UTC.
    pub fn offset(self, at: Timestamp) -> i16 {
        (self.0.to_offset(moment(at)).seconds() / 60) as i16
    }

    /// Such as PST.
    pub fn abbreviation(self, at: Timestamp) -> String {
        self.0.to_offset_info(moment(at)).abbreviation().to_owned()
    }

    /// When its clocks next go forward or back.
    pub fn next_change(self, at: Timestamp) -> Option<Timestamp> {
        let change = self.0.following(moment(at)).next()?;
        Some(Timestamp(change.timestamp().as_millisecond()))
    }

    pub fn day(self, at: Timestamp) -> Day {
        Day::of(self.local(at).date())
    }

    pub fn hour(self, at: Timestamp) -> u8 {
        self.local(at).hour() as u8
    }

    pub fn minute(self, at: Timestamp) -> u8 {
        self.local(at).minute() as u8
    }

    /// An hour that the clocks skip comes an hour later, and of one that they repeat, the first counts.
    pub fn at_hour(self, day: Day, hour: u8) -> Timestamp {
        let at = self.0.to_timestamp(day.date().at(hour.min(23) as i8, 0, 0, 0));
        Timestamp(at.map_or(i64::MAX, |at| at.as_millisecond()))
    }

    pub fn start(self, day: Day) -> Timestamp {
        self.at_hour(day, 0)
    }

    pub fn end(self, day: Day) -> Timestamp {
        self.start(day.next())
    }

    /// No zone is more than 12 hours behind UTC.
    pub fn end_everywhere(day: Day) -> Timestamp {
        Self::UTC.end(day) + Duration::from_hours(12)
    }
}

fn moment(at: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(at.0).unwrap_or_default()
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name().to_owned()
    }
}

impl TryFrom<String> for Zone {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse().or(Err(name))
    }
}

impl FromStr for Zone {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        if name.eq_ignore_ascii_case("UTC") {
            return Ok(Self::UTC);
        }
        let mut loaded = LOADED.lock();
        let key = name.to_ascii_lowercase();
        if let Some(&zone) = loaded.get(&key) {
            return Ok(zone);
        }
        let zone = TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some()).ok_or(())?;
        Ok(*loaded.entry(key).or_insert(Self(Box::leak(Box::new(zone)))))
    }
}

impl PartialEq for Zone {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Zone {}
