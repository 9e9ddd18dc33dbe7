//! Finds a time zone by a city, in any of Moo's languages.

use crate::common::{Wording, Zone, say};
use crate::rules::{Language, Word};

/// As many as a menu or Discord's autocomplete shows.
const MOST: usize = 25;

/// The cities of a language's speakers, as they write them.
fn cities(wording: Wording) -> Vec<(String, String)> {
    let read =
        |line: &str| line.split_once(' ').map(|(zone, city)| (zone.to_owned(), city.to_owned()));
    say!(wording, "zones").lines().filter_map(read).collect()
}

/// Each is a zone's name and a city. Those of this language come first, and then the world's.
fn all_cities(wording: Wording) -> impl Iterator<Item = (String, String)> {
    let own = [wording, Wording::english()].into_iter().chain(Wording::all()).flat_map(cities);
    own.chain(
        Zone::names().filter_map(|name| Some((name.clone(), name.rsplit_once('/')?.1.to_owned()))),
    )
}

/// Without case, accents and spaces.
fn letters(text: &str) -> String {
    let word = Word::spell_in(Some(Language::English), text);
    word.map_or_else(
        |_| text.to_uppercase(),
        |word| crate::rules::Spelling::letters(&word).collect(),
    )
}

fn distinct(cities: impl Iterator<Item = (String, String)>) -> Vec<(String, String)> {
    let mut seen = std::collections::HashSet::new();
    cities.filter(|(zone, _)| seen.insert(zone.clone())).take(MOST).collect()
}

pub fn usual(wording: Wording) -> Vec<(Zone, String)> {
    distinct(all_cities(wording))
        .into_iter()
        .filter_map(|(zone, city)| Some((zone.parse().ok()?, city)))
        .collect()
}

pub fn suggest(wording: Wording, typed: &str) -> Vec<String> {
    let typed = letters(typed);
    let cities = all_cities(wording).filter(|(_, city)| letters(city).starts_with(&typed));
    let names = all_cities(wording).filter(|(zone, _)| letters(zone).contains(&typed));
    distinct(cities.chain(names)).into_iter().map(|(zone, _)| zone).collect()
}

/// A suggestion need not be taken, so a city will do.
pub fn find(wording: Wording, typed: &str) -> Option<Zone> {
    let wanted = letters(typed);
    let is_it =
        |(zone, city): &(String, String)| letters(city) == wanted || letters(zone) == wanted;
    all_cities(wording).find(is_it)?.0.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_city_has_a_zone_and_is_found_as_people_type_it() {
        for (zone, _) in Wording::all().flat_map(cities) {
            assert_eq!(zone.parse::<Zone>().map(Zone::name), Ok(&*zone));
        }
        for (typed, zone) in [
            ("서울", "Asia/Seoul"),
            (" los angeles", "America/Los_Angeles"),
            ("asia/kolkata", "Asia/Kolkata"),
            ("Delhi", "Asia/Kolkata"),
            ("한국", "Asia/Seoul"),
            ("utc", "UTC"),
            ("São Paulo", "America/Sao_Paulo"),
            ("москва", "Europe/Moscow"),
            ("Kathmandu", "Asia/Kathmandu"),
        ] {
            assert_eq!(find(Wording::english(), typed).map(Zone::name), Some(zone), "{typed}");
        }
        for typed in ["Atlantis", "GMT+9", "Etc/GMT+9", "EST", "Factory"] {
            assert_eq!(find(Wording::english(), typed), None, "{typed}");
        }
        assert_eq!(suggest(Wording::find("ko").unwrap(), "")[0], "Asia/Seoul");
        assert_eq!(suggest(Wording::english(), "madr"), ["Europe/Madrid"]);
    }
}
