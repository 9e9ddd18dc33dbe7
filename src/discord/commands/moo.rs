//! `/moo`.

use serenity::all::{
    CommandOptionType as Type, CreateCommand, InstallationContext, InteractionContext,
};

use super::CommandOptions;
use super::declare::{
    between, choice, command, details, flag, language, list, one_of, option, season, shape,
    subcommand,
};
use crate::modes::{DailyKind, Ownership};
use crate::protocol::{Action, NewGame, Target};
use crate::ranking::{LeaderboardQuery, Measure, Period};
use crate::rules::{Kind, MAX_TYPED_CHARS, OWN_WORD_LENGTHS};
use crate::solver::{Level, Strength};

pub fn declare(allows_user_install: bool) -> CreateCommand {
    let to = || one_of("to", "command-to", ["mine", "channel"]);
    let start = [
        &shape()[..],
        &[choice::<Ownership>("mode", "command-start-mode")],
        &details(),
        &[
            flag("adversary", "command-start-adversary"),
            flag("private", "command-start-private"),
            list(),
        ],
    ];
    let guess = option(Type::String, "guess", "command-guess-guess")
        .required(true)
        .max_length(MAX_TYPED_CHARS as u16);
    let crack = [
        between("length", "command-crack-length", Kind::Numbers.lengths()),
        flag("leading_zero", "command-start-leading-zero"),
    ];
    let duel = [
        &[option(Type::User, "opponent", "command-duel-opponent")][..],
        &shape(),
        &[
            choice::<Strength>("strength", "command-duel-strength"),
            one_of("pace", "command-duel-pace", ["live", "slow"]),
            list(),
        ],
    ];
    let host = [
        choice::<Kind>("game", "command-host-game"),
        between("length", "command-host-length", OWN_WORD_LENGTHS),
        language(),
        list(),
    ];
    let leaderboard = [
        choice::<Measure>("board", "command-leaderboard-board"),
        choice::<Period>("period", "command-leaderboard-period"),
        choice::<Kind>("game", "command-leaderboard-game"),
        season(),
    ];
    let subcommands = vec![
        subcommand("start", "command-start", start.concat()),
        subcommand("guess", "command-guess", [guess, to()]),
        subcommand("board", "command-board", [to()]),
        subcommand("giveup", "command-giveup", [to()]),
        subcommand("hint", "command-hint", [to()]),
        subcommand("review", "command-review", []),
        subcommand("crack", "command-crack", crack),
        subcommand("daily", "command-daily", [choice::<DailyKind>("game", "command-daily-game")]),
        subcommand("today", "command-today", []),
        subcommand("puzzle", "command-puzzle", [choice::<Level>("level", "command-puzzle-level")]),
        subcommand("duel", "command-duel", duel.concat()),
        subcommand("host", "command-host", host),
        subcommand("race", "command-race", shape().into_iter().chain([list()])),
        subcommand("cup", "command-cup", []),
        subcommand("help", "command-help", []),
        subcommand(
            "stats",
            "command-stats",
            [option(Type::User, "player", "command-stats-player")],
        ),
        subcommand("leaderboard", "command-leaderboard", leaderboard),
        subcommand("privacy", "command-privacy", []),
        subcommand("settings", "command-settings", []),
    ];
    let moo = command("moo", "command-moo", subcommands)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if allows_user_install {
        moo.add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel)
    } else {
        moo
    }
}

pub fn read(subcommand: &str, options: &CommandOptions<'_>) -> Option<Action> {
    let target = || match options.text("to").as_deref() {
        None => Some(Target::Current),
        Some("mine") => Some(Target::Running(Ownership::Solo)),
        Some("channel") => Some(Target::Running(Ownership::Channel)),
        Some(_) => None,
    };
    Some(match subcommand {
        "start" => Action::Start(NewGame {
            overrides: options.overrides()?,
            ownership: options.choice("mode")?.unwrap_or_default(),
            private: options.flag("private").unwrap_or(false),
            list: options.text("list"),
        }),
        "guess" => Action::Guess { target: target()?, text: options.text("guess")? },
        "board" => Action::Board(target()?),
        "giveup" => Action::GiveUp(target()?),
        "hint" => Action::Hint(target()?),
        "review" => Action::Review,
        "crack" => Action::Crack {
            length: options.integer("length"),
            leading_zero: options.flag("leading_zero").unwrap_or(false),
        },
        "daily" => Action::Daily(options.choice("game")?.unwrap_or_default()),
        "today" => Action::Today,
        "puzzle" => Action::Puzzle(options.choice("level")?),
        "duel" => Action::Duel {
            shape: options.shape()?,
            list: options.text("list"),
            opponent: options.opponent("opponent"),
            strength: options.choice("strength")?,
            is_slow: options.text("pace").is_some_and(|pace| pace == "slow"),
        },
        "host" => Action::Host(options.shape()?, options.text("list")),
        "race" => Action::Race(options.shape()?, options.text("list")),
        "cup" => Action::Cup,
        "help" => Action::Help,
        "stats" => Action::Stats(options.player("player")),
        "leaderboard" if options.values.is_empty() => Action::Leaderboards,
        "leaderboard" => {
            let measure: Measure = options.choice("board")?.unwrap_or_default();
            Action::Leaderboard(LeaderboardQuery {
                measure,
                period: options.choice("period")?.unwrap_or(measure.default_period()),
                kind: options.choice("game")?,
                league: options.choice("game")?,
                page: 0,
                season: options.integer("season").map(u16::try_from).transpose().ok()?,
            })
        }
        "privacy" => Action::Privacy,
        "settings" => Action::Settings,
        _ => return None,
    })
}
