//! Keeps a server's settings in step with what its requests tell of it.

use super::{Context, Result};
use crate::common::{Timestamp, Wording, Zone};
use crate::guild::{DAYS_KEPT_AFTER_LEAVING, DAYS_KEPT_IN_DM};
use crate::rules::Language;
use crate::service::DAY;
use crate::store::Lock;
use crate::view;
/// Whether [`note_use`] has anything to store.
pub fn is_news(ctx: &Context<'_>) -> bool {
    ctx.request.place.server.is_some()
        && (is_purge_too_soon(ctx) || ctx.settings.locale.as_deref() != Some(locale(ctx)))
}

/// When a DM that is in use now will count as left.
fn dm_left_at(ctx: &Context<'_>) -> Option<Timestamp> {
    ctx.request.place.is_dm().then(|| ctx.now + DAY * (DAYS_KEPT_IN_DM - DAYS_KEPT_AFTER_LEAVING))
}

fn is_purge_too_soon(ctx: &Context<'_>) -> bool {
    match dm_left_at(ctx) {
        Some(left_at) => ctx.settings.left_at < Some(left_at - DAY),
        None => ctx.request.bot_is_present && ctx.settings.left_at.is_some(),
    }
}

pub async fn note_use(ctx: &mut Context<'_>) -> Result<()> {
    let server = ctx.server()?;
    ctx.tx.lock(Lock::Server(server));
    ctx.tx.lock(Lock::Dailies(server));
    ctx.settings = ctx.tx.server_settings(Some(server)).await?;
    if is_purge_too_soon(ctx) {
        let left_at = dm_left_at(ctx);
        ctx.tx.mark_in_use(server, left_at);
    }
    let locale = locale(ctx);
    let last = ctx.settings.locale.replace(locale.to_owned());
    if last.is_none() && server.is_dm() {
        set_up_group(ctx).await?;
    // A server that was played in before Moo kept its locale keeps its words.
    } else if last.is_none_or(|last| !last.is_empty() && last != locale)
        && ctx.settings.language.is_none()
    {
        follow_language(ctx).await?;
    }
    ctx.tx.save_server_settings(server, &ctx.settings);
    Ok(())
}

/// A DM has no locale, so it begins with the language and the dailies of whoever plays there first.
async fn set_up_group(ctx: &mut Context<'_>) -> Result<()> {
    ctx.settings.language = Some(ctx.wording);
    let Some(calendar) = ctx.tx.home_calendar(ctx.player).await? else {
        return follow_language(ctx).await.map(drop);
    };
    ctx.settings.word_language = calendar.word_languages.last().map(|&(_, language)| language);
    (ctx.settings.is_zone_chosen, ctx.settings.calendar) = (calendar.zone != Zone::UTC, calendar);
    Ok(())
}

fn locale(ctx: &Context<'_>) -> &'static str {
    ctx.request.server_wording.unwrap_or_else(Wording::english).tag()
}

/// The words of the server's own language if Moo has them, and otherwise English.
pub fn usual_words(ctx: &Context<'_>) -> Language {
    ctx.public_wording().tag().parse().unwrap_or_default()
}

/// Gives the words the server's language, unless `rules` has named another.
pub async fn follow_language(ctx: &mut Context<'_>) -> Result<Option<String>> {
    if ctx.settings.are_words_named { Ok(None) } else { set_words(ctx, usual_words(ctx)).await }
}

/// A date's puzzles never change once one has been opened. If that makes the daily word wait, this
/// returns a note that says so.
pub async fn set_words(ctx: &mut Context<'_>, language: Language) -> Result<Option<String>> {
    if language == ctx.settings.word_language.unwrap_or_default() {
        return Ok(None);
    }
    let (server, today) = (ctx.server()?, ctx.today());
    let is_fixed = ctx.tx.latest_daily(server).await? >= Some(today);
    ctx.settings.word_language = Some(language);
    ctx.settings.calendar.set_word_language(language, if is_fixed { today.next() } else { today });
    Ok(is_fixed.then(|| view::admin::settings::word_changes_tomorrow(ctx.wording)))
}
