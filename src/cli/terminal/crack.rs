//! The reversed game in the terminal.

use std::io;

use super::console::{Console, choices, choose};
use super::{MISTAKE, WIN};
use crate::common::{Wording, say};
use crate::modes::crack::{self, NextMove};
use crate::rules::{Clues, Rules, Score};
use crate::view::coach::text::mistake_lines;
use crate::view::phrases::{explain_code, rules_line};

pub fn play_one(console: &mut Console, rules: Rules) -> io::Result<()> {
    let wording = console.wording;
    let mut clues = Clues::new(rules);
    console.print(format!("\n{}", rules_line(wording, rules)))?;
    console.print(say!(wording, "terminal-crack-intro"))?;
    loop {
        match crack::next_move(&clues) {
            NextMove::Guess { guess, .. } => {
                let number = clues.list().len() + 1;
                let prompt = say!(wording, "terminal-crack-prompt", number, guess);
                match console.ask_until(&prompt, |text| read_answer(wording, rules, text))? {
                    Some(score) => _ = clues.push(guess, score),
                    None => undo(&mut clues),
                }
            }
            NextMove::Cracked => {
                return console
                    .print_styled(WIN, say!(wording, "crack-cracked", count = clues.list().len()));
            }
            NextMove::Stumped => {
                console.print_styled(MISTAKE, say!(wording, "crack-stumped"))?;
                let read = |text: &str| match is_undo(wording, text) {
                    true => Ok(None),
                    false => rules
                        .read(text)
                        .map(Some)
                        .map_err(|error| explain_code(wording, rules, error)),
                };
                if let Some(secret) = console.ask_until(&say!(wording, "crack-form-title"), read)? {
                    let mistakes = crack::mistakes(&clues, secret);
                    return console.print(mistake_lines(wording, &mistakes).join("\n"));
                }
                undo(&mut clues);
            }
        }
    }
}

fn undo(clues: &mut Clues) {
    *clues = clues.first(clues.list().len().saturating_sub(1));
}

fn is_undo(wording: Wording, text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && choose(text, &choices(wording, &[("button-undo", ())])).is_some()
}

/// `None` takes back the last answer.
fn read_answer(wording: Wording, rules: Rules, text: &str) -> Result<Option<Score>, String> {
    match Score::read(text) {
        Some(score) if crack::is_sensible(rules, score) => Ok(Some(score)),
        Some(_) => Err(say!(wording, "terminal-impossible-score")),
        None if is_undo(wording, text) => Ok(None),
        None => Err(say!(wording, "terminal-bad-score")),
    }
}
