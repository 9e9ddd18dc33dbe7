//! The newspaper puzzle: a few scored guesses that leave one secret, with none to spare.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rand::Rng;

use super::{Pool, Position};
use crate::rules::{Clue, Clues, Code, Rules, Symbols};

const CLUES: RangeInclusive<usize> = 4..=5;
/// Up to this many candidates are named in an explanation.
const FEW: usize = 6;

/// What is known once a clue is added to those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub clue: Clue,
    pub left: usize,
    /// The symbols that this clue is the first to rule out, and to rule in.
    pub absent: Symbols,
    pub present: Symbols,
    /// The candidates, once they are few.
    pub candidates: Vec<Code>,
}

/// The guesses of a puzzle with this answer.
pub fn compose(rules: Rules, secret: Code, rng: &mut impl Rng) -> Vec<Code> {
    let all: Vec<_> = rules.secrets().collect();
    let is_settled = |clues: &[Clue]| narrow(&all, clues).len() == 1;
    loop {
        let mut clues = Vec::new();
        while !is_settled(&clues) {
            let guess = rules.draw_secret(&[], rng);
            let clue = Clue { round: 0, guess, score: secret.score(&guess) };
            // A near miss would give the answer away at a glance.
            clues.extend((clue.score.bulls + 1 < rules.length()).then_some(clue));
        }
        for index in (0..clues.len()).rev() {
            let spared = clues.remove(index);
            if !is_settled(&clues) {
                clues.insert(index, spared);
            }
        }
        if CLUES.contains(&clues.len()) {
            return clues.iter().map(|clue| clue.guess).collect();
        }
    }
}

/// A way to the answer, taking at each step the clue that leaves least.
pub fn explain(givens: &Clues) -> Vec<Step> {
    let mut fitting = Position::new(&givens.first(0), Pool::Secrets).fitting().to_vec();
    let (mut unused, mut steps) = (givens.list().to_vec(), Vec::new());
    loop {
        unused.sort_by_cached_key(|&clue| Reverse(narrow(&fitting, &[clue]).len()));
        let Some(clue) = unused.pop() else { return steps };
        let after = narrow(&fitting, &[clue]);
        let newly = |holds: fn(&[Code], u8) -> bool| {
            let alphabet = givens.rules().kind().alphabet();
            alphabet.filter(|&symbol| holds(&after, symbol) && !holds(&fitting, symbol)).collect()
        };
        steps.push(Step {
            clue,
            left: after.len(),
            absent: newly(|codes, symbol| {
                codes.iter().all(|code| !code.symbols().contains(&symbol))
            }),
            present: newly(|codes, symbol| {
                codes.iter().all(|code| code.symbols().contains(&symbol))
            }),
            candidates: if after.len() <= FEW { after.clone() } else { Vec::new() },
        });
        fitting = after;
    }
}

fn narrow(codes: &[Code], clues: &[Clue]) -> Vec<Code> {
    let sieves: Vec<_> = clues.iter().map(|clue| clue.sieve()).collect();
    codes.iter().copied().filter(|code| sieves.iter().all(|admits| admits(code))).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::{Options, Puzzle};

    #[test]
    fn a_puzzle_has_one_answer_no_spare_clue_and_a_true_explanation() {
        let (rules, mut rng) = (Rules::new(Options::default()).unwrap(), StdRng::seed_from_u64(1));
        for _ in 0..25 {
            let secret = rules.draw_secret(&[], &mut rng);
            let givens = compose(rules, secret, &mut rng);
            let clues = |skipped| {
                let mut puzzle = Puzzle::new(rules, secret);
                givens
                    .iter()
                    .filter(|&&given| Some(given) != skipped)
                    .for_each(|&given| _ = puzzle.replay(given));
                puzzle.clues().clone()
            };
            assert_eq!(Position::new(&clues(None), Pool::Guesses).fitting(), [secret]);
            for &given in &givens {
                assert!(Position::new(&clues(Some(given)), Pool::Guesses).fitting().len() > 1);
            }
            let steps = explain(&clues(None));
            assert_eq!(
                (steps.len(), &steps.last().unwrap().candidates[..]),
                (givens.len(), &[secret][..])
            );
            for step in steps {
                assert!(step.present.iter().all(|symbol| secret.symbols().contains(&symbol)));
                assert!(step.absent.iter().all(|symbol| !secret.symbols().contains(&symbol)));
            }
        }
    }
}
