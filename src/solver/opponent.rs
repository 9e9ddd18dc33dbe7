//! Moo as a duellist. It is given its clues and nothing else, so it cannot peek.

use rand::Rng;
use rand::seq::SliceRandom;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Candidates, Position};
use crate::rules::{Clues, Code};

/// How many of its latest clues an easy opponent keeps in mind.
const SHORT_MEMORY: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Strength {
    Easy,
    /// Guesses at random among the secrets that fit.
    #[default]
    Normal,
    /// Plays as the coach advises.
    Hard,
}

impl Strength {
    /// `None` if no secret fits. It is a blocked word only if nothing else does.
    pub fn guess(self, clues: &Clues, blocked: &[Code], rng: &mut impl Rng) -> Option<Code> {
        // The coach always opens alike, which a player could set their secret against.
        if self == Self::Hard && !clues.list().is_empty() {
            let advised = Position::new(clues, Candidates::Secrets).advise()?.guess;
            if !blocked.contains(&advised) {
                return Some(advised);
            }
        }
        let forgotten =
            if self == Self::Easy { clues.list().len().saturating_sub(SHORT_MEMORY) } else { 0 };
        let mut remembered = Clues::new(clues.rules());
        for clue in &clues.list()[forgotten..] {
            remembered.push(clue.guess, clue.score);
        }
        let mut fitting = Position::new(&remembered, Candidates::Secrets).fitting().to_vec();
        fitting.shuffle(rng);
        fitting.sort_by_key(|guess| blocked.contains(guess));
        fitting.into_iter().find(|&guess| clues.check(guess).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::{Options, Puzzle, Rules};

    #[test]
    fn every_strength_plays_legally_and_the_stronger_win_sooner() {
        let options = Options { length: Some(3), attempts: Some(200), ..Options::default() };
        let rules = Rules::new(options).unwrap();
        let totals = [Strength::Easy, Strength::Normal, Strength::Hard].map(|strength| {
            let mut rng = StdRng::seed_from_u64(1);
            let play = |secret| {
                let mut puzzle = Puzzle::new(rules, secret);
                while !puzzle.is_over() {
                    puzzle.play(strength.guess(puzzle.clues(), &[], &mut rng).unwrap()).unwrap();
                }
                puzzle.clues().list().len()
            };
            rules.secrets().step_by(9).map(play).sum::<usize>()
        });
        assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
    }
}
