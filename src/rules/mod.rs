//! Bulls and Cows itself. Nothing here knows of players, clocks, SQL or Discord.
//!
//! Raw input is checked once and trusted after that: [`Options`] become [`Rules`], and typed
//! text becomes a [`Code`] under those rules.

mod abuse;
mod clues;
mod code;
mod dictionary;
mod difficulty;
mod hangul;
mod input;
mod kind;
mod language;
mod letters;
mod look_alikes;
mod options;
mod puzzle;
mod rule_set;
mod symbol;
mod vocabulary;
mod word;

#[cfg(test)]
mod tests;

pub use clues::{Clue, Clues, GuessError};
pub use code::{Code, Score};
pub use dictionary::Dictionary;
pub use difficulty::MAX_ATTEMPTS;
pub use input::{MAX_TYPED_CHARS, TypingError, read_symbols};
pub use kind::Kind;
pub use language::Language;
pub use letters::{mend_long_vowels, read_letters};
pub use options::{Options, SecretShape};
pub use puzzle::Puzzle;
pub use rule_set::{CodeError, Rules, RulesError};
pub use vocabulary::{OWN_WORD_LENGTHS, Vocabulary};
pub use word::{Spelling, Word};
