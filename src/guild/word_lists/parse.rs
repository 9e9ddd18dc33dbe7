//! From the text of an upload to its words, and the reasons for what is left out.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::cell::{Skip, headword, read_word, without_markup};
use super::rows::{self, Row};
use super::workbook::SHEET_MARK;
use super::{Entry, FileError, MAX_ENTRIES, MAX_MEANING_CHARS, MAX_WORDS, Upload};
use crate::common::bail_if;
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
pub struct Column {
    pub index: usize,
    pub heading: Option<String>,
    pub examples: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedList {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    /// Each with its line.
    pub skipped: BTreeMap<Skip, Vec<(usize, String)>>,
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

/// Returns its text too, which is kept so that another column needs no new upload. It is slow for a
/// large file, so call it off the async thread.
pub fn read(upload: &Upload) -> Result<(String, ParsedList), FileError> {
    let (text, encoding) = upload.text()?;
    let reading = Reading { has_header: upload.header, ..Reading::default() };
    let parsed = parse(&text, reading, upload.column.as_deref(), upload.language)?;
    Ok((text, ParsedList { encoding, ..parsed }))
}

fn is_word(cell: &str) -> bool {
    read_word(&headword(cell), None).is_ok()
}

/// `column` is that of the words, as the admin typed it.
pub fn parse(
    text: &str,
    mut reading: Reading,
    column: Option<&str>,
    language: Option<Language>,
) -> Result<ParsedList, FileError> {
    let (sheets, texts): (Vec<_>, Vec<_>) = text.split(SHEET_MARK).skip(1).tuples().unzip();
    let words = |text: &str| text.split(['\n', '\t']).take(SAMPLE).filter(|c| is_word(c)).count();
    let likeliest = || texts.iter().position(|text| words(text) > 1).unwrap_or(0) as u8;
    let sheet = texts.get(usize::from(*reading.sheet.get_or_insert_with(likeliest)));
    let (rows, is_run) = rows::split(sheet.unwrap_or(&text))?;

    // Titles may stand above a table's heading.
    let is_wide = |row: &Row| row.cells.len() > 1;
    let top = rows.iter().take(MAX_TITLES + 1).position(|row| is_wide(row) && !is_run).unwrap_or(0);
    let wanted = column.and_then(|typed| Word::spell(typed).ok());
    let is_wanted = |name: &str| wanted.is_some() && Word::spell(name).ok() == wanted;
    let named = rows.get(top).and_then(|row| row.cells.iter().find(|cell| is_wanted(cell.1)));
    let seems_so = named.is_some() || !is_run && starts_with_header(&rows[top..]);
    let headings = if *reading.has_header.get_or_insert(seems_so) { top + 1 } else { 0 };
    let (headings, body) = rows.split_at(headings.min(rows.len()));
    let mut columns = describe_columns(headings.last(), body);
    if column.is_some() {
        let width = columns.last().map_or(0, |last| last.index + 1).min(Reading::MAX_COLUMNS);
        let is_it = |(n, letter)| is_wanted(&format!("{n}")) || is_wanted(&format!("{letter}"));
        let found = named.map(|cell| *cell.0).or((1..=width).zip('A'..).position(is_it));
        let found = found.filter(|&index| index < width).ok_or(FileError::NoSuchColumn(width))?;
        reading.words = Some(1 << found);
    }
    // Several lines with commas could be a table, unless one of them has a single word.
    let is_table = body.len() > 1 && body.iter().all(is_wide);
    let takes_all = reading.words.is_none_or(|bits| bits == Reading::EVERY_COLUMN);
    let is_simple = columns.len() < 2 || is_run && !is_table && takes_all;
    choose_columns(&mut reading, &columns, &body[..body.len().min(SAMPLE)], is_run);
    columns.retain(|_| !is_simple);

    let sheets = sheets.into_iter().map(str::to_owned).collect();
    let mut parsed = ParsedList { reading, columns, sheets, ..ParsedList::default() };
    headings.iter().for_each(|row| parsed.skip(Skip::Heading, row, row.cells.values().join(", ")));
    parsed.take(body, language).map(|()| parsed)
}

/// A heading is in capitals where the row below is not, or is that of Moo's own download.
fn starts_with_header(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let is_lower = |row: &Row| row.cells.values().any(|cell| cell.starts_with(char::is_lowercase));
    let text = first.cells.values().join(",");
    let stands_out = text.contains(char::is_uppercase) && !is_lower(first) && is_lower(second);
    first.cells.len() > 1 && (stands_out || text.starts_with("word,"))
}

fn describe_columns(header: Option<&Row>, body: &[Row]) -> Vec<Column> {
    let columns = body.iter().flat_map(|row| &row.cells).into_group_map().into_iter().sorted();
    Vec::from_iter(columns.map(|(&index, cells)| Column {
        index,
        heading: header.and_then(|row| row.cells.get(&index)).cloned(),
        examples: cells.into_iter().take(3).cloned().collect(),
    }))
}

/// The words are in the first column that has many different words, and the meanings in the most
/// varied of the others. A cell that holds its word is an example, and no meaning.
fn choose_columns(reading: &mut Reading, columns: &[Column], sample: &[Row], is_run: bool) {
    let cells = |index| sample.iter().filter_map(move |row| row.cells.get(&index)).unique();
    let indices = || columns.iter().map(|one| one.index).filter(|&n| n < Reading::MAX_COLUMNS);
    let counts = Vec::from_iter(indices().map(|index| cells(index).filter(|c| is_word(c)).count()));
    let has_many = |count: &usize| counts.iter().all(|other| 2 * count > *other);
    let first = indices().nth(counts.iter().position(has_many).unwrap_or(0)).unwrap_or(0);
    let words =
        *reading.words.get_or_insert(if is_run { Reading::EVERY_COLUMN } else { 1 << first });
    let others = indices().filter(|&index| words.count_ones() == 1 && words != 1 << index);
    let own = words.trailing_zeros() as usize;
    let examples = |index| {
        let pairs = sample.iter().filter_map(|row| row.cells.get(&own).zip(row.cells.get(&index)));
        pairs.filter(|(word, cell)| cell.split([' ', '.']).contains(word.as_str())).count()
    };
    let texts = |index| cells(index).filter(|cell| cell.contains(char::is_alphabetic)).count();
    let varied = others
        .filter(|&index| texts(index) > 0)
        .max_by_key(|&index| texts(index).saturating_sub(examples(index)));
    reading.meanings.get_or_insert(varied.map_or(Reading::NO_MEANINGS, |index| index as u8));
}

impl ParsedList {
    fn skip(&mut self, why: Skip, row: &Row, text: String) {
        self.skipped.entry(why).or_default().push((row.line, text));
    }

    fn take(&mut self, body: &[Row], language: Option<Language>) -> Result<(), FileError> {
        let (reading, mut seen) = (self.reading, HashSet::new());
        let column = reading.meanings.filter(|&index| index != Reading::NO_MEANINGS);
        let is_taken = |cell: &(&usize, &String)| reading.has_words_in(*cell.0);
        let entries = body.iter().flat_map(|row| &row.cells).filter(is_taken).count();
        bail_if!(entries > MAX_ENTRIES, FileError::TooManyEntries);
        for row in body {
            if !row.cells.iter().any(|cell| is_taken(&cell)) {
                self.skip(Skip::Empty, row, row.cells.values().join(", "));
            }
            for (_, text) in row.cells.iter().filter(is_taken) {
                let bare = headword(text);
                let is_heading = text.starts_with('#') || text.ends_with([':', '：']);
                let word = read_word(&bare, language).and_then(|word| {
                    bail_if!(is_heading, Skip::Heading);
                    bail_if!(!reading.keeps_slurs && word.is_slur(language), Skip::Slur);
                    seen.insert(word.clone()).then_some(word).ok_or(Skip::Duplicate)
                });
                let Ok(word) = word.map_err(|why| self.skip(why, row, text.clone())) else {
                    continue;
                };
                let is_dropped = |c: char| c.is_ascii_punctuation() && !"-'".contains(c);
                let is_changed = bare != *text || text.contains(is_dropped);
                self.changed.extend(is_changed.then(|| (text.clone(), word.to_string())));
                let is_kept = reading.keeps_slurs && word.is_slur(language);
                self.kept_slurs.extend(is_kept.then(|| word.clone()));
                let meaning = column.and_then(|index| self.meaning(row.cells.get(&index.into())?));
                self.entries.push(Entry { word, meaning });
            }
        }
        if self.entries.len() > MAX_WORDS { Err(FileError::TooManyWords) } else { Ok(()) }
    }

    /// On one line, and short enough for a board.
    fn meaning(&mut self, cell: &str) -> Option<String> {
        let mut line = without_markup(cell);
        if line.chars().count() > MAX_MEANING_CHARS {
            line = line.chars().take(MAX_MEANING_CHARS - 1).chain(['…']).collect();
        }
        self.changed.extend((line != cell).then(|| (cell.to_owned(), line.clone())));
        line.contains(char::is_alphanumeric).then_some(line)
    }
}
