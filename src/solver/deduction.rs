//! One thing that follows from the clues.

use super::Position;
use crate::rules::{Clue, Symbols};

/// From the most telling to the least. Places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduction {
    At {
        symbol: char,
        place: usize,
    },
    Present(char),
    /// Symbols that have been guessed, and are not yet on the dud pile.
    Absent(Symbols),
    NotAt {
        symbol: char,
        place: usize,
    },
    /// Nothing is certain of any one symbol, so this is what one clue says as a whole.
    Shares(Clue),
    /// No guess has matched anything.
    TryFreshSymbols,
}

impl Position {
    pub fn deduce(&self) -> Deduction {
        let (clues, fitting) = (self.clues().list(), self.fitting());
        let matches = |clue: &&Clue| clue.score.bulls + clue.score.cows;
        let (Some(closest), Some(first)) =
            (clues.iter().filter(|clue| matches(clue) > 0).max_by_key(matches), fitting.first())
        else {
            return Deduction::TryFreshSymbols;
        };
        let is_always_at = |&(place, symbol): &(usize, &u8)| {
            fitting.iter().all(|code| code.symbols()[place] == *symbol)
        };
        if let Some((place, &symbol)) = first.symbols().iter().enumerate().find(is_always_at) {
            return Deduction::At { symbol: symbol.into(), place: place + 1 };
        }
        let is_in_all = |symbol: &&u8| fitting.iter().all(|code| code.symbols().contains(symbol));
        if let Some(&symbol) = first.symbols().iter().find(is_in_all) {
            return Deduction::Present(symbol.into());
        }

        let alive: Symbols = fitting.iter().flat_map(|code| code.symbols()).copied().collect();
        let duds = self.clues().duds();
        let guessed =
            clues.iter().flat_map(|clue| clue.guess.symbols().iter().copied().enumerate());
        let absent: Symbols = guessed
            .clone()
            .map(|(_, symbol)| symbol)
            .filter(|&s| !alive.contains(s) && !duds.contains(s))
            .collect();
        if !absent.is_empty() {
            return Deduction::Absent(absent);
        }
        let is_never_at = |&(place, symbol): &(usize, u8)| {
            alive.contains(symbol) && fitting.iter().all(|code| code.symbols()[place] != symbol)
        };
        match guessed.rev().find(is_never_at) {
            Some((place, symbol)) => Deduction::NotAt { symbol: symbol.into(), place: place + 1 },
            None => Deduction::Shares(*closest),
        }
    }
}
