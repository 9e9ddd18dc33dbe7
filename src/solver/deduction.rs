//! One thing that follows from the clues, and that no single row of the board says outright.

use super::Position;
use crate::rules::Symbols;

/// The variants run from the most telling to the least. Places count from 1.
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
    /// Nothing is certain, but this symbol is in the most secrets.
    Likeliest {
        symbol: char,
        percent: usize,
    },
}

impl Position {
    pub(super) fn certainty(&self) -> Option<Deduction> {
        let (clues, fitting) = (self.clues().list(), self.fitting());
        let first = fitting.first()?.symbols();
        let is_always_at = |&(place, symbol): &(usize, &u8)| {
            fitting.iter().all(|code| code.symbols()[place] == *symbol)
        };
        if let Some((place, &symbol)) = first.iter().enumerate().find(is_always_at) {
            return Some(Deduction::At { symbol: symbol.into(), place: place + 1 });
        }
        let is_in_all = |symbol: &&u8| fitting.iter().all(|code| code.symbols().contains(symbol));
        if let Some(&symbol) = first.iter().find(is_in_all) {
            return Some(Deduction::Present(symbol.into()));
        }

        let is_possible = |symbol: u8| fitting.iter().any(|code| code.symbols().contains(&symbol));
        let duds: Symbols = self.clues().duds().into_iter().flat_map(str::bytes).collect();
        let guessed: Symbols =
            clues.iter().flat_map(|clue| clue.guess.symbols()).copied().collect();
        let absent: Symbols = guessed
            .iter()
            .filter(|&symbol| !duds.contains(symbol) && !is_possible(symbol))
            .collect();
        if !absent.is_empty() {
            return Some(Deduction::Absent(absent));
        }

        let is_news = |&(place, symbol): &(usize, u8)| {
            let is_plain = clues
                .iter()
                .any(|clue| clue.score.bulls == 0 && clue.guess.symbols()[place] == symbol);
            !is_plain
                && !duds.contains(symbol)
                && fitting.iter().all(|code| code.symbols()[place] != symbol)
        };
        let mut tried =
            clues.iter().rev().flat_map(|clue| clue.guess.symbols().iter().copied().enumerate());
        tried
            .find(is_news)
            .map(|(place, symbol)| Deduction::NotAt { symbol: symbol.into(), place: place + 1 })
    }

    pub(super) fn likeliest(&self) -> Deduction {
        let mut secrets_with = [0; 128];
        for symbols in self.fitting().iter().map(|code| code.symbols()) {
            for (place, &symbol) in symbols.iter().enumerate() {
                secrets_with[usize::from(symbol)] +=
                    usize::from(symbols[..place].iter().all(|&other| other != symbol));
            }
        }
        let (count, symbol) = secrets_with.into_iter().zip(0u8..).max().unwrap_or_default();
        Deduction::Likeliest {
            symbol: symbol.into(),
            percent: count * 100 / self.fitting().len().max(1),
        }
    }
}
