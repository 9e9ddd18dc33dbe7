//! What a review takes from a game: one thing done well, and one to learn.

use super::reasons::{self, Explanation, Objection};
use super::{Position, Searchable, Split, Verdict};
use crate::rules::Clue;

/// Each names the round that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    Probe(usize),
    /// As good as the coach's guess, where there was a real choice.
    Strong(usize),
    /// The one secret that was left was found at once.
    Deduced(usize),
    /// It ruled out the largest share of the secrets.
    Narrowed(usize),
    Won(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    NoGuesses,
    Flawless,
    /// The play was sound, but the game was not won.
    KeepGoing,
    Mistake(Box<Mistake>),
}

/// The guess that wasted most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub round: usize,
    /// Set only if the coach's guess could have been the secret.
    pub objection: Option<Objection>,
    /// How the player could have known that a symbol of the guess was out.
    pub overlooked: Option<Explanation>,
    /// The player's split and the coach's, where the coach's leaves fewer.
    pub splits: Option<[Split; 2]>,
    /// It fitted the clues, but is not among the words that secrets are drawn from.
    pub is_never_a_secret: bool,
}

pub(super) fn praise(verdicts: &[Verdict]) -> Option<Praise> {
    let last = verdicts.last()?;
    let round = |verdict: &Verdict| verdict.clue.round;
    let misses = || verdicts.iter().filter(|verdict| !verdict.has_won);
    // Any opening is about as good as any other.
    let chosen = || misses().skip(1).filter(|verdict| verdict.is_sound());
    let by_skill = |verdict: &&Verdict| verdict.skill;
    let probe = chosen().filter(|verdict| verdict.is_probe()).max_by_key(by_skill);
    let strong = chosen().filter(|verdict| verdict.before > 2).max_by_key(by_skill);
    let is_deduced = last.has_won && last.before == 1 && misses().all(|verdict| verdict.before > 1);
    let useful = misses().filter(|verdict| verdict.after < verdict.before);
    let narrowed = useful.max_by_key(|verdict| 100 * verdict.before / verdict.after);
    (probe.map(round).map(Praise::Probe))
        .or(strong.map(round).map(Praise::Strong))
        .or(is_deduced.then(|| Praise::Deduced(round(last))))
        .or(narrowed.map(round).map(Praise::Narrowed))
        .or(last.has_won.then(|| Praise::Won(round(last))))
}

pub(super) fn lesson<S: Searchable>(
    opening: &Position<S>,
    clues: &[Clue<S>],
    verdicts: &[Verdict],
    advised: &[S],
) -> Lesson {
    let flawed = verdicts.iter().rev().filter(|verdict| !verdict.is_sound());
    let Some(worst) = flawed.max_by(|a, b| a.bits_wasted.total_cmp(&b.bits_wasted)) else {
        return match verdicts.last() {
            None => Lesson::NoGuesses,
            Some(last) if last.has_won => Lesson::Flawless,
            Some(_) => Lesson::KeepGoing,
        };
    };
    let round = worst.clue.round;
    let mut position = opening.clone();
    clues[..round - 1].iter().for_each(|clue| position.play(clue.guess.clone(), clue.score));
    let guess = &clues[round - 1].guess;
    let splits = [guess, &advised[round - 1]].map(|guess| Split::of(guess, &position));
    let is_split_worse = worst.reveals_less && splits[0].most_left > splits[1].most_left;
    Lesson::Mistake(Box::new(Mistake {
        round,
        objection: worst.objection.clone().filter(|_| worst.coach_fits),
        overlooked: reasons::overlooked(position.clues(), guess).filter(|_| worst.reveals_less),
        splits: is_split_worse.then_some(splits),
        is_never_a_secret: worst.objection.is_none()
            && !worst.reveals_less
            && position.has_only_common_words(),
    }))
}
