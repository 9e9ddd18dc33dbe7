//! The newspaper puzzle: a few scored guesses that leave one secret, with none to spare.

use std::ops::RangeInclusive;

use rand::Rng;

use crate::rules::{Clue, Code, Rules, Symbols};

const CLUES: RangeInclusive<usize> = 4..=5;
/// A puzzle that needs more clues held in mind at once, or more steps, is a search and no pleasure.
const MAX_CLUES_AT_ONCE: usize = 2;
const MAX_STEPS: usize = 7;

/// What some clues prove, given the steps before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub guesses: Vec<Code>,
    pub before: Facts,
    pub after: Facts,
}

/// What a solver would note in the margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub present: Symbols,
    pub absent: Symbols,
    /// The symbol in each place, where it is certain.
    pub places: Vec<Option<u8>>,
}

impl Facts {
    /// What holds for all of these codes.
    fn of(rules: Rules, codes: &[Code]) -> Self {
        let in_all_or_none = |is_in: bool| {
            let holds =
                |symbol: &u8| codes.iter().all(|code| code.symbols().contains(symbol) == is_in);
            rules.kind().alphabet().filter(holds).collect()
        };
        let at = |place: usize| {
            let symbol = codes.first()?.symbols()[place];
            codes.iter().all(|code| code.symbols()[place] == symbol).then_some(symbol)
        };
        Self {
            present: in_all_or_none(true),
            absent: in_all_or_none(false),
            places: (0..rules.length().into()).map(at).collect(),
        }
    }

    fn admit(&self, code: &Code) -> bool {
        let symbols: Symbols = code.symbols().iter().copied().collect();
        self.present.without(symbols).is_empty()
            && self.absent.without(symbols) == self.absent
            && self
                .places
                .iter()
                .zip(code.symbols())
                .all(|(known, &own)| known.is_none_or(|known| known == own))
    }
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
        if CLUES.contains(&clues.len()) && is_fair(&explain(rules, &clues)) {
            return clues.iter().map(|clue| clue.guess).collect();
        }
    }
}

fn is_fair(steps: &[Step]) -> bool {
    steps.len() <= MAX_STEPS && steps.iter().all(|step| step.guesses.len() <= MAX_CLUES_AT_ONCE)
}

/// A way to the answer. Each step takes as few clues as will prove anything, and of those the most
/// telling. Only its facts carry over, so a reader can check it with nothing else in mind.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let (mut possible, mut steps) = (Vec::from_iter(rules.secrets()), Vec::new());
    let mut known = Facts::of(rules, &possible);
    while let Some((step, rest)) =
        (1..=clues.len()).find_map(|count| best_step(rules, &known, &possible, clues, count))
    {
        (known, possible) = (step.after.clone(), rest);
        steps.push(step);
    }
    steps
}

/// Returns the step, and the codes that its facts leave possible.
fn best_step(
    rules: Rules,
    before: &Facts,
    possible: &[Code],
    clues: &[Clue],
    count: usize,
) -> Option<(Step, Vec<Code>)> {
    let choices = (0..1u32 << clues.len()).filter(|bits| bits.count_ones() as usize == count);
    let steps = choices.filter_map(|bits| {
        let chosen = clues.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        let chosen: Vec<_> = chosen.map(|(_, &clue)| clue).collect();
        let after = Facts::of(rules, &narrow(possible, &chosen));
        (after != *before).then(|| {
            let rest: Vec<_> = possible.iter().copied().filter(|code| after.admit(code)).collect();
            let guesses = chosen.iter().map(|clue| clue.guess).collect();
            (Step { guesses, before: before.clone(), after }, rest)
        })
    });
    steps.min_by_key(|(_, rest)| rest.len())
}

fn narrow(codes: &[Code], clues: &[Clue]) -> Vec<Code> {
    let matchers: Vec<_> = clues.iter().map(|clue| clue.matcher()).collect();
    codes.iter().copied().filter(|code| matchers.iter().all(|admits| admits(code))).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::rules::{Options, Puzzle, Score};
    use crate::solver::{Candidates, Position};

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
            assert_eq!(Position::new(&clues(None), Candidates::Guesses).fitting(), [secret]);
            for &given in &givens {
                assert!(
                    Position::new(&clues(Some(given)), Candidates::Guesses).fitting().len() > 1
                );
            }
            let steps = explain(rules, clues(None).list());
            assert!(steps.len() <= 7 && steps.iter().all(|step| step.guesses.len() <= 2));
            assert!(steps.iter().all(|step| step.after.admit(&secret)));
            let found: Vec<_> =
                steps.last().unwrap().after.places.iter().flatten().copied().collect();
            assert_eq!(found, secret.symbols());
        }
    }

    #[test]
    fn each_step_proves_what_a_person_would() {
        let clues = [("2038", 0, 2), ("5136", 1, 1), ("8270", 1, 1), ("8605", 0, 0)].map(
            |(guess, bulls, cows)| Clue {
                round: 0,
                guess: guess.parse().unwrap(),
                score: Score { bulls, cows },
            },
        );
        let steps = explain(Rules::new(Options::default()).unwrap(), &clues);
        let notes = steps.iter().map(|Step { guesses, after, .. }| {
            let places: String = after.places.iter().map(|at| at.map_or('?', char::from)).collect();
            format!("{guesses:?} +{} -{} {places}", after.present, after.absent)
        });
        assert_eq!(
            notes.collect::<Vec<_>>(),
            [
                "[8605] + -0 5 6 8 ????",
                "[2038] +2 3 -0 5 6 8 ????",
                "[5136] +1 2 3 -0 5 6 8 ????",
                "[8270] +1 2 3 7 -0 4 5 6 8 9 ????",
                "[2038, 5136] +1 2 3 7 -0 4 5 6 8 9 ?1??",
                "[8270] +1 2 3 7 -0 4 5 6 8 9 ?17?",
                "[2038] +1 2 3 7 -0 4 5 6 8 9 3172",
            ]
        );
    }
}
