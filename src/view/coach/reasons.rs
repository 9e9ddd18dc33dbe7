//! Puts a chain of reasons into whole sentences, in the board's own words.

use crate::common::{Wording, say};
use crate::rules::{Clue, Rules, Score, Spelling, Word};
use crate::solver::Lesson;
use crate::solver::reasons::{Claim, Explanation, Fact, Row, Rule, Step};
use crate::view::parts::phrases;

/// How to word the reasons for one game.
#[derive(Clone, Copy)]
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
    pub fn new(wording: Wording, rules: Rules) -> Self {
        Self { wording, rules }
    }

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
                    say!(
                        wording,
                        if is_short { "step-too-few" } else { "step-too-many" },
                        count,
                        found = self.count(count)
                    )
                }
                _ => say!(wording, "step-impossible"),
            });
        let known = self.evidence(chain, &step.rule).into_iter().chain(self.facts(
            chain,
            &premises,
            Role::Premise,
        ));
        vec![self.sentences(known.chain(no_bulls).chain(conclusion).chain(impossible))]
    }

    fn evidence(self, chain: &Explanation, rule: &Rule) -> Option<String> {
        let Self { wording, rules, .. } = self;
        let kind = <&str>::from(rules.kind());
        let clue = |row: &Row| chain.clues.iter().find(|clue| clue.number == *row);
        let guess = |clue: &Clue<Word>| self.code(clue.guess.as_str());
        let found = |score: Score| self.count(score.hits());
        let bulls = |clue: &Clue<Word>| say!(wording, "bulls", count = clue.score.bulls);
        let symbol = |symbol: &usize| chain.symbols[*symbol].clone();
        Some(match rule {
            Rule::Found(row) => say!(
                wording,
                "step-found",
                guess = guess(clue(row)?),
                found = found(clue(row)?.score),
                kind
            ),
            Rule::Bulls(row) => {
                say!(
                    wording,
                    "step-bulls",
                    guess = guess(clue(row)?),
                    bulls = bulls(clue(row)?),
                    count = clue(row)?.score.bulls
                )
            }
            Rule::NoCows(row, own, place) => say!(
                wording,
                "step-no-cows",
                guess = guess(clue(row)?),
                symbol = symbol(own),
                place = self.place(*place)
            ),
            Rule::OnlyPlace(own) => say!(wording, "step-only-place", symbol = symbol(own)),
            Rule::OnlySymbol(place) => say!(wording, "step-only-digit", place = self.place(*place)),
            Rule::Counting(rows, _) if rows.is_empty() => {
                say!(wording, "step-length", length = phrases::length(wording, rules))
            }
            Rule::Counting(rows, others) => {
                let clues = Vec::from_iter(rows.iter().filter_map(clue));
                let hits: u8 = clues.iter().map(|clue| clue.score.hits()).sum();
                say!(
                    wording,
                    if hits == rules.length() { "step-count-all" } else { "step-count" },
                    guesses = self.list("list-and", clues.iter().map(|clue| guess(clue))),
                    count = clues.len(),
                    found = self.count(hits),
                    rest = self.count(rules.length().saturating_sub(hits)),
                    others = self.names(chain, others),
                    kind,
                )
            }
            Rule::Comparison([(a, own), (b, others)]) => {
                let (a, b) = (clue(a)?, clue(b)?);
                if let [Claim::At(..), ..] = own[..] {
                    let [own, others] = [own, others].map(|claims| self.pattern_of(chain, claims));
                    return Some(say!(
                        wording,
                        "step-compare-bulls",
                        guess = guess(a),
                        bulls = bulls(a),
                        other = guess(b),
                        other_bulls = bulls(b),
                        own,
                        others
                    ));
                }
                let mut shared = Vec::from_iter(a.guess.letters().map(str::to_owned));
                for extra in own {
                    shared.remove(
                        shared.iter().rposition(|letter| *letter == symbol(&extra.symbol()))?,
                    );
                }
                say!(
                    wording,
                    if a.score.hits() == b.score.hits() {
                        "step-compare-same"
                    } else {
                        "step-compare"
                    },
                    guess = guess(a),
                    found = found(a.score),
                    other = guess(b),
                    other_found = found(b.score),
                    lost = self.count(a.score.hits() - b.score.hits()),
                    shared = self.list("list-and", shared),
                    own = self.names(chain, own),
                    others = self.names(chain, others),
                    kind,
                )
            }
            Rule::Suppose(..) => return None,
        })
    }

    /// Like facts are said together, as "1 and 2 are out". A conclusion begins with "So", and is in bold.
    fn facts(self, chain: &Explanation, facts: &[Fact], role: Role) -> Vec<String> {
        let claims = |holds, is_place| {
            let is_it = |fact: &&Fact| {
                fact.holds == holds && matches!(fact.claim, Claim::At(..)) == is_place
            };
            Vec::from_iter(facts.iter().filter(is_it).map(|fact| fact.claim))
        };
        let mut sentences = Vec::new();
        let mut add = |keys: [&str; 3], subject: String, count: usize, places: String| {
            let key = if role == Role::Conclusion && !sentences.is_empty() {
                keys[0]
            } else {
                keys[role as usize]
            };
            let subject = if role == Role::Conclusion { self.bold(&subject) } else { subject };
            sentences.extend((count > 0).then(|| say!(self.wording, key, subject, count, places)));
        };
        let blanks = || chain.clues.iter().filter(|clue| clue.score.hits() == 0);
        let is_dud = |claim: &Claim| {
            blanks().any(|clue| {
                clue.guess.letters().any(|letter| letter == chain.symbols[claim.symbol()])
            })
        };
        let (duds, out) = claims(false, false).into_iter().partition(is_dud);
        for (keys, claims) in [
            (["fact-in", "so-in", "then-in"], claims(true, false)),
            (["fact-dud", "so-out", "then-out"], duds),
            (["fact-out", "so-out", "then-out"], out),
        ] {
            add(keys, self.names(chain, &claims), claims.len(), String::new());
        }
        let placed = claims(true, true);
        add(
            ["fact-at", "so-at", "then-at"],
            self.pattern_of(chain, &placed),
            placed.len(),
            String::new(),
        );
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
        let at = |place| {
            chain
                .symbols
                .iter()
                .zip(0..)
                .find(|&(_, index)| claims.contains(&Claim::At(index, place)))
        };
        self.pattern(
            (1..=self.rules.length().into()).map(|place| at(place).map(|(symbol, _)| symbol)),
        )
    }

    /// "·AN·".
    pub fn pattern<'a>(self, places: impl Iterator<Item = Option<&'a String>>) -> String {
        self.code(&String::from_iter(places.map(|symbol| symbol.map_or("·", String::as_str))))
    }

    /// "A, B and C".
    pub fn list(self, key: &str, items: impl IntoIterator<Item = String>) -> String {
        match &Vec::from_iter(items)[..] {
            [most @ .., last] if !most.is_empty() => say!(
                self.wording,
                key,
                most = most.join(&say!(self.wording, "list-comma")),
                last = &**last
            ),
            items => items.concat(),
        }
    }

    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&say!(self.wording, "sentence-gap"))
    }

    pub fn code(self, text: &str) -> String {
        format!("`{text}`")
    }

    pub fn bold(self, text: &str) -> String {
        format!("**{text}**")
    }

    /// In words, as is a place, since a numeral would be taken for a digit of the secret.
    fn count(self, count: u8) -> String {
        say!(self.wording, "count-in-words", count)
    }

    pub fn place(self, place: usize) -> String {
        say!(self.wording, "place", place)
    }
}
