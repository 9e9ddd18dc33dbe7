//! How hard each set of rules is.

use super::{Language, Vocabulary};

pub const MAX_ATTEMPTS: u8 = 200;

// Par in hundredths of a guess, by length from 3, each as [no repeats, repeats].
// `cargo test --release measure_par -- --ignored --nocapture` measures and prints them.
const NUMBERS: [[u16; 2]; 4] = [[518, 583], [539, 609], [588, 650], [657, 700]];
const NUMBERS_WITH_LEADING_ZERO: [[u16; 2]; 4] = [[523, 593], [548, 616], [596, 655], [662, 705]];
const ENGLISH: [[u16; 2]; 5] = [[767, 808], [652, 692], [559, 602], [526, 573], [499, 548]];
const SPANISH: [[u16; 2]; 5] = [[649, 661], [657, 708], [554, 598], [524, 574], [502, 556]];
const RUSSIAN: [[u16; 2]; 5] = [[782, 801], [672, 700], [615, 646], [588, 621], [569, 604]];
const KOREAN: [[u16; 2]; 5] = [[735, 761], [684, 722], [613, 671], [554, 623], [494, 561]];
const JAPANESE: [[u16; 2]; 5] = [[1609, 1632], [1174, 1244], [909, 930], [622, 656], [544, 576]];

pub fn par(vocabulary: Vocabulary, length: u8, repeats: bool, leading_zero: bool) -> u16 {
    let table: &[_] = match vocabulary.language() {
        None if leading_zero => &NUMBERS_WITH_LEADING_ZERO,
        None => &NUMBERS,
        Some(Language::English) => &ENGLISH,
        Some(Language::Spanish) => &SPANISH,
        Some(Language::Russian) => &RUSSIAN,
        Some(Language::Korean) => &KOREAN,
        Some(Language::Japanese) => &JAPANESE,
    };
    table[usize::from(length - 3)][usize::from(repeats)]
}

/// With 73 kana, over half of all guesses score nothing at four letters, and a third do at five.
pub fn default_length(vocabulary: Vocabulary) -> u8 {
    if vocabulary == Vocabulary::Dictionary(Language::Japanese) { 5 } else { 4 }
}

/// A careful player runs out of these less than once in a thousand games.
pub fn default_attempts(vocabulary: Vocabulary, length: u8, repeats: bool, adversary: bool) -> u8 {
    let extra = 2 * u8::from(repeats) + 2 * u8::from(adversary);
    match (vocabulary, length) {
        (Vocabulary::Digits, ..=4) => 10 + extra,
        (Vocabulary::Digits, 5) => 12 + extra,
        (Vocabulary::Digits, _) => 14 + extra,
        (Vocabulary::Dictionary(Language::Japanese), _) => 50 + extra,
        _ => MAX_ATTEMPTS,
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Rules;
    use crate::testing::simulation::{careful_games, every_rule_set};

    fn measure(rules: Rules, games: usize) -> (f64, usize) {
        let lengths: Vec<_> = careful_games(rules, games).iter().map(Vec::len).collect();
        let lost = lengths.iter().filter(|&&n| n > rules.attempts().into()).count();
        (100.0 * lengths.iter().sum::<usize>() as f64 / games as f64, lost)
    }

    #[test]
    fn par_matches_careful_play() {
        for rules in every_rule_set().filter(|rules| rules.length() <= 4) {
            let (mean, lost) = measure(rules, 200);
            assert!((mean / f64::from(rules.par()) - 1.0).abs() < 0.08, "{rules:?}: {mean}");
            assert_eq!(lost, 0, "{rules:?}");
        }
    }

    #[test]
    #[ignore = "takes minutes, even in a release build"]
    fn measure_par() {
        const GAMES: usize = 5000;
        let mut stale = 0;
        for rules in every_rule_set() {
            let (mean, lost) = measure(rules, GAMES);
            println!("{mean:.0}, {lost} of {GAMES} lost: {rules:?}");
            stale += usize::from((mean - f64::from(rules.par())).abs() > 1.0);
            assert!(lost * 1000 < GAMES);
        }
        assert_eq!(stale, 0, "the tables differ from the figures above");
    }
}
