//! What a logic puzzle adds to a board.

use crate::common::{Wording, say};
use crate::modes::logic::Solution;
use crate::modes::{EndView, GameView, Outcome};
use crate::view::coach::reasons::Narrator;
use crate::view::coach::text::{mistake, solution_lines};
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
pub fn explanation(wording: Wording, game: &GameView<'_>, solution: &Solution) -> Vec<String> {
    let narrator = Narrator::new(wording, game.clues.rules());
    let slip = solution.mistake.as_ref().zip(game.clues.list().last());
    let mut lines = Vec::from_iter(slip.map(|(why, answer)| mistake(narrator, &answer.guess, why)));
    if let Some(way) = &solution.way {
        lines.push(format!("\n**{}**", say!(wording, "logic-solution")));
        lines.extend(solution_lines(narrator, way));
    }
    lines.push(String::new());
    lines
}
