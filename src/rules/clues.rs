//! What the guesser knows: the rules and the scored guesses. There is no secret here.

use super::{Code, CodeError, Rules, Score, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Counted from 1.
    pub round: usize,
    pub guess: Code,
    pub score: Score,
}

impl Clue {
    /// Whether `code` could be the secret, going by this clue alone.
    pub fn admits(&self, code: &Code) -> bool {
        self.sieve()(code)
    }

    /// [`Self::admits`], made ready for many codes.
    pub fn sieve(self) -> impl Fn(&Code) -> bool {
        let score = self.guess.scorer();
        move |code| score(code) == self.score
    }
}

/// Why a guess is refused. A refusal costs no round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    Code(CodeError),
    AlreadyPlayed(Clue),
    OnlyDuds(Code),
    /// Hard mode: were `guess` the secret, `clue` would have scored otherwise.
    Contradicts {
        guess: Code,
        clue: Clue,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    rules: Rules,
    list: Vec<Clue>,
}

impl Clues {
    pub fn new(rules: Rules) -> Self {
        Self { rules, list: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn list(&self) -> &[Clue] {
        &self.list
    }

    pub fn push(&mut self, guess: Code, score: Score) -> Clue {
        let clue = Clue { round: self.list.len() + 1, guess, score };
        self.list.push(clue);
        clue
    }

    /// The game as it stood after this many rounds.
    pub fn first(&self, rounds: usize) -> Self {
        Self { rules: self.rules, list: self.list.iter().copied().take(rounds).collect() }
    }

    pub fn is_solved(&self) -> bool {
        self.list.last().is_some_and(|clue| clue.score.bulls == self.rules.length())
    }

    pub fn attempts_left(&self) -> usize {
        usize::from(self.rules.attempts()).saturating_sub(self.list.len())
    }

    /// The symbols of every guess that scored nothing.
    pub fn duds(&self) -> Symbols {
        let blanks = self.list.iter().filter(|clue| clue.score == Score::NOTHING);
        blanks.flat_map(|clue| clue.guess.symbols().iter().copied()).collect()
    }

    /// Reads `text` as the next guess.
    pub fn check(&self, text: &str) -> Result<Code, GuessError> {
        let guess = self.rules.read(text).map_err(GuessError::Code)?;
        if let Some(&clue) = self.list.iter().find(|clue| clue.guess == guess) {
            return Err(GuessError::AlreadyPlayed(clue));
        }
        let duds = self.duds();
        if guess.symbols().iter().all(|&symbol| duds.contains(symbol)) {
            return Err(GuessError::OnlyDuds(guess));
        }
        if self.rules.hard()
            && let Some(&clue) = self.list.iter().find(|clue| !clue.admits(&guess))
        {
            return Err(GuessError::Contradicts { guess, clue });
        }
        Ok(guess)
    }
}
