//! A server's settings and its daily post.

use std::time::Duration;

use crate::common::ChannelId;
use crate::guild::{DailyPost, MAX_PAUSE, WordRule};
use crate::protocol::{Change, PostOptions, Refusal, Screen, Setting};
use crate::rules::{OWN_WORD_LENGTHS, RuleOverrides, Rules, Word};
use crate::service::context::RequestContext;
use crate::service::word_lists::server_lists;
use crate::service::{Answer, edit_or_copy};
use crate::view;
use crate::view::admin::settings::Overview;

pub async fn show_settings(ctx: &mut RequestContext<'_>, note: Option<String>) -> Answer {
    let server = ctx.server()?;
    let post = ctx.tx.daily_post(server).await?;
    let lists = server_lists(ctx).await?;
    let banned = ctx.tx.banned_players(server).await?;
    let changes = ctx.tx.logged_changes(server).await?;
    let overview = Overview { settings: &ctx.settings, post, lists, banned, changes };
    let screen =
        Screen { text: note, ..view::admin::settings::overview(ctx.request.wording, overview) };
    edit_or_copy(screen, ctx.request.source.is_some())
}

pub async fn change_setting(ctx: &mut RequestContext<'_>, setting: &Setting) -> Answer {
    let before = ctx.settings.clone();
    let mut change = Change::by(setting.command());
    let mut note = view::admin::settings::saved(ctx.request.wording);
    match *setting {
        Setting::Rules(overrides) => {
            let is_reset = overrides == RuleOverrides::default();
            // A language is for word games, and does not make those the default.
            let language = overrides.language.or(ctx.settings.word_language).filter(|_| !is_reset);
            let overrides = RuleOverrides { language: None, ..overrides };
            let overrides =
                if is_reset { overrides } else { overrides.or(ctx.settings.default_rules) };
            Rules::new(overrides.options())?;
            ctx.settings.default_rules = overrides;
            ctx.settings.word_language = language;
        }
        Setting::Hints(are_on) => ctx.settings.allows_hints = are_on,
        Setting::PauseSeconds(seconds) => {
            let pause = seconds.try_into().ok().map(Duration::from_secs);
            ctx.settings.pause =
                pause.filter(|&pause| pause <= MAX_PAUSE).ok_or(Refusal::PauseTooLong)?;
        }
        Setting::Language(language) => ctx.settings.language = language,
        Setting::Channel(channel, false) if !ctx.settings.channels.contains(&channel) => {
            return Err(Refusal::ChannelNotListed.into());
        }
        Setting::Channel(channel, is_allowed) => ctx.settings.set_channel(channel, is_allowed)?,
        Setting::Everywhere => ctx.settings.channels.clear(),
        Setting::Word(ref text, rule) => {
            let word = read_word(text).ok_or(Refusal::NotAWord)?;
            let language = ctx.settings.word_language.unwrap_or_default();
            if rule == WordRule::Allow && word.is_slur(Some(language)) {
                return Err(Refusal::Unwelcome.into());
            }
            change = change.about(word.as_str());
            let is_needless = rule == WordRule::Allow && word.is_in_dictionary(language);
            ctx.settings
                .set_word(word.clone(), if is_needless { WordRule::Reset } else { rule })?;
            if rule == WordRule::Block && ctx.settings != before {
                ctx.settings.last_block = ctx.request.id;
            }
            if is_needless {
                note = view::admin::settings::already_a_guess(ctx.request.wording, &word);
            }
        }
    }
    if ctx.settings != before {
        ctx.tx.save_server_settings(ctx.server()?, &ctx.settings);
        ctx.log(change)?;
    }
    show_settings(ctx, Some(note)).await
}

/// The first post goes out at once, so that a missing permission shows while the admin is there.
pub async fn set_daily_post(
    ctx: &mut RequestContext<'_>,
    channel: Option<ChannelId>,
    options: PostOptions,
) -> Answer {
    let server = ctx.server()?;
    let before = ctx.tx.daily_post(server).await?;
    let Some(channel) = channel else {
        if before.is_some() {
            ctx.tx.delete_daily_post(server);
            ctx.log(Change::by("daily"))?;
        }
        return show_settings(ctx, Some(view::admin::settings::saved(ctx.request.wording))).await;
    };
    if ctx.settings.has_bot == Some(false) {
        return Err(Refusal::NoBotUser.into());
    }
    let wording = ctx.request.server_wording.unwrap_or(ctx.request.wording);
    // The role that everyone has shares its server's id.
    if options.role.is_some_and(|role| role.0 == server.0) {
        return Err(Refusal::PingsEveryone.into());
    }
    let hour = options
        .hour
        .map(|hour| u8::try_from(hour).ok().filter(|&hour| hour < 24).ok_or(Refusal::NoSuchHour));
    let hour = hour.transpose()?.or(before.map(|post| post.hour)).unwrap_or(0);
    let role = options.role.or(before.and_then(|post| post.role));
    let (next, claimed_at) = match before.filter(|post| post.channel == channel) {
        Some(DailyPost { next: Ok(due), claimed_at: None, .. }) if due > ctx.now => {
            (due.day().at_hour(hour), None)
        }
        Some(DailyPost { next: Ok(due), claimed_at, .. }) => (due, claimed_at),
        _ => (ctx.now, None),
    };
    let post = DailyPost { channel, wording, next: Ok(next), claimed_at, hour, role };
    if before != Some(post) {
        ctx.tx.save_daily_post(server, post);
        ctx.log(Change::by("daily"))?;
    }
    let note = view::admin::settings::post_saved(
        ctx.request.wording,
        channel,
        &ctx.request.post_obstacles,
    );
    show_settings(ctx, Some(note)).await
}

fn read_word(text: &str) -> Option<Word> {
    let word = Word::spell(text).ok().filter(|word| word.as_str().contains(char::is_alphabetic))?;
    let has_length = (1..=usize::from(*OWN_WORD_LENGTHS.end())).contains(&word.length());
    // The store keeps only the spelling.
    has_length.then(|| Word::stored(word.as_str()))
}
