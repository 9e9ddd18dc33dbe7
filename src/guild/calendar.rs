//! A server's own dates: when each is, and the language of its daily word.

use crate::common::{Day, Timestamp, Zone};
use crate::rules::Language;

/// How many changes of each kind are remembered.
const KEPT: usize = 40;

/// It keeps its past, so that a change alters no earlier date's results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub zone: Zone,
    /// Each earlier zone with the moment at which it was left, the oldest first.
    pub earlier_zones: Vec<(Timestamp, Zone)>,
    /// Each language with its first date, the oldest first. Before them all, it is English.
    pub word_languages: Vec<(Day, Language)>,
}

impl Calendar {
    pub fn zone_at(&self, at: Timestamp) -> Zone {
        self.earlier_zones.iter().find(|&&(left, _)| at < left).map_or(self.zone, |&(_, zone)| zone)
    }

    /// The date that it was at that moment.
    pub fn day_at(&self, at: Timestamp) -> Day {
        self.zone_at(at).day(at)
    }

    /// The latest date that had begun by then. A move west takes the date back, but not this.
    pub fn latest_day(&self, at: Timestamp) -> Day {
        let earlier = self.earlier_zones.iter().filter(|&&(left, _)| left <= at);
        earlier.map(|&(left, zone)| zone.day(left)).fold(self.day_at(at), Day::max)
    }

    /// Returns the dates that the change cuts short.
    pub fn set_zone(&mut self, zone: Zone, now: Timestamp) -> Vec<Day> {
        let old = std::mem::replace(&mut self.zone, zone);
        // Changes that are forgotten must not open a crowned week again, so the latest date stays.
        if self.earlier_zones.len() == KEPT {
            let latest = (0..KEPT)
                .max_by_key(|&index| self.earlier_zones[index].1.day(self.earlier_zones[index].0));
            self.earlier_zones.remove(usize::from(latest == Some(0)));
        }
        self.earlier_zones.push((now, old));
        // A language that was to begin tomorrow still does.
        if let Some((_, language)) = self.word_languages.pop_if(|(first, _)| *first > old.day(now))
        {
            self.set_word_language(language, now);
        }
        cut_short(old, zone, now).collect()
    }

    pub fn days_cut_short(&self) -> impl Iterator<Item = Day> {
        self.earlier_zones
            .iter()
            .flat_map(|&(left, zone)| cut_short(zone, self.zone_at(left), left))
    }

    pub fn word_language(&self, day: Day) -> Language {
        self.word_languages
            .iter()
            .rfind(|&&(first, _)| first <= day)
            .map_or_else(Language::default, |&(_, language)| language)
    }

    /// It holds from the next date on.
    pub fn set_word_language(&mut self, language: Language, now: Timestamp) {
        let first = self.zone.day(now).next();
        self.word_languages.retain(|&(other, _)| other < first);
        if self.word_language(first) != language {
            self.word_languages.push((first, language));
        }
        if self.word_languages.len() > KEPT {
            self.word_languages.remove(0);
        }
    }
}

/// A move east ends the current date early, and may skip the next.
fn cut_short(old: Zone, new: Zone, at: Timestamp) -> impl Iterator<Item = Day> {
    let today = old.day(at);
    let days = (today.0..new.day(at).max(today.next()).0).map(Day);
    days.filter(move |&day| new.end(day) < old.end(day))
}
