//! Splits a text into rows of cells.

use std::borrow::Cow;

use super::cell::{SEPARATORS, without_markup};
use super::{FileError, MAX_ENTRIES};
use crate::rules::mend_long_vowels;

/// If several split equally many lines, the last of them is taken. The earlier ones are likelier to
/// be inside a cell.
const DELIMITERS: [&str; 16] =
    ["：", ": ", "،", "、", "，", ",", "؛", "；", ";", " = ", " — ", " – ", " - ", "|", "＝", "\t"];

/// In one row, with the empty ones. A sheet has fewer columns.
const MAX_CELLS: usize = 2 * MAX_ENTRIES;

pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
    /// How many of its cells hold a letter or a digit.
    pub width: usize,
}

pub struct Rows {
    /// The rows that hold any letter or digit.
    pub rows: Vec<Row>,
    /// Whether the cells are separated as in a sentence, which no program does.
    pub is_prose: bool,
    /// Whether the cells are separated as a word is from its meaning, and never as words in a run.
    pub is_paired: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| cell.contains(char::is_alphanumeric))
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// A comment or the title of a section, which may stand anywhere.
    pub fn is_remark(&self) -> bool {
        self.cell(0).starts_with('#') && self.cell(0) != "#"
            || self.width == 1 && self.filled().all(|cell| cell.ends_with([':', '：']))
    }
}

/// Puts a tab between a word and its meaning. People who type such pairs vary the mark between
/// them.
fn pair(line: &str) -> Option<String> {
    let start = line.find(char::is_alphabetic)?;
    let is_remark = line.starts_with('#') || line.trim_end().ends_with([':', '：']);
    let marks = || {
        line.match_indices(['-', '–', '—', '=', '＝', ':', '：'])
            .filter(move |&(at, _)| at > start && !is_remark)
    };
    let is_spaced = |&(at, mark): &(usize, &str)| {
        line[..at].ends_with(' ') || line[at + mark.len()..].starts_with(' ')
    };
    let (at, mark) = marks().find(is_spaced).or_else(|| marks().next())?;
    Some(format!("{}\t{}", &line[..at], &line[at + mark.len()..]))
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn cards_on_lines(text: &str) -> Cow<'_, str> {
    let mut cards = text.trim().split_terminator(';');
    let is_one_line = !text.trim().contains('\n') && text.contains(';');
    if is_one_line && cards.all(|card| card.matches([',', '\t']).count() == 1) {
        text.replace(';', "\n").into()
    } else {
        text.into()
    }
}

pub fn split(text: &str) -> Result<Rows, FileError> {
    let text = &*mend_long_vowels(&cards_on_lines(text));
    let lines = || text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    if lines().nth(MAX_ENTRIES).is_some() {
        return Err(FileError::TooManyEntries);
    }
    // An HTML entity ends in a semicolon, and a comment or a quoted cell may hold anything.
    let unquoted =
        |line: &str| without_markup(&Vec::from_iter(line.split('"').step_by(2)).join("x"));
    let lines = Vec::from_iter(lines().filter(|line| !line.starts_with('#')).map(unquoted));
    let lines_with = |mark: &str| lines.iter().filter(|line| line.contains(mark)).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(|mark| lines_with(mark)).unwrap_or(",");
    // A few hyphens are inside words, but one in most lines parts a word from its meaning.
    let pairs = lines.iter().filter(|line| pair(line).is_some()).count();
    let has_pairs = 2 * pairs > lines.iter().filter(|line| !line.is_empty()).count();
    let has_hyphens = has_pairs && pairs > 2 && lines_with(delimiter) == 0;
    let is_run = !has_hyphens && SEPARATORS.iter().any(|&mark| delimiter.starts_with(mark));
    let (text, byte) = match *delimiter.as_bytes() {
        [byte] if !has_hyphens => (text.to_owned(), byte),
        _ if is_run || !has_pairs => (text.replace(delimiter, "\t"), b'\t'),
        _ => (
            String::from_iter(
                text.split_inclusive('\n')
                    .map(|line| pair(line).unwrap_or_else(|| line.to_owned())),
            ),
            b'\t',
        ),
    };

    let rests = Vec::from_iter(lines.iter().filter_map(|line| Some(line.split_once(delimiter)?.1)));
    let is_spaced = 2 * rests.iter().filter(|rest| rest.starts_with(' ')).count() > rests.len();
    let is_prose = is_run && (is_spaced || !delimiter.is_ascii());

    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(byte);
    // A stray quote must not swallow the rest of the file.
    builder.quoting(text.matches('"').count().is_multiple_of(2));
    let row = |record: &csv::StringRecord| {
        // The position is from before any blank lines.
        let position = record.position()?;
        let blanks = text.get(position.byte() as usize..)?.bytes().take_while(|&b| b == b'\n');
        let line = position.line() + blanks.count() as u64;
        let cells = record.iter().take(MAX_CELLS).map(without_markup);
        let row = Row { line, cells: cells.collect(), width: 0 };
        Some(Row { width: row.filled().count(), ..row })
    };
    // Excel's own note of the separator, and the fence of a list that was copied from a chat.
    let is_content = |row: &Row| {
        row.width > 0 && !["sep=", "```"].iter().any(|mark| row.cell(0).starts_with(mark))
    };
    let mut reader = builder.from_reader(text.as_bytes());
    // One record is used again and again, since a copy of each would be as large as the widest.
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    while reader.read_record(&mut record).unwrap_or(false) {
        if record.iter().skip(MAX_CELLS).any(|cell| !cell.is_empty()) {
            return Err(FileError::TooManyEntries);
        }
        rows.extend(row(&record).filter(is_content));
    }
    Ok(Rows { rows, is_prose, is_paired: !is_run })
}
