//! Puts a chain of reasons into sentences.

use crate::common::{Wording, say};
use crate::modes::GameView;
use crate::rules::Rules;
use crate::solver::reasons::{
    Bound, Claim, Conclusion, Explanation, Fact, Objection, Row, Rule, Step,
};
use crate::view::parts::phrases;

/// How to word the reasons for one game.
#[derive(Clone, Copy)]
pub struct Narrator {
    pub wording: Wording,
    pub rules: Rules,
    /// Whether its rows are a puzzle's clues, and not rounds.
    pub has_givens: bool,
    /// What goes around a conclusion: `**` in markdown, and nothing in a terminal.
    pub emphasis: &'static str,
}

impl Narrator {
    pub fn of(wording: Wording, game: &GameView<'_>) -> Self {
        let has_givens = game.setup.mode.properties().has_one_answer;
        Self { wording, rules: game.clues.rules(), has_givens, emphasis: "**" }
    }

    pub fn plain(wording: Wording, rules: Rules) -> Self {
        Self { wording, rules, has_givens: false, emphasis: "" }
    }

    /// One line for each step, after one for what earlier hints gave.
    pub fn explain(self, explanation: &Explanation) -> Vec<String> {
        let Explanation { symbols, recalled, steps } = explanation;
        let recalled = (!recalled.is_empty())
            .then(|| say!(self.wording, "reason-recalled", facts = self.facts(symbols, recalled)));
        recalled.into_iter().chain(steps.iter().map(|step| self.step(symbols, step))).collect()
    }

    pub fn objection(self, objection: &Objection, guess: &str) -> String {
        capitalized(&say!(
            self.wording,
            if objection.is_about_places { "objection-places" } else { "objection-symbols" },
            row = self.rows(&[objection.round]),
            symbols = list(self.wording, &objection.symbols),
            allowed = self.count(objection.allowed.into()),
            found = self.count(objection.found.into()),
            guess = guess,
        ))
    }

    fn step(self, symbols: &[String], step: &Step) -> String {
        let Self { wording, emphasis, .. } = self;
        // A supposition's own steps have named its premises.
        let has_premises = !step.premises.is_empty() && !matches!(step.rule, Rule::Suppose(..));
        let premises = self.facts(symbols, &step.premises);
        let conclude = |conclusion: String| {
            let key = if has_premises { "reason-given" } else { "reason-so" };
            say!(
                wording,
                key,
                premises = &*premises,
                conclusion = format!("{emphasis}{conclusion}{emphasis}")
            )
        };
        let ending = match &step.conclusion {
            Conclusion::Facts(facts) => conclude(self.facts(symbols, facts)),
            Conclusion::Group(group) => conclude(say!(
                wording,
                if group.is_exact { "fact-exactly" } else { "fact-at-least" },
                count = group.count,
                shown = self.count(group.count),
                symbols = self.names(symbols, &group.among),
            )),
            Conclusion::Impossible(bound) => {
                let (key, count) = match *bound {
                    Some(Bound::AtMost(0)) => ("reason-none", 0),
                    Some(Bound::AtMost(count)) => ("reason-at-most", count),
                    Some(Bound::AtLeast(count)) => ("reason-at-least", count),
                    None => ("reason-impossible", 0),
                };
                say!(wording, key, premises = &*premises, count = self.count(count))
            }
        };
        format!("{} {ending}", capitalized(&self.evidence(symbols, &step.rule)))
    }

    fn evidence(self, symbols: &[String], rule: &Rule) -> String {
        let Self { wording, rules, .. } = self;
        let kind = <&str>::from(rules.kind());
        let row = |row: &Row| self.rows(&[row.round]);
        let hits = |row: &Row| self.count(row.score.hits().into());
        let bulls = |row: &Row| say!(wording, "bulls", count = row.score.bulls);
        match rule {
            Rule::Elimination(own) => {
                say!(wording, "reason-holds", row = row(own), count = hits(own), kind = kind)
            }
            Rule::Bulls(own) => say!(wording, "reason-bulls", row = row(own), bulls = bulls(own)),
            Rule::NoCows(own, symbol, place) => say!(
                wording,
                "reason-no-cows",
                row = row(own),
                symbol = &*symbols[*symbol],
                place = self.place(*place)
            ),
            Rule::OnlyPlace(symbol) => {
                say!(wording, "reason-only-place", symbol = &*symbols[*symbol])
            }
            Rule::OnlySymbol(place) => {
                say!(wording, "reason-only-digit", place = self.place(*place))
            }
            Rule::Counting { rows, shared } => self.counting(symbols, rows, shared),
            Rule::Comparison([(a, only_a), (b, only_b)]) => say!(
                wording,
                "reason-compare",
                row = row(a),
                count = hits(a),
                own = self.names(symbols, only_a),
                other_row = row(b),
                other_count = hits(b),
                others = self.names(symbols, only_b),
                kind = kind,
            ),
            Rule::BullComparison([a, b], places) => say!(
                wording,
                "reason-compare-bulls",
                row = row(a),
                bulls = bulls(a),
                other_row = row(b),
                other_bulls = bulls(b),
                count = places.len(),
                places = list(wording, &Vec::from_iter(places.iter().map(|&n| self.place(n)))),
            ),
            Rule::Suppose(fact, steps) => {
                let plain = Self { emphasis: "", ..self };
                let supposed =
                    say!(wording, "reason-suppose", fact = self.facts(symbols, &[*fact]));
                let steps = steps.iter().map(|step| plain.step(symbols, step));
                [supposed].into_iter().chain(steps).collect::<Vec<_>>().join(" ")
            }
        }
    }

    fn counting(self, symbols: &[String], rows: &[Row], shared: &[Claim]) -> String {
        let hits: usize = rows.iter().map(|row| usize::from(row.score.hits())).sum();
        let length = usize::from(self.rules.length());
        let key = match (rows, shared) {
            ([], _) => "reason-length",
            (_, []) => "reason-count",
            _ if hits <= length => "reason-count-shared",
            _ if hits - length < shared.len() => "reason-count-surplus-either",
            _ => "reason-count-surplus",
        };
        say!(
            self.wording,
            key,
            rows = self.rows(&Vec::from_iter(rows.iter().map(|row| row.round))),
            row_count = rows.len(),
            count = self.count(hits),
            rest = self.count(length.saturating_sub(hits)),
            shared = self.names(symbols, shared),
            shared_count = shared.len(),
            length = phrases::length(self.wording, self.rules),
        )
    }

    /// Like facts are said together, as "1 and 2 are out".
    fn facts(self, symbols: &[String], facts: &[Fact]) -> String {
        let wording = self.wording;
        let mut clauses = Vec::new();
        for (holds, key) in [(true, "fact-in"), (false, "fact-out")] {
            let is_it = |fact: &&Fact| fact.holds == holds && matches!(fact.claim, Claim::Has(..));
            let mut claims: Vec<_> = facts.iter().filter(is_it).map(|fact| fact.claim).collect();
            claims.sort();
            if !claims.is_empty() {
                clauses.push(say!(
                    wording,
                    key,
                    count = claims.len(),
                    symbols = self.names(symbols, &claims)
                ));
            }
        }
        let mut by_place = facts.to_vec();
        by_place.sort_by_key(|fact| {
            (!fact.holds, if let Claim::At(_, place) = fact.claim { place } else { 0 })
        });
        for Fact { claim, holds } in by_place {
            clauses.extend(match claim {
                Claim::Has(..) => None,
                Claim::Untried(_) => Some(say!(wording, "fact-no-other-letter")),
                Claim::At(symbol, place) => {
                    let key = if holds { "fact-at" } else { "fact-not-at" };
                    Some(say!(wording, key, symbol = &*symbols[symbol], place = self.place(place)))
                }
            });
        }
        joined(wording, &clauses, "clause-and")
    }

    fn names(self, symbols: &[String], claims: &[Claim]) -> String {
        let name = |claim: &Claim| match *claim {
            Claim::Has(symbol, 1) | Claim::At(symbol, _) => Some(symbols[symbol].clone()),
            Claim::Has(symbol, times) => Some(say!(
                self.wording,
                "fact-repeat",
                symbol = &*symbols[symbol],
                nth = self.place(times)
            )),
            Claim::Untried(_) => None,
        };
        list(self.wording, &Vec::from_iter(claims.iter().filter_map(name)))
    }

    fn rows(self, rounds: &[usize]) -> String {
        let numbers = list(self.wording, &Vec::from_iter(rounds.iter().map(usize::to_string)));
        let key = if self.has_givens { "reason-clues" } else { "reason-rounds" };
        say!(self.wording, key, count = rounds.len(), numbers = numbers)
    }

    /// In words, since a numeral would be taken for a digit of the secret.
    fn count(self, count: usize) -> String {
        say!(self.wording, "count-in-words", count = count)
    }

    fn place(self, place: usize) -> String {
        say!(self.wording, "place", place = place)
    }
}

/// "A, B and C".
pub fn list(wording: Wording, items: &[String]) -> String {
    joined(wording, items, "list-and")
}

fn joined(wording: Wording, items: &[String], key: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            say!(wording, key, most = most.join(&say!(wording, "list-comma")), last = &**last)
        }
        _ => items.concat(),
    }
}

fn capitalized(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Options, Score};

    #[test]
    fn counting_says_what_a_symbol_in_two_rows_changes() {
        let symbols = ["4".to_owned(), "5".to_owned()];
        let counting = |cows: [u8; 2], shared: usize| {
            let rows =
                [0, 1].map(|n| Row { round: n + 1, score: Score { bulls: 0, cows: cows[n] } });
            let shared = Vec::from_iter((0..shared).map(|symbol| Claim::Has(symbol, 1)));
            Narrator::plain(Wording::english(), Rules::new(Options::default()).unwrap())
                .counting(&symbols, &rows, &shared)
        };
        for (cows, shared, part) in [
            ([1, 2], 0, "don’t overlap, so together they hold three of the secret’s 4 digits"),
            ([2, 2], 1, "leaves none for those that they didn’t try, plus one if 4 is in"),
            ([1, 1], 2, "leaves two for those that they didn’t try, plus one for each of 4 and 5"),
            ([2, 3], 1, "Only 4 can, and then they hold the whole secret"),
            ([3, 3], 2, "Only 4 and 5 can, and then they hold the whole secret"),
            ([2, 3], 2, "if both do, they hold all but one"),
        ] {
            let said = counting(cows, shared);
            assert!(said.contains(part), "{said}");
        }
    }
}
