//! The flags that choose rules.

use clap::Args;
use strum::VariantArray;

use super::console::choose;
use crate::rules::{Kind, Options, read_symbols};
use crate::view::{Wording, say};

#[derive(Args, Clone, Copy)]
pub struct RuleFlags {
    /// numbers or words
    #[arg(long, value_name = "KIND", value_parser = parse_kind)]
    pub game: Option<Kind>,
    /// 3 to 6 digits, or 3 to 7 letters
    #[arg(long, value_name = "N")]
    pub length: Option<i64>,
    /// Allow a symbol twice; --repeats=false forbids it [default: allowed in words only]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub repeats: Option<bool>,
    /// Let a number start with 0
    #[arg(long)]
    pub leading_zero: bool,
    /// Every guess must fit all the clues so far
    #[arg(long)]
    pub hard: bool,
}

impl RuleFlags {
    /// `example` is a code as typed, or empty. It tells the kind and length, where no flag does.
    pub fn options_for(self, example: &str) -> Options {
        let Self { game, length, repeats, leading_zero, hard } = self;
        let symbols = read_symbols(example).ok().filter(|symbols| !symbols.is_empty());
        let is_word =
            symbols.as_ref().is_some_and(|s| s.starts_with(|c: char| c.is_ascii_alphabetic()));
        let kind = game.unwrap_or(if is_word { Kind::Words } else { Kind::Numbers });
        let length = length.or(symbols.map(|symbols| symbols.len() as i64));
        Options { kind, length, attempts: None, repeats, leading_zero, hard }
    }
}

pub fn parse_kind(typed: &str) -> Result<Kind, String> {
    let kinds: Vec<_> = Kind::VARIANTS.iter().map(|&kind| (kind.to_string(), kind)).collect();
    choose(typed, &kinds).ok_or_else(|| say!(Wording::english(), "terminal-bad-kind"))
}
