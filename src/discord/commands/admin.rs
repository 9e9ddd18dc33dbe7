//! `/moo-admin`.

use serenity::all::{
    ChannelType, CommandOptionType as Type, CreateCommand, InstallationContext, InteractionContext,
    Permissions,
};

use super::CommandOptions;
use super::declare::{
    self, between, choice, command, details, flag, option, season, shape, subcommand,
};
use crate::common::{Wording, say};
use crate::guild::word_lists::{FileError, MAX_NAME_CHARS, Upload};
use crate::guild::{MAX_PAUSE, WordRule};
use crate::modes::cup;
use crate::protocol::{AdminAction, NewCup, PostOptions, Setting};
use crate::rules::MAX_TYPED_CHARS;

const AUTOMATIC: &str = "automatic";

pub fn declare() -> CreateCommand {
    use ChannelType::{Forum, News, NewsThread, PrivateThread, PublicThread, Text, Voice};
    let enabled = || flag("enabled", "command-admin-enabled").required(true);
    let player = || option(Type::User, "player", "command-admin-player").required(true);
    let seconds = between("seconds", "command-admin-pause-seconds", 0..=MAX_PAUSE.as_secs());
    let channel = [
        option(Type::Channel, "channel", "command-admin-channel-channel")
            .channel_types(vec![Text, News, Voice, Forum, PublicThread, PrivateThread, NewsThread])
            .required(true),
        flag("allowed", "command-admin-channel-allowed"),
    ];
    let post_to = option(Type::Channel, "channel", "command-admin-daily-channel")
        .channel_types(vec![Text, News, Voice, PublicThread, NewsThread]);
    let language = option(Type::String, "language", "command-admin-language-language")
        .required(true)
        .add_string_choice(AUTOMATIC, AUTOMATIC);
    let language = Wording::all().fold(language, |option, wording| {
        option.add_string_choice(say!(wording, "language-name"), wording.tag())
    });
    let zone = option(Type::String, "zone", "command-admin-timezone-zone")
        .required(true)
        .max_length(MAX_TYPED_CHARS as u16)
        .set_autocomplete(true);
    let word = [
        option(Type::String, "word", "command-admin-word-word")
            .required(true)
            .max_length(MAX_TYPED_CHARS as u16),
        choice::<WordRule>("rule", "command-admin-word-rule").required(true),
    ];
    let name = || {
        option(Type::String, "name", "command-admin-upload-name")
            .required(true)
            .max_length(MAX_NAME_CHARS as u16)
    };
    let upload = [
        name(),
        option(Type::Attachment, "file", "command-admin-upload-file").required(true),
        flag("header", "command-admin-upload-header"),
        option(Type::String, "column", "command-admin-upload-column")
            .max_length(MAX_TYPED_CHARS as u16),
        declare::language(),
    ];
    let cup = [
        &[
            option(Type::String, "name", "command-admin-cup-name")
                .required(true)
                .max_length(cup::MAX_NAME_CHARS as u16),
            between("rounds", "command-admin-cup-rounds", cup::ROUNDS),
            between("hours", "command-admin-cup-hours", cup::HOURS),
            between("starts_in", "command-admin-cup-starts-in", cup::HOURS_TO_START),
        ][..],
        &shape(),
        &[declare::list()],
        &details(),
    ];
    let subcommands = vec![
        subcommand("settings", "command-admin-settings", []),
        subcommand("rules", "command-admin-rules", shape().into_iter().chain(details())),
        subcommand("hints", "command-admin-hints", [enabled()]),
        subcommand("pause", "command-admin-pause", [seconds.required(true)]),
        subcommand("channel", "command-admin-channel", channel),
        subcommand(
            "daily",
            "command-admin-daily",
            [
                enabled(),
                post_to,
                between("hour", "command-admin-daily-hour", 0..=23_u8),
                option(Type::Role, "role", "command-admin-daily-role"),
            ],
        ),
        subcommand("language", "command-admin-language", [language]),
        subcommand("timezone", "command-admin-timezone", [zone]),
        subcommand("word", "command-admin-word", word),
        subcommand("cup", "command-admin-cup", cup.concat()),
        subcommand("upload", "command-admin-upload", upload),
        subcommand("delete-list", "command-admin-delete-list", [name().set_autocomplete(true)]),
        subcommand(
            "end",
            "command-admin-end",
            [option(Type::User, "player", "command-admin-end-player")],
        ),
        subcommand("remove", "command-admin-remove", [player()]),
        subcommand("ban", "command-admin-ban", [player()]),
        subcommand("unban", "command-admin-unban", [player()]),
        subcommand("season", "command-admin-season", []),
        subcommand("export", "command-admin-export", [season()]),
    ];
    command("moo-admin", "command-admin", subcommands)
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild])
}

pub fn read(subcommand: &str, options: &CommandOptions<'_>) -> Option<AdminAction> {
    Some(match subcommand {
        "settings" => AdminAction::Settings,
        "rules" => AdminAction::Set(Setting::Rules(options.overrides()?)),
        "hints" => AdminAction::Set(Setting::Hints(options.flag("enabled")?)),
        "pause" => AdminAction::Set(Setting::PauseSeconds(options.integer("seconds")?)),
        "channel" => AdminAction::Set(Setting::Channel(
            options.channel("channel")?,
            options.flag("allowed").unwrap_or(true),
        )),
        "daily" => AdminAction::DailyPost(
            options.flag("enabled")?.then(|| options.channel("channel").unwrap_or(options.here)),
            PostOptions { hour: options.integer("hour"), role: options.role("role") },
        ),
        "language" => AdminAction::Set(Setting::Language(match &*options.text("language")? {
            AUTOMATIC => None,
            tag => Some(Wording::find(tag)?),
        })),
        "timezone" => AdminAction::Set(Setting::Zone(options.text("zone")?)),
        "word" => AdminAction::Set(Setting::Word(options.text("word")?, options.choice("rule")??)),
        "upload" => AdminAction::Upload(Upload {
            list_name: options.text("name")?,
            file_name: options.attachment("file")?.filename.clone(),
            header: options.flag("header"),
            column: options.text("column"),
            language: options.choice("language")?,
            // The handler fetches it.
            content: Err(FileError::NotFetched),
        }),
        "cup" => AdminAction::Cup(NewCup {
            name: options.text("name")?,
            rounds: options.integer("rounds"),
            hours: options.integer("hours"),
            starts_in: options.integer("starts_in"),
            overrides: options.overrides()?,
            list: options.text("list"),
        }),
        "delete-list" => AdminAction::AskToDeleteList(options.text("name")?),
        "end" => AdminAction::AskToEnd(options.player("player")),
        "remove" => AdminAction::AskToRemove(options.player("player")?),
        "ban" => AdminAction::Ban(options.player("player")?),
        "unban" => AdminAction::Unban(options.player("player")?),
        "season" => AdminAction::AskForSeason,
        "export" => AdminAction::Export(options.integer("season")),
        _ => return None,
    })
}
