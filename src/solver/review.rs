//! A finished game, guess by guess.

use super::advice::{FULL_EFFORT, Promise};
use super::{Advice, Pool, Position};
use crate::rules::{Clue, Code, MAX_ATTEMPTS, Options, Puzzle, Rules};

/// A longer game spreads this many rounds' effort over all of its rounds.
const ROUNDS_AT_FULL_EFFORT: usize = 8;
/// A reply is lucky if it leaves less than about two thirds of the secrets that were to be expected.
const NOTABLE_BITS: f64 = 0.6;
const SOUND_SKILL: u8 = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub rules: Rules,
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
    bits_wasted: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Bad,
}

/// Where there is a verdict, it is on the guess that wasted most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    NoGuesses,
    Flawless,
    /// The play was sound, but the game was not won.
    KeepGoing,
    MissedTheOnlyAnswer(Verdict),
    IgnoredClue(Verdict, Clue),
    WeakGuess(Verdict),
}

pub fn review(puzzle: &Puzzle, pool: Pool) -> Review {
    let (rules, secret, clues) = (puzzle.rules(), puzzle.secret(), puzzle.clues().list());
    let effort = FULL_EFFORT * ROUNDS_AT_FULL_EFFORT / clues.len().max(ROUNDS_AT_FULL_EFFORT);
    let mut position = Position::opening(rules, pool, secret);
    let secrets = position.fitting().len();
    let verdicts: Vec<_> = clues.iter().map(|&clue| judge(&mut position, clue, effort)).collect();
    let lesson = lesson(&verdicts, puzzle.clues().is_solved());
    Review { rules, secret, secrets, verdicts, lesson, coach: coach_plays(rules, pool, secret) }
}

fn judge(position: &mut Position, clue: Clue, effort: usize) -> Verdict {
    let coach = position.advise_within(effort).expect("the secret fits");
    let promise = Promise::of(&clue.guess, position.fitting());
    let best = position.merit(Promise::of(&coach.guess, position.fitting()));
    let merit = position.merit(promise).clamp(0.0, best);
    let ignored =
        position.clues().list().iter().find(|earlier| !earlier.admits(&clue.guess)).copied();

    let before = position.fitting().len();
    position.play(clue.guess, clue.score);
    let after = position.fitting().len();
    // Winning is lucky whenever it was not certain, even where any reply would have told all.
    let has_won = position.clues().is_solved();
    let luck = match (before as f64 / after as f64).log2() - promise.bits {
        bits if bits > NOTABLE_BITS || has_won && before > 1 => Some(Luck::Good),
        bits if bits < -NOTABLE_BITS => Some(Luck::Bad),
        _ => None,
    };
    let skill = (100.0 * merit / best).round() as u8;
    Verdict { clue, before, after, skill, luck, ignored, coach, bits_wasted: best - merit }
}

fn lesson(verdicts: &[Verdict], has_won: bool) -> Lesson {
    let flawed = verdicts.iter().rev().filter(|verdict| verdict.skill < SOUND_SKILL);
    match flawed.max_by(|a, b| a.bits_wasted.total_cmp(&b.bits_wasted)) {
        Some(&worst) if worst.before == 1 => Lesson::MissedTheOnlyAnswer(worst),
        Some(&worst) => {
            worst.ignored.map_or(Lesson::WeakGuess(worst), |clue| Lesson::IgnoredClue(worst, clue))
        }
        None if verdicts.is_empty() => Lesson::NoGuesses,
        None if has_won => Lesson::Flawless,
        None => Lesson::KeepGoing,
    }
}

fn coach_plays(rules: Rules, pool: Pool, secret: Code) -> Vec<(Code, usize)> {
    let unlimited = Options { attempts: Some(MAX_ATTEMPTS.into()), ..rules.options() };
    let mut position = Position::opening(Rules::new(unlimited).unwrap_or(rules), pool, secret);
    let mut game = Vec::new();
    while !position.clues().is_solved() {
        let guess = position.advise().expect("the secret fits").guess;
        position.play(guess, secret.score(&guess));
        game.push((guess, position.fitting().len()));
    }
    game
}
