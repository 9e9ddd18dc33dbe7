//! Bulls and Cows itself. Nothing here knows of players, clocks, SQL or Discord.
//!
//! Raw input is checked once and trusted after that: [`Options`] become [`Rules`], and typed
//! text becomes a [`Code`] under those rules.

mod clues;
mod code;
mod difficulty;
mod puzzle;
mod rule_set;
mod typed;
mod words;

#[cfg(test)]
pub mod simulation;
#[cfg(test)]
mod tests;

pub use clues::{Clue, Clues, GuessError};
pub use code::{Code, Score, Symbols};
pub use puzzle::Puzzle;
pub use rule_set::{CodeError, Kind, MAX_ATTEMPTS, Options, Rules, RulesError};
pub use typed::{MAX_TYPED_CHARS, TypingError, read_symbols};
pub use words::meaning;
