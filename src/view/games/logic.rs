//! What a logic puzzle adds to a board.

use crate::common::{Wording, say};
use crate::modes::{EndView, GameView, Outcome};
use crate::solver::Level;
use crate::solver::reasons::{objection, solve};
use crate::view::coach::reasons::Narrator;

use crate::view::parts::text::{small_print, stopwatch};

pub fn task(wording: Wording, game: &GameView<'_>) -> Vec<String> {
    let mut lines =
        vec![say!(wording, "logic-task"), format!("**{}**", say!(wording, "logic-one-answer"))];
    lines.extend(game.setup.mode.daily().map(|_| small_print(say!(wording, "logic-clock"))));
    lines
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
    let narrator = Narrator::of(wording, game);
    let givens = game.clues.first(usize::from(game.clues.rules().attempts()) - 1);
    let answer = game.clues.list().get(givens.list().len()).map(|clue| &clue.guess);
    let slip = answer.and_then(|answer| {
        Some(narrator.objection(&objection(givens.list(), answer)?, answer.as_str()))
    });
    let mut lines = Vec::from_iter(slip);
    // A daily that an earlier release composed may be beyond the reasoner.
    if let Some(way) = solve(&givens, Level::Hard) {
        lines.push(format!("\n**{}**", say!(wording, "logic-solution")));
        lines.extend(narrator.explain(&way).iter().map(|step| format!("• {step}")));
    }
    lines.push(String::new());
    lines
}
