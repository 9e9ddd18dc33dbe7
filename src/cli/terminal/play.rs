//! `moo play`.

use std::io;

use anstyle::Style;
use itertools::Itertools;

use super::console::{Console, choices, choose};
use super::flags::PlayArgs;
use super::{LATEST, MISTAKE, WIN, coach, crack, setup};
use crate::cli::failure::Failure;
use crate::common::{Wording, say};
use crate::modes::{self, Outcome};
use crate::rules::{GuessError, Puzzle, Spelling};
use crate::solver::{Candidates, adversary};
use crate::view::phrases::{explain_guess, explain_rules, rows, rules_line, verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Stop,
    Again,
    Review,
}

pub fn play(args: &PlayArgs) -> Result<(), Failure> {
    let mut console = Console::new(Wording::of_system());
    let played =
        if args.crack { crack_numbers(&mut console, args) } else { play_games(&mut console, args) };
    match played {
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::UnexpectedEof => {}
        result => super::ignore_broken_pipe(result)?,
    }
    console.print(say!(console.wording, "terminal-bye")).ok();
    Ok(())
}

fn crack_numbers(console: &mut Console, args: &PlayArgs) -> Result<(), Failure> {
    let rules = modes::crack::rules(args.rules.length, args.rules.leading_zero);
    let rules = rules.map_err(|error| Failure::Usage(explain_rules(console.wording, error)))?;
    loop {
        crack::play_one(console, rules)?;
        if ask_what_next(console, false)? == Next::Stop {
            return Ok(());
        }
    }
}

fn play_games(console: &mut Console, args: &PlayArgs) -> Result<(), Failure> {
    let mut puzzle = setup::first_puzzle(console, args)?;
    let mut played = Vec::new();
    loop {
        let is_friends = args.secret == Some(None) || args.secret.is_some() && played.is_empty();
        let candidates = if is_friends { Candidates::Guesses } else { Candidates::Secrets };
        played.push(puzzle.secret());
        play_one(console, &mut puzzle, candidates)?;
        let mut next = ask_what_next(console, true)?;
        if next == Next::Review {
            coach::print_review(console, &puzzle, candidates)?;
            next = ask_what_next(console, false)?;
        }
        if next == Next::Stop {
            return Ok(());
        }
        puzzle = match args.secret {
            Some(None) => setup::ask_for_secret(console, args)?,
            _ => setup::draw(puzzle.rules(), &played),
        };
    }
}

fn play_one(console: &mut Console, puzzle: &mut Puzzle, candidates: Candidates) -> io::Result<()> {
    let wording = console.wording;
    let rules = puzzle.rules();
    console.print(format!("\n{}", rules_line(wording, rules)))?;
    let mut coach = coach::Coach::default();
    while !puzzle.is_over() {
        let number = puzzle.clues().list().len() + 1;
        let left = puzzle.clues().attempts_to_show();
        let prompt = match left.map(|count| say!(wording, "board-attempts-left", count)) {
            Some(left) => say!(wording, "terminal-prompt", number, left),
            None => format!("{}>", say!(wording, "form-title", number)),
        };
        let typed = console.ask(&prompt)?.to_lowercase();
        // A command needs its slash only where it could be a guess, since HINT may be the secret.
        let command = typed.strip_prefix('/').or(rules.read(&typed).is_err().then_some(&typed));
        match command.unwrap_or_default() {
            "giveup" | "quit" | "exit" => break,
            "help" => console.print(say!(wording, "terminal-intro"))?,
            "?" | "？" | "hint" => coach.print_hint(console, puzzle, candidates)?,
            _ => match guess(puzzle, &typed) {
                Ok(()) => print_board(console, puzzle)?,
                Err(error) => {
                    console.print_styled(MISTAKE, explain_guess(wording, rules, error))?
                }
            },
        }
    }
    let (outcome, style) = match (puzzle.clues().is_solved(), puzzle.is_over()) {
        (true, _) => (Outcome::Won, WIN),
        (false, true) => (Outcome::Lost, LATEST),
        (false, false) => (Outcome::GivenUp, LATEST),
    };
    console.print_styled(style, verdict(wording, outcome, puzzle.clues().list().len()))?;
    console.print(say!(wording, "board-secret", secret = puzzle.secret().to_word(rules)))?;
    let meaning = rules.vocabulary().dictionary().and_then(|words| words.meaning(puzzle.secret()));
    meaning.map_or(Ok(()), |meaning| console.print(say!(wording, "board-meaning", meaning)))
}

fn guess(puzzle: &mut Puzzle, text: &str) -> Result<(), GuessError> {
    let guess = puzzle.clues().check(puzzle.rules().read(text).map_err(GuessError::Code)?)?;
    if puzzle.rules().adversary()
        && let Some(secret) = adversary::dodge(puzzle.clues(), guess, &[], &mut rand::rng())
    {
        puzzle.swap_secret(secret);
    }
    puzzle.replay(guess);
    Ok(())
}

fn print_board(console: &mut Console, puzzle: &Puzzle) -> io::Result<()> {
    let clues: Vec<_> =
        puzzle.clues().list().iter().map(|clue| clue.spelled(puzzle.rules())).collect();
    let rows = rows(console.wording, &clues);
    console.print("")?;
    for (index, row) in rows.iter().enumerate() {
        let style = if index + 1 == rows.len() { LATEST } else { Style::new() };
        let letters = clues[index].guess.hidden_letters().unwrap_or_default();
        console.print_styled(style, format!("  {row}  {letters}").trim_end())?;
    }
    let symbols = puzzle.clues().duds().iter().join(" ");
    if !symbols.is_empty() && !puzzle.is_over() {
        console.print(format!("  {}", say!(console.wording, "board-duds", symbols)))?;
    }
    console.print("")
}

fn ask_what_next(console: &mut Console, can_review: bool) -> io::Result<Next> {
    let wording = console.wording;
    let mut keys = vec![("terminal-no", Next::Stop), ("terminal-yes", Next::Again)];
    keys.extend(can_review.then_some(("button-review", Next::Review)));
    let answers = choices(wording, &keys);
    let key = if can_review { "terminal-ask-again-or-review" } else { "terminal-ask-again" };
    console.ask_until(&say!(wording, key), |text| {
        choose(text, &answers).ok_or_else(|| say!(wording, "terminal-bad-answer"))
    })
}
