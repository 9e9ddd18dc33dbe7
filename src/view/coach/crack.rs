//! The reversed game.

use super::text::{fitting, mistake_lines};
use crate::common::{Player, Wording, say};
use crate::modes::crack::{NextMove, is_sensible, mistakes};
use crate::protocol::{Action, Button, Form, Screen, Tone};
use crate::rules::{Clues, Code, Kind, Score};
use crate::view::parts::buttons::{primary, secondary};
use crate::view::parts::phrases::{rules_line, short_score, symbols};
use crate::view::parts::rows::number_rows;
use crate::view::parts::text::{SHORT_NAME, bold, name, paragraphs, small_print};

/// A phone fits four buttons in a row. Discord allows five, in five rows.
const BUTTONS_PER_ROW: usize = 4;
const MAX_ROWS: usize = 5;

pub fn crack(wording: Wording, player: &Player, clues: &Clues, next_move: &NextMove) -> Screen {
    let rules = clues.rules();
    let before = clues.list().len().checked_sub(1).map(|kept| clues.first(kept));
    let undo = before.map(|before| secondary(wording, "button-undo", Action::Scored(before)));
    let reveal = |key| secondary(wording, key, Action::RevealForm(clues.clone()));
    let (lines, tone, mut buttons) = match next_move {
        NextMove::Guess { guess, fitting: count, scores } => {
            let opening = clues.list().is_empty().then(|| say!(wording, "crack-opening"));
            let state = opening.unwrap_or_else(|| fitting(wording, Kind::Numbers, *count, false));
            let lines = vec![state, say!("###", wording, "crack-guess", guess = *guess)];
            // With every score on offer, there is no need for "None of these", and no room.
            let all = (0..=rules.length())
                .flat_map(|bulls| (0..=rules.length()).map(move |cows| Score { bulls, cows }));
            let has_gaps = all.filter(|&score| is_sensible(rules, score)).count() > scores.len();
            let none =
                (has_gaps && !clues.list().is_empty()).then(|| reveal("button-none-of-these"));
            let answers = scores.iter().map(|&score| answer(wording, clues, *guess, score));
            (lines, Tone::Playing, answers.chain(none).collect())
        }
        NextMove::Cracked => {
            let verdict = say!(wording, "crack-cracked", count = clues.list().len());
            (vec![format!("### 🔓 {verdict}")], Tone::Won, vec![again(wording, clues)])
        }
        NextMove::Stumped => {
            (vec![say!(wording, "crack-stumped")], Tone::Urgent, vec![reveal("button-reveal")])
        }
    };
    let footer = (tone == Tone::Playing).then(|| say!(wording, "crack-legend"));
    buttons.extend(undo);
    let screen = frame(wording, player, clues, lines).with_tone(tone).with_footer(footer);
    screen.with_grid(buttons.len().div_ceil(MAX_ROWS).max(BUTTONS_PER_ROW), &buttons)
}

pub fn number_form(wording: Wording, clues: &Clues) -> Form {
    let symbols = symbols(wording, Kind::Numbers, clues.rules().length().into());
    let [title, placeholder] =
        ["crack-form-title", "crack-form-placeholder"].map(|key| say!(wording, key));
    let label = say!(wording, "crack-form-label", symbols);
    Form::new(Action::RevealForm(clues.clone()), title, label, placeholder)
}

pub fn crack_revealed(wording: Wording, player: &Player, clues: &Clues, secret: Code) -> Screen {
    let mistakes = mistakes(clues, secret);
    let mut lines = vec![bold(say!(wording, "crack-number", secret = secret))];
    lines.extend(mistake_lines(wording, &mistakes));
    // Going back to the first slip lets the game be finished after all.
    let sound = mistakes.first().map_or(clues.list().len(), |(clue, _)| clue.number - 1);
    let label = say!(wording, "button-resume", number = sound + 1);
    let resume = Button::new(label, Action::Scored(clues.first(sound)));
    frame(wording, player, clues, lines)
        .with_tone(Tone::Ended)
        .with_buttons([again(wording, clues), resume])
}

fn frame(wording: Wording, player: &Player, clues: &Clues, lines: Vec<String>) -> Screen {
    let mut top = vec![small_print(rules_line(wording, clues.rules()))];
    top.extend(number_rows(wording, clues.list()));
    let title = say!("🐮", wording, "crack-title", name = name(wording, player, SHORT_NAME));
    Screen::info(title, paragraphs([top, lines]))
}

fn answer(wording: Wording, clues: &Clues, guess: Code, score: Score) -> Button {
    let mut next = clues.clone();
    next.push(guess, score);
    if next.is_solved() {
        return primary(wording, "button-thats-it", Action::Scored(next));
    }
    Button::new(short_score(wording, score), Action::Scored(next))
}

fn again(wording: Wording, clues: &Clues) -> Button {
    let (length, leading_zero) =
        (Some(clues.rules().length().into()), clues.rules().leading_zero());
    primary(wording, "button-play-again", Action::Crack { length, leading_zero })
}
