//! `moo solve`.

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;

use super::console::Console;
use super::flags::RuleFlags;
use crate::cli::failure::Failure;
use crate::common::{Wording, say};
use crate::rules::{Clue, Clues, MAX_ATTEMPTS, Options, Rules, Score, Spelling};
use crate::solver::{self, Candidates, Position, Strategy};
use crate::view::coach::text::{advice, fitting};
use crate::view::phrases::{explain_code, explain_rules, rules_line};

const BAR_STEPS: u64 = 1_000_000;

#[derive(Args)]
pub struct SolveArgs {
    /// Scored guesses as GUESS=BULLS,COWS, such as 1234=1,0 5678=0,2
    #[arg(conflicts_with_all = ["all", "search"])]
    clues: Vec<String>,
    /// Print the optimal strategy's game against every secret of four distinct digits
    #[arg(long)]
    all: bool,
    /// Find that strategy from nothing, by exhaustive search, and print its total
    #[arg(long)]
    search: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn solve(args: &SolveArgs) -> Result<(), Failure> {
    let mut console = Console::new(Wording::of_system());
    let answer = if args.all || args.search { whole_game } else { from_clues };
    let text = answer(console.wording, args);
    super::ignore_broken_pipe(console.print(text.map_err(Failure::Usage)?).map_err(Into::into))
}

fn rules(wording: Wording, args: &SolveArgs, example: &str) -> Result<Rules, String> {
    let options =
        Options { attempts: Some(MAX_ATTEMPTS.into()), ..args.rules.options_for(example) };
    Rules::new(options).map_err(|error| explain_rules(wording, error))
}

fn whole_game(wording: Wording, args: &SolveArgs) -> Result<String, String> {
    let rules = rules(wording, args, "")?;
    let strategy = match solver::has_exact_search(rules) {
        true if args.search => Some(search(rules)),
        _ => Strategy::optimal(rules),
    };
    let strategy = strategy.ok_or_else(|| say!(wording, "solve-classic-only"))?;
    Ok(if args.all { strategy.to_string() } else { strategy.summary() })
}

fn search(rules: Rules) -> Strategy {
    let style = ProgressStyle::with_template("searching {wide_bar} {percent}% {elapsed}")
        .expect("a valid template");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    let strategy =
        solver::search_whole_game(rules, &|share| bar.inc((share * BAR_STEPS as f64) as u64));
    bar.finish_and_clear();
    strategy
}

fn from_clues(wording: Wording, args: &SolveArgs) -> Result<String, String> {
    let example = args.clues.first().and_then(|clue| clue.split('=').next()).unwrap_or_default();
    let rules = rules(wording, args, example)?;
    if args.clues.len() > MAX_ATTEMPTS.into() {
        return Err(say!(wording, "solve-too-many", most = MAX_ATTEMPTS));
    }
    let mut clues = Clues::new(rules);
    for (text, number) in args.clues.iter().zip(1usize..) {
        let fault = |cause: String| say!(wording, "solve-bad-clue", number, cause);
        let parts =
            text.split_once('=').and_then(|(guess, score)| Some((guess, Score::read(score)?)));
        let (guess, score) = parts.ok_or_else(|| fault(say!(wording, "solve-clue-form")))?;
        let guess =
            rules.read(guess).map_err(|error| fault(explain_code(wording, rules, error)))?;
        clues.push(guess, score);
    }

    let position = Position::new(&clues, Candidates::Secrets);
    let Some(best) = position.advise() else {
        let culprits = solver::contradiction(&clues);
        let name = |c: &Clue| format!("{}={},{}", c.guess, c.score.bulls, c.score.cows);
        let clues = culprits.iter().map(name).join(" ");
        return Err(say!(wording, "solve-contradiction", count = culprits.len(), clues));
    };
    let (count, is_common) = (position.fitting().len(), position.has_only_common_words());
    let mut lines =
        vec![rules_line(wording, rules), fitting(wording, rules.kind(), count, is_common)];
    if count <= 12 {
        lines.push(position.fitting().iter().map(|code| code.to_word(rules)).join(" "));
    }
    lines.push(advice(wording, &best.guess.to_word(rules), best.is_optimal));
    Ok(lines.join("\n"))
}
