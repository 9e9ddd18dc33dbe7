//! A server's settings, as its admins see them.

use itertools::{Itertools, chain};

use crate::common::{ChannelId, Player, Timestamp, Wording, say};
use crate::guild::word_lists::ListSummary;
use crate::guild::{DailyPost, PostFault, ServerSettings};
use crate::protocol::{
    Action, AdminAction, Button, ChannelMenu, LoggedChange, MenuChoice, PostChange, Screen,
    Setting, Style, Tone,
};
use crate::rules::{Options, Rules, Word};
use crate::view::parts::buttons::secondary;
use crate::view::parts::phrases::{kind_name, language_name, rules_line};
use crate::view::parts::text::{
    FULL_NAME, bold, channels, escape, join, name, paragraphs, relative_time, shorten, small_print,
};
use crate::view::zones::{ask_time, describe_zone, zone_button};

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
    let names = |names: Vec<_>| or_else(shorten_to(NAMES_WIDTH, " · ", names), "settings-none");
    let language = settings.language.map(|language| say!(language, "language-name"));
    let language = or_else(language.unwrap_or_default(), "settings-automatic");
    let word_language = language_name(wording, settings.word_language.unwrap_or_default());
    let hints = say!(wording, if settings.allows_hints { "settings-on" } else { "settings-off" });
    let channels = or_else(channels(&settings.channels), "settings-everywhere");
    [
        ("settings-language", language, "language"),
        ("settings-zone", describe_zone(wording, zone, *now), "timezone"),
        ("settings-post", daily_post(wording, *post), "daily"),
        ("settings-rules", default_rules(wording, settings), "rules"),
        ("settings-word-language", word_language, "rules"),
        ("settings-hints", hints, "hints"),
        ("settings-pause", pause, "pause"),
        ("settings-channels", channels, "channel"),
        ("settings-season", settings.season.to_string(), "season"),
        ("settings-blocked", words(&settings.blocked_words), "word"),
        ("settings-allowed", words(&settings.allowed_words), "word"),
        ("settings-lists", names(lists.collect()), "upload"),
        ("settings-banned", names(banned.collect()), "ban"),
    ]
    .map(|(key, value, command)| {
        (command, format!("**{}** · `{command}`\n{value}", say!(wording, key)))
    })
}

pub fn overview(wording: Wording, overview: &Overview<'_>) -> Screen {
    let Overview { settings, post, .. } = *overview;
    // English words are worth a line where the boards speak a language that has its own.
    let word_language = overview.public_wording.tag().parse().ok().or(settings.word_language);
    let word_language = word_language.filter(|_| settings.word_language.is_none());
    let usual = &ServerSettings { word_language, ..ServerSettings::default() };
    let (lists, banned, changes) = Default::default();
    let untouched = Overview { settings: usual, lists, banned, changes, ..*overview };
    let mut lines = Vec::from_iter(entries(wording, overview).map(|(_, line)| line));
    let mut others = lines.split_off(ALWAYS_SHOWN);
    let defaults = entries(wording, &untouched);
    others.retain(|line| defaults.iter().all(|(_, usual)| usual != line));
    lines.push(small_print(say!(wording, "settings-intro")));
    let body = paragraphs([vec![lines.join("\n\n")], others, log(wording, &overview.changes)]);
    let has_stopped = post.is_some_and(|post| post.due_at.is_none());
    let tone = if has_stopped { Tone::Urgent } else { Tone::Info };
    let screen = Screen::info(say!("⚙️", wording, "settings-title"), body).with_tone(tone);

    let post_at = |hour| {
        Action::Admin(AdminAction::Post(PostChange { hour: Some(hour), ..PostChange::default() }))
    };
    let hours = (0..24).map(|hour| MenuChoice::new(whole_hour(hour), post_at(hour)));
    let button = |key, action| secondary(wording, key, action);
    let hour = post.map_or(DailyPost::MORNING, |post| post.hour);
    let blocks = settings.blocks_swearing;
    let swearing = if blocks { "button-allow-swearing" } else { "button-block-swearing" };
    let buttons = [
        Some(match post {
            None => Style::Success
                .button(say!(wording, "button-post-at", time = whole_hour(hour)), post_at(hour)),
            Some(_) => button("button-stop-post", AdminAction::StopPost),
        }),
        Some(zone_button(wording, AdminAction::AskZone(None))),
        post.map(|post| mention_button(wording, post)),
        Some(button(swearing, AdminAction::Set(Setting::BlockSwearing(!blocks)))),
        (!overview.lists.is_empty()).then(|| button("settings-lists", AdminAction::Lists)),
        (!settings.channels.is_empty())
            .then(|| button("button-allow-everywhere", AdminAction::Set(Setting::Everywhere))),
    ];
    // The channel that is picked takes the place of this one.
    let (channel, hour) = (Some(ChannelId(0)), post.is_none().then_some(hour));
    let channel_menu = Some(ChannelMenu {
        placeholder: say!("📣", wording, "settings-pick-channel"),
        action: AdminAction::Post(PostChange { channel, hour, ..PostChange::default() }).into(),
        current: post.filter(|post| post.fault != Some(PostFault::Gone)).map(|post| post.channel),
    });
    with_languages(Screen { channel_menu, ..screen }, wording, settings)
        .with_menu(
            say!("📣", wording, "settings-pick-hour"),
            hours,
            post.map(|post| post_at(post.hour)),
        )
        .with_grid(3, &Vec::from_iter(buttons.into_iter().flatten()))
}

/// What anyone in a DM between people may change.
pub fn of_group(wording: Wording, overview: &Overview<'_>) -> Screen {
    let zone = describe_zone(wording, overview.settings.calendar.zone, overview.now);
    let body = paragraphs([vec![format!("🕛 {zone}")], log(wording, &overview.changes)]);
    let screen = Screen::info(say!("⚙️", wording, "card-group-settings"), body);
    with_languages(screen, wording, overview.settings)
        .with_buttons([zone_button(wording, AdminAction::AskZone(None))])
}

fn with_languages(screen: Screen, wording: Wording, settings: &ServerSettings) -> Screen {
    let set = |language| Action::Admin(AdminAction::Set(Setting::Language(Some(language))));
    let languages =
        Wording::all().map(|other| MenuChoice::new(say!(other, "language-name"), set(other)));
    let placeholder = say!("🌐", wording, "settings-pick-language");
    screen.with_menu(placeholder, languages, settings.language.map(set))
}

fn mention_button(wording: Wording, post: DailyPost) -> Button {
    let flip =
        PostChange { mentions_players: Some(!post.mentions_players), ..PostChange::default() };
    let key = if post.mentions_players { "button-no-mentions" } else { "button-mention" };
    secondary(wording, key, AdminAction::Post(flip))
}

/// Answers a subcommand with the settings that it governs.
pub fn changed(wording: Wording, overview: &Overview<'_>, command: &str) -> Screen {
    let own = entries(wording, overview)
        .into_iter()
        .filter(|(of, _)| command.split(' ').next() == Some(of));
    let post = overview.post.filter(|_| command == "daily");
    let body = own.map(|(_, line)| line).join("\n");
    let title = say!("⚙️", wording, "settings-title");
    Screen::info(title, body)
        .with_buttons([open_button(wording)])
        .with_buttons(post.map(|post| mention_button(wording, post)))
}

pub fn open_button(wording: Wording) -> Button {
    secondary(wording, "button-server-settings", AdminAction::Settings)
}

pub fn lists(wording: Wording, lists: &[ListSummary]) -> Screen {
    let label = |list: &ListSummary| format!("📚 {}", shorten(&list.name.shown, FULL_NAME));
    let choices =
        lists.iter().map(|list| MenuChoice::new(label(list), Action::List(list.id, None)));
    let screen = Screen::text(say!("📚", wording, "settings-lists"));
    screen.with_menu(say!(wording, "button-view-list"), choices, None)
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

fn shorten_to(room: usize, separator: &str, items: impl IntoIterator<Item = String>) -> String {
    let mut shown = Vec::new();
    let mut size = 0;
    for item in items {
        size += item.chars().count() + separator.chars().count();
        if size > room {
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
    let heading = changes.first().map(|_| bold(say!(wording, "settings-changes")));
    heading.into_iter().chain(changes.iter().map(line)).collect()
}

fn default_rules(wording: Wording, settings: &ServerSettings) -> String {
    let describe = |rules: Rules| {
        let attempts = say!(wording, "settings-attempts", count = rules.attempts());
        [kind_name(wording, rules.kind()), attempts, rules_line(wording, rules)].join(" · ")
    };
    Rules::new(settings.fill_in(Options::default())).map(describe).unwrap_or_default()
}

fn daily_post(wording: Wording, post: Option<DailyPost>) -> String {
    let Some(post) = post else { return say!(wording, "settings-off") };
    let fault = post.fault.map(|fault| explain_fault(wording, post.channel, fault));
    let Some(due) = post.due_at else {
        let is_waiting = post.fault == Some(PostFault::NoZone);
        return join(" ", [fault, (!is_waiting).then(|| say!(wording, "post-stopped"))]);
    };
    let role = post.role.map(|role| format!(" · <@&{role}>")).unwrap_or_default();
    let (channel, when) = (channels(&[post.channel]), relative_time(due));
    let next = say!(wording, "settings-post-next", channel, when);
    let time = say!(wording, "settings-post-time", time = whole_hour(post.hour)) + &role;
    let mentions = post.mentions_players.then(|| say!(wording, "settings-post-mentions"));
    chain![[next, time], mentions, fault].join("\n")
}

pub fn saved(wording: Wording) -> String {
    say!("✅", wording, "settings-saved")
}

pub fn post_saved(
    wording: Wording,
    channel: ChannelId,
    faults: &[PostFault],
    offers_mention: bool,
) -> String {
    let faults = faults.iter().map(|&fault| explain_fault(wording, channel, fault));
    chain![[saved(wording)], offers_mention.then(|| offer_mention(wording)), faults].join("\n")
}

pub fn offer_mention(wording: Wording) -> String {
    say!(wording, "offer-mention")
}

pub fn ask_for_zone_first(
    wording: Wording,
    channel: ChannelId,
    faults: &[PostFault],
    now: Timestamp,
) -> Screen {
    let question = ask_time(wording, now, |offset| AdminAction::AskZone(Some(offset)).into());
    let faults = faults.iter().map(|&fault| explain_fault(wording, channel, fault));
    let text = chain![faults, [say!(wording, "post-no-zone")], question.text.clone()].join("\n");
    question.with_text(text)
}

fn explain_fault(wording: Wording, channel: ChannelId, fault: PostFault) -> String {
    let key = match fault {
        PostFault::Gone => "post-gone",
        PostFault::Forbidden => "post-forbidden",
        PostFault::Locked => "post-locked",
        PostFault::Skipped => "post-skipped",
        PostFault::Role => "post-role",
        PostFault::NoZone => "post-no-zone",
        PostFault::View | PostFault::Send | PostFault::SendInThreads | PostFault::NoEmbeds => {
            "post-needs"
        }
    };
    let permission = say!(wording, "permission", name = <&str>::from(fault));
    say!("⚠️", wording, key, channel = channels(&[channel]), permission)
}

pub fn already_a_guess(wording: Wording, word: &Word) -> String {
    say!(wording, "settings-already-a-guess", word)
}

pub fn today_is_held(wording: Wording, until: Timestamp) -> String {
    say!(wording, "settings-day-held", when = relative_time(until))
}
