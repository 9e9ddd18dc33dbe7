//! What one player has jotted down in a game. None of it is a move, and none of it sees the secret.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::Hash;
use std::iter::{repeat, zip};

use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::common::{PlayerId, RequestId};
use crate::rules::{Clues, Kind, MAX_TYPED_CHARS, Rules, Spelling, Word};
use crate::solver::reasons::Summary;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scratchpad {
    pub notes: Notes,
    pub keypad: Keypad,
    pub draft: Draft,
}

/// A refused guess, which the form offers for correction until the player has made another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    /// How many guesses the player had made.
    pub turns: usize,
}

impl Draft {
    pub fn new(text: &str, game: &Game, player: PlayerId) -> Self {
        let text = text.chars().filter(|c| !c.is_control()).take(MAX_TYPED_CHARS).collect();
        Self { text, turns: turns_of(game, player) }
    }

    pub fn current(&self, game: &Game, player: PlayerId) -> Option<&str> {
        Some(self.text.trim())
            .filter(|text| !text.is_empty() && self.turns == turns_of(game, player))
    }
}

fn turns_of(game: &Game, player: PlayerId) -> usize {
    game.guessers().filter(|guesser| guesser.id == player).count()
}

/// Beyond this many taps, the older half is taken as settled.
const MAX_TAPS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Digit(char),
    Erase,
}

impl Key {
    pub fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '0'..='9' => Some(Self::Digit(symbol)),
            '<' => Some(Self::Erase),
            _ => None,
        }
    }

    pub fn to_char(self) -> char {
        match self {
            Self::Digit(digit) => digit,
            Self::Erase => '<',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub id: RequestId,
    pub key: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IgnoredDigit {
    Full(char),
    Repeated(char),
    LeadingZero,
}

/// A guess that is being typed on buttons.
///
/// Taps can arrive out of order, and Discord's ids tell the order in which they were made. So the
/// taps are kept, and the digits are worked out from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keypad {
    /// In the order of their ids.
    pub taps: Vec<Tap>,
    /// The last Enter that played. An older tap belonged to that guess.
    pub entered_by: Option<RequestId>,
}

impl Keypad {
    /// Even an ignored tap is kept, since an earlier one that has yet to arrive may make it count.
    pub fn tap(&mut self, rules: Rules, tap: Tap) -> Result<(), IgnoredDigit> {
        if Some(tap.id) < self.entered_by {
            return Ok(());
        }
        let earlier = self.count_before(tap.id);
        let verdict = apply(rules, &mut surviving(rules, &self.taps[..earlier]), tap);
        self.taps.insert(earlier, tap);
        if self.taps.len() > MAX_TAPS {
            let settled = surviving(rules, &self.taps[..MAX_TAPS / 2]);
            self.taps.splice(..MAX_TAPS / 2, settled);
        }
        verdict
    }

    pub fn digits(&self, rules: Rules) -> String {
        spell(&surviving(rules, &self.taps))
    }

    /// Takes the guess that this Enter plays. Later taps stay, and begin the next one.
    pub fn enter(&mut self, rules: Rules, id: RequestId) -> String {
        let taps: Vec<_> = self.taps.drain(..self.count_before(id)).collect();
        self.entered_by = self.entered_by.max(Some(id));
        spell(&surviving(rules, &taps))
    }

    fn count_before(&self, id: RequestId) -> usize {
        self.taps.partition_point(|tap| tap.id < id)
    }
}

/// The taps whose digits are still there at the end.
fn surviving(rules: Rules, taps: &[Tap]) -> Vec<Tap> {
    let mut typed = Vec::new();
    for &tap in taps {
        apply(rules, &mut typed, tap).ok();
    }
    typed
}

fn apply(rules: Rules, typed: &mut Vec<Tap>, tap: Tap) -> Result<(), IgnoredDigit> {
    let Key::Digit(digit) = tap.key else {
        typed.pop();
        return Ok(());
    };
    if typed.len() == usize::from(rules.length()) {
        Err(IgnoredDigit::Full(digit))
    } else if !rules.repeats() && typed.iter().any(|earlier| earlier.key == tap.key) {
        Err(IgnoredDigit::Repeated(digit))
    } else if digit == '0' && typed.is_empty() && !rules.leading_zero() {
        Err(IgnoredDigit::LeadingZero)
    } else {
        typed.push(tap);
        Ok(())
    }
}

fn spell(typed: &[Tap]) -> String {
    typed.iter().map(|tap| tap.key.to_char()).collect()
}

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
        let duds = clues.duds();
        let untried = alphabet.filter(|letter| !guessed.contains(&**letter));
        let open = guessed.difference(&duds).filter(|letter| letter.len() <= MAX_SYMBOL_BYTES);
        open.map(|&letter| letter.to_owned()).chain(untried).collect()
    }

    /// A dud is a dud, whatever the player had marked.
    pub fn mark_of(&self, symbol: &str, duds: &BTreeSet<&str>) -> Mark {
        match self.marks.get(symbol) {
            _ if duds.contains(symbol) => Mark::Dud,
            _ if self.pins.values().any(|pinned| pinned == symbol) => Mark::Pinned,
            mark => mark.copied().unwrap_or(Mark::Unknown),
        }
    }

    pub fn marked(&self) -> impl Iterator<Item = &str> {
        self.marks.keys().map(String::as_str)
    }

    pub fn pinned_at(&self, place: u8) -> Option<&str> {
        self.pins.get(&place).map(String::as_str)
    }

    /// The most that it says of a symbol, as it is written.
    pub fn note_of(&self, symbol: &str) -> Option<String> {
        let pin = self.pins.iter().find(|(_, pinned)| *pinned == symbol);
        let sign = if *self.marks.get(symbol)? == Mark::In { "+" } else { "-" };
        Some(pin.map_or(sign.to_owned(), |(place, _)| format!("{place}=")) + symbol)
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

    /// Takes over those of the other's marks and pins that can be made in this game.
    pub fn add(&mut self, other: Self, clues: &Clues<Word>) {
        let symbols = Self::symbols(clues);
        for (symbol, mark) in other.marks.into_iter().filter(|(symbol, _)| symbols.contains(symbol))
        {
            self.pins.retain(|_, pinned| mark == Mark::In || *pinned != symbol);
            self.marks.extend((self.marks.len() < MAX_MARKS).then_some((symbol, mark)));
        }
        for (place, symbol) in other.pins {
            if symbols.contains(&symbol) && (1..=clues.rules().length()).contains(&place) {
                self.pins.remove(&place);
                self.pin(place, &symbol, clues.rules().repeats());
            }
        }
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

impl From<Summary> for Notes {
    fn from(Summary { places, present, absent }: Summary) -> Self {
        let marks = chain![zip(present, repeat(Mark::In)), zip(absent, repeat(Mark::Out))];
        let pins = (1..).zip(places).filter_map(|(place, symbol)| Some((place, symbol?)));
        Self { marks: marks.collect(), pins: pins.collect() }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |mark| if mark == Mark::In { '+' } else { '-' };
        let marks = self.marks.iter().map(|(symbol, &mark)| format!("{}{symbol}", sign(mark)));
        let pins = self.pins.iter().map(|(place, symbol)| format!("{place}={symbol}"));
        f.write_str(&marks.chain(pins).join(" "))
    }
}
