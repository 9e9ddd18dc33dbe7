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

use crate::rules::{Clue, Clues, Spelling};
use reasoner::Reasoner;
pub use step::{Bound, Claim, Conclusion, Explanation, Fact, Level, Row, Rule, Step};

/// A longer chain is too much to take in as one hint.
const MAX_HINT_SENTENCES: usize = 5;

/// The simplest chain to a fact that neither the board nor an earlier hint gives. `told` holds the
/// [`Explanation::keys`] of the earlier hints.
pub fn next_fact<S: Spelling>(clues: &Clues<S>, told: &BTreeSet<String>) -> Option<Explanation> {
    let mut reasoner = Reasoner::new(clues, told);
    let is_telling = |fact: &Fact| !fact.is_ruled_out_place();
    if let Some(chain) = first_chain(&mut reasoner, Level::Medium, is_telling) {
        return Some(chain);
    }
    let (of_one_row, of_several): (Vec<_>, Vec<_>) =
        reasoner.groups().into_iter().partition(Step::is_about_one_row);
    let [of_one_row, of_several] = [of_one_row, of_several].map(|groups| {
        let chains = groups.into_iter().map(|step| reasoner.explain(step));
        chains
            .filter(is_short)
            .find(|chain| chain.keys().last().is_some_and(|key| !told.contains(key)))
    });
    of_several
        .or_else(|| first_chain(&mut reasoner, Level::Hard, is_telling))
        .or_else(|| first_chain(&mut Reasoner::new(clues, told), Level::Hard, |_| true))
        .or(of_one_row)
}

/// The simplest chain to a fact that `guess` goes against, beyond what the board shows.
pub fn overlooked<S: Spelling>(clues: &Clues<S>, guess: &S) -> Option<Explanation> {
    let mut reasoner = Reasoner::new(clues, &BTreeSet::new());
    let symbols = reasoner.symbols().to_vec();
    let letters = Vec::from_iter(guess.letters());
    first_chain(&mut reasoner, Level::Medium, |fact| {
        matches!(fact.claim, Claim::Has(..)) && !fact.holds && !fact.is_true_of(&symbols, &letters)
    })
}

/// The symbols that are sure to be in the secret.
pub fn present<S: Spelling>(clues: &Clues<S>, told: &BTreeSet<String>) -> Vec<String> {
    let mut reasoner = Reasoner::new(clues, told);
    while reasoner.advance(Level::Medium).is_some() {}
    reasoner.present()
}

/// The way to the one secret that fits, by steps of at most this level. `None` if there is none.
pub fn solve<S: Spelling>(clues: &Clues<S>, level: Level) -> Option<Explanation> {
    let mut reasoner = Reasoner::new(clues, &BTreeSet::new());
    while reasoner.solution().is_none() {
        reasoner.advance(level)?;
    }
    reasoner.solution()
}

fn first_chain(
    reasoner: &mut Reasoner,
    level: Level,
    is_wanted: impl Fn(&Fact) -> bool,
) -> Option<Explanation> {
    loop {
        let step = reasoner.advance(level)?;
        if !step.is_plain() && step.facts().iter().any(&is_wanted) {
            let chain = reasoner.explain(step);
            if is_short(&chain) {
                return Some(chain);
            }
        }
    }
}

fn is_short(chain: &Explanation) -> bool {
    chain.sentences() <= MAX_HINT_SENTENCES
}

/// Why a guess cannot be the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub round: usize,
    /// The symbols of that round's guess.
    pub symbols: Vec<String>,
    /// Whether it has the right number of them, and the counts are of those in the same place.
    pub is_about_places: bool,
    pub allowed: u8,
    pub found: u8,
}

/// A count of symbols is easier to check than one of places, so it is preferred.
pub fn objection<S: Spelling>(clues: &[Clue<S>], guess: &S) -> Option<Objection> {
    let object = |clue: &Clue<S>| {
        let found = clue.guess.score(guess);
        let is_about_places = found.hits() == clue.score.hits();
        let [allowed, found] = [clue.score, found]
            .map(|score| if is_about_places { score.bulls } else { score.hits() });
        let symbols = clue.guess.letters().map(str::to_owned).collect();
        Objection { round: clue.round, symbols, is_about_places, allowed, found }
    };
    let broken = clues.iter().filter(|clue| !clue.admits(guess));
    broken.map(object).min_by_key(|objection| objection.is_about_places)
}
