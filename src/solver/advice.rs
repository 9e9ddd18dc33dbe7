//! The best next guess: proven where that is quick, and otherwise the most informative one found.

use std::borrow::Cow;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Position, Searchable, exact, strategy};
use crate::rules::{Code, Kind, OWN_WORD_LENGTHS, Score};

/// The budget, in pairs scored or steps of the exact search. Each takes some nanoseconds.
pub(super) const FULL_EFFORT: usize = 1_500_000;
const MAX_GUESSES: usize = 5040;
/// Near the end of a game a guess yields about this many bits, so a win is worth as much.
pub(super) const BITS_PER_GUESS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<S = Code> {
    pub guess: S,
    /// Whether no other guess finds the secret sooner on average.
    pub is_optimal: bool,
}

/// What a guess promises, before its score is known.
#[derive(Clone, Copy, Debug)]
pub(super) struct Promise {
    /// Expected information.
    pub bits: f64,
    pub chance_to_win: f64,
    pub tells_all_apart: bool,
}

impl Promise {
    pub fn of<S: Searchable>(guess: &S, secrets: &[S]) -> Self {
        const SIDE: usize = *OWN_WORD_LENGTHS.end() as usize + 1;
        let mut parts = [[0u32; SIDE]; SIDE];
        for Score { bulls, cows } in secrets.iter().map(guess.scorer()) {
            parts[usize::from(bulls)][usize::from(cows)] += 1;
        }
        let count = secrets.len() as f64;
        let length = guess.letters().count();
        let sizes = parts[..=length].iter().flat_map(|row| &row[..=length]).map(|&n| f64::from(n));
        let doubt: f64 = sizes.filter(|&size| size > 1.0).map(|size| size * size.log2()).sum();
        Self {
            bits: count.log2() - doubt / count,
            chance_to_win: f64::from(parts[length][0]) / count,
            tells_all_apart: doubt == 0.0,
        }
    }
}

impl<S: Searchable> Position<S> {
    /// Rates a guess in bits. Information counts only if an attempt is left in which to use it.
    pub(super) fn merit(&self, promise: Promise) -> f64 {
        promise.chance_to_win * BITS_PER_GUESS
            + if self.is_last_attempt() { 0.0 } else { promise.bits }
    }

    /// The most informative of a sample of the secrets that fit.
    pub(super) fn best_fitting(&self, effort: usize) -> Option<Advice<S>> {
        let fitting = self.fitting();
        let sample: Vec<_> =
            fitting.iter().step_by(fitting.len() / effort.isqrt() + 1).cloned().collect();
        let rated = sample.iter().map(|guess| (guess, Promise::of(guess, &sample)));
        let (guess, promise) = rated.max_by(|a, b| a.1.bits.total_cmp(&b.1.bits))?;
        let is_optimal = sample.len() == fitting.len() && promise.tells_all_apart;
        Some(Advice { guess: guess.clone(), is_optimal })
    }

    pub(super) fn is_last_attempt(&self) -> bool {
        self.clues().attempts_left() == 1
    }
}

impl Position {
    /// `None` if nothing fits.
    pub fn advise(&self) -> Option<Advice> {
        self.advise_within(FULL_EFFORT)
    }

    pub(super) fn advise_within(&self, effort: usize) -> Option<Advice> {
        let clues = self.clues();
        let fitting = self.fitting();
        let &first = fitting.first()?;
        let proven = if fitting.len() <= 2 {
            Some(first)
        } else if exact::applies_to(clues.rules()) && !self.is_last_attempt() {
            strategy::next_guess(clues, first)
                .or_else(|| exact::best_guess(clues, fitting, effort as u64))
        } else {
            None
        };
        proven
            .map(|guess| Advice { guess, is_optimal: true })
            .or_else(|| self.most_informative(effort))
    }

    /// An obscure word is poor advice, unless only those are left.
    fn fit_to_suggest(&self) -> Cow<'_, [Code]> {
        let rules = self.clues().rules();
        if rules.kind() == Kind::Numbers {
            return self.fitting().into();
        }
        let common: Vec<_> =
            rules.secrets().filter(|word| self.fitting().binary_search(word).is_ok()).collect();
        if common.is_empty() { self.fitting().into() } else { common.into() }
    }

    /// Tries a sample of guesses against a sample of secrets, or all of each where they are few.
    fn most_informative(&self, effort: usize) -> Option<Advice> {
        let rules = self.clues().rules();
        let mut rng = StdRng::seed_from_u64(0);
        let mut sample =
            |codes: &[Code], most| codes.sample(&mut rng, most).copied().collect::<Vec<_>>();
        let secrets = sample(self.fitting(), effort.isqrt());
        let room = (effort / secrets.len()).min(MAX_GUESSES);

        let must_fit = rules.hard() || self.is_last_attempt();
        let mut guesses = sample(&self.fit_to_suggest(), if must_fit { room } else { room / 2 });
        let spare = if must_fit { 0 } else { room - guesses.len() };
        if rules.kind() == Kind::Numbers && rules.length() > 3 {
            guesses.extend((0..spare).map(|_| rules.draw_secret(&[], &mut rng)));
        } else {
            guesses.extend(sample(&rules.secrets().collect::<Vec<_>>(), spare));
        }

        // Of equals the last wins, and that should be one which fits.
        let rated = guesses.into_iter().rev().map(|guess| (guess, Promise::of(&guess, &secrets)));
        let (guess, promise) = rated.max_by(|a, b| self.merit(a.1).total_cmp(&self.merit(b.1)))?;
        let is_optimal = secrets.len() == self.fitting().len()
            && promise.tells_all_apart
            && promise.chance_to_win > 0.0;
        Some(Advice { guess, is_optimal })
    }
}
