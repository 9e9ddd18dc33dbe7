//! What the rows say, each thing in one form: at least so many of these facts are true.

use std::cmp::Reverse;

use itertools::Itertools;

use super::step::{Claim, Fact, Row, Rule, Symbol};
use crate::rules::{Kind, Rules, Score};

/// Rows that differ in more than this are too unlike for a person to compare.
const MAX_DIFFERENCES: usize = 2;

pub struct Constraint {
    pub rule: Rule,
    pub facts: Vec<Fact>,
    pub least: usize,
}

pub struct Guess {
    pub row: Row,
    pub score: Score,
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

/// Those of a lower level come first.
pub fn constraints(rules: Rules, symbols: usize, guesses: &[Guess]) -> Vec<Constraint> {
    let once = (0..symbols).map(|symbol| Claim::Has(symbol, 1));
    let all = once.chain(guesses.iter().flat_map(Guess::has)).sorted().dedup().collect();

    let mut list = Builder { rules, all, constraints: Vec::new() };
    for guess in guesses {
        list.equal(Rule::Found(guess.row), &guess.has(), &[], guess.score.hits().into());
    }
    list.count(&[]);
    for guess in guesses {
        list.equal(Rule::Bulls(guess.row), &guess.at(), &[], guess.score.bulls.into());
    }
    guesses.iter().filter(|guess| guess.score.cows == 0).for_each(|guess| list.no_cows(guess));
    list.places(symbols);

    let pairs = guesses.iter().array_combinations();
    // A guess that scored nothing has said all that it can, through its duds.
    for [a, b] in pairs.filter(|[a, b]| a.score.hits().min(b.score.hits()) > 0) {
        list.compare([a, b], Guess::has, Score::hits);
        list.compare([a, b], Guess::at, |score| score.bulls);
        list.count(&[a, b]);
    }
    guesses.iter().for_each(|guess| list.count(&[guess]));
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
    fn at_least(&mut self, rule: Rule, plus: &[Claim], minus: &[Claim], total: isize) {
        let facts = plus.iter().map(|c| c.is(true)).chain(minus.iter().map(|c| c.is(false)));
        if let Some(least @ 1..) = minus.len().checked_add_signed(total) {
            self.constraints.push(Constraint { rule, facts: facts.collect(), least });
        }
    }

    fn equal(&mut self, rule: Rule, plus: &[Claim], minus: &[Claim], total: isize) {
        self.at_least(rule.clone(), plus, minus, total);
        self.at_least(rule, minus, plus, -total);
    }

    fn no_cows(&mut self, guess: &Guess) {
        for (&symbol, place) in guess.symbols.iter().zip(1..) {
            if guess.symbols.iter().filter(|&&other| other == symbol).count() == 1 {
                let rule = Rule::NoCows(guess.row, symbol, place);
                self.at_least(rule, &[Claim::At(symbol, place)], &[Claim::Has(symbol, 1)], 0);
            }
        }
    }

    fn places(&mut self, symbols: usize) {
        let places = 1..=usize::from(self.rules.length());
        for symbol in 0..symbols {
            let at: Vec<_> = places.clone().map(|place| Claim::At(symbol, place)).collect();
            self.at_least(Rule::OnlyPlace(symbol), &at, &[Claim::Has(symbol, 1)], 0);
        }
        // A word's place may hold a letter that no one has tried.
        if self.rules.kind() == Kind::Numbers {
            for place in places {
                let at: Vec<_> = (0..symbols).map(|symbol| Claim::At(symbol, place)).collect();
                self.at_least(Rule::OnlySymbol(place), &at, &[], 1);
            }
        }
    }

    fn count(&mut self, guesses: &[&Guess]) {
        let counted: Vec<_> = guesses.iter().flat_map(|guess| guess.has()).collect();
        let outside = without(self.all.clone(), &counted);
        if counted.len() + outside.len() > self.all.len() {
            return;
        }
        let hits: isize = guesses.iter().map(|guess| isize::from(guess.score.hits())).sum();
        let rest = isize::from(self.rules.length()) - hits;
        let rule = Rule::Counting(guesses.iter().map(|guess| guess.row).collect(), outside.clone());
        // Elsewhere a repeat or an untried letter may fill any number of places.
        if self.rules.kind() == Kind::Numbers && !self.rules.repeats() {
            self.equal(rule, &outside, &[], rest);
        } else if rest == 0 || guesses.is_empty() {
            self.at_least(rule, &[], &outside, -rest);
        }
    }

    /// Only two cases are easy to see: every change made a difference, or a single swap made none.
    fn compare(
        &mut self,
        mut pair: [&Guess; 2],
        claims: fn(&Guess) -> Vec<Claim>,
        count: fn(Score) -> u8,
    ) {
        pair.sort_by_key(|guess| Reverse(count(guess.score)));
        let [a, b] = pair;
        let only_a = without(claims(a), &claims(b));
        let only_b = without(claims(b), &claims(a));
        let lead = usize::from(count(a.score) - count(b.score));
        let is_easy = match only_a.len() {
            1 => lead == 1 || matches!(only_a[0], Claim::Has(..)),
            changes => changes == lead && (1..=MAX_DIFFERENCES).contains(&changes),
        };
        if is_easy {
            let rule = Rule::Comparison([(a.row, only_a.clone()), (b.row, only_b.clone())]);
            self.equal(rule, &only_a, &only_b, lead as isize);
        }
    }
}

fn without(mut claims: Vec<Claim>, others: &[Claim]) -> Vec<Claim> {
    claims.retain(|claim| !others.contains(claim));
    claims
}
