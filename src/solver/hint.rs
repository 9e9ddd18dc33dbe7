//! The next thing worth telling a player.

use std::collections::BTreeSet;

use super::advice::FULL_EFFORT;
use super::reasons::{self, Explanation};
use super::{Position, Searchable, Split};
use crate::rules::Word;

/// With more ties than this, naming one of them says nothing.
const MAX_TIED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub fitting: usize,
    pub only_common_words: bool,
    pub finding: Option<Finding>,
    /// A guess to play, and whether it is proven the best.
    pub advice: Option<(Split, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Reasoned(Explanation),
    /// The last resort: this symbol is in the most secrets.
    Likeliest {
        symbol: String,
        percent: usize,
    },
}

/// `told` holds the [`Hint::keys`] of earlier rounds. With nothing new to find, it gives advice.
pub fn hint<S: Searchable>(
    position: &Position<S>,
    told: &BTreeSet<String>,
    with_advice: bool,
) -> Hint {
    let finding = reasons::next_fact(position.clues(), told)
        .map(Finding::Reasoned)
        .or_else(|| likeliest(position, told));
    let advice = (with_advice || finding.is_none()).then(|| S::advise(position, FULL_EFFORT));
    Hint {
        fitting: position.fitting().len(),
        only_common_words: position.has_only_common_words(),
        finding,
        advice: advice
            .flatten()
            .map(|advice| (Split::of(&advice.guess, position), advice.is_optimal)),
    }
}

fn likeliest<S: Searchable>(position: &Position<S>, told: &BTreeSet<String>) -> Option<Finding> {
    let known = reasons::present(position.clues(), told);
    let mut counts = S::count_symbols(position.fitting());
    counts.retain(|(symbol, _)| !known.contains(symbol) && !told.contains(&likeliest_key(symbol)));
    let most = counts.iter().map(|&(_, count)| count).max()?;
    counts.retain(|&(_, count)| count == most);
    let percent = most * 100 / position.fitting().len();
    (counts.len() <= MAX_TIED).then(|| Finding::Likeliest { symbol: counts.remove(0).0, percent })
}

fn likeliest_key(symbol: &str) -> String {
    format!("likely:{symbol}")
}

fn advice_key(guess: &Word) -> String {
    format!("try:{guess}")
}

impl Hint {
    /// Names what it says, so that no later hint says the same. The text is part of the stored
    /// format.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = match &self.finding {
            Some(Finding::Reasoned(explanation)) => explanation.keys(),
            Some(Finding::Likeliest { symbol, .. }) => vec![likeliest_key(symbol)],
            None => Vec::new(),
        };
        keys.extend(self.advice.as_ref().map(|(split, _)| advice_key(&split.guess)));
        keys
    }

    /// Whether the hint says something that the player has not been told. A round's second hint
    /// must also add to its first.
    pub fn is_news(&self, told: &BTreeSet<String>, is_second: bool) -> bool {
        let has_new_advice = self
            .advice
            .as_ref()
            .is_some_and(|(split, _)| !told.contains(&advice_key(&split.guess)));
        if is_second {
            self.finding.is_some() && has_new_advice
        } else {
            self.finding.is_some() || has_new_advice
        }
    }
}
