use std::io::{Cursor, Write};

use encoding_rs::{BIG5, EUC_KR, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use super::*;

const WORDS: [&str; 4] = ["CAFÉ", "NIÑO", "OTTER", "STRAẞE"];

fn file(bytes: impl Into<Vec<u8>>) -> Upload {
    let (list_name, file_name) = ("Animals".to_owned(), "week3.csv".to_owned());
    Upload {
        list_name,
        file_name,
        header: None,
        column: None,
        language: None,
        content: Ok(bytes.into()),
    }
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

#[test]
fn files_as_people_save_them_give_the_same_words() {
    let texts = [
        "café\nniño\notter\nStraße\n",
        "café, niño, otter, Straße",
        "café,niño,otter,Straße",
        "café; niño; otter;\nStraße; café; niño",
        "café\tniño\totter\tStraße",
        "café、niño，otter；Straße",
        "café،niño؛otter，Straße",
        "\n\n café \n\nniño\n\nCAFÉ\n\notter\n\nStraße\n\notter\n",
        "café\rniño\rotter\rStraße\u{1a}",
        "1. café\n2) niño\n- otter\n• Straße",
        "a. café\nb) niño\n(c) otter\nd)Straße",
        "(1)café\n２．niño\n3-otter\n・Straße",
        "①café\n❷ niño\n3 otter\n⑷Straße",
        "\"café\nniño\notter\nStraße",
        "```csv\nword\ncafé\nniño\notter\nStraße\n```",
        "café\nniño\n\n# wild\notter\nPlaces:\nStraße",
        "Week 1: café, niño, otter\nStraße",
        "Word\ncafé\nniño\notter\nStraße",
        "Spanish\nel café\nel niño\nan otter\ndie Straße",
        "\"café, el\"\n\"niño, -ña\"\notter (n)\nStraße [f]",
        "animals\ncafé\nniño\notter\nStraße",
        "Spelling:\ncafé\nniño\notter\nStraße",
        "Spelling\n========\ncafé\nniño\notter\nStraße",
        "Spelling\ncafé, niño, otter, Straße",
        "# by Class 4, autumn\nOur week 3 words\n\nwords\ncafé\nniño\notter\nStraße",
        "sep=;\n\"café\";\"coffee\"\nniño;boy\notter;\nStraße;road",
        "Week,Details,\nword,meaning,level\ncafé,\"hot\nblack\",1\nniño,boy,2\notter,,3\nStraße,road,1",
        "word,meaning\ncafé,hot, black\nniño,boy\notter\nStraße,road",
        "Spelling words,Notes\ncafé,easy\nniño,hard\notter,\nStraße,",
        "Spelling,,\n,,\nNo,Word,Meaning\n1,café,\"hot, black\"\n2,niño,boy\n3,otter,\n4,Straße,road\n,,",
    ];
    for text in texts {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let files = [
            text.into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ];
        for (index, bytes) in files.into_iter().enumerate() {
            let entries = parse(file(bytes)).unwrap().entries;
            assert_eq!(
                Vec::from_iter(entries.iter().map(|entry| entry.word.as_str())),
                WORDS,
                "{text:?}, form {index}"
            );
        }
    }
}

#[test]
fn a_table_gives_one_column_of_words_and_their_meanings() {
    for text in [
        "vaca\tcow\ntoro\tbull\nleche\tmilk",
        "word\nvaca\tcow\ntoro\tbull\nleche\tmilk",
        "vaca - cow\ntoro - bull\nleche - milk",
        "1. vaca: cow\n2. toro: bull\n3. leche: milk",
        "vaca = cow\ntoro = bull\nleche = milk",
        "vaca, cow\ntoro, bull\nleche, milk",
        "1. vaca - cow\n2. toro- bull\n\nDrinks:\n3) leche=milk",
        "vaca-cow\ntoro-bull\nleche-milk",
        "vaca,cow;toro,bull;leche,milk",
        "Topic,Spanisch,English\nFarm,vaca,cow\n,toro,bull\nTopic,Spanisch,English\nFood,leche,milk",
        "| Spanish | English |\n|---|---|\n| vaca | cow |\n| toro | bull |\n| leche | milk |",
        "la vaca\tcow\nel toro (m)\tbull\nleche, la\tmilk",
        "Meaning;Word\ncow;vaca\nbull;toro\nmilk;leche",
        "#,Word ID,Spanish,Word type,English\n1,a1,vaca,f,cow\n2,a2,toro,m,bull\n3,a3,leche,f,milk",
        "w01,noun,vaca,cow\nw02,verb,toro,bull\nw03,adjective,leche,milk",
        "la,vaca,cow\nel,toro,bull\nla,leche,milk",
        "#separator:tab\n#guid column:1\n#deck column:2\nxKq\tFarm\tvaca\tcow\nbTz\tZoo\ttoro\tbull\nmYh\tFood\tleche\tmilk",
        "<i>vaca</i>\t<div>cow</div>\n&nbsp;toro<br>\tbull\nleche[sound:a.mp3]&nbsp;\tmilk",
    ] {
        assert_eq!(taken(file(text)), "VACA=cow TORO=bull LECHE=milk", "{text:?}");
    }
}

#[test]
fn the_admin_settles_what_the_file_leaves_open() {
    let table = "Tier,Übersetzung\nKuh,cow\nStier,bull";
    assert_eq!(taken(file(table)), "TIER=Übersetzung KUH=cow STIER=bull");
    for column in ["2", "b", " übersetzung"] {
        let upload = Upload { header: Some(true), column: Some(column.to_owned()), ..file(table) };
        assert_eq!(taken(upload), "COW=Kuh BULL=Stier");
    }
    assert_eq!(
        parse(Upload { column: Some("3".to_owned()), ..file(table) }),
        Err(FileError::NoSuchColumn(2))
    );
    assert_eq!(taken(Upload { header: Some(true), ..file("Pets\ncat\ndog") }), "CAT DOG");
    assert_eq!(taken(Upload { header: Some(false), ..file("name\ngame") }), "NAME GAME");
    assert_eq!(taken(file("game\nname\nfame")), "GAME NAME FAME");
    let spanish = Upload { language: Some(Language::Spanish), ..file("cow,vaca\nmilk,leche") };
    assert_eq!(taken(spanish), "VACA=cow LECHE=milk");
    assert_eq!(taken(file("Spanish\nFrench")), "SPANISH FRENCH");
    assert_eq!(taken(file("Name: Class 4\nhat\nT-shirt\ncoat\nsock")), "HAT TSHIRT COAT SOCK");
    assert_eq!(taken(file("term,definition\n")), "");
    assert_eq!(taken(file("word,meaning\n,cow\n,bull")), "");
}

#[test]
fn each_skipped_entry_has_its_line_and_its_cause() {
    let text =
        "cat\nCat\nsea lion\nx\nhippopotamuses\n42\n\n\nc🐮w\nR2-D2\n猫咪\n?ód?\nObi-Wan\n猫／犬";
    assert_eq!(taken(file(text)), "CAT R2D2 猫咪 OBIWAN");
    let skipped = parse(file(text)).unwrap().skipped.into_iter();
    let lines = skipped.map(|(why, cells)| (why, cells.iter().map(|cell| cell.line).collect()));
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
    let other =
        source.read_again("A", Reading { sheet: Some(2), ..Reading::default() }, None).unwrap();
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
        ("badger,a digger, striped\nwren,a small bird, brown", "BADGER=a digger WREN=a small bird"),
        ("배추01\n가지02\nbank²\nlight 1\nmp3", "배추 가지 BANK LIGHT MP3"),
        ("wer?\n¿dónde?", "WER DÓNDE"),
        ("ス－プ\nボ-ル\nカレ-\nノ-ト", "スープ ボール カレー ノート"),
        ("ねこ-cat\nいぬ-dog\nとり-bird", "ねこ=cat いぬ=dog とり=bird"),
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
    let far_apart = workbook(&[("A1", "vaca"), ("XFD1048576", "toro")]);
    let packed = workbook(&[("A1", &" ".repeat(MAX_UNPACKED_BYTES))]);
    for bytes in [far_apart, packed] {
        assert_eq!(parse(file(bytes)), Err(FileError::TooLargeUnpacked));
    }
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
