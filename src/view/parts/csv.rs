//! Files for a spreadsheet.

use crate::protocol::File;

pub fn csv_file(
    name: String,
    header: &[impl AsRef<[u8]>],
    rows: impl Iterator<Item = Vec<String>>,
) -> File {
    // Excel takes a file with no byte-order mark for Windows-1252.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    sheet.write_record(header).expect("memory takes any row");
    rows.for_each(|row| sheet.write_record(row).expect("each row is as wide as the header"));
    File { name, bytes: sheet.into_inner().expect("memory takes any row"), alt: None }
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number or a date. Where cells are
/// split at semicolons or tabs instead, one of those would begin a new cell.
pub fn as_text(name: &str) -> String {
    let is_risky = |part: &str| {
        part.trim_start().starts_with(|c: char| c.is_numeric() || "=+-@\"＝＋－＠".contains(c))
    };
    let parts = name.split_inclusive([';', '\t']);
    parts.map(|part| if is_risky(part) { format!("'{part}") } else { part.to_owned() }).collect()
}
