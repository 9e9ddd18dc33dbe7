//! Words in any alphabet. A [`Code`] is the form that the solver needs; a [`Word`] is what is
//! played.

use std::fmt::{Debug, Display};
use std::sync::Arc;

use derive_where::derive_where;
use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::language::{MARKS, fold};
use super::{Code, CodeError, Language, Rules, Score, read_letters, symbol};
use crate::common::bail_if;

/// What a secret or a guess is made of.
pub trait Spelling: Clone + Eq + Debug + Display {
    fn letters(&self) -> impl Iterator<Item = &str>;

    fn score(&self, other: &Self) -> Score;

    /// As players see it.
    fn to_word(&self, rules: Rules) -> Word;
}

/// How a word is written, and the letters that it is scored in. A letter is what a reader sees as
/// one. Words with the same letters are equal.
#[derive(Clone, derive_more::Debug, derive_more::Display)]
#[derive_where(PartialEq, Eq, PartialOrd, Ord, Hash)]
#[debug("{spelling}")]
#[display("{spelling}")]
pub struct Word {
    #[derive_where(skip)]
    spelling: Arc<str>,
    letters: Arc<str>,
}

impl Word {
    /// For text that was once read as a word, and then stored.
    pub fn stored(text: &str) -> Self {
        let spelling = Arc::from(text);
        let bare = text.contains(MARKS).then(|| text.replace(MARKS, "").into());
        let letters = bare.unwrap_or_else(|| Arc::clone(&spelling));
        Self { spelling, letters }
    }

    /// The same word, with the apostrophes and hyphens of the text that it was read from.
    pub fn marked_as(self, text: &str, language: Option<Language>) -> Self {
        let text = text.replace('’', "'").replace('‐', "-");
        let piece = |piece: &str| {
            read_letters(piece).unwrap_or_default() + &piece[piece.trim_end_matches(MARKS).len()..]
        };
        let spelling =
            String::from_iter(text.trim_matches(MARKS).split_inclusive(MARKS).map(piece));
        Some(Self::stored(&spelling).in_language(language))
            .filter(|marked| *marked == self)
            .unwrap_or(self)
    }

    /// The same spelling, in the letters of this language.
    pub fn in_language(&self, language: Option<Language>) -> Self {
        if self.spelling.is_ascii() {
            return self.clone();
        }
        Self { letters: fold(&self.spelling, language).into(), ..self.clone() }
    }

    /// Reads a stored secret or guess. It skips the dictionary, which may have changed since.
    pub fn restore(rules: Rules, text: &str) -> Option<Self> {
        let vocabulary = rules.vocabulary();
        let stored = Self::stored(text);
        let word = stored.in_language(vocabulary.language());
        let has_length = word.length() == usize::from(rules.length());
        if vocabulary.is_list() {
            // The length that is stored with a game decides how its letters are counted.
            return Some(if has_length { word } else { stored });
        }
        (has_length && rules.foreign_symbol(&word.letters).is_none()).then_some(word)
    }

    /// Reads letters of any alphabet, under no rules.
    pub fn spell(text: &str) -> Result<Self, CodeError> {
        Self::spell_in(None, text)
    }

    pub fn spell_in(language: Option<Language>, text: &str) -> Result<Self, CodeError> {
        Ok(Self::stored(&read_letters(text).map_err(CodeError::Typing)?).in_language(language))
    }

    /// Reads it as a person typed it, with more words accepted than Moo's own.
    pub fn read_with(rules: Rules, text: &str, also: &[Self]) -> Result<Self, CodeError> {
        if !rules.vocabulary().is_list() {
            let code = rules.read_pattern(text)?;
            let is_it = |word: &Self| word.code() == Some(code);
            let language = rules.vocabulary().language();
            let allowed = || also.iter().map(|word| word.in_language(language)).find(is_it);
            let known = Self::known(rules, code).or_else(allowed).ok_or(CodeError::UnknownWord)?;
            // Words that differ in an accent or a small kana have one entry, so a player's own
            // spelling stands.
            let typed = Self::spell_in(language, text)
                .ok()
                .filter(|typed| typed.spelling != typed.letters && *typed == known);
            return Ok(typed.filter(|_| language != Some(Language::English)).unwrap_or(known));
        }
        let word = Self::spell_in(rules.vocabulary().language(), text)?;
        bail_if!(
            word.length() != usize::from(rules.length()),
            CodeError::WrongLength(word.length())
        );
        let repeated = word.repeated_letter().filter(|_| !rules.repeats());
        repeated.map_or(Ok(word), |letter| Err(CodeError::Repeated(letter)))
    }

    /// A code as its dictionary writes it. `None` if that has no such word.
    fn known(rules: Rules, code: Code) -> Option<Self> {
        let word = Self::stored(&code.to_string());
        let Some(dictionary) = rules.vocabulary().dictionary() else { return Some(word) };
        Some(Self { spelling: dictionary.spelling(code)?.to_uppercase().into(), ..word })
    }

    /// Its spelling.
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The text with a gap for this word and its inflections. `None` if nothing is left.
    pub fn hidden_in(&self, text: &str) -> Option<String> {
        let plain = |text: &str| fold(&text.to_uppercase(), Some(Language::English));
        let (own, is_han) = (plain(&self.spelling), |c: char| matches!(c, '\u{3400}'..='\u{9fff}'));
        let letters = Vec::from_iter(own.chars());
        let ending = match letters[..] {
            [_, _, _, _, _, _, ..] => 2,
            [_, _, _, .., last] if "AEIOUYАЕИОЫЬЯ".contains(last) => 1,
            _ => 0,
        };
        let stem = String::from_iter(&letters[..letters.len() - ending]);
        let is_it = |word: &str| {
            let length = word.chars().count();
            if own.width() > letters.len() {
                // These scripts need no spaces, and Chinese has two forms of many characters.
                letters
                    .windows(letters.len().div_ceil(2).max(2).min(letters.len()))
                    .any(|part| word.contains(&String::from_iter(part)))
                    || length == letters.len() && own.chars().chain(word.chars()).all(is_han)
            } else {
                word.starts_with(&stem) && length <= letters.len() + 4
                    || letters.len() > 3 && word.contains(&own)
            }
        };
        let is_in_word =
            |c: char| c.is_alphanumeric() || is_combining_mark(c) || MARKS.contains(&c);
        let hide = |piece: &str| {
            let word = piece.trim_end_matches(|c| !is_in_word(c));
            let gives_it_away = word.split(MARKS).chain([word]).any(|part| is_it(&plain(part)));
            if gives_it_away { piece.replacen(word, "…", 1) } else { piece.to_owned() }
        };
        Some(String::from_iter(text.split_inclusive(|c| !is_in_word(c)).map(hide)))
            .filter(|rest| rest.contains(char::is_alphanumeric))
    }

    /// Its letters, where the spelling does not show them one by one, as in Korean.
    pub fn hidden_letters(&self) -> Option<&str> {
        (!self.letters.is_ascii()
            && self.spelling.replace(MARKS, "").graphemes(true).count() != self.length())
        .then_some(&self.letters)
    }

    pub fn length(&self) -> usize {
        self.letters().count()
    }

    /// The first character of the first letter that occurs a second time.
    pub fn repeated_letter(&self) -> Option<char> {
        self.letters().duplicates().next()?.chars().next()
    }

    pub fn code(&self) -> Option<Code> {
        Code::of_letters(&self.letters)
    }
}

impl Rules {
    /// The codes that these words have in this game's language.
    pub fn codes(self, words: &[Word]) -> Vec<Code> {
        let language = self.vocabulary().language();
        words.iter().filter_map(|word| word.in_language(language).code()).collect()
    }
}

impl Spelling for Word {
    fn letters(&self) -> impl Iterator<Item = &str> {
        let mut rest = &*self.letters;
        // Segmenting is slow, and each board asks for its letters many times.
        let is_ascii = rest.is_ascii();
        std::iter::from_fn(move || {
            let letter = if is_ascii { rest.get(..1) } else { rest.graphemes(true).next() }?;
            rest = &rest[letter.len()..];
            Some(letter)
        })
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

    fn to_word(&self, _: Rules) -> Word {
        self.clone()
    }
}

impl Spelling for Code {
    fn letters(&self) -> impl Iterator<Item = &str> {
        self.symbols().iter().map(|&symbol| symbol::name(symbol))
    }

    fn score(&self, other: &Self) -> Score {
        self.scorer()(other)
    }

    fn to_word(&self, rules: Rules) -> Word {
        Word::known(rules, *self).unwrap_or_else(|| Word::stored(&self.to_string()))
    }
}
