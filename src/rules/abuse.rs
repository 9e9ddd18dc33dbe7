//! The words that Moo will not show to others.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use strum::VariantArray;

use super::language::fold;
use super::{Dictionary, Language, Word, look_alikes};

/// For each language, in the order of [`Language::VARIANTS`], the shapes of its words, each with
/// its [`letter_set`].
type Lists = Vec<BTreeMap<String, u64>>;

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

static SWEARING: LazyLock<Lists> = lists!("swearing.txt", "swearing.txt");
static UNMISTAKABLE: LazyLock<Lists> =
    LazyLock::new(|| read([include_str!("../../words/edits/unmistakable.txt")]));

fn read<const N: usize>(files: [&str; N]) -> Lists {
    let read = |(file, &language): (&str, &Language)| {
        let words =
            file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let shapes = words.map(|word| shape(&word.to_uppercase(), Some(language)));
        shapes.map(|shape| (shape.clone(), letter_set(&shape))).collect()
    };
    files.into_iter().zip(Language::VARIANTS).map(read).collect()
}

/// What a reader takes a spelling for, whatever look-alikes it is disguised in.
fn shape(spelling: &str, language: Option<Language>) -> String {
    fold(spelling, language).chars().map(look_alikes::latin).collect()
}

/// A disguise has every letter of its word, so comparing these rules out nearly all at once.
fn letter_set(shape: &str) -> u64 {
    shape.chars().fold(0, |set, letter| set | 1 << (u32::from(letter) % 64))
}

/// Whether a shape is a word that was padded or stretched to fit a game, as XXDART and DAAART are.
fn is_disguise_of(shape: &str, word: &str) -> bool {
    let is_unmistakable = UNMISTAKABLE[0].contains_key(word);
    let is_inside = |shape: &str, word: &str| {
        shape.split_once(word).is_some_and(|(before, after)| {
            is_unmistakable || is_padding(before) && is_padding(after)
        })
    };
    is_inside(shape, word) || is_stretched(shape) && is_inside(&squeeze(shape), &squeeze(word))
}

/// Any other letter by itself could be part of a real word in a language that Moo does not know.
fn is_padding(text: &str) -> bool {
    text.chars().all(|letter| "QXZ".contains(letter))
        || text.chars().count() > 1 && squeeze(text).chars().count() == 1
}

/// Real words double their letters, but hardly ever triple them.
fn is_stretched(text: &str) -> bool {
    text.chars().tuple_windows().any(|(first, second, third)| first == second && second == third)
}

/// Writes each run of a letter once.
fn squeeze(text: &str) -> String {
    text.chars().dedup().collect()
}

impl Word {
    /// Whether a reader would take it for the other. A word of the dictionary is no disguise.
    pub fn looks_like(&self, other: &Self, language: Option<Language>) -> bool {
        let own = shape(self.as_str(), language);
        let other = shape(other.as_str(), language);
        own == other
            || is_disguise_of(&own, &other) && !self.is_in_dictionary(language.unwrap_or_default())
    }

    pub fn is_in_dictionary(&self, language: Language) -> bool {
        self.in_language(Some(language))
            .code()
            .is_some_and(|code| Dictionary::of(language).has(code))
    }

    /// Whether it is a slur in any language, and no ordinary word of this one.
    pub fn is_slur(&self, language: Option<Language>) -> bool {
        let is_listed = |(slurs, &language): (&BTreeMap<String, u64>, &Language)| {
            let shape = shape(self.as_str(), Some(language));
            let letters = letter_set(&shape);
            slurs
                .iter()
                .any(|(slur, needed)| needed & !letters == 0 && is_disguise_of(&shape, slur))
        };
        let mut lists = [&SLURS, &UNMISTAKABLE]
            .into_iter()
            .flat_map(|lists| lists.iter().zip(Language::VARIANTS));
        !self.is_in_dictionary(language.unwrap_or_default()) && lists.any(is_listed)
    }

    /// Whether it is too coarse to announce as a secret. With no language, any language's count.
    pub fn is_offensive(&self, language: Option<Language>) -> bool {
        self.is_in(&OFFENSIVE, language)
    }

    pub fn is_swearing(&self, language: Option<Language>) -> bool {
        self.is_in(&SWEARING, language)
    }

    fn is_in(&self, lists: &Lists, language: Option<Language>) -> bool {
        let lists = lists.iter().zip(Language::VARIANTS);
        let mut own =
            lists.filter(|&(_, &other)| language.is_none_or(|language| language == other));
        own.any(|(words, &language)| words.contains_key(&shape(self.as_str(), Some(language))))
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
        for text in [
            "spice",
            "snigger",
            "raccoon",
            "cocoon",
            "корова",
            "travelogue",
            "Mongolia",
            "retardant",
            "retarder",
        ] {
            assert!(!word(text).is_slur(None), "{text}");
        }
        assert!(!word("negro").is_slur(Some(Language::Spanish)));
    }

    #[test]
    fn a_short_slur_is_known_when_padded_or_stretched_to_any_length() {
        for text in ["coonxx", "xxcoon", "xcoonx", "coonz", "aacoon", "coooon", "xfaaag", "жиииид"]
        {
            assert!(word(text).is_slur(None), "{text}");
        }
        // These are Spanish, Dutch, French and Polish, which a list may hold with no language set.
        for text in ["japón", "jaap", "abord", "gipsowy", "jotto"] {
            assert!(!word(text).is_slur(None), "{text}");
        }
    }

    #[test]
    fn a_disguise_looks_like_its_word_and_another_real_word_does_not() {
        for text in ["d4rt", "dartxx", "daaart", "ooodart"] {
            assert!(word(text).looks_like(&word("dart"), None), "{text}");
        }
        for (text, other) in [("darts", "dart"), ("apex", "ape"), ("perro", "pero")] {
            assert!(!word(text).looks_like(&word(other), None), "{text}");
        }
    }

    #[test]
    fn no_secret_of_moos_own_is_offensive() {
        assert!(word("rape").is_offensive(Some(Language::English)));
        for &language in Language::VARIANTS {
            for length in 3..=7 {
                let (kind, length, language) = (Kind::Words, Some(length), Some(language));
                let rules = Rules::new(Options {
                    kind: Some(kind),
                    length,
                    language,
                    ..Options::default()
                })
                .unwrap();
                let mut secrets = rules.secrets().map(|code| Word::stored(&code.to_string()));
                assert_eq!(
                    secrets.find(
                        |secret| secret.is_offensive(language) || secret.is_swearing(language)
                    ),
                    None
                );
            }
        }
    }
}
