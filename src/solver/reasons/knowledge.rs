//! The facts that are known, with all that follows from them too plainly to be worth a step.

use itertools::{Itertools, chain, iproduct};

use super::step::{Claim, Fact};
use crate::rules::Rules;

#[derive(Clone)]
pub struct Knowledge {
    symbols: usize,
    length: usize,
    repeats: bool,
    /// For each claim: whether it holds, and the stated fact that says so.
    entries: Vec<Option<(bool, Fact)>>,
}

impl Knowledge {
    pub fn new(rules: Rules, symbols: usize) -> Self {
        let length = usize::from(rules.length());
        let entries = vec![None; 1 + 2 * symbols * length];
        Self { symbols, length, repeats: rules.repeats(), entries }
    }

    /// Every claim about a symbol, with those about being in the secret first.
    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        let pairs = iproduct!(1..=self.length, 0..self.symbols);
        chain![pairs.clone().map(|(n, s)| Claim::Has(s, n)), pairs.map(|(n, s)| Claim::At(s, n))]
    }

    /// Every claim, both as holding and as not.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<> {
        self.claims().flat_map(|claim| [claim.is(true), claim.is(false)])
    }

    fn index(&self, claim: Claim) -> usize {
        match claim {
            Claim::Has(symbol, times) => 2 * symbol * self.length + times,
            Claim::At(symbol, place) => (2 * symbol + 1) * self.length + place,
        }
    }

    /// Whether a fact is true, if that is known.
    pub fn truth(&self, fact: Fact) -> Option<bool> {
        self.entries[self.index(fact.claim)].map(|(holds, _)| holds == fact.holds)
    }

    /// The claims that are known to hold.
    pub fn held(&self) -> impl Iterator<Item = Claim> {
        self.claims().filter(|claim| self.truth(claim.is(true)) == Some(true))
    }

    /// The stated facts from which these claims are known, each once.
    pub fn sources<'a>(&self, facts: impl Iterator<Item = &'a Fact>) -> Vec<Fact> {
        let entries = facts.filter_map(|fact| self.entries[self.index(fact.claim)]);
        entries.map(|(_, source)| source).sorted().dedup().collect()
    }

    pub fn learn(&mut self, fact: Fact) {
        self.set(fact, fact);
        match (fact.claim, fact.holds) {
            (Claim::Has(symbol, times), true) => {
                (1..times).for_each(|fewer| self.set(Claim::Has(symbol, fewer).is(true), fact));
            }
            (Claim::Has(symbol, times), false) => {
                for n in 1..=self.length {
                    if n > times {
                        self.set(Claim::Has(symbol, n).is(false), fact);
                    }
                    if times == 1 {
                        self.set(Claim::At(symbol, n).is(false), fact);
                    }
                }
            }
            (Claim::At(symbol, place), true) => {
                self.set(Claim::Has(symbol, 1).is(true), fact);
                for other in (0..self.symbols).filter(|&other| other != symbol) {
                    self.set(Claim::At(other, place).is(false), fact);
                }
                let repeats = self.repeats;
                for other in (1..=self.length).filter(|&other| other != place && !repeats) {
                    self.set(Claim::At(symbol, other).is(false), fact);
                }
            }
            (Claim::At(..), false) => {}
        }
    }

    /// "5 is out" replaces "5 is not third" as a source, since it makes for a shorter explanation.
    fn set(&mut self, fact: Fact, source: Fact) {
        let index = self.index(fact.claim);
        let is_better =
            |(holds, old): (bool, Fact)| holds == fact.holds && old.is_ruled_out_place();
        if self.entries[index].is_none_or(is_better) {
            self.entries[index] = Some((fact.holds, source));
        }
    }
}
