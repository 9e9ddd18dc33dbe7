//! The next thing worth telling a player.

use super::advice::FULL_EFFORT;
use super::reasons::{self, Explanation, Recall, Summary};
use super::{Position, Searchable};
use crate::rules::{Kind, Word};

/// A beginner loses the thread of a longer supposition.
const MOST_SUPPOSED: usize = 2;
/// Stands among the told facts for the secret's meaning. The text is part of the stored format.
pub const MEANING_KEY: &str = "meaning";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub fitting: usize,
    /// What the clues and the earlier hints show.
    pub summary: Summary,
    pub tip: Tip,
    /// Names all that it tells, so that no later hint says the same or goes against it.
    pub keys: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tip {
    Reasons(Explanation),
    /// A symbol and its place, counted from 1. It is given away if the clues do not force it.
    Symbol {
        symbol: String,
        place: usize,
        is_given_away: bool,
    },
    /// A guess to play, with those of its symbols that are still open.
    Guess {
        guess: Word,
        tests: Vec<String>,
        /// `None` once the secret's meaning has been told, which the solver cannot weigh.
        could_win: Option<bool>,
    },
}

/// Only a word's hint uses its `secret`, since reasons alone seldom bring a word to mind. With nothing
/// new to tell, it suggests a guess.
pub fn hint<S: Searchable>(
    position: Position<S>,
    secret: Option<&S>,
    recall: &Recall,
    wants_guess: bool,
) -> Option<Hint> {
    let secret = secret.filter(|_| position.clues().rules().kind() == Kind::Words);
    let position = match secret {
        Some(secret) => with_told_letters(position, secret, recall),
        None => position,
    };
    let clues = position.clues();
    let fitting = position.fitting();
    let letters = Vec::from_iter(secret.or(fitting.first())?.letters());
    let mut summary = reasons::summary(clues);
    let mut keys = Vec::new();
    let mut unknown = Vec::new();
    for ((known, &letter), place) in summary.places.iter_mut().zip(&letters).zip(1..) {
        if recall.told.contains(&place_key(letter, place)) {
            *known = Some(letter.to_owned());
        }
        let is_noted = recall.noted.contains(&format!("{place}={letter}"));
        unknown.extend((known.is_none() && !is_noted).then_some(place));
    }
    let symbol = |place: usize| Tip::Symbol {
        symbol: letters[place - 1].to_owned(),
        place,
        is_given_away: secret.is_some(),
    };
    let is_forced = |&place: &usize| {
        fitting.iter().all(|other| other.letters().nth(place - 1) == Some(letters[place - 1]))
    };
    // A word's pattern also has what all the words that fit agree on, short of giving it all away.
    while let Some(index) =
        unknown.iter().rposition(is_forced).filter(|_| secret.is_some() && unknown.len() > 2)
    {
        let place = unknown.remove(index);
        summary.places[place - 1] = Some(letters[place - 1].to_owned());
        keys.push(place_key(letters[place - 1], place));
    }
    let is_new_letter =
        |&place: &usize| !summary.present.iter().any(|known| known == letters[place - 1]);
    let finding = match secret {
        _ if wants_guess => None,
        // The last letter is the player's to find.
        Some(_) if unknown.len() < 2 => None,
        Some(_) => {
            unknown.iter().copied().find(is_new_letter).or(unknown.first().copied()).map(symbol)
        }
        None => reasons::next_fact(clues, recall, MOST_SUPPOSED)
            .map(Tip::Reasons)
            .or_else(|| reasons::next_narrowing(clues, recall).map(Tip::Reasons))
            .or_else(|| unknown.iter().copied().find(is_forced).map(symbol)),
    };
    let suggest = || {
        // A beginner does not trust a number that cannot win.
        let guess = match clues.rules().kind() {
            Kind::Numbers => position.best_fitting(FULL_EFFORT)?.guess,
            Kind::Words => S::advise(&position, FULL_EFFORT)?.guess,
        };
        let could_win = (!recall.told.contains(MEANING_KEY)).then(|| fitting.contains(&guess));
        let tests = summary.open_in(&guess);
        Some(Tip::Guess { tests, guess: guess.to_word(clues.rules()), could_win })
    };
    let tip = finding.or_else(suggest)?;
    keys.extend(tip.keys());
    Some(Hint { tip, fitting: fitting.len(), summary, keys })
}

/// A letter that a hint has shown is a clue like any other.
fn with_told_letters<S: Searchable>(
    position: Position<S>,
    secret: &S,
    recall: &Recall,
) -> Position<S> {
    let is_told = |(letter, place)| recall.told.contains(&place_key(letter, place));
    let told = Vec::from_iter(secret.letters().zip(1..).map(is_told));
    position.including(secret.clone()).keeping(|word| {
        word.letters()
            .zip(secret.letters())
            .zip(&told)
            .all(|((own, shown), &is_told)| !is_told || own == shown)
    })
}

fn place_key(symbol: &str, place: usize) -> String {
    reasons::Claim::At(0, place).is(true).key(&[symbol.to_owned()])
}

impl Tip {
    /// The text is part of the stored format.
    fn keys(&self) -> Vec<String> {
        match self {
            Self::Reasons(chain) if chain.facts().next().is_none() => vec![chain.key()],
            Self::Reasons(chain) => chain.facts().map(|fact| fact.key(&chain.symbols)).collect(),
            Self::Symbol { symbol, place, .. } => vec![place_key(symbol, *place)],
            Self::Guess { guess, .. } => vec![format!("try:{guess}")],
        }
    }

    /// What it says, as a player's notes write it.
    pub fn notes(&self) -> Vec<String> {
        match self {
            Self::Reasons(chain) => {
                chain.facts().filter_map(|fact| fact.note(&chain.symbols)).collect()
            }
            Self::Symbol { symbol, place, .. } => vec![format!("{place}={symbol}")],
            Self::Guess { .. } => Vec::new(),
        }
    }
}
