//! The reversed game.

use super::text::{fitting, mistake_lines};
use crate::common::{Player, Wording, say};
use crate::modes::crack::{NextMove, is_sensible, mistakes};
use crate::protocol::{Action, Button, Embed, Form, Screen, Style, Tone};
use crate::rules::{Clues, Code, Kind, Score};
use crate::view::parts::buttons::{primary, secondary};
use crate::view::parts::phrases::{rules_line, short_score, symbols};
use crate::view::parts::rows::number_rows;
use crate::view::parts::text::{SHORT_NAME, name, paragraphs, small_print};

/// A phone fits four buttons in a row. Discord allows five, in five rows.
const BUTTONS_PER_ROW: usize = 4;
const MAX_ROWS: usize = 5;

pub fn crack(wording: Wording, player: &Player, clues: &Clues, next_move: &NextMove) -> Screen {
    let rules = clues.rules();
    let undo = clues
        .list()
        .len()
        .checked_sub(1)
        .map(|kept| secondary(wording, "button-undo", Action::Scored(clues.first(kept))));
    let reveal = |key| secondary(wording, key, Action::RevealForm(clues.clone()));
    let (lines, tone, buttons): (_, _, Vec<Button>) = match next_move {
        NextMove::Guess { guess, fitting: count, scores } => {
            let lines = vec![
                if clues.list().is_empty() {
                    say!(wording, "crack-opening")
                } else {
                    fitting(wording, Kind::Numbers, *count, false)
                },
                format!("### {}", say!(wording, "crack-guess", guess = guess.to_string())),
            ];
            // With every score on offer, there is no need for "None of these", and no room.
            let all = (0..=rules.length())
                .flat_map(|bulls| (0..=rules.length()).map(move |cows| Score { bulls, cows }));
            let has_gaps = all.filter(|&score| is_sensible(rules, score)).count() > scores.len();
            let none =
                (has_gaps && !clues.list().is_empty()).then(|| reveal("button-none-of-these"));
            let answers = scores.iter().map(|&score| answer(wording, clues, *guess, score));
            (lines, Tone::Playing, answers.chain(none).chain(undo).collect())
        }
        NextMove::Cracked => {
            let verdict = say!(wording, "crack-cracked", count = clues.list().len());
            (
                vec![format!("### 🔓 {verdict}")],
                Tone::Won,
                [again(wording, clues)].into_iter().chain(undo).collect(),
            )
        }
        NextMove::Stumped => (
            vec![say!(wording, "crack-stumped")],
            Tone::Urgent,
            [reveal("button-reveal")].into_iter().chain(undo).collect(),
        ),
    };
    let footer = (tone == Tone::Playing).then(|| say!(wording, "crack-legend"));
    let screen = Screen::embed(Embed { footer, ..embed(wording, player, clues, lines, tone) });
    buttons
        .chunks(buttons.len().div_ceil(MAX_ROWS).max(BUTTONS_PER_ROW))
        .fold(screen, |screen, row| screen.with_buttons(row.to_vec()))
}

pub fn number_form(wording: Wording, clues: &Clues) -> Form {
    let symbols = symbols(wording, Kind::Numbers, clues.rules().length().into());
    Form {
        action: Action::RevealForm(clues.clone()),
        title: say!(wording, "crack-form-title"),
        label: say!(wording, "crack-form-label", symbols),
        placeholder: say!(wording, "crack-form-placeholder"),
        text: None,
        value: None,
    }
}

pub fn crack_revealed(wording: Wording, player: &Player, clues: &Clues, secret: Code) -> Screen {
    let mistakes = mistakes(clues, secret);
    let mut lines =
        vec![format!("**{}**", say!(wording, "crack-number", secret = secret.to_string()))];
    lines.extend(mistake_lines(wording, &mistakes));
    // Going back to the first slip lets the game be finished after all.
    let sound = mistakes.first().map_or(clues.list().len(), |(clue, _)| clue.number - 1);
    let resume = Style::Secondary.button(
        say!(wording, "button-resume", number = sound + 1),
        Action::Scored(clues.first(sound)),
    );
    Screen::embed(embed(wording, player, clues, lines, Tone::Ended))
        .with_buttons([again(wording, clues), resume])
}

fn embed(
    wording: Wording,
    player: &Player,
    clues: &Clues,
    lines: Vec<String>,
    tone: Tone,
) -> Embed {
    let mut top = vec![small_print(rules_line(wording, clues.rules()))];
    top.extend(number_rows(wording, clues.list()));
    let title =
        format!("🐮 {}", say!(wording, "crack-title", name = name(wording, player, SHORT_NAME)));
    Embed { title, body: paragraphs([top, lines]), footer: None, tone }
}

fn answer(wording: Wording, clues: &Clues, guess: Code, score: Score) -> Button {
    let mut next = clues.clone();
    next.push(guess, score);
    if next.is_solved() {
        return primary(wording, "button-thats-it", Action::Scored(next));
    }
    Style::Secondary.button(short_score(wording, score), Action::Scored(next))
}

fn again(wording: Wording, clues: &Clues) -> Button {
    primary(
        wording,
        "button-play-again",
        Action::Crack {
            length: Some(clues.rules().length().into()),
            leading_zero: clues.rules().leading_zero(),
        },
    )
}
