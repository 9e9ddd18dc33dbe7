//! A secret that dodges: each guess gets the score that keeps the most secrets alive.
//!
//! A game still stores one secret, which stands for all that fit. Swapping it for another that fits
//! leaves every earlier score as it was.

use std::cmp::Reverse;

use itertools::iproduct;
use rand::Rng;

use super::{Candidates, Position, Searchable};
use crate::rules::{Clues, Code, OWN_WORD_LENGTHS, Score};

/// Any secret that fits the clues, and gives `guess` the least helpful score. `None` if all that
/// fit are blocked.
pub fn dodge(clues: &Clues, guess: Code, blocked: &[Code], rng: &mut impl Rng) -> Option<Code> {
    let pivot = clues.rules().draw_secret(&[], rng);
    let mut groups = ScoreGroups::default();
    let scorer = guess.scorer();
    let secrets = Candidates::Secrets.fitting(clues.rules(), clues.list());
    // A million secrets are not worth keeping, so each score keeps the one nearest to a random
    // code.
    secrets.filter(|secret| !blocked.contains(secret)).for_each(|secret| {
        let (count, kept) = groups.entry(scorer(&secret));
        *count += 1;
        if kept.is_none() || secret <= pivot {
            *kept = Some(secret);
        }
    });
    let worst = groups.worst();
    groups.entry(worst).1
}

pub(super) fn worst_score<S: Searchable>(position: &Position<S>, guess: &S) -> Score {
    let mut groups = ScoreGroups::default();
    position.fitting().iter().map(guess.scorer()).for_each(|score| groups.entry(score).0 += 1);
    groups.worst()
}

const SIDE: u8 = *OWN_WORD_LENGTHS.end() + 1;

/// For each score, how many secrets give it, and one of them.
#[derive(Default)]
struct ScoreGroups([[(usize, Option<Code>); SIDE as usize]; SIDE as usize]);

impl ScoreGroups {
    fn entry(&mut self, score: Score) -> &mut (usize, Option<Code>) {
        &mut self.0[usize::from(score.bulls)][usize::from(score.cows)]
    }

    /// Of equals the fewest bulls win, so a guess wins only when nothing else is left.
    fn worst(&mut self) -> Score {
        let scores = iproduct!(0..SIDE, 0..SIDE).map(|(bulls, cows)| Score { bulls, cows });
        scores.min_by_key(|&score| Reverse(self.entry(score).0)).unwrap_or(Score::NOTHING)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::rules::{Kind, Options, Puzzle, Rules};
    use crate::testing::simulation::every_rule_set;

    #[test]
    fn each_score_keeps_the_most_secrets_and_a_careful_player_wins_in_time() {
        let mut rng = StdRng::seed_from_u64(1);
        for usual in every_rule_set().filter(|r| r.kind() == Kind::Words || r.length() <= 4) {
            let options = Options { attempts: None, adversary: true, ..usual.options() };
            let rules = Rules::new(options).unwrap();
            let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
            while !puzzle.is_over() {
                let before = Position::new(puzzle.clues(), Candidates::Secrets);
                let guess = *before.fitting().choose(&mut rng).unwrap();
                assert!(puzzle.swap_secret(dodge(puzzle.clues(), guess, &[], &mut rng).unwrap()));
                let score = puzzle.replay(guess).score;
                let left =
                    |score| before.fitting().iter().filter(|s| s.score(&guess) == score).count();
                assert!(
                    before
                        .possible_scores(guess)
                        .into_iter()
                        .all(|other| left(other) <= left(score))
                );
                assert_eq!(puzzle.clues().is_solved(), before.fitting().len() == 1);
            }
            assert!(puzzle.clues().is_solved(), "{rules:?}");
        }
    }
}
