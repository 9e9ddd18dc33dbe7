//! Where a game's secrets and guesses come from, and what follows from that.

use std::ops::RangeInclusive;

use super::{Code, Kind};

/// The longest still leaves room for its score on a phone.
pub const OWN_WORD_LENGTHS: RangeInclusive<u8> = 2..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Digits,
    English,
    /// A server's own words. A guess is any letters of any alphabet.
    ServerList,
}

impl Vocabulary {
    pub fn built_in(kind: Kind) -> Self {
        match kind {
            Kind::Numbers => Self::Digits,
            Kind::Words => Self::English,
        }
    }

    pub fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Digits => Kind::Numbers.lengths(),
            Self::English => Kind::Words.lengths(),
            Self::ServerList => OWN_WORD_LENGTHS,
        }
    }

    /// The symbols that a guess is made of. `None` if any letter will do.
    pub fn alphabet(self) -> Option<RangeInclusive<u8>> {
        match self {
            Self::Digits => Some(Kind::Numbers.alphabet()),
            Self::English => Some(Kind::Words.alphabet()),
            Self::ServerList => None,
        }
    }

    /// Whether a guess must be a word that Moo knows.
    pub fn has_dictionary(self) -> bool {
        self == Self::English
    }

    /// Whether the solver can list the secrets, as hints and reviews need.
    pub fn has_solver(self) -> bool {
        matches!(self, Self::Digits | Self::English)
    }

    /// The tag of the words' language, where Moo knows it.
    pub fn language(self) -> Option<&'static str> {
        (self == Self::English).then_some("en")
    }

    pub fn meaning(self, word: Code) -> Option<&'static str> {
        Some(word).filter(|_| self == Self::English).and_then(super::dictionary::meaning)
    }
}
