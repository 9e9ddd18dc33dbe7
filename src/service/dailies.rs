//! `/moo daily`, and the drawing of its puzzles.

use super::daily_entries::enter_tries;
use super::ending::call_off_game;
use super::game_boards::{insert_game, show_board_with};
use super::games::{new_game_setup, require_current};
use super::{Answer, Context, ReadContext, Result, privately};
use crate::common::{Day, GameId, PlayerId, Timestamp, Zone, bail_if};
use crate::modes::daily::{DAYS_BEFORE_A_WORD_REPEATS, DailyPuzzle};
use crate::modes::{Daily, DailyKind, Edition, Game, GameSetup, Mode};
use crate::protocol::{Action, AdminAction, Refusal};
use crate::store::{StoreError, StoredGame, Tombstone, Tx};
use crate::view;
use crate::view::games::BoardExtras;

/// The logic puzzle starts a ranked clock, so a player's first one asks before it begins.
pub async fn offer_daily(ctx: &mut Context<'_>, kind: DailyKind) -> Answer {
    if kind == DailyKind::Logic && !ctx.tx.has_opened_logic(ctx.player).await? {
        require_daily_channel(ctx).await?;
        return privately(view::dailies::ask_to_begin_logic(ctx.wording));
    }
    open_daily(ctx, kind).await
}

pub async fn open_daily(ctx: &mut Context<'_>, kind: DailyKind) -> Answer {
    let (player, wording, server) = (&ctx.request.player, ctx.wording, ctx.request.place.server);
    require_daily_channel(ctx).await?;
    // An admin may be changing the calendar, and must either see this daily or be seen by it.
    ctx.tx.lock_dailies_of(player.id, server).await?;
    ctx.settings.calendar = ctx.tx.calendar_for(server, player.id).await?;
    let today = Daily { day: ctx.today(), kind };
    let edition = today.edition(&ctx.settings.calendar);
    let mut tries = ctx.tx.dailies_of(player.id, today.day..=today.day).await?;
    let mut extras = BoardExtras::default();
    let stored = if let Some(own) = tries.iter().position(|one| one.game.edition() == Some(edition))
    {
        require_current(ctx, tries.swap_remove(own)).await?
    } else if let Some(earlier) = unfinished_daily(ctx, today).await? {
        extras.notes.push(view::dailies::unfinished(wording));
        earlier
    } else {
        let spent = Tombstone::DailyTry(player.id, today.day, edition);
        bail_if!(!ctx.tx.tombstones(spent, ctx.now).await?.is_empty(), Refusal::DailyIsSpent);
        let is_unset = !ctx.settings.is_zone_chosen;
        let lacks_zone = match server {
            Some(dm) => dm.is_dm() && is_unset && ctx.tx.latest_daily(dm).await?.is_none(),
            None if !tries.is_empty() || ctx.tx.home_calendar(player.id).await?.is_some() => false,
            None => ctx.tx.finished_tries(player.id).await?.is_empty(),
        };
        if lacks_zone {
            let ask = server.map_or(Action::AskZone(None), |_| AdminAction::AskZone(None).into());
            extras.offer(view::zones::offer_zone(wording, ctx.end_of_today(), ask));
        }
        let setup = GameSetup { private: true, ..new_game_setup(ctx, Mode::Daily(today)).await? };
        let game = Game {
            is_extra_word: tries.iter().any(|stored| stored.game.setup.mode == Mode::Daily(today)),
            server_allows_hints: ctx.settings.allows_hints,
            ..draw_once(ctx, today.day, edition).await?.game(edition, setup, ctx.now)
        };
        insert_game(ctx, game).await?
    };
    if let Some(server) = server {
        let seen = (player, ctx.request.avatar.clone());
        ctx.tx.enrol(server, seen, (today.day, stored.game.setup.id), ctx.now).await?;
    }
    enter_tries(&mut ctx.tx, player.id, ctx.now).await?;
    show_board_with(ctx, stored, extras).await
}

/// An earlier date's puzzle that was guessed at comes first, or it would be lost from sight. One that
/// was not is called off, once its date has ended everywhere.
async fn unfinished_daily(ctx: &mut Context<'_>, today: Daily) -> Result<Option<StoredGame>> {
    for stored in ctx.tx.unfinished_dailies(ctx.player, today.day).await? {
        let daily = stored.game.setup.mode.daily().filter(|daily| daily.kind == today.kind);
        let Some(Daily { day, .. }) = daily else { continue };
        let mut stored = require_current(ctx, stored).await?;
        let where_begun = ctx.tx.calendar_for(stored.game.setup.place.server, ctx.player).await?;
        if stored.game.has_own_guess() && day < where_begun.day(ctx.now) {
            return Ok(Some(stored));
        } else if Zone::end_everywhere(day) <= ctx.now {
            call_off_game(&mut ctx.tx, &mut stored.game, None, ctx.now).await?;
        }
    }
    Ok(None)
}

/// The post's own buttons must work, wherever the post goes.
pub async fn require_daily_channel(ctx: &mut ReadContext<'_>) -> Result<()> {
    let (Some(server), Err(refusal)) = (ctx.request.place.server, ctx.require_allowed_channel())
    else {
        return Ok(());
    };
    let post = ctx.tx.daily_post(server).await?;
    bail_if!(post.is_none_or(|post| post.channel != ctx.request.place.channel), refusal);
    Ok(())
}

/// The day's first player causes the puzzle to be drawn, so no downtime can skip one.
async fn draw_once(ctx: &mut Context<'_>, day: Day, edition: Edition) -> Result<DailyPuzzle> {
    if let Some(puzzle) = ctx.tx.daily_puzzle(day, edition).await? {
        return Ok(puzzle);
    }
    let puzzle = if edition.kind == DailyKind::Logic {
        ctx.solve(day, move |&day, rng| DailyPuzzle::draw(day, edition, &[], rng))?
    } else {
        let recent =
            ctx.tx.daily_secrets_since(edition, Day(day.0 - DAYS_BEFORE_A_WORD_REPEATS)).await?;
        DailyPuzzle::draw(day, edition, &recent, &mut *ctx.service.rng.lock())
    };
    Ok(ctx.tx.insert_daily_puzzle(day, edition, &puzzle).await?)
}

/// Call this before these games are deleted, so that there is no second try at a date that is
/// still open somewhere.
pub async fn leave_daily_tombstones(
    tx: &mut Tx,
    player: PlayerId,
    games: &[GameId],
    now: Timestamp,
) -> Result<(), StoreError> {
    // No zone's date is more than a day from UTC's.
    let utc = Zone::UTC.day(now);
    for StoredGame { game, .. } in tx.dailies_of(player, utc.previous()..=utc.next()).await? {
        if let Some((Daily { day, .. }, edition)) = game.setup.mode.daily().zip(game.edition())
            && Zone::end_everywhere(day) > now
            && games.contains(&game.setup.id)
        {
            let tombstone = Tombstone::DailyTry(player, day, edition);
            tx.leave_tombstone(tombstone, String::new(), Zone::end_everywhere(day)).await?;
        }
    }
    Ok(())
}
