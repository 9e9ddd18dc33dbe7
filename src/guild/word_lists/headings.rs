//! What a heading says of its column, in any of Moo's languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::common::{Wording, say};
use crate::rules::Word;

/// A longer cell is a sentence, and no heading.
const MAX_PARTS: usize = 3;

/// In a heading of several words the earliest of these decides, so `Word class` is a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeadingKind {
    /// An id, a tag, a part of speech or the like.
    Label,
    Meaning,
    /// Holds its rank, for a table with both `word` and `name`.
    Word(usize),
    Language,
}

static NAMES: LazyLock<HashMap<Word, HeadingKind>> = LazyLock::new(|| {
    let mut names = HashMap::new();
    for wording in Wording::all() {
        let mut add = |key, name: fn(usize) -> HeadingKind| {
            for (rank, text) in say!(wording, key).split_whitespace().enumerate() {
                names.extend(Word::spell(text).map(|word| (word, name(rank))));
            }
        };
        add("list-label-names", |_| HeadingKind::Label);
        add("list-language-names", |_| HeadingKind::Language);
        add("list-meaning-names", |_| HeadingKind::Meaning);
        add("list-column-names", HeadingKind::Word);
    }
    names
});

pub fn heading_kind(cell: &str) -> Option<HeadingKind> {
    let parts = cell.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let parts: Vec<_> = parts.take(MAX_PARTS + 1).collect();
    let names = parts.iter().filter_map(|part| NAMES.get(&Word::spell(part).ok()?).copied());
    names.min().filter(|_| parts.len() <= MAX_PARTS)
}
