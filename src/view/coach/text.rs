//! What the coach says, as plain text that Discord and the terminal share.

use super::reasons::Narrator;
use crate::common::{Wording, say};
use crate::rules::{Clue, Kind, Rules, Score, Word};
use crate::solver::reasons::Explanation;
use crate::solver::{Hint, Lesson, Mistake, Review, Tip, Verdict};
use crate::view::parts::phrases::{rows, score};
use crate::view::parts::text::{small_print, tenths, thousands};

pub fn fitting(wording: Wording, kind: Kind, count: usize, only_common: bool) -> String {
    let kind = if only_common { "common" } else { kind.into() };
    say!(wording, "hint-fitting", kind, count, shown = thousands(wording, count))
}

pub fn advice(wording: Wording, guess: &Word, is_optimal: bool) -> String {
    say!(wording, if is_optimal { "hint-optimal" } else { "hint-good" }, guess = guess.to_string())
}

/// A puzzle's steps, each under the name of its technique where that changes.
pub fn solution_lines(narrator: Narrator, way: &Explanation) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last = None;
    for (step, said) in way.steps.iter().zip(narrator.explain(way)) {
        let lesson = step.rule.lesson();
        lines.extend(
            (last.replace(lesson) != Some(lesson))
                .then(|| small_print(lesson_name(narrator.wording, lesson))),
        );
        lines.extend(said);
    }
    lines
}

/// The rows that a chain rests on, and then its steps.
pub fn chain_lines(narrator: Narrator, chain: &Explanation) -> Vec<String> {
    let rows = rows(narrator.wording, &chain.clues).into_iter().map(|row| narrator.code(&row));
    rows.chain([String::new()]).chain(narrator.explain(chain).concat()).collect()
}

pub fn hint_lines(narrator: Narrator, Hint { summary, tip, .. }: &Hint) -> Vec<String> {
    let Narrator { wording, rules, .. } = narrator;
    let mut lines = Vec::new();
    let mut places = summary.places.clone();
    if rules.kind() == Kind::Words && !matches!(tip, Tip::Reasons(_)) {
        let pattern = narrator.pattern(places.iter().map(Option::as_ref));
        let mut loose = summary.present.clone();
        let given = if let Tip::Symbol { symbol, .. } = tip { Some(symbol) } else { None };
        loose.retain(|letter| !places.iter().flatten().chain(given).any(|placed| placed == letter));
        let known = [
            places.iter().any(Option::is_some).then(|| say!(wording, "hint-pattern", pattern)),
            (!loose.is_empty()).then(|| {
                say!(wording, "hint-somewhere", symbols = narrator.list("list-and", loose))
            }),
        ];
        lines.extend(known.into_iter().flatten());
    }
    match tip {
        Tip::Reasons(chain) => lines.extend(chain_lines(narrator, chain)),
        Tip::Symbol { symbol, place, is_given_away } => {
            places[place - 1] = Some(symbol.clone());
            lines.push(say!(
                wording,
                if *is_given_away { "hint-letter" } else { "hint-forced" },
                symbol = narrator.bold(symbol),
                place = narrator.place(*place),
                pattern = narrator.pattern(places.iter().map(Option::as_ref)),
            ));
        }
        Tip::Guess { guess, tests, could_win } => {
            let sentences = [
                Some(say!(wording, "hint-try", guess = narrator.bold(guess.as_str()))),
                (rules.kind() == Kind::Words && !tests.is_empty()).then(|| {
                    say!(wording, "hint-tests", symbols = narrator.list("list-and", tests.clone()))
                }),
                could_win.map(|could| {
                    say!(wording, if could { "hint-could-win" } else { "hint-cannot-win" })
                }),
            ];
            lines.push(narrator.sentences(sentences.into_iter().flatten()));
        }
    }
    lines
}

/// One figure for skill and one for luck. The adversary leaves nothing to luck.
pub fn figures(wording: Wording, rules: Rules, review: &Review) -> Option<String> {
    let skill = say!(wording, "review-skill", skill = review.skill()?);
    let saved = (review.luck() * 10.0).round() / 10.0;
    let key = if saved < 0.0 { "review-unlucky" } else { "review-lucky" };
    let luck = say!(wording, key, guesses = tenths(wording, saved.abs()));
    Some(if rules.adversary() { skill } else { format!("{skill} · {luck}") })
}

/// How the game went, one thing done well, and one to learn.
pub fn review_lines(narrator: Narrator, review: &Review) -> Vec<String> {
    let wording = narrator.wording;
    let praise = review.best_guess().map(|best| {
        let [before, after] = [best.before, best.after].map(|count| thousands(wording, count));
        say!(
            wording,
            "review-praise",
            guess = narrator.code(best.clue.guess.as_str()),
            before,
            after
        )
    });
    let lesson = match review.worst_mistake() {
        Some((verdict, mistake)) => {
            let name = narrator.bold(&mistake_name(wording, mistake));
            format!("{name}\n{}", self::mistake(narrator, &verdict.clue.guess, mistake))
        }
        None if review.verdicts.is_empty() => say!(wording, "review-no-guesses"),
        None => say!(wording, "review-no-mistake"),
    };
    let lines = [
        figures(wording, narrator.rules, review),
        praise,
        Some(lesson),
        Some(coachs_game(narrator, review)),
    ];
    lines.into_iter().flatten().collect()
}

pub fn verdict_line(wording: Wording, verdict: &Verdict) -> String {
    let [before, after] = [verdict.before, verdict.after].map(|count| thousands(wording, count));
    let parts = [
        Some(say!(wording, "review-left", before, after)),
        verdict.mistake.as_ref().map(|mistake| mistake_name(wording, mistake)),
        (verdict.skill < 100)
            .then(|| say!(wording, "review-coach", guess = verdict.coach.as_str())),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

pub fn mistake(narrator: Narrator, guess: &Word, mistake: &Mistake) -> String {
    let wording = narrator.wording;
    let code = |word: &Word| narrator.code(word.as_str());
    let list = |symbols: &[String]| narrator.list("list-and", symbols.to_vec());
    match mistake {
        Mistake::Duds(duds) => {
            say!(wording, "mistake-duds", guess = code(guess), symbols = list(duds))
        }
        Mistake::IgnoredClue(clue, instead) => say!(
            wording,
            "mistake-clue",
            guess = code(guess),
            earlier = code(&clue.guess),
            score = score(wording, clue.score),
            instead = score(wording, *instead),
        ),
        Mistake::TestedLittle(better, tests) => say!(
            wording,
            "mistake-little",
            guess = code(guess),
            better = code(better),
            symbols = list(tests)
        ),
    }
}

/// A lesson's name is advice, which beside a guess would read as praise.
fn mistake_name(wording: Wording, mistake: &Mistake) -> String {
    say!(wording, "mistake-name", lesson = <&str>::from(mistake.lesson()))
}

pub fn lesson_name(wording: Wording, lesson: Lesson) -> String {
    say!(wording, "lesson-name", lesson = <&str>::from(lesson))
}

fn coachs_game(narrator: Narrator, review: &Review) -> String {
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
            number = clue.number,
            guess = clue.guess.to_string(),
            said,
            right
        )
    };
    if mistakes.is_empty() {
        vec![say!(wording, "crack-no-slip")]
    } else {
        mistakes.iter().map(line).collect()
    }
}
