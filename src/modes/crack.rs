//! The game reversed: the player has the secret and gives the scores, so there are clues alone.

use crate::rules::{Clue, Clues, Code, MAX_ATTEMPTS, Options, Rules, RulesError, Score};
use crate::solver::{Candidates, Position};

pub enum Turn {
    /// Moo guesses. `scores` are those that its earlier answers leave possible.
    Guess {
        guess: Code,
        fitting: usize,
        scores: Vec<Score>,
    },
    Cracked,
    /// No number fits the answers.
    Stumped,
}

pub fn rules(length: Option<i64>, leading_zero: bool) -> Result<Rules, RulesError> {
    Rules::new(Options {
        length,
        leading_zero,
        attempts: Some(MAX_ATTEMPTS.into()),
        ..Options::default()
    })
}

pub fn turn(clues: &Clues) -> Turn {
    let position = Position::new(clues, Candidates::Guesses);
    match position.advise() {
        None => Turn::Stumped,
        Some(_) if clues.is_solved() => Turn::Cracked,
        Some(advice) => Turn::Guess {
            guess: advice.guess,
            fitting: position.fitting().len(),
            scores: position.possible_scores(advice.guess),
        },
    }
}

/// Whether any two codes without repeats can have this score.
pub fn is_sensible(rules: Rules, Score { bulls, cows }: Score) -> bool {
    let length = rules.length();
    let shared = bulls.saturating_add(cows);
    // Two long codes cannot avoid each other's digits, and one digit cannot be out of place alone.
    ((2 * length).saturating_sub(10)..=length).contains(&shared) && (bulls, cows) != (length - 1, 1)
}

/// The answers that were wrong, each with the score that `secret` really gives.
pub fn mistakes(clues: &Clues, secret: Code) -> Vec<(Clue, Score)> {
    let wrong = clues.list().iter().filter(|clue| !clue.admits(&secret));
    wrong.map(|&clue| (clue, secret.score(&clue.guess))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sensible_scores_are_those_that_can_occur() {
        for length in 3..=6 {
            let position =
                Position::new(&Clues::new(rules(Some(length), true).unwrap()), Candidates::Guesses);
            let all = (0..9).flat_map(|bulls| (0..9).map(move |cows| Score { bulls, cows }));
            let sensible: Vec<_> =
                all.filter(|&score| is_sensible(position.clues().rules(), score)).collect();
            assert_eq!(sensible, position.possible_scores(position.fitting()[0]));
        }
    }
}
