//! Finds the word in a cell, among what vocabulary lists write around it.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::rules::{Language, MAX_TYPED_CHARS, OWN_WORD_LENGTHS, Word};

/// What stands between the words of a run.
pub const SEPARATORS: [char; 8] = [',', ';', '\n', '、', '，', '；', '،', '؛'];
/// The articles of the languages that are most often taught, and the English "to" of a verb.
const ARTICLES: &str = "a an the to el la los las un una der die das ein eine le les une \
                        il lo gli uno o os as um uma de het";

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Duplicate,
    SeveralWords,
    TooShort,
    TooLong,
    NotLetters,
    /// A program that could not save a letter wrote `?` or a stray sign for it.
    Damaged,
    Slur,
}

/// Without the HTML and the sounds that Anki exports.
pub fn without_markup(cell: &str) -> String {
    if !cell.contains(['<', '[', '&']) {
        return cell.trim().to_owned();
    }
    let plain = without(&without(&cell.replace("<br", " <br"), "<", ">"), "[sound:", "]");
    html_escape::decode_html_entities(&plain).trim().to_owned()
}

/// Leaves out each stretch from `open` to `close`.
fn without(text: &str, open: &str, close: &str) -> String {
    let mut pieces = text.split(open);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close) {
            Some((_, after)) => kept += after,
            None => kept.extend([open, piece]),
        }
    }
    kept
}

/// Without a bullet, a number such as `12.`, `(12)` or `①`, or a letter such as `b)`, in front.
pub fn without_marker(cell: &str) -> &str {
    let is_bullet =
        |c: char| c.general_category() == GeneralCategory::OtherNumber || "-*•–・".contains(c);
    let cell = cell.trim();
    let number = cell.strip_prefix(['(', '（']).unwrap_or(cell);
    let after = number.trim_start_matches(char::is_numeric);
    let numbered = after.strip_prefix(['.', ')', '-', ' ', '．', '）', '\u{3000}']);
    let lettered = number.strip_prefix(|c: char| c.is_ascii_lowercase());
    (numbered.filter(|_| after.len() < number.len()))
        .or(lettered.and_then(|after| after.strip_prefix(". ").or(after.strip_prefix(')'))))
        .or(cell.strip_prefix(is_bullet))
        .unwrap_or(cell)
        .trim_start()
}

pub fn is_article(text: &str) -> bool {
    ARTICLES.split(' ').any(|article| text.trim().eq_ignore_ascii_case(article))
}

/// Whether it only says how the word before it inflects, as in `Hund, der` and `alto, -ta`.
pub fn is_grammar(piece: &str) -> bool {
    is_article(piece) || piece.trim_start().starts_with(['-', '¨'])
}

/// Without notes in brackets, an article, a question mark or a dictionary's number.
pub fn headword(entry: &str) -> String {
    let brackets = [("(", ")"), ("[", "]"), ("{", "}"), ("（", "）")];
    let bare = brackets.iter().fold(entry.to_owned(), |text, (a, b)| without(&text, a, b));
    let bare = bare.split(SEPARATORS).next().unwrap_or_default().trim();
    let after_article = bare.split_once(char::is_whitespace).filter(|(first, _)| is_article(first));
    let elided = ["l'", "l’", "L'", "L’"].iter().find_map(|article| bare.strip_prefix(article));
    let bare = after_article.map(|(_, rest)| rest).or(elided).unwrap_or(bare);
    let bare = bare.trim_start_matches('¿').trim_end_matches('?');
    // A dictionary numbers the words that are spelled alike. MP3 and CO2 are too short to be such.
    let stem = bare.trim_end_matches(char::is_numeric);
    let is_numbered = (stem.len() > 2 || !stem.is_ascii()) && !stem.contains(char::is_numeric);
    if is_numbered { stem } else { bare }.trim().to_owned()
}

pub fn read_word(text: &str, language: Option<Language>) -> Result<Word, Skip> {
    if text.contains(['?', '\u{fffd}', '‡', '†', '‰', 'ˆ', '˜']) {
        return Err(Skip::Damaged);
    }
    // Reading drops spaces and punctuation, which would make one word of `cat dog` or `cat/dog`.
    let parts_words = |c: char| {
        c.is_whitespace()
            || c == '|'
            || c.general_category_group() == GeneralCategoryGroup::Punctuation
                && !"-‐'’.".contains(c)
    };
    if text.trim_matches(|c: char| !c.is_alphanumeric()).contains(parts_words) {
        return Err(Skip::SeveralWords);
    }
    let (shortest, longest) = OWN_WORD_LENGTHS.into_inner();
    let word = Word::spell_in(language, text).ok();
    let word = word.filter(|word| word.as_str().contains(char::is_alphabetic));
    let too_long = text.chars().count() > MAX_TYPED_CHARS;
    match word.ok_or(if too_long { Skip::TooLong } else { Skip::NotLetters })? {
        word if word.length() < shortest.into() => Err(Skip::TooShort),
        word if word.length() > longest.into() => Err(Skip::TooLong),
        word => Ok(word),
    }
}
