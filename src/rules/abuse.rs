//! The words that Moo will not show to others.

use std::collections::HashSet;
use std::sync::LazyLock;

use strum::VariantArray;

use super::language::fold;
use super::{Dictionary, Language, Word, look_alikes};

/// A slur this long is no accident inside another word of an alphabet.
const UNMISTAKABLE_LETTERS: usize = 6;

/// For each language, in the order of [`Language::VARIANTS`], the shapes of its words.
type Lists = Vec<HashSet<String>>;

macro_rules! lists {
    ($file:literal, $($english:literal),*) => {
        LazyLock::new(|| {
            read([
                concat!($(include_str!(concat!("../../words/edits/", $english))),*),
                include_str!(concat!("../../words/es/edits/", $file)),
                include_str!(concat!("../../words/ru/edits/", $file)),
                include_str!(concat!("../../words/ko/edits/", $file)),
                include_str!(concat!("../../words/ja/edits/", $file)),
            ])
        })
    };
}

static SLURS: LazyLock<Lists> = lists!("slurs.txt", "guesses-blocked.txt", "slurs.txt");
static OFFENSIVE: LazyLock<Lists> = lists!("offensive.txt", "offensive.txt");

fn read(files: [&str; Language::VARIANTS.len()]) -> Lists {
    let read = |(file, &language): (&str, &Language)| {
        let words =
            file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        words.map(|word| shape(&word.to_uppercase(), Some(language))).collect()
    };
    files.into_iter().zip(Language::VARIANTS).map(read).collect()
}

/// What a reader takes a spelling for, whatever look-alikes it is disguised in.
fn shape(spelling: &str, language: Option<Language>) -> String {
    fold(spelling, language).chars().map(look_alikes::latin).collect()
}

impl Word {
    /// Whether a reader would take it for the other.
    pub fn looks_like(&self, other: &Self, language: Option<Language>) -> bool {
        shape(self.as_str(), language) == shape(other.as_str(), language)
    }

    pub fn is_in_dictionary(&self, language: Language) -> bool {
        self.in_language(Some(language))
            .code()
            .is_some_and(|code| Dictionary::of(language).has(code))
    }

    /// Whether it is a slur in any language, and no ordinary word of this one.
    pub fn is_slur(&self, language: Option<Language>) -> bool {
        let is_listed = |(slurs, &language): (&HashSet<String>, &Language)| {
            let shape = shape(self.as_str(), Some(language));
            let is_inside = |slur: &String| {
                shape.contains(slur) && slur.chars().count() >= UNMISTAKABLE_LETTERS
            };
            // Six jamo or kana are too few syllables to be sure of.
            let is_alphabet = !matches!(language, Language::Korean | Language::Japanese);
            slurs.contains(&shape) || is_alphabet && slurs.iter().any(is_inside)
        };
        !self.is_in_dictionary(language.unwrap_or_default())
            && SLURS.iter().zip(Language::VARIANTS).any(is_listed)
    }

    /// Whether it is too coarse to announce as a secret. With no language, any language's count.
    pub fn is_offensive(&self, language: Option<Language>) -> bool {
        let lists = OFFENSIVE.iter().zip(Language::VARIANTS);
        let mut own =
            lists.filter(|&(_, &other)| language.is_none_or(|language| language == other));
        own.any(|(words, &language)| words.contains(&shape(self.as_str(), Some(language))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Kind, Options, Rules};

    fn word(text: &str) -> Word {
        Word::spell(text).unwrap()
    }

    #[test]
    fn a_slur_is_known_through_its_disguises() {
        for text in ["faggot", "fággöt", "f4gg0t", "xxfaggotsxx", "fаggоt", "СООN"] {
            assert!(word(text).is_slur(None), "{text}");
        }
        for text in ["spice", "snigger", "raccoon", "cocoon", "корова"] {
            assert!(!word(text).is_slur(None), "{text}");
        }
        assert!(!word("negro").is_slur(Some(Language::Spanish)));
    }

    #[test]
    fn no_secret_of_moos_own_is_offensive() {
        assert!(word("rape").is_offensive(Some(Language::English)));
        for &language in Language::VARIANTS {
            for length in 3..=7 {
                let (kind, length, language) = (Kind::Words, Some(length), Some(language));
                let rules =
                    Rules::new(Options { kind, length, language, ..Options::default() }).unwrap();
                let mut secrets = rules.secrets().map(|code| Word::stored(&code.to_string()));
                assert_eq!(secrets.find(|secret| secret.is_offensive(language)), None);
            }
        }
    }
}
