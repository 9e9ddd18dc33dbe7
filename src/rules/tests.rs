use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::testing::seeded;
use crate::testing::simulation::every_rule_set;

fn code(text: &str) -> Code {
    Code::new(text).unwrap()
}

fn classic() -> Rules {
    Rules::new(Options::default()).unwrap()
}

fn words(length: usize) -> Rules {
    let options =
        Options { kind: Some(Kind::Words), length: Some(length as i64), ..Options::default() };
    Rules::new(options).unwrap()
}

/// Crosses symbols off as a person does on paper.
fn naive_score(secret: &[u8], guess: &[u8]) -> Score {
    let (mut used, mut score) = ([false; 7], Score::NOTHING);
    for place in 0..secret.len() {
        if secret[place] == guess[place] {
            used[place] = true;
            score.bulls += 1;
        }
    }
    for place in (0..guess.len()).filter(|&place| secret[place] != guess[place]) {
        if let Some(found) = (0..secret.len()).find(|&i| !used[i] && secret[i] == guess[place]) {
            used[found] = true;
            score.cows += 1;
        }
    }
    score
}

#[test]
fn known_games_score_as_they_should() {
    let bath: &[_] = &[
        ("DART", 1, 1),
        ("PART", 1, 1),
        ("ROMP", 0, 0),
        ("READ", 0, 1),
        ("TANK", 1, 1),
        ("RATS", 2, 0),
        ("BATS", 3, 0),
        ("BATH", 4, 0),
    ];
    for (rules, secret, turns) in [
        (classic(), "8049", &[("1465", 0, 1), ("1645", 1, 0), ("1648", 1, 1)][..]),
        (words(4), "BATH", bath),
        (words(4), "BATH", &[("TOOT", 0, 1)]),
        (words(5), "DREAD", &[("ADDED", 1, 3)]),
        (words(5), "SPEED", &[("ABIDE", 0, 2)]),
    ] {
        let mut puzzle = Puzzle::new(rules, code(secret));
        for &(guess, bulls, cows) in turns {
            assert_eq!(puzzle.guess(guess).unwrap().score, Score { bulls, cows }, "{guess}");
            assert_eq!(puzzle.is_over(), guess == secret);
        }
    }
}

#[test]
fn the_scorer_agrees_with_a_naive_one_on_all_classic_pairs() {
    let codes: Vec<_> = classic().secrets().collect();
    for secret in &codes {
        let score = secret.scorer();
        for guess in &codes {
            assert_eq!(score(guess), naive_score(secret.symbols(), guess.symbols()));
        }
    }
}

#[test]
fn the_number_of_codes_is_known() {
    for (repeats, leading_zero, count) in
        [(false, false, 4536), (false, true, 5040), (true, false, 9000), (true, true, 10_000)]
    {
        let options = Options {
            repeats: Some(repeats),
            leading_zero: Some(leading_zero),
            ..Options::default()
        };
        assert_eq!(Rules::new(options).unwrap().secrets().count(), count);
    }
}

#[test]
fn options_are_checked_at_their_edges() {
    let rules = |kind, length, attempts| {
        Rules::new(Options { kind, length, attempts, ..Options::default() })
    };
    assert_eq!((classic().attempts(), words(4).attempts()), (10, 200));
    assert!(rules(Some(Kind::Numbers), Some(6), Some(200)).is_ok());
    assert!(rules(Some(Kind::Words), Some(7), Some(1)).is_ok());
    for (kind, length) in [(Kind::Numbers, 7), (Kind::Numbers, 2), (Kind::Words, 8 + 252)] {
        assert_eq!(rules(Some(kind), Some(length), None), Err(RulesError::Length(kind)));
    }
    for attempts in [-1, 0, 201, 257] {
        assert_eq!(rules(Some(Kind::Numbers), None, Some(attempts)), Err(RulesError::Attempts));
    }
    let options =
        Options { kind: Some(Kind::Words), leading_zero: Some(true), ..Options::default() };
    assert_eq!(Rules::new(options), Err(RulesError::LeadingZeroInWords));
}

#[test]
fn each_bad_code_has_its_own_cause() {
    for (rules, text, cause) in [
        (classic(), "", CodeError::WrongLength(0)),
        (classic(), "123", CodeError::WrongLength(3)),
        (classic(), "123456789", CodeError::WrongLength(9)),
        (classic(), "12a4", CodeError::WrongSymbol('A')),
        (classic(), "1231", CodeError::Repeated('1')),
        (classic(), "0123", CodeError::LeadingZero),
        (words(4), "b4th", CodeError::WrongSymbol('4')),
        (words(4), "xqzv", CodeError::UnknownWord),
    ] {
        assert_eq!(rules.read(text), Err(cause), "{text}");
    }
}

#[test]
fn duds_pile_up_and_a_guess_of_duds_alone_is_refused() {
    let mut puzzle = Puzzle::new(words(4), code("BATH"));
    let romp = puzzle.guess("romp").unwrap();
    assert_eq!(puzzle.clues().duds(), ["M", "O", "P", "R"].into());
    assert_eq!(puzzle.guess("poor"), Err(GuessError::OnlyDuds(code("POOR"))));
    assert_eq!(puzzle.guess("Romp"), Err(GuessError::AlreadyPlayed(romp)));
    assert_eq!(puzzle.guess("port").unwrap().number, 2);
}

#[test]
fn hard_mode_names_the_broken_clue() {
    let rules = Rules::new(Options { hard: Some(true), ..Options::default() }).unwrap();
    let mut puzzle = Puzzle::new(rules, code("8049"));
    puzzle.guess("1465").unwrap();
    let clue = puzzle.guess("2347").unwrap();
    assert_eq!(puzzle.guess("4089"), Err(GuessError::Contradicts { guess: code("4089"), clue }));
}

#[test]
fn numbers_are_drawn_uniformly() {
    let rules = Rules::new(Options { length: Some(3), ..Options::default() }).unwrap();
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), HashMap::new());
    for _ in 0..648 * 100 {
        *counts.entry(rules.draw_secret(&[], &mut rng)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.keys().copied().collect::<HashSet<_>>(), rules.secrets().collect());
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 100.0).powi(2) / 100.0).sum();
    assert!(chi_squared < 800.0, "{chi_squared} with 647 degrees of freedom");
}

#[test]
fn recent_words_are_avoided_while_any_other_is_left() {
    let (rules, mut rng) = (words(3), StdRng::seed_from_u64(1));
    let all: Vec<_> = rules.secrets().collect();
    assert_eq!(rules.draw_secret(&all[1..], &mut rng), all[0]);
    assert!(all.contains(&rules.draw_secret(&all, &mut rng)));
}

#[test]
fn the_secret_is_not_in_debug_output() {
    assert!(!format!("{:?}", Puzzle::new(classic(), code("8049"))).contains("8049"));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    proptest::sample::select(every_rule_set().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_scorer_handles_repeats(secret in "[ABZ]{7}|[0-9]{7}|[A-Z]{7}|A{7}", guess in "[ABZ]{7}|[0-9]{7}|[A-Z]{7}|A{7}") {
        let score = code(&secret).score(&code(&guess));
        prop_assert_eq!(score, naive_score(secret.as_bytes(), guess.as_bytes()));
        prop_assert_eq!(score, Word::stored(&secret).score(&Word::stored(&guess)));
        prop_assert_eq!(score, code(&guess).score(&code(&secret)));
    }

    #[test]
    fn codes_survive_print_and_parse(rules in any_rules(), seed: u64) {
        let secret = rules.draw_secret(&[], &mut StdRng::seed_from_u64(seed));
        prop_assert_eq!(rules.read(&secret.to_string()), Ok(secret));
        prop_assert_eq!(Word::restore(rules, &secret.to_string()), Some(secret.to_word(rules)));
    }

    #[test]
    fn a_refusal_changes_nothing(
        hard: bool,
        texts in proptest::collection::vec("[0-6]{3,5}|[1-5]{4}|\\PC{0,6}", 40),
    ) {
        let options = Options { hard: Some(hard), attempts: Some(200), ..Options::default() };
        let mut puzzle = Puzzle::new(Rules::new(options).unwrap(), code("8079"));
        for text in texts {
            let before = puzzle.clone();
            match puzzle.guess(&text) {
                Ok(clue) => prop_assert_eq!(clue.number, before.clues().list().len() + 1),
                Err(_) => prop_assert_eq!(&puzzle, &before),
            }
        }
    }
}
