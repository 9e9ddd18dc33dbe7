//! What the coach teaches, and the mistakes in a guess that call for it.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::{Clue, Clues, Score, Spelling, Word};

/// Five ways to reason, and three habits of a good guess. Hints, puzzles and reviews all use these
/// names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    CrossingOut,
    Counting,
    Comparing,
    Placing,
    Supposing,
    DropDuds,
    FitClues,
    TestOpen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Duds(Vec<String>),
    /// Were the guess the secret, this clue would have had this other score.
    IgnoredClue(Clue<Word>, Score),
    /// A better guess, with the untried symbols that it tests.
    TestedLittle(Word, Vec<String>),
}

impl Mistake {
    /// Names what is wrong with a weak guess, if a habit explains it.
    pub fn find<S: Spelling>(clues: &Clues<S>, guess: &S, better: &S) -> Option<Self> {
        let duds = Vec::from_iter(
            clues.duds().into_iter().filter(|&dud| guess.letters().any(|letter| letter == dud)),
        );
        if !duds.is_empty() {
            return Some(Self::Duds(duds.into_iter().map(str::to_owned).collect()));
        }

        let tried = BTreeSet::from_iter(clues.list().iter().flat_map(|clue| clue.guess.letters()));
        let untried = |word: &S| {
            word.letters()
                .filter(|l| !tried.contains(l))
                .map(str::to_owned)
                .sorted()
                .dedup()
                .collect_vec()
        };
        if untried(guess).len() + 1 < untried(better).len() {
            return Some(Self::TestedLittle(better.to_word(clues.rules()), untried(better)));
        }
        Self::ignored_clue(clues, guess)
    }

    /// The latest clue that keeps this guess from being the secret.
    pub fn ignored_clue<S: Spelling>(clues: &Clues<S>, guess: &S) -> Option<Self> {
        let clue = clues.list().iter().rfind(|clue| !clue.admits(guess))?;
        Some(Self::IgnoredClue(clue.spelled(clues.rules()), guess.score(&clue.guess)))
    }

    pub fn lesson(&self) -> Lesson {
        match self {
            Self::Duds(_) => Lesson::DropDuds,
            Self::IgnoredClue(..) => Lesson::FitClues,
            Self::TestedLittle(..) => Lesson::TestOpen,
        }
    }
}
