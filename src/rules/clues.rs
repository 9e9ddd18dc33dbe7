//! What the guesser knows: the rules and the scored guesses. There is no secret here.

use std::collections::BTreeSet;

use super::{Code, CodeError, MAX_ATTEMPTS, Rules, Score, Spelling, Word};
use crate::common::bail_if;

const NEAR_THE_LIMIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue<S = Code> {
    /// Counted from 1.
    pub number: usize,
    pub guess: S,
    pub score: Score,
}

impl<S: Spelling> Clue<S> {
    /// Whether `secret` could be the secret, going by this clue alone.
    pub fn admits(&self, secret: &S) -> bool {
        self.guess.score(secret) == self.score
    }

    /// The same clue, with its guess as players read it.
    pub(crate) fn spelled(&self, rules: Rules) -> Clue<Word> {
        Clue { number: self.number, guess: self.guess.to_word(rules), score: self.score }
    }
}

impl Clue {
    /// Returns a faster form of [`Self::admits`], for testing many codes.
    pub fn matcher(self) -> impl Fn(&Code) -> bool {
        let score = self.guess.scorer();
        move |code| score(code) == self.score
    }
}

/// Why a guess is refused. A refusal costs no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError<S = Code> {
    Code(CodeError),
    AlreadyPlayed(Clue<S>),
    OnlyDuds(S),
    /// Hard mode: were `guess` the secret, `clue` would have scored otherwise.
    Contradicts {
        guess: S,
        clue: Clue<S>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues<S = Code> {
    rules: Rules,
    list: Vec<Clue<S>>,
}

impl<S: Spelling> Clues<S> {
    pub fn new(rules: Rules) -> Self {
        Self { rules, list: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn list(&self) -> &[Clue<S>] {
        &self.list
    }

    pub fn push(&mut self, guess: S, score: Score) -> Clue<S> {
        let clue = Clue { number: self.list.len() + 1, guess, score };
        self.list.push(clue.clone());
        clue
    }

    /// The game as it stood after this many guesses.
    pub fn first(&self, guesses: usize) -> Self {
        Self { rules: self.rules, list: self.list.iter().take(guesses).cloned().collect() }
    }

    pub fn is_solved(&self) -> bool {
        self.list.last().is_some_and(|clue| clue.score.bulls == self.rules.length())
    }

    pub fn attempts_left(&self) -> usize {
        usize::from(self.rules.attempts()).saturating_sub(self.list.len())
    }

    /// `None` where the limit is only there to end a game some day, and is still far off.
    pub fn attempts_to_show(&self) -> Option<usize> {
        Some(self.attempts_left())
            .filter(|&left| self.rules.attempts() < MAX_ATTEMPTS || left <= NEAR_THE_LIMIT)
    }

    /// The symbols of every guess that scored nothing.
    pub fn duds(&self) -> BTreeSet<&str> {
        let blanks = self.list.iter().filter(|clue| clue.score == Score::NOTHING);
        blanks.flat_map(|clue| clue.guess.letters()).collect()
    }

    /// Whether `guess` may be played next.
    pub fn check(&self, guess: S) -> Result<S, GuessError<S>> {
        if let Some(clue) = self.list.iter().find(|clue| clue.guess == guess) {
            return Err(GuessError::AlreadyPlayed(clue.clone()));
        }
        let duds = self.duds();
        bail_if!(guess.letters().all(|letter| duds.contains(letter)), GuessError::OnlyDuds(guess));
        if self.rules.hard()
            && let Some(clue) = self.list.iter().find(|clue| !clue.admits(&guess))
        {
            return Err(GuessError::Contradicts { guess, clue: clue.clone() });
        }
        Ok(guess)
    }
}

impl Clues<Word> {
    /// Converts the clues for the solver. Returns `None` for a server's list, whose words are no
    /// codes.
    pub fn coded(&self) -> Option<Clues> {
        let code = |clue: &Clue<Word>| {
            Some(Clue { number: clue.number, guess: clue.guess.code()?, score: clue.score })
        };
        let list = self.list.iter().map(code).collect::<Option<_>>()?;
        (!self.rules.vocabulary().is_list()).then_some(Clues { rules: self.rules, list })
    }
}
