//! A server's own dates: when each is, and the language of its daily word.

use crate::common::{Day, Timestamp, Zone};
use crate::rules::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub zone: Zone,
    /// The date on which the zone last changed, and when that has ended in both zones.
    pub held_day: Day,
    pub held_until: Timestamp,
    /// Each language with its first date, the oldest first. Before them all, it is English.
    pub word_languages: Vec<(Day, Language)>,
}

impl Calendar {
    /// The date now or at a later moment. The calendar does not remember earlier zones.
    pub fn day(&self, at: Timestamp) -> Day {
        if at < self.held_until { self.held_day } else { self.zone.day(at) }
    }

    pub fn end(&self, day: Day) -> Timestamp {
        let end = self.zone.end(day);
        if day < self.held_day { end } else { end.max(self.held_until) }
    }

    /// A date that begins late has its early hours at its start.
    pub fn at_hour(&self, day: Day, hour: u8) -> Timestamp {
        self.zone.at_hour(day, hour).max(self.end(day.previous()))
    }

    /// Today lasts until it has ended in both zones, so no date comes twice or is cut short. A server
    /// that has had no daily has nothing to keep, and takes its new date at once.
    pub fn set_zone(&mut self, zone: Zone, has_had_daily: bool, now: Timestamp) {
        let today = self.day(now);
        if has_had_daily {
            (self.held_day, self.held_until) = (today, self.end(today).max(zone.end(today)));
            self.zone = zone;
        } else {
            let language = self.word_languages.pop().map(|(_, language)| (Day(0), language));
            *self = Self { zone, word_languages: Vec::from_iter(language), ..Self::default() };
        }
    }

    pub fn word_language(&self, day: Day) -> Language {
        let latest = self.word_languages.iter().rfind(|&&(first, _)| first <= day);
        latest.map_or_else(Language::default, |&(_, language)| language)
    }

    pub fn set_word_language(&mut self, language: Language, first: Day) {
        self.word_languages.retain(|&(other, _)| other < first);
        if self.word_language(first) != language {
            self.word_languages.push((first, language));
        }
    }
}
