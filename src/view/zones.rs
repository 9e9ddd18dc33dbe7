//! Finding a time zone. Moo has no gazetteer: it knows the cities that zones are named for and a few
//! more, and for anywhere else it asks what time it is there.

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;

use super::parts::text::{code, date, time_of_day};
use crate::common::{Timestamp, Wording, Zone, say};
use crate::protocol::{Action, Button, MenuChoice, Screen};
use crate::rules::{Language, Spelling, Word};

/// As many as a menu or Discord's autocomplete shows.
const MOST: usize = 25;
const CITIES_NAMED: usize = 3;
const HALF_A_YEAR: Duration = Duration::from_hours(183 * 24);

/// The cities of a language's speakers, as they write them.
fn cities(wording: Wording) -> Vec<(Zone, String)> {
    let read = |line: &str| {
        line.split_once(' ').and_then(|(zone, city)| Some((zone.parse().ok()?, city.to_owned())))
    };
    say!(wording, "zones").lines().filter_map(read).collect()
}

/// Those of this language come first, and then the world's.
fn all_cities(wording: Wording) -> Vec<(Zone, String)> {
    let own = [wording, Wording::english()].into_iter().chain(Wording::all()).flat_map(cities);
    let named =
        |name: String| Some((name.parse().ok()?, name.rsplit_once('/')?.1.replace('_', " ")));
    own.chain(Zone::names().filter_map(named)).collect()
}

/// Without case, accents and spaces.
fn letters(text: &str) -> String {
    let word = Word::spell_in(Some(Language::English), text);
    word.map_or_else(|_| text.to_uppercase(), |word| word.letters().collect())
}

fn clock(offset: i16, at: Timestamp) -> String {
    let minutes = (at.seconds() / 60 + i64::from(offset)).rem_euclid(24 * 60);
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

pub fn describe_zone(wording: Wording, zone: Zone, now: Timestamp) -> String {
    say!(
        wording,
        "settings-zone-now",
        zone = code(zone.name()),
        time = clock(zone.offset(now), now)
    )
}

pub fn zone_button(wording: Wording, action: impl Into<Action>) -> Button {
    Button::new(say!("🕛", wording, "settings-zone"), action)
}

/// `turn` is when the player's day turns without one.
pub fn offer_zone(wording: Wording, turn: Timestamp, ask: Action) -> (String, Button) {
    (say!(wording, "zone-offer", when = time_of_day(turn)), zone_button(wording, ask))
}

/// The first question. `pick` is the action for a time, by its minutes ahead of UTC.
pub fn ask_time(wording: Wording, now: Timestamp, pick: impl Fn(i16) -> Action) -> Screen {
    let offsets = BTreeSet::from_iter(all_cities(wording).iter().map(|(zone, _)| zone.offset(now)));
    let choice = |&offset: &i16| {
        let sign = if offset < 0 { '−' } else { '+' };
        let name = format!("UTC{sign}{}:{:02}", offset.abs() / 60, offset.abs() % 60);
        MenuChoice::new(clock(offset, now), pick(offset)).described(name)
    };
    Screen::text(say!("🕛", wording, "zone-ask-time"))
        .with_menu(say!(wording, "zone-west"), offsets.range(..0).map(choice), None)
        .with_menu(say!(wording, "zone-east"), offsets.range(0..).take(MOST).map(choice), None)
}

/// The second question, which tells the zones of one time apart by when their clocks change.
pub fn ask_zone(
    wording: Wording,
    now: Timestamp,
    offset: i16,
    set: impl Fn(Zone) -> Action,
) -> Screen {
    let (own, mut there) = (cities(wording), all_cities(wording));
    there.retain(|(zone, _)| zone.offset(now) == offset);
    let firsts = there.iter().map(|&(zone, _)| zone).unique_by(|zone| zone.next_change(now));
    let choice = |zone: Zone| {
        let change = zone.next_change(now);
        let label = match change {
            Some(at) => say!(wording, "zone-changes", date = date(wording, zone.day(at))),
            None => say!(wording, "zone-never-changes"),
        };
        let alike = own
            .iter()
            .filter(|(other, _)| other.offset(now) == offset && other.next_change(now) == change);
        let names = alike.map(|(_, city)| &**city).take(CITIES_NAMED).join(", ");
        let names = if names.is_empty() { zone.into() } else { names };
        MenuChoice::new(label, set(zone)).described(names)
    };
    let question = Screen::text(say!("🕛", wording, "zone-ask-change", time = clock(offset, now)));
    question.with_menu(say!(wording, "settings-zone"), firsts.take(MOST).map(choice), None)
}

/// The minutes ahead of UTC that `UTC-8`, `GMT` or the time of day `14:35` stands for.
pub fn read_offset(typed: &str, now: Timestamp) -> Option<i16> {
    let typed = typed.to_uppercase().replace('−', "-");
    let mut numbers =
        typed.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u8>().ok());
    let (hours, minutes) = (numbers.next().map(i16::from), numbers.next().map(i16::from));
    let total = 60 * hours.unwrap_or(0) + minutes.unwrap_or(0);
    if typed.starts_with("UTC") || typed.starts_with("GMT") || typed.starts_with(['+', '-']) {
        return Some(if typed.contains('-') { -total } else { total });
    }
    let afternoon = if typed.contains("PM") && hours? < 12 { 12 * 60 } else { 0 };
    let ahead = total + afternoon - (now.seconds() / 60 % (24 * 60)) as i16;
    // To the nearest quarter of an hour, from eleven hours behind.
    minutes.map(|_| (ahead + 11 * 60 + 7).rem_euclid(24 * 60) / 15 * 15 - 11 * 60)
}

/// A suggestion need not be taken, so a city or an abbreviation will do.
pub fn find(wording: Wording, typed: &str, now: Timestamp) -> Option<Zone> {
    let (wanted, all) = (letters(typed), all_cities(wording));
    let is_named =
        |(zone, city): &&(Zone, String)| letters(city) == wanted || letters(zone.name()) == wanted;
    let is_short_for = |(zone, _): &&(Zone, String)| {
        read_offset(typed, now).is_none()
            && [now, now + HALF_A_YEAR].iter().any(|&at| zone.abbreviation(at) == wanted)
    };
    all.iter().find(is_named).or_else(|| all.iter().find(is_short_for)).map(|&(zone, _)| zone)
}

/// If nothing fits, it offers the times that it may be there.
pub fn suggest(wording: Wording, typed: &str, now: Timestamp) -> Vec<String> {
    let (wanted, all, offset) = (letters(typed), all_cities(wording), read_offset(typed, now));
    let begins = all.iter().filter(|(_, city)| letters(city).starts_with(&wanted));
    let overlaps = all.iter().filter(|(zone, city)| {
        let is_part = |part: &str, whole: &str| part.chars().count() > 3 && whole.contains(part);
        is_part(&wanted, &letters(zone.name()))
            || is_part(&letters(city), &wanted)
            || offset == Some(zone.offset(now))
    });

    let zones =
        find(wording, typed, now).into_iter().chain(begins.chain(overlaps).map(|&(zone, _)| zone));
    let names = Vec::from_iter(zones.unique_by(|zone| zone.name()).take(MOST).map(String::from));
    let times =
        (-11..=12).map(|hours| say!(wording, "zone-time-there", time = clock(60 * hours, now)));
    if names.is_empty() { times.collect() } else { names }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2027-01-13, 12:00 UTC.
    const NOW: Timestamp = Timestamp(1_799_841_600_000);

    #[test]
    fn a_city_an_abbreviation_or_an_offset_is_suggested_first() {
        for (typed, zone) in [
            ("sao p", "America/Sao_Paulo"),
            ("서울", "Asia/Seoul"),
            ("New York City", "America/New_York"),
            ("New Delhi", "Asia/Kolkata"),
            ("PST", "America/Los_Angeles"),
            ("pdt", "America/Los_Angeles"),
            ("EST", "America/New_York"),
            ("CET", "Europe/Berlin"),
            ("GMT", "UTC"),
            ("UTC-8", "America/Los_Angeles"),
            ("gmt+5:30", "Asia/Kolkata"),
            ("9:03 pm", "Asia/Seoul"),
        ] {
            assert_eq!(suggest(Wording::english(), typed, NOW)[0], zone, "{typed}");
        }
    }

    #[test]
    fn every_city_of_every_language_is_found_and_nothing_else() {
        for wording in Wording::all() {
            assert_eq!(
                cities(wording).len(),
                say!(wording, "zones").lines().count(),
                "{wording:?}"
            );
            for (zone, city) in cities(wording) {
                assert_eq!(find(wording, &city, NOW), Some(zone), "{city}");
            }
        }
        let found = ["москва", "Kathmandu", "Atlantis", "Etc/GMT+9"]
            .map(|typed| find(Wording::english(), typed, NOW).map(Zone::name));
        assert_eq!(found, [Some("Europe/Moscow"), Some("Asia/Kathmandu"), None, None]);
    }

    #[test]
    fn any_other_place_is_asked_for_its_time_in_every_language() {
        for wording in Wording::all() {
            for typed in ["Munich", "Rio de Janeiro", "Cape Town", "Atlanta"] {
                let offsets =
                    suggest(wording, typed, NOW).into_iter().map(|time| read_offset(&time, NOW));
                assert!(
                    offsets.eq((-11..=12).map(|hours| Some(60 * hours))),
                    "{wording:?} {typed}"
                );
            }
        }
    }

    #[test]
    fn every_zone_is_two_picks_away() {
        let wording = Wording::english();
        for now in [NOW, NOW + HALF_A_YEAR] {
            let times = ask_time(wording, now, |offset| Action::AskZone(Some(offset)));
            let times = Vec::from_iter(
                times.menus.iter().flat_map(|menu| &menu.choices).map(|choice| &choice.action),
            );
            for (zone, _) in all_cities(wording) {
                assert!(times.contains(&&Action::AskZone(Some(zone.offset(now)))), "{zone:?}");
            }
        }
        let zones = &ask_zone(wording, NOW, -420, |_| Action::Cancel).menus[0].choices;
        let shown = Vec::from_iter(
            zones.iter().map(|zone| (&*zone.label, zone.description.as_deref().unwrap())),
        );
        assert_eq!(shown[0], ("Clocks change on Sunday 14 March", "Denver"));
        assert!(shown.iter().any(|zone| zone.0 == "Clocks never change"));
    }
}
