//! Takes one step after another, always the easiest that proves something.

use std::collections::BTreeSet;

use super::Bound;
use super::constraints::{Constraint, Guess, constraints};
use super::knowledge::Knowledge;
use super::step::{Claim, Conclusion, Explanation, Fact, Group, Level, Row, Rule, Step};
use crate::rules::{Clue, Clues, Kind, Spelling};

/// A board shows this many rounds at once. Of earlier ones only the duds are used.
const MAX_ROWS: usize = 15;
/// How far a supposition is followed, and how many of those steps its refutation may need.
const SUPPOSED_STEPS_TRIED: usize = 8;
const SUPPOSED_STEPS_SHOWN: usize = 3;
/// "At least one of these" says little once more than this many of them could be out.
const MAX_GROUP_DOUBT: usize = 3;

pub struct Reasoner {
    symbols: Vec<String>,
    length: usize,
    constraints: Vec<Constraint>,
    known: Knowledge,
    /// What earlier hints gave.
    told: Vec<Fact>,
    steps: Vec<Step>,
}

impl Reasoner {
    pub fn new<S: Spelling>(clues: &Clues<S>, told: &BTreeSet<String>) -> Self {
        let rules = clues.rules();
        let list = clues.list();
        let symbols: Vec<_> = match rules.kind() {
            Kind::Numbers => "1234567890".chars().map(String::from).collect(),
            Kind::Words => letters_of(list).into_iter().map(str::to_owned).collect(),
        };
        let index = |letter: &str| symbols.iter().position(|symbol| symbol == letter);
        let guess = |clue: &Clue<S>| Guess {
            row: Row { round: clue.round, score: clue.score },
            symbols: clue.guess.letters().filter_map(index).collect(),
        };
        let guesses: Vec<_> =
            list[list.len().saturating_sub(MAX_ROWS)..].iter().map(guess).collect();

        let mut known = Knowledge::new(rules, symbols.len());
        let is_out = |letter| Some(Claim::Has(index(letter)?, 1).is(false));
        clues.duds().into_iter().filter_map(is_out).for_each(|fact| known.learn(fact));
        if let Some(zero) =
            index("0").filter(|_| rules.kind() == Kind::Numbers && !rules.leading_zero())
        {
            known.learn(Claim::At(zero, 1).is(false));
        }

        let was_told = |fact: &Fact| !told.is_empty() && told.contains(&fact.key(&symbols));
        let facts = known.claims().flat_map(|claim| [claim.is(true), claim.is(false)]);
        let mut recalled: Vec<_> = facts.filter(was_told).collect();
        if let Some(rounds) = (1..=list.len()).find(|&n| was_told(&Claim::Untried(n).is(false))) {
            let tried_since = &letters_of(list) - &letters_of(&list[..rounds]);
            recalled.extend(tried_since.into_iter().filter_map(is_out));
            recalled.push(Claim::Untried(rounds).is(false));
        }
        recalled.retain(|&fact| known.truth(fact).is_none());
        recalled.iter().for_each(|&fact| known.learn(fact));

        let constraints = constraints(rules, symbols.len(), &guesses);
        let length = rules.length().into();
        Self { symbols, length, constraints, known, told: recalled, steps: Vec::new() }
    }

    pub fn symbols(&self) -> &[String] {
        &self.symbols
    }

    pub fn present(&self) -> Vec<String> {
        let is_in =
            |&symbol: &usize| self.known.truth(Claim::Has(symbol, 1).is(true)) == Some(true);
        (0..self.symbols.len()).filter(is_in).map(|symbol| self.symbols[symbol].clone()).collect()
    }

    /// Takes the next step. `None` if no step of this level proves anything more.
    pub fn advance(&mut self, level: Level) -> Option<Step> {
        let direct = self.up_to(level).find_map(|constraint| forced(constraint, &self.known));
        let step = direct.or_else(|| (level == Level::Hard).then(|| self.suppose())?)?;
        // Clues that contradict each other prove nothing.
        step.facts().first()?;
        step.facts().iter().for_each(|&fact| self.known.learn(fact));
        self.steps.push(step.clone());
        Some(step)
    }

    fn up_to(&self, level: Level) -> impl Iterator<Item = &Constraint> {
        self.constraints.iter().take_while(move |constraint| constraint.rule.level() <= level)
    }

    /// The shortest refutation, and of those the one that settles most.
    fn suppose(&self) -> Option<Step> {
        let is_simple = |claim: &Claim| !matches!(claim, Claim::Has(_, 2..));
        let claims = self.known.claims().filter(is_simple);
        let facts = claims.flat_map(|claim| [claim.is(true), claim.is(false)]);
        let open = facts.filter(|&fact| self.known.truth(fact).is_none());
        let refuted = open.filter_map(|fact| Some((fact, self.refute(fact)?)));
        let (supposed, (steps, mut premises)) = refuted
            .min_by_key(|(fact, (steps, _))| (fact.opposite().is_ruled_out_place(), steps.len()))?;
        premises.retain(|&fact| fact != supposed);
        let conclusion = Conclusion::Facts(vec![supposed.opposite()]);
        Some(Step { rule: Rule::Suppose(supposed, steps), premises, conclusion })
    }

    /// The easy steps from a supposition to something impossible, and what they rest on.
    fn refute(&self, supposed: Fact) -> Option<(Vec<Step>, Vec<Fact>)> {
        let mut known = self.known.clone();
        let mut steps = Vec::new();
        known.learn(supposed);
        for _ in 0..SUPPOSED_STEPS_TRIED {
            let next = self.up_to(Level::Easy).filter_map(|constraint| forced(constraint, &known));
            let step =
                next.min_by_key(|step| !matches!(step.conclusion, Conclusion::Impossible(_)))?;
            if let Conclusion::Impossible(_) = step.conclusion {
                let (mut chain, premises) = needed_for(&steps, step.premises.clone());
                chain.push(step);
                return (chain.len() <= SUPPOSED_STEPS_SHOWN).then_some((chain, premises));
            }
            step.facts().iter().for_each(|&fact| known.learn(fact));
            steps.push(step);
        }
        None
    }

    /// What rows say together about a few symbols, the most telling first.
    pub fn groups(&self) -> Vec<Step> {
        let rows = self.constraints.iter().filter(|c| matches!(c.rule, Rule::Elimination(_)));
        let rows: Vec<_> = rows.filter_map(|row| group_of(row, &self.known)).collect();
        // Two of four digits are in, so it is no news that one of any three is.
        let is_one_row = |group: &Group| {
            rows.iter().any(|row| {
                let outside = row.among.iter().filter(|claim| !group.among.contains(claim)).count();
                row.count >= group.count + outside && (!group.is_exact || row.among == group.among)
            })
        };
        let together = self.constraints.iter().filter(|c| c.rule.level() == Level::Medium);
        let mut groups: Vec<_> = together
            .filter_map(|constraint| Some((constraint, group_of(constraint, &self.known)?)))
            .filter(|(_, group)| {
                group.is_exact || group.among.len() - group.count <= MAX_GROUP_DOUBT
            })
            .filter(|(_, group)| !is_one_row(group))
            // "One of L and a second L" is a riddle.
            .filter(|(_, group)| group.among.iter().all(|claim| matches!(claim, Claim::Has(_, 1))))
            .collect();
        groups.sort_by_key(|(_, group)| (group.among.len() - group.count, !group.is_exact));
        let step = |(constraint, group): (&Constraint, Group)| Step {
            rule: constraint.rule.clone(),
            premises: self.known.sources(constraint.facts.iter()),
            conclusion: Conclusion::Group(group),
        };
        groups.into_iter().map(step).collect()
    }

    /// A step, after those that it rests on.
    pub fn explain(&self, last: Step) -> Explanation {
        let mut explanation = self.chain_to(last.premises.clone());
        explanation.steps.push(last);
        explanation
    }

    /// The steps to the whole secret, once every place is known.
    pub fn solution(&self) -> Option<Explanation> {
        let places = self.known.claims().filter(|claim| matches!(claim, Claim::At(..)));
        let places = places.map(|claim| claim.is(true));
        let found: Vec<_> = places.filter(|&fact| self.known.truth(fact) == Some(true)).collect();
        (found.len() == self.length).then(|| self.chain_to(found))
    }

    fn chain_to(&self, goals: Vec<Fact>) -> Explanation {
        let (steps, mut recalled) = needed_for(&self.steps, goals);
        recalled.retain(|fact| self.told.contains(fact));
        Explanation { symbols: self.symbols.clone(), recalled, steps }
    }
}

fn letters_of<S: Spelling>(clues: &[Clue<S>]) -> BTreeSet<&str> {
    clues.iter().flat_map(|clue| clue.guess.letters()).collect()
}

/// A step, if so many of the constraint's facts are false that all the others must be true.
fn forced(constraint: &Constraint, known: &Knowledge) -> Option<Step> {
    let with = |truth| constraint.facts.iter().filter(move |&&fact| known.truth(fact) == truth);
    let possible = constraint.facts.len() - with(Some(false)).count();
    let conclusion = if possible < constraint.least {
        Conclusion::Impossible(match constraint.rule {
            Rule::Bulls(_) | Rule::Elimination(_) if constraint.facts[0].holds => {
                Some(Bound::AtMost(possible))
            }
            Rule::Bulls(_) | Rule::Elimination(_) => {
                Some(Bound::AtLeast(constraint.facts.len() - possible))
            }
            _ => None,
        })
    } else if possible == constraint.least && with(None).next().is_some() {
        Conclusion::Facts(with(None).copied().collect())
    } else {
        return None;
    };
    let premises = known.sources(with(Some(false)));
    Some(Step { rule: constraint.rule.clone(), premises, conclusion })
}

/// How many of the constraint's open symbols must be in, if any must.
fn group_of(constraint: &Constraint, known: &Knowledge) -> Option<Group> {
    let with = |truth| constraint.facts.iter().filter(move |&&fact| known.truth(fact) == truth);
    let is_member = |fact: &&Fact| fact.holds && matches!(fact.claim, Claim::Has(..));
    let mut among: Vec<_> = with(None).filter(is_member).map(|fact| fact.claim).collect();
    among.sort();
    let others = with(None).count() - among.len();
    let count = constraint.least.checked_sub(with(Some(true)).count() + others)?;
    (count > 0).then_some(Group { count, is_exact: constraint.is_exact && others == 0, among })
}

/// The steps that lead to the goals, and the premises that no step proves.
fn needed_for(steps: &[Step], mut goals: Vec<Fact>) -> (Vec<Step>, Vec<Fact>) {
    let mut chain = Vec::new();
    for step in steps.iter().rev() {
        if step.facts().iter().any(|fact| goals.contains(fact)) {
            let is_kept = |fact: &Fact| goals.contains(fact) || !fact.is_ruled_out_place();
            let facts: Vec<_> = step.facts().iter().copied().filter(is_kept).collect();
            goals.retain(|goal| !facts.contains(goal));
            goals.extend(&step.premises);
            chain.push(Step { conclusion: Conclusion::Facts(facts), ..step.clone() });
        }
    }
    chain.reverse();
    goals.sort();
    goals.dedup();
    (chain, goals)
}
