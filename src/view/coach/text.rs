//! What the coach says, as plain text that Discord and the terminal share.

use itertools::{Itertools, chain};

use super::reasons::Narrator;
use crate::common::{Wording, say};
use crate::rules::{Clue, Kind, Rules, Score, Word};
use crate::solver::reasons::Explanation;
use crate::solver::{Hint, Lesson, Mistake, Review, Tip, Verdict};
use crate::view::parts::phrases::{rows, score};
use crate::view::parts::text::{bold, code, small_print, tenths, thousands};

pub fn fitting(wording: Wording, kind: Kind, count: usize, only_common: bool) -> String {
    let kind = if only_common { "common" } else { kind.into() };
    say!(wording, "hint-fitting", kind, count, shown = thousands(wording, count))
}

pub fn advice(wording: Wording, guess: &Word, is_optimal: bool) -> String {
    say!(wording, if is_optimal { "hint-optimal" } else { "hint-good" }, guess)
}

/// A puzzle's steps, each under the name of its technique where that changes.
pub fn solution_lines(narrator: Narrator, way: &Explanation) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last = None;
    for (step, said) in way.steps.iter().zip(narrator.explain(way)) {
        let lesson = step.rule.lesson();
        let is_new = last.replace(lesson) != Some(lesson);
        lines.extend(is_new.then(|| small_print(lesson_name(narrator.wording, lesson))));
        lines.extend(said);
    }
    lines
}

/// The rows that a chain rests on, and then its steps.
pub fn chain_lines(narrator: Narrator, chain: &Explanation) -> Vec<String> {
    let rows = rows(narrator.wording, &chain.clues).into_iter().map(|row| code(&row));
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
        lines.extend(
            places.iter().any(Option::is_some).then(|| say!(wording, "hint-pattern", pattern)),
        );
        let symbols = narrator.list("list-and", loose);
        lines.extend((!symbols.is_empty()).then(|| say!(wording, "hint-somewhere", symbols)));
    }
    match tip {
        Tip::Reasons(chain) => lines.extend(chain_lines(narrator, chain)),
        Tip::Symbol { symbol, place, is_given_away } => {
            places[place - 1] = Some(symbol.clone());
            let key = if *is_given_away { "hint-letter" } else { "hint-forced" };
            let pattern = narrator.pattern(places.iter().map(Option::as_ref));
            lines.push(say!(
                wording,
                key,
                symbol = bold(symbol),
                place = narrator.place(*place),
                pattern
            ));
        }
        Tip::Guess { guess, tests, could_win } => {
            let symbols = narrator.list("list-and", tests.clone());
            let tests = (rules.kind() == Kind::Words && !tests.is_empty()).then_some("hint-tests");
            let chance =
                could_win.map(|could| if could { "hint-could-win" } else { "hint-cannot-win" });
            let keys = chain![["hint-try"], tests, chance];
            lines.push(narrator.sentences(
                keys.map(|key| say!(wording, key, guess = bold(guess), symbols = &symbols)),
            ));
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
        say!(wording, "review-praise", guess = code(&best.clue.guess), before, after)
    });
    let lesson = match review.worst_mistake() {
        Some((verdict, mistake)) => {
            let name = bold(mistake_name(wording, mistake));
            format!("{name}\n{}", self::mistake(narrator, &verdict.clue.guess, mistake))
        }
        None if review.verdicts.is_empty() => say!(wording, "review-no-guesses"),
        None => say!(wording, "review-no-mistake"),
    };
    let figures = figures(wording, narrator.rules, review);
    chain![figures, praise, [lesson, coachs_game(narrator, review)]].collect()
}

pub fn verdict_line(wording: Wording, verdict: &Verdict) -> String {
    let [before, after] = [verdict.before, verdict.after].map(|count| thousands(wording, count));
    let mistake = verdict.mistake.as_ref().map(|mistake| mistake_name(wording, mistake));
    let coach =
        (verdict.skill < 100).then(|| say!(wording, "review-coach", guess = &verdict.coach));
    chain![[say!(wording, "review-left", before, after)], mistake, coach].join(" · ")
}

pub fn mistake(narrator: Narrator, guess: &Word, mistake: &Mistake) -> String {
    let (wording, guess) = (narrator.wording, code(guess));
    let list = |symbols: &[String]| narrator.list("list-and", symbols.to_vec());
    match mistake {
        Mistake::Duds(duds) => say!(wording, "mistake-duds", guess, symbols = list(duds)),
        Mistake::IgnoredClue(clue, instead) => {
            let [score, instead] = [clue.score, *instead].map(|one| score(wording, one));
            say!(wording, "mistake-clue", guess, earlier = code(&clue.guess), score, instead)
        }
        Mistake::TestedLittle(better, tests) => {
            say!(wording, "mistake-little", guess, better = code(better), symbols = list(tests))
        }
    }
}

/// A lesson's name is advice, which beside a guess would read as praise.
fn mistake_name(wording: Wording, mistake: &Mistake) -> String {
    say!(wording, "mistake-name", lesson = mistake.lesson())
}

pub fn lesson_name(wording: Wording, lesson: Lesson) -> String {
    say!(wording, "lesson-name", lesson)
}

fn coachs_game(narrator: Narrator, review: &Review) -> String {
    let dodges = narrator.rules.adversary();
    let key = if dodges { "review-coach-against-adversary" } else { "review-coachs-game" };
    let guesses = review.coach.iter().map(|(guess, _)| guess).join(", ");
    say!(narrator.wording, key, count = review.coach.len(), guesses)
}

/// Which answers of a reversed game were wrong.
pub fn mistake_lines(wording: Wording, mistakes: &[(Clue, Score)]) -> Vec<String> {
    let line = |&(clue, right): &(Clue, Score)| {
        let [said, right] = [clue.score, right].map(|one| score(wording, one));
        say!(wording, "crack-slip", number = clue.number, guess = clue.guess, said, right)
    };
    let none = mistakes.is_empty().then(|| say!(wording, "crack-no-slip"));
    mistakes.iter().map(line).chain(none).collect()
}
