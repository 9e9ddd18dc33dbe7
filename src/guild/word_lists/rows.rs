//! Splits a text into rows of cells.

use std::collections::BTreeMap;

use super::{FileError, MAX_ENTRIES};
use crate::common::bail_if;

/// What people type between a word and its meaning.
const PAIR_MARKS: [&str; 4] = [" - ", " – ", " = ", ": "];
const OTHER_COMMAS: [char; 3] = ['、', '，', '،'];

pub struct Row {
    pub line: usize,
    /// Those that hold anything, by their column.
    pub cells: BTreeMap<usize, String>,
}

/// The line with a tab for its first mark, if it has one.
fn pair(line: &str) -> Option<String> {
    let (_, mark) = PAIR_MARKS.iter().filter_map(|mark| Some((line.find(mark)?, mark))).min()?;
    Some(line.replacen(mark, "\t", 1))
}

/// Also returns whether its cells are a run of words, as a person types one.
pub fn split(text: &str) -> Result<(Vec<Row>, bool), FileError> {
    let lines = text.lines().filter(|line| !line.is_empty());
    bail_if!(lines.clone().count() > MAX_ENTRIES, FileError::TooManyEntries);
    let unquoted = Vec::from_iter(lines.map(|line| String::from_iter(line.split('"').step_by(2))));
    // The mark that most lines have parts the cells, and of equals the last. `None` is any pair's.
    let has = |line: &str, mark: Option<char>| match mark {
        Some(mark) => line.contains(mark),
        None => pair(line).is_some(),
    };
    let count = |&mark: &Option<char>| unquoted.iter().filter(|line| has(line, mark)).count();
    let paired = |line: &str| pair(line).unwrap_or(line.to_owned()) + "\n";
    let best = [Some(','), Some(';'), None, Some('\t')].into_iter().max_by_key(count).flatten();
    let (text, mark) = match best {
        _ if count(&best) == 0 => (text.replace(OTHER_COMMAS, ", "), ','),
        Some(mark) => (text.to_owned(), mark),
        None => (text.lines().map(paired).collect(), '\t'),
    };
    // A ditto mark would open a quotation, and swallow the rows that follow.
    let mut is_open = false;
    let text = String::from_iter(text.lines().map(|line| {
        let quotes = line.matches('"').count();
        let is_ditto = !is_open && quotes == 1 && line.split(mark).any(|cell| cell.trim() == "\"");
        is_open ^= quotes % 2 == 1 && !is_ditto;
        line.replace('"', if is_ditto { "〃" } else { "\"" }) + "\n"
    }));

    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(mark as u8);
    let mut reader = builder.quoting(!is_open).from_reader(text.as_bytes());
    // One record is used again and again, since a copy of each would be as large as the widest.
    let (mut record, mut rows) = (csv::StringRecord::new(), Vec::new());
    while let Ok(true) = reader.read_record(&mut record) {
        let line = reader.position().line() as usize - record.as_slice().split('\n').count();
        let cells = || record.iter().map(str::trim).enumerate().filter(|cell| !cell.1.is_empty());
        bail_if!(cells().count() > MAX_ENTRIES, FileError::TooManyEntries);
        let cells = BTreeMap::from_iter(cells().map(|(column, cell)| (column, cell.to_owned())));
        rows.extend((!cells.is_empty()).then_some(Row { line, cells }));
    }
    let is_typed = text.split(mark).skip(1).all(|rest| rest.starts_with(char::is_whitespace));
    let is_run = rows.len() == 1 || is_typed && rows.iter().any(|row| row.cells.len() > 2);
    Ok((rows, is_run && mark != '\t'))
}
