//! A finished game, guess by guess.

use super::advice::{FULL_EFFORT, Promise, few};
use super::lesson::{lesson, praise};
use super::reasons::objection;
use super::{Advice, Lesson, Luck, Position, Praise, Searchable, Verdict, adversary};
use crate::rules::{Clue, MAX_ATTEMPTS, Options, Puzzle, Rules, Word};

/// A longer game spreads this many rounds' effort over all of its rounds.
const ROUNDS_AT_FULL_EFFORT: usize = 8;
/// A score is lucky if it leaves less than half of the secrets that were to be expected.
const NOTABLE_BITS: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub secret: Word,
    /// How many secrets fitted at the start.
    pub secrets: usize,
    pub verdicts: Vec<Verdict>,
    pub praise: Option<Praise>,
    pub lesson: Lesson,
    /// The coach's own game against the same secret, with the secrets left after each guess.
    pub coach: Vec<(Word, usize)>,
}

/// `opening` is the game before its first guess.
pub fn review<S: Searchable>(puzzle: &Puzzle<S>, opening: Position<S>) -> Review {
    let secret = puzzle.secret();
    let clues = puzzle.clues().list();
    let effort = FULL_EFFORT * ROUNDS_AT_FULL_EFFORT / clues.len().max(ROUNDS_AT_FULL_EFFORT);
    let opening = opening.including(secret.clone());
    let mut position = opening.clone();
    let (verdicts, advised): (Vec<_>, Vec<_>) =
        clues.iter().map(|clue| judge(&mut position, clue, effort)).unzip();
    Review {
        secrets: opening.fitting().len(),
        praise: praise(&verdicts),
        lesson: lesson(&opening, clues, &verdicts, &advised),
        coach: coach_plays(&opening, &secret),
        secret: secret.to_word(puzzle.rules()),
        verdicts,
    }
}

/// Also returns the coach's guess.
fn judge<S: Searchable>(position: &mut Position<S>, clue: &Clue<S>, effort: usize) -> (Verdict, S) {
    let coach = S::advise(position, effort).expect("the secret fits");
    let promise = Promise::of(&clue.guess, position.fitting());
    let coachs = Promise::of(&coach.guess, position.fitting());
    let best = position.merit(coachs);
    let can_use_more = !position.is_last_attempt();
    let rules = position.clues().rules();
    let before = position.fitting().len();
    let has_won = clue.score.bulls == rules.length();
    // To be sure of winning next round is as good as any gamble that falls short of that.
    let is_as_good =
        has_won || (can_use_more && promise.tells_all_apart && !coachs.tells_all_apart);
    let merit = if is_as_good { best } else { position.merit(promise).clamp(0.0, best) };
    let objection = objection(position.clues().list(), &clue.guess);
    let coach_fits = position.fitting().binary_search(&coach.guess).is_ok();
    let candidates = few(rules, position.fitting().iter());

    position.play(clue.guess.clone(), clue.score);
    let after = position.fitting().len();
    let verdict = Verdict {
        clue: clue.spelled(rules),
        before,
        after,
        candidates,
        skill: (100.0 * merit / best).round() as u8,
        luck: luck(before, after, promise.bits, has_won).filter(|_| !rules.adversary()),
        objection,
        coach: Advice { guess: coach.guess.to_word(rules), is_optimal: coach.is_optimal },
        coach_fits,
        has_won,
        reveals_less: can_use_more && promise.bits + 0.01 < coachs.bits,
        bits_wasted: best - merit,
    };
    (verdict, coach.guess)
}

/// Winning is lucky whenever it was not certain, even where any score would have told all.
pub(super) fn luck(before: usize, after: usize, expected_bits: f64, has_won: bool) -> Option<Luck> {
    match (before as f64 / after as f64).log2() - expected_bits {
        bits if bits > NOTABLE_BITS || has_won && before > 1 => Some(Luck::Good),
        bits if bits < -NOTABLE_BITS => Some(Luck::Bad),
        _ => None,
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
