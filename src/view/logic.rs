//! What the daily logic puzzle adds to a board.

use super::phrases::score;
use super::text::{aside, stopwatch, thousands};
use super::{Wording, say};
use crate::modes::{EndView, GameView, Outcome};
use crate::solver::logic::{Step, explain};

pub fn task(wording: Wording) -> Vec<String> {
    vec![say!(wording, "logic-task"), format!("**{}**", say!(wording, "logic-one-answer"))]
}

pub fn verdict(wording: Wording, end: &EndView) -> Option<String> {
    match end.outcome {
        Outcome::Won => Some(say!(wording, "logic-solved", time = stopwatch(end.took))),
        Outcome::Lost => Some(say!(wording, "logic-missed")),
        _ => None,
    }
}

/// Why a wrong answer was wrong, and then a way to the right one.
pub fn explanation(wording: Wording, game: &GameView<'_>) -> Vec<String> {
    let Some(clues) = game.clues.coded() else { return Vec::new() };
    let givens = clues.first(usize::from(clues.rules().attempts()) - 1);
    let answer = clues.list().get(givens.list().len()).map(|clue| clue.guess);
    let slip = answer.and_then(|answer| {
        let broken = givens.list().iter().find(|given| !given.admits(&answer))?;
        let (earlier, instead) =
            (broken.guess.to_string(), score(wording, answer.score(&broken.guess)));
        Some(say!(
            wording,
            "logic-slip",
            guess = answer.to_string(),
            earlier = earlier,
            instead = instead
        ))
    });
    let mut lines = Vec::from_iter(slip);
    lines.push(format!("\n**{}**", say!(wording, "logic-solution")));
    lines.extend(explain(&givens).iter().flat_map(|step| step_lines(wording, step)));
    lines.push(String::new());
    lines
}

fn step_lines(wording: Wording, step: &Step) -> Vec<String> {
    let candidates: Vec<_> = step.candidates.iter().map(ToString::to_string).collect();
    let left =
        if candidates.is_empty() { thousands(wording, step.left) } else { candidates.join(", ") };
    let key = if candidates.is_empty() { "logic-step-count" } else { "logic-step-list" };
    let line = say!(wording, key, guess = step.clue.guess.to_string(), left = left);
    let facts = [("logic-absent", step.absent), ("logic-present", step.present)];
    let facts = facts.into_iter().filter(|(_, symbols)| !symbols.is_empty() && step.left > 1);
    let facts: Vec<_> =
        facts.map(|(key, symbols)| say!(wording, key, symbols = symbols.to_string())).collect();
    [line].into_iter().chain((!facts.is_empty()).then(|| aside(facts.join(" · ")))).collect()
}
