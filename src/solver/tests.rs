use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Advice, Candidates, Lesson, Luck, Position, contradiction, hint, review};
use crate::rules::simulation::every_rule_set;
use crate::rules::{Clues, Code, Kind, Options, Puzzle, Rules, Score, Word};
use crate::solver::{Finding, Review};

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
        if let Some(Finding::Likeliest { symbol, percent }) = hint(&position, &BTreeSet::new(), false).finding {
            let hits = position.fitting().iter().filter(|secret| secret.to_string().contains(&symbol)).count();
            prop_assert_eq!(hits * 100 / position.fitting().len(), percent);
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

fn words() -> Options {
    Options { kind: Kind::Words, ..Options::default() }
}

#[test]
fn advice_is_a_common_word_even_when_any_word_may_be_the_secret() {
    let puzzle = played(words(), "BATH", "DART ROMP");
    let guess = Position::new(puzzle.clues(), Candidates::Guesses).advise().unwrap().guess;
    assert!(puzzle.rules().secrets().any(|word| word == guess), "{guess}");
}

#[test]
fn telling_the_last_secrets_apart_is_no_mistake() {
    assert_eq!(reviewed(&classic("9234", "1234 1356 7018")).verdicts[2].skill, 100);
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
    let first = |secret| reviewed(&classic(secret, "5678")).verdicts.remove(0);
    let (lucky, unlucky) = (first("5687"), first("1235"));
    assert_eq!(
        (lucky.skill, lucky.luck, lucky.before, lucky.after),
        (100, Some(Luck::Good), 4536, 6)
    );
    assert_eq!((unlucky.skill, unlucky.luck, unlucky.after), (100, None, 1260));
    assert_eq!(super::review::luck(100, 60, 2.0, false), Some(Luck::Bad));
}

#[test]
fn a_secret_that_is_on_no_list_can_still_be_reviewed() {
    let puzzle = played(Options { kind: Kind::Words, ..Options::default() }, "XQZH", "BATH");
    assert_eq!(reviewed(&puzzle).coach.last(), Some(&(Word::stored("XQZH"), 1)));
}

fn reviewed(puzzle: &Puzzle) -> Review {
    review(puzzle, Position::new(&puzzle.clues().first(0), Candidates::Secrets))
}

#[test]
fn the_lesson_is_the_costliest_mistake() {
    let lesson = |guesses| reviewed(&classic("8049", guesses)).lesson;
    assert_eq!(
        [lesson(""), lesson("1234"), lesson("8049")],
        [Lesson::NoGuesses, Lesson::KeepGoing, Lesson::Flawless]
    );
    let Lesson::Mistake(mistake) = lesson("1234 1243") else { panic!() };
    assert_eq!((mistake.round, mistake.objection.unwrap().round), (2, 1));
    let plural = reviewed(&played(words(), "BATH", "DART PART ROMP READ TANK CATS"));
    assert!(
        matches!(plural.lesson, Lesson::Mistake(worst) if worst.round == 6 && worst.is_never_a_secret)
    );
}

#[test]
fn a_winning_guess_is_never_the_lesson() {
    let review =
        reviewed(&played(Options { length: Some(5), ..words() }, "JAZZY", "CRANE SLOTH JAZZY"));
    assert_eq!(review.verdicts[2].skill, 100);
    assert!(!matches!(review.lesson, Lesson::Mistake(worst) if worst.round == 3));
    assert!(review.praise.is_some());
}

/// A player who guesses at random among the secrets that fit takes a hint before every guess but
/// the first. Returns how many of those hints gave a reason, a percentage, and only a guess.
fn hints_in_games(rules: Rules, games: usize) -> [usize; 3] {
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), [0; 3]);
    for _ in 0..games {
        let (secret, mut told) = (rules.draw_secret(&[], &mut rng), BTreeSet::new());
        let mut position = Position::new(&Clues::new(rules), Candidates::Secrets);
        loop {
            let guess = *position.fitting().choose(&mut rng).unwrap();
            if guess == secret {
                break;
            }
            position.play(guess, secret.score(&guess));
            let hint = hint(&position, &told, false);
            counts[match hint.finding {
                Some(Finding::Reasoned(_)) => 0,
                Some(_) => 1,
                None => 2,
            }] += 1;
            assert!(
                hint.finding.is_none() || hint.keys().into_iter().all(|key| told.insert(key)),
                "{hint:?}"
            );
        }
    }
    counts
}

#[test]
fn most_hints_give_a_reason_and_none_is_given_twice() {
    let [reasons, percentages, guesses] =
        hints_in_games(Rules::new(Options::default()).unwrap(), 40);
    assert!(reasons >= 9 * (percentages + guesses), "{reasons} {percentages} {guesses}");
}

#[test]
#[ignore = "prints the figures in docs/coach.md"]
fn measure_hints() {
    for options in [Options::default(), words(), Options { length: Some(5), ..words() }] {
        println!(
            "{:?} {:?}: {:?}",
            options.kind,
            options.length,
            hints_in_games(Rules::new(options).unwrap(), 1000)
        );
    }
}
