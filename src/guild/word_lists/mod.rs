//! A server's own word lists, and reading one from a file.

mod cell;
mod file;
mod parse;
mod rows;
mod workbook;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::common::ListId;
use crate::common::text::on_one_line;
use crate::rules::{Kind, Language, OWN_WORD_LENGTHS, Options, Rules, RulesError, Spelling, Word};

pub use cell::Skip;
pub use file::{FileError, Upload};
pub use parse::{Column, ParsedList, Reading, parse, read};

/// As many as Discord's autocomplete shows.
pub const MAX_LISTS: usize = 25;
pub const MAX_WORDS: usize = 5000;
/// Limits the work on a file whose entries are mostly left out.
pub const MAX_ENTRIES: usize = 2 * MAX_WORDS;
pub const MAX_BYTES: usize = 256 << 10;
pub const MAX_UNPACKED_BYTES: usize = 8 << 20;
/// One long string can fill any number of a workbook's cells, so its text needs a limit of its own.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
pub const MAX_MEANING_CHARS: usize = 80;
pub const MAX_NAME_CHARS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListName {
    pub shown: String,
    /// The name's letters alone, so that it is found however it is typed.
    pub key: String,
}

impl ListName {
    pub fn new(typed: &str) -> Option<Self> {
        let shown = on_one_line(typed);
        let key: String = shown.chars().filter(|c| !c.is_ascii() || c.is_alphanumeric()).collect();
        // A name with an emoji is found by that very text.
        let key =
            Word::spell(&key).map_or_else(|_| key.to_uppercase(), |word| word.letters().collect());
        (!key.is_empty() && shown.chars().count() <= MAX_NAME_CHARS).then_some(Self { shown, key })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListSummary {
    pub id: ListId,
    pub name: ListName,
    pub size: usize,
    /// An upload that has not been saved.
    pub is_draft: bool,
    /// Whose rules for letters it follows.
    pub language: Option<Language>,
    /// Whether players may read it.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Word,
    pub meaning: Option<String>,
}

pub struct WordList {
    pub summary: ListSummary,
    pub entries: Vec<Entry>,
}

impl WordList {
    pub fn find(&self, word: &Word) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.word == *word)
    }

    pub fn meaning(&self, word: &Word) -> Option<String> {
        self.find(word)?.meaning.clone()
    }

    /// Keeps the words that a game with these options can have.
    pub fn suited_to(mut self, asked: Options) -> Self {
        self.summary.language = asked.language.or(self.summary.language);
        let mut seen = HashSet::new();
        self.entries.retain_mut(|Entry { word, .. }| {
            *word = word.in_language(self.summary.language);
            let length = word.length();
            asked.length.is_none_or(|wanted| wanted == length as i64)
                && OWN_WORD_LENGTHS.contains(&(length as u8))
                && (asked.repeats != Some(false) || word.repeated_letter().is_none())
                && seen.insert(word.clone())
        });
        self
    }

    /// Drops the words that their length alone would give away, unless that leaves none.
    pub fn without_lone_lengths(mut self) -> Self {
        let counts = self.entries.iter().counts_by(|entry| entry.word.length());
        if counts.len() < self.entries.len() {
            self.entries.retain(|entry| counts[&entry.word.length()] > 1);
        }
        self
    }

    /// Deals the words like a deck, given the earlier secrets, oldest first. `is_allowed` is slow,
    /// so it is asked of few.
    pub fn draw(
        &self,
        earlier: &[Word],
        is_allowed: impl Fn(&Word) -> bool,
        rng: &mut impl Rng,
    ) -> Option<&Word> {
        let mut words: Vec<_> = self.entries.iter().map(|entry| &entry.word).collect();
        let deck = HashSet::<_>::from_iter(words.iter().copied());
        let mut dealt = HashSet::new();
        let mut last = None;
        let earlier = earlier.iter().map(|word| word.in_language(self.summary.language));
        for word in earlier.filter_map(|word| deck.get(&word)) {
            dealt.insert(*last.insert(*word));
            if dealt.len() == deck.len() {
                dealt.clear();
            }
        }
        words.shuffle(rng);
        words.sort_by_key(|&word| (Some(word) == last, dealt.contains(word)));
        words.into_iter().find(|word| is_allowed(word))
    }

    /// The rules of a game with a secret of this length.
    pub fn rules(&self, asked: Options, length: Option<usize>) -> Result<Rules, RulesError> {
        let length = length.map(|length| length as i64);
        let language = self.summary.language;
        Rules::new(Options { kind: Some(Kind::Words), length, language, is_list: true, ..asked })
    }
}
