//! Finds the cells of a text that are meant as words, leaving out titles and other columns.

use unicode_normalization::UnicodeNormalization;

use super::headings::{Headings, find_top};
use super::rows;
use super::rows::without_marker;

const SEPARATORS: [char; 7] = [',', ';', '\t', '\n', '、', '،', '؛'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub line: u64,
    pub text: String,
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

pub fn read(text: &str, headings: &Headings) -> Sheet {
    // Full-width brackets, digits and commas become the plain ones.
    let rows = rows::split(&text.nfkc().collect::<String>());
    let (skipped, column) = match headings.first_row {
        Some(false) => (0, None),
        said => find_top(&rows, headings, said == Some(true)),
    };
    let (top, body) = rows.split_at(skipped);
    let (remarks, body): (Vec<_>, Vec<_>) =
        body.iter().partition(|row| row.is_remark() && headings.first_row != Some(false));
    let mut widths: Vec<_> = body.iter().map(|row| row.width()).collect();
    widths.sort();
    let is_usual =
        |&width: &usize| 2 * widths.iter().filter(|&&other| other == width).count() > widths.len();
    let columns = widths
        .get(widths.len() / 2)
        .copied()
        .filter(|&width| width > 1 && widths.len() > 1)
        .filter(is_usual);
    let cells = body.iter().flat_map(|row| {
        let chosen = row
            .cells
            .iter()
            .enumerate()
            .filter(|(index, _)| column.is_none_or(|column| column == *index));
        // The label of a line such as `Fruits: apple, pear`.
        let chosen = chosen.map(|(index, cell)| match cell.split_once(": ") {
            Some((_, rest)) if index == 0 && row.width() > 2 => rest,
            _ => cell,
        });
        let texts = chosen.flat_map(|cell| cell.split(SEPARATORS)).map(without_marker);
        texts
            .filter(|text| !text.is_empty())
            .map(|text| Cell { line: row.line, text: text.to_owned() })
    });
    Sheet {
        cells: cells.collect(),
        headings: top
            .iter()
            .chain(remarks)
            .map(|row| row.filled().cloned().collect::<Vec<_>>().join(", "))
            .collect(),
        column: column.and_then(|column| top.last()?.cells.get(column).cloned()),
        unnamed_columns: columns.filter(|_| column.is_none()),
    }
}
