//! From the bytes of an upload to its words, and the reasons for what is left out.

use std::collections::{BTreeMap, HashSet};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::WINDOWS_1252;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::headings::Headings;
use super::sheet::Cell;
use super::{MAX_BYTES, MAX_WORDS, sheet};
use crate::common::encoding::decode;
use crate::common::{Wording, say};
use crate::rules::{MAX_TYPED_CHARS, OWN_WORD_LENGTHS, Word};

/// The first bytes of a spreadsheet, a document or a picture.
const NOT_TEXT: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub list_name: String,
    pub file_name: String,
    /// Whether the first row is a heading, if the admin said.
    pub header: Option<bool>,
    pub content: Result<Vec<u8>, FileError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    NotFetched,
    NotText,
    Encoding { detected: &'static str },
    TooManyWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Duplicate,
    SeveralWords,
    TooShort,
    TooLong,
    NotLetters,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ParsedList {
    /// In the order of the file.
    pub words: Vec<Word>,
    pub skipped: BTreeMap<Skip, Vec<Cell>>,
    pub headings: Vec<String>,
    pub column: Option<String>,
    pub unnamed_columns: Option<usize>,
}

pub fn read(upload: &Upload) -> Result<ParsedList, FileError> {
    let text = read_text(upload.content.as_ref().map_err(|error| *error)?)?;
    let sheet = sheet::read(&text, &headings(upload));
    let (headings, column, unnamed_columns) = (sheet.headings, sheet.column, sheet.unnamed_columns);
    let (mut parsed, mut seen) =
        (ParsedList { headings, column, unnamed_columns, ..ParsedList::default() }, HashSet::new());
    for cell in sheet.cells {
        match read_word(&cell.text) {
            Ok(word) if seen.insert(word.clone()) => parsed.words.push(word),
            other => {
                parsed.skipped.entry(other.err().unwrap_or(Skip::Duplicate)).or_default().push(cell)
            }
        }
        if parsed.words.len() > MAX_WORDS {
            return Err(FileError::TooManyWords);
        }
    }
    Ok(parsed)
}

fn read_text(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let (text, encoding) = decode(bytes);
    let is_binary = |c: char| c.is_control() && !c.is_whitespace() && c != '\u{1a}' && c.is_ascii();
    if NOT_TEXT.iter().any(|start| bytes.starts_with(start)) || text.contains(is_binary) {
        return Err(FileError::NotText);
    }
    if encoding == WINDOWS_1252 {
        if is_mac_roman(&text) {
            return Err(FileError::Encoding { detected: "Mac Roman" });
        }
        // Any bytes decode as Windows-1252, so Russian or Japanese would become nonsense silently.
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A western domain settles the close calls in favour of Windows-1252.
        let likely = detector.guess(Some(b"fr"), Utf8Detection::Deny);
        if likely.decode(bytes).0 != encoding.decode(bytes).0 {
            return Err(FileError::Encoding { detected: likely.name() });
        }
    }
    Ok(text)
}

/// The detector does not know what Excel for Mac saves, in which café reads as cafŽ and ñ as a dash.
fn is_mac_roman(text: &str) -> bool {
    let is_stray = |(before, c): (char, char)| {
        before.is_lowercase() && "ŽŠŸŒ‡†ˆ‰ƒ˜".contains(c) || ('\u{80}'..='\u{9f}').contains(&c)
    };
    text.chars().zip(text.chars().skip(1)).any(is_stray)
}

fn headings(upload: &Upload) -> Headings {
    let spell = |text: &str| Word::spell(text).ok();
    let names: Vec<_> = Wording::all().map(|wording| say!(wording, "list-column-names")).collect();
    let stem = upload.file_name.rsplit_once('.').map_or(&*upload.file_name, |(stem, _)| stem);
    Headings {
        column_names: names.iter().flat_map(|names| names.split(' ')).filter_map(spell).collect(),
        titles: [&upload.list_name, stem].into_iter().filter_map(spell).collect(),
        first_row: upload.header,
    }
}

fn read_word(text: &str) -> Result<Word, Skip> {
    // Reading drops spaces and punctuation, which would make one word of `cat dog` or `cat(n)`.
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
    let word = Word::spell(text).ok().filter(|word| word.as_str().contains(char::is_alphabetic));
    let too_long = text.chars().count() > MAX_TYPED_CHARS;
    match word.ok_or(if too_long { Skip::TooLong } else { Skip::NotLetters })? {
        word if word.length() < shortest.into() => Err(Skip::TooShort),
        word if word.length() > longest.into() => Err(Skip::TooLong),
        word => Ok(word),
    }
}
