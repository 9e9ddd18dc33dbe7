//! A server's settings, as its admins see them.

use super::zones;
use crate::common::{ChannelId, Player, Timestamp, Wording, Zone, say};
use crate::guild::word_lists::ListSummary;
use crate::guild::{DailyPost, PostFault, PostObstacle, PostWarning, ServerSettings};
use crate::protocol::{
    Action, AdminAction, Button, Embed, LoggedChange, Menu, MenuChoice, PostOptions, Screen,
    Setting, Style, Tone,
};
use crate::rules::{RuleOverrides, Rules, Word};
use crate::view::parts::buttons::secondary;
use crate::view::parts::phrases::{kind_name, language_name, rules_line};
use crate::view::parts::text::{
    FULL_NAME, channels, escape, name, paragraphs, relative_time, shorten, small_print,
};

/// Text is cut to these widths, so that the fullest settings still fit an embed.
const NAME_WIDTH: usize = FULL_NAME / 2;
const WORDS_WIDTH: usize = 500;
const NAMES_WIDTH: usize = 150;

pub struct Overview<'a> {
    pub settings: &'a ServerSettings,
    pub post: Option<DailyPost>,
    pub lists: Vec<ListSummary>,
    pub banned: Vec<Player>,
    pub changes: Vec<LoggedChange>,
    /// The language of its public boards, whether chosen or automatic.
    pub public_wording: Wording,
    pub now: Timestamp,
}

/// The first few are always shown. The others are listed where they differ from the defaults.
const ALWAYS_SHOWN: usize = 3;

/// Each is its subcommand and its text.
fn entries(wording: Wording, overview: &Overview<'_>) -> [(&'static str, String); 13] {
    let Overview { settings, post, lists, banned, now, .. } = overview;
    let zone = settings.calendar.zone;
    let or_else = |value: String, key| if value.is_empty() { say!(wording, key) } else { value };
    let words = |words: &[Word]| {
        or_else(shorten_to(WORDS_WIDTH, " ", words.iter().map(Word::to_string)), "settings-none")
    };
    let lists = lists
        .iter()
        .map(|list| format!("{} ({})", escape(&list.name.shown, NAME_WIDTH), list.size));
    let banned = banned.iter().map(|player| name(wording, player, NAME_WIDTH));
    let pause = match settings.pause.as_secs() {
        0 => say!(wording, "settings-off"),
        seconds => say!(wording, "settings-seconds", count = seconds),
    };
    let language = settings.language.map(|language| say!(language, "language-name"));
    let zone_now = say!(
        wording,
        "settings-zone-now",
        zone = format!("`{}`", zone.name()),
        time = clock(zone, *now)
    );
    [
        (
            "settings-language",
            or_else(language.unwrap_or_default(), "settings-automatic"),
            "language",
        ),
        ("settings-zone", zone_now, "timezone"),
        ("settings-post", daily_post(wording, *post), "daily"),
        ("settings-rules", default_rules(wording, settings), "rules"),
        (
            "settings-word-language",
            language_name(wording, settings.word_language.unwrap_or_default()),
            "rules",
        ),
        (
            "settings-hints",
            say!(wording, if settings.allows_hints { "settings-on" } else { "settings-off" }),
            "hints",
        ),
        ("settings-pause", pause, "pause"),
        (
            "settings-channels",
            or_else(channels(&settings.channels), "settings-everywhere"),
            "channel",
        ),
        ("settings-season", settings.season.to_string(), "season"),
        ("settings-blocked", words(&settings.blocked_words), "word"),
        ("settings-allowed", words(&settings.allowed_words), "word"),
        (
            "settings-lists",
            or_else(shorten_to(NAMES_WIDTH, " · ", lists), "settings-none"),
            "upload",
        ),
        (
            "settings-banned",
            or_else(shorten_to(NAMES_WIDTH, " · ", banned), "settings-none"),
            "ban",
        ),
    ]
    .map(|(key, value, command)| {
        (command, format!("**{}** · `{command}`\n{value}", say!(wording, key)))
    })
}

pub fn overview(wording: Wording, overview: &Overview<'_>) -> Screen {
    let Overview { settings, post, now, .. } = *overview;
    // English words are worth a line where the boards speak a language that has its own.
    let word_language = overview.public_wording.tag().parse().ok().or(settings.word_language);
    let untouched = Overview {
        settings: &ServerSettings {
            word_language: word_language.filter(|_| settings.word_language.is_none()),
            ..ServerSettings::default()
        },
        lists: Vec::new(),
        banned: Vec::new(),
        changes: Vec::new(),
        ..*overview
    };
    let mut lines = Vec::from_iter(entries(wording, overview).map(|(_, line)| line));
    let mut others = lines.split_off(ALWAYS_SHOWN);
    let defaults = entries(wording, &untouched);
    others.retain(|line| defaults.iter().all(|(_, usual)| usual != line));
    lines.push(small_print(say!(wording, "settings-intro")));
    let embed = Embed {
        title: format!("⚙️ {}", say!(wording, "settings-title")),
        body: paragraphs([vec![lines.join("\n\n")], others, log(wording, &overview.changes)]),
        footer: None,
        tone: if post.is_some_and(|post| post.fault.is_some()) { Tone::Urgent } else { Tone::Info },
    };

    let choice = |label, description, action, is_current| MenuChoice {
        label,
        description,
        action: Action::Admin(action),
        is_current,
    };
    let languages = Wording::all().map(|other| {
        let set = AdminAction::Set(Setting::Languages(other));
        choice(say!(other, "language-name"), None, set, settings.language == Some(other))
    });
    let zones = zones::usual(overview.public_wording).into_iter().map(|(zone, city)| {
        let set = AdminAction::Set(Setting::Zone(zone.name().to_owned()));
        choice(city, Some(clock(zone, now)), set, zone == settings.calendar.zone)
    });
    let hours = (0..24).map(|hour| {
        let is_current = post.is_some_and(|post| post.hour == hour);
        choice(whole_hour(hour), None, AdminAction::MovePost(None, Some(hour)), is_current)
    });
    let menus = vec![
        Menu {
            placeholder: format!("🌐 {}", say!(wording, "settings-pick-language")),
            choices: languages.collect(),
        },
        Menu {
            placeholder: format!("🕛 {}", say!(wording, "settings-zone")),
            choices: zones.collect(),
        },
        Menu {
            placeholder: format!("📣 {}", say!(wording, "settings-pick-hour")),
            choices: hours.collect(),
        },
    ];
    let button = |key, action| secondary(wording, key, action);
    let hour = post.map_or(DailyPost::MORNING, |post| post.hour);
    let start = post.is_none().then(|| {
        let label = say!(wording, "button-post-at", time = whole_hour(hour));
        Style::Success.button(label, AdminAction::MovePost(None, Some(hour)))
    });
    let buttons = [
        start.or_else(|| {
            Some(button("button-stop-post", AdminAction::DailyPost(None, PostOptions::default())))
        }),
        post.map(|post| match post.mentions_players {
            true => button("button-no-mentions", AdminAction::Mention(false)),
            false => button("button-mention", AdminAction::Mention(true)),
        }),
        Some(match settings.blocks_swearing {
            true => {
                button("button-allow-swearing", AdminAction::Set(Setting::BlockSwearing(false)))
            }
            false => {
                button("button-block-swearing", AdminAction::Set(Setting::BlockSwearing(true)))
            }
        }),
        (!overview.lists.is_empty()).then(|| button("settings-lists", AdminAction::Lists)),
        (!settings.channels.is_empty())
            .then(|| button("button-allow-everywhere", AdminAction::Set(Setting::Everywhere))),
    ];
    let channel_menu = Some(format!("📣 {}", say!(wording, "settings-pick-channel")));
    Screen { menus, channel_menu, ..Screen::embed(embed) }
        .with_buttons(buttons.into_iter().flatten())
}

/// Answers a subcommand with the settings that it governs.
pub fn changed(wording: Wording, overview: &Overview<'_>, command: &str) -> Screen {
    let own = entries(wording, overview)
        .into_iter()
        .filter(|(of, _)| command.split(' ').next() == Some(of));
    let body = Vec::from_iter(own.map(|(_, line)| line)).join("\n");
    let title = format!("⚙️ {}", say!(wording, "settings-title"));
    Screen::embed(Embed { title, body, footer: None, tone: Tone::Info })
        .with_buttons([open_button(wording)])
}

pub fn open_button(wording: Wording) -> Button {
    secondary(wording, "button-server-settings", AdminAction::Settings)
}

pub fn lists(wording: Wording, lists: &[ListSummary]) -> Screen {
    let choice = |list: &ListSummary| MenuChoice {
        is_current: false,
        label: format!("📚 {}", shorten(&list.name.shown, FULL_NAME)),
        description: None,
        action: Action::List(list.id, None),
    };
    let menu = Menu {
        placeholder: say!(wording, "button-view-list"),
        choices: lists.iter().map(choice).collect(),
    };
    Screen {
        menus: vec![menu], ..Screen::text(format!("📚 {}", say!(wording, "settings-lists")))
    }
}

fn clock(zone: Zone, at: Timestamp) -> String {
    format!("{:02}:{:02}", zone.hour(at), zone.minute(at))
}

fn whole_hour(hour: u8) -> String {
    format!("{hour:02}:00")
}

pub fn post_moved(wording: Wording, hour: u8) -> String {
    say!(wording, "settings-post-moved", time = whole_hour(hour))
}

pub fn word_changes_tomorrow(wording: Wording) -> String {
    say!(wording, "settings-word-tomorrow")
}

fn shorten_to(most_chars: usize, separator: &str, items: impl Iterator<Item = String>) -> String {
    let mut shown = Vec::new();
    let mut size = 0;
    for item in items {
        size += item.chars().count() + separator.chars().count();
        if size > most_chars {
            shown.push("…".to_owned());
            break;
        }
        shown.push(item);
    }
    shown.join(separator)
}

fn log(wording: Wording, changes: &[LoggedChange]) -> Vec<String> {
    let line = |LoggedChange { change, admin, at }: &LoggedChange| {
        let target = change.target.as_ref().map(|player| name(wording, player, NAME_WIDTH));
        let subject = change.subject.as_deref().map(|subject| escape(subject, NAME_WIDTH));
        let about = target.or(subject).map(|about| format!(" {about}")).unwrap_or_default();
        let when = relative_time(*at);
        let who = name(wording, admin, NAME_WIDTH);
        small_print(format!("{when} · {who} · `{}`{about}", change.command))
    };
    let heading = changes.first().map(|_| format!("**{}**", say!(wording, "settings-changes")));
    heading.into_iter().chain(changes.iter().map(line)).collect()
}

fn default_rules(wording: Wording, settings: &ServerSettings) -> String {
    let describe = |rules: Rules| {
        let attempts = say!(wording, "settings-attempts", count = rules.attempts());
        format!(
            "{} · {attempts} · {}",
            kind_name(wording, rules.kind()),
            rules_line(wording, rules)
        )
    };
    Rules::new(settings.fill_in(RuleOverrides::default())).map(describe).unwrap_or_default()
}

fn daily_post(wording: Wording, post: Option<DailyPost>) -> String {
    let Some(post) = post else { return say!(wording, "settings-off") };
    let channel = channels(&[post.channel]);
    match post.due_at.ok_or(post.fault.unwrap_or(PostFault::Forbidden)) {
        Ok(due) => {
            let next = say!(wording, "settings-post-next", channel, when = relative_time(due));
            let time = say!(wording, "settings-post-time", time = whole_hour(post.hour));
            let role = post.role.map(|role| format!(" · <@&{role}>")).unwrap_or_default();
            let mentions = post
                .mentions_players
                .then(|| format!("\n{}", say!(wording, "settings-post-mentions")));
            let warning = post.warning.map(|warning| match warning {
                PostWarning::Skipped => say!(wording, "post-skipped"),
                PostWarning::NoEmbeds => {
                    explain_obstacle(wording, post.channel, PostObstacle::Embeds)
                }
            });
            let warning = warning.map(|text| format!("\n⚠️ {text}")).unwrap_or_default();
            format!("{next}\n{time}{role}{}{warning}", mentions.unwrap_or_default())
        }
        Err(fault @ (PostFault::NoEmbeds | PostFault::Locked)) => {
            let obstacle = if fault == PostFault::Locked {
                PostObstacle::Locked
            } else {
                PostObstacle::Embeds
            };
            format!(
                "⚠️ {} {}",
                explain_obstacle(wording, post.channel, obstacle),
                say!(wording, "post-stopped")
            )
        }
        Err(fault) => format!(
            "⚠️ {}",
            say!(wording, "settings-post-stopped", channel, fault = <&str>::from(fault))
        ),
    }
}

pub fn saved(wording: Wording) -> String {
    format!("✅ {}", say!(wording, "settings-saved"))
}

pub fn post_saved(wording: Wording, channel: ChannelId, obstacles: &[PostObstacle]) -> String {
    let warning = |&obstacle| format!("\n⚠️ {}", explain_obstacle(wording, channel, obstacle));
    saved(wording) + &String::from_iter(obstacles.iter().map(warning))
}

fn explain_obstacle(wording: Wording, channel: ChannelId, obstacle: PostObstacle) -> String {
    let channel = channels(&[channel]);
    match obstacle {
        PostObstacle::Locked => say!(wording, "post-locked", channel),
        PostObstacle::Role => say!(wording, "post-role"),
        _ => {
            let permission = say!(wording, "permission", name = <&str>::from(obstacle));
            say!(wording, "post-needs", channel, permission)
        }
    }
}

pub fn already_a_guess(wording: Wording, word: &Word) -> String {
    say!(wording, "settings-already-a-guess", word = word.to_string())
}

pub fn today_is_held(wording: Wording, until: Timestamp) -> String {
    say!(wording, "settings-day-held", when = relative_time(until))
}
