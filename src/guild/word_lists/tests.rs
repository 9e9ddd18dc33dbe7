use std::io::{Cursor, Write};

use encoding_rs::{BIG5, EUC_KR, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use super::*;

const WORDS: &str = "CAFÉ NIÑO OTTER STRAẞE";

fn file(bytes: impl Into<Vec<u8>>) -> Upload {
    let list_name = "Animals".to_owned();
    Upload { list_name, header: None, column: None, language: None, content: Ok(bytes.into()) }
}

fn parse(upload: Upload) -> Result<ParsedList, FileError> {
    read(&upload).map(|(_, parsed)| parsed)
}

/// The words that are taken, each with `=` and its meaning if it has one.
fn taken(upload: Upload) -> String {
    let show =
        |Entry { word, meaning }| meaning.map_or(word.to_string(), |m| format!("{word}={m}"));
    Vec::from_iter(parse(upload).unwrap().entries.into_iter().map(show)).join(" ")
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// The words of a file in each encoding of Unicode, and whether it is saved with no preview.
fn however_saved(text: &str) -> (String, bool) {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()]
    {
        assert_eq!(parse(file(bytes)), parse(file(text)), "{text:?}");
    }
    (taken(file(text)), parse(file(text)).unwrap().is_certain())
}

#[test]
fn one_word_a_line_or_words_between_commas_need_no_preview() {
    for text in [
        "café\nniño\notter\nStraße\n",
        "\n\n café \n\nniño\n\notter\n\nStraße\n\n",
        "café, niño, otter, Straße",
        "café,niño,otter,Straße",
        "café; niño; otter;\nStraße",
        "café、niño，otter،Straße",
        "\"café\",\n\"niño\",\notter,\nStraße,",
    ] {
        assert_eq!(however_saved(text), (WORDS.to_owned(), true), "{text:?}");
    }
}

#[test]
fn a_file_that_loses_anything_is_shown_first() {
    for text in [
        "café, niño, otter\nStraße, café",
        "café\nniño\nCAFÉ\notter\nStraße",
        "1. café\n2) niño\n- otter\n• Straße",
        "a. café\nb) niño\n(c) otter\nd)Straße",
        "(1)café\n２．niño\n③otter\n・Straße",
        "\"café\nniño\notter\nStraße",
        "Week 1\ncafé\nniño\n\n# wild\notter\nPlaces:\nStraße",
        "el café\nel niño\nan otter (n)\ndie Straße [f]",
    ] {
        assert_eq!(however_saved(text), (WORDS.to_owned(), false), "{text:?}");
    }
}

#[test]
fn a_table_is_shown_first_with_a_sensible_choice_of_columns() {
    for text in [
        "vaca\tcow\ntoro\tbull\nleche\tmilk",
        "1. vaca - cow\n2. toro: bull\n3. leche = milk",
        "vaca, cow\ntoro, bull\nleche, milk",
        "vaca,\"cow\n\"\ntoro,bull\nleche,\"milk\n\"",
        "word,meaning\nVACA,cow\nTORO,bull\nLECHE,milk",
        "sep=;\nWort;Bedeutung\n\"vaca\";\"cow\"\ntoro;bull\nleche;milk",
        "Our farm,,\n,,\nNo,Mot,Traduction\n1,vaca,cow\n2,toro,bull\n3,leche,milk\n,,",
        "vaca,cow,f\ntoro,bull,m\nleche,milk,f",
        "vaca,cow,Es una vaca.\ntoro,bull,El toro come.\nleche,milk,Bebo leche.",
        "vaca\t/baka/\tcow\ntoro\t/toro/\tbull\nleche, la\t/letʃe/\tmilk",
        "#html:true\n<i>vaca</i>\t<div class=\"a\">cow</div>\n&nbsp;toro<br />\tbull\nleche[sound:a.mp3]\tmilk",
    ] {
        assert_eq!(
            however_saved(text),
            ("VACA=cow TORO=bull LECHE=milk".to_owned(), false),
            "{text:?}"
        );
    }
}

#[test]
fn a_column_of_numbers_is_not_chosen_though_most_entries_are_phrases() {
    let text = "1,ice cream,a cold dessert\n2,hot dog,a warm snack\n3,soup,a wet meal";
    assert_eq!(taken(file(text)), "SOUP=a wet meal");
}

#[test]
fn the_admin_settles_what_the_file_leaves_open() {
    let table = "tier,übersetzung\nKuh,cow\nStier,bull";
    assert_eq!(taken(file(table)), "TIER=übersetzung KUH=cow STIER=bull");
    for (column, header) in [("2", Some(true)), ("b", Some(true)), (" Übersetzung", None)] {
        let upload = Upload { header, column: Some(column.to_owned()), ..file(table) };
        assert_eq!(taken(upload), "COW=Kuh BULL=Stier");
    }
    let missing = parse(Upload { column: Some("3".to_owned()), ..file(table) });
    assert_eq!(missing, Err(FileError::NoSuchColumn(2)));
    assert_eq!(taken(Upload { header: Some(true), ..file("Pets\ncat\ndog") }), "CAT DOG");
    assert_eq!(
        taken(Upload { header: Some(false), ..file("Name,Game\nox,yak") }),
        "NAME=Game OX=yak"
    );

    let (grid, _) = read(&file("Mon,Tue,Wed\nant,bee,cat\ndog,elk,fox")).unwrap();
    for (words, expected) in
        [(Reading::EVERY_COLUMN, "ANT BEE CAT DOG ELK FOX"), (0b101, "ANT CAT DOG FOX")]
    {
        let entries =
            super::parse(&grid, Reading { words: Some(words), ..Reading::default() }, None, None)
                .unwrap()
                .entries;
        assert!(entries.iter().all(|entry| entry.meaning.is_none()));
        assert_eq!(
            Vec::from_iter(entries.iter().map(|entry| entry.word.as_str())).join(" "),
            expected
        );
    }
}

#[test]
fn a_row_with_no_word_and_a_meaning_that_changes_are_reported() {
    let parsed = parse(file(format!("vaca,cow\n,bull\nleche,{}", "m".repeat(81)))).unwrap();
    assert_eq!(
        Vec::from_iter(parsed.skipped[&Skip::Empty].iter().map(|cell| (cell.0, &*cell.1))),
        [(2, "bull")]
    );
    assert_eq!(parsed.changed, [("m".repeat(81), "m".repeat(79) + "…")]);
}

#[test]
fn a_meaning_hides_its_word_and_the_inflections_and_no_other() {
    for (word, meaning, shown) in [
        (
            "island",
            "land with water all around it, as islands have",
            "land with water all around it, as … have",
        ),
        ("study", "She studies (at a sturdy desk).", "She … (at a sturdy desk)."),
        ("ice", "ice-covered water", "… water"),
        ("cat", "Cats are a category of pet.", "… are a category of pet."),
        ("电脑", "電腦, computer", "…, computer"),
    ] {
        assert_eq!(Word::spell(word).unwrap().hidden_in(meaning).unwrap(), shown);
    }
}

#[test]
fn each_skipped_entry_has_its_line_and_its_cause() {
    let text =
        "cat\nCat\nsea lion\nx\nhippopotamuses\n42\n\n\nc🐮w\nR2-D2\n猫咪\n?ód?\nObi-Wan\n猫／犬";
    assert_eq!(taken(file(text)), "CAT R2-D2 猫咪 OBI-WAN");
    let skipped = parse(file(text)).unwrap().skipped.into_iter();
    let lines = skipped.map(|(why, cells)| (why, cells.iter().map(|cell| cell.0).collect()));
    let expected = [
        (Skip::Duplicate, vec![2]),
        (Skip::SeveralWords, vec![3, 14]),
        (Skip::TooShort, vec![4]),
        (Skip::TooLong, vec![5]),
        (Skip::NotLetters, vec![6, 9]),
        (Skip::Damaged, vec![12]),
    ];
    assert_eq!(lines.collect::<Vec<(_, Vec<_>)>>(), expected);
}

#[test]
fn older_encodings_are_read_and_named() {
    for (encoding, text) in [
        (WINDOWS_1250, "kráva\nbýček\nřezník\nměsíc\npříběh\nčlověk"),
        (WINDOWS_1251, "корова\nбык\nсобака"),
        (WINDOWS_1252, "café\nniño\ncorazón\nárbol"),
        (SHIFT_JIS, "りんご\nみかん\nぶどう"),
        (EUC_KR, "사과\n포도\n바나나"),
        (BIG5, "蘋果\n香蕉\n葡萄"),
    ] {
        let upload = file(encoding.encode(text).0);
        assert_eq!(parse(upload.clone()).unwrap().encoding, Some(encoding.name()));
        assert_eq!(taken(upload), text.to_uppercase().replace('\n', " "));
    }
}

/// Each cell is its address and its text.
fn workbook(cells: &[(&str, &str)]) -> Vec<u8> {
    sheets(&[("worksheet", cells)])
}

fn sheets(sheets: &[(&str, &[(&str, &str)])]) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |&(at, text): &(&str, &str)| match text {
        "#N/A" => format!(r#"<row><c r="{at}" t="e"><v>#N/A</v></c></row>"#),
        "TRUE" => format!(r#"<row><c r="{at}" t="b"><v>1</v></c></row>"#),
        _ => format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#),
    };
    let (mut parts, mut links, mut names) = (Vec::new(), String::new(), String::new());
    for (n, (kind, cells)) in sheets.iter().enumerate() {
        let cells = String::from_iter(cells.iter().map(cell));
        parts.push((
            format!("xl/{kind}s/sheet{n}.xml"),
            format!("<{kind}><sheetData>{cells}</sheetData></{kind}>"),
        ));
        links += &format!(
            r#"<Relationship Id="r{n}" Type="{RELATIONS}/{kind}" Target="{kind}s/sheet{n}.xml"/>"#
        );
        names += &format!(r#"<sheet name="Sheet {n}" r:id="r{n}"/>"#);
    }
    parts.push((
        "xl/_rels/workbook.xml.rels".to_owned(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    parts.push((
        "xl/workbook.xml".to_owned(),
        format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#),
    ));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_sheet_with_words_is_found_and_another_can_be_chosen() {
    let upload = file(sheets(&[
        ("chartsheet", &[]),
        ("worksheet", &[("A1", "See the next tab, please")]),
        ("worksheet", &[("A1", "often"), ("A2", "TRUE")]),
        ("worksheet", &[("A1", "vaca"), ("A2", "toro")]),
    ]));
    assert_eq!(taken(upload.clone()), "OFTEN TRUE");
    let (source, parsed) = read(&upload).unwrap();
    assert_eq!(parsed.sheets, ["Sheet 1", "Sheet 2", "Sheet 3"]);
    let other = super::parse(&source, Reading { sheet: Some(2), ..Reading::default() }, None, None)
        .unwrap();
    assert_eq!(other.entries[0].word.as_str(), "VACA");
    assert_eq!(parse(file(*b"\xd0\xcf\x11\xe0\xa1\xb1")), Err(FileError::LockedOrOld));
}

#[test]
fn lists_as_teachers_have_them() {
    for (text, words) in [
        (
            "кот,\"cat, tomcat\",noun\nсон,\"dream, sleep\",noun\nбежать,\"run, flee\",verb",
            "КОТ=cat, tomcat СОН=dream, sleep БЕЖАТЬ=run, flee",
        ),
        (
            "mar,sea\nlago,\"\nrío,river\narroyo,\"\nola,wave",
            "MAR=sea LAGO RÍO=river ARROYO OLA=wave",
        ),
        ("tilt\ta < b, or b > a\nlevel\ta<b and c>d", "TILT=a < b, or b > a LEVEL=a<b and c>d"),
        ("don’t\nsee-saw\nT-shirt\nl'été", "DON'T SEE-SAW T-SHIRT ÉTÉ"),
        ("배추01\n가지02\nbank²\nlight1\nmp3", "배추 가지 BANK LIGHT MP3"),
        ("wer?\n¿dónde?", "WER DÓNDE"),
        ("ス－プ\nボ-ル\nカレ-\nノ-ト", "スープ ボール カレー ノート"),
        ("Reading,Kanji,English\nやま,山,mountain\nパン,,bread", "やま=mountain パン=bread"),
    ] {
        assert_eq!(taken(file(text)), words);
    }
}

#[test]
fn a_workbook_is_read_within_its_limits() {
    let cells =
        [("B2", "Word"), ("D2", "Meaning"), ("B3", "vaca"), ("D3", "cow,\nox"), ("B5", "toro")];
    assert_eq!(taken(file(workbook(&cells))), "VACA=cow, ox TORO");
    assert!(!parse(file(workbook(&[("A1", "cat"), ("A2", "#N/A")]))).unwrap().is_certain());
    assert!(!parse(file("vaca, cow\ntoro, bull, ox")).unwrap().is_certain());
    let far_apart = workbook(&[("A1", "vaca"), ("XFD1048576", "toro")]);
    let packed = workbook(&[("A1", &" ".repeat(MAX_UNPACKED_BYTES))]);
    for bytes in [far_apart, packed] {
        assert_eq!(parse(file(bytes)), Err(FileError::TooLargeUnpacked));
    }
}

#[test]
fn a_workbook_has_two_hundred_sheets_at_most_and_names_the_first_that_is_not_read() {
    let many = |count| parse(file(sheets(&vec![("worksheet", &[("A1", "vaca")][..]); count])));
    assert_eq!(many(200).unwrap().sheets[7..], ["Sheet 7", "Sheet 8 …"]);
    assert_eq!(many(201), Err(FileError::TooLargeUnpacked));
}

#[test]
fn limits_hold_at_their_edges() {
    let numbered = |count| (0..count).map(|n| format!("w{n}\n")).collect::<String>();
    assert_eq!(parse(file(numbered(MAX_WORDS))).unwrap().entries.len(), MAX_WORDS);
    assert_eq!(parse(file(numbered(MAX_WORDS + 1))), Err(FileError::TooManyWords));
    assert!(parse(file(" ".repeat(MAX_BYTES))).is_ok());
    assert_eq!(parse(file(" ".repeat(MAX_BYTES + 1))), Err(FileError::TooLarge));
    for bytes in
        [&b"PK\x03\x04\x14\0"[..], b"{\\rtf1 cat}", b"\x89PNG\r\n\x1a\n\0", b"cat\0\ndog\n"]
    {
        assert_eq!(parse(file(bytes)), Err(FileError::NotText));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn every_word_that_is_taken_can_be_typed(text in "(\\PC{0,5}[,;\t\n\"]){0,12}", header: Option<bool>) {
        for Entry { word, .. } in parse(Upload { header, ..file(text) }).unwrap_or_default().entries {
            prop_assert_eq!(Word::spell(word.as_str()), Ok(word));
        }
    }
}

#[test]
fn a_workbooks_styles_are_never_read_and_its_sheets_are_limited() {
    let with_part = |name: &str, xml: String| {
        let plain = Cursor::new(workbook(&[("A1", "vaca")]));
        let mut archive = zip::ZipWriter::new_append(plain).unwrap();
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
        file(archive.finish().unwrap().into_inner())
    };
    // calamine would fail on this, if it read it.
    assert_eq!(taken(with_part("xl/styles.xml", "<styleSheet><fonts>".to_owned())), "VACA");
    for (name, xml) in [
        ("xl/workbook2.xml", "<sheet/>".repeat(601)),
        ("xl/_rels/workbook2.xml.rels", " ".repeat(33 << 10)),
        ("xl/sharedStrings.xml", "<si/>".repeat(500_000)),
    ] {
        assert_eq!(parse(with_part(name, xml)), Err(FileError::TooLargeUnpacked), "{name}");
    }
}

#[test]
fn entries_that_are_left_out_have_a_limit_too() {
    for entry in ["cow\n", "cow, "] {
        assert_eq!(taken(file(entry.repeat(MAX_ENTRIES))), "COW");
        assert_eq!(parse(file(entry.repeat(MAX_ENTRIES + 1))), Err(FileError::TooManyEntries));
    }
}
