//! Reads an `.xlsx` file as text with tabs between its cells.

use std::collections::BTreeMap;
use std::io;
use std::io::{Cursor, Read, Write};

use calamine::{DataType, Reader, SheetType, SheetVisible, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{FileError, MAX_NAME_CHARS, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};

/// Each costs time, and a shared string costs memory. A full list has about 50,000.
const MAX_TAGS: usize = 500_000;
const MAX_SHEETS: usize = 200;
/// calamine copies a link into each sheet that names it, so both are limited before it begins.
const MAX_LINKS_BYTES: usize = 32 << 10;
const MAX_SHEET_MENTIONS: usize = 600;
/// The zip crate reads the whole directory once for each of these.
const END_OF_ARCHIVE: &[u8] = b"PK\x05\x06";
const MAX_ENDS: usize = 8;

const MAX_SHEETS_READ: usize = 8;
/// No text that Moo takes holds this.
pub const SHEET_MARK: char = '\u{1d}';

const WORKBOOK: &str = "xl/workbook.xml";
const LINKS: &str = "xl/_rels/workbook.xml.rels";
const ROOT: &str = r#"<Relationships>
    <Relationship Type="/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#;

/// The visible sheets that are not empty, as far as the limits reach.
pub fn read(bytes: &[u8]) -> Result<String, FileError> {
    let parts = needed_parts(bytes)?;
    // Many names can lead to one large sheet, so each is charged as if it were the largest.
    let sizes = parts.iter().filter(|(name, _)| name.contains("sheet")).map(|(_, xml)| {
        (MAX_UNPACKED_BYTES / xml.len().max(1)).min(MAX_TAGS / count(xml, b"<").max(1))
    });
    let affordable = sizes.fold(MAX_SHEETS_READ, usize::min);
    let repacked = repack(&parts).map_err(|_| FileError::NotText)?;
    let mut workbook = Xlsx::new(Cursor::new(&repacked[..])).map_err(|_| FileError::NotText)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    if sheets.len() > MAX_SHEETS {
        return Err(FileError::TooLargeUnpacked);
    }
    sheets.retain(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let mut all = String::new();
    for (index, sheet) in sheets.iter().take(affordable + 1).enumerate() {
        let name =
            String::from_iter(sheet.name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS));
        let room = MAX_TEXT_BYTES.saturating_sub(all.len());
        match (index < affordable).then(|| read_sheet(&mut workbook, &sheet.name, room)) {
            Some(Ok(text)) if text.is_empty() => {}
            Some(Ok(text)) => all += &format!("{SHEET_MARK}{name}{SHEET_MARK}{text}"),
            Some(Err(error)) if all.is_empty() => return Err(error),
            // The first sheet that is past the limits is named, so that the admin sees that there is more.
            _ => return Ok(format!("{all}{SHEET_MARK}{name} …{SHEET_MARK}")),
        }
    }
    Ok(all)
}

/// The parts that hold the sheets' text, by name. calamine must not see the others: it would copy
/// a font's name into each style, and a small file could then take gigabytes.
fn needed_parts(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, FileError> {
    if count(bytes, END_OF_ARCHIVE) > MAX_ENDS {
        return Err(FileError::NotText);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::NotText)?;
    let mut parts = BTreeMap::from([("_rels/.rels".to_owned(), ROOT.into())]);
    let mut packed = 0;
    let mut unpacked = 0;
    let mut tags = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| FileError::NotText)?;
        let Some(name) = needed_name(part.name_raw()) else { continue };
        // Many entries can lead to the same bytes, and the sizes that they state may be false.
        packed = part.compressed_size().saturating_add(packed);
        let mut xml = Vec::new();
        let room = MAX_UNPACKED_BYTES - unpacked;
        part.take(room as u64 + 1).read_to_end(&mut xml).map_err(|_| FileError::NotText)?;
        unpacked += xml.len();
        tags += count(&xml, b"<");
        let has_too_many_sheets = name == LINKS && xml.len() > MAX_LINKS_BYTES
            || name == WORKBOOK && count(&xml, b"sheet") > MAX_SHEET_MENTIONS;
        if packed > bytes.len() as u64 || xml.len() > room || tags > MAX_TAGS || has_too_many_sheets
        {
            return Err(FileError::TooLargeUnpacked);
        }
        parts.insert(name, xml);
    }
    Ok(parts)
}

/// Some programs number the workbook's part, so it is given the usual name.
fn needed_name(stored: &[u8]) -> Option<String> {
    match String::from_utf8_lossy(stored).to_ascii_lowercase().replace('\\', "/") {
        name if name.starts_with("xl/workbook") => Some(WORKBOOK.to_owned()),
        name if name.starts_with("xl/_rels/workbook") => Some(LINKS.to_owned()),
        name => (name == "xl/sharedstrings.xml"
            || name.contains("sheet") && name.ends_with(".xml"))
        .then_some(name),
    }
}

fn count(bytes: &[u8], pattern: &[u8]) -> usize {
    bytes.windows(pattern.len()).filter(|window| *window == pattern).count()
}

fn repack(parts: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )?;
        archive.write_all(xml)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Reads cell by cell, since two far-apart cells would make a whole range huge.
fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    room: usize,
) -> Result<String, FileError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| FileError::NotText)?;
    let mut text = String::new();
    let mut row = 0;
    let mut column = 0;
    while let Some(cell) = cells.next_cell().map_err(|_| FileError::NotText)? {
        let truth = cell.get_value().get_bool().map(|truth| truth.to_string().to_uppercase());
        let error = cell.get_value().get_error().map(ToString::to_string);
        let Some(value) = truth.or(error).or_else(|| cell.get_value().as_string()) else {
            continue;
        };
        let (its_row, its_column) = cell.get_position();
        let its_row = its_row as usize;
        let its_column = its_column as usize;
        if text.len() + its_row.saturating_sub(row) + its_column + value.len() > room {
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
