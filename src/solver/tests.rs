use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Advice, Candidates, Deduction, Lesson, Luck, Position, contradiction, hint, review};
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
    Position::new(puzzle.clues(), Candidates::Secrets)
}

fn holds(deduction: Deduction, secret: Code) -> bool {
    let at = |place: usize| char::from(secret.symbols()[place - 1]);
    match deduction {
        Deduction::At { symbol, place } => at(place) == symbol,
        Deduction::NotAt { symbol, place } => at(place) != symbol,
        Deduction::Present(symbol) | Deduction::Likeliest { symbol, .. } => {
            secret.to_string().contains(symbol)
        }
        Deduction::Absent(symbols) => !secret.symbols().iter().any(|&s| symbols.contains(s)),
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
        match hint(puzzle.clues(), Candidates::Secrets, false).deduction {
            likeliest @ Deduction::Likeliest { percent, .. } => {
                let hits = position.fitting().iter().filter(|&&secret| holds(likeliest, secret)).count();
                prop_assert_eq!(hits * 100 / position.fitting().len(), percent);
            }
            certain => {
                let any_word = Position::new(puzzle.clues(), Candidates::Guesses);
                prop_assert!(any_word.fitting().iter().all(|&secret| holds(certain, secret)));
            }
        }
        let guess = position.advise_within(50_000).unwrap().guess;
        prop_assert_eq!(puzzle.clues().check(puzzle.rules().read(&guess.to_string()).unwrap()), Ok(guess));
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
    let deduce = |puzzle: Puzzle| hint(puzzle.clues(), Candidates::Secrets, false).deduction;
    assert_eq!(deduce(classic("8049", "1235")), Deduction::Likeliest { symbol: '9', percent: 68 });
    assert_eq!(deduce(classic("8049", "1235 1234")), Deduction::Present('4'));
    assert_eq!(deduce(classic("8049", "1235 8123")), Deduction::At { symbol: '8', place: 1 });
    let nines = Options { length: Some(3), repeats: Some(true), ..Options::default() };
    assert_eq!(
        deduce(played(nines, "999", "123 456 780")),
        Deduction::At { symbol: '9', place: 1 }
    );
    // CATS fits too, though it is no secret.
    assert!(matches!(deduce(played(words(), "BATH", "BATS")), Deduction::Likeliest { .. }));
}

fn words() -> Options {
    Options { kind: Kind::Words, ..Options::default() }
}

#[test]
fn advice_is_a_common_word_even_when_any_word_may_be_the_secret() {
    let puzzle = played(words(), "BATH", "DART ROMP");
    let guess = hint(puzzle.clues(), Candidates::Guesses, true).advice.unwrap().guess;
    assert!(puzzle.rules().secrets().any(|word| word == guess), "{guess}");
}

#[test]
fn telling_the_last_secrets_apart_is_no_mistake() {
    assert_eq!(
        review(&classic("9234", "1234 1356 7018"), Candidates::Secrets).verdicts[2].skill,
        100
    );
}

#[test]
fn only_the_clues_that_clash_are_named() {
    let mut clues = classic("8049", "").clues().clone();
    for (guess, bulls, cows) in [("1234", 0, 0), ("5678", 1, 1), ("1235", 2, 0), ("9012", 0, 2)] {
        clues.push(code(guess), Score { bulls, cows });
    }
    assert_eq!(Position::new(&clues, Candidates::Secrets).advise(), None);
    assert_eq!(contradiction(&clues).iter().map(|clue| clue.round).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn skill_does_not_depend_on_luck() {
    let first = |secret| review(&classic(secret, "5678"), Candidates::Secrets).verdicts[0];
    let (lucky, unlucky) = (first("5687"), first("1235"));
    assert_eq!(
        (lucky.skill, lucky.luck, lucky.before, lucky.after),
        (100, Some(Luck::Good), 4536, 6)
    );
    assert_eq!((unlucky.skill, unlucky.luck, unlucky.after), (100, None, 1260));
    assert_eq!(super::review::luck(100, 60, 2.0, false), Some(Luck::Bad));
}

#[test]
fn the_lesson_is_the_costliest_mistake() {
    let lesson = |guesses| review(&classic("8049", guesses), Candidates::Secrets).lesson;
    assert_eq!(
        (lesson(""), lesson("1234"), lesson("8049")),
        (Lesson::NoGuesses, Lesson::KeepGoing, Lesson::Flawless)
    );
    assert!(
        matches!(lesson("1234 1243"), Lesson::IgnoredClue(worst, clue) if (worst.clue.round, clue.round) == (2, 1))
    );
    assert!(matches!(lesson("8094 8409 9048 8940 4089"), Lesson::CouldNotWin(..)));
    let plural =
        review(&played(words(), "BATH", "DART PART ROMP READ TANK CATS"), Candidates::Secrets);
    assert!(
        matches!(plural.lesson, Lesson::NeverASecret(worst) if worst.clue.round == 6),
        "{:?}",
        plural.lesson
    );
}

#[test]
fn a_secret_that_is_on_no_list_can_still_be_reviewed() {
    let puzzle = played(Options { kind: Kind::Words, ..Options::default() }, "XQZH", "BATH");
    assert_eq!(review(&puzzle, Candidates::Secrets).coach.last(), Some(&(code("XQZH"), 1)));
}
