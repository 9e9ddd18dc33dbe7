//! The command line.

mod backup;
mod config;
mod demo;
mod doctor;
mod failure;
mod first_run;
mod import;
mod monitor;
mod serve;
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use config::Config;
use failure::Failure;
use terminal::{PlayArgs, SolveArgs};

/// Bulls and Cows for Discord, with numbers and with words.
#[derive(Parser)]
#[command(version, after_help = "Settings come from the environment, or from .env in this folder.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Read the settings from this file instead of .env
    #[arg(long, global = true, value_name = "FILE")]
    env_file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Serve,
    /// See the whole bot in your browser, with no token and no Discord
    Demo(demo::DemoArgs),
    /// Play in this terminal, with no token and no Discord
    Play(PlayArgs),
    /// Count the secrets that fit some clues and give the best guess, or solve the classic game
    Solve(SolveArgs),
    /// Check the settings, database, token and commands; the output is safe to paste
    Doctor,
    /// Write a verified copy of the database; safe while the bot runs
    Backup {
        /// Where to write it; an existing file is never overwritten
        file: PathBuf,
    },
    /// Put a backup in place of the database, which is kept beside it
    Restore {
        /// A file that `moo backup` wrote
        file: PathBuf,
    },
    /// Copy a SQLite database into the empty PostgreSQL database that DATABASE_URL names
    Import {
        /// The SQLite file, which is left as it is; stop the bot first
        file: PathBuf,
    },
    /// Show the licences of Moo, its word lists and its font
    Licenses,
}

const LICENSE: &str = include_str!("../../LICENSE");
static WORD_LICENSES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words/licenses");
static FONT_LICENSES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/licenses");

/// Runs the `moo` command with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let Cli { command, env_file } = Cli::parse();
    let config = || Config::load(env_file.as_deref());
    let checked = || config().and_then(|config| config.check_spelling().map(|()| config));
    let result = match command.unwrap_or(Command::Serve) {
        Command::Serve => block_on(async { serve::serve(checked()?).await }),
        Command::Demo(args) => block_on(demo::demo(args)),
        Command::Play(args) => terminal::play(&args),
        Command::Solve(args) => terminal::solve(&args),
        Command::Doctor => block_on(doctor::doctor(config())),
        Command::Backup { file } => block_on(async { backup::backup(&checked()?, &file).await }),
        Command::Restore { file } => block_on(async { backup::restore(&checked()?, &file).await }),
        Command::Import { file } => block_on(async { import::import(&checked()?, &file).await }),
        Command::Licenses => {
            let others = WORD_LICENSES.files().chain(FONT_LICENSES.files());
            anstream::println!(
                "{LICENSE}\n\n{}",
                others.filter_map(File::contents_utf8).join("\n\n")
            );
            Ok(())
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            anstream::eprintln!("moo: {failure}");
            ExitCode::from(failure.exit_status())
        }
    }
}

/// One thread is enough: requests mostly wait, and handing them between threads costs more than
/// answering them does.
fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}
