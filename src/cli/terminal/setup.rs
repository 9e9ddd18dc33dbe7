//! Settles the rules and the secret from the flags, and asks for what they leave open.

use std::io;

use super::PlayArgs;
use super::console::Console;
use super::flags::parse_kind;
use crate::cli::failure::Failure;
use crate::common::{Wording, say};
use crate::rules::{Code, Kind, Options, Puzzle, Rules, RulesError, read_symbols};
use crate::view::phrases::{explain_code, explain_rules};

pub fn first_puzzle(console: &mut Console, args: &PlayArgs) -> Result<Puzzle, Failure> {
    let wording = console.wording;
    // Flags that no answer could make right are refused before any question.
    let roomiest = if args.rules.leading_zero { Kind::Numbers } else { Kind::Words };
    let options =
        Options { kind: args.rules.game.or(Some(roomiest)), ..args.rules.options_for("") };
    checked(wording, args, options).map_err(Failure::Usage)?;
    let given = args.secret.clone().flatten().map(|text| friends_puzzle(wording, args, &text));
    let given = given.transpose().map_err(Failure::Usage)?;

    console.print(say!(wording, "terminal-intro"))?;
    Ok(match given {
        Some(puzzle) => puzzle,
        None if args.secret.is_some() => ask_for_secret(console, args)?,
        None => draw(ask_for_rules(console, args)?, &[]),
    })
}

pub fn draw(rules: Rules, played: &[Code]) -> Puzzle {
    Puzzle::new(rules, rules.draw_secret(played, &mut rand::rng()))
}

fn checked(wording: Wording, args: &PlayArgs, options: Options) -> Result<Rules, String> {
    let options = Options { attempts: args.attempts, adversary: args.adversary, ..options };
    Rules::new(options).map_err(|error| explain_rules(wording, error))
}

fn ask_for_rules(console: &mut Console, args: &PlayArgs) -> Result<Rules, Failure> {
    let wording = console.wording;
    let flags = args.rules.options_for("");
    let rules =
        |kind, length| checked(wording, args, Options { kind: Some(kind), length, ..flags });
    let usual = match args.rules.game.or(args.rules.language.map(|_| Kind::Words)) {
        Some(kind) => rules(kind, args.rules.length).map_err(Failure::Usage)?,
        None => console.ask_until(&say!(wording, "terminal-ask-kind"), |text| {
            rules(parse_kind(text)?, args.rules.length)
        })?,
    };
    if usual.kind() == Kind::Numbers || args.rules.length.is_some() {
        return Ok(usual);
    }
    let (least, most) = Kind::Words.lengths().into_inner();
    let prompt = say!(wording, "terminal-ask-length", least, most, default = usual.length());
    Ok(console.ask_until(&prompt, |text| match read_symbols(text).as_deref() {
        Ok("") => Ok(usual),
        Ok(digits) if let Ok(length) = digits.parse() => rules(Kind::Words, Some(length)),
        _ => Err(explain_rules(wording, RulesError::Length(Kind::Words))),
    })?)
}

pub fn ask_for_secret(console: &mut Console, args: &PlayArgs) -> io::Result<Puzzle> {
    let wording = console.wording;
    let mut unseen = Console::new(wording);
    unseen.hides_input = true;
    unseen.ask_until(&say!(wording, "terminal-ask-secret"), |text| {
        friends_puzzle(wording, args, text)
    })
}

/// The secret itself tells its kind and length, unless flags have fixed them.
fn friends_puzzle(wording: Wording, args: &PlayArgs, text: &str) -> Result<Puzzle, String> {
    let refuse = |cause: String| say!(wording, "bad-secret", cause);
    let rules = checked(wording, args, args.rules.options_for(text)).map_err(refuse)?;
    let secret = rules.read(text).map_err(|error| refuse(explain_code(wording, rules, error)))?;
    Ok(Puzzle::new(rules, secret))
}
