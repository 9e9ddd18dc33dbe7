//! A server's settings and its daily post.

use std::time::Duration;

use crate::common::{ChannelId, Zone};
use crate::guild::{DailyPost, MAX_PAUSE, WordRule};
use crate::modes::MoveError;
use crate::protocol::{
    Action, AdminAction, Change, LiveBoard, PostOptions, Refusal, Response, Screen, Setting,
};
use crate::rules::{OWN_WORD_LENGTHS, RuleOverrides, Rules, Word};
use crate::service::context::{Context, ReadContext};
use crate::service::word_lists::server_lists;
use crate::service::{Answer, Result, edit_or_copy, privately};
use crate::store::Lock;
use crate::view;
use crate::view::admin::settings::Overview;

pub async fn show_settings(ctx: &mut ReadContext<'_>) -> Answer {
    privately(draw(ctx, None).await?)
}

/// With a subcommand, it draws only what that governs.
async fn draw(ctx: &mut ReadContext<'_>, command: Option<&str>) -> Result<Screen> {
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
async fn confirm(ctx: &mut ReadContext<'_>, command: &str, note: String) -> Answer {
    let is_pressed = ctx.request.source.is_some();
    let is_offer = ctx.request.action == AdminAction::MovePost(None, None).into();
    let screen = Screen { text: Some(note), ..draw(ctx, (!is_pressed).then_some(command)).await? };
    edit_or_copy(screen, is_pressed && !is_offer)
}

pub async fn show_lists(ctx: &mut ReadContext<'_>) -> Answer {
    let lists = server_lists(ctx).await?;
    if lists.is_empty() {
        return Err(Refusal::NoSuchList(lists).into());
    }
    privately(view::admin::settings::lists(ctx.wording, &lists))
}

pub async fn suggest_zones(ctx: &mut ReadContext<'_>, typed: &str) -> Answer {
    Ok(Response::Choices(view::admin::zones::suggest(ctx.public_wording(), typed)).into())
}

/// Returns what there is to tell of today and of the post.
async fn move_to_zone(
    ctx: &mut Context<'_>,
    zone: Zone,
    has_had_daily: bool,
) -> Result<Vec<String>> {
    let (server, now) = (ctx.server()?, ctx.now);
    let old = ctx.settings.calendar.clone();
    ctx.settings.calendar.set_zone(zone, has_had_daily, now);
    let new = &ctx.settings.calendar;
    let today = new.day(now);
    let mut notes = Vec::new();
    if new.end(today) != zone.end(zone.day(now)) {
        notes.push(view::admin::settings::today_is_held(ctx.wording, new.end(today)));
    }
    for card in ctx.tx.cards(server).await?.into_iter().filter(|card| card.day == old.day(now)) {
        let card = LiveBoard { day: today, ends_at: Some(new.end(today)), ..card };
        ctx.tx.save_live_board(&card, now);
        ctx.tx.mark_changed(card.id);
    }
    if let Some(post) = ctx.tx.daily_post(server).await? {
        let next_day = old.day(post.due_at.unwrap_or(now));
        let hour = zone.hour(old.zone.at_hour(next_day, post.hour) + Duration::from_mins(29));
        // The next is on the first date here that has had none, and whose hour is still to come.
        let has_had_it = next_day > today || new.at_hour(today, hour) <= now;
        let moved = new.at_hour(if has_had_it { today.next() } else { today }, hour);
        // One that is out of turn keeps its time.
        let due_at = post
            .due_at
            .map(|due| if due == old.at_hour(next_day, post.hour) { moved } else { due });
        ctx.tx.save_daily_post(server, DailyPost { hour, due_at, ..post });
        notes.push(view::admin::settings::post_moved(ctx.wording, hour));
    }
    Ok(notes)
}

pub async fn change_setting(ctx: &mut Context<'_>, setting: &Setting) -> Answer {
    let server = ctx.server()?;
    ctx.tx.lock(Lock::Dailies(server));
    let latest_daily = ctx.tx.latest_daily(server).await?;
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
            if zone != ctx.zone() {
                note = [vec![note], move_to_zone(ctx, zone, latest_daily.is_some()).await?]
                    .concat()
                    .join(" ");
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
        // A date's puzzles never change once one has been opened.
        let today = ctx.today();
        let is_fixed = latest_daily >= Some(today);
        ctx.settings.calendar.set_word_language(words, if is_fixed { today.next() } else { today });
        if is_fixed {
            note = format!("{note} {}", view::admin::settings::word_changes_tomorrow(wording));
        }
    }
    if ctx.settings.language != before.language {
        ctx.tx.translate_live_boards(server, ctx.public_wording());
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
    let server = ctx.server()?;
    let post = ctx.tx.daily_post(server).await?;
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
        let note = view::admin::settings::saved(ctx.wording);
        return confirm(ctx, "daily", note).await;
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
    let calendar = &ctx.settings.calendar;
    let due = match before.filter(|post| post.channel == channel).and_then(|post| post.due_at) {
        Some(due) if due > ctx.now => calendar.at_hour(calendar.day(due), hour),
        due => due.unwrap_or(ctx.now),
    };
    let post = DailyPost {
        channel,
        wording,
        due_at: Some(due),
        fault: None,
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
