//! Finds the cells of a text that are meant as words, leaving out titles and other columns.

use crate::rules::Word;

/// Titles, notes and a header row are looked for in this many rows.
const TOP_ROWS: usize = 5;
const SEPARATORS: [char; 7] = [',', ';', '\t', '\n', '，', '；', '、'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub line: u64,
    pub text: String,
}

/// What tells a heading from a word.
pub struct Headings {
    /// What a column of words is called, in every language.
    pub column_names: Vec<Word>,
    /// What the list and its file are called.
    pub titles: Vec<Word>,
    /// Whether the admin said that the first row is a heading.
    pub first_row: Option<bool>,
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub cells: Vec<Cell>,
    pub headings: Vec<String>,
    /// The name of the one column that was taken.
    pub column: Option<String>,
    /// Set where it looks like a table, but has no header to choose a column by.
    pub unnamed_columns: Option<usize>,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| cell.contains(char::is_alphanumeric))
    }

    fn width(&self) -> usize {
        self.filled().count()
    }
}

pub fn read(text: &str, headings: &Headings) -> Sheet {
    let rows = rows(text);
    let (skipped, column) = match headings.first_row {
        Some(false) => (0, None),
        said => find_top(&rows, headings, said == Some(true)),
    };
    let (top, body) = rows.split_at(skipped);
    let is_table = body.len() > 2
        && body[0].width() > 1
        && body.iter().all(|row| row.width() == body[0].width());
    let cells = body.iter().flat_map(|row| {
        let chosen = row
            .cells
            .iter()
            .enumerate()
            .filter(|(index, _)| column.is_none_or(|column| column == *index));
        let texts = chosen.flat_map(|(_, cell)| cell.split(SEPARATORS)).map(without_marker);
        texts
            .filter(|text| !text.is_empty())
            .map(|text| Cell { line: row.line, text: text.to_owned() })
    });
    Sheet {
        cells: cells.collect(),
        headings: top
            .iter()
            .map(|row| row.filled().cloned().collect::<Vec<_>>().join(", "))
            .collect(),
        column: column.and_then(|column| top.last()?.cells.get(column).cloned()),
        unnamed_columns: (is_table && column.is_none()).then(|| body[0].width()),
    }
}

/// The rows that hold any letter or digit.
fn rows(text: &str) -> Vec<Row> {
    let lines_with =
        |delimiter: &u8| text.lines().filter(|line| line.contains(char::from(*delimiter))).count();
    // Of equals the last wins, as a comma is the likeliest to be part of a cell.
    let delimiter = [b',', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    // A stray quote must not swallow the rest of the file.
    builder.quoting(text.matches('"').count().is_multiple_of(2));
    let row = |record: csv::StringRecord| {
        // The position is from before any blank lines.
        let position = record.position()?;
        let blanks =
            text.get(position.byte() as usize..)?.bytes().take_while(|&byte| byte == b'\n');
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        Some(Row { line: position.line() + blanks.count() as u64, cells })
    };
    // Excel's own note of the separator, and the fence of a list that was copied from a chat.
    let is_content = |row: &Row| {
        row.width() > 0 && !["sep=", "```"].iter().any(|mark| row.cells[0].starts_with(mark))
    };
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .filter_map(row)
        .filter(is_content)
        .collect()
}

/// How many rows are headings, and the column that they name for the words.
fn find_top(rows: &[Row], headings: &Headings, has_header: bool) -> (usize, Option<usize>) {
    let is_among =
        |words: &[Word], cell: &str| Word::spell(cell).is_ok_and(|word| words.contains(&word));
    // The names are in order of preference, for a table with both `word` and `name`.
    let named = |row: &Row| {
        headings
            .column_names
            .chunks(1)
            .find_map(|name| row.cells.iter().position(|cell| is_among(name, cell)))
    };
    // A heading has something under it.
    let top = &rows[..TOP_ROWS.min(rows.len().saturating_sub(1))];
    let is_title = |index: usize| {
        let (row, next) = (&rows[index], &rows[index + 1]);
        let text = row.filled().next().map_or("", |cell| without_marker(cell));
        let stands_apart = index == 0
            && next.line > row.line + 1
            && rows[1..].windows(2).all(|pair| pair[1].line == pair[0].line + 1)
            && rows.len() > 2;
        // Cells that were merged over several columns are saved as blanks or as copies.
        let is_merged =
            row.width() < next.width() || row.cells.windows(2).any(|pair| pair[0] == pair[1]);
        text.starts_with('#')
            || is_merged && named(next).is_some()
            || row.width() == 1
                && (text.contains(char::is_whitespace)
                    || text.ends_with([':', '：'])
                    || stands_apart
                    || next.width() > 1
                    || is_among(&headings.titles, text))
    };
    for (index, row) in top.iter().enumerate() {
        let (named, is_wide) = (named(row), row.width() > 1);
        if named.is_some() && (!is_wide || rows[index + 1].cells.len() == row.cells.len()) {
            return (index + 1, named.filter(|_| is_wide));
        }
        if !is_title(index) {
            let first_with_letters =
                rows[index + 1].cells.iter().position(|cell| cell.contains(char::is_alphabetic));
            let is_header = has_header && (index == 0 || is_wide);
            return if is_header {
                (index + 1, first_with_letters.filter(|_| is_wide))
            } else {
                (index, None)
            };
        }
    }
    (top.len(), None)
}

/// Without a bullet or a number such as `12.` in front.
fn without_marker(cell: &str) -> &str {
    let cell = cell.trim();
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered =
        after_number.strip_prefix(['.', ')']).filter(|_| after_number.len() < cell.len());
    numbered.or_else(|| cell.strip_prefix(['-', '*', '•', '–'])).unwrap_or(cell).trim_start()
}
