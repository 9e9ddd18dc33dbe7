use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::rules::{Code, Kind, Puzzle};
use crate::solver::{Candidates, Position};
use crate::testing::simulation::every_rule_set;

/// A game of up to six random guesses, under any but the largest rules.
fn any_game() -> impl Strategy<Value = Puzzle> {
    let rules = every_rule_set().filter(|rules| rules.kind() == Kind::Words || rules.length() <= 4);
    let rules = proptest::sample::select(rules.collect::<Vec<_>>());
    (rules, 1..=6, any::<u64>()).prop_map(|(rules, guesses, seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
        for _ in 0..guesses {
            puzzle.replay(rules.draw_secret(&[puzzle.secret()], &mut rng));
        }
        puzzle
    })
}

fn is_true_of(fact: &Fact, symbols: &[String], secret: &Code) -> bool {
    let letters: Vec<_> = secret.letters().collect();
    fact.holds
        == match fact.claim {
            Claim::Has(symbol, times) => {
                letters.iter().filter(|&&own| own == symbols[symbol]).count() >= times
            }
            Claim::At(symbol, place) => letters[place - 1] == symbols[symbol],
        }
}

fn assert_true(step: &Step, symbols: &[String], secrets: &[Code]) {
    for secret in secrets {
        let mut facts = step.premises.iter().chain(&step.facts);
        assert!(facts.all(|fact| is_true_of(fact, symbols, secret)), "{secret}: {step:?}");
    }
}

/// A step must follow from its own rows and premises, or a reader could not check it.
fn assert_self_contained(step: &Step, symbols: &[String], clues: &Clues) {
    if let Rule::Suppose(_, steps) = &step.rule {
        return steps.iter().for_each(|step| assert_self_contained(step, symbols, clues));
    }
    let mut cited = Clues::new(clues.rules());
    for clue in step.rule.rows().iter().map(|row| clues.list()[row - 1]) {
        cited.push(clue.guess, clue.score);
    }
    let mut secrets = Position::new(&cited, Candidates::Guesses).fitting().to_vec();
    secrets.retain(|secret| step.premises.iter().all(|fact| is_true_of(fact, symbols, secret)));
    assert!(!step.facts.is_empty() || secrets.is_empty(), "{step:?}");
    assert_true(step, symbols, &secrets);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..crate::testing::seeded() })]

    #[test]
    fn every_step_holds_for_every_secret_that_fits(puzzle in any_game()) {
        let fitting = Position::new(puzzle.clues(), Candidates::Guesses);
        let mut reasoner = Reasoner::new(puzzle.clues());
        while let Some(step) = reasoner.advance(Level::Hard) {
            assert_true(&step, &reasoner.symbols, fitting.fitting());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..crate::testing::seeded() })]

    #[test]
    fn each_hint_follows_from_what_it_cites(puzzle in any_game()) {
        let Some(chain) = next_fact(puzzle.clues(), &Recall::default(), 3) else { return Ok(()) };
        for step in &chain.steps {
            assert_self_contained(step, &chain.symbols, puzzle.clues());
        }
    }
}
