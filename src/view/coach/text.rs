//! What the coach says, as plain text that Discord and the terminal share.

use super::reasons::{Narrator, list};
use crate::common::{Wording, say};
use crate::rules::{Clue, Kind, Score, Word};
use crate::solver::{Advice, Finding, Hint, Lesson, Luck, Praise, Review, Split, Verdict};
use crate::view::parts::phrases::score;
use crate::view::parts::text::thousands;

pub fn fitting(wording: Wording, kind: Kind, count: usize, only_common: bool) -> String {
    let kind = if only_common { "common" } else { kind.into() };
    say!(wording, "hint-fitting", kind = kind, count = count, shown = thousands(wording, count))
}

pub fn advice(wording: Wording, guess: &Word, is_optimal: bool) -> String {
    say!(wording, if is_optimal { "hint-optimal" } else { "hint-good" }, guess = guess.to_string())
}

/// What a guess does to the secrets that fit.
fn split(wording: Wording, split: &Split) -> String {
    let key = match (split.most_left, &split.named[..]) {
        (1, [_, _, ..]) => "split-tests-all",
        (_, [_, _, ..]) => "split-confuses",
        _ => "split-leaves",
    };
    say!(
        wording,
        key,
        guess = split.guess.to_string(),
        secrets = words(wording, &split.named),
        left = thousands(wording, split.most_left)
    )
}

fn words(wording: Wording, words: &[Word]) -> String {
    list(wording, &Vec::from_iter(words.iter().map(Word::to_string)))
}

pub fn hint_lines(narrator: Narrator, hint: &Hint) -> Vec<String> {
    let wording = narrator.wording;
    let kind = narrator.rules.kind();
    let mut lines = vec![fitting(wording, kind, hint.fitting, hint.only_common_words)];
    match &hint.finding {
        Some(Finding::Reasoned(explanation)) => lines.extend(narrator.explain(explanation)),
        Some(Finding::Likeliest { symbol, percent: 100 }) => {
            lines.push(say!(wording, "hint-in-all", symbol = &**symbol))
        }
        Some(Finding::Likeliest { symbol, percent }) => lines.push(say!(
            wording,
            "hint-likeliest",
            kind = <&str>::from(kind),
            symbol = &**symbol,
            percent = *percent
        )),
        None => {}
    }
    if let Some((suggested, is_optimal)) = &hint.advice {
        lines.push(advice(wording, &suggested.guess, *is_optimal));
        lines.extend((hint.fitting > 2).then(|| split(wording, suggested)));
    }
    lines
}

/// The figures for one guess, and then the remarks on it.
pub fn verdict_lines(narrator: Narrator, verdict: &Verdict) -> (String, Vec<String>) {
    let wording = narrator.wording;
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
    let mut remarks = Vec::new();
    if verdict.candidates.len() > 1 {
        remarks.push(say!(
            wording,
            "review-candidates",
            secrets = words(wording, &verdict.candidates)
        ));
    }
    match &verdict.objection {
        _ if verdict.is_probe() => remarks.push(say!(wording, "review-probe")),
        Some(objection) if verdict.coach_fits => {
            remarks.push(narrator.objection(objection, verdict.clue.guess.as_str()))
        }
        _ => {}
    }
    let key = match &verdict.coach {
        _ if verdict.has_won => "review-found-it",
        Advice { guess, .. } if *guess == verdict.clue.guess => "review-same-as-coach",
        _ if verdict.skill == 100 => "review-as-good",
        Advice { is_optimal: true, .. } => "review-coach-optimal",
        _ => "review-coach",
    };
    remarks.push(say!(wording, key, guess = verdict.coach.guess.to_string()));
    (figures.join(" · "), remarks)
}

pub fn praise(wording: Wording, review: &Review) -> Option<String> {
    let (key, round) = match review.praise? {
        Praise::Probe(round) => ("praise-probe", round),
        Praise::Strong(round) => ("praise-strong", round),
        Praise::Deduced(round) => ("praise-deduced", round),
        Praise::Narrowed(round) => ("praise-narrowed", round),
        Praise::Won(round) => ("praise-won", round),
    };
    let verdict = &review.verdicts[round - 1];
    let before = thousands(wording, verdict.before);
    let after = thousands(wording, verdict.after);
    Some(say!(wording, key, guess = verdict.clue.guess.to_string(), before = before, after = after))
}

pub fn lesson(narrator: Narrator, review: &Review) -> Vec<String> {
    let wording = narrator.wording;
    let mistake = match &review.lesson {
        Lesson::NoGuesses => return vec![say!(wording, "lesson-no-guesses")],
        Lesson::Flawless => return vec![say!(wording, "lesson-flawless")],
        Lesson::KeepGoing => return vec![say!(wording, "lesson-keep-going")],
        Lesson::Mistake(mistake) => mistake,
    };
    let verdict = &review.verdicts[mistake.round - 1];
    let guess = verdict.clue.guess.as_str();
    let coach = verdict.coach.guess.as_str();
    let key = match &mistake.objection {
        _ if mistake.is_never_a_secret => "lesson-never-a-secret",
        Some(_) if mistake.splits.is_none() => "lesson-could-not-win",
        _ => "lesson-weak",
    };
    let mut lines = vec![say!(wording, key, round = mistake.round, guess = guess, coach = coach)];
    match (&mistake.overlooked, &mistake.objection) {
        (Some(explanation), _) => lines.extend(narrator.explain(explanation)),
        (None, Some(objection)) => lines.push(narrator.objection(objection, guess)),
        (None, None) => {}
    }
    lines.extend(mistake.splits.iter().flatten().map(|own| split(wording, own)));
    lines
}

pub fn coachs_game(narrator: Narrator, review: &Review) -> String {
    let key = if narrator.rules.adversary() {
        "review-coach-against-adversary"
    } else {
        "review-coachs-game"
    };
    let guesses: Vec<_> = review.coach.iter().map(|(guess, _)| guess.to_string()).collect();
    say!(narrator.wording, key, count = guesses.len(), guesses = guesses.join(", "))
}

/// Which answers of a reversed game were wrong.
pub fn mistake_lines(wording: Wording, mistakes: &[(Clue, Score)]) -> Vec<String> {
    let line = |&(clue, right): &(Clue, Score)| {
        let said = score(wording, clue.score);
        let right = score(wording, right);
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
