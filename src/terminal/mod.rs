//! `moo play`: the same rules and words as on Discord, with nothing stored.

mod console;
mod setup;

use std::io;

use anstyle::{AnsiColor, Style};
use clap::Args;

use crate::modes::Outcome;
use crate::rules::{Kind, Puzzle};
use crate::view::{self, Wording, say};
use console::Console;

const GIVE_UP: [&str; 2] = ["?", "？"];
const LATEST: Style = Style::new().bold();
const MISTAKE: Style = AnsiColor::Yellow.on_default();
const WIN: Style = AnsiColor::Green.on_default().bold();

#[derive(Args)]
pub struct PlayArgs {
    /// numbers or words [default: ask]
    #[arg(long, value_name = "KIND", value_parser = setup::parse_kind)]
    game: Option<Kind>,
    /// 3 to 6 digits, or 3 to 7 letters [default: 4 digits; ask for words]
    #[arg(long, value_name = "N")]
    length: Option<i64>,
    /// A secret that a friend sets; with no value, it is typed unseen
    #[arg(long)]
    secret: Option<Option<String>>,
    /// 1 to 200 [default: 10 in the classic game, 200 with words]
    #[arg(long, value_name = "N")]
    attempts: Option<i64>,
    /// Whether a symbol may appear twice [default: false for numbers, true for words]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    repeats: Option<bool>,
    /// Let a number start with 0
    #[arg(long)]
    leading_zero: bool,
    /// Every guess must fit all the clues so far
    #[arg(long)]
    hard: bool,
}

#[derive(Debug)]
pub enum PlayError {
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for PlayError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub fn play(args: &PlayArgs) -> Result<(), PlayError> {
    let mut console = Console::new(Wording::english());
    match play_games(&mut console, args) {
        Err(PlayError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
        Err(PlayError::Io(error)) if error.kind() == io::ErrorKind::UnexpectedEof => {}
        result => result?,
    }
    console.print(say!(console.wording, "terminal-bye")).ok();
    Ok(())
}

fn play_games(console: &mut Console, args: &PlayArgs) -> Result<(), PlayError> {
    let mut puzzle = setup::first_puzzle(console, args)?;
    let mut played = Vec::new();
    loop {
        played.push(puzzle.secret());
        play_one(console, &mut puzzle)?;
        if !ask_to_play_again(console)? {
            return Ok(());
        }
        puzzle = setup::next_puzzle(console, args, puzzle.rules(), &played)?;
    }
}

fn play_one(console: &mut Console, puzzle: &mut Puzzle) -> io::Result<()> {
    let (wording, rules) = (console.wording, puzzle.rules());
    console.print(format!("\n{}", view::rules_line(wording, rules)))?;
    while !puzzle.is_over() {
        let left = say!(wording, "board-attempts-left", count = puzzle.clues().attempts_left());
        let round = puzzle.clues().list().len() + 1;
        let text = console.ask(&say!(wording, "terminal-prompt", round = round, left = left))?;
        if GIVE_UP.contains(&&*text) {
            break;
        }
        match puzzle.guess(&text) {
            Ok(_) => print_board(console, puzzle)?,
            Err(error) => {
                console.print_styled(MISTAKE, view::explain_guess(wording, rules, error))?
            }
        }
    }
    let (outcome, style) = match (puzzle.clues().is_solved(), puzzle.is_over()) {
        (true, _) => (Outcome::Won, WIN),
        (false, true) => (Outcome::Lost, LATEST),
        (false, false) => (Outcome::GivenUp, LATEST),
    };
    console.print_styled(style, view::verdict(wording, outcome, puzzle.clues().list().len()))?;
    console.print(say!(wording, "board-secret", secret = puzzle.secret().to_string()))
}

fn print_board(console: &mut Console, puzzle: &Puzzle) -> io::Result<()> {
    let rows = view::rows(console.wording, puzzle.clues().list());
    console.print("")?;
    for (index, row) in rows.iter().enumerate() {
        let style = if index + 1 == rows.len() { LATEST } else { Style::new() };
        console.print_styled(style, format!("  {}", row.trim_end()))?;
    }
    let duds = puzzle.clues().duds();
    if !duds.is_empty() && !puzzle.is_over() {
        console.print(format!(
            "  {}",
            say!(console.wording, "board-duds", symbols = duds.to_string())
        ))?;
    }
    console.print("")
}

fn ask_to_play_again(console: &mut Console) -> io::Result<bool> {
    let wording = console.wording;
    let answers = [(say!(wording, "terminal-no"), false), (say!(wording, "terminal-yes"), true)];
    console.ask_until(&say!(wording, "terminal-ask-again"), |text| {
        console::choose(text, &answers).ok_or_else(|| say!(wording, "terminal-bad-answer"))
    })
}
