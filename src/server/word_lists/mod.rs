//! A server's own word lists, and reading one from a file.

mod file;
mod headings;
mod rows;
mod sheet;

#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::IteratorRandom;

pub use file::{FileError, ParsedList, Skip, Upload, read};

use crate::common::ListId;
use crate::rules::{Kind, Options, RuleOverrides, Spelling, Word};

/// As many as Discord's autocomplete shows.
pub const MAX_LISTS: usize = 25;
pub const MAX_WORDS: usize = 5000;
pub const MAX_BYTES: usize = 256 << 10;
pub const MAX_NAME_CHARS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListName {
    pub shown: String,
    /// The name's letters alone, so that it is found however it is typed.
    pub key: String,
}

impl ListName {
    pub fn new(typed: &str) -> Option<Self> {
        let shown = typed
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|part| !part.is_empty());
        let shown = shown.collect::<Vec<_>>().join(" ");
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
    /// An upload that would replace a list, and has not been confirmed.
    pub is_draft: bool,
}

/// Draws a word that suits the overrides, and returns it with its game's options. It avoids recent
/// words while there are others.
pub fn draw(
    words: &[Word],
    overrides: RuleOverrides,
    recent: &[Word],
    rng: &mut impl Rng,
) -> Option<(Word, Options)> {
    let suitable = words.iter().filter(|word| {
        overrides.length.is_none_or(|length| length == word.length() as i64)
            && (overrides.repeats != Some(false) || word.repeated_letter().is_none())
    });
    let fresh = suitable.clone().filter(|word| !recent.contains(word)).choose(rng);
    let word = fresh.or_else(|| suitable.choose(rng))?.clone();
    let length = Some(word.length() as i64);
    Some((word, Options { kind: Kind::Words, length, is_list: true, ..overrides.options() }))
}
