//! From the bytes of an upload to its text, and what can be wrong with a file as a whole.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{MAX_BYTES, workbook};
use crate::common::text::decode;
use crate::rules::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub list_name: String,
    pub file_name: String,
    /// Whether the first row is a heading, if the admin said.
    pub header: Option<bool>,
    /// The number, letter or heading of the column that holds the words, if the admin said.
    pub column: Option<String>,
    pub language: Option<Language>,
    pub content: Result<Vec<u8>, FileError>,
}

/// What a list was read from. It is kept, so that another column needs no new upload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListSource {
    pub file_name: String,
    /// A workbook has [`workbook::SHEET_MARK`] before the name and the text of each sheet.
    pub text: String,
}

impl Upload {
    /// Also names the encoding, if that had to be guessed.
    pub fn source(&self) -> Result<(ListSource, Option<&'static str>), FileError> {
        let bytes = self.content.as_ref().map_err(|error| *error)?;
        if bytes.len() > MAX_BYTES {
            return Err(FileError::TooLarge);
        }
        let source = |text| ListSource { file_name: self.file_name.replace('\0', ""), text };
        match bytes[..] {
            [b'P', b'K', 3, 4, ..] => return Ok((source(workbook::read(bytes)?), None)),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(FileError::LockedOrOld),
            _ => {}
        }
        let (text, encoding) = decode(bytes, self.language.and_then(country));
        let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1a}';
        // These two formats can be all letters, and still are no plain text.
        if text.contains(is_binary) || ["%PDF", "{\\rtf"].iter().any(|mark| text.starts_with(mark))
        {
            return Err(FileError::NotText);
        }
        let is_guessed = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
        Ok((source(text), is_guessed.then(|| encoding.name())))
    }
}

fn country(language: Language) -> Option<&'static str> {
    match language {
        Language::English => None,
        Language::Spanish => Some("es"),
        Language::Russian => Some("ru"),
        Language::Korean => Some("kr"),
        Language::Japanese => Some("jp"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    TooLargeUnpacked,
    NotFetched,
    NotText,
    /// A workbook with a password, or in the format of 1997.
    LockedOrOld,
    TooManyWords,
    /// Counts the lines, and the entries that are left out.
    TooManyEntries,
    /// Holds how many columns there are.
    NoSuchColumn(usize),
}
