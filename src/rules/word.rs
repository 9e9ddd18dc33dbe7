//! Words in any alphabet. A [`Code`] is the form that the solver needs; a [`Word`] is what is played.

use std::fmt::{self, Debug, Display};
use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Code, CodeError, Rules, Score, read_letters};

/// What a secret or a guess is made of.
pub trait Spelling: Clone + Eq + Debug + Display {
    /// Reads it as a person typed it.
    fn read(rules: Rules, text: &str) -> Result<Self, CodeError>;

    fn letters(&self) -> impl Iterator<Item = &str>;

    fn score(&self, other: &Self) -> Score;
}

/// Digits or capitals, where a letter is what a reader sees as one.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word(Arc<str>);

impl Word {
    /// For text that was once read as a word, and then stored.
    pub fn stored(text: &str) -> Self {
        Self(text.into())
    }

    /// Reads a stored secret or guess. It skips the dictionary, which may have changed since.
    pub fn restore(rules: Rules, text: &str) -> Option<Self> {
        let is_spelled_in = |alphabet: RangeInclusive<u8>| {
            text.len() == usize::from(rules.length())
                && text.bytes().all(|symbol| alphabet.contains(&symbol))
        };
        rules.vocabulary().alphabet().is_none_or(is_spelled_in).then(|| Self::stored(text))
    }

    /// Reads letters of any alphabet, under no rules.
    pub fn spell(text: &str) -> Result<Self, CodeError> {
        Ok(Self(read_letters(text).map_err(CodeError::Typing)?.into()))
    }

    /// Like [`Spelling::read`], with more words accepted than Moo's own.
    pub fn read_with(rules: Rules, text: &str, also: &[Code]) -> Result<Self, CodeError> {
        if rules.vocabulary().alphabet().is_some() {
            return rules.read_with(text, also).map(Self::from);
        }
        let word = Self::spell(text)?;
        match (word.length(), word.repeated_letter()) {
            (length, _) if length != usize::from(rules.length()) => {
                Err(CodeError::WrongLength(length))
            }
            (_, Some(letter)) if !rules.repeats() => Err(CodeError::Repeated(letter)),
            _ => Ok(word),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn length(&self) -> usize {
        self.letters().count()
    }

    /// The first character of the first letter that occurs a second time.
    pub fn repeated_letter(&self) -> Option<char> {
        let letters: Vec<_> = self.letters().collect();
        let second = (1..letters.len()).find(|&i| letters[..i].contains(&letters[i]))?;
        letters[second].chars().next()
    }

    pub fn code(&self) -> Option<Code> {
        Code::new(&*self.0)
    }
}

impl Spelling for Word {
    fn read(rules: Rules, text: &str) -> Result<Self, CodeError> {
        Self::read_with(rules, text, &[])
    }

    fn letters(&self) -> impl Iterator<Item = &str> {
        self.0.graphemes(true)
    }

    fn score(&self, other: &Self) -> Score {
        let bulls = self.letters().zip(other.letters()).filter(|(a, b)| a == b).count();
        let mut unmatched: Vec<_> = self.letters().collect();
        let shared = other.letters().filter_map(|letter| {
            let found = unmatched.iter().position(|&ours| ours == letter)?;
            Some(unmatched.swap_remove(found))
        });
        Score { bulls: bulls as u8, cows: (shared.count() - bulls) as u8 }
    }
}

impl Spelling for Code {
    fn read(rules: Rules, text: &str) -> Result<Self, CodeError> {
        rules.read(text)
    }

    fn letters(&self) -> impl Iterator<Item = &str> {
        self.symbols().chunks(1).filter_map(|symbol| str::from_utf8(symbol).ok())
    }

    fn score(&self, other: &Self) -> Score {
        self.scorer()(other)
    }
}

impl From<Code> for Word {
    fn from(code: Code) -> Self {
        Self(code.to_string().into())
    }
}

impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
