//! The secrets that still fit.

use itertools::Itertools;

use super::Searchable;
use crate::rules::{Clue, Clues, Code, Kind, Rules, Score, Word};

/// What the secret was chosen from. For numbers the two are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidates {
    /// Moo drew it.
    Secrets,
    /// A person chose it.
    Guesses,
}

impl Candidates {
    pub(super) fn fitting(self, rules: Rules, clues: &[Clue]) -> impl Iterator<Item = Code> {
        let codes = if self == Self::Secrets { rules.secrets() } else { rules.guesses() };
        let matchers: Vec<_> = clues.iter().map(|clue| clue.matcher()).collect();
        codes.filter(move |code| matchers.iter().all(|admits| admits(code)))
    }
}

#[derive(Clone, Debug)]
pub struct Position<S = Code> {
    clues: Clues<S>,
    fitting: Vec<S>,
    has_only_common_words: bool,
}

impl Position {
    pub fn new(clues: &Clues, candidates: Candidates) -> Self {
        let fitting: Vec<_> = candidates.fitting(clues.rules(), clues.list()).collect();
        let has_only_common_words =
            candidates == Candidates::Secrets && clues.rules().kind() == Kind::Words;
        let position = Self { clues: clues.clone(), fitting, has_only_common_words };
        // The secret may have left the list of common words since it was drawn.
        if position.fitting.is_empty() && position.has_only_common_words() {
            return Self::new(clues, Candidates::Guesses);
        }
        position
    }

    /// The scores that `guess` can still get, in ascending order.
    pub fn possible_scores(&self, guess: Code) -> Vec<Score> {
        self.fitting.iter().map(guess.scorer()).unique().sorted().collect()
    }
}

impl Position<Word> {
    /// For a game on a server's own list.
    pub fn among(clues: &Clues<Word>, mut words: Vec<Word>) -> Self {
        words.retain(|word| clues.list().iter().all(|clue| clue.admits(word)));
        words.sort();
        words.dedup();
        Self { clues: clues.clone(), fitting: words, has_only_common_words: false }
    }
}

impl<S: Searchable> Position<S> {
    /// Counts a known secret among those that fit, although it may have left its list.
    pub(super) fn including(mut self, secret: S) -> Self {
        if let Err(at) = self.fitting.binary_search(&secret) {
            self.fitting.insert(at, secret);
        }
        self
    }

    pub(super) fn keeping(mut self, is_kept: impl Fn(&S) -> bool) -> Self {
        self.fitting.retain(is_kept);
        self
    }

    /// The same secrets, in a game with other rules and no guesses.
    pub(super) fn restarted(&self, rules: Rules) -> Self {
        Self { clues: Clues::new(rules), ..self.clone() }
    }

    /// If so, other words may fit the clues too, though none of them is the secret.
    pub fn has_only_common_words(&self) -> bool {
        self.has_only_common_words
    }

    pub fn clues(&self) -> &Clues<S> {
        &self.clues
    }

    /// The codes that fit, in ascending order. There are none if the clues contradict each other.
    pub fn fitting(&self) -> &[S] {
        &self.fitting
    }

    pub fn play(&mut self, guess: S, score: Score) {
        let scorer = guess.scorer();
        self.fitting.retain(|secret| scorer(secret) == score);
        self.clues.push(guess.clone(), score);
    }
}

/// Given clues that no code fits, returns a minimal set of them that cannot all be true.
pub fn contradiction(clues: &Clues) -> Vec<Clue> {
    let mut culprits = clues.list().to_vec();
    for index in (0..culprits.len()).rev() {
        let spared = culprits.remove(index);
        if Candidates::Guesses.fitting(clues.rules(), &culprits).next().is_some() {
            culprits.insert(index, spared);
        }
    }
    culprits
}
