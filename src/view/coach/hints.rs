//! The hints of a game and of a logic puzzle.

use itertools::{Itertools, chain};

use super::lessons::lesson_button;
use super::reasons::Narrator;
use super::text::{fitting, hint_lines, lesson_name, solution_lines};
use crate::common::{Wording, say};
use crate::modes::{GameView, HintPrice, Outcome};
use crate::protocol::{Action, Button, NotesStep, Screen, Target};
use crate::ranking::{GUESSES_PER_HINT, HINT_PERCENT};
use crate::rules::Kind;
use crate::solver::reasons::Explanation;
use crate::solver::{Hint, Tip};
use crate::view::parts::buttons::primary;
use crate::view::parts::phrases::meaning_line;
use crate::view::parts::text::small_print;

/// What is left of a button's id.
const MAX_NOTES_BYTES: usize = 56;

pub fn hint(wording: Wording, game: &GameView<'_>, hint: &Hint, has_meaning: bool) -> Screen {
    let id = game.setup.id;
    let rules = game.clues.rules();
    let lesson = if let Tip::Reasons(chain) = &hint.tip { chain.lesson() } else { None };
    let name = lesson.map_or_else(|| say!(wording, "button-hint"), |one| lesson_name(wording, one));
    let left = (rules.kind() == Kind::Numbers)
        .then(|| fitting(wording, Kind::Numbers, hint.fitting, false));
    let notices = chain![left, [cost(wording, game)]].map(small_print);
    let lines = hint_lines(Narrator::new(wording, rules), hint);
    let text = chain![[format!("💡 **{name}**")], lines, notices].join("\n");
    let notes = hint.tip.notes().join(" ");
    let mark = ((1..=MAX_NOTES_BYTES).contains(&notes.len()) && game.assist != Some(true))
        .then(|| primary(wording, "button-mark", Action::Notes(id, NotesStep::Add(notes))));
    let next = match hint.tip {
        Tip::Guess { .. } => has_meaning.then_some("button-meaning"),
        _ => Some("button-suggest"),
    };
    let next = next.map(|key| next_hint(wording, game, key));
    Screen::text(text)
        .with_buttons([mark, next])
        .with_buttons(lesson.map(|lesson| lesson_button(wording, lesson)))
}

pub fn meaning(wording: Wording, game: &GameView<'_>, meaning: &str) -> Screen {
    Screen::text([meaning_line(wording, meaning), small_print(cost(wording, game))].join("\n"))
}

/// The first steps toward a logic puzzle's answer.
pub fn steps(wording: Wording, game: &GameView<'_>, shown: &Explanation, has_more: bool) -> Screen {
    let body = solution_lines(Narrator::new(wording, game.clues.rules()), shown).join("\n");
    let title = say!("💡", wording, "logic-solution");
    let next = Action::Hint(Target::Game(game.setup.id), None);
    let more = has_more.then(|| Button::new(hint_label(wording, game, "button-next-step"), next));
    Screen::info(title, body).with_footer(cost(wording, game)).with_buttons(more)
}

/// Asks for another hint for the same guess.
pub fn next_hint(wording: Wording, game: &GameView<'_>, key: &str) -> Button {
    let hint = Action::Hint(Target::Game(game.setup.id), Some(game.turns.len() + 1));
    Button::new(hint_label(wording, game, key), hint)
}

/// A label with the price of the hint that its button gives.
pub fn hint_label(wording: Wording, game: &GameView<'_>, key: &str) -> String {
    let (label, guesses) = (say!(wording, key), GUESSES_PER_HINT);
    match game.hint_price {
        Some(HintPrice::Free) => label,
        Some(price) if price.kept_after(game.hints.charged()) == 0 => label,
        Some(HintPrice::Guesses) => say!(wording, "button-priced-in-guesses", label, guesses),
        _ => say!(wording, "button-priced", label, percent = HINT_PERCENT),
    }
}

pub fn cost(wording: Wording, game: &GameView<'_>) -> String {
    let count = game.hints.charged();
    let price = game.hint_price.unwrap_or(HintPrice::Free);
    let is_lost = game.end.as_ref().is_some_and(|end| end.outcome != Outcome::Won);
    let key = match price {
        _ if is_lost => "hint-count",
        HintPrice::Free => "hint-count",
        HintPrice::Points | HintPrice::PuzzlePoints => "hint-cost",
        HintPrice::PointsAndAverage => "hint-cost-and-average",
        HintPrice::Guesses => "hint-cost-in-guesses",
    };
    say!(wording, key, count, percent = price.kept_after(count), guesses = count * GUESSES_PER_HINT)
}
