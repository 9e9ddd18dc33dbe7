//! What the daily logic puzzle adds to a board.

use crate::common::{Wording, say};
use crate::modes::{EndView, GameView, Outcome};
use crate::solver::logic::{Step, explain};
use crate::view::parts::phrases::score;
use crate::view::parts::text::{small_print, stopwatch};

pub fn task(wording: Wording) -> Vec<String> {
    vec![
        say!(wording, "logic-task"),
        format!("**{}**", say!(wording, "logic-one-answer")),
        small_print(say!(wording, "logic-clock")),
    ]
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
    lines.push(small_print(say!(wording, "logic-how-to-read")));
    lines
        .extend(explain(givens.rules(), givens.list()).iter().map(|step| step_line(wording, step)));
    lines.push(String::new());
    lines
}

/// Says only what is new.
fn step_line(wording: Wording, Step { guesses, before, after }: &Step) -> String {
    let mut news = Vec::new();
    if after.places != before.places {
        let places: String = after.places.iter().map(|at| at.map_or('?', char::from)).collect();
        news.push(format!("**{places}**"));
    }
    if after.places.contains(&None) {
        let placed = after.places.iter().flatten().copied().collect();
        let facts = [
            ("logic-present", after.present.without(before.present).without(placed)),
            ("logic-absent", after.absent.without(before.absent)),
        ];
        for (key, symbols) in facts.into_iter().filter(|(_, symbols)| !symbols.is_empty()) {
            news.push(say!(wording, key, symbols = format!("**{symbols}**")));
        }
    }
    let guesses: Vec<_> = guesses.iter().map(|guess| format!("`{guess}`")).collect();
    format!("{} → {}", guesses.join(" + "), news.join(" · "))
}
