//! The costliest uploads that have been found within the limits. Each is read in a process of its
//! own, so that its memory can be told apart. Linux only.

use std::io::{Cursor, Write};
use std::process::Command;

use cpu_time::ProcessTime;
use moo::unstable::*;
use zip::write::SimpleFileOptions;

pub fn measure() {
    println!("\nupload | size | CPU | memory | result");
    for (name, bytes) in worst_files() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &bytes).unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child.arg("upload").arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{name}: {output:?}");
        print!("{name} | {} KiB | {}", bytes.len() >> 10, String::from_utf8_lossy(&output.stdout));
    }
}

pub fn read_one(path: &str) {
    let upload = upload(std::fs::read(path).unwrap());
    let before = peak_kib();
    let began = ProcessTime::now();
    let words = read_list(&upload).map(|(_, parsed)| parsed.entries.len());
    println!("{:.0?} | {} MiB | {words:?}", began.elapsed(), (peak_kib() - before) >> 10);
}

pub fn upload(bytes: Vec<u8>) -> Upload {
    Upload {
        list_name: "Worst".to_owned(),
        header: None,
        column: None,
        language: Some(Language::Korean),
        content: Ok(bytes),
    }
}

fn peak_kib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn worst_files() -> Vec<(&'static str, Vec<u8>)> {
    let made_up = |letters: &str, length: u32, count: usize| {
        let letters = Vec::from_iter(letters.chars());
        let letter = |n: usize, at| letters[n / letters.len().pow(at % 5) % letters.len()];
        let word = |n| (0..length).map(|at| letter(n, at)).chain(['\n']).collect::<String>();
        String::from_iter((0..count).map(word))
    };
    let strings =
        |text: &str| ("xl/sharedStrings.xml", format!("<sst><si><t>{text}</t></si></sst>"));
    let cell = r#"<c t="s"><v>0</v></c>"#;
    let rows = |row: &str, count| format!("<row>{row}</row>").repeat(count);
    let styles = format!(
        r#"<styleSheet><fonts><font><name val="{}"/></font></fonts><cellXfs>{}</cellXfs></styleSheet>"#,
        "a".repeat(100_000),
        r#"<xf fontId="0"/>"#.repeat(20_000)
    );
    let sheets = |count| {
        let sheet = |n| format!(r#"<sheet name="{n}" r:id="a"/>"#);
        (
            "xl/workbook.xml",
            format!("<workbook>{}</workbook>", String::from_iter((0..count).map(sheet))),
        )
    };
    let long_link = ("xl/_rels/workbook.xml.rels", link("worksheet", &"a".repeat(32_000)));
    let empty_strings = ("xl/sharedStrings.xml", format!("<sst>{}</sst>", "<si/>".repeat(499_000)));
    let far_right = r#"<c r="XFD1" t="s"><v>0</v></c>"#;
    let far_rows = (1..=63).map(|row| rows(&far_right.replace("D1", &format!("D{row}")), 1));
    let marked = "ᾧ\u{300}\u{302}".repeat(12);
    vec![
        ("500 words, repeated", made_up("bcdfg", 6, 500).repeat(71).into()),
        ("5,000 words, twice", made_up("aeginorst", 12, 5000).repeat(2).into()),
        (
            "5,000 Korean words",
            made_up("각난달람밥삿앙잦찬칵탄팔함곡논돌롬봅", 3, 5000).repeat(2).into(),
        ),
        ("commas over short rows", (",".repeat(130_000) + &"\na".repeat(65_000)).into()),
        ("commas over fewer rows", (",".repeat(240_000) + &"\na".repeat(9000)).into()),
        ("blank lines", " \n".repeat(131_000).into()),
        ("an old encoding", b"\xe9\xf1\xb0\xa1".repeat(65_000)),
        (
            "a long font in 20,000 styles",
            workbook(rows(cell, 1), [strings("ox"), ("xl/styles.xml", styles)]),
        ),
        ("one word in 250,000 rows", workbook(rows(cell, 250_000), [strings("zqk")])),
        ("a marked word in 10,000 rows", workbook(rows(cell, 9999), [strings(&marked)])),
        ("long cells", workbook(rows(&cell.repeat(24), 200), [strings(&"뷁".repeat(70))])),
        ("a run of a megabyte", workbook(rows(cell, 1), [strings(&"&amp;,".repeat(500_000))])),
        (
            "a megabyte of commas",
            workbook(rows(cell, 1), [strings(&("ox".to_owned() + &",".repeat(1_040_000)))]),
        ),
        ("cells far to the right", workbook(far_rows.collect(), [strings("ox")])),
        (
            "rows far down",
            workbook(rows(&far_right.replace("XFD1", "A1000000"), 1), [strings("ox")]),
        ),
        ("empty strings", workbook(String::new(), [empty_strings])),
        ("empty cells in eight sheets", workbook(rows(&"<c/>".repeat(999), 490), [sheets(8)])),
        ("entities in eight sheets", workbook("&amp;".repeat(1_600_000), [sheets(8)])),
        ("a long link in 590 sheets", workbook(String::new(), [sheets(590), long_link])),
    ]
}

fn link(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships><Relationship Id="a" Type="/relationships/{kind}" Target="{target}"/></Relationships>"#
    )
}

fn workbook<const N: usize>(rows: String, own_parts: [(&str, String); N]) -> Vec<u8> {
    let mut parts = std::collections::BTreeMap::from([
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/workbook.xml", r#"<workbook><sheet name="A" r:id="a"/></workbook>"#.to_owned()),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ]);
    parts.extend(own_parts);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
