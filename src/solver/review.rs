//! A finished game, guess by guess.

use super::advice::{BITS_PER_GUESS, FULL_EFFORT, Promise};
use super::{Mistake, Position, Searchable, adversary};
use crate::rules::{Clue, MAX_ATTEMPTS, Options, Puzzle, Rules, Word};

/// A longer game spreads this many guesses' effort over all of its guesses.
const GUESSES_AT_FULL_EFFORT: usize = 8;
const SOUND_SKILL: u8 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Full,
    /// For going through many games. The coach thinks less, and plays no game of its own.
    Quick,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub secret: Word,
    /// How many secrets fitted at the start.
    pub secrets: usize,
    pub verdicts: Vec<Verdict>,
    /// The coach's own game against the same secret, with the secrets left after each guess.
    pub coach: Vec<(Word, usize)>,
}

/// What a review says of one guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub clue: Clue<Word>,
    pub before: usize,
    pub after: usize,
    /// What the guess promised, as a percentage of what the coach's did. The score plays no part,
    /// except that a winning guess has 100.
    pub skill: u8,
    /// How many guesses its score saved, against what was to be expected.
    pub luck: f64,
    pub coach: Word,
    pub mistake: Option<Mistake>,
    bits_wasted: f64,
}

impl Review {
    pub fn skill(&self) -> Option<usize> {
        let total: usize = self.verdicts.iter().map(|verdict| usize::from(verdict.skill)).sum();
        total.checked_div(self.verdicts.len())
    }

    pub fn luck(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.luck).sum()
    }

    /// The sound guess that did most, where there was a real choice. Any opening is about as good
    /// as any other.
    pub fn best_guess(&self) -> Option<&Verdict> {
        let chosen = self.verdicts.iter().skip(1).filter(|verdict| {
            verdict.skill >= SOUND_SKILL && verdict.before > 2 && verdict.clue.guess != self.secret
        });
        chosen
            .filter(|verdict| verdict.after < verdict.before)
            .max_by_key(|verdict| verdict.before / verdict.after)
    }

    /// The mistake that wasted most.
    pub fn worst_mistake(&self) -> Option<(&Verdict, &Mistake)> {
        let flawed =
            self.verdicts.iter().rev().filter_map(|one| Some((one, one.mistake.as_ref()?)));
        flawed.max_by(|a, b| a.0.bits_wasted.total_cmp(&b.0.bits_wasted))
    }
}

/// `opening` is the game before its first guess.
pub fn review<S: Searchable>(puzzle: &Puzzle<S>, opening: Position<S>, depth: Depth) -> Review {
    let secret = puzzle.secret();
    let clues = puzzle.clues().list();
    let effort = if depth == Depth::Full { FULL_EFFORT } else { FULL_EFFORT / 30 };
    let effort = effort * GUESSES_AT_FULL_EFFORT / clues.len().max(GUESSES_AT_FULL_EFFORT);
    let opening = opening.including(secret.clone());
    let mut position = opening.clone();
    Review {
        secrets: opening.fitting().len(),
        verdicts: clues.iter().map(|clue| judge(&mut position, clue, effort)).collect(),
        coach: if depth == Depth::Full { coach_plays(&opening, &secret) } else { Vec::new() },
        secret: secret.to_word(puzzle.rules()),
    }
}

fn judge<S: Searchable>(position: &mut Position<S>, clue: &Clue<S>, effort: usize) -> Verdict {
    let coach = S::advise(position, effort).expect("the secret fits").guess;
    let promise = Promise::of(&clue.guess, position.fitting());
    let coachs = Promise::of(&coach, position.fitting());
    let best = position.merit(coachs);
    let rules = position.clues().rules();
    let before = position.fitting().len();
    let has_won = clue.score.bulls == rules.length();
    // To be sure of winning with the next guess is as good as any gamble that falls short of that.
    let is_as_good = has_won
        || (!position.is_last_attempt() && promise.tells_all_apart && !coachs.tells_all_apart);
    let merit = if is_as_good { best } else { position.merit(promise).clamp(0.0, best) };
    let skill = (100.0 * merit / best).round() as u8;
    let mistake =
        (skill < SOUND_SKILL).then(|| Mistake::find(position.clues(), &clue.guess, &coach));

    position.play(clue.guess.clone(), clue.score);
    let after = position.fitting().len();
    let surprise = (before as f64 / after as f64).log2() - promise.bits;
    Verdict {
        clue: clue.spelled(rules),
        before,
        after,
        skill,
        luck: surprise / BITS_PER_GUESS + f64::from(u8::from(has_won)) - promise.chance_to_win,
        coach: coach.to_word(rules),
        mistake: mistake.flatten(),
        bits_wasted: best - merit,
    }
}

/// Against a secret that dodges, the coach is dodged too.
fn coach_plays<S: Searchable>(opening: &Position<S>, secret: &S) -> Vec<(Word, usize)> {
    let rules = opening.clues().rules();
    let unlimited = Options { attempts: Some(MAX_ATTEMPTS.into()), ..rules.options() };
    let mut position = opening.restarted(Rules::new(unlimited).unwrap_or(rules));
    let mut game = Vec::new();
    while !position.clues().is_solved() {
        let guess = S::advise(&position, FULL_EFFORT).expect("the secret fits").guess;
        let score = match rules.adversary() {
            true => adversary::worst_score(&position, &guess),
            false => secret.score(&guess),
        };
        position.play(guess.clone(), score);
        game.push((guess.to_word(rules), position.fitting().len()));
    }
    game
}
