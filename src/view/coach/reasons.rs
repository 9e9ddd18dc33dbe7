//! Puts a chain of reasons into whole sentences, in the board's own words.

use itertools::{Itertools, chain};

use crate::common::{Wording, say};
use crate::rules::{Clue, Rules, Spelling, Word};
use crate::solver::Lesson;
use crate::solver::reasons::{Claim, Explanation, Fact, Row, Rule, Step};
use crate::view::parts::phrases;
use crate::view::parts::text::{bold, code};

/// How to word the reasons for one game.
#[derive(Clone, Copy, derive_more::Constructor)]
pub struct Narrator {
    pub wording: Wording,
    pub rules: Rules,
}

/// What a fact is to its step. It picks one of three sentences.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Premise,
    Conclusion,
    /// It follows from a supposition, and so is not true.
    Supposed,
}

impl Narrator {
    /// A line for each step, and for each step inside a supposition.
    pub fn explain(self, chain: &Explanation) -> Vec<Vec<String>> {
        chain.steps.iter().map(|step| self.step(chain, step, Role::Conclusion)).collect()
    }

    fn step(self, chain: &Explanation, step: &Step, role: Role) -> Vec<String> {
        let wording = self.wording;
        let conclusion = self.facts(chain, &step.facts, role);
        if let Rule::Suppose(fact, steps) = &step.rule {
            let (Claim::Has(symbol, place) | Claim::At(symbol, place)) = fact.claim;
            let key = match fact.claim {
                Claim::At(..) => "suppose-at",
                Claim::Has(..) if fact.holds => "suppose-in",
                Claim::Has(..) => "suppose-out",
            };
            let supposed =
                say!(wording, key, symbol = &*chain.symbols[symbol], place = self.place(place));
            let steps = steps
                .iter()
                .map(|step| format!("↳ {}", self.step(chain, step, Role::Supposed).concat()));
            let ending =
                self.sentences([say!(wording, "step-refuted")].into_iter().chain(conclusion));
            return [supposed].into_iter().chain(steps).chain([ending]).collect();
        }
        // Where only symbols are counted, it does not matter where one stands.
        let counts_places = step.rule.lesson() == Lesson::Placing;
        let premises = Vec::from_iter(step.premises.iter().map(|&fact| match fact.claim {
            Claim::At(symbol, _) if fact.holds && !counts_places => Claim::Has(symbol, 1).is(true),
            _ => fact,
        }));
        let is_short = step.ruled_out.iter().all(|fact| fact.holds);
        let is_unobvious = is_short && premises.iter().any(|fact| fact.holds);
        let no_bulls = (matches!(step.rule, Rule::Bulls(_)) && is_unobvious).then(|| {
            let claims = Vec::from_iter(step.ruled_out.iter().map(|fact| fact.claim));
            say!(wording, "step-no-bulls", symbols = self.names(chain, &claims))
        });
        let impossible =
            (step.facts.is_empty() && role == Role::Supposed).then(|| match step.rule {
                Rule::Found(_) | Rule::Bulls(_) => {
                    let settled = step.ruled_out.len() as u8;
                    let count = if is_short { self.rules.length() - settled } else { settled };
                    let key = if is_short { "step-too-few" } else { "step-too-many" };
                    say!(wording, key, count, found = self.count(count))
                }
                _ => say!(wording, "step-impossible"),
            });
        let (evidence, known) =
            (self.evidence(chain, &step.rule), self.facts(chain, &premises, Role::Premise));
        vec![self.sentences(chain![evidence, known, no_bulls, conclusion, impossible])]
    }

    fn evidence(self, chain: &Explanation, rule: &Rule) -> Option<String> {
        let Self { wording, rules, .. } = self;
        let kind = rules.kind();
        let clue = |row: &Row| chain.clues.iter().find(|clue| clue.number == *row);
        let guess = |clue: &Clue<Word>| code(&clue.guess);
        let found = |clue: &Clue<Word>| self.count(clue.score.hits());
        let bulls = |clue: &Clue<Word>| say!(wording, "bulls", count = clue.score.bulls);
        let symbol = |symbol: &usize| chain.symbols[*symbol].clone();
        Some(match rule {
            Rule::Found(row) => {
                let row = clue(row)?;
                say!(wording, "step-found", guess = guess(row), found = found(row), kind)
            }
            Rule::Bulls(row) => {
                let (row, count) = (clue(row)?, clue(row)?.score.bulls);
                say!(wording, "step-bulls", guess = guess(row), bulls = bulls(row), count)
            }
            Rule::NoCows(row, own, place) => {
                let (guess, place) = (guess(clue(row)?), self.place(*place));
                say!(wording, "step-no-cows", guess, symbol = symbol(own), place)
            }
            Rule::OnlyPlace(own) => say!(wording, "step-only-place", symbol = symbol(own)),
            Rule::OnlySymbol(place) => say!(wording, "step-only-digit", place = self.place(*place)),
            Rule::Counting(rows, _) if rows.is_empty() => {
                say!(wording, "step-length", length = phrases::length(wording, rules))
            }
            Rule::Counting(rows, others) => {
                let clues = Vec::from_iter(rows.iter().filter_map(clue));
                let hits: u8 = clues.iter().map(|clue| clue.score.hits()).sum();
                let key = if hits == rules.length() { "step-count-all" } else { "step-count" };
                let guesses = self.list("list-and", clues.iter().map(|clue| guess(clue)));
                let [found, rest] =
                    [hits, rules.length().saturating_sub(hits)].map(|n| self.count(n));
                let others = self.names(chain, others);
                say!(wording, key, guesses, count = clues.len(), found, rest, others, kind)
            }
            Rule::Comparison([(a, own), (b, others)]) => {
                let (a, b) = (clue(a)?, clue(b)?);
                let [guess, other] = [a, b].map(guess);
                if let [Claim::At(..), ..] = own[..] {
                    let [own, others] = [own, others].map(|claims| self.pattern_of(chain, claims));
                    let (key, [bulls, other_bulls]) = ("step-compare-bulls", [a, b].map(bulls));
                    return Some(say!(wording, key, guess, bulls, other, other_bulls, own, others));
                }
                let mut shared = Vec::from_iter(a.guess.letters().map(str::to_owned));
                for extra in own.iter().map(|claim| symbol(&claim.symbol())) {
                    shared.remove(shared.iter().rposition(|letter| *letter == extra)?);
                }
                let lost = a.score.hits() - b.score.hits();
                let key = if lost == 0 { "step-compare-same" } else { "step-compare" };
                let (lost, shared) = (self.count(lost), self.list("list-and", shared));
                let [found, other_found] = [a, b].map(found);
                let [own, others] = [own, others].map(|claims| self.names(chain, claims));
                say!(
                    wording,
                    key,
                    guess,
                    found,
                    other,
                    other_found,
                    lost,
                    shared,
                    own,
                    others,
                    kind
                )
            }
            Rule::Suppose(..) => return None,
        })
    }

    /// Like facts are said together, as "1 and 2 are out". A conclusion begins with "So", and is in
    /// bold.
    fn facts(self, chain: &Explanation, facts: &[Fact], role: Role) -> Vec<String> {
        let claims = |holds, is_place| {
            let is_it = |fact: &&Fact| {
                fact.holds == holds && matches!(fact.claim, Claim::At(..)) == is_place
            };
            Vec::from_iter(facts.iter().filter(is_it).map(|fact| fact.claim))
        };
        let mut sentences = Vec::new();
        let mut add = |keys: [&str; 3], subject: String, count: usize, places: String| {
            let goes_on = role == Role::Conclusion && !sentences.is_empty();
            let key = keys[if goes_on { Role::Premise } else { role } as usize];
            let subject = if role == Role::Conclusion { bold(&subject) } else { subject };
            sentences.extend((count > 0).then(|| say!(self.wording, key, subject, count, places)));
        };
        let blanks = chain.clues.iter().filter(|clue| clue.score.hits() == 0);
        let duds = Vec::from_iter(blanks.flat_map(|clue| clue.guess.letters()));
        let is_dud = |claim: &Claim| duds.contains(&&*chain.symbols[claim.symbol()]);
        let (duds, out) = claims(false, false).into_iter().partition(is_dud);
        for (keys, claims) in [
            (["fact-in", "so-in", "then-in"], claims(true, false)),
            (["fact-dud", "so-out", "then-out"], duds),
            (["fact-out", "so-out", "then-out"], out),
        ] {
            add(keys, self.names(chain, &claims), claims.len(), String::new());
        }
        let placed = claims(true, true);
        let pattern = self.pattern_of(chain, &placed);
        add(["fact-at", "so-at", "then-at"], pattern, placed.len(), String::new());
        for (index, symbol) in chain.symbols.iter().enumerate() {
            let all = 1..=self.rules.length().into();
            let places = Vec::from_iter(
                all.filter(|&place| facts.contains(&Claim::At(index, place).is(false))),
            );
            let named = self.list("list-or", places.iter().map(|&place| self.place(place)));
            add(["fact-not-at", "so-not-at", "then-not-at"], symbol.clone(), places.len(), named);
        }
        sentences
    }

    fn names(self, chain: &Explanation, claims: &[Claim]) -> String {
        let name = |claim: &Claim| match *claim {
            Claim::Has(symbol, 1) | Claim::At(symbol, _) => chain.symbols[symbol].clone(),
            Claim::Has(symbol, _) => {
                say!(self.wording, "fact-repeat", symbol = &*chain.symbols[symbol])
            }
        };
        self.list("list-and", claims.iter().map(name))
    }

    fn pattern_of(self, chain: &Explanation, claims: &[Claim]) -> String {
        let at = |place| (0..chain.symbols.len()).find(|&n| claims.contains(&Claim::At(n, place)));
        self.pattern((1..=self.rules.length().into()).map(|place| chain.symbols.get(at(place)?)))
    }

    /// "·AN·".
    pub fn pattern<'a>(self, places: impl Iterator<Item = Option<&'a String>>) -> String {
        code(String::from_iter(places.map(|symbol| symbol.map_or("·", String::as_str))))
    }

    /// "A, B and C".
    pub fn list(self, key: &str, items: impl IntoIterator<Item = String>) -> String {
        let mut most = Vec::from_iter(items);
        let last = most.pop().unwrap_or_default();
        let most = most.join(&say!(self.wording, "list-comma"));
        if most.is_empty() { last } else { say!(self.wording, key, most, last) }
    }

    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().join(&say!(self.wording, "sentence-gap"))
    }

    /// In words, as is a place, since a numeral would be taken for a digit of the secret.
    fn count(self, count: u8) -> String {
        say!(self.wording, "count-in-words", count)
    }

    pub fn place(self, place: usize) -> String {
        say!(self.wording, "place", place)
    }
}
