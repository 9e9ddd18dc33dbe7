//! Derives facts from clues as a person would: by short steps, each of which names its rows.
//!
//! It never lists the secrets and knows no dictionary, so a reader with only the board can check
//! every step. It is not complete: some facts that the clues force are beyond it.

mod constraints;
mod knowledge;
mod reasoner;
mod step;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::rules::{Clues, Spelling};
use itertools::{Itertools, chain};
use reasoner::Reasoner;
pub use step::{Claim, Explanation, Fact, Level, Row, Rule, Step};

/// A longer chain is too much to take in as one hint.
const MAX_HINT_LINES: usize = 5;

const MAX_HINT_EFFORT: usize = 30;
/// Whoever asks why will read a little more.
const MAX_EXPLAINED_LINES: usize = 7;
/// Each is slow to find.
const MAX_SUPPOSITIONS: usize = 4;

/// What a player has besides the board.
#[derive(Clone, Debug, Default)]
pub struct Recall {
    /// The [`Fact::key`] of all that earlier hints gave.
    pub told: BTreeSet<String>,
    /// The [`Fact::note`] of all that they have marked, rightly or not.
    pub noted: BTreeSet<String>,
}

impl Recall {
    fn has(&self, fact: Fact, symbols: &[String]) -> bool {
        self.told.contains(&fact.key(symbols))
            || fact.note(symbols).is_some_and(|note| self.noted.contains(&note))
    }
}

/// The easiest chain to a fact that notes can hold, and that the player cannot already see.
/// At most `most_supposed` of its steps are inside a supposition.
pub fn next_fact<S: Spelling>(
    clues: &Clues<S>,
    recall: &Recall,
    most_supposed: usize,
) -> Option<Explanation> {
    // A note is built on only where it can be proved.
    let provable = exhausted(clues).known;
    let mut reasoner = Reasoner::new(clues);
    let symbols = reasoner.symbols.clone();
    for fact in provable.facts() {
        let is_sure =
            provable.truth(fact) == Some(true) || recall.told.contains(&fact.key(&symbols));
        if is_sure && recall.has(fact, &symbols) {
            reasoner.known.learn(fact);
        }
    }
    // Once every symbol is found, only their order is news.
    let length = clues.rules().length();
    let has_all = clues.list().iter().any(|clue| clue.score.hits() == length)
        || reasoner.known.held().filter(|claim| matches!(claim, Claim::Has(..))).count()
            == usize::from(length);
    let is_place = |fact: &Fact| matches!(fact.claim, Claim::At(..));
    let is_new = |fact: &Fact| fact.note(&symbols).is_some() && !recall.has(*fact, &symbols);
    let is_news = |fact: &Fact| is_new(fact) && (is_place(fact) || !has_all);

    let mut chains = Vec::new();
    let mut suppositions = 0;
    while let may_suppose = (chains.is_empty() && suppositions < MAX_SUPPOSITIONS)
        && let Some(step) = reasoner.advance(if may_suppose { Level::Hard } else { Level::Medium })
    {
        suppositions += usize::from(step.rule.level() == Level::Hard);
        let news = Vec::from_iter(step.facts.iter().copied().filter(is_news));
        // A place is worth a little more reading than a symbol, and one that is in than one that is
        // out.
        let worth = |fact: &Fact| 3 * usize::from(fact.holds) + 4 * usize::from(is_place(fact));
        let worth = news.iter().map(worth).max();
        let mut chain = reasoner.chain_to(news.clone());
        chain.steps.last_mut().into_iter().for_each(|last| last.facts.clone_from(&news));
        let effort: usize = chain.steps.iter().map(Step::effort).sum();
        let is_short = chain.lines() <= MAX_HINT_LINES.min(chain.steps.len() + most_supposed);
        if !step.is_plain() && is_short && effort <= MAX_HINT_EFFORT {
            chains.extend(worth.map(|worth| (effort as isize - worth as isize, chain)));
        }
    }
    chains.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, chain)| chain)
}

/// Counting or comparing that narrows down some open symbols, though it settles none. The fewer
/// they are, the better.
pub fn next_narrowing<S: Spelling>(clues: &Clues<S>, recall: &Recall) -> Option<Explanation> {
    let reasoner = exhausted(clues);
    let narrowing = |rule: &Rule| {
        let claims = match rule {
            Rule::Counting(rows, others) if !rows.is_empty() => others.clone(),
            Rule::Comparison([(_, own), (_, others)]) if matches!(own[..], [Claim::Has(..)]) => {
                [&own[..], others].concat()
            }
            _ => return None,
        };
        let open =
            claims.iter().filter(|claim| reasoner.known.truth(claim.is(true)).is_none()).count();
        let way = reasoner.reading_of(rule.clone());
        (open > 1 && !recall.told.contains(&way.key())).then_some((claims.len(), way))
    };
    reasoner.rules().filter_map(narrowing).min_by_key(|&(symbols, _)| symbols).map(|(_, way)| way)
}

/// A short way to a fact, given as a note. `None` if the reasoner finds none.
pub fn explain_note<S: Spelling>(clues: &Clues<S>, note: &str) -> Option<Explanation> {
    let mut reasoner = Reasoner::new(clues);
    let mut facts = reasoner.known.facts();
    let goal = facts.find(|fact| fact.note(&reasoner.symbols).as_deref() == Some(note))?;
    let mut suppositions = 0;
    while reasoner.known.truth(goal).is_none() && suppositions < MAX_SUPPOSITIONS {
        suppositions += usize::from(reasoner.advance(Level::Hard)?.rule.level() == Level::Hard);
    }
    let chain = reasoner.chain_to(reasoner.known.sources([goal].iter()));
    (1..=MAX_EXPLAINED_LINES).contains(&chain.lines()).then_some(chain)
}

/// What is known of the symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub places: Vec<Option<String>>,
    pub present: Vec<String>,
    pub absent: Vec<String>,
}

impl Summary {
    /// The symbols of a guess that are known neither to be in nor to be out, each once.
    pub fn open_in(&self, guess: &impl Spelling) -> Vec<String> {
        let known = chain![&self.present, &self.absent, self.places.iter().flatten()].collect_vec();
        guess.letters().unique().map(str::to_owned).filter(|one| !known.contains(&one)).collect()
    }
}

/// What the clues show with no supposing.
pub fn summary<S: Spelling>(clues: &Clues<S>) -> Summary {
    let Reasoner { symbols, known, .. } = exhausted(clues);
    let those = |claim: &dyn Fn(usize) -> Fact| {
        let proven = (0..symbols.len()).filter(|&symbol| known.truth(claim(symbol)) == Some(true));
        Vec::from_iter(proven.map(|symbol| symbols[symbol].clone()))
    };
    let places = (1..=clues.rules().length().into())
        .map(|place| those(&|symbol| Claim::At(symbol, place).is(true)).pop());
    let [present, absent] =
        [true, false].map(|holds| those(&|symbol| Claim::Has(symbol, 1).is(holds)));
    Summary { places: places.collect(), present, absent }
}

fn exhausted<S: Spelling>(clues: &Clues<S>) -> Reasoner {
    let mut reasoner = Reasoner::new(clues);
    while reasoner.advance(Level::Medium).is_some() {}
    reasoner
}

/// The way to the one secret that fits, by steps of at most this level. `None` if there is none.
pub fn solve<S: Spelling>(clues: &Clues<S>, level: Level) -> Option<Explanation> {
    let mut reasoner = Reasoner::new(clues);
    loop {
        let places = reasoner.known.held().filter(|claim| matches!(claim, Claim::At(..)));
        let found = Vec::from_iter(places.map(|claim| claim.is(true)));
        if found.len() == usize::from(clues.rules().length()) {
            return Some(reasoner.chain_to(found));
        }
        reasoner.advance(level)?;
    }
}
