//! A player's pencil marks.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::rules::{Clues, Kind, Spelling, Word};

/// A letter can carry any number of accents, and must fit in a button's id.
const MAX_SYMBOL_BYTES: usize = 32;
/// As many as the screen can list.
const MAX_MARKS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Unknown,
    In,
    Out,
    Pinned,
    Dud,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes {
    /// Holds only `In` and `Out`.
    marks: BTreeMap<String, Mark>,
    /// Places count from 1.
    pins: BTreeMap<u8, String>,
}

impl Notes {
    /// What can be marked, in the order in which it is offered. Guessed letters come first, since
    /// the whole alphabet does not fit on one page.
    pub fn symbols(clues: &Clues<Word>) -> Vec<String> {
        let alphabet = clues.rules().vocabulary().alphabet().map(str::to_owned);
        if clues.rules().kind() == Kind::Numbers {
            return alphabet.collect();
        }
        let guessed: BTreeSet<_> =
            clues.list().iter().flat_map(|clue| clue.guess.letters()).collect();
        let (duds, untried) =
            (clues.duds(), alphabet.filter(|letter| !guessed.contains(&**letter)));
        let open = guessed.difference(&duds).filter(|letter| letter.len() <= MAX_SYMBOL_BYTES);
        open.map(|&letter| letter.to_owned()).chain(untried).collect()
    }

    /// A dud is a dud, whatever the player had marked.
    pub fn mark_of(&self, symbol: &str, duds: &BTreeSet<&str>) -> Mark {
        if duds.contains(symbol) {
            Mark::Dud
        } else if self.pins.values().any(|pinned| pinned == symbol) {
            Mark::Pinned
        } else {
            self.marks.get(symbol).copied().unwrap_or(Mark::Unknown)
        }
    }

    pub fn marked(&self) -> impl Iterator<Item = &str> {
        self.marks.keys().map(String::as_str)
    }

    pub fn pinned_at(&self, place: u8) -> Option<&str> {
        self.pins.get(&place).map(String::as_str)
    }

    /// Goes from unknown to out, to in, and back. Out comes first, as the commonest mark.
    pub fn cycle(&mut self, symbol: &str) {
        self.pins.retain(|_, pinned| pinned != symbol);
        let next = match self.marks.remove(symbol) {
            None => Some(Mark::Out),
            Some(Mark::Out) => Some(Mark::In),
            Some(_) => None,
        };
        if let Some(mark) = next.filter(|_| self.marks.len() < MAX_MARKS) {
            self.marks.insert(symbol.to_owned(), mark);
        }
    }

    /// Pinning a symbol where it is already pinned takes the pin out, and leaves it marked as in.
    pub fn pin(&mut self, place: u8, symbol: &str, allows_repeats: bool) {
        if self.pins.remove(&place).is_some_and(|pinned| pinned == symbol) {
            return;
        }
        self.pins.retain(|_, pinned| allows_repeats || pinned != symbol);
        self.pins.insert(place, symbol.to_owned());
        self.marks.insert(symbol.to_owned(), Mark::In);
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut notes = Self::default();
        for note in text.split(' ').filter(|note| !note.is_empty()) {
            if let Some(symbol) = note.strip_prefix('+') {
                notes.marks.insert(symbol.to_owned(), Mark::In);
            } else if let Some(symbol) = note.strip_prefix('-') {
                notes.marks.insert(symbol.to_owned(), Mark::Out);
            } else {
                let (place, symbol) = note.split_once('=')?;
                notes.pins.insert(place.parse().ok()?, symbol.to_owned());
            }
        }
        Some(notes)
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |mark| if mark == Mark::In { '+' } else { '-' };
        let marks = self.marks.iter().map(|(symbol, &mark)| format!("{}{symbol}", sign(mark)));
        let pins = self.pins.iter().map(|(place, symbol)| format!("{place}={symbol}"));
        f.write_str(&marks.chain(pins).collect::<Vec<_>>().join(" "))
    }
}
