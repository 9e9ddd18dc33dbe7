//! `/moo daily`, the drawing of its puzzles, and the offers that come with its result.
use strum::VariantArray;

use super::context::RequestContext;
use super::ending::{call_off_game, count_daily};
use super::games::{insert_and_show, new_game_setup, require_current, show_board};
use super::{Answer, Failure, Service};
use crate::common::{Day, GameId};
use crate::modes::daily::{DAYS_BEFORE_A_WORD_REPEATS, DailyPuzzle};
use crate::modes::{Daily, DailyKind, Game, GameSetup, Mode};
use crate::protocol::{Button, Refusal, Reminder, Request, Role};
use crate::ranking::Milestone;
use crate::store::{StoreError, StoredGame, Tombstone};
use crate::view;

/// An earlier day's puzzle that is still open comes first, or it would be lost from sight. One that
/// was never guessed at is called off.
pub async fn open_daily(ctx: &mut RequestContext<'_>, kind: DailyKind) -> Answer {
    let player = &ctx.request.player;
    let wording = ctx.request.wording;
    let today = Daily { day: ctx.now.day(), kind };
    let server = ctx.request.place.server;
    require_daily_channel(ctx).await?;
    let is_today =
        |game: &Game| game.setup.mode.daily().is_some_and(|daily| daily.day >= today.day);
    let mut latest = ctx
        .tx
        .latest_daily(player.id, kind)
        .await?
        .map(|stored| require_current(ctx, stored))
        .transpose()?;
    if let Some(StoredGame { game, .. }) = &mut latest
        && game.is_running()
        && !is_today(game)
        && game.guessers().all(|guesser| guesser.id != player.id)
    {
        call_off_game(&mut ctx.tx, game, None, ctx.now).await?;
    }
    let open = latest.filter(|stored| stored.game.is_running() || is_today(&stored.game));
    // A game that began here has enrolled its player already, and an admin may have undone that.
    if open.as_ref().is_none_or(|stored| stored.game.setup.place.server != server) {
        if let Some(server) = server {
            ctx.tx.add_daily_player(server, player, today.day);
        }
        count_daily(&mut ctx.tx, player.id, today.day).await?;
    }
    if let Some(stored) = open {
        let note = match stored.game.is_running() {
            true => (!is_today(&stored.game)).then(|| view::dailies::unfinished(wording)),
            false => view::dailies::streak(wording, ctx.tx.streak(player.id, today.day).await?),
        };
        return show_board(ctx, stored, note);
    }
    if !ctx.tx.tombstones(Tombstone::DailyTry(player.id, today), ctx.now).await?.is_empty() {
        return Err(Refusal::DailyIsSpent.into());
    }
    let setup = GameSetup { private: true, ..new_game_setup(ctx, Mode::Daily(today)).await? };
    let game = draw_once(ctx, today).await?.game(kind, setup, ctx.now);
    insert_and_show(ctx, game)
}

/// The post's own buttons must work, wherever the post goes.
pub async fn require_daily_channel(ctx: &mut RequestContext<'_>) -> Result<(), Failure> {
    let (Some(server), Err(refusal)) = (ctx.request.place.server, ctx.require_allowed_channel())
    else {
        return Ok(());
    };
    let post = ctx.tx.daily_post(server).await?;
    if post.is_some_and(|post| post.channel == ctx.request.place.channel) {
        Ok(())
    } else {
        Err(refusal.into())
    }
}

/// The day's first player causes the puzzle to be drawn, so no downtime can skip one.
async fn draw_once(ctx: &mut RequestContext<'_>, daily: Daily) -> Result<DailyPuzzle, Failure> {
    if let Some(puzzle) = ctx.tx.daily_puzzle(daily).await? {
        return Ok(puzzle);
    }
    if daily.kind == DailyKind::Logic {
        return Err(Failure::Uncomposed(daily));
    }
    let recent = ctx
        .tx
        .daily_secrets_since(daily.kind, Day(daily.day.0 - DAYS_BEFORE_A_WORD_REPEATS))
        .await?;
    let puzzle = DailyPuzzle::draw(daily, &recent, &mut *ctx.service.rng());
    Ok(ctx.tx.insert_daily_puzzle(daily, &puzzle).await?)
}

/// Stores a day's logic puzzle, unless the solver is too busy.
pub async fn compose(
    service: &Service,
    request: &Request,
    daily: Daily,
) -> Result<Result<(), Refusal>, StoreError> {
    // The solver borrows the dice, so that a seed gives the same puzzles wherever they are drawn.
    let mut rng = std::mem::replace(&mut *service.rng(), rand::make_rng());
    let draw = move || (DailyPuzzle::draw(daily, &[], &mut rng), rng);
    let (puzzle, rng) = match service.solve(request, draw).await {
        Ok(drawn) => drawn,
        Err(busy) => return Ok(Err(busy)),
    };
    *service.rng() = rng;
    let mut tx = service.store.write(&[]).await?;
    tx.insert_daily_puzzle(daily, &puzzle).await?;
    tx.commit().await.map(Ok)
}

/// Call this before these games are deleted, so that there is no second try at today's puzzles.
pub async fn leave_daily_tombstones(
    ctx: &mut RequestContext<'_>,
    games: &[GameId],
) -> Result<(), StoreError> {
    let player = ctx.request.player.id;
    let day = ctx.now.day();
    for &kind in DailyKind::VARIANTS {
        let today = Daily { day, kind };
        let latest = ctx.tx.latest_daily(player, kind).await?;
        if latest.is_some_and(|stored| {
            stored.game.setup.mode == Mode::Daily(today) && games.contains(&stored.game.setup.id)
        }) {
            ctx.tx
                .leave_tombstone(
                    Tombstone::DailyTry(player, today),
                    String::new(),
                    day.next().start(),
                )
                .await?;
        }
    }
    Ok(())
}

const STREAK_WORTH_KEEPING: i64 = 3;

/// The offers that a daily's last guess brings, each made once, as a line and a button.
pub async fn make_offers(
    ctx: &mut RequestContext<'_>,
    game: &Game,
    milestones: &[Milestone],
) -> Result<Vec<(String, Button)>, StoreError> {
    let mut offers = Vec::new();
    if game.setup.mode.daily().is_none() || game.is_running() {
        return Ok(offers);
    }
    let Request { ref player, wording, role, place, .. } = *ctx.request;
    let is_worth_keeping = |milestone: &Milestone| matches!(milestone, Milestone::Streak(streak) if streak.days >= STREAK_WORTH_KEEPING);
    if milestones.iter().any(is_worth_keeping) && ctx.tx.reminder(player.id).await?.is_none() {
        // A reminder that is off records that the offer was made.
        ctx.tx.save_reminder(player.id, Reminder::off(wording, ctx.now));
        offers.push(view::dailies::offer_reminder(wording));
    }
    if let Some(server) = place.server.filter(|_| role == Role::Admin && ctx.can_use_channel())
        && ctx.tx.claim_post_offer(server).await?
    {
        offers.push(view::dailies::offer_post(wording));
    }
    Ok(offers)
}
