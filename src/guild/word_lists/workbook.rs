//! Reads an `.xlsx` file as text with tabs between its cells.

use std::io::{Cursor, Read, Write};

use calamine::{Data, DataType, Reader, SheetType, SheetVisible, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::FileError::{self, NotText, TooLargeUnpacked};
use super::{MAX_NAME_CHARS, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};
use crate::common::bail_if;
use crate::common::text::on_one_line;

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

type Bytes = Cursor<Vec<u8>>;

/// The visible sheets that are not empty, as far as the limits reach. Each is [`SHEET_MARK`], its
/// name, the mark again and its text.
pub fn read(bytes: &[u8]) -> Result<String, FileError> {
    let (parts, affordable) = needed_parts(bytes)?;
    let mut workbook = Xlsx::new(parts).or(Err(NotText))?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    bail_if!(sheets.len() > MAX_SHEETS, TooLargeUnpacked);
    sheets.retain(|one| one.visible == SheetVisible::Visible && one.typ == SheetType::WorkSheet);
    let mut all = String::new();
    for (index, sheet) in sheets.iter().take(affordable + 1).enumerate() {
        let name = String::from_iter(on_one_line(&sheet.name).chars().take(MAX_NAME_CHARS));
        let room = MAX_TEXT_BYTES.saturating_sub(all.len());
        match (index < affordable).then(|| read_sheet(&mut workbook, &sheet.name, room)) {
            Some(Ok(text)) if text.is_empty() => {}
            Some(Ok(text)) => all += &format!("{SHEET_MARK}{name}{SHEET_MARK}{text}"),
            Some(Err(error)) if all.is_empty() => return Err(error),
            // The first sheet past the limits is named, so that the admin sees that there is more.
            _ => return Ok(format!("{all}{SHEET_MARK}{name} …{SHEET_MARK}")),
        }
    }
    Ok(all)
}

/// Packs the parts that hold text anew, and says how many sheets may be read. calamine must not see
/// the others: it would copy a font's name into each style, and a small file could take gigabytes.
fn needed_parts(bytes: &[u8]) -> Result<(Bytes, usize), FileError> {
    bail_if!(count(bytes, END_OF_ARCHIVE) > MAX_ENDS, NotText);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(NotText))?;
    let mut kept = ZipWriter::new(Bytes::default());
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut keep = |name: &str, xml: &[u8]| {
        kept.start_file(name, stored).or(Err(NotText))?;
        kept.write_all(xml).or(Err(NotText))
    };
    keep("_rels/.rels", ROOT.as_bytes())?;
    let (mut packed, mut unpacked, mut tags, mut affordable) = (0, 0, 0, MAX_SHEETS_READ);
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(NotText))?;
        let Some(name) = needed_name(part.name_raw()) else { continue };
        // Many entries can lead to the same bytes, and the sizes that they state may be false.
        packed = part.compressed_size().saturating_add(packed);
        let (mut xml, room) = (Vec::new(), MAX_UNPACKED_BYTES - unpacked);
        part.take(room as u64 + 1).read_to_end(&mut xml).or(Err(NotText))?;
        let own_tags = count(&xml, b"<");
        (unpacked, tags) = (unpacked + xml.len(), tags + own_tags);
        bail_if!(packed > bytes.len() as u64 || xml.len() > room, TooLargeUnpacked);
        bail_if!(tags > MAX_TAGS || name == LINKS && xml.len() > MAX_LINKS_BYTES, TooLargeUnpacked);
        bail_if!(name == WORKBOOK && count(&xml, b"sheet") > MAX_SHEET_MENTIONS, TooLargeUnpacked);
        // Many names can lead to one large sheet, so each is charged as if it were the largest.
        let times = (MAX_UNPACKED_BYTES / xml.len().max(1)).min(MAX_TAGS / own_tags.max(1));
        affordable = if name.contains("sheet") { times.min(affordable) } else { affordable };
        keep(&name, &xml)?;
    }
    Ok((kept.finish().or(Err(NotText))?, affordable))
}

/// Some programs number the workbook's part, so it is given the usual name.
fn needed_name(stored: &[u8]) -> Option<String> {
    match String::from_utf8_lossy(stored).to_ascii_lowercase().replace('\\', "/") {
        name if name.starts_with("xl/workbook") => Some(WORKBOOK.to_owned()),
        name if name.starts_with("xl/_rels/workbook") => Some(LINKS.to_owned()),
        name if name.contains("sheet") && name.ends_with(".xml") => Some(name),
        name => (name == "xl/sharedstrings.xml").then_some(name),
    }
}

fn count(bytes: &[u8], pattern: &[u8]) -> usize {
    bytes.windows(pattern.len()).filter(|window| *window == pattern).count()
}

/// Reads cell by cell, since two far-apart cells would make a whole range huge.
fn read_sheet(workbook: &mut Xlsx<Bytes>, name: &str, room: usize) -> Result<String, FileError> {
    let mut cells = workbook.worksheet_cells_reader(name).or(Err(NotText))?;
    let (mut text, mut last) = (String::new(), (0, 0));
    while let Some(cell) = cells.next_cell().or(Err(NotText))? {
        let value = Data::from(cell.get_value().clone());
        let value =
            if value.is_bool() { value.to_string().to_uppercase() } else { value.to_string() };
        if !value.is_empty() {
            let (row, column) = cell.get_position();
            let rows = row.saturating_sub(last.0).max((row != last.0).into()) as usize;
            let columns = column.saturating_sub(if rows == 0 { last.1 } else { 0 }) as usize;
            bail_if!(text.len() + rows + columns + value.len() > room, TooLargeUnpacked);
            let value = value.replace(char::is_control, " ").replace('"', "”");
            text.extend(["\n".repeat(rows), "\t".repeat(columns), value]);
            last = (row, column);
        }
    }
    Ok(text)
}
