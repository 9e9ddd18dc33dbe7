//! What a logic puzzle adds to a board.

use super::clues::guess_rows;
use crate::common::{Wording, say};
use crate::modes::logic::Solution;
use crate::modes::{EndView, GameView, Outcome};
use crate::protocol::Screen;
use crate::view::coach::reasons::Narrator;
use crate::view::coach::text::{mistake, solution_lines};
use crate::view::parts::text::{paragraphs, stopwatch};

pub fn verdict(wording: Wording, end: &EndView) -> Option<String> {
    match end.outcome {
        Outcome::Won => Some(say!(wording, "logic-solved", time = stopwatch(end.took))),
        Outcome::Lost => Some(say!(wording, "logic-missed")),
        _ => None,
    }
}

/// Why a wrong answer was wrong, and then a way to the right one.
pub fn solution(wording: Wording, game: &GameView<'_>, solution: &Solution) -> Screen {
    let narrator = Narrator::new(wording, game.clues.rules());
    let clues = guess_rows(wording, game, 0..game.clues.list().len());
    let slip = solution.mistake.as_ref().zip(game.clues.list().last());
    let slip = Vec::from_iter(slip.map(|(why, answer)| mistake(narrator, &answer.guess, why)));
    let way = Vec::from_iter(solution.way.iter().flat_map(|way| solution_lines(narrator, way)));
    let title = say!("🧩", wording, "logic-solution");
    let body = paragraphs([clues, slip, way]);
    Screen::info(title, body)
}
