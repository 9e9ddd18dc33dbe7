//! The hints of a game and of a logic puzzle.

use super::lessons::lesson_button;
use super::reasons::Narrator;
use super::text::{fitting, hint_lines, lesson_name, solution_lines};
use crate::common::{Wording, say};
use crate::modes::{GameView, HintPrice, Outcome};
use crate::protocol::{Action, NotesStep, Screen, Style, Target};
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
    let mut lines = hint_lines(Narrator::new(wording, rules), hint);
    lines.insert(
        0,
        format!(
            "💡 **{}**",
            lesson.map_or_else(
                || say!(wording, "button-hint"),
                |lesson| lesson_name(wording, lesson)
            )
        ),
    );
    lines.extend(
        (rules.kind() == Kind::Numbers)
            .then(|| small_print(fitting(wording, Kind::Numbers, hint.fitting, false))),
    );
    lines.push(small_print(cost(wording, game)));

    let notes = hint.tip.notes().join(" ");
    let mark = ((1..=MAX_NOTES_BYTES).contains(&notes.len()) && game.assist != Some(true))
        .then(|| primary(wording, "button-mark", Action::Notes(id, NotesStep::Add(notes))));
    let next = match hint.tip {
        Tip::Guess { .. } => has_meaning.then_some("button-meaning"),
        _ => Some("button-suggest"),
    };
    let next = next.map(|key| {
        Style::Secondary.button(
            hint_label(wording, game, key),
            Action::Hint(Target::Game(id), Some(game.clues.list().len() + 1)),
        )
    });
    Screen::text(lines.join("\n"))
        .with_buttons(mark.into_iter().chain(next))
        .with_buttons(lesson.map(|lesson| lesson_button(wording, lesson)))
}

pub fn meaning(wording: Wording, game: &GameView<'_>, meaning: &str) -> Screen {
    Screen::text(format!(
        "{}\n{}",
        meaning_line(wording, meaning),
        small_print(cost(wording, game))
    ))
}

/// The first steps toward a logic puzzle's answer.
pub fn steps(wording: Wording, game: &GameView<'_>, shown: &Explanation, has_more: bool) -> Screen {
    let body = solution_lines(Narrator::new(wording, game.clues.rules()), shown).join("\n");
    let title = format!("💡 {}", say!(wording, "logic-solution"));
    let more = has_more.then(|| {
        Style::Secondary.button(
            hint_label(wording, game, "button-next-step"),
            Action::Hint(Target::Game(game.setup.id), None),
        )
    });
    Screen::info(title, body).with_footer(cost(wording, game)).with_buttons(more)
}

/// A label with the price of the hint that its button gives.
pub fn hint_label(wording: Wording, game: &GameView<'_>, key: &str) -> String {
    match game.hint_price {
        Some(price) if price == HintPrice::Free || price.kept_after(game.hints.charged()) == 0 => {
            say!(wording, key)
        }
        Some(HintPrice::Guesses) => say!(
            wording,
            "button-priced-in-guesses",
            label = say!(wording, key),
            guesses = GUESSES_PER_HINT
        ),
        _ => say!(wording, "button-priced", label = say!(wording, key), percent = HINT_PERCENT),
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
