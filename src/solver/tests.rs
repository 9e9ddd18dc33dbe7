use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Advice, Deduction, Lesson, Luck, Pool, Position, contradiction, hint, review};
use crate::rules::simulation::every_rule_set;
use crate::rules::{Code, Kind, Options, Puzzle, Rules, Score};

fn code(text: &str) -> Code {
    Code::new(text).unwrap()
}

fn played(options: Options, secret: &str, guesses: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(Rules::new(options).unwrap(), code(secret));
    guesses.split_whitespace().for_each(|guess| _ = puzzle.guess(guess).unwrap());
    puzzle
}

fn classic(secret: &str, guesses: &str) -> Puzzle {
    played(Options::default(), secret, guesses)
}

fn position(puzzle: &Puzzle) -> Position {
    Position::new(puzzle.clues(), Pool::Secrets)
}

fn holds(deduction: Deduction, secret: Code) -> bool {
    let at = |place: usize| char::from(secret.symbols()[place - 1]);
    match deduction {
        Deduction::At { symbol, place } => at(place) == symbol,
        Deduction::NotAt { symbol, place } => at(place) != symbol,
        Deduction::Present(symbol) => secret.to_string().contains(symbol),
        Deduction::Absent(symbols) => !secret.symbols().iter().any(|&s| symbols.contains(s)),
        Deduction::Shares(clue) => clue.admits(&secret),
        Deduction::TryFreshSymbols => true,
    }
}

/// A game of up to four random guesses, under any but the largest rules.
fn any_game() -> impl Strategy<Value = Puzzle> {
    let rules: Vec<_> =
        every_rule_set().filter(|r| r.kind() == Kind::Words || r.length() <= 4).collect();
    (proptest::sample::select(rules), any::<bool>(), 1..=4, any::<u64>()).prop_map(
        |(rules, hard, rounds, seed)| {
            let (rules, mut rng) = (
                Rules::new(Options { hard, ..rules.options() }).unwrap(),
                StdRng::seed_from_u64(seed),
            );
            let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
            for _ in 0..rounds {
                puzzle.replay(rules.draw_secret(&[puzzle.secret()], &mut rng));
            }
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..crate::testing::seeded() })]

    #[test]
    fn the_secret_always_fits_and_every_hint_is_true_and_playable(puzzle in any_game()) {
        prop_assume!(!puzzle.is_over());
        let position = position(&puzzle);
        prop_assert!(position.fitting().contains(&puzzle.secret()));
        let deduction = position.deduce();
        prop_assert!(position.fitting().iter().all(|&secret| holds(deduction, secret)));
        let guess = position.advise_within(50_000).unwrap().guess;
        prop_assert_eq!(puzzle.clues().check(&guess.to_string()), Ok(guess));
    }

    #[test]
    fn the_same_clues_get_the_same_hint_whatever_the_secret(puzzle in any_game(), seed: u64) {
        let other = *position(&puzzle).fitting().choose(&mut StdRng::seed_from_u64(seed)).unwrap();
        let mut twin = Puzzle::new(puzzle.rules(), other);
        puzzle.clues().list().iter().for_each(|clue| _ = twin.replay(clue.guess));
        prop_assert_eq!(hint(puzzle.clues(), Pool::Secrets, true), hint(twin.clues(), Pool::Secrets, true));
    }
}

#[test]
fn advice_follows_the_optimal_strategy_from_the_first_move() {
    let line =
        super::Strategy::optimal(Rules::new(Options::default()).unwrap()).unwrap().to_string();
    let line = line.lines().find_map(|line| line.strip_prefix("8049: ")).unwrap();
    let mut puzzle = classic("8049", "");
    for guess in line.split(' ') {
        assert_eq!(
            position(&puzzle).advise(),
            Some(Advice { guess: code(guess), is_optimal: true })
        );
        puzzle.guess(guess).unwrap();
    }
}

#[test]
fn advice_is_called_optimal_only_when_it_is_proven() {
    let is_optimal = |puzzle| position(&puzzle).advise().unwrap().is_optimal;
    assert!(is_optimal(classic("8049", "5678 1465 2390")));
    assert!(is_optimal(classic("8049", "1465")));
    assert!(!is_optimal(classic("8049", "1065")));
    assert!(!is_optimal(played(Options { hard: true, ..Options::default() }, "8049", "")));
    assert!(!is_optimal(played(
        Options { kind: Kind::Words, ..Options::default() },
        "BATH",
        "ROMP"
    )));
}

#[test]
fn on_the_last_attempt_advice_can_win() {
    let position =
        position(&played(Options { attempts: Some(2), ..Options::default() }, "1235", "1234"));
    assert!(position.fitting().contains(&position.advise().unwrap().guess));
}

#[test]
fn the_most_telling_deduction_is_chosen() {
    let deduce = |guesses| position(&classic("8049", guesses)).deduce();
    assert_eq!(deduce("1235"), Deduction::TryFreshSymbols);
    assert!(matches!(deduce("8123"), Deduction::Shares(_)));
    assert_eq!(deduce("1465"), Deduction::NotAt { symbol: '5', place: 4 });
    assert_eq!(deduce("1235 1234"), Deduction::Present('4'));
    assert_eq!(deduce("1235 8123"), Deduction::At { symbol: '8', place: 1 });
}

#[test]
fn only_the_clues_that_clash_are_named() {
    let mut clues = classic("8049", "").clues().clone();
    for (guess, bulls, cows) in [("1234", 0, 0), ("5678", 1, 1), ("1235", 2, 0), ("9012", 0, 2)] {
        clues.push(code(guess), Score { bulls, cows });
    }
    assert_eq!(Position::new(&clues, Pool::Secrets).advise(), None);
    assert_eq!(contradiction(&clues).iter().map(|clue| clue.round).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn skill_does_not_depend_on_luck() {
    let first = |secret| review(&classic(secret, "5678"), Pool::Secrets).verdicts[0];
    let (lucky, unlucky) = (first("5687"), first("1235"));
    assert_eq!(
        (lucky.skill, lucky.luck, lucky.before, lucky.after),
        (100, Some(Luck::Good), 4536, 6)
    );
    assert_eq!((unlucky.skill, unlucky.luck), (100, Some(Luck::Bad)));
}

#[test]
fn the_lesson_is_the_costliest_mistake() {
    let lesson = |guesses| review(&classic("8049", guesses), Pool::Secrets).lesson;
    assert_eq!(
        (lesson(""), lesson("1234"), lesson("8049")),
        (Lesson::NoGuesses, Lesson::KeepGoing, Lesson::Flawless)
    );
    assert!(
        matches!(lesson("1234 1243"), Lesson::IgnoredClue(worst, clue) if (worst.clue.round, clue.round) == (2, 1))
    );
    assert!(matches!(lesson("8094 8409 9048 8940 4089"), Lesson::MissedTheOnlyAnswer(_)));
}

#[test]
fn a_secret_that_is_on_no_list_can_still_be_reviewed() {
    let puzzle = played(Options { kind: Kind::Words, ..Options::default() }, "XQZH", "BATH");
    assert_eq!(review(&puzzle, Pool::Secrets).coach.last(), Some(&(code("XQZH"), 1)));
}
