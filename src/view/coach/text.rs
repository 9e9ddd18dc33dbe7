//! What the coach says, as plain text that Discord and the terminal share.

use crate::common::{Wording, say};
use crate::rules::{Clue, Kind, Score};
use crate::solver::{Advice, Deduction, Hint, Lesson, Luck, Review, Verdict};
use crate::view::parts::phrases::score;
use crate::view::parts::text::thousands;

pub fn fitting(wording: Wording, kind: Kind, count: usize, only_common: bool) -> String {
    let kind = if only_common { "common" } else { kind.into() };
    say!(wording, "hint-fitting", kind = kind, count = count, shown = thousands(wording, count))
}

pub fn advice(wording: Wording, advice: Advice) -> String {
    say!(
        wording,
        if advice.is_optimal { "hint-optimal" } else { "hint-good" },
        guess = advice.guess.to_string()
    )
}

pub fn hint_lines(wording: Wording, kind: Kind, hint: &Hint) -> Vec<String> {
    let lines = [
        fitting(wording, kind, hint.fitting, hint.only_common_words),
        deduction(wording, kind, hint.deduction),
    ];
    lines.into_iter().chain(hint.advice.map(|suggested| advice(wording, suggested))).collect()
}

fn deduction(wording: Wording, kind: Kind, deduction: Deduction) -> String {
    let kind = <&str>::from(kind);
    let placed = |key, symbol: char, place: usize| {
        say!(
            wording,
            key,
            kind = kind,
            symbol = symbol.to_string(),
            place = say!(wording, "place", place = place)
        )
    };
    match deduction {
        Deduction::At { symbol, place } => placed("hint-at", symbol, place),
        Deduction::NotAt { symbol, place } => placed("hint-not-at", symbol, place),
        Deduction::Present(symbol) => say!(wording, "hint-present", symbol = symbol.to_string()),
        Deduction::Absent(symbols) => say!(wording, "hint-absent", symbols = symbols.to_string()),
        Deduction::Likeliest { symbol, percent } => say!(
            wording,
            "hint-likeliest",
            kind = kind,
            symbol = symbol.to_string(),
            percent = percent
        ),
    }
}

/// The figures for one guess, and then the remarks on it.
pub fn verdict_lines(wording: Wording, verdict: &Verdict) -> (String, Vec<String>) {
    let mut figures = vec![
        say!(
            wording,
            "review-left",
            before = thousands(wording, verdict.before),
            after = thousands(wording, verdict.after)
        ),
        say!(wording, "review-skill", skill = verdict.skill),
    ];
    figures.extend(verdict.luck.map(|luck| {
        say!(wording, if luck == Luck::Good { "review-lucky" } else { "review-unlucky" })
    }));
    let coach = match verdict.coach {
        Advice { guess, .. } if guess == verdict.clue.guess => {
            say!(wording, "review-same-as-coach")
        }
        Advice { guess, .. } if verdict.skill == 100 => {
            say!(wording, "review-as-good", guess = guess.to_string())
        }
        Advice { guess, is_optimal: true } => {
            say!(wording, "review-coach-optimal", guess = guess.to_string())
        }
        Advice { guess, .. } => say!(wording, "review-coach", guess = guess.to_string()),
    };
    let ignored = verdict.ignored.map(|clue| {
        say!(wording, "review-ignored", round = clue.round, earlier = clue.guess.to_string())
    });
    (figures.join(" · "), ignored.into_iter().chain([coach]).collect())
}

pub fn lesson(wording: Wording, lesson: Lesson) -> String {
    let about = |key, worst: Verdict, clue: Clue| {
        say!(
            wording,
            key,
            round = worst.clue.round,
            guess = worst.clue.guess.to_string(),
            coach = worst.coach.guess.to_string(),
            left = thousands(wording, worst.before),
            earlier = clue.guess.to_string(),
            score = score(wording, clue.score),
        )
    };
    match lesson {
        Lesson::NoGuesses => say!(wording, "lesson-no-guesses"),
        Lesson::Flawless => say!(wording, "lesson-flawless"),
        Lesson::KeepGoing => say!(wording, "lesson-keep-going"),
        Lesson::CouldNotWin(worst, clue) => about("lesson-could-not-win", worst, clue),
        Lesson::NeverASecret(worst) => about("lesson-never-a-secret", worst, worst.clue),
        Lesson::IgnoredClue(worst, clue) => about("lesson-ignored", worst, clue),
        Lesson::WeakGuess(worst) => about("lesson-weak", worst, worst.clue),
    }
}

pub fn coachs_game(wording: Wording, review: &Review) -> String {
    let guesses: Vec<_> = review.coach.iter().map(|(guess, _)| guess.to_string()).collect();
    say!(wording, "review-coachs-game", count = guesses.len(), guesses = guesses.join(", "))
}

/// Which answers of a reversed game were wrong.
pub fn mistake_lines(wording: Wording, mistakes: &[(Clue, Score)]) -> Vec<String> {
    let line = |&(clue, right): &(Clue, Score)| {
        let (said, right) = (score(wording, clue.score), score(wording, right));
        say!(
            wording,
            "crack-slip",
            round = clue.round,
            guess = clue.guess.to_string(),
            said = said,
            right = right
        )
    };
    if mistakes.is_empty() {
        vec![say!(wording, "crack-no-slip")]
    } else {
        mistakes.iter().map(line).collect()
    }
}
