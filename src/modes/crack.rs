//! The game reversed: the player has the secret and gives the scores, so there are clues alone.

use crate::rules::{Clue, Clues, Code, MAX_ATTEMPTS, Options, Rules, RulesError, Score};
use crate::solver::{Candidates, Position};

/// A guess comes with the scores that the earlier answers leave possible. Moo is stumped when no
/// number fits them.
#[derive(Clone)]
pub enum NextMove {
    Guess { guess: Code, fitting: usize, scores: Vec<Score> },
    Cracked,
    Stumped,
}

pub fn rules(length: Option<i64>, leading_zero: bool) -> Result<Rules, RulesError> {
    let (leading_zero, attempts) = (Some(leading_zero), Some(MAX_ATTEMPTS.into()));
    Rules::new(Options { length, leading_zero, attempts, ..Options::default() })
}

pub fn next_move(clues: &Clues) -> NextMove {
    let position = Position::new(clues, Candidates::Guesses);
    match position.advise() {
        None => NextMove::Stumped,
        Some(_) if clues.is_solved() => NextMove::Cracked,
        Some(advice) => NextMove::Guess {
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

/// Clues in a button's id: the length, whether a zero may lead, and each guess with its bulls and
/// cows. Even six digits leave room for ten guesses, which is more than Moo needs.
pub mod as_digits {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Clue, Clues, Score, rules};

    pub fn serialize<S: Serializer>(clues: &Clues, to: S) -> Result<S::Ok, S::Error> {
        let rules = clues.rules();
        let row = |clue: &Clue| format!("{}{}{}", clue.guess, clue.score.bulls, clue.score.cows);
        let rows = String::from_iter(clues.list().iter().map(row));
        to.collect_str(&format_args!("{}{}{rows}", rules.length(), u8::from(rules.leading_zero())))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Clues, D::Error> {
        read(String::deserialize(from)?.as_bytes()).ok_or(Error::custom("these are no clues"))
    }

    fn read(digits: &[u8]) -> Option<Clues> {
        let ([length, zero], rows) =
            digits.split_first_chunk().filter(|_| digits.iter().all(u8::is_ascii_digit))?;
        let mut clues = Clues::new(rules(Some((length - b'0').into()), *zero == b'1').ok()?);
        for row in rows.chunks(usize::from(clues.rules().length()) + 2) {
            let (guess, [bulls, cows]) = row.split_last_chunk()?;
            let guess = clues.rules().read(str::from_utf8(guess).ok()?).ok()?;
            clues.push(guess, Score { bulls: bulls - b'0', cows: cows - b'0' });
        }
        Some(clues)
    }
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
