//! From the text of an upload to its words, and the reasons for what is left out.

use std::collections::{BTreeMap, HashSet};

use super::cell::{SEPARATORS, Skip, headword, is_grammar, read_word, without_marker};
use super::rows::Row;
use super::table::Table;
use super::{
    Caveat, Entry, FileError, ListSource, MAX_ENTRIES, MAX_MEANING_CHARS, MAX_WORDS, Upload,
};
use crate::common::text::on_one_line;
use crate::rules::{Language, Word};

/// The two choices that decide which cells are words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Counted from 0. `None` takes every cell.
    pub column: Option<u8>,
    pub has_header: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub index: u8,
    pub heading: Option<String>,
    pub examples: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ParsedList {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    pub skipped: BTreeMap<Skip, Vec<Cell>>,
    /// The entries that lost an article or a note.
    pub shortened: Vec<(String, Word)>,
    pub headings: Vec<String>,
    pub reading: Reading,
    /// What there is to choose from. It is empty unless there are several.
    pub columns: Vec<Column>,
    pub caveat: Option<Caveat>,
}

/// Slow for a large file, so call it off the async thread.
pub fn read(upload: &Upload) -> Result<(ListSource, ParsedList), FileError> {
    let (source, caveat) = upload.source()?;
    let table = source.table(&upload.list_name, upload.header)?;
    let column = match &upload.column {
        Some(typed) => Some(find_column(&table, typed)?),
        None => (!table.is_run).then(|| table.word_column(upload.language)),
    };
    let parsed = ParsedList { caveat, ..take(table, column, upload.language)? };
    Ok((source, parsed))
}

impl ListSource {
    pub fn read_again(
        &self,
        list_name: &str,
        reading: Reading,
        language: Option<Language>,
    ) -> Result<ParsedList, FileError> {
        take(
            self.table(list_name, Some(reading.has_header))?,
            reading.column.map(usize::from),
            language,
        )
    }

    fn table(&self, list_name: &str, has_header: Option<bool>) -> Result<Table, FileError> {
        let stem = self.file_name.rsplit_once('.').map_or(&*self.file_name, |(stem, _)| stem);
        let titles: Vec<_> = [list_name, stem].into_iter().flat_map(Word::spell).collect();
        Table::read(&self.text, &titles, has_header)
    }
}

/// By its heading, its number or its letter.
fn find_column(table: &Table, typed: &str) -> Result<usize, FileError> {
    let spell = |text| Word::spell(text).ok();
    let is_called = |name: &str| Word::spell(name).is_ok_and(|name| Some(name) == spell(typed));
    let find = |name: &dyn Fn(usize) -> Option<String>| {
        table.columns().find(|&column| name(column).is_some_and(|name| is_called(&name)))
    };
    find(&|column| table.heading(column).map(str::to_owned))
        .or_else(|| find(&|column| Some((column + 1).to_string())))
        .or_else(|| find(&|column| Some(char::from(b'A' + column as u8).to_string())))
        .ok_or(FileError::NoSuchColumn(table.columns().last().map_or(0, |last| last + 1)))
}

fn take(
    table: Table,
    column: Option<usize>,
    language: Option<Language>,
) -> Result<ParsedList, FileError> {
    let describe = |index| Column {
        index: index as u8,
        heading: table.heading(index).map(str::to_owned),
        examples: table.examples(index),
    };
    let has_choice = table.columns().count() > 1 && (column.is_some() || table.body.len() > 1);
    let mut parsed = ParsedList {
        columns: table.columns().filter(|_| has_choice).map(describe).collect(),
        reading: Reading { column: column.map(|column| column as u8), has_header: table.has_top },
        ..ParsedList::default()
    };
    let meanings = column.and_then(|words| table.meaning_column(words));
    let mut seen = HashSet::new();
    let mut entries = 0;
    for row in &table.body {
        let texts = column.map_or_else(|| run_of(row), |column| vec![row.cell(column)]);
        for text in texts.into_iter().map(without_marker).filter(|text| !text.is_empty()) {
            entries += 1;
            if entries > MAX_ENTRIES {
                return Err(FileError::TooManyEntries);
            }
            let bare = headword(text);
            match read_word(&bare, language) {
                Ok(word) if seen.insert(word.clone()) => {
                    parsed
                        .shortened
                        .extend((bare != text).then(|| (text.to_owned(), word.clone())));
                    let meaning = meanings.and_then(|column| meaning(row.cell(column)));
                    parsed.entries.push(Entry { word, meaning });
                }
                other => {
                    let why = other.err().unwrap_or(Skip::Duplicate);
                    let text = text.to_owned();
                    parsed.skipped.entry(why).or_default().push(Cell { line: row.line, text });
                }
            }
            if parsed.entries.len() > MAX_WORDS {
                return Err(FileError::TooManyWords);
            }
        }
    }
    Ok(ParsedList { headings: table.headings, ..parsed })
}

fn run_of(row: &Row) -> Vec<&str> {
    let mut cells: Vec<_> = row.cells.iter().map(String::as_str).collect();
    // The label of a line such as `Fruits: apple, pear`.
    if let Some((_, first)) = row.cell(0).split_once(": ").filter(|_| row.width > 1) {
        cells[0] = first;
    }
    let pieces = cells.into_iter().flat_map(|cell| cell.split(SEPARATORS).enumerate());
    pieces
        .filter(|&(index, piece)| index == 0 || !is_grammar(piece))
        .map(|(_, piece)| piece)
        .collect()
}

/// On one line, and short enough for a board.
fn meaning(cell: &str) -> Option<String> {
    let line = on_one_line(cell);
    let cut =
        line.char_indices().nth(MAX_MEANING_CHARS - 1).map(|(end, _)| format!("{}…", &line[..end]));
    Some(cut.unwrap_or(line)).filter(|line| !line.is_empty())
}
