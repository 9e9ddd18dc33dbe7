//! Turns what a person typed into plain digits and capitals.
//!
//! Only what cannot change the meaning is dropped. `we'll` is not WELL and `½` is not 12, so both
//! are refused.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::common::bail_if;

pub const MAX_TYPED_CHARS: usize = 100;
/// These characters are invisible, although Unicode files them under letters or symbols.
pub(super) const BLANKS: [char; 6] =
    ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}', '\u{2800}', '\u{fffc}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypingError {
    TooLong,
    Unreadable(char),
}

enum Stroke {
    Symbols(String),
    /// Means nothing wherever it stands.
    Filler,
    /// Is ignored before or after the guess, and refused inside it.
    Punctuation,
    Unreadable,
}

pub fn read_symbols(text: &str) -> Result<String, TypingError> {
    bail_if!(text.chars().nth(MAX_TYPED_CHARS).is_some(), TypingError::TooLong);
    let mut symbols = String::new();
    let mut punctuation = None;
    for typed in text.chars() {
        match (classify(typed), punctuation) {
            (Stroke::Symbols(_), Some(inside)) => return Err(TypingError::Unreadable(inside)),
            (Stroke::Symbols(more), None) => symbols += &more,
            (Stroke::Punctuation, None) if !symbols.is_empty() => punctuation = Some(typed),
            (Stroke::Punctuation | Stroke::Filler, _) => {}
            (Stroke::Unreadable, _) => return Err(TypingError::Unreadable(typed)),
        }
    }
    Ok(symbols)
}

fn classify(typed: char) -> Stroke {
    match typed {
        // A right-to-left override shows the symbols in the other order.
        '\u{202e}' => return Stroke::Unreadable,
        _ if BLANKS.contains(&typed) => return Stroke::Filler,
        // Dashes that Unicode files under letters or symbols.
        'ー' | '−' => return Stroke::Filler,
        'ʼ' | '´' => return Stroke::Punctuation,
        _ => {}
    }
    let plain: String = typed.nfkd().filter(|&c| !is_mark(c)).collect();
    match typed.general_category_group() {
        GeneralCategoryGroup::Mark | GeneralCategoryGroup::Separator => Stroke::Filler,
        GeneralCategoryGroup::Other => match typed.general_category() {
            GeneralCategory::Control | GeneralCategory::Format => Stroke::Filler,
            _ => Stroke::Unreadable,
        },
        GeneralCategoryGroup::Letter => letters(&plain),
        GeneralCategoryGroup::Number => match decimal_value(typed) {
            Some(value) => Stroke::Symbols(value.to_string()),
            // ① and ¹ are one digit; ⑩, ½ and Ⅴ are not.
            None if plain.len() == 1 && plain.as_bytes()[0].is_ascii_digit() => {
                Stroke::Symbols(plain)
            }
            None => Stroke::Unreadable,
        },
        _ if is_separator(typed, &plain) => Stroke::Filler,
        // These stand in for letters, even at the edge of a word.
        _ if matches!(&*plain, "@" | "&" | "%") => Stroke::Unreadable,
        GeneralCategoryGroup::Punctuation => Stroke::Punctuation,
        GeneralCategoryGroup::Symbol => match plain.as_bytes() {
            [b'`' | b'~' | b'^' | b'<' | b'>' | b'=' | b'+'] => Stroke::Punctuation,
            [letter] if letter.is_ascii_alphabetic() => letters(&plain),
            _ => Stroke::Unreadable,
        },
    }
}

fn is_mark(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark
}

fn is_separator(typed: char, plain: &str) -> bool {
    typed.general_category() == GeneralCategory::DashPunctuation
        || !plain.is_empty() && plain.chars().all(|c| ".,;:/|_·•・、。،٫٬".contains(c))
}

fn letters(plain: &str) -> Stroke {
    let capitals = plain.to_uppercase();
    // These have no decomposition.
    let spelled = match &*capitals {
        "Æ" => "AE",
        "Œ" => "OE",
        "Ø" => "O",
        "Ł" => "L",
        "Đ" => "D",
        other => other,
    };
    let is_english = spelled.bytes().all(|letter| letter.is_ascii_uppercase());
    if is_english { Stroke::Symbols(spelled.to_owned()) } else { Stroke::Unreadable }
}

/// Unicode encodes the decimal digits of every script as unbroken runs from zero to nine.
fn decimal_value(digit: char) -> Option<usize> {
    let is_decimal = |c: &char| c.general_category() == GeneralCategory::DecimalNumber;
    let run = ('\0'..=digit).rev().take_while(is_decimal).count();
    run.checked_sub(1).map(|before| before % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_as_people_type_them() {
        for typed in [
            " 1465 ",
            "1 4 6 5",
            "1,4,6,5",
            "1-4–6—5",
            "1.465",
            "1\u{a0}465\n",
            "１４６５。",
            "١٤٦٥",
            "۱۴۶۵",
            "१४६५",
            "𝟭𝟰𝟲𝟱",
            "①④⑥⑤",
            "1\u{fe0f}\u{20e3}4\u{fe0f}\u{20e3}65",
            "\u{feff}\u{200e}14\u{200b}65\u{2069}",
            "`1465`",
            "||1465||",
            "#1465?!",
        ] {
            assert_eq!(read_symbols(typed).as_deref(), Ok("1465"), "{typed:?}");
        }
    }

    #[test]
    fn words_as_people_type_them() {
        for typed in [
            "cafe",
            "Café",
            "cafe\u{301}",
            "ｃａｆｅ",
            "C A F E",
            "“cafe”",
            "**cafe**",
            "'cafe'…",
            "ⓒafe",
        ] {
            assert_eq!(read_symbols(typed).as_deref(), Ok("CAFE"), "{typed:?}");
        }
        for (typed, word) in [("ﬁsh", "FISH"), ("fısh", "FISH"), ("FİSH", "FISH"), ("æon", "AEON")]
        {
            assert_eq!(read_symbols(typed).as_deref(), Ok(word), "{typed:?}");
        }
    }

    #[test]
    fn nothing_is_read_as_a_different_guess() {
        for (typed, culprit) in [
            ("we'll", '\''),
            ("she’d", '’'),
            ("c*at", '*'),
            ("$hip", '$'),
            ("@rch", '@'),
            ("½34", '½'),
            ("⑩23", '⑩'),
            ("Ⅴan", 'Ⅴ'),
            ("a™", '™'),
            ("🅱ath", '🅱'),
            ("12+34", '+'),
            ("вath", 'в'),
            ("\u{202e}1234", '\u{202e}'),
        ] {
            assert_eq!(read_symbols(typed), Err(TypingError::Unreadable(culprit)), "{typed:?}");
        }
    }

    #[test]
    fn the_limit_counts_characters() {
        assert!(read_symbols(&"１".repeat(MAX_TYPED_CHARS)).is_ok());
        assert_eq!(read_symbols(&"1".repeat(MAX_TYPED_CHARS + 1)), Err(TypingError::TooLong));
    }
}
