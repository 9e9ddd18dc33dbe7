//! The game in one screen.

use super::parts::buttons::start_buttons;
use super::parts::phrases::{kind_name, rows};
use super::parts::text::paragraphs;
use crate::common::{Wording, say};
use crate::modes::{DailyKind, Ownership};
use crate::protocol::{Control, Embed, Screen, Style, Tone};
use crate::rules::{Clue, Code, Kind};

pub fn help(wording: Wording) -> Screen {
    let body = paragraphs([
        ["help-intro", "help-bull", "help-cow", "help-goal"].map(|key| say!(wording, key)).into(),
        example(wording, Kind::Numbers, "8049", &["1465", "1648"], "help-example-numbers"),
        example(wording, Kind::Words, "BATH", &["RATS", "ROMP"], "help-example-words"),
        vec![say!(wording, "help-commands")],
        vec![say!(wording, "help-together")],
    ]);
    let (title, footer) = (say!(wording, "help-title"), Some(say!(wording, "help-free")));
    let together = Control::Start(Kind::Numbers, Ownership::Channel);
    Screen::embed(Embed { title: format!("🐮 {title}"), body, footer, tone: Tone::Info })
        .with_buttons(start_buttons(wording, Ownership::Solo))
        .with_buttons([
            Style::Secondary.button(say!(wording, "button-start-together"), together),
            Style::Secondary
                .button(say!(wording, "button-play-today"), Control::Daily(DailyKind::default())),
        ])
}

/// Scored and drawn by the code that real games use.
fn example(
    wording: Wording,
    kind: Kind,
    secret: &str,
    guesses: &[&str],
    lesson: &str,
) -> Vec<String> {
    let code = |text: &str| Code::new(text).expect("the examples are codes");
    let clue = |(guess, round): (&&str, _)| Clue {
        round,
        guess: code(guess),
        score: code(secret).score(&code(guess)),
    };
    let clues: Vec<_> = guesses.iter().zip(1..).map(clue).collect();
    let mut lines =
        vec![say!(wording, "help-example", kind = kind_name(wording, kind), secret = secret)];
    lines.extend(rows(wording, &clues).iter().map(|row| format!("`{row}`")));
    lines.push(say!(wording, lesson));
    lines
}
