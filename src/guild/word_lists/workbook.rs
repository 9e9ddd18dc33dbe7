//! Reads an `.xlsx` file as text with tabs between its cells.

use std::io;
use std::io::{Cursor, Read};

use calamine::{DataType, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{Caveat, FileError, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};

/// The first sheet that is visible and not empty.
pub fn first_sheet(bytes: &[u8]) -> Result<(String, Option<Caveat>), FileError> {
    if unpacked_size(bytes).map_err(|_| FileError::NotText)? > MAX_UNPACKED_BYTES as u64 {
        return Err(FileError::TooLargeUnpacked);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| FileError::NotText)?;
    let visible = workbook.sheets_metadata().iter().filter(|s| s.visible == SheetVisible::Visible);
    // Many names can lead to one large sheet.
    let names: Vec<_> = visible.take(3).map(|sheet| sheet.name.clone()).collect();
    for name in &names {
        let text = read_sheet(&mut workbook, name)?;
        if !text.is_empty() {
            return Ok((text, (names.len() > 1).then(|| Caveat::Sheet(name.clone()))));
        }
    }
    Ok((String::new(), None))
}

/// Counts the bytes as they come, since the sizes that an archive states may be false.
fn unpacked_size(bytes: &[u8]) -> io::Result<u64> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        let room = (MAX_UNPACKED_BYTES as u64 + 1).saturating_sub(size);
        size += io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())?;
    }
    Ok(size)
}

/// Reads cell by cell, since two far-apart cells would make a whole range huge.
fn read_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<String, FileError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| FileError::NotText)?;
    let mut text = String::new();
    let mut row = 0;
    let mut column = 0;
    while let Some(cell) = cells.next_cell().map_err(|_| FileError::NotText)? {
        let Some(value) = cell.get_value().as_string() else { continue };
        let (its_row, its_column) = cell.get_position();
        let its_row = its_row as usize;
        let its_column = its_column as usize;
        if text.len() + its_row.saturating_sub(row) + its_column + value.len() > MAX_TEXT_BYTES {
            return Err(FileError::TooLargeUnpacked);
        }
        if its_row != row {
            text += &"\n".repeat(its_row.saturating_sub(row).max(1));
            column = 0;
        }
        text += &"\t".repeat(its_column.saturating_sub(column));
        text += &value.replace(char::is_control, " ").replace('"', "”");
        row = its_row;
        column = its_column;
    }
    Ok(text)
}
