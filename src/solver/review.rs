//! A finished game, guess by guess.

use super::advice::{FULL_EFFORT, Promise};
use super::{Advice, Candidates, Position};
use crate::rules::{Clue, Code, MAX_ATTEMPTS, Options, Puzzle, Rules};

/// A longer game spreads this many rounds' effort over all of its rounds.
const ROUNDS_AT_FULL_EFFORT: usize = 8;
/// A score is lucky if it leaves less than half of the secrets that were to be expected.
const NOTABLE_BITS: f64 = 1.0;
const SOUND_SKILL: u8 = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub secret: Code,
    /// How many secrets fitted at the start.
    pub secrets: usize,
    pub verdicts: Vec<Verdict>,
    pub lesson: Lesson,
    /// The coach's own game against the same secret, with the secrets left after each guess.
    pub coach: Vec<(Code, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub clue: Clue,
    pub before: usize,
    pub after: usize,
    /// What the guess promised, as a percentage of what the coach's did. The score plays no part.
    pub skill: u8,
    pub luck: Option<Luck>,
    /// The first earlier clue by which the guess could not be the secret.
    pub ignored: Option<Clue>,
    pub coach: Advice,
    /// Whether the coach's guess fitted every clue. If it did not, ignoring a clue was no mistake.
    coach_fits: bool,
    reveals_less: bool,
    bits_wasted: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Bad,
}

/// What a review teaches. A variant's verdict is on the guess that wasted most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    NoGuesses,
    Flawless,
    /// The play was sound, but the game was not won.
    KeepGoing,
    /// It revealed enough, but unlike the coach's guess it broke this clue.
    CouldNotWin(Verdict, Clue),
    /// It revealed enough and fitted the clues, but is not one of the common words.
    NeverASecret(Verdict),
    /// It broke this clue, and revealed less than the coach's guess, which did not.
    IgnoredClue(Verdict, Clue),
    WeakGuess(Verdict),
}

pub fn review(puzzle: &Puzzle, candidates: Candidates) -> Review {
    let (rules, secret, clues) = (puzzle.rules(), puzzle.secret(), puzzle.clues().list());
    let effort = FULL_EFFORT * ROUNDS_AT_FULL_EFFORT / clues.len().max(ROUNDS_AT_FULL_EFFORT);
    let mut position = Position::opening(rules, candidates, secret);
    let secrets = position.fitting().len();
    let verdicts: Vec<_> = clues.iter().map(|&clue| judge(&mut position, clue, effort)).collect();
    let lesson = lesson(&verdicts, puzzle.clues().is_solved());
    Review { secret, secrets, verdicts, lesson, coach: coach_plays(rules, candidates, secret) }
}

fn judge(position: &mut Position, clue: Clue, effort: usize) -> Verdict {
    let coach = position.advise_within(effort).expect("the secret fits");
    let promise = Promise::of(&clue.guess, position.fitting());
    let coachs = Promise::of(&coach.guess, position.fitting());
    let (best, can_use_more) = (position.merit(coachs), !position.is_last_attempt());
    // To be sure of winning next round is as good as any gamble that falls short of that.
    let is_as_good = can_use_more && promise.tells_all_apart && !coachs.tells_all_apart;
    let merit = if is_as_good { best } else { position.merit(promise).clamp(0.0, best) };
    let reveals_less = can_use_more && promise.bits + 0.01 < coachs.bits;
    let ignored =
        position.clues().list().iter().find(|earlier| !earlier.admits(&clue.guess)).copied();

    let coach_fits = position.fitting().binary_search(&coach.guess).is_ok();
    let before = position.fitting().len();
    position.play(clue.guess, clue.score);
    let after = position.fitting().len();
    let luck = luck(before, after, promise.bits, position.clues().is_solved());
    let skill = (100.0 * merit / best).round() as u8;
    Verdict {
        clue,
        before,
        after,
        skill,
        luck,
        ignored,
        coach,
        coach_fits,
        reveals_less,
        bits_wasted: best - merit,
    }
}

/// Winning is lucky whenever it was not certain, even where any score would have told all.
pub(super) fn luck(before: usize, after: usize, expected_bits: f64, has_won: bool) -> Option<Luck> {
    match (before as f64 / after as f64).log2() - expected_bits {
        bits if bits > NOTABLE_BITS || has_won && before > 1 => Some(Luck::Good),
        bits if bits < -NOTABLE_BITS => Some(Luck::Bad),
        _ => None,
    }
}

fn lesson(verdicts: &[Verdict], has_won: bool) -> Lesson {
    let flawed = verdicts.iter().rev().filter(|verdict| verdict.skill < SOUND_SKILL);
    let Some(&worst) = flawed.max_by(|a, b| a.bits_wasted.total_cmp(&b.bits_wasted)) else {
        return match verdicts {
            [] => Lesson::NoGuesses,
            _ if has_won => Lesson::Flawless,
            _ => Lesson::KeepGoing,
        };
    };
    match (worst.reveals_less, worst.ignored) {
        (false, Some(clue)) => Lesson::CouldNotWin(worst, clue),
        (false, None) => Lesson::NeverASecret(worst),
        (true, Some(clue)) if worst.coach_fits => Lesson::IgnoredClue(worst, clue),
        _ => Lesson::WeakGuess(worst),
    }
}

fn coach_plays(rules: Rules, candidates: Candidates, secret: Code) -> Vec<(Code, usize)> {
    let unlimited = Options { attempts: Some(MAX_ATTEMPTS.into()), ..rules.options() };
    let mut position =
        Position::opening(Rules::new(unlimited).unwrap_or(rules), candidates, secret);
    let mut game = Vec::new();
    while !position.clues().is_solved() {
        let guess = position.advise().expect("the secret fits").guess;
        position.play(guess, secret.score(&guess));
        game.push((guess, position.fitting().len()));
    }
    game
}
