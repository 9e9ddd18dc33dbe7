//! The newspaper puzzle: a few scored guesses that leave one secret, with none to spare.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::Level;
use super::reasons::solve;
use crate::rules::{Clue, Clues, Code, Rules};

const CLUES: RangeInclusive<usize> = 4..=7;

/// A longer explanation is a search, and no pleasure.
fn most_lines(level: Level) -> usize {
    match level {
        Level::Easy => 9,
        Level::Medium => 12,
        Level::Hard => 16,
    }
}

/// The guesses of a puzzle with this answer. Steps of its level solve it, and easier ones do not.
pub fn compose(rules: Rules, secret: Code, level: Level, rng: &mut impl Rng) -> Vec<Code> {
    let all: Vec<_> = rules.secrets().collect();
    loop {
        let guesses = settling_guesses(&all, secret, rng);
        if !CLUES.contains(&guesses.len()) {
            continue;
        }
        let mut clues = Clues::new(rules);
        guesses.iter().for_each(|guess| _ = clues.push(*guess, secret.score(guess)));
        let is_fair =
            |level| solve(&clues, level).is_some_and(|way| way.lines() <= most_lines(level));
        let is_too_easy = || match level {
            Level::Easy => false,
            Level::Medium => falls_to_single_clues(&all, &clues),
            Level::Hard => {
                solve(&clues, Level::Medium).is_some() || falls_to_single_clues(&all, &clues)
            }
        };
        if is_fair(level) && !is_too_easy() {
            return guesses;
        }
    }
}

/// Whether one clue at a time solves it, for someone who draws all that each can give and keeps only
/// which digits are in, and where each may stand.
fn falls_to_single_clues(all: &[Code], clues: &Clues) -> bool {
    let digit = |symbol: &u8| u32::from(symbol % 16);
    let places = |code: &Code| {
        code.symbols().iter().fold(0u64, |set, symbol| set << 10 | 1 << digit(symbol))
    };
    let digits =
        |code: &Code| code.symbols().iter().fold(0u16, |set, symbol| set | 1 << digit(symbol));
    let mut left = all.to_vec();
    loop {
        let before = left.len();
        for clue in clues.list() {
            let fitting = left.iter().copied().filter(clue.matcher());
            let (possible, sure) = fitting
                .fold((0, u16::MAX), |(any, all), code| (any | places(&code), all & digits(&code)));
            left.retain(|code| places(code) & !possible == 0 && digits(code) & sure == sure);
        }
        if left.len() == before {
            return before == 1;
        }
    }
}

/// Random guesses that leave only the secret, with none to spare.
fn settling_guesses(all: &[Code], secret: Code, rng: &mut impl Rng) -> Vec<Code> {
    let mut clues = Vec::new();
    let mut fitting = all.to_vec();
    while fitting.len() > 1 {
        let guess = all[rng.random_range(0..all.len())];
        let clue = Clue { number: 0, guess, score: secret.score(&guess) };
        // A near miss would give the answer away at a glance.
        if usize::from(clue.score.bulls) + 1 < secret.symbols().len() {
            fitting.retain(clue.matcher());
            clues.push(clue);
        }
    }
    for index in (0..clues.len()).rev() {
        let spared = clues.remove(index);
        let matchers: Vec<_> = clues.iter().map(|clue| clue.matcher()).collect();
        let is_rival = |code: &Code| *code != secret && matchers.iter().all(|admits| admits(code));
        if all.iter().any(is_rival) {
            clues.insert(index, spared);
        }
    }
    clues.iter().map(|clue| clue.guess).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use strum::VariantArray;

    use super::*;
    use crate::rules::{Options, Puzzle};
    use crate::solver::{Candidates, Position};

    #[test]
    fn a_puzzle_has_one_answer_no_spare_clue_and_needs_the_steps_of_its_level() {
        let (rules, mut rng) = (Rules::new(Options::default()).unwrap(), StdRng::seed_from_u64(1));
        for &level in Level::VARIANTS.iter().cycle().take(12) {
            let secret = rules.draw_secret(&[], &mut rng);
            let givens = compose(rules, secret, level, &mut rng);
            let clues = |skipped| {
                let mut puzzle = Puzzle::new(rules, secret);
                let kept = givens.iter().filter(|&&given| Some(given) != skipped);
                kept.for_each(|&given| _ = puzzle.replay(given));
                puzzle.clues().clone()
            };
            assert_eq!(Position::new(&clues(None), Candidates::Guesses).fitting(), [secret]);
            for &given in &givens {
                assert!(
                    Position::new(&clues(Some(given)), Candidates::Guesses).fitting().len() > 1
                );
            }
            for &tried in Level::VARIANTS {
                assert_eq!(solve(&clues(None), tried).is_some(), tried >= level);
            }
            let all = Vec::from_iter(rules.secrets());
            assert_eq!(falls_to_single_clues(&all, &clues(None)), level == Level::Easy);
        }
    }
}
