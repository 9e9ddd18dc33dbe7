//! `cargo fuzz run --dev --sanitizer none lists`

#![no_main]

use std::io::{Cursor, Write};

use moo::unstable::{Language, Upload, Word, read_list};
use zip::write::SimpleFileOptions;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[choices, column], bytes)) = bytes.split_first_chunk() else { return };
    let languages =
        [None, Some(Language::Spanish), Some(Language::Korean), Some(Language::Japanese)];
    let upload = Upload {
        list_name: "Animals".to_owned(),
        header: [None, Some(true), Some(false)][usize::from(choices % 3)],
        column: (column < 4).then(|| column.to_string()),
        language: languages[usize::from(choices >> 2 & 3)],
        content: Ok(if choices < 0xc0 { bytes.to_vec() } else { workbook(bytes) }),
    };
    for entry in read_list(&upload).into_iter().flat_map(|(_, parsed)| parsed.entries) {
        // Whoever types a secret as the board shows it must win.
        assert_eq!(Word::spell_in(upload.language, entry.word.as_str()).as_ref(), Ok(&entry.word));
        // The store separates words by white space, and meanings by lines.
        assert!(!entry.word.as_str().contains(char::is_whitespace));
        assert!(entry.meaning.is_none_or(|meaning| !meaning.contains(['\n', '\0'])));
    }
});

/// A fuzzer would never get an archive's checksums right, so it writes only the sheet.
fn workbook(cells: &[u8]) -> Vec<u8> {
    let link = |kind, target| {
        format!(r#"<Relationships><Relationship Id="a" Type="x/relationships/{kind}" Target="{target}"/></Relationships>"#).into_bytes()
    };
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#.to_vec(),
        ),
        (
            "xl/worksheets/sheet1.xml",
            [b"<worksheet><sheetData>", cells, b"</sheetData></worksheet>"].concat(),
        ),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(&xml).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
