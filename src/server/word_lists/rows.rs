//! Splits a text into rows of cells.

pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| cell.contains(char::is_alphanumeric))
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }

    /// A comment or the title of a section, which may stand anywhere.
    pub fn is_remark(&self) -> bool {
        self.cells[0].starts_with('#')
            || self.width() == 1 && self.filled().all(|cell| cell.ends_with(':'))
    }
}

/// The rows that hold any letter or digit.
pub fn split(text: &str) -> Vec<Row> {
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

/// Without a bullet, a number such as `12.` or `(12)`, or a letter such as `b)`, in front.
pub fn without_marker(cell: &str) -> &str {
    let cell = cell.trim();
    let number = cell.strip_prefix('(').unwrap_or(cell);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after.strip_prefix(['.', ')', '-']).filter(|_| after.len() < number.len());
    let lettered = number.strip_prefix(|c: char| c.is_ascii_lowercase());
    let lettered = lettered.and_then(|after| after.strip_prefix(". ").or(after.strip_prefix(')')));
    numbered
        .or(lettered)
        .or_else(|| cell.strip_prefix(['-', '*', '•', '–', '・']))
        .unwrap_or(cell)
        .trim_start()
}
