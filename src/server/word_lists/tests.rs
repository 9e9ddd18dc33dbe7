use encoding_rs::{BIG5, EUC_KR, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

use super::*;

const WORDS: [&str; 4] = ["CAFÉ", "NIÑO", "OTTER", "STRAẞE"];

fn upload(bytes: impl Into<Vec<u8>>, header: Option<bool>) -> Result<ParsedList, FileError> {
    let (list_name, file_name) = ("Animals".to_owned(), "week3.csv".to_owned());
    read(&Upload { list_name, file_name, header, content: Ok(bytes.into()) })
}

fn words(parsed: &ParsedList) -> Vec<&str> {
    parsed.words.iter().map(Word::as_str).collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn files_as_people_save_them_give_the_same_list() {
    let plain = "café\nniño\notter\nStraße\n";
    let texts = [
        plain,
        "café, niño, otter, Straße",
        "café;niño;\notter;Straße;",
        "café\tniño\totter\tStraße",
        "café、niño，otter；Straße",
        "sep=;\n\"café\";\"niño\"\n\"otter\";\"Straße\"",
        "\n\n café \n\nniño\n\nCAFÉ\n\notter\n\nStraße\n\notter\n",
        "café\rniño\rotter\rStraße\u{1a}",
        "1. café\n2) niño\n- otter\n• Straße",
        "a. café\nb) niño\n(c) otter\nd)Straße",
        "\"café\nniño\notter\nStraße",
        "```csv\nword\ncafé\nniño\notter\nStraße\n```",
        "Week,Details,\nword,meaning,level\ncafé,\"hot\nblack\",1\nniño,boy,2\notter,,3\nStraße,road,1",
        "(1)café\n２．niño\n3-otter\n・Straße",
        "café\nniño\n\n# wild\notter\nPlaces:\nStraße",
        "café،niño؛otter，Straße",
        "word,meaning\ncafé,hot, black\nniño,boy\notter\nStraße,road",
        "Spelling words,Notes\ncafé,easy\nniño,hard\notter,\nStraße,",
        "Week 1: café, niño, otter\nStraße",
        "Word\ncafé\nniño\notter\nStraße",
        "animals\ncafé\nniño\notter\nStraße",
        "Spelling:\ncafé\nniño\notter\nStraße",
        "Spelling\n========\ncafé\nniño\notter\nStraße",
        "Spelling\ncafé, niño, otter, Straße",
        "# by Class 4, autumn\nOur week 3 words\n\nwords\ncafé\nniño\notter\nStraße",
        "Spelling,,\n,,\nNo,Word,Meaning\n1,café,\"hot, black\"\n2,niño,boy\n3,otter,\n4,Straße,road\n,,",
    ];
    for text in texts {
        let crlf = text.replace('\n', "\r\n");
        let marked = format!("\u{feff}{crlf}");
        let (western, _, is_lossy) = WINDOWS_1252.encode(&crlf);
        let mut files = vec![text.into(), marked.clone().into_bytes()];
        files.extend(
            [&crlf, &marked]
                .iter()
                .flat_map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]),
        );
        files.extend((!is_lossy).then(|| western.to_vec()));
        for (index, file) in files.into_iter().enumerate() {
            assert_eq!(
                upload(file, None).as_ref().map(words),
                Ok(WORDS.into()),
                "{text:?}, form {index}"
            );
        }
    }
}

#[test]
fn the_admin_settles_what_the_file_leaves_open() {
    let table = "Spanish,English\ngato,cat\nperro,dog, hound";
    assert_eq!(upload(table, None).unwrap().unnamed_columns, Some(2));
    assert_eq!(words(&upload(table, Some(true)).unwrap()), ["GATO", "PERRO"]);
    assert_eq!(words(&upload("Pets\ncat\ndog", Some(true)).unwrap()), ["CAT", "DOG"]);
    assert_eq!(words(&upload("name\ngame", Some(false)).unwrap()), ["NAME", "GAME"]);
    assert_eq!(words(&upload("game\nname\nfame", None).unwrap()), ["GAME", "NAME", "FAME"]);
}

#[test]
fn each_skipped_entry_has_its_line_and_its_cause() {
    let parsed =
        upload("cat\nCat\nsea lion\nx\nhippopotamuses\n42\n\n\nc🐮w\nR2-D2\n猫咪", None).unwrap();
    assert_eq!(words(&parsed), ["CAT", "R2D2", "猫咪"]);
    let lines = parsed
        .skipped
        .iter()
        .map(|(why, cells)| (*why, cells.iter().map(|cell| cell.line).collect()));
    let expected = [
        (Skip::Duplicate, vec![2]),
        (Skip::SeveralWords, vec![3]),
        (Skip::TooShort, vec![4]),
        (Skip::TooLong, vec![5]),
        (Skip::NotLetters, vec![6, 9]),
    ];
    assert_eq!(lines.collect::<Vec<(_, Vec<_>)>>(), expected);
}

#[test]
fn punctuation_never_joins_two_words() {
    let parsed =
        upload("Obi-Wan\nO’Neil\n猫（ねこ）\nりんご・みかん\n猫／犬\ncat[n]\ncat|dog", None)
            .unwrap();
    assert_eq!(
        (words(&parsed), parsed.skipped[&Skip::SeveralWords].len()),
        (vec!["OBIWAN", "ONEIL"], 5)
    );
}

#[test]
fn another_encoding_is_named_and_never_misread() {
    for (encoding, text) in [
        (WINDOWS_1251, "корова\nбык\nсобака"),
        (SHIFT_JIS, "りんご\nみかん\nぶどう"),
        (EUC_KR, "사과\n포도\n바나나"),
        (BIG5, "蘋果\n香蕉\n葡萄"),
    ] {
        assert_eq!(
            upload(encoding.encode(text).0, None),
            Err(FileError::Encoding { detected: encoding.name() })
        );
        assert_eq!(upload(utf16(text, u16::to_le_bytes), None).unwrap().words.len(), 3);
    }
}

#[test]
fn excel_for_macs_encoding_is_named_too() {
    assert_eq!(
        upload(encoding_rs::MACINTOSH.encode("niño\ncafé\nárbol").0, None),
        Err(FileError::Encoding { detected: "Mac Roman" })
    );
}

#[test]
fn limits_hold_at_their_edges() {
    let numbered = |count| (0..count).map(|n| format!("w{n}\n")).collect::<String>();
    assert_eq!(upload(numbered(MAX_WORDS), None).unwrap().words.len(), MAX_WORDS);
    assert_eq!(upload(numbered(MAX_WORDS + 1), None), Err(FileError::TooManyWords));
    assert!(upload(" ".repeat(MAX_BYTES), None).is_ok());
    assert_eq!(upload(" ".repeat(MAX_BYTES + 1), None), Err(FileError::TooLarge));
    for file in
        [&b"PK\x03\x04\x14\0"[..], b"{\\rtf1 cat}", b"\x01\x02\x03", b"cat\0\ndog\npig\nhen\n"]
    {
        assert_eq!(upload(file, None), Err(FileError::NotText));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn every_word_that_is_taken_can_be_typed(text in "(\\PC{0,5}[,;\t\n\"]){0,12}", header: Option<bool>) {
        for word in upload(text, header).map(|parsed| parsed.words).unwrap_or_default() {
            prop_assert_eq!(Word::spell(word.as_str()), Ok(word));
        }
    }
}
