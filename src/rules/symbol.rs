//! One byte for each digit, and for each letter of Moo's languages, so that a code fits a register.
//!
//! ASCII digits and capitals are themselves. The other letters follow Z in Unicode's order, so
//! codes sort as their text does.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::VariantArray;

use super::Language;

static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let alphabets = Language::VARIANTS.iter().map(|language| language.alphabet());
    // The punctuation fills the gap in ASCII between the digits and the capitals.
    alphabets.chain([DIGITS, ":;<=>?@"]).flat_map(split).sorted().dedup().collect()
});

pub const DIGITS: &str = "0123456789";

/// Each character of an alphabet.
pub fn split(alphabet: &str) -> impl Iterator<Item = &str> {
    alphabet.matches(|_| true)
}

pub fn of(letter: char) -> Option<u8> {
    if letter.is_ascii() {
        return letter.is_ascii_alphanumeric().then_some(letter as u8);
    }
    NAMES.binary_search(&&*letter.encode_utf8(&mut [0; 4])).ok().map(|index| b'0' + index as u8)
}

pub fn name(symbol: u8) -> &'static str {
    NAMES[usize::from(symbol - b'0')]
}
