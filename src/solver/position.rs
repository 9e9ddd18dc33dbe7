//! The secrets that still fit.

use crate::rules::{Clue, Clues, Code, Kind, Rules, Score};

/// What the secret was chosen from. For numbers the two are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidates {
    /// Moo drew it.
    Secrets,
    /// A person chose it.
    Guesses,
}

impl Candidates {
    fn fitting(self, rules: Rules, clues: &[Clue]) -> impl Iterator<Item = Code> {
        let codes = if self == Self::Secrets { rules.secrets() } else { rules.guesses() };
        let matchers: Vec<_> = clues.iter().map(|clue| clue.matcher()).collect();
        codes.filter(move |code| matchers.iter().all(|admits| admits(code)))
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    clues: Clues,
    candidates: Candidates,
    fitting: Vec<Code>,
}

impl Position {
    pub fn new(clues: &Clues, candidates: Candidates) -> Self {
        let fitting: Vec<_> = candidates.fitting(clues.rules(), clues.list()).collect();
        let position = Self { clues: clues.clone(), candidates, fitting };
        // The secret may have left the list of common words since it was drawn.
        if position.fitting.is_empty() && position.has_only_common_words() {
            return Self::new(clues, Candidates::Guesses);
        }
        position
    }

    /// The start of a game whose secret is known, and so is made to be among those that fit.
    pub(super) fn opening(rules: Rules, candidates: Candidates, secret: Code) -> Self {
        let mut position = Self::new(&Clues::new(rules), candidates);
        if let Err(at) = position.fitting.binary_search(&secret) {
            position.fitting.insert(at, secret);
        }
        position
    }

    /// If so, other words may fit the clues too, though none of them is the secret.
    pub fn has_only_common_words(&self) -> bool {
        self.candidates == Candidates::Secrets && self.clues.rules().kind() == Kind::Words
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The codes that fit, in ascending order. There are none if the clues contradict each other.
    pub fn fitting(&self) -> &[Code] {
        &self.fitting
    }

    pub fn play(&mut self, guess: Code, score: Score) {
        self.fitting.retain(self.clues.push(guess, score).matcher());
    }

    /// The scores that `guess` can still get, in ascending order.
    pub fn possible_scores(&self, guess: Code) -> Vec<Score> {
        let scores: std::collections::BTreeSet<_> =
            self.fitting.iter().map(guess.scorer()).collect();
        scores.into_iter().collect()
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
