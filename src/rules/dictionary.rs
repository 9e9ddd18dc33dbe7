//! The embedded word lists.
//!
//! Each file holds the sorted words of one length, so it is searched where it lies: no parsing at
//! start-up, and no heap.

use super::Code;

macro_rules! by_length {
    ($folder:literal: $($length:literal)*) => {
        [$(include_bytes!(concat!("../../words/", $folder, "/", $length, ".txt"))),*]
    };
}

const SHORTEST: usize = 3;
static GUESSES: [&[u8]; 5] = by_length!("guesses": 3 4 5 6 7);
static SECRETS: [&[u8]; 5] = by_length!("secrets": 3 4 5 6 7);
static MEANINGS: &str = concat!("\n", include_str!("../../words/meanings.txt"));

pub fn is_guess(code: &Code) -> bool {
    fn search<const LINE: usize>(word: &[u8]) -> bool {
        let (lines, _) = GUESSES[LINE - 1 - SHORTEST].as_chunks::<LINE>();
        lines.binary_search_by(|line| line[..LINE - 1].cmp(word)).is_ok()
    }
    let word = code.symbols().to_ascii_lowercase();
    match word.len() {
        3 => search::<4>(&word),
        4 => search::<5>(&word),
        5 => search::<6>(&word),
        6 => search::<7>(&word),
        7 => search::<8>(&word),
        _ => false,
    }
}

/// A secret's everyday meaning, as plain text.
pub fn meaning(word: Code) -> Option<&'static str> {
    let start = format!("\n{}\t", word.to_string().to_ascii_lowercase());
    MEANINGS.split_once(&start)?.1.lines().next()
}

pub fn secrets(length: u8) -> impl Iterator<Item = Code> {
    read(&SECRETS, length)
}

pub fn guesses(length: u8) -> impl Iterator<Item = Code> {
    read(&GUESSES, length)
}

fn read(lists: &[&'static [u8]; 5], length: u8) -> impl Iterator<Item = Code> + use<> {
    let length = usize::from(length);
    lists[length - SHORTEST].chunks(length + 1).filter_map(move |line| Code::new(&line[..length]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepted(word: &str) -> bool {
        is_guess(&Code::new(word).unwrap())
    }

    #[test]
    fn the_files_are_sorted_lines_of_one_width() {
        for lists in [GUESSES, SECRETS] {
            for (list, length) in lists.into_iter().zip(SHORTEST..) {
                let text = str::from_utf8(list).unwrap().strip_suffix('\n').unwrap();
                let words: Vec<_> = text.split('\n').collect();
                assert!(words.is_sorted_by(|a, b| a < b));
                assert!(words.iter().all(|word| word.len() == length));
                assert!(words.concat().bytes().all(|letter| letter.is_ascii_lowercase()));
            }
        }
    }

    #[test]
    fn there_are_enough_secrets_and_each_is_a_guess() {
        for (length, least) in [(3, 250), (4, 700), (5, 700), (6, 700), (7, 700)] {
            assert!(secrets(length).count() >= least, "{length} letters");
            assert!(secrets(length).all(|word| is_guess(&word)));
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
        let lines: std::collections::HashMap<_, _> =
            MEANINGS.lines().filter_map(|line| line.split_once('\t')).collect();
        for word in (3..=7).flat_map(secrets) {
            let text = lines[&*word.to_string().to_lowercase()];
            assert!(
                (1..=80).contains(&text.len()) && !text.contains(|c| "*_`~|<>[]\\@#".contains(c)),
                "{word}"
            );
        }
        assert_eq!(meaning(Code::new("cow").unwrap()), Some(lines["cow"]));
        assert_eq!(meaning(Code::new("8049").unwrap()), None);
    }

    #[test]
    fn expected_words_are_accepted() {
        let expected: Vec<_> = include_str!("../../words/expected.txt").lines().collect();
        let hits = expected.iter().filter(|word| accepted(word)).count();
        assert!(expected.len() >= 400 && hits * 100 >= expected.len() * 98, "{hits} accepted");
    }
}
