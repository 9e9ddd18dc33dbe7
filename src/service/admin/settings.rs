//! A server's settings.

use std::time::Duration;

use crate::common::{Zone, bail_if};
use crate::guild::{DailyPost, PostFault, WordRule};
use crate::modes::MoveError;
use crate::protocol::{AdminAction, Change, LiveBoard, PostChange, Refusal, Screen, Setting};
use crate::rules::{OWN_WORD_LENGTHS, Options, Rules, Word};
use crate::service::groups::{follow_language, set_words, usual_words};
use crate::service::players::ask_for_zone;
use crate::service::word_lists::server_lists;
use crate::service::{Answer, Call, Context, ReadContext, Result, edit_or_copy, privately};
use crate::store::Lock;
use crate::view;
use crate::view::admin::settings as screens;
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
        _ if server.is_dm() => screens::of_group(ctx.wording, &overview),
        Some(command) => screens::changed(ctx.wording, &overview, command),
        None => screens::overview(ctx.wording, &overview),
    })
}

/// A press on the settings redraws them. The offer of the post is on a game's board, which stays.
pub async fn confirm(ctx: &mut ReadContext<'_>, command: &str, note: String) -> Answer {
    let is_pressed = ctx.request.source.is_some();
    let is_offer = ctx.request.action == AdminAction::Post(PostChange::default()).into();
    let screen = draw(ctx, (!is_pressed).then_some(command)).await?.with_text(note);
    edit_or_copy(screen, is_pressed && !is_offer)
}

pub async fn show_lists(ctx: &mut ReadContext<'_>) -> Answer {
    let lists = server_lists(ctx).await?;
    bail_if!(lists.is_empty(), Refusal::NoSuchList(lists));
    privately(screens::lists(ctx.wording, &lists))
}

pub fn ask_for_server_zone(call: Call<'_>, offset: Option<i16>) -> Answer {
    let set = |zone: Zone| AdminAction::Set(Setting::Zone(zone.into())).into();
    ask_for_zone(call, offset, |offset| AdminAction::AskZone(offset).into(), set)
}

/// Returns what there is to tell of today and of the post.
async fn move_to_zone(ctx: &mut Context<'_>, zone: Zone) -> Result<Vec<String>> {
    let (server, now) = (ctx.server()?, ctx.now);
    let old = ctx.settings.calendar.clone();
    let has_had_daily = ctx.tx.latest_daily(server).await?.is_some();
    ctx.settings.calendar.set_zone(zone, has_had_daily, now);
    let new = &ctx.settings.calendar;
    let today = new.day(now);
    let mut notes = Vec::new();
    if new.end(today) != zone.end(zone.day(now)) {
        notes.push(screens::today_is_held(ctx.wording, new.end(today)));
    }
    for card in ctx.tx.cards(server).await?.into_iter().filter(|card| card.day == old.day(now)) {
        let card = LiveBoard { day: today, ends_at: Some(new.end(today)), ..card };
        ctx.tx.save_live_board(&card, now);
        ctx.tx.mark_changed(card.id);
    }
    if let Some(post) =
        ctx.tx.daily_post(server).await?.filter(|post| post.fault != Some(PostFault::NoZone))
    {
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
        notes.push(screens::post_moved(ctx.wording, hour));
    }
    Ok(notes)
}

pub async fn change_setting(ctx: &mut Context<'_>, setting: &Setting) -> Answer {
    let server = ctx.server()?;
    ctx.tx.lock(Lock::Dailies(server));

    let before = ctx.settings.clone();
    let wording = ctx.wording;
    let mut command = setting.command();
    let mut change = Change::by(command);
    let mut note = vec![screens::saved(wording)];
    match *setting {
        Setting::Rules(options) => {
            // A language is for word games, and does not make those the default.
            let rules = Options { language: None, ..options };
            let rules =
                if options == Options::default() { rules } else { rules.or(before.default_rules) };
            Rules::new(rules)?;
            ctx.settings.default_rules = rules;
            if let Some(language) = options.language {
                ctx.settings.are_words_named = language != usual_words(ctx);
                note.extend(set_words(ctx, language).await?);
            }
        }
        Setting::Hints(are_on) => ctx.settings.allows_hints = are_on,
        Setting::BlockSwearing(is_on) => {
            ctx.settings.blocks_swearing = is_on;
            ctx.settings.last_block = ctx.request.id;
        }
        Setting::PauseSeconds(seconds) => ctx.settings.pause = Duration::from_secs(seconds),
        Setting::Language(language) => {
            ctx.settings.language = language;
            note.extend(follow_language(ctx).await?);
            ctx.tx.translate_live_boards(server, ctx.public_wording());
        }
        Setting::Zone(ref typed) => {
            let zone = view::zones::find(wording, typed, ctx.now).ok_or(Refusal::Unknown)?;
            change =
                change.about(&zone.name().rsplit('/').next().unwrap_or_default().replace('_', " "));
            ctx.settings.is_zone_chosen = true;
            if zone != ctx.zone() {
                note.extend(move_to_zone(ctx, zone).await?);
            }
            let post = ctx.tx.daily_post(server).await?;
            if let Some(post) = post.filter(|post| post.fault == Some(PostFault::NoZone)) {
                let post = DailyPost { due_at: Some(ctx.now), fault: None, ..post };
                ctx.tx.save_daily_post(server, post);
                note.push(screens::offer_mention(wording));
                command = "daily";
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
            bail_if!(rule == WordRule::Allow && word.is_slur(Some(language)), MoveError::Unwelcome);
            change = change.about(word.as_str());
            let is_needless = rule == WordRule::Allow && word.is_in_dictionary(language);
            ctx.settings
                .set_word(word.clone(), if is_needless { WordRule::Reset } else { rule })?;
            if rule == WordRule::Block && ctx.settings != before {
                ctx.settings.last_block = ctx.request.id;
            }
            if is_needless {
                note = vec![screens::already_a_guess(wording, &word)];
            }
        }
    }
    if ctx.settings != before {
        ctx.tx.save_server_settings(ctx.server()?, &ctx.settings);
        ctx.log(change)?;
    }
    confirm(ctx, command, note.join(" ")).await
}

fn read_word(text: &str) -> Option<Word> {
    let word = Word::spell(text).ok().filter(|word| word.as_str().contains(char::is_alphabetic))?;
    let has_length = (1..=usize::from(*OWN_WORD_LENGTHS.end())).contains(&word.length());
    // The store keeps only the spelling.
    has_length.then(|| Word::stored(word.as_str()))
}
