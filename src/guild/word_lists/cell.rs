//! Finds the word in a cell, among what vocabulary lists write around it.

use strum::{IntoStaticStr, VariantNames};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::common::bail_if;
use crate::common::text::on_one_line;
use crate::rules::{Language, MAX_TYPED_CHARS, OWN_WORD_LENGTHS, Word, mend_long_vowels};

/// The articles of the languages that are most often taught, and the English "to" of a verb.
const ARTICLES: &str = "a an the to el la los las un una der die das ein eine le les une \
                        il lo gli uno o os as um uma de het";

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantNames)]
#[strum(prefix = "list-", serialize_all = "kebab-case")]
pub enum Skip {
    Heading,
    /// Its row has other cells, but no word.
    Empty,
    Duplicate,
    SeveralWords,
    TooShort,
    TooLong,
    NotLetters,
    /// A program that could not save a letter wrote `?` or a stray sign for it.
    Damaged,
    Slur,
}

/// Without the HTML and the sounds that Anki exports. `x < y` holds no tag.
pub fn without_markup(cell: &str) -> String {
    let is_tag = |inside: &str| {
        let (name, rest) = inside.trim_matches(['/', ' ']).split_once(' ').unwrap_or((inside, "="));
        !inside.starts_with(' ')
            && name.trim_matches(['/', ' ']).chars().all(|c| c.is_ascii_alphanumeric())
            && rest.contains('=')
    };
    let plain = without(&cell.replace("<br", " <br"), "<", ">", is_tag);
    on_one_line(&html_escape::decode_html_entities(&without(&plain, "[sound:", "]", |_| true)))
}

/// Leaves out the stretches from `open` to `close` that pass a test.
fn without(text: &str, open: &str, close: &str, is_it: impl Fn(&str) -> bool) -> String {
    let mut pieces = text.split(open);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close).filter(|(inside, _)| is_it(inside)) {
            Some((_, after)) => kept += after,
            None => kept.extend([open, piece]),
        }
    }
    kept
}

/// Without a bullet, a number such as `12.`, `(12)` or `①`, or a letter such as `b)`, in front.
fn without_marker(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_numbered = cell[..cell.len() - rest.len()].ends_with(|c: char| c.to_digit(10).is_none());
    let lettered = rest
        .strip_prefix(|c: char| c.is_ascii_lowercase())
        .and_then(|rest| rest.strip_prefix(". ").or(rest.strip_prefix(')')));
    lettered.unwrap_or(if is_numbered && !cell.starts_with('?') { rest } else { cell }).trim_start()
}

/// Without a marker, notes in brackets, an article, a question mark or a dictionary's number.
pub fn headword(cell: &str) -> String {
    let brackets = [("(", ")"), ("[", "]"), ("（", "）")];
    let bare =
        brackets.iter().fold(without_markup(cell), |text, (a, b)| without(&text, a, b, |_| true));
    let bare = without_marker(bare.split([',', ';', '、']).next().unwrap_or_default().trim());
    let is_article = |text: &str| ARTICLES.split(' ').any(|one| text.eq_ignore_ascii_case(one));
    let after_article = bare.split_once(' ').filter(|(first, _)| is_article(first));
    let elided = ["l'", "l’", "L'", "L’"].iter().find_map(|article| bare.strip_prefix(article));
    let bare = after_article.map(|(_, rest)| rest).or(elided).unwrap_or(bare).trim_end_matches('?');
    // A dictionary numbers the words that are spelled alike. MP3 is too short to be such, and Week
    // 1 is two words.
    let stem = bare.trim_end_matches(char::is_numeric);
    let is_numbered = (stem.len() > 2 || !stem.is_ascii())
        && !stem.contains(|c: char| c.is_numeric() || c == ' ');
    if is_numbered { stem } else { bare }.to_owned()
}

pub fn read_word(text: &str, language: Option<Language>) -> Result<Word, Skip> {
    let text = &*mend_long_vowels(text);
    if text.contains(['?', '\u{fffd}', '‡', '†', '‰', 'ˆ', '˜']) {
        return Err(Skip::Damaged);
    }
    // Reading drops spaces and punctuation, which would make one word of `cat dog` or `cat/dog`.
    let is_mark = |c: char| c.general_category_group() == GeneralCategoryGroup::Punctuation;
    let parts_words = |c: char| c.is_whitespace() || c == '|' || is_mark(c) && !"-‐'’.".contains(c);
    let inner = text.trim_matches(|c: char| !c.is_alphanumeric());
    bail_if!(inner.contains(parts_words), Skip::SeveralWords);
    bail_if!(text.chars().count() > MAX_TYPED_CHARS, Skip::TooLong);
    let word = Word::spell_in(language, text).or(Err(Skip::NotLetters))?.marked_as(text, language);
    bail_if!(!word.as_str().contains(char::is_alphabetic), Skip::NotLetters);
    bail_if!(word.length() < (*OWN_WORD_LENGTHS.start()).into(), Skip::TooShort);
    bail_if!(word.length() > (*OWN_WORD_LENGTHS.end()).into(), Skip::TooLong);
    Ok(word)
}
