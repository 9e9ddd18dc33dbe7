use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{
    Advice, Candidates, Depth, Lesson, Position, Recall, Review, Tip, contradiction, hint, review,
};
use crate::rules::{Code, Kind, Options, Puzzle, Rules, Score, Spelling, Word};
use crate::testing::simulation::every_rule_set;
use crate::view::coach::reasons::Narrator;
use crate::view::coach::text::hint_lines;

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
        |(rules, hard, guesses, seed)| {
            let (rules, mut rng) = (
                Rules::new(Options { hard: Some(hard), ..rules.options() }).unwrap(),
                StdRng::seed_from_u64(seed),
            );
            let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
            for _ in 0..guesses {
                puzzle.replay(rules.draw_secret(&[puzzle.secret()], &mut rng));
            }
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..crate::testing::seeded() })]

    #[test]
    fn the_secret_always_fits_and_advice_is_playable(puzzle in any_game()) {
        prop_assume!(!puzzle.is_over());
        let position = position(&puzzle);
        prop_assert!(position.fitting().contains(&puzzle.secret()));

        let guess = position.advise_within(50_000).unwrap().guess;
        prop_assert_eq!(puzzle.clues().check(puzzle.rules().read(&guess.to_string()).unwrap()), Ok(guess));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, ..crate::testing::seeded() })]

    /// The player begins with some notes, right or wrong, and marks all that the hints say.
    #[test]
    fn no_hint_repeats_the_board_or_the_notes(puzzle in any_game(), marks in proptest::collection::vec(("[+-]|[1-3]=", 0..12usize), 0..5)) {
        prop_assume!(!puzzle.is_over());
        let (clues, secret) = (puzzle.clues(), puzzle.secret().to_word(puzzle.rules()));
        let guessed = Vec::from_iter(clues.list().iter().flat_map(|clue| clue.guess.letters()));
        let noted = marks.iter().map(|(mark, index)| format!("{mark}{}", guessed[index % guessed.len()]));
        let mut recall = Recall { noted: noted.collect(), told: BTreeSet::new() };
        let mut on_board = BTreeSet::from_iter(clues.duds().iter().map(|dud| format!("-{dud}")));
        for clue in clues.list().iter().filter(|clue| clue.score.hits() == puzzle.rules().length()) {
            on_board.extend(clue.guess.letters().map(|letter| format!("+{letter}")));
        }
        for _ in 0..3 {
            let tip = hint(position(&puzzle), Some(&puzzle.secret()), &recall, false).unwrap().tip;
            let conclusion = match &tip {
                Tip::Reasons(chain) => Vec::from_iter(chain.steps.last().unwrap().facts.iter().map(|fact| fact.note(&chain.symbols).unwrap())),
                _ => tip.notes(),
            };
            for note in conclusion {
                prop_assert!(!on_board.contains(&note) && !recall.noted.contains(&note), "{note} in {tip:?}");
                let is_true = match note.split_once('=') {
                    Some((place, symbol)) => secret.letters().nth(place.parse::<usize>().unwrap() - 1) == Some(symbol),
                    None => secret.letters().any(|letter| letter == &note[1..]) == note.starts_with('+'),
                };
                prop_assert!(is_true, "{note} of {secret}");
            }
            recall.noted.extend(tip.notes());
        }
    }
}

/// Takes two hints after each guess, and holds every claim against all that was shown before it.
fn check_hints(rules: Rules, secret: Code, guesses: &[Code]) {
    let mut puzzle = Puzzle::new(rules, secret);
    let letters = Vec::from_iter(secret.letters());
    let (mut recall, mut shown) = (Recall::default(), BTreeSet::new());
    for &guess in guesses {
        puzzle.replay(guess);
        for wants_guess in [false, true] {
            let hint = hint(position(&puzzle), Some(&secret), &recall, wants_guess).unwrap();
            for (index, letter) in hint.summary.places.iter().enumerate() {
                assert!(
                    letter
                        .as_ref()
                        .map_or(!shown.contains(&index), |letter| letter == letters[index]),
                    "{secret}: {hint:?}"
                );
                shown.extend(letter.as_ref().map(|_| index));
            }
            match &hint.tip {
                Tip::Symbol { symbol, place, .. } => {
                    assert_eq!(symbol, letters[place - 1]);
                    assert!(shown.insert(place - 1), "{secret}: {symbol} is sold twice");
                }
                Tip::Guess { guess, tests, could_win } => {
                    let has_shown =
                        |&index: &usize| guess.letters().nth(index) == Some(letters[index]);
                    let fits = puzzle
                        .clues()
                        .list()
                        .iter()
                        .all(|clue| clue.admits(&guess.code().unwrap()));
                    assert_eq!(
                        *could_win,
                        Some(fits && shown.iter().all(has_shown)),
                        "{secret}: {guess}"
                    );
                    assert!(
                        shown.iter().all(|&index| !tests.iter().any(|open| open == letters[index]))
                    );
                }
                Tip::Reasons(_) => {}
            }
            recall.told.extend(hint.keys);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..crate::testing::seeded() })]

    #[test]
    fn every_claim_of_a_hint_is_true_given_the_hints_before(puzzle in any_game()) {
        prop_assume!(!puzzle.is_over());
        let guesses = Vec::from_iter(puzzle.clues().list().iter().map(|clue| clue.guess));
        check_hints(puzzle.rules(), puzzle.secret(), &guesses);
    }
}

#[test]
fn a_letter_that_a_hint_has_shown_is_a_clue() {
    for (secret, guesses) in
        [("ZOOM", &["EMIT", "GIRL"][..]), ("SHAKE", &["SHADE", "SHAME", "SHAPE"])]
    {
        let rules = Rules::new(Options { length: Some(secret.len() as i64), ..words() }).unwrap();
        check_hints(rules, code(secret), &Vec::from_iter(guesses.iter().map(|guess| code(guess))));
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
    assert!(!is_optimal(played(Options { hard: Some(true), ..Options::default() }, "8049", "")));
    assert!(!is_optimal(played(
        Options { kind: Some(Kind::Words), ..Options::default() },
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
    Options { kind: Some(Kind::Words), ..Options::default() }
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
    assert_eq!(contradiction(&clues).iter().map(|clue| clue.number).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn skill_does_not_depend_on_luck() {
    let first = |secret| reviewed(&classic(secret, "5678")).verdicts.remove(0);
    let (lucky, unlucky) = (first("5687"), first("1235"));
    assert_eq!(
        (lucky.skill, lucky.before, lucky.after, unlucky.skill, unlucky.after),
        (100, 4536, 6, 100, 1260)
    );
    assert!(lucky.luck > 2.0 && unlucky.luck < 0.0);
}

#[test]
fn a_secret_that_is_on_no_list_can_still_be_reviewed() {
    let puzzle = played(Options { kind: Some(Kind::Words), ..Options::default() }, "XQZH", "BATH");
    assert_eq!(reviewed(&puzzle).coach.last(), Some(&(Word::stored("XQZH"), 1)));
}

fn reviewed(puzzle: &Puzzle) -> Review {
    review(puzzle, Position::new(&puzzle.clues().first(0), Candidates::Secrets), Depth::Full)
}

#[test]
fn a_review_names_the_habit_and_praises_only_a_sound_guess() {
    let lesson = |guesses| {
        reviewed(&classic("8049", guesses)).worst_mistake().map(|(_, mistake)| mistake.lesson())
    };
    assert_eq!(["", "1234", "8049"].map(lesson), [None; 3]);
    assert_eq!(
        ["1235 1236", "1234 1243", "8094 1267"].map(lesson),
        [Lesson::DropDuds, Lesson::TestOpen, Lesson::FitClues].map(Some)
    );
    assert_eq!(reviewed(&classic("8049", "1235 1236 8049")).best_guess(), None);
    let quick = reviewed(&played(Options { length: Some(5), ..words() }, "JAZZY", "FUZZY JAZZY"));
    assert_eq!((quick.worst_mistake(), quick.verdicts[1].skill), (None, 100));
}

fn said(puzzle: &Puzzle, noted: &str) -> String {
    let recall =
        Recall { noted: noted.split(' ').map(str::to_owned).collect(), ..Recall::default() };
    let hint = hint(position(puzzle), Some(&puzzle.secret()), &recall, false);
    hint_lines(Narrator::new(crate::common::Wording::english(), puzzle.rules()), &hint.unwrap())
        .join("\n")
}

#[test]
fn hints_speak_in_the_boards_own_words() {
    let repeats = Options { repeats: Some(true), ..Options::default() };
    insta::assert_snapshot!(
        [
            said(&played(repeats, "9517", "9150 9901"), ""),
            said(&played(repeats, "2354", "4441 9111"), ""),
            said(&classic("3610", "2075 9281 1630 6130"), "+1 +3 +6 +0"),
            said(&played(words(), "SELF", "CURE ZINC WELL YELP"), ""),
        ]
        .join("\n\n---\n")
    );
}

/// The player guesses at random among what fits their last two clues, and asks at a random guess.
#[test]
#[ignore = "prints hints for a reader to judge"]
fn sample_hints() {
    let mut rng =
        StdRng::seed_from_u64(std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap()));
    let repeats = Options { repeats: Some(true), ..Options::default() };
    let five = Options { length: Some(5), ..words() };
    let all = [
        Options::default(),
        words(),
        Options::default(),
        repeats,
        Options::default(),
        five,
        Options::default(),
    ];
    for (options, number) in all.into_iter().cycle().zip(1..=20) {
        let rules = Rules::new(options).unwrap();
        let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
        for _ in 0..*[1, 2, 3, 3, 4, 4, 5].choose(&mut rng).unwrap() {
            let fits = |code: &Code| {
                puzzle.clues().list().iter().rev().take(2).all(|clue| clue.admits(code))
            };
            let choices = Vec::from_iter(
                rules.secrets().filter(fits).filter(|&code| code != puzzle.secret()),
            );
            choices
                .choose(&mut rng)
                .into_iter()
                .for_each(|&guess| _ = puzzle.guess(&guess.to_string()));
        }
        let wording = crate::common::Wording::english();
        let board = crate::view::phrases::rows(wording, puzzle.clues().list()).join("\n");
        println!(
            "## {number}. {}\n{board}\nHINT:\n{}\n",
            crate::view::phrases::rules_line(wording, rules),
            said(&puzzle, "")
        );
    }
}
