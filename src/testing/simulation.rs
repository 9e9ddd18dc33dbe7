//! A careful player, for the tests of par and points.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::rules::{Clue, Code, GuessError, Kind, Language, Options, Puzzle, Rules};

/// Every combination of the options that change what the secret can be.
pub fn every_rule_set() -> impl Iterator<Item = Rules> {
    let flags = [(false, false), (false, true), (true, false), (true, true)];
    let words = Language::VARIANTS.iter().map(|&language| (Kind::Words, Some(language)));
    [(Kind::Numbers, None)].into_iter().chain(words).flat_map(move |(kind, language)| {
        kind.lengths().flat_map(move |length| {
            flags.into_iter().filter_map(move |(leading_zero, repeats)| {
                let length = Some(length.into());
                let repeats = Some(repeats);
                Rules::new(Options {
                    kind: Some(kind),
                    length,
                    repeats,
                    leading_zero: Some(leading_zero),
                    language,
                    ..Options::default()
                })
                .ok()
            })
        })
    })
}

/// For each game, how many codes still fitted before each guess.
pub fn careful_games(rules: Rules, games: usize) -> Vec<Vec<usize>> {
    let mut rng = StdRng::seed_from_u64(1);
    let secrets: Vec<_> = rules.secrets().collect();
    // No player knows which words are common enough to be the secret.
    let all: Vec<_> = rules.guesses().collect();
    let mut play = || {
        let secret = *secrets.choose(&mut rng).unwrap();
        let mut fitting = all.clone();
        let mut history = Vec::new();
        loop {
            history.push(fitting.len());
            let guess = *fitting.choose(&mut rng).unwrap();
            if guess == secret {
                return history;
            }
            fitting.retain(
                Clue { number: history.len(), guess, score: secret.score(&guess) }.matcher(),
            );
        }
    };
    (0..games).map(|_| play()).collect()
}

impl Puzzle {
    /// Plays a typed guess in a puzzle that is not over.
    pub fn guess(&mut self, text: &str) -> Result<Clue, GuessError> {
        self.play(self.rules().read(text).map_err(GuessError::Code)?)
    }

    pub fn play(&mut self, guess: Code) -> Result<Clue, GuessError> {
        debug_assert!(!self.is_over());
        self.clues().check(guess).map(|guess| self.replay(guess))
    }
}
