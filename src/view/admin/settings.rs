//! A server's settings, as its admins see them.

use crate::common::{Wording, say};
use crate::protocol::{AdminControl, Choice, Control, Embed, Menu, Screen, Style, Tone};
use crate::rules::{RuleOverrides, Rules, Word};
use crate::server::word_lists::ListSummary;
use crate::server::{DailyPost, ServerSettings};
use crate::view::parts::phrases::{kind_name, language_name, rules_line};
use crate::view::parts::text::{
    FULL_NAME, channels, escape, relative_time, shorten, small_print, time_of_day,
};

/// Lists' names are cut to this width, so that the fullest settings still fit an embed.
const NAME_WIDTH: usize = FULL_NAME / 2;
const WORDS_WIDTH: usize = 600;

pub fn overview(
    wording: Wording,
    note: Option<String>,
    settings: &ServerSettings,
    post: Option<DailyPost>,
    lists: &[ListSummary],
) -> Screen {
    let or_else = |value: String, key| if value.is_empty() { say!(wording, key) } else { value };
    let words = |words: &[Word]| {
        or_else(shorten_to(WORDS_WIDTH, words.iter().map(Word::to_string)), "settings-none")
    };
    let choice = |list: &ListSummary| Choice {
        label: format!("📚 {}", shorten(&list.name.shown, FULL_NAME)),
        description: None,
        control: Control::List(list.id, None),
    };
    let menu = (!lists.is_empty()).then(|| Menu {
        placeholder: say!(wording, "button-view-list"),
        choices: lists.iter().map(choice).collect(),
    });
    let lists: Vec<_> = lists
        .iter()
        .map(|list| format!("{} ({})", escape(&list.name.shown, NAME_WIDTH), list.size))
        .collect();
    let pause = match settings.pause.as_secs() {
        0 => say!(wording, "settings-off"),
        seconds => say!(wording, "settings-seconds", count = seconds),
    };
    let language = settings.language.map(|language| say!(language, "language-name"));
    let entries = [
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
        ("settings-post", daily_post(wording, post), "daily"),
        (
            "settings-language",
            or_else(language.unwrap_or_default(), "settings-automatic"),
            "language",
        ),
        ("settings-season", settings.season.to_string(), "season"),
        ("settings-blocked", words(&settings.blocked_words), "word"),
        ("settings-allowed", words(&settings.allowed_words), "word"),
        ("settings-lists", or_else(lists.join(" · "), "settings-none"), "upload"),
    ];
    let lines = entries
        .map(|(key, value, command)| format!("**{}** · `{command}`\n{value}", say!(wording, key)));
    let body = format!("{}\n{}", small_print(say!(wording, "settings-intro")), lines.join("\n"));
    let tone = if post.is_some_and(|post| post.next.is_err()) { Tone::Urgent } else { Tone::Info };
    let embed = Embed {
        title: format!("⚙️ {}", say!(wording, "settings-title")),
        body,
        footer: None,
        tone,
    };
    let everywhere = (!settings.channels.is_empty()).then(|| {
        Style::Secondary.button(
            say!(wording, "button-allow-everywhere"),
            Control::Admin(AdminControl::AllowEverywhere),
        )
    });
    Screen { text: note, menu, ..Screen::embed(embed) }.with_buttons(everywhere)
}

fn shorten_to(most_chars: usize, words: impl Iterator<Item = String>) -> String {
    let mut shown = String::new();
    for word in words {
        if shown.chars().count() + word.chars().count() > most_chars {
            return shown + "…";
        }
        shown += &(word + " ");
    }
    shown.trim_end().to_owned()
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
    match post.next {
        Ok(due) => {
            let next =
                say!(wording, "settings-post-next", channel = channel, when = relative_time(due));
            let time = say!(
                wording,
                "settings-post-time",
                time = time_of_day(due.day().at_hour(post.hour))
            );
            let role = post.role.map(|role| format!(" · <@&{role}>")).unwrap_or_default();
            format!("{next}\n{time}{role}")
        }
        Err(fault) => format!(
            "⚠️ {}",
            say!(wording, "settings-post-stopped", channel = channel, fault = <&str>::from(fault))
        ),
    }
}

pub fn saved(wording: Wording) -> String {
    format!("✅ {}", say!(wording, "settings-saved"))
}

pub fn already_a_guess(wording: Wording, word: &Word) -> String {
    say!(wording, "settings-already-a-guess", word = word.to_string())
}
