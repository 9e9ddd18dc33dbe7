//! `/moo-admin`. A subcommand's options appear in the order in which it asks for them.

use serenity::all::ChannelType::{
    Forum, News, NewsThread, PrivateThread, PublicThread, Text, Voice,
};
use serenity::all::CommandOptionType;

use super::{CommandOptions, Subcommand};
use crate::common::Player;
use crate::guild::MAX_PAUSE;
use crate::guild::word_lists::{FileError, MAX_NAME_CHARS, Upload};
use crate::modes::cup;
use crate::protocol::AdminAction::{self, *};
use crate::protocol::{NewCup, PostChange, Setting};
use crate::rules::MAX_TYPED_CHARS;

pub const SUBCOMMANDS: &[Subcommand<AdminAction>] = &[
    ("settings", "command-admin-settings", |_| Settings),
    ("rules", "command-admin-rules", |o| Set(Setting::Rules(o.rules(o.shape())))),
    ("hints", "command-admin-hints", |o| Set(Setting::Hints(is_enabled(o)))),
    ("pause", "command-admin-pause", |o| {
        let seconds = o.integer("seconds", "command-admin-pause-seconds", 0..=MAX_PAUSE.as_secs());
        Set(Setting::PauseSeconds(o.required(seconds)))
    }),
    ("channel", "command-admin-channel", |o| {
        let kinds = [Text, News, Voice, Forum, PublicThread, PrivateThread, NewsThread];
        let channel = o.required(o.channel("channel", "command-admin-channel-channel", &kinds));
        let is_allowed = o.flag("allowed", "command-admin-channel-allowed").unwrap_or(true);
        Set(Setting::Channel(channel, is_allowed))
    }),
    ("daily", "command-admin-daily", |o| {
        let is_enabled = is_enabled(o);
        let kinds = [Text, News, Voice, PublicThread, NewsThread];
        let channel = o.channel("channel", "command-admin-daily-channel", &kinds).unwrap_or(o.here);
        let hour = o.integer("hour", "command-admin-daily-hour", 0..=23_u8);
        let role = o.role("role", "command-admin-daily-role");
        let change = PostChange { channel: Some(channel), hour, role, mentions_players: None };
        if is_enabled { Post(change) } else { StopPost }
    }),
    ("language", "command-admin-language", |o| {
        Set(Setting::Language(o.required(o.wording("language", "command-admin-language-language"))))
    }),
    ("timezone", "command-admin-timezone", |o| {
        let zone = o.text("zone", "command-admin-timezone-zone", MAX_TYPED_CHARS);
        Set(Setting::Zone(o.completed(o.required(zone))))
    }),
    ("word", "command-admin-word", |o| {
        let word = o.required(o.text("word", "command-admin-word-word", MAX_TYPED_CHARS));
        Set(Setting::Word(word, o.required(o.choice("rule", "command-admin-word-rule"))))
    }),
    ("cup", "command-admin-cup", |o| {
        let name = o.required(o.text("name", "command-admin-cup-name", cup::MAX_NAME_CHARS));
        let rounds = o.integer("rounds", "command-admin-cup-rounds", cup::ROUNDS);
        let hours = o.integer("hours", "command-admin-cup-hours", cup::HOURS);
        let starts_in = o.integer("starts_in", "command-admin-cup-starts-in", cup::HOURS_TO_START);
        let shape = o.shape();
        Cup(NewCup { name, rounds, hours, starts_in, list: o.list(), options: o.rules(shape) })
    }),
    ("upload", "command-admin-upload", |o| {
        let list_name = list_name(o);
        o.required(o.id::<i64>(CommandOptionType::Attachment, "file", "command-admin-upload-file"));
        AdminAction::Upload(Upload {
            list_name,
            header: o.flag("header", "command-admin-upload-header"),
            column: o.text("column", "command-admin-upload-column", MAX_TYPED_CHARS),
            language: o.choice("language", "command-language"),
            // The handler fetches it.
            content: Err(FileError::NotFetched),
        })
    }),
    ("delete-list", "command-admin-delete-list", |o| AskToDeleteList(o.completed(list_name(o)))),
    ("end", "command-admin-end", |o| AskToEnd(o.player("player", "command-admin-end-player"))),
    ("remove", "command-admin-remove", |o| AskToRemove(player(o))),
    ("ban", "command-admin-ban", |o| Ban(player(o))),
    ("unban", "command-admin-unban", |o| Unban(player(o))),
    ("season", "command-admin-season", |_| AskForSeason),
    ("export", "command-admin-export", |o| Export(o.season())),
];

fn is_enabled(o: &CommandOptions<'_>) -> bool {
    o.required(o.flag("enabled", "command-admin-enabled"))
}

fn list_name(o: &CommandOptions<'_>) -> String {
    o.required(o.text("name", "command-admin-upload-name", MAX_NAME_CHARS))
}

fn player(o: &CommandOptions<'_>) -> Player {
    o.required(o.player("player", "command-admin-player"))
}
