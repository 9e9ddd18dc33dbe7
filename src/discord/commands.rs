//! `/moo`: its declaration, and how its options are read back. The names are a public interface.

use std::str::FromStr;

use serenity::all::{
    CommandData, CommandOptionType as Type, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, ResolvedOption, ResolvedValue,
};
use strum::VariantArray;

use super::inbound::player;
use crate::ids::Player;
use crate::modes::Mode;
use crate::ranking::{LeaderboardQuery, Measure, Period};
use crate::request::{Action, Target};
use crate::rules::{Kind, MAX_ATTEMPTS, MAX_TYPED_CHARS, Options};
use crate::view::{Wording, say};

pub fn moo(allows_user_install: bool) -> CreateCommand {
    let wording = Wording::english();
    let option = |kind, name, key| CreateCommandOption::new(kind, name, say!(wording, key));
    let choice = |name, key, values: Vec<&str>| {
        let add = |option: CreateCommandOption, value| option.add_string_choice(value, value);
        values.into_iter().fold(option(Type::String, name, key), add)
    };
    let between = |name, key, least: u8, most: u8| {
        option(Type::Integer, name, key).min_int_value(least.into()).max_int_value(most.into())
    };
    let subcommand =
        |name, key, options: Vec<_>| option(Type::SubCommand, name, key).set_sub_options(options);
    let to = || choice("to", "command-to", vec!["mine", "channel"]);

    let (shortest, longest) = Kind::Words.lengths().into_inner();
    let start = vec![
        choice("game", "command-start-game", names::<Kind>()),
        between("length", "command-start-length", shortest, longest),
        choice("mode", "command-start-mode", names::<Mode>()),
        between("attempts", "command-start-attempts", 1, MAX_ATTEMPTS),
        option(Type::Boolean, "repeats", "command-start-repeats"),
        option(Type::Boolean, "leading_zero", "command-start-leading-zero"),
        option(Type::Boolean, "hard", "command-start-hard"),
        option(Type::Boolean, "private", "command-start-private"),
    ];
    let guess = option(Type::String, "guess", "command-guess-guess")
        .required(true)
        .max_length(MAX_TYPED_CHARS as u16);
    let leaderboard = vec![
        choice("board", "command-leaderboard-board", names::<Measure>()),
        choice("period", "command-leaderboard-period", names::<Period>()),
        choice("game", "command-leaderboard-game", names::<Kind>()),
    ];
    let (shortest, longest) = Kind::Numbers.lengths().into_inner();
    let crack = vec![
        between("length", "command-crack-length", shortest, longest),
        option(Type::Boolean, "leading_zero", "command-start-leading-zero"),
    ];
    let command = CreateCommand::new("moo")
        .description(say!(wording, "command-moo"))
        .set_options(vec![
            subcommand("start", "command-start", start),
            subcommand("guess", "command-guess", vec![guess, to()]),
            subcommand("board", "command-board", vec![to()]),
            subcommand("giveup", "command-giveup", vec![to()]),
            subcommand("hint", "command-hint", vec![to()]),
            subcommand("review", "command-review", vec![]),
            subcommand("crack", "command-crack", crack),
            subcommand("help", "command-help", vec![]),
            subcommand(
                "stats",
                "command-stats",
                vec![option(Type::User, "player", "command-stats-player")],
            ),
            subcommand("leaderboard", "command-leaderboard", leaderboard),
        ])
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if allows_user_install {
        command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel)
    } else {
        command
    }
}

fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}

/// `None` for a command or a choice that this release does not have.
pub fn action(data: &CommandData) -> Option<Action> {
    let subcommand = data.options().pop().filter(|_| data.name == "moo")?;
    let ResolvedValue::SubCommand(given) = subcommand.value else { return None };
    let given = Given(given);
    Some(match subcommand.name {
        "start" => Action::Start {
            options: Options {
                kind: given.choice("game").ok()?.unwrap_or_default(),
                length: given.integer("length"),
                attempts: given.integer("attempts"),
                repeats: given.flag("repeats"),
                leading_zero: given.flag("leading_zero").unwrap_or(false),
                hard: given.flag("hard").unwrap_or(false),
            },
            mode: given.choice("mode").ok()?.unwrap_or_default(),
            private: given.flag("private").unwrap_or(false),
        },
        "guess" => Action::Guess { target: given.target()?, text: given.text("guess")?.to_owned() },
        "board" => Action::Board(given.target()?),
        "giveup" => Action::GiveUp(given.target()?),
        "hint" => Action::Hint(given.target()?),
        "review" => Action::Review,
        "crack" => Action::Crack {
            length: given.integer("length"),
            leading_zero: given.flag("leading_zero").unwrap_or(false),
        },
        "help" => Action::Help,
        "stats" => Action::Stats(given.player("player")),
        "leaderboard" => Action::Leaderboard(LeaderboardQuery {
            measure: given.choice("board").ok()?.unwrap_or_default(),
            period: given.choice("period").ok()?.unwrap_or_default(),
            kind: given.choice("game").ok()?,
            page: 0,
        }),
        _ => return None,
    })
}

struct Given<'a>(Vec<ResolvedOption<'a>>);

impl Given<'_> {
    fn value(&self, name: &str) -> Option<&ResolvedValue<'_>> {
        self.0.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn text(&self, name: &str) -> Option<&str> {
        if let ResolvedValue::String(text) = self.value(name)? { Some(text) } else { None }
    }

    fn integer(&self, name: &str) -> Option<i64> {
        if let ResolvedValue::Integer(number) = self.value(name)? { Some(*number) } else { None }
    }

    fn flag(&self, name: &str) -> Option<bool> {
        if let ResolvedValue::Boolean(flag) = self.value(name)? { Some(*flag) } else { None }
    }

    fn player(&self, name: &str) -> Option<Player> {
        let ResolvedValue::User(user, member) = self.value(name)? else { return None };
        Some(player(user, member.and_then(|member| member.nick.as_deref())))
    }

    fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>, T::Err> {
        self.text(name).map(str::parse).transpose()
    }

    fn target(&self) -> Option<Target> {
        match self.text("to") {
            None => Some(Target::Current),
            Some("mine") => Some(Target::Running(Mode::Solo)),
            Some("channel") => Some(Target::Running(Mode::Channel)),
            Some(_) => None,
        }
    }
}
