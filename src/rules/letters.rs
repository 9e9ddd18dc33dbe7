//! Turns what a person typed into capitals of any alphabet.
//!
//! Accents are kept, since they tell words apart in most languages.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::input::BLANKS;
use super::{MAX_TYPED_CHARS, TypingError, hangul, look_alikes};
use crate::common::bail_if;

/// Marks on one letter. No script needs more, and a taller pile spills over the board.
const MAX_MARKS: usize = 4;
/// It only stretches an Arabic word.
const TATWEEL: char = '\u{640}';
const ACUTE: char = '\u{301}';
const DOT_ABOVE: char = '\u{307}';

pub fn read_letters(text: &str) -> Result<String, TypingError> {
    bail_if!(text.chars().nth(MAX_TYPED_CHARS).is_some(), TypingError::TooLong);
    let mut capitals = String::new();
    let mut base = None;
    let mut marks = 0;
    for typed in mend_long_vowels(text.trim()).chars().filter(|&c| !means_nothing(c)) {
        bail_if!(!may_spell(typed), TypingError::Unreadable(typed));
        // Decomposed, a loose jamo would join the syllable beside it.
        let parts = if hangul::is_loose(typed) { vec![typed] } else { typed.nfkd().collect() };
        for part in parts.into_iter().filter(|&c| !means_nothing(c)) {
            if part.general_category_group() != GeneralCategoryGroup::Mark {
                base = Some(capital(part));
                marks = 0;
                capitals.extend(base);
            } else if marks == MAX_MARKS || base.is_none() {
                return Err(TypingError::Unreadable(typed));
            } else if !base.is_some_and(|base| is_lost_in_capitals(base, part)) {
                marks += 1;
                capitals.push(part);
            }
        }
    }
    Ok(look_alikes::mend(capitals).nfc().map(hangul::loosen).collect())
}

/// People type a dash for ー. Between kana and anything else, a dash only parts the two.
pub fn mend_long_vowels(text: &str) -> String {
    let is_kana = |c: char| matches!(c, 'ぁ'..='ヺ' | 'ー' | 'ｦ'..='ﾟ');
    let mut mended = String::new();
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let is_dash =
            c.general_category() == GeneralCategory::DashPunctuation || "−─━～~".contains(c);
        let is_inside =
            rest.peek().is_none_or(|&next| is_kana(next) || !next.is_alphanumeric() && next != ' ');
        mended.push(if is_dash && is_inside && mended.ends_with(is_kana) { 'ー' } else { c });
    }
    mended
}

/// Spaces, invisible marks and punctuation: OBI-WAN and O'NEIL are their letters alone.
fn means_nothing(c: char) -> bool {
    use GeneralCategory::{Control, Format};
    use GeneralCategoryGroup::{Punctuation, Separator};
    match c {
        // An override shows the letters in another order, and the rest stand in for letters.
        '\u{202e}' | '@' | '&' | '%' => false,
        '`' | '~' | TATWEEL | '´' | 'ʼ' | '\u{fe00}'..='\u{fe0f}' => true,
        _ if BLANKS.contains(&c) => true,
        _ if matches!(c.general_category(), Control | Format) => true,
        _ => matches!(c.general_category_group(), Punctuation | Separator),
    }
}

fn may_spell(c: char) -> bool {
    use GeneralCategoryGroup::{Letter, Mark};
    matches!(c.general_category_group(), Letter | Mark)
        || c.general_category() == GeneralCategory::DecimalNumber
}

/// Always one letter for one, where the usual capital of ß is two.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (letter, capitals.next(), capitals.next()) {
        ('ß', ..) => 'ẞ',

        (_, Some(capital), None) => capital,
        _ => letter,
    }
}

/// Greek capitals take no accent. Which of I and İ goes with i depends on the language, so the
/// two are one letter.
fn is_lost_in_capitals(base: char, mark: char) -> bool {
    matches!((base, mark), ('Α'..='Ω', ACUTE) | ('I', DOT_ABOVE))
}

#[cfg(test)]
mod tests {
    use crate::rules::{CodeError, TypingError, Word};

    #[test]
    fn case_and_composition_make_no_difference() {
        for (spellings, word, length) in [
            (&["ёжик", "Е\u{308}ЖИК", " Ёжик! "][..], "ЁЖИК", 4),
            (&["Straße", "STRAẞE"], "STRAẞE", 6),
            (&["λόγος", "ΛΟΓΟΣ", "λογοσ"], "ΛΟΓΟΣ", 5),
            (&["İzmir", "izmir", "IZMIR", "İZMİR"], "IZMIR", 5),
            (&["niño", "NIN\u{303}O"], "NIÑO", 4),
            (&["야구", "\u{110b}\u{1163}\u{1100}\u{116e}"], "야구", 2),
            (&["ゲーム", "ｹﾞｰﾑ", "ゲ-ム", "ゲ－ム", "ゲ―ム", "ｹﾞ-ﾑ"], "ゲーム", 3),
            (&["コ-ヒ- ", "コ−ヒ〜。"], "コーヒー", 4),
            (&["кошка", "кошкa", "KOшKA"], "КОШКА", 5),
            (&["cаt", "cat"], "CAT", 3),
            (&["ㄱㄴㄷ", "\u{1100}\u{1102}\u{1103}"], "ㄱㄴㄷ", 3),
            (&["Obi-Wan", "ｏｂｉ wan"], "OBIWAN", 6),
            (&["किताब"], "किताब", 3),
        ] {
            for typed in spellings {
                let read = Word::spell(typed).unwrap();
                assert_eq!((read.as_str(), read.length()), (word, length), "{typed}");
            }
        }
    }

    #[test]
    fn what_is_no_letter_is_refused() {
        let pile = format!("a{}", "\u{301}".repeat(5));
        for (typed, culprit) in [("c🐮w", '🐮'), ("<@1>", '<'), ("½", '½'), (&pile, '\u{301}')]
        {
            assert_eq!(
                Word::spell(typed),
                Err(CodeError::Typing(TypingError::Unreadable(culprit)))
            );
        }
    }
}
