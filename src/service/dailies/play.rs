//! `/moo daily`.

use strum::VariantArray;

use crate::common::Day;
use crate::modes::daily::{DAYS_BEFORE_A_WORD_REPEATS, DailyPuzzle};
use crate::modes::{Daily, DailyKind, Game, GameSetup, Mode, Outcome};
use crate::protocol::Refusal;
use crate::ranking::Streak;
use crate::service::games::board::{insert_and_show, show_board};
use crate::service::games::load::require_current;
use crate::service::games::setup::new_game_setup;
use crate::service::{Answer, Failure, RequestContext};
use crate::store::{StoreError, StoredGame, Trace};
use crate::view;

/// An earlier day's puzzle that is still open comes first, or it would be lost from sight. One that
/// was never guessed at is called off.
pub async fn open_daily(ctx: &mut RequestContext<'_>, kind: DailyKind) -> Answer {
    let (player, wording) = (&ctx.request.player, ctx.request.wording);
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
        game.end(Outcome::CalledOff, ctx.now);
        ctx.tx.end_game(game);
    }
    let open = latest.filter(|stored| stored.game.is_running() || is_today(&stored.game));
    // A game that began here has enrolled its player already, and an admin may have undone that.
    if let Some(server) = server
        .filter(|_| open.as_ref().is_none_or(|stored| stored.game.setup.place.server != server))
    {
        ctx.tx.add_daily_player(server, player, today.day);
    }
    if open.as_ref().is_none_or(|stored| stored.game.setup.place.server != server) {
        ctx.tx.touch_cards(player.id);
        ctx.wakes_jobs = true;
    }
    if let Some(stored) = open {
        let note = match stored.game.is_running() {
            true => (!is_today(&stored.game)).then(|| view::dailies::unfinished(wording)),
            false => view::dailies::streak(wording, ctx.tx.streak(player.id, today.day).await?),
        };
        return show_board(ctx, stored, note);
    }
    if !ctx.tx.traces(Trace::DailyTry(player.id, today), ctx.now).await?.is_empty() {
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
async fn draw_once(ctx: &mut RequestContext<'_>, daily: Daily) -> Result<DailyPuzzle, StoreError> {
    if let Some(puzzle) = ctx.tx.daily_puzzle(daily).await? {
        return Ok(puzzle);
    }
    let recent = ctx
        .tx
        .daily_secrets_since(daily.kind, Day(daily.day.0 - DAYS_BEFORE_A_WORD_REPEATS))
        .await?;
    let puzzle = DailyPuzzle::draw(daily, &recent, &mut *ctx.service.rng());
    ctx.tx.insert_daily_puzzle(daily, &puzzle).await
}

/// Returns the streak that a daily has just added to, or none if it was not solved.
pub async fn update_streak(
    ctx: &mut RequestContext<'_>,
    game: &Game,
) -> Result<Streak, StoreError> {
    if game.won_in().is_none() {
        return Ok(Streak::NONE);
    }
    // Counted afresh, since yesterday's puzzle of one kind may be solved after today's of another.
    let (player, outages) =
        (game.setup.starter.id, ctx.tx.outages(Some(game.setup.starter.id)).await?);
    let streak = Streak::of(&ctx.tx.solved_days(player).await?, &outages);
    ctx.tx.save_streak(player, streak);
    Ok(streak.as_of(ctx.now.day(), &outages))
}

/// Call this before a player is deleted, so that they get no second try at today's puzzles.
pub async fn keep_daily_traces(ctx: &mut RequestContext<'_>) -> Result<(), StoreError> {
    let (player, day) = (ctx.request.player.id, ctx.now.day());
    for &kind in DailyKind::VARIANTS {
        let (today, latest) = (Daily { day, kind }, ctx.tx.latest_daily(player, kind).await?);
        if latest.is_some_and(|stored| stored.game.setup.mode == Mode::Daily(today)) {
            ctx.tx
                .keep_trace(Trace::DailyTry(player, today), String::new(), day.next().start())
                .await?;
        }
    }
    Ok(())
}
