//! `cargo fuzz run --dev --sanitizer none parsers`

#![no_main]

use moo::unstable::{Kind, Options, Rules, custom_id, read_symbols};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(control) = custom_id::parse(text) {
        let printed = custom_id::print(&control);
        assert_eq!(custom_id::parse(&printed), Some(control));
    }

    let Ok(symbols) = read_symbols(text) else { return };
    assert!(symbols.bytes().all(|symbol| symbol.is_ascii_digit() || symbol.is_ascii_uppercase()));
    // Every plain symbol that was typed is kept, in order.
    let mut kept = symbols.chars();
    let mut plain = text.chars().filter(char::is_ascii_alphanumeric);
    assert!(plain.all(|typed| kept.any(|symbol| symbol == typed.to_ascii_uppercase())));
    // Nothing that Rust calls a digit is dropped.
    assert!(symbols.len() >= text.chars().filter(|c| c.is_numeric()).count());

    for kind in [Kind::Numbers, Kind::Words] {
        let options = Options { kind, length: Some(symbols.len() as i64), ..Options::default() };
        let rules = Rules::new(options).or(Rules::new(Options::default())).unwrap();
        if let Ok(code) = rules.read(text) {
            assert_eq!(code.to_string(), symbols);
            assert_eq!(rules.read(&symbols), Ok(code));
        }
    }
});
