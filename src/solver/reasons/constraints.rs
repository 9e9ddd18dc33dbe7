//! What the rows say, each thing in one form: at least so many of these facts are true.

use super::step::{Claim, Fact, Row, Rule, Symbol};
use crate::rules::{Kind, Rules};

/// Rows that differ in more than this are too unlike for a person to compare.
const MAX_DIFFERENCES: usize = 3;
/// Rows that share more than this are too tangled to add up.
const MAX_SHARED: usize = 2;

pub struct Constraint {
    pub rule: Rule,
    pub facts: Vec<Fact>,
    pub least: usize,
    /// Whether no more than `least` are true, either.
    pub is_exact: bool,
}

pub struct Guess {
    pub row: Row,
    pub symbols: Vec<Symbol>,
}

impl Guess {
    /// What its bulls and cows count together. A second E counts only if the secret has two.
    fn has(&self) -> Vec<Claim> {
        let times =
            |end: usize| self.symbols[..=end].iter().filter(move |&&s| s == self.symbols[end]);
        let claim = |(index, &symbol)| Claim::Has(symbol, times(index).count());
        self.symbols.iter().enumerate().map(claim).collect()
    }

    fn at(&self) -> Vec<Claim> {
        self.symbols.iter().zip(1..).map(|(&symbol, place)| Claim::At(symbol, place)).collect()
    }
}

/// The easiest to see come first.
pub fn constraints(rules: Rules, symbols: usize, guesses: &[Guess]) -> Vec<Constraint> {
    let mut all: Vec<_> = (0..symbols).map(|symbol| Claim::Has(symbol, 1)).collect();
    all.extend(guesses.iter().flat_map(Guess::has));
    if rules.kind() == Kind::Words {
        all.extend(guesses.last().map(|guess| Claim::Untried(guess.row.round)));
    }
    all.sort();
    all.dedup();

    let mut list = Builder { rules, all, constraints: Vec::new() };
    for guess in guesses {
        list.equal(Rule::Elimination(guess.row), &guess.has(), &[], guess.row.score.hits().into());
    }
    list.count(&[]);
    for guess in guesses {
        list.equal(Rule::Bulls(guess.row), &guess.at(), &[], guess.row.score.bulls.into());
    }
    guesses.iter().filter(|guess| guess.row.score.cows == 0).for_each(|guess| list.no_cows(guess));
    list.places(symbols);

    let pairs = || {
        let later = |(index, a)| guesses[index + 1..].iter().map(move |b| (a, b));
        guesses.iter().enumerate().flat_map(later)
    };
    pairs().for_each(|(a, b)| list.compare(a, b));
    guesses.iter().for_each(|guess| list.count(&[guess]));
    pairs().for_each(|(a, b)| list.count(&[a, b]));
    pairs().for_each(|(a, b)| list.compare_bulls(a, b));
    for (a, b) in pairs() {
        guesses.iter().filter(|c| c.row.round > b.row.round).for_each(|c| list.count(&[a, b, c]));
    }
    list.constraints
}

struct Builder {
    rules: Rules,
    /// Every claim that takes up one of the secret's places.
    all: Vec<Claim>,
    constraints: Vec<Constraint>,
}

impl Builder {
    /// Those of `plus` that hold, less those of `minus` that hold, are at least `total`.
    fn at_least(
        &mut self,
        rule: Rule,
        plus: &[Claim],
        minus: &[Claim],
        total: isize,
        is_exact: bool,
    ) {
        let facts = plus.iter().map(|c| c.is(true)).chain(minus.iter().map(|c| c.is(false)));
        if let Some(least @ 1..) = minus.len().checked_add_signed(total) {
            self.constraints.push(Constraint { rule, facts: facts.collect(), least, is_exact });
        }
    }

    fn equal(&mut self, rule: Rule, plus: &[Claim], minus: &[Claim], total: isize) {
        self.at_least(rule.clone(), plus, minus, total, true);
        self.at_least(rule, minus, plus, -total, true);
    }

    fn no_cows(&mut self, guess: &Guess) {
        for (&symbol, place) in guess.symbols.iter().zip(1..) {
            if guess.symbols.iter().filter(|&&other| other == symbol).count() == 1 {
                let rule = Rule::NoCows(guess.row, symbol, place);
                self.at_least(
                    rule,
                    &[Claim::At(symbol, place)],
                    &[Claim::Has(symbol, 1)],
                    0,
                    false,
                );
            }
        }
    }

    fn places(&mut self, symbols: usize) {
        let places = 1..=usize::from(self.rules.length());
        for symbol in 0..symbols {
            let at: Vec<_> = places.clone().map(|place| Claim::At(symbol, place)).collect();
            self.at_least(Rule::OnlyPlace(symbol), &at, &[Claim::Has(symbol, 1)], 0, false);
        }
        // A word's place may hold a letter that no one has tried.
        if self.rules.kind() == Kind::Numbers {
            for place in places {
                let at: Vec<_> = (0..symbols).map(|symbol| Claim::At(symbol, place)).collect();
                self.at_least(Rule::OnlySymbol(place), &at, &[], 1, false);
            }
        }
    }

    fn count(&mut self, guesses: &[&Guess]) {
        let counted: Vec<_> = guesses.iter().flat_map(|guess| guess.has()).collect();
        let in_rows = |rows: usize| -> Vec<_> {
            let is_it = |claim: &Claim| counted.iter().filter(|&c| c == claim).count() == rows;
            self.all.iter().copied().filter(is_it).collect()
        };
        let outside = in_rows(0);
        let shared = in_rows(2);
        if shared.len() > MAX_SHARED || !in_rows(3).is_empty() {
            return;
        }
        let rows: Vec<_> = guesses.iter().map(|guess| guess.row).collect();
        let hits: isize = rows.iter().map(|row| isize::from(row.score.hits())).sum();
        let surplus = hits - isize::from(self.rules.length());
        let rule = Rule::Counting { rows, shared: shared.clone() };
        // Elsewhere a repeat or an untried letter may fill any number of places.
        if self.rules.kind() == Kind::Numbers && !self.rules.repeats() {
            self.equal(rule, &shared, &outside, surplus);
        } else {
            self.at_least(rule, &shared, &outside, surplus, false);
        }
    }

    fn compare(&mut self, a: &Guess, b: &Guess) {
        let only_a = without(a.has(), &b.has());
        let only_b = without(b.has(), &a.has());
        if self.are_alike(&only_a) {
            let rule = Rule::Comparison([(a.row, only_a.clone()), (b.row, only_b.clone())]);
            let lead = isize::from(a.row.score.hits()) - isize::from(b.row.score.hits());
            self.equal(rule, &only_a, &only_b, lead);
        }
    }

    fn compare_bulls(&mut self, a: &Guess, b: &Guess) {
        let only_a = without(a.at(), &b.at());
        let only_b = without(b.at(), &a.at());
        if self.are_alike(&only_a) {
            let places = (1..=a.symbols.len()).filter(|n| a.symbols[n - 1] != b.symbols[n - 1]);
            let lead = isize::from(a.row.score.bulls) - isize::from(b.row.score.bulls);
            self.equal(
                Rule::BullComparison([a.row, b.row], places.collect()),
                &only_a,
                &only_b,
                lead,
            );
        }
    }

    fn are_alike(&self, differences: &[Claim]) -> bool {
        (1..=MAX_DIFFERENCES).contains(&differences.len())
            && differences.len() < self.rules.length().into()
    }
}

fn without(mut claims: Vec<Claim>, others: &[Claim]) -> Vec<Claim> {
    claims.retain(|claim| !others.contains(claim));
    claims
}
