//! The embedded word lists.
//!
//! Each file holds the words of one length, sorted by their letters, so it is searched where it
//! lies: no parsing at start-up, and no heap.

use std::cmp::Ordering;

use super::language::fold;
use super::{Code, Language};

const SHORTEST: usize = 3;
static ENGLISH_MEANINGS: &str = concat!("\n", include_str!("../../words/meanings.txt"));

/// A file for each length.
type Files = [&'static str; 5];

pub struct Dictionary {
    language: Language,
    guesses: Files,
    secrets: Files,
}

macro_rules! dictionary {
    ($language:ident, $folder:literal) => {
        &Dictionary {
            language: Language::$language,
            guesses: dictionary!($folder, "guesses": 3 4 5 6 7),
            secrets: dictionary!($folder, "secrets": 3 4 5 6 7),
        }
    };
    ($folder:literal, $list:literal: $($length:literal)*) => {
        [$(include_str!(concat!("../../", $folder, "/", $list, "/", $length, ".txt"))),*]
    };
}

impl Dictionary {
    /// Never inlined, or the binary could hold a copy of the files for each caller.
    #[inline(never)]
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => dictionary!(English, "words"),
            Language::Spanish => dictionary!(Spanish, "words/es"),
            Language::Russian => dictionary!(Russian, "words/ru"),
            Language::Korean => dictionary!(Korean, "words/ko"),
            Language::Japanese => dictionary!(Japanese, "words/ja"),
        }
    }

    /// How the word with these letters is written, in lower case. `None` if it is no guess.
    pub fn spelling(&self, word: Code) -> Option<&'static str> {
        let mut lines = *self.guesses.get(word.symbols().len().checked_sub(SHORTEST)?)?;
        while !lines.is_empty() {
            let start = lines[..lines.floor_char_boundary(lines.len() / 2)].rfind('\n');
            let (before, rest) = lines.split_at(start.map_or(0, |end| end + 1));
            let (line, after) = rest.split_once('\n')?;
            match self.code(line)?.cmp(&word) {
                Ordering::Equal => return Some(line),
                Ordering::Less => lines = after,
                Ordering::Greater => lines = before,
            }
        }
        None
    }

    pub fn has(&self, word: Code) -> bool {
        self.spelling(word).is_some()
    }

    /// A secret's everyday meaning, as plain text. Only English has meanings.
    pub fn meaning(&self, word: Code) -> Option<&'static str> {
        let meanings = (self.language == Language::English).then_some(ENGLISH_MEANINGS)?;
        let start = format!("\n{}\t", word.to_string().to_ascii_lowercase());
        meanings.split_once(&start)?.1.lines().next()
    }

    pub fn secrets(&self, length: u8) -> impl Iterator<Item = Code> {
        self.read(&self.secrets, length)
    }

    pub fn guesses(&self, length: u8) -> impl Iterator<Item = Code> {
        self.read(&self.guesses, length)
    }

    fn read(&self, files: &Files, length: u8) -> impl Iterator<Item = Code> {
        files[usize::from(length) - SHORTEST].lines().filter_map(|line| self.code(line))
    }

    fn code(&self, line: &str) -> Option<Code> {
        let folded = || Code::of_letters(&fold(&line.to_uppercase(), Some(self.language)));
        Code::new(line).or_else(folded)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;
    use crate::rules::symbol;

    fn accepted(word: &str) -> bool {
        Dictionary::of(Language::English).has(Code::new(word).unwrap())
    }

    #[test]
    fn each_file_is_sorted_and_of_one_length_and_alphabet() {
        for &language in Language::VARIANTS {
            let dictionary = Dictionary::of(language);
            for files in [dictionary.guesses, dictionary.secrets] {
                for (file, length) in files.into_iter().zip(SHORTEST..) {
                    let read = |line| dictionary.code(line).unwrap_or_else(|| panic!("{line}"));
                    let words: Vec<_> = file.lines().map(read).collect();
                    assert!(file.ends_with('\n') && words.is_sorted_by(|a, b| a < b), "{language}");
                    assert!(words.iter().all(|word| word.symbols().len() == length), "{language}");
                    let used: BTreeSet<_> = words.iter().flat_map(Code::symbols).collect();
                    assert!(used.iter().all(|&&s| language.alphabet().contains(symbol::name(s))));
                }
            }
        }
    }

    #[test]
    fn there_are_enough_secrets_and_each_is_a_guess() {
        for &language in Language::VARIANTS {
            let dictionary = Dictionary::of(language);
            for length in 3..=7 {
                let least = if language == Language::English { 250 } else { 60 };
                assert!(dictionary.secrets(length).count() >= least, "{language} {length}");
                assert!(dictionary.secrets(length).all(|word| dictionary.has(word)));
            }
        }
    }

    #[test]
    fn guesses_have_inflections_both_spellings_and_modern_words() {
        for word in ["bats", "added", "colour", "color", "grey", "gray", "app", "wifi", "emoji"] {
            assert!(accepted(word), "{word}");
        }
        assert!(!accepted("xqzv"));
    }

    #[test]
    fn every_secret_has_a_plain_meaning() {
        let english = Dictionary::of(Language::English);
        let lines: std::collections::HashMap<_, _> =
            ENGLISH_MEANINGS.lines().filter_map(|line| line.split_once('\t')).collect();
        for word in (3..=7).flat_map(|length| english.secrets(length)) {
            let text = lines[&*word.to_string().to_lowercase()];
            assert!(
                (1..=80).contains(&text.len()) && !text.contains(|c| "*_`~|<>[]\\@#".contains(c)),
                "{word}"
            );
        }
        assert_eq!(english.meaning(Code::new("cow").unwrap()), Some(lines["cow"]));
        assert_eq!(english.meaning(Code::new("8049").unwrap()), None);
    }

    #[test]
    fn expected_words_are_accepted() {
        let expected: Vec<_> = include_str!("../../words/expected.txt").lines().collect();
        let hits = expected.iter().filter(|word| accepted(word)).count();
        assert!(expected.len() >= 400 && hits * 100 >= expected.len() * 98, "{hits} accepted");
    }
}
