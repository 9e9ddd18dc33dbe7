//! Where a game's secrets and guesses come from, and what follows from that.

use std::ops::RangeInclusive;

use super::language::fold;
use super::{Dictionary, Kind, Language, TypingError, read_letters, read_symbols, symbol};

/// The longest still leaves room for its score on a phone.
pub const OWN_WORD_LENGTHS: RangeInclusive<u8> = 2..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Digits,
    Dictionary(Language),
    /// A server's own words. A guess is any letters of any alphabet.
    ServerList(Option<Language>),
}

impl Vocabulary {
    pub fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Digits => Kind::Numbers.lengths(),
            Self::Dictionary(_) => Kind::Words.lengths(),
            Self::ServerList(_) => OWN_WORD_LENGTHS,
        }
    }

    /// The symbols that a guess is made of. There are none if any letter will do.
    pub fn alphabet(self) -> impl Iterator<Item = &'static str> {
        symbol::split(match self {
            Self::Digits => symbol::DIGITS,
            Self::Dictionary(language) => language.alphabet(),
            Self::ServerList(_) => "",
        })
    }

    /// Turns what a person typed into the symbols that are scored.
    pub(super) fn read_symbols(self, text: &str) -> Result<String, TypingError> {
        match self {
            Self::Digits | Self::Dictionary(Language::English) => read_symbols(text),
            _ => Ok(fold(&read_letters(text)?, self.language())),
        }
    }

    /// The words that a guess must be among.
    pub fn dictionary(self) -> Option<&'static Dictionary> {
        if let Self::Dictionary(language) = self { Some(Dictionary::of(language)) } else { None }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::ServerList(_))
    }

    pub fn language(self) -> Option<Language> {
        match self {
            Self::Digits => None,
            Self::Dictionary(language) => Some(language),
            Self::ServerList(language) => language,
        }
    }
}
