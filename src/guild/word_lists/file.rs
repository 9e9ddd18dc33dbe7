//! From the bytes of an upload to its text, and what can be wrong with a file as a whole.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{MAX_BYTES, workbook};
use crate::common::bail_if;
use crate::common::text::decode;
use crate::rules::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub list_name: String,
    /// Whether the first row is a heading, if the admin said.
    pub header: Option<bool>,
    /// The number, letter or heading of the column that holds the words, if the admin said.
    pub column: Option<String>,
    pub language: Option<Language>,
    pub content: Result<Vec<u8>, FileError>,
}

impl Upload {
    /// Also names the encoding, if that had to be guessed.
    pub fn text(&self) -> Result<(String, Option<&'static str>), FileError> {
        let bytes = self.content.as_ref().map_err(|error| *error)?;
        bail_if!(bytes.len() > MAX_BYTES, FileError::TooLarge);
        bail_if!(bytes.starts_with(b"\xd0\xcf\x11\xe0"), FileError::LockedOrOld);

        if bytes.starts_with(b"PK\x03\x04") {
            return Ok((workbook::read(bytes)?, None));
        }
        let country = self.language.and_then(|language| match language {
            Language::English => None,
            Language::Korean => Some("kr"),
            Language::Japanese => Some("jp"),
            Language::Spanish | Language::Russian => Some(language.into()),
        });
        let (text, encoding) = decode(bytes, country);
        let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1a}';
        // These two formats can be all letters, and still are no plain text.
        let is_document = text.starts_with("%PDF") || text.starts_with("{\\rtf");
        bail_if!(is_document || text.contains(is_binary), FileError::NotText);
        Ok((text, (![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)).then(|| encoding.name())))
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
