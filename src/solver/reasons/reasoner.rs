//! Takes one step after another, always the one that is easiest to follow with all that it rests on.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::constraints::{Constraint, Guess, constraints};
use super::knowledge::Knowledge;
use super::step::{Claim, Explanation, Fact, Level, Rule, Step};
use crate::rules::{Clue, Clues, Kind, Spelling, Word};

/// A board shows this many guesses at once. Of earlier ones only the duds are used.
const MAX_ROWS: usize = 15;
/// How far a supposition is followed, and how many of those steps its refutation may need.
const SUPPOSED_STEPS_TRIED: usize = 8;
const SUPPOSED_STEPS_SHOWN: usize = 3;

pub struct Reasoner {
    pub symbols: Vec<String>,
    pub known: Knowledge,
    rows: Vec<Clue<Word>>,
    constraints: Vec<Constraint>,
    steps: Vec<Step>,
}

impl Reasoner {
    pub fn new<S: Spelling>(clues: &Clues<S>) -> Self {
        let rules = clues.rules();
        let list = clues.list();
        let letters = BTreeSet::from_iter(list.iter().flat_map(|clue| clue.guess.letters()));
        let symbols: Vec<_> = match rules.kind() {
            Kind::Numbers => "1234567890".chars().map(String::from).collect(),
            Kind::Words => letters.into_iter().map(str::to_owned).collect(),
        };
        let index = |letter: &str| symbols.iter().position(|symbol| symbol == letter);
        let guess = |clue: &Clue<S>| Guess {
            row: clue.number,
            score: clue.score,
            symbols: clue.guess.letters().filter_map(index).collect(),
        };
        let shown = &list[list.len().saturating_sub(MAX_ROWS)..];
        let constraints =
            constraints(rules, symbols.len(), &Vec::from_iter(shown.iter().map(guess)));

        let mut known = Knowledge::new(rules, symbols.len());
        let is_out = |letter| Some(Claim::Has(index(letter)?, 1).is(false));
        clues.duds().into_iter().filter_map(is_out).for_each(|fact| known.learn(fact));
        if let Some(zero) =
            index("0").filter(|_| rules.kind() == Kind::Numbers && !rules.leading_zero())
        {
            known.learn(Claim::At(zero, 1).is(false));
        }
        let rows = shown.iter().map(|clue| clue.spelled(rules)).collect();
        Self { symbols, known, rows, constraints, steps: Vec::new() }
    }

    /// Takes the next step. `None` if no step of this level proves anything more.
    pub fn advance(&mut self, level: Level) -> Option<Step> {
        let effort = |step: &Step| {
            let (needed, _) = needed_for(&self.steps, step.premises.clone());
            step.effort() + needed.iter().map(Step::effort).sum::<usize>()
        };
        let direct = self.forced_steps(level, &self.known).min_by_key(effort);
        let step = direct.or_else(|| (level == Level::Hard).then(|| self.suppose())?)?;
        // Clues that contradict each other prove nothing.
        step.facts.first()?;
        step.facts.iter().for_each(|&fact| self.known.learn(fact));
        self.steps.push(step.clone());
        Some(step)
    }

    fn forced_steps(&self, level: Level, known: &Knowledge) -> impl Iterator<Item = Step> {
        let allowed =
            self.constraints.iter().take_while(move |constraint| constraint.rule.level() <= level);
        allowed.filter_map(|constraint| forced(constraint, known))
    }

    /// The easiest refutation, and before that one that settles more than a place.
    fn suppose(&self) -> Option<Step> {
        let open = self.known.facts().filter(|&fact| self.known.truth(fact).is_none());
        let open = open.filter(|fact| !fact.is_about_repeat() && !fact.is_ruled_out_place());
        open.filter_map(|fact| self.refute(fact))
            .min_by_key(|step| (step.facts[0].is_ruled_out_place(), step.effort()))
    }

    /// The easy steps from a supposition to something impossible.
    fn refute(&self, supposed: Fact) -> Option<Step> {
        let mut known = self.known.clone();
        let mut steps = Vec::new();
        known.learn(supposed);
        for _ in 0..SUPPOSED_STEPS_TRIED {
            let step =
                self.forced_steps(Level::Easy, &known).min_by_key(|step| !step.facts.is_empty())?;
            if step.facts.is_empty() {
                let (mut chain, mut premises) = needed_for(&steps, step.premises.clone());
                chain.push(step);
                premises.retain(|&fact| fact != supposed);
                let is_short = chain.len() <= SUPPOSED_STEPS_SHOWN;
                let (rule, facts) = (Rule::Suppose(supposed, chain), vec![supposed.opposite()]);
                return is_short.then_some(Step { rule, premises, ruled_out: Vec::new(), facts });
            }
            step.facts.iter().for_each(|&fact| known.learn(fact));
            steps.push(step);
        }
        None
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.constraints.iter().map(|constraint| &constraint.rule)
    }

    /// One step that states a rule, and concludes nothing.
    pub fn reading_of(&self, rule: Rule) -> Explanation {
        let clues =
            self.rows.iter().filter(|clue| rule.rows().contains(&clue.number)).cloned().collect();
        let step = Step { rule, premises: Vec::new(), ruled_out: Vec::new(), facts: Vec::new() };
        Explanation { symbols: self.symbols.clone(), clues, steps: vec![step] }
    }

    pub fn chain_to(&self, goals: Vec<Fact>) -> Explanation {
        let (steps, premises) = needed_for(&self.steps, goals);
        let cited = Vec::from_iter(steps.iter().flat_map(|step| step.rule.rows()));
        let is_premise = |letter: &str| {
            let symbol = self.symbols.iter().position(|symbol| symbol == letter);
            symbol.is_some_and(|symbol| premises.contains(&Claim::Has(symbol, 1).is(false)))
        };
        let is_needed = |clue: &&Clue<Word>| {
            cited.contains(&clue.number)
                || clue.score.hits() == 0 && clue.guess.letters().any(is_premise)
        };
        let clues = self.rows.iter().filter(is_needed).cloned().collect();
        Explanation { symbols: self.symbols.clone(), clues, steps }
    }
}

/// A step, if so many of the constraint's facts are false that others must be true.
fn forced(constraint: &Constraint, known: &Knowledge) -> Option<Step> {
    let with = |truth| constraint.facts.iter().filter(move |&&fact| known.truth(fact) == truth);
    let possible = constraint.facts.len() - with(Some(false)).count();
    let mut facts = Vec::new();
    if let Some(spare) = possible.checked_sub(constraint.least) {
        // If all that a row has left is some 4s, the first so many of them are in.
        let copies =
            with(None).take_while(|fact| fact.holds && matches!(fact.claim, Claim::Has(..)));
        let symbols = BTreeSet::from_iter(copies.map(|fact| fact.claim.symbol()));
        let is_one_symbol = matches!(constraint.rule, Rule::Found(_)) && symbols.len() == 1;
        if spare == 0 || is_one_symbol {
            facts.extend(with(None).take(with(None).count().saturating_sub(spare)));
        }
        facts.first()?;
    }
    let ruled_out = Vec::from_iter(with(Some(false)).copied());
    let premises = known.sources(ruled_out.iter());
    Some(Step { rule: constraint.rule.clone(), premises, ruled_out, facts })
}

/// The steps that lead to the goals, and the premises that no step proves.
fn needed_for(steps: &[Step], mut goals: Vec<Fact>) -> (Vec<Step>, Vec<Fact>) {
    let mut chain = Vec::new();
    for step in steps.iter().rev() {
        if step.facts.iter().any(|fact| goals.contains(fact)) {
            let is_minor = |f: &Fact| !f.holds && (f.is_ruled_out_place() || f.is_about_repeat());
            let mut facts = step.facts.clone();
            facts.retain(|fact| goals.contains(fact) || !is_minor(fact));
            goals.retain(|goal| !facts.contains(goal));
            goals.extend(&step.premises);
            chain.push(Step { facts, ..step.clone() });
        }
    }
    chain.reverse();
    (chain, goals.into_iter().sorted().dedup().collect())
}
