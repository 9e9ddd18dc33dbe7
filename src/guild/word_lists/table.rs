//! Tells a file's headings from its body, and a table from a plain run of words.

use std::collections::HashSet;

use super::cell::{headword, is_grammar, without_marker};
use super::headings::{HeadingKind, heading_kind};
use super::rows::{Row, Rows};
use super::{FileError, rows};
use crate::rules::{Language, Word};

/// A menu has 25 choices, and one is for all the columns.
const MAX_COLUMNS: usize = 24;
const MAX_TITLES: usize = 4;
/// A column is judged by this many of its cells.
const SAMPLE: usize = 200;

pub struct Table {
    /// Titles, comments and the header, none of which is read for words.
    pub headings: Vec<String>,
    header: Option<Row>,
    /// Whether a title or a header was skipped.
    pub has_top: bool,
    pub body: Vec<Row>,
    /// Whether every cell is meant as a word.
    pub is_run: bool,
    /// The columns that Anki says are its own.
    reserved: Vec<usize>,
}

impl Table {
    /// `titles` are what the list and its file are called.
    pub fn read(text: &str, titles: &[Word], has_header: Option<bool>) -> Result<Self, FileError> {
        let Rows { rows, is_prose, is_paired } = rows::split(text)?;
        let (remarks, mut body): (Vec<_>, Vec<_>) = rows.into_iter().partition(Row::is_remark);
        let mut skipped = Vec::new();
        let mut header = None;
        if has_header != Some(false) {
            while skipped.len() < MAX_TITLES && starts_with_title(&body, titles) {
                skipped.push(body.remove(0));
            }
            let is_said = has_header == Some(true)
                && body.first().is_some_and(|first| skipped.is_empty() || first.width > 1);
            header = (is_said || starts_with_header(&body, is_prose)).then(|| body.remove(0));
        }

        // A long table may repeat its header.
        body.retain(|row| {
            header.as_ref().is_none_or(|header: &Row| header.width < 2 || header.cells != row.cells)
        });
        let wide = body.iter().filter(|row| row.width > 1).count();
        let wider = body.iter().filter(|row| row.width > 2).count();
        let is_table = match &header {
            Some(header) if header.width > 1 => true,
            _ if is_prose && 2 * wider >= wide => false,
            _ => 2 * wide >= body.len() && (wide > 1 || is_paired && wider == 0),
        };
        let reserved = remarks.iter().filter_map(|row| {
            row.cell(0).split_once(" column:")?.1.trim().parse::<usize>().ok()?.checked_sub(1)
        });
        let headings = skipped.iter().chain(&header).chain(&remarks);
        Ok(Self {
            headings: headings.map(|row| Vec::from_iter(row.filled()).join(", ")).collect(),
            reserved: reserved.take(MAX_COLUMNS).collect(),
            is_run: !is_table,
            has_top: header.is_some() || !skipped.is_empty(),
            header,
            body,
        })
    }

    fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.body.iter().take(SAMPLE).map(move |row| row.cell(column));
        cells.filter(|cell| cell.contains(char::is_alphanumeric))
    }

    /// The columns that hold anything.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..MAX_COLUMNS).filter(|&column| self.sample(column).next().is_some())
    }

    pub fn heading(&self, column: usize) -> Option<&str> {
        self.header.as_ref().map(|row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn examples(&self, column: usize) -> Vec<String> {
        self.sample(column).take(3).map(str::to_owned).collect()
    }

    fn name(&self, column: usize) -> Option<HeadingKind> {
        heading_kind(self.heading(column)?)
    }

    /// The column that is headed as the words, or else the first that is in the language, or else
    /// the first that holds no ids, tags or grammar.
    pub fn word_column(&self, language: Option<Language>) -> usize {
        let rank = |column| {
            if let HeadingKind::Word(rank) = self.name(column)? { Some(rank) } else { None }
        };
        let named = (0..MAX_COLUMNS).filter_map(|column| Some((rank(column)?, column))).min();
        let is_id = |cell: &str| without_marker(cell).contains(char::is_numeric);
        let holds_words = |&column: &usize| {
            self.holds_text(column)
                && self.name(column) != Some(HeadingKind::Meaning)
                && !self.is_mostly(column, is_id)
        };
        let is_in_language = |&column: &usize| {
            let is_known = |cell: &str| {
                Word::spell(&headword(without_marker(cell))).is_ok_and(|word| {
                    language.is_some_and(|language| word.is_in_dictionary(language))
                })
            };
            self.is_mostly(column, is_known)
        };
        (named.map(|(_, column)| column))
            .or_else(|| self.columns().filter(holds_words).find(is_in_language))
            .or_else(|| self.columns().find(holds_words))
            .or_else(|| self.columns().find(|&column| self.holds_text(column)))
            .unwrap_or(0)
    }

    /// The column that is headed as the meanings, or else as a language, or else the nearest with text.
    pub fn meaning_column(&self, words: usize) -> Option<usize> {
        let others = || self.columns().filter(move |&column| column != words);
        let named = others().find(|&column| self.name(column) == Some(HeadingKind::Meaning));
        let order = |&column: &usize| {
            (
                self.name(column) != Some(HeadingKind::Language),
                column < words,
                column.abs_diff(words),
            )
        };
        named.or(others().filter(|&column| self.holds_text(column)).min_by_key(order))
    }

    fn holds_text(&self, column: usize) -> bool {
        let cells: Vec<_> = self.sample(column).collect();
        let is_tag = cells.len() > 2 && 2 * HashSet::<_>::from_iter(&cells).len() <= cells.len();
        let is_label = |cell: &str| {
            !cell.contains(char::is_alphabetic)
                || is_grammar(cell) && without_marker(cell).chars().count() <= 4
                || !cell.contains(' ') && heading_kind(cell) == Some(HeadingKind::Label)
        };
        !(is_tag
            || self.is_mostly(column, is_label)
            || self.reserved.contains(&column)
            || self.name(column) == Some(HeadingKind::Label))
    }

    fn is_mostly(&self, column: usize, is_it: impl Fn(&str) -> bool) -> bool {
        2 * self.sample(column).filter(|cell| is_it(cell)).count() > self.sample(column).count()
    }
}

fn starts_with_title(rows: &[Row], titles: &[Word]) -> bool {
    let [row, next, rest @ ..] = rows else { return false };
    let text = headword(without_marker(row.filled().next().unwrap_or_default()));
    let stands_apart = next.line > row.line + 1
        && !rest.is_empty()
        && rows[1..].windows(2).all(|pair| pair[1].line == pair[0].line + 1);
    // Cells that were merged over several columns are saved as blanks or as copies.
    let is_merged = row.width < next.width || row.cells.windows(2).any(|pair| pair[0] == pair[1]);
    is_merged && next.width > 1 && starts_with_header(&rows[1..], false)
        || row.width == 1
            && (text.contains(char::is_whitespace)
                || stands_apart
                || next.width > 1
                || Word::spell(&text).is_ok_and(|word| titles.contains(&word)))
}

fn starts_with_header(rows: &[Row], is_prose: bool) -> bool {
    let Some((row, below)) = rows.split_first() else { return false };
    let names: Vec<_> = row.filled().take(MAX_COLUMNS).map(heading_kind).collect();
    let has = |is_it: fn(HeadingKind) -> bool| names.iter().flatten().copied().any(is_it);
    let named = names.iter().flatten().count();
    match below.first() {
        // A list of languages begins with one, too.
        Some(next) if row.width == 1 => {
            has(|name| matches!(name, HeadingKind::Word(_) | HeadingKind::Meaning))
                || has(|name| name == HeadingKind::Language) && heading_kind(next.cell(0)).is_none()
        }
        Some(next) if !is_prose => {
            named > 1
                || has(|name| matches!(name, HeadingKind::Word(_) | HeadingKind::Meaning))
                || has(|name| name == HeadingKind::Language)
                    && next.filled().take(MAX_COLUMNS).all(|cell| heading_kind(cell).is_none())
        }
        _ => named == names.len() && has(|name| name != HeadingKind::Language),
    }
}
