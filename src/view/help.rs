//! The rules in one short screen, and a page for each of the other things to know.

use strum::VariantArray;

use super::parts::buttons::{primary, secondary, start_buttons};
use super::parts::rows::{BULL, COW, number_rows};
use super::parts::text::paragraphs;
use crate::common::{Wording, say};
use crate::modes::{DailyKind, Ownership};
use crate::protocol::{Action, Button, HelpPage, NewGame, Screen};
use crate::ranking::GUESSES_PER_HINT;
use crate::rules::{Clue, Code, Kind};

pub fn help(wording: Wording, page: HelpPage, is_admin: bool) -> Screen {
    let line = |key: &&str| say!(wording, key, guesses = GUESSES_PER_HINT);
    let lines = |keys: &[&str]| Vec::from_iter(keys.iter().map(line));
    let body = match page {
        HelpPage::Rules => paragraphs([
            vec![
                say!(wording, "help-intro"),
                format!("{BULL} {}", say!(wording, "help-bull")),
                format!("{COW} {}", say!(wording, "help-cow")),
                say!(wording, "help-goal"),
            ],
            example(wording),
            lines(&["help-notes", "help-dailies"]),
        ]),
        HelpPage::Friends => lines(&["help-today", "help-together", "help-cup"]).join("\n"),
        HelpPage::Points => paragraphs([
            lines(&["help-points", "hint-price"]),
            lines(&["help-par"]),
            lines(&["help-streak"]),
        ]),
        HelpPage::Commands => lines(&["help-commands", "help-puzzle", "help-settings"]).join("\n"),
    };
    let is_first = page == HelpPage::Rules;
    let title = if is_first { say!(wording, "help-title") } else { page_name(wording, page) };
    let footer = is_first.then(|| say!(wording, "help-free"));
    let today = primary(wording, "button-play-today", Action::Daily(DailyKind::default()));
    let together = Action::Start(NewGame::of(Kind::Numbers, Ownership::Channel));
    let together = primary(wording, "button-start-together", together);
    let others = HelpPage::VARIANTS.iter().filter(|&&other| other != page);
    Screen::info(format!("🐮 {title}"), body)
        .with_footer(footer)
        .with_buttons([today, secondary(wording, "lessons-title", Action::OpenLesson(None))])
        .with_buttons(if page == HelpPage::Friends {
            [together, secondary(wording, "waiting-title", Action::Waiting)]
        } else {
            start_buttons(wording, Ownership::Solo)
        })
        .with_buttons(
            others.map(|&other| Button::new(page_name(wording, other), Action::Help(Some(other)))),
        )
        .with_buttons(is_admin.then(|| super::admin::settings::open_button(wording)))
}

fn page_name(wording: Wording, page: HelpPage) -> String {
    let key = match page {
        HelpPage::Rules => "button-help",
        HelpPage::Friends => "help-page-friends",
        HelpPage::Points => "measure-points",
        HelpPage::Commands => "help-page-commands",
    };
    say!(wording, key)
}

/// Scored and drawn by the code that real games use.
fn example(wording: Wording) -> Vec<String> {
    let [secret, guesses @ ..] =
        ["8049", "1648", "2357"].map(|text| Code::new(text).expect("these are codes"));
    let clue = |(guess, number)| Clue { number, guess, score: secret.score(&guess) };
    let clues: Vec<_> = guesses.into_iter().zip(1..).map(clue).collect();
    let mut lines = vec![say!(wording, "help-example", secret = secret)];
    lines.extend(number_rows(wording, &clues));
    lines.push(say!(wording, "help-example-lesson"));
    lines
}
