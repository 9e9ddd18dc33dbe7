//! `cargo fuzz run --dev --sanitizer none lists`

#![no_main]

use moo::unstable::{Upload, Word, read_list};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, bytes)) = bytes.split_first() else { return };
    let upload = Upload {
        list_name: "Animals".to_owned(),
        file_name: "animals.csv".to_owned(),
        header: [None, Some(true), Some(false)][usize::from(first % 3)],
        content: Ok(bytes.to_vec()),
    };
    for word in read_list(&upload).into_iter().flat_map(|parsed| parsed.words) {
        // Whoever types a secret as the board shows it must win.
        assert_eq!(Word::spell(word.as_str()).as_ref(), Ok(&word));
        // The store separates words by white space.
        assert!(!word.as_str().contains(char::is_whitespace));
    }
});
