//! From the text of an upload to its words, and the reasons for what is left out.

use std::collections::{BTreeMap, HashSet};

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::cell::{SEPARATORS, Skip, headword, is_grammar, read_word, without_marker};
use super::rows::Row;
use super::table::Table;
use super::workbook::SHEET_MARK;
use super::{Entry, FileError, ListSource, MAX_ENTRIES, MAX_MEANING_CHARS, MAX_WORDS, Upload};
use crate::common::text::on_one_line;
use crate::rules::{Language, Word};

/// The admin's choices, which decide which cells are words. Moo makes those that are `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Reading {
    /// These three are counted from 0.
    pub sheet: Option<u8>,
    pub column: Option<u8>,
    pub meanings: Option<u8>,
    pub has_header: Option<bool>,
    /// Whether to take the words that are slurs in some language.
    pub keeps_slurs: bool,
}

impl Reading {
    /// As the column of words it takes every cell, and as that of meanings, none.
    pub const NO_COLUMN: u8 = u8::MAX;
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedList {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    pub skipped: BTreeMap<Skip, Vec<Cell>>,
    /// The entries that lost an article or a note.
    pub shortened: Vec<(String, Word)>,
    pub kept_slurs: Vec<Word>,
    pub headings: Vec<String>,
    /// With every choice made.
    pub reading: Reading,
    /// What there is to choose from. It is empty unless there are several.
    pub columns: Vec<Column>,
    pub sheets: Vec<String>,
    /// Set if it had to be guessed.
    pub encoding: Option<&'static str>,
}

/// Slow for a large file, so call it off the async thread.
pub fn read(upload: &Upload) -> Result<(ListSource, ParsedList), FileError> {
    let (source, encoding) = upload.source()?;
    let (table, mut parsed) = source
        .open(&upload.list_name, Reading { has_header: upload.header, ..Reading::default() })?;
    parsed.reading.column =
        upload.column.as_ref().map(|typed| find_column(&table, typed)).transpose()?;
    Ok((source, take(table, ParsedList { encoding, ..parsed }, upload.language)?))
}

impl ListSource {
    pub fn read_again(
        &self,
        list_name: &str,
        reading: Reading,
        language: Option<Language>,
    ) -> Result<ParsedList, FileError> {
        let (table, parsed) = self.open(list_name, reading)?;
        take(table, parsed, language)
    }

    /// Unless a sheet was chosen, it opens the first whose lines mostly have a word.
    fn open(&self, list_name: &str, reading: Reading) -> Result<(Table, ParsedList), FileError> {
        let parts = Vec::from_iter(self.text.split(SHEET_MARK).skip(1));
        let (sheets, _) = parts.as_chunks::<2>();
        let has_words = |[_, text]: &[&str; 2]| {
            let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()).take(20));
            let is_word = |cell| read_word(&headword(cell), None).is_ok();
            2 * lines.iter().filter(|line| line.split('\t').take(20).any(is_word)).count()
                > lines.len()
        };
        let sheet = reading
            .sheet
            .map_or_else(|| sheets.iter().position(has_words).unwrap_or(0), usize::from);
        let stem = self.file_name.rsplit_once('.').map_or(&*self.file_name, |(stem, _)| stem);
        let titles: Vec<_> = [list_name, stem].into_iter().flat_map(Word::spell).collect();
        let table = Table::read(
            sheets.get(sheet).map_or(&self.text, |[_, text]| text),
            &titles,
            reading.has_header,
        )?;
        let reading =
            Reading { sheet: Some(sheet as u8), has_header: Some(table.has_top), ..reading };
        let sheets = sheets.iter().map(|[name, _]| (*name).to_owned()).collect();
        Ok((table, ParsedList { reading, sheets, ..ParsedList::default() }))
    }
}

/// By its heading, its number or its letter.
fn find_column(table: &Table, typed: &str) -> Result<u8, FileError> {
    let spell = |text| Word::spell(text).ok();
    let is_called = |name: &str| Word::spell(name).is_ok_and(|name| Some(name) == spell(typed));
    let find = |name: &dyn Fn(usize) -> Option<String>| {
        table.columns().find(|&column| name(column).is_some_and(|name| is_called(&name)))
    };
    find(&|column| table.heading(column).map(str::to_owned))
        .or_else(|| find(&|column| Some((column + 1).to_string())))
        .or_else(|| find(&|column| Some(char::from(b'A' + column as u8).to_string())))
        .map(|column| column as u8)
        .ok_or(FileError::NoSuchColumn(table.columns().last().map_or(0, |last| last + 1)))
}

fn take(
    table: Table,
    mut parsed: ParsedList,
    language: Option<Language>,
) -> Result<ParsedList, FileError> {
    let Reading { column, meanings, keeps_slurs, .. } = &mut parsed.reading;
    let settle = |chosen: &mut Option<u8>, guess: Option<usize>| {
        let index = *chosen.get_or_insert(guess.map_or(Reading::NO_COLUMN, |index| index as u8));
        (index != Reading::NO_COLUMN).then_some(usize::from(index))
    };
    let column = settle(column, (!table.is_run).then(|| table.word_column(language)));
    let meanings = settle(meanings, column.and_then(|words| table.meaning_column(words)));
    let keeps_slurs = *keeps_slurs;
    let describe = |index| Column {
        index: index as u8,
        heading: table.heading(index).map(str::to_owned),
        examples: table.examples(index),
    };
    let has_choice = table.columns().count() > 1 && (column.is_some() || table.body.len() > 1);
    parsed.columns = table.columns().filter(|_| has_choice).map(describe).collect();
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
            let is_allowed = |word: &Word| keeps_slurs || !word.is_slur(language);
            match read_word(&bare, language)
                .and_then(|word| Some(word).filter(is_allowed).ok_or(Skip::Slur))
            {
                Ok(word) if seen.insert(word.clone()) => {
                    parsed
                        .shortened
                        .extend((bare != text).then(|| (text.to_owned(), word.clone())));
                    parsed
                        .kept_slurs
                        .extend((keeps_slurs && word.is_slur(language)).then(|| word.clone()));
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
