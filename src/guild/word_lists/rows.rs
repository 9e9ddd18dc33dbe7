//! Splits a text into rows of cells.

use super::{FileError, MAX_ENTRIES};

/// What people type between a word and its meaning.
const PAIR_MARKS: [&str; 4] = [" - ", " – ", " = ", ": "];
const OTHER_COMMAS: [char; 3] = ['、', '，', '،'];

pub struct Row {
    pub line: u64,
    /// Those that hold anything, each with its column.
    pub cells: Vec<(usize, String)>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells.iter().find(|cell| cell.0 == column).map(|cell| &*cell.1)
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.cells.iter().map(|cell| &*cell.1)).join(", ")
    }
}

fn pair(line: &str) -> Option<String> {
    let mark = PAIR_MARKS
        .iter()
        .filter(|mark| line.contains(**mark))
        .min_by_key(|mark| line.find(**mark))?;
    Some(line.replacen(mark, "\t", 1))
}

/// Also returns whether its cells are a run of words, as a person types one.
pub fn split(text: &str) -> Result<(Vec<Row>, bool), FileError> {
    let unquoted = |line: &str| String::from_iter(line.split('"').step_by(2));
    let lines = Vec::from_iter(
        text.lines().filter(|line| !line.is_empty()).map(unquoted).take(MAX_ENTRIES + 1),
    );
    if lines.len() > MAX_ENTRIES {
        return Err(FileError::TooManyEntries);
    }
    // The mark that most lines have parts the cells, and of equals the last. `None` is any pair's.
    let lines_with = |mark: &Option<char>| {
        lines
            .iter()
            .filter(|line| mark.map_or_else(|| pair(line).is_some(), |mark| line.contains(mark)))
            .count()
    };
    let mark =
        [Some(','), Some(';'), None, Some('\t')].into_iter().max_by_key(lines_with).flatten();
    let (text, mark) = match mark {
        _ if lines_with(&mark) == 0 => (text.replace(OTHER_COMMAS, ", "), ','),
        Some(mark) => (text.to_owned(), mark),
        None => {
            (text.lines().map(|line| pair(line).unwrap_or(line.to_owned()) + "\n").collect(), '\t')
        }
    };
    // A ditto mark would open a quotation, and swallow the rows that follow.
    let mut is_open = false;
    let mend = |line: &str| {
        let quotes = line.matches('"').count();
        let is_ditto = !is_open && quotes == 1 && line.split(mark).any(|cell| cell.trim() == "\"");
        is_open ^= quotes % 2 == 1 && !is_ditto;
        line.replace('"', if is_ditto { "〃" } else { "\"" }) + "\n"
    };
    let text = String::from_iter(text.lines().map(mend));

    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(mark as u8);
    let mut reader = builder.quoting(!is_open).from_reader(text.as_bytes());
    // One record is used again and again, since a copy of each would be as large as the widest.
    let (mut record, mut rows) = (csv::StringRecord::new(), Vec::new());
    while let (Ok(true), Some(start)) = (reader.read_record(&mut record), record.position()) {
        // The position is from before any blank lines.
        let blanks = text.as_bytes()[start.byte() as usize..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        let cells = record.iter().map(str::trim).enumerate().filter(|cell| !cell.1.is_empty());
        let cells = Vec::from_iter(
            cells.map(|(column, cell)| (column, cell.to_owned())).take(MAX_ENTRIES + 1),
        );
        if cells.len() > MAX_ENTRIES {
            return Err(FileError::TooManyEntries);
        }
        rows.extend(
            (!cells.is_empty()).then_some(Row { line: start.line() + blanks as u64, cells }),
        );
    }
    let is_typed = text.split(mark).skip(1).all(|rest| rest.starts_with(char::is_whitespace));
    let is_run =
        mark != '\t' && (rows.len() == 1 || is_typed && rows.iter().any(|row| row.cells.len() > 2));
    Ok((rows, is_run))
}
