//! The newspaper puzzle: a few scored guesses that leave one secret, with none to spare.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::Level;
use super::reasons::solve;
use crate::rules::{Clue, Clues, Code, Rules};

const CLUES: RangeInclusive<usize> = 4..=6;

/// A longer explanation is a search, and no pleasure.
fn most_sentences(level: Level) -> usize {
    match level {
        Level::Easy => 8,
        Level::Medium => 10,
        Level::Hard => 13,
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
        // The reasoner takes a harder step only where it has no easier one.
        if solve(&clues, level)
            .is_some_and(|way| way.level() == level && way.sentences() <= most_sentences(level))
        {
            return guesses;
        }
    }
}

/// Random guesses that leave only the secret, with none to spare.
fn settling_guesses(all: &[Code], secret: Code, rng: &mut impl Rng) -> Vec<Code> {
    let mut clues = Vec::new();
    let mut fitting = all.to_vec();
    while fitting.len() > 1 {
        let guess = all[rng.random_range(0..all.len())];
        let clue = Clue { round: 0, guess, score: secret.score(&guess) };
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
        }
    }
}
