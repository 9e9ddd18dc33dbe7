//! The languages that words are played in, and which letters each takes for the same.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::hangul;

const TILDE: char = '\u{303}';
const DIAERESIS: char = '\u{308}';
const SMALL_KANA: [&str; 2] = ["ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ"];
const HEBREW_FINALS: [&str; 2] = ["ךםןףץ", "כמנפצ"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "ru")]
    Russian,
    #[strum(serialize = "ko")]
    Korean,
    #[strum(serialize = "ja")]
    Japanese,
}

impl Language {
    /// Its letters, in the order in which its speakers recite them.
    pub fn alphabet(self) -> &'static str {
        match self {
            Self::English => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Spanish => "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
            Self::Russian => "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            Self::Korean => "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ",
            Self::Japanese => {
                "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめも\
                 やゆよらりるれろわをんーがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔ"
            }
        }
    }

    /// Whether this mark leaves its letter the same, as in the language's own word games.
    fn ignores(self, letter: char, mark: char) -> bool {
        match self {
            Self::English => letter.is_ascii(),
            Self::Spanish => letter.is_ascii() && (letter, mark) != ('N', TILDE),
            Self::Russian => (letter, mark) == ('Е', DIAERESIS),
            Self::Korean | Self::Japanese => false,
        }
    }
}

/// A word of a server's list keeps these in its spelling, but they are not letters.
pub const MARKS: [char; 2] = ['\'', '-'];

/// The letters that a spelling in capitals is scored in. With no language, it drops only the
/// differences that no language counts.
pub fn fold(spelling: &str, language: Option<Language>) -> String {
    if spelling.is_ascii() {
        return spelling.replace(MARKS, "");
    }
    let mut letters = String::new();
    let mut letter = ' ';
    for part in spelling.nfd() {
        if is_optional(letter, part) || MARKS.contains(&part) {
            continue;
        }
        if is_combining_mark(part) {
            let is_ignored = language.is_some_and(|language| language.ignores(letter, part));
            letters.extend((!is_ignored).then_some(part));
            continue;
        }
        letter = replace(HEBREW_FINALS, hiragana(part));
        match language {
            Some(Language::Korean) => letters.extend(hangul::basic_jamo(letter)),
            Some(Language::Japanese) => letters.push(replace(SMALL_KANA, letter)),
            _ => letters.push(letter),
        }
    }
    letters.nfc().collect()
}

/// Marks that textbooks add and other writers leave out: Hebrew and Arabic vowels, and the stress
/// on a Cyrillic vowel.
fn is_optional(letter: char, mark: char) -> bool {
    match mark {
        '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}' => true,
        '\u{300}' | '\u{301}' => "АЕИОУЫЭЮЯІЄЪ".contains(letter),
        _ => false,
    }
}

fn hiragana(letter: char) -> char {
    const DISTANCE: u32 = 'ァ' as u32 - 'ぁ' as u32;
    match letter {
        'ァ'..='ヶ' | 'ヽ' => char::from_u32(u32::from(letter) - DISTANCE).unwrap_or(letter),
        _ => letter,
    }
}

fn replace([from, to]: [&str; 2], letter: char) -> char {
    from.chars().zip(to.chars()).find(|&(old, _)| old == letter).map_or(letter, |(_, new)| new)
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use crate::rules::{Spelling, Word};

    #[test]
    fn each_language_has_its_own_letters() {
        for (language, typed, letters) in [
            (Some(Spanish), "pingüíño", "PINGUIÑO"),
            (Some(English), "piñata", "PINATA"),
            (Some(Russian), "ёжи\u{301}й", "ЕЖИЙ"),
            (Some(Korean), "사과", "ㅅㅏㄱㅗㅏ"),
            (Some(Korean), "꽤닭ㅐ", "ㄱㄱㅗㅏㅣㄷㅏㄹㄱㅏㅣ"),
            (Some(Japanese), "キッテぎゅー", "きつてぎゆー"),
            (None, "árbol", "ÁRBOL"),
            (None, "ёлка", "ЁЛКА"),
            (None, "キッテ", "きって"),
            (None, "молоко\u{301}", "МОЛОКО"),
            (None, "ќе", "ЌЕ"),
            (None, "שָׁלוֹם", "שלומ"),
            (None, "قَـلَم", "قلم"),
            (None, "أَب", "أب"),
            (None, "ㅅ사과ㄱㅏ", "ㅅ사과ㄱㅏ"),
        ] {
            let word = Word::spell_in(language, typed).unwrap();
            assert_eq!(word.letters().collect::<String>(), letters, "{typed}");
        }
    }
}
