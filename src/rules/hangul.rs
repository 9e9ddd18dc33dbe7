//! The jamo that Korean syllables are made of.

/// The loose jamo for each place in a syllable, in Unicode's order.
const FIRST: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const LAST: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// Whether it is a jamo as a keyboard types it alone, which joins no syllable.
pub fn is_loose(letter: char) -> bool {
    ('ㄱ'..='ㅣ').contains(&letter)
}

/// The loose form of a jamo from a syllable. Any other letter stays as it is.
pub fn loosen(letter: char) -> char {
    let (forms, first) = match letter {
        '\u{1100}'..='\u{1112}' => (FIRST, 0x1100),
        '\u{1161}'..='\u{1175}' => (VOWELS, 0x1161),
        '\u{11a8}'..='\u{11c2}' => (LAST, 0x11a8),
        _ => return letter,
    };
    forms.chars().nth(letter as usize - first).unwrap_or(letter)
}

/// Splits a double, a cluster or a compound vowel into the 24 basic jamo.
pub fn basic_jamo(letter: char) -> impl Iterator<Item = char> {
    let letter = loosen(letter);
    let parts = match letter {
        'ㄲ' => "ㄱㄱ",
        'ㄸ' => "ㄷㄷ",
        'ㅃ' => "ㅂㅂ",
        'ㅆ' => "ㅅㅅ",
        'ㅉ' => "ㅈㅈ",
        'ㄳ' => "ㄱㅅ",
        'ㄵ' => "ㄴㅈ",
        'ㄶ' => "ㄴㅎ",
        'ㄺ' => "ㄹㄱ",
        'ㄻ' => "ㄹㅁ",
        'ㄼ' => "ㄹㅂ",
        'ㄽ' => "ㄹㅅ",
        'ㄾ' => "ㄹㅌ",
        'ㄿ' => "ㄹㅍ",
        'ㅀ' => "ㄹㅎ",
        'ㅄ' => "ㅂㅅ",
        'ㅐ' => "ㅏㅣ",
        'ㅒ' => "ㅑㅣ",
        'ㅔ' => "ㅓㅣ",
        'ㅖ' => "ㅕㅣ",
        'ㅘ' => "ㅗㅏ",
        'ㅙ' => "ㅗㅏㅣ",
        'ㅚ' => "ㅗㅣ",
        'ㅝ' => "ㅜㅓ",
        'ㅞ' => "ㅜㅓㅣ",
        'ㅟ' => "ㅜㅣ",
        'ㅢ' => "ㅡㅣ",
        _ => "",
    };
    parts.chars().chain(parts.is_empty().then_some(letter))
}
