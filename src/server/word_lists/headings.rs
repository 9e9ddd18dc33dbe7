//! Tells the titles and the header at the top of a file from its words.

use super::rows::{Row, without_marker};
use crate::rules::Word;

/// Titles, notes and a header row are looked for in this many rows.
const TOP_ROWS: usize = 5;

/// What tells a heading from a word.
pub struct Headings {
    /// What a column of words is called, in every language.
    pub column_names: Vec<Word>,
    /// What the list and its file are called.
    pub titles: Vec<Word>,
    /// Whether the admin said that the first row is a heading.
    pub first_row: Option<bool>,
}

/// How many rows are headings, and the column that they name for the words.
pub fn find_top(rows: &[Row], headings: &Headings, has_header: bool) -> (usize, Option<usize>) {
    let is_among =
        |words: &[Word], cell: &str| Word::spell(cell).is_ok_and(|word| words.contains(&word));
    // The names are in order of preference, for a table with both `word` and `name`.
    let named = |row: &Row| {
        // A table's header may be two words, such as `Spelling words`.
        let parts = if row.width() > 1 { 2 } else { 1 };
        let names = |name, cell: &String| cell.splitn(parts, ' ').any(|part| is_among(name, part));
        headings
            .column_names
            .chunks(1)
            .find_map(|name| row.cells.iter().position(|cell| names(name, cell)))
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
        row.is_remark()
            || is_merged && named(next).is_some()
            || row.width() == 1
                && (text.contains(char::is_whitespace)
                    || stands_apart
                    || next.width() > 1
                    || is_among(&headings.titles, text))
    };
    for (index, row) in top.iter().enumerate() {
        let (named, is_wide) = (named(row), row.width() > 1);
        if named.is_some()
            && (!is_wide
                || rows[index + 1..].iter().any(|below| below.cells.len() == row.cells.len()))
        {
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
