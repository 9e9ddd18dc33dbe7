//! A server's settings and its daily post.

use std::time::Duration;

use crate::common::{ChannelId, Zone};
use crate::guild::{DailyPost, MAX_PAUSE, WordRule};
use crate::modes::MoveError;
use crate::protocol::{
    Action, AdminAction, Change, PostOptions, Refusal, Response, Screen, Setting,
};
use crate::rules::{OWN_WORD_LENGTHS, RuleOverrides, Rules, Word};
use crate::service::context::Context;
use crate::service::word_lists::server_lists;
use crate::service::{Answer, Result, edit_or_copy, privately};
use crate::store::Lock;
use crate::view;
use crate::view::admin::settings::Overview;

pub async fn show_settings(ctx: &mut Context<'_>) -> Answer {
    privately(draw(ctx, None).await?)
}

/// With a subcommand, it draws only what that governs.
async fn draw(ctx: &mut Context<'_>, command: Option<&str>) -> Result<Screen> {
    let server = ctx.server()?;
    let overview = Overview {
        post: ctx.tx.daily_post(server).await?,
        lists: server_lists(ctx).await?,
        banned: ctx.tx.banned_players(server).await?,
        changes: ctx.tx.logged_changes(server).await?,
        public_wording: ctx.public_wording(),
        now: ctx.now,
        settings: &ctx.settings,
    };
    Ok(match command {
        Some(command) => view::admin::settings::changed(ctx.wording, &overview, command),
        None => view::admin::settings::overview(ctx.wording, &overview),
    })
}

/// A press on the settings redraws them. The offer of the post is on a game's board, which stays.
async fn confirm(ctx: &mut Context<'_>, command: &str, note: String) -> Answer {
    let is_pressed = ctx.request.source.is_some();
    let is_offer = ctx.request.action == AdminAction::MovePost(None, None).into();
    let screen = Screen { text: Some(note), ..draw(ctx, (!is_pressed).then_some(command)).await? };
    edit_or_copy(screen, is_pressed && !is_offer)
}

pub async fn show_lists(ctx: &mut Context<'_>) -> Answer {
    let lists = server_lists(ctx).await?;
    if lists.is_empty() {
        return Err(Refusal::NoSuchList(lists).into());
    }
    privately(view::admin::settings::lists(ctx.wording, &lists))
}

pub async fn suggest_zones(ctx: &mut Context<'_>, typed: &str) -> Answer {
    Ok(Response::Choices(view::admin::zones::suggest(ctx.public_wording(), typed)).into())
}

/// Returns the new hour of the post, if it is running.
async fn move_to_zone(ctx: &mut Context<'_>, zone: Zone) -> Result<Option<u8>> {
    let server = ctx.server()?;
    let old = ctx.zone();
    let cut_short = ctx.settings.calendar.set_zone(zone, ctx.now);
    ctx.tx.lock(Lock::Dailies(server));
    ctx.tx.excuse_cut_days(server, &cut_short).await?;
    ctx.tx.move_daily_players(server, zone.day(ctx.now), ctx.now);
    ctx.tx.move_cards(server, zone, ctx.now);
    let Some(post) = ctx.tx.daily_post(server).await? else { return Ok(None) };
    let usual = old.at_hour(old.day(post.next.unwrap_or(ctx.now)), post.hour);
    let nearest = usual + Duration::from_mins(29);
    let hour = zone.hour(nearest);
    // The next is on the first date here that has had none, and whose hour is still to come.
    let today = zone.day(ctx.now);
    let has_had_it = post.posted_at.is_some_and(|at| zone.day(at) >= today)
        || zone.at_hour(today, hour) <= ctx.now;
    let moved = zone.at_hour(if has_had_it { today.next() } else { today }, hour);
    // One that is being tried again keeps its time.
    let next = post.next.map(|due| if due == usual { moved } else { due });
    ctx.tx.save_daily_post(server, DailyPost { hour, next, ..post });
    Ok(Some(hour))
}

pub async fn change_setting(ctx: &mut Context<'_>, setting: &Setting) -> Answer {
    let before = ctx.settings.clone();
    let wording = ctx.wording;
    let mut change = Change::by(setting.command());
    let mut note = view::admin::settings::saved(ctx.wording);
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
        Setting::BlockSwearing(is_on) => {
            ctx.settings.blocks_swearing = is_on;
            ctx.settings.last_block = ctx.request.id;
        }
        Setting::PauseSeconds(seconds) => {
            let pause = seconds.try_into().ok().map(Duration::from_secs);
            ctx.settings.pause =
                pause.filter(|&pause| pause <= MAX_PAUSE).ok_or(Refusal::PauseTooLong)?;
        }
        Setting::Language(language) => ctx.settings.language = language,
        Setting::Languages(language) => {
            ctx.settings.language = Some(language);
            ctx.settings.word_language = language.tag().parse().ok().or(before.word_language);
        }
        Setting::Zone(ref typed) => {
            let zone =
                view::admin::zones::find(ctx.public_wording(), typed).ok_or(Refusal::NoSuchZone)?;
            change =
                change.about(&zone.name().rsplit('/').next().unwrap_or_default().replace('_', " "));
            if zone != ctx.zone()
                && let Some(hour) = move_to_zone(ctx, zone).await?
            {
                note = format!("{note} {}", view::admin::settings::post_moved(wording, hour));
            }
        }
        Setting::Channel(channel, false) if !ctx.settings.channels.contains(&channel) => {
            return Err(Refusal::ChannelNotListed.into());
        }
        Setting::Channel(channel, is_allowed) => ctx.settings.set_channel(channel, is_allowed)?,
        Setting::Everywhere => ctx.settings.channels.clear(),
        Setting::Word(ref text, rule) => {
            let word = read_word(text).ok_or(Refusal::NotAWord)?;
            let language = ctx.settings.word_language.unwrap_or_default();
            if rule == WordRule::Allow && word.is_slur(Some(language)) {
                return Err(MoveError::Unwelcome.into());
            }
            change = change.about(word.as_str());
            let is_needless = rule == WordRule::Allow && word.is_in_dictionary(language);
            ctx.settings
                .set_word(word.clone(), if is_needless { WordRule::Reset } else { rule })?;
            if rule == WordRule::Block && ctx.settings != before {
                ctx.settings.last_block = ctx.request.id;
            }
            if is_needless {
                note = view::admin::settings::already_a_guess(ctx.wording, &word);
            }
        }
    }
    let words = ctx.settings.word_language.unwrap_or_default();
    if words != before.word_language.unwrap_or_default() {
        ctx.settings.calendar.set_word_language(words, ctx.now);
        note = format!("{note} {}", view::admin::settings::word_changes_tomorrow(wording));
    }
    if ctx.settings.language != before.language {
        ctx.tx.lock(Lock::Dailies(ctx.server()?));
        ctx.tx.translate_live_boards(ctx.server()?, ctx.public_wording());
    }
    if ctx.settings != before {
        ctx.tx.save_server_settings(ctx.server()?, &ctx.settings);
        ctx.log(change)?;
    }
    confirm(ctx, setting.command(), note).await
}

/// What is not picked stays as it is. For a new post that is this channel, or the morning.
pub async fn pick_for_post(
    ctx: &mut Context<'_>,
    channel: Option<ChannelId>,
    hour: Option<u8>,
) -> Answer {
    let post = ctx.tx.daily_post(ctx.server()?).await?;
    let channel = channel.or(post.map(|post| post.channel)).unwrap_or(ctx.request.place.channel);
    let hour = hour.or(post.map(|post| post.hour)).unwrap_or(DailyPost::MORNING);
    set_daily_post(ctx, Some(channel), PostOptions { hour: Some(hour.into()), role: None }).await
}

pub async fn mention_players(ctx: &mut Context<'_>, is_on: bool) -> Answer {
    let server = ctx.server()?;
    if let Some(post) = ctx.tx.daily_post(server).await? {
        ctx.tx.save_daily_post(server, DailyPost { mentions_players: is_on, ..post });
        ctx.log(Change::by("daily"))?;
    }
    edit_or_copy(draw(ctx, None).await?, true)
}

/// The first post goes out at once, so that a missing permission shows while the admin is there.
pub async fn set_daily_post(
    ctx: &mut Context<'_>,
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
        return confirm(ctx, "daily", view::admin::settings::saved(ctx.wording)).await;
    };
    if ctx.settings.has_bot == Some(false) {
        return Err(Refusal::NoBotUser.into());
    }
    let wording = ctx.request.server_wording.unwrap_or(ctx.wording);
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
            (ctx.zone().at_hour(ctx.zone().day(due), hour), None)
        }
        Some(DailyPost { next: Ok(due), claimed_at, .. }) => (due, claimed_at),
        _ => (ctx.now, None),
    };
    let post = DailyPost {
        channel,
        wording,
        next: Ok(next),
        claimed_at,
        posted_at: before.and_then(|post| post.posted_at),
        warning: None,
        mentions_players: before.is_some_and(|post| post.mentions_players),
        hour,
        role,
    };
    if before != Some(post) {
        ctx.tx.save_daily_post(server, post);
        ctx.log(Change::by("daily"))?;
    }
    // The menu of hours is pressed in one channel, and the post may go to another.
    let is_elsewhere = matches!(ctx.request.action, Action::Admin(AdminAction::MovePost(None, _)))
        && channel != ctx.request.place.channel;
    let obstacles = if is_elsewhere { &[][..] } else { &ctx.request.post_obstacles };
    let note = view::admin::settings::post_saved(ctx.wording, channel, obstacles);
    confirm(ctx, "daily", note).await
}

fn read_word(text: &str) -> Option<Word> {
    let word = Word::spell(text).ok().filter(|word| word.as_str().contains(char::is_alphabetic))?;
    let has_length = (1..=usize::from(*OWN_WORD_LENGTHS.end())).contains(&word.length());
    // The store keeps only the spelling.
    has_length.then(|| Word::stored(word.as_str()))
}
