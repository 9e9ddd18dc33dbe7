//! The flags of `moo play`, and those that it shares with `moo solve`.

use clap::Args;
use strum::VariantArray;

use super::console::choose;
use crate::common::{Wording, say};
use crate::rules::{Kind, Language, Options, SecretShape};

#[derive(Args, Clone, Copy)]
pub struct RuleFlags {
    /// numbers or words
    #[arg(long, value_name = "KIND", value_parser = parse_kind)]
    pub game: Option<Kind>,
    /// 3 to 6 digits, or 3 to 7 letters
    #[arg(long, value_name = "N")]
    pub length: Option<i64>,
    /// The language of the words: en, es, ru, ko or ja [default: en]
    #[arg(long, value_name = "TAG", value_parser = parse_language)]
    pub language: Option<Language>,
    /// Allow a symbol twice; --repeats=false forbids it [default: allowed in words only]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    pub repeats: Option<bool>,
    /// Let a number start with 0
    #[arg(long)]
    pub leading_zero: bool,
    /// Every guess must fit all the clues so far
    #[arg(long)]
    pub hard: bool,
}

impl RuleFlags {
    /// `example` is a code as typed, or empty. It tells the kind, length and language, where no
    /// flag does.
    pub fn options_for(self, example: &str) -> Options {
        let Self { game, length, language, repeats, leading_zero, hard } = self;
        let shape =
            SecretShape { kind: game, length, language }.of_example(example, Language::English);
        Options { repeats, leading_zero: Some(leading_zero), hard: Some(hard), ..shape.into() }
    }
}

fn parse_language(typed: &str) -> Result<Language, String> {
    let tags: Vec<&str> = Language::VARIANTS.iter().map(Into::into).collect();
    typed.trim().to_lowercase().parse().map_err(|_| tags.join(", "))
}

pub fn parse_kind(typed: &str) -> Result<Kind, String> {
    let kinds: Vec<_> = Kind::VARIANTS.iter().map(|&kind| (kind.to_string(), kind)).collect();
    choose(typed, &kinds).ok_or_else(|| say!(Wording::of_system(), "terminal-bad-kind"))
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub(super) rules: RuleFlags,
    /// 1 to 200 [default: 10 in the classic game, 200 with words]
    #[arg(long, value_name = "N")]
    pub(super) attempts: Option<i64>,
    /// A secret that a friend sets; with no value, it is typed unseen
    #[arg(long)]
    pub(super) secret: Option<Option<String>>,
    /// The secret dodges each guess for as long as it can
    #[arg(long, conflicts_with_all = ["secret", "crack"])]
    pub(super) adversary: bool,
    /// You think of a number, and Moo guesses it
    #[arg(long, conflicts_with_all = ["game", "language", "repeats", "hard", "attempts", "secret"])]
    pub(super) crack: bool,
}
