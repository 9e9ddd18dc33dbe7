//! The parts of a declaration, each described in every language.

use std::ops::RangeInclusive;

use serenity::all::{CommandOptionType as Type, CreateCommand, CreateCommandOption};
use strum::VariantArray;

use crate::common::{Wording, say};
use crate::rules::{Kind, Language, MAX_ATTEMPTS, OWN_WORD_LENGTHS};

/// Discord's locales, except the English ones, which get the default text.
const LOCALES: [&str; 30] = [
    "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
    "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi",
    "zh-CN", "zh-TW",
];

fn translations(key: &str) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().filter_map(move |locale| Some((locale, say!(Wording::find(locale)?, key))))
}

pub fn command(name: &str, key: &str, subcommands: Vec<CreateCommandOption>) -> CreateCommand {
    let command = CreateCommand::new(name)
        .description(say!(Wording::english(), key))
        .set_options(subcommands);
    translations(key)
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

pub fn option(kind: Type, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, say!(Wording::english(), key));
    translations(key)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

pub fn subcommand(
    name: &str,
    key: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    option(Type::SubCommand, name, key).set_sub_options(options)
}

pub fn flag(name: &str, key: &str) -> CreateCommandOption {
    option(Type::Boolean, name, key)
}

pub fn between(
    name: &str,
    key: &str,
    range: RangeInclusive<impl Into<u64>>,
) -> CreateCommandOption {
    let (least, most) = range.into_inner();
    option(Type::Integer, name, key).min_int_value(least.into()).max_int_value(most.into())
}

pub fn one_of<'a>(
    name: &str,
    key: &str,
    values: impl IntoIterator<Item = &'a str>,
) -> CreateCommandOption {
    values.into_iter().fold(option(Type::String, name, key), |option, value| {
        option.add_string_choice(value, value)
    })
}

pub fn choice<T: VariantArray + Copy + Into<&'static str>>(
    name: &str,
    key: &str,
) -> CreateCommandOption {
    one_of(name, key, T::VARIANTS.iter().map(|&variant| variant.into()))
}

pub fn shape() -> [CreateCommandOption; 3] {
    [
        choice::<Kind>("game", "command-start-game"),
        between("length", "command-start-length", OWN_WORD_LENGTHS),
        language(),
    ]
}

pub fn list() -> CreateCommandOption {
    option(Type::String, "list", "command-start-list").set_autocomplete(true)
}

pub fn language() -> CreateCommandOption {
    choice::<Language>("language", "command-language")
}

/// The rules besides [`shape`].
pub fn details() -> [CreateCommandOption; 4] {
    [
        between("attempts", "command-start-attempts", 1..=MAX_ATTEMPTS),
        flag("repeats", "command-start-repeats"),
        flag("leading_zero", "command-start-leading-zero"),
        flag("hard", "command-start-hard"),
    ]
}

pub fn season() -> CreateCommandOption {
    between("season", "command-season", 1..=u16::MAX)
}
