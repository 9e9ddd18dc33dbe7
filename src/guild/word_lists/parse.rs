//! From the text of an upload to its words, and the reasons for what is left out.

use std::collections::{BTreeMap, HashSet};

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::cell::{Skip, headword, read_word, without_markup};
use super::rows::{self, Row};
use super::workbook::SHEET_MARK;
use super::{Entry, FileError, ListSource, MAX_ENTRIES, MAX_MEANING_CHARS, MAX_WORDS, Upload};
use crate::rules::{Language, Word};

const MAX_TITLES: usize = 4;
/// A sheet or a column is judged by this many of its cells.
const SAMPLE: usize = 100;

/// The admin's choices, which decide which cells are words. Moo makes those that are `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Reading {
    /// Sheets and columns are counted from 0.
    pub sheet: Option<u8>,
    /// A bit for each column of words.
    pub words: Option<u32>,
    pub meanings: Option<u8>,
    pub has_header: Option<bool>,
    /// Whether to take the words that are slurs in some language.
    pub keeps_slurs: bool,
}

impl Reading {
    pub const EVERY_COLUMN: u32 = u32::MAX;
    pub const NO_MEANINGS: u8 = u8::MAX;
    /// A menu has 25 choices, and one is for all the columns or for none.
    pub const MAX_COLUMNS: usize = 24;

    pub fn has_words_in(self, column: usize) -> bool {
        self.words.is_some_and(|bits| bits >> column.min(31) & 1 == 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub index: usize,
    pub heading: Option<String>,
    pub examples: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedList {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    pub skipped: BTreeMap<Skip, Vec<Cell>>,
    /// The cells that were not taken as they stand, and what became of each.
    pub changed: Vec<(String, String)>,
    pub kept_slurs: Vec<Word>,
    /// With every choice made.
    pub reading: Reading,
    /// What there is to choose from. One word a line, or words between commas, has no columns.
    pub columns: Vec<Column>,
    pub sheets: Vec<String>,
    /// Set if it had to be guessed.
    pub encoding: Option<&'static str>,
}

impl ParsedList {
    /// Whether the file can be read in only one way, and so needs no preview.
    pub fn is_certain(&self) -> bool {
        let has_all = self.skipped.is_empty() && self.changed.is_empty();
        self.columns.is_empty() && has_all && self.sheets.len() < 2 && self.encoding.is_none()
    }
}

/// Slow for a large file, so call it off the async thread.
pub fn read(upload: &Upload) -> Result<(ListSource, ParsedList), FileError> {
    let (source, encoding) = upload.source()?;
    let reading = Reading { has_header: upload.header, ..Reading::default() };
    let parsed = source.read(reading, upload.column.as_deref(), upload.language)?;
    Ok((source, ParsedList { encoding, ..parsed }))
}

fn is_word(cell: &str) -> bool {
    read_word(&headword(cell), None).is_ok()
}

impl ListSource {
    /// `column` is that of the words, as the admin typed it.
    pub fn read(
        &self,
        mut reading: Reading,
        column: Option<&str>,
        language: Option<Language>,
    ) -> Result<ParsedList, FileError> {
        let parts = Vec::from_iter(self.text.split(SHEET_MARK).skip(1));
        let (sheets, _) = parts.as_chunks::<2>();
        let words_in = |[_, text]: &[&str; 2]| {
            text.split(['\n', '\t']).take(SAMPLE).filter(|cell| is_word(cell)).count()
        };
        let likeliest = || sheets.iter().position(|sheet| words_in(sheet) > 1).unwrap_or(0) as u8;
        let sheet = sheets.get(usize::from(*reading.sheet.get_or_insert_with(likeliest)));
        let (rows, is_run) = rows::split(sheet.map_or(&self.text, |[_, text]| text))?;

        // Titles may stand above a table's heading.
        let top = rows
            .iter()
            .take(MAX_TITLES + 1)
            .position(|row| row.cells.len() > 1 && !is_run)
            .unwrap_or(0);
        let named = column
            .and_then(|typed| rows.get(top)?.cells.iter().find(|cell| is_called(&cell.1, typed)));
        let has_header = *reading
            .has_header
            .get_or_insert(named.is_some() || !is_run && starts_with_header(&rows[top..]));
        let (headings, body) = rows.split_at(if has_header { rows.len().min(top + 1) } else { 0 });
        let mut columns = describe_columns(headings.last(), body);
        if let Some(typed) = column {
            let is_it = |index: usize| {
                is_called(&(index + 1).to_string(), typed)
                    || is_called(&char::from(b'A' + index as u8).to_string(), typed)
            };
            let width = columns.last().map_or(0, |last| last.index + 1).min(Reading::MAX_COLUMNS);
            let found = named
                .map(|cell| cell.0)
                .or((0..width).find(|&index| is_it(index)))
                .filter(|&index| index < width);
            reading.words = Some(1 << found.ok_or(FileError::NoSuchColumn(width))?);
        }
        // Several lines with commas could be a table, unless one of them has a single word.
        let is_table = body.len() > 1 && body.iter().all(|row| row.cells.len() > 1);
        let takes_all = reading.words.is_none_or(|bits| bits == Reading::EVERY_COLUMN);
        let is_simple = columns.len() < 2 || is_run && !is_table && takes_all;
        choose_columns(&mut reading, &columns, body, is_run);
        columns.retain(|_| !is_simple);

        let sheets = sheets.iter().map(|[name, _]| (*name).to_owned()).collect();
        let mut parsed = ParsedList { reading, columns, sheets, ..ParsedList::default() };
        headings.iter().for_each(|row| parsed.skip(Skip::Heading, row.line, row.text()));
        parsed.take(body, language).map(|()| parsed)
    }
}

fn is_called(name: &str, typed: &str) -> bool {
    Word::spell(name).is_ok_and(|name| Ok(name) == Word::spell(typed))
}

/// A heading is in capitals where the row below is not, or is that of Moo's own download.
fn starts_with_header(rows: &[Row]) -> bool {
    let has_capitals =
        |row: &Row| row.cells.iter().all(|cell| !cell.1.starts_with(char::is_lowercase));
    matches!(rows, [first, second, ..] if first.cells.len() > 1 && (first.cells[0].1 == "word" || has_capitals(first) && !has_capitals(second) && first.text().contains(char::is_uppercase)))
}

fn describe_columns(header: Option<&Row>, body: &[Row]) -> Vec<Column> {
    let mut examples = BTreeMap::<_, Vec<_>>::new();
    for (index, text) in body.iter().flat_map(|row| &row.cells) {
        let own = examples.entry(*index).or_default();
        own.extend((own.len() < 3).then(|| text.clone()));
    }
    let heading =
        |index| header.filter(|_| index < Reading::MAX_COLUMNS)?.cell(index).map(str::to_owned);
    examples
        .into_iter()
        .map(|(index, examples)| Column { index, heading: heading(index), examples })
        .collect()
}

/// The words are in the first column that mostly has different words, and the meanings in the most varied of the others.
fn choose_columns(reading: &mut Reading, columns: &[Column], body: &[Row], is_run: bool) {
    let sample = &body[..body.len().min(SAMPLE)];
    let count = |column, is_it: fn(&str) -> bool| {
        HashSet::<_>::from_iter(
            sample.iter().filter_map(|row| row.cell(column)).filter(|cell| is_it(cell)),
        )
        .len()
    };
    let indices =
        || columns.iter().map(|column| column.index).filter(|&index| index < Reading::MAX_COLUMNS);
    let first = || {
        indices()
            .find(|&index| 2 * count(index, is_word) > sample.len())
            .or(indices().next())
            .unwrap_or(0)
    };
    let words = *reading
        .words
        .get_or_insert_with(|| if is_run { Reading::EVERY_COLUMN } else { 1 << first() });
    let others = indices().filter(|&index| words.count_ones() == 1 && words != 1 << index);
    let varied =
        others.map(|index| (count(index, |cell| cell.contains(char::is_alphabetic)), index)).max();
    reading.meanings.get_or_insert(
        varied
            .filter(|&(texts, _)| texts > 0)
            .map_or(Reading::NO_MEANINGS, |(_, index)| index as u8),
    );
}

impl ParsedList {
    fn skip(&mut self, why: Skip, line: u64, text: String) {
        self.skipped.entry(why).or_default().push(Cell { line, text });
    }

    fn take(&mut self, body: &[Row], language: Option<Language>) -> Result<(), FileError> {
        let (reading, mut seen, mut entries) = (self.reading, HashSet::new(), 0);
        for row in body {
            let cells =
                Vec::from_iter(row.cells.iter().filter(|cell| reading.has_words_in(cell.0)));
            entries += cells.len();
            if entries > MAX_ENTRIES {
                return Err(FileError::TooManyEntries);
            } else if cells.is_empty() {
                self.skip(Skip::Empty, row.line, row.text());
            }
            for (_, text) in cells {
                let bare = headword(text);
                let word = read_word(&bare, language).and_then(|word| match word {
                    _ if text.starts_with('#') || text.ends_with([':', '：']) => {
                        Err(Skip::Heading)
                    }
                    word if !reading.keeps_slurs && word.is_slur(language) => Err(Skip::Slur),
                    word => seen.insert(word.clone()).then_some(word).ok_or(Skip::Duplicate),
                });
                let Ok(word) = word.map_err(|why| self.skip(why, row.line, text.clone())) else {
                    continue;
                };
                let cell = reading
                    .meanings
                    .filter(|&index| index != Reading::NO_MEANINGS)
                    .and_then(|index| row.cell(index.into()));
                let meaning = cell.map(meaning);
                let is_changed = bare != *text
                    || text.contains(|c: char| c.is_ascii_punctuation() && !"-'".contains(c));
                self.changed.extend(is_changed.then(|| (text.clone(), word.to_string())));
                self.changed.extend(
                    cell.map(str::to_owned)
                        .zip(meaning.clone())
                        .filter(|(cell, meaning)| cell != meaning),
                );
                self.kept_slurs
                    .extend((reading.keeps_slurs && word.is_slur(language)).then(|| word.clone()));
                self.entries.push(Entry {
                    word,
                    meaning: meaning.filter(|text| text.contains(char::is_alphanumeric)),
                });
            }
        }
        if self.entries.len() > MAX_WORDS { Err(FileError::TooManyWords) } else { Ok(()) }
    }
}

/// On one line, and short enough for a board.
fn meaning(cell: &str) -> String {
    let line = without_markup(cell);
    let is_long = line.chars().nth(MAX_MEANING_CHARS).is_some();
    if is_long { line.chars().take(MAX_MEANING_CHARS - 1).chain(['…']).collect() } else { line }
}
