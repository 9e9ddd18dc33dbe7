use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::rules::simulation::every_rule_set;
use crate::rules::{Code, Kind, Puzzle};
use crate::solver::{Candidates, Position};

/// A game of up to six random guesses, under any but the largest rules.
fn any_game() -> impl Strategy<Value = Puzzle> {
    let rules = every_rule_set().filter(|rules| rules.kind() == Kind::Words || rules.length() <= 4);
    let rules = proptest::sample::select(rules.collect::<Vec<_>>());
    (rules, 1..=6, any::<u64>()).prop_map(|(rules, rounds, seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
        for _ in 0..rounds {
            puzzle.replay(rules.draw_secret(&[puzzle.secret()], &mut rng));
        }
        puzzle
    })
}

fn assert_true(step: &Step, symbols: &[String], secrets: &[Code]) {
    for secret in secrets {
        let letters: Vec<_> = secret.letters().collect();
        let is_true = |fact: &Fact| fact.is_true_of(symbols, &letters);
        assert!(step.premises.iter().chain(step.facts()).all(is_true), "{secret}: {step:?}");
        if let Conclusion::Group(group) = &step.conclusion {
            let found = group.among.iter().filter(|claim| is_true(&claim.is(true))).count();
            assert!(found == group.count || (found > group.count && !group.is_exact), "{step:?}");
        }
    }
}

/// A step must follow from its own rows and premises, or a reader could not check it.
fn assert_self_contained(step: &Step, symbols: &[String], clues: &Clues) {
    let rows = match &step.rule {
        Rule::Suppose(_, steps) => {
            return steps.iter().for_each(|step| assert_self_contained(step, symbols, clues));
        }
        Rule::Elimination(row) | Rule::Bulls(row) | Rule::NoCows(row, ..) => vec![*row],
        Rule::OnlyPlace(_) | Rule::OnlySymbol(_) => Vec::new(),
        Rule::Counting { rows, .. } => rows.clone(),
        Rule::Comparison([(a, _), (b, _)]) | Rule::BullComparison([a, b], _) => vec![*a, *b],
    };
    let mut cited = Clues::new(clues.rules());
    for clue in rows.iter().map(|row| clues.list()[row.round - 1]) {
        cited.push(clue.guess, clue.score);
    }
    let mut secrets = Position::new(&cited, Candidates::Guesses).fitting().to_vec();
    secrets.retain(|secret| {
        let letters: Vec<_> = secret.letters().collect();
        step.premises.iter().all(|fact| fact.is_true_of(symbols, &letters))
    });
    assert!(
        !matches!(step.conclusion, Conclusion::Impossible(_)) || secrets.is_empty(),
        "{step:?}"
    );
    assert_true(step, symbols, &secrets);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..crate::testing::seeded() })]

    #[test]
    fn every_step_holds_for_every_secret_that_fits(puzzle in any_game()) {
        let fitting = Position::new(puzzle.clues(), Candidates::Guesses);
        let mut reasoner = Reasoner::new(puzzle.clues(), &BTreeSet::new());
        while let Some(step) = reasoner.advance(Level::Hard) {
            assert_true(&step, reasoner.symbols(), fitting.fitting());
        }
        for step in reasoner.groups() {
            assert_true(&step, reasoner.symbols(), fitting.fitting());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 25, ..crate::testing::seeded() })]

    #[test]
    fn each_hint_is_new_and_follows_from_what_it_cites(puzzle in any_game()) {
        let mut told = BTreeSet::new();
        for rounds in 1..=puzzle.clues().list().len() {
            let clues = puzzle.clues().first(rounds);
            let Some(chain) = next_fact(&clues, &told) else { continue };
            for step in &chain.steps {
                assert_self_contained(step, &chain.symbols, &clues);
                assert_true(step, &chain.symbols, &[puzzle.secret()]);
            }
            for key in chain.keys() {
                prop_assert!(told.insert(key), "{chain:?}");
            }
        }
    }
}
