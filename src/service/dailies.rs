//! `/moo daily`, and the drawing of its puzzles.

use super::context::Context;
use super::ending::{call_off_game, count_daily};
use super::games::{insert_and_show, new_game_setup, require_current, show_board};
use super::news::league_line;
use super::{Answer, Call, Failure, Result, privately};
use crate::common::{Day, GameId, PlayerId, Timestamp, Zone};
use crate::modes::daily::{DAYS_BEFORE_A_WORD_REPEATS, DailyPuzzle};
use crate::modes::{Daily, DailyKind, Edition, Game, GameSetup, Mode};
use crate::protocol::Refusal;
use crate::store::{StoreError, StoredGame, Tombstone, Tx};
use crate::view;

/// The logic puzzle starts a ranked clock, so a player's first one asks before it begins.
pub async fn offer_daily(ctx: &mut Context<'_>, kind: DailyKind) -> Answer {
    if kind == DailyKind::Logic && !ctx.tx.has_opened_logic(ctx.player).await? {
        require_daily_channel(ctx).await?;
        return privately(view::dailies::ask_to_begin_logic(ctx.wording));
    }
    open_daily(ctx, kind).await
}

pub async fn open_daily(ctx: &mut Context<'_>, kind: DailyKind) -> Answer {
    let player = &ctx.request.player;
    let wording = ctx.wording;
    let today = Daily { day: ctx.today(), kind };
    let edition = today.edition(&ctx.settings.calendar);
    let server = ctx.request.place.server;
    require_daily_channel(ctx).await?;
    let mut tries = ctx.tx.dailies_of(player.id, today.day).await?;
    let own = tries.iter().position(|stored| stored.game.edition() == Some(edition));
    let open = match own {
        Some(index) => Some(require_current(ctx, tries.swap_remove(index))?),
        None => unfinished_daily(ctx, today).await?,
    };
    if let Some(server) = server {
        let began = open.as_ref().map_or(ctx.now, |stored| stored.game.started_at);
        ctx.tx.add_daily_player(server, player, today.day);
        ctx.tx.note_daily_opened(server, player.id, began, ctx.now);
    }
    // A game that began here has been counted here already.
    if open.as_ref().is_none_or(|stored| stored.game.setup.place.server != server) {
        count_daily(&mut ctx.tx, player.id, today.day, ctx.now).await?;
    }
    if let Some(stored) = open {
        let note = match stored.game.is_running() {
            true => own.is_none().then(|| view::dailies::unfinished(wording)),
            false => {
                let streak =
                    view::dailies::streak(wording, ctx.tx.streak(player.id, today.day).await?);
                let lines =
                    Vec::from_iter(league_line(ctx, &stored.game).await?.into_iter().chain(streak));
                (!lines.is_empty()).then(|| lines.join("\n"))
            }
        };
        return show_board(ctx, stored, note);
    }
    if !ctx
        .tx
        .tombstones(Tombstone::DailyTry(player.id, today.day, edition), ctx.now)
        .await?
        .is_empty()
    {
        return Err(Refusal::DailyIsSpent.into());
    }
    let setup = GameSetup { private: true, ..new_game_setup(ctx, Mode::Daily(today)).await? };
    let game = draw_once(ctx, today.day, edition).await?.game(edition, setup, ctx.now);
    let is_extra_word = tries.iter().any(|stored| stored.game.setup.mode == Mode::Daily(today));
    let server_allows_hints = ctx.settings.allows_hints;
    insert_and_show(ctx, Game { is_extra_word, server_allows_hints, ..game })
}

/// An earlier date's puzzle that is still open comes first, or it would be lost from sight. One that
/// was never guessed at is called off. Neither holds while it is still that date where it began.
async fn unfinished_daily(ctx: &mut Context<'_>, today: Daily) -> Result<Option<StoredGame>> {
    let player = ctx.player;
    for stored in ctx.tx.unfinished_dailies(player, today.day).await? {
        let setup = &stored.game.setup;
        let zone = match setup.place.server {
            None => ctx.zone(),
            server => ctx.tx.calendar(server).await?.zone,
        };
        if setup
            .mode
            .daily()
            .is_some_and(|daily| daily.kind == today.kind && daily.day < zone.day(ctx.now))
        {
            let mut stored = require_current(ctx, stored)?;
            if stored.game.guessers().any(|guesser| guesser.id == player) {
                return Ok(Some(stored));
            }
            call_off_game(&mut ctx.tx, &mut stored.game, None, ctx.now).await?;
        }
    }
    Ok(None)
}

/// The post's own buttons must work, wherever the post goes.
pub async fn require_daily_channel(ctx: &mut Context<'_>) -> Result<()> {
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
async fn draw_once(ctx: &mut Context<'_>, day: Day, edition: Edition) -> Result<DailyPuzzle> {
    if let Some(puzzle) = ctx.tx.daily_puzzle(day, edition).await? {
        return Ok(puzzle);
    }
    if edition.kind == DailyKind::Logic {
        return Err(Failure::Uncomposed(day, edition));
    }
    let recent =
        ctx.tx.daily_secrets_since(edition, Day(day.0 - DAYS_BEFORE_A_WORD_REPEATS)).await?;
    let puzzle = DailyPuzzle::draw(day, edition, &recent, &mut *ctx.service.rng());
    Ok(ctx.tx.insert_daily_puzzle(day, edition, &puzzle).await?)
}

/// Stores a day's logic puzzle, unless the solver is too busy.
pub async fn compose(
    call: Call<'_>,
    day: Day,
    edition: Edition,
) -> Result<Result<(), Refusal>, StoreError> {
    // The solver borrows the dice, so that a seed gives the same puzzles wherever they are drawn.
    let mut rng = std::mem::replace(&mut *call.service.rng(), rand::make_rng());
    let draw = move || (DailyPuzzle::draw(day, edition, &[], &mut rng), rng);
    let (puzzle, rng) = match call.solve(draw).await {
        Ok(drawn) => drawn,
        Err(busy) => return Ok(Err(busy)),
    };
    *call.service.rng() = rng;
    let mut tx = call.service.store.write(&[]).await?;
    tx.insert_daily_puzzle(day, edition, &puzzle).await?;
    tx.commit().await.map(Ok)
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
    for day in [utc.previous(), utc, utc.next()] {
        let until = Zone::end_everywhere(day);
        for StoredGame { game, .. } in tx.dailies_of(player, day).await? {
            if let Some(edition) =
                game.edition().filter(|_| until > now && games.contains(&game.setup.id))
            {
                let tombstone = Tombstone::DailyTry(player, day, edition);
                tx.leave_tombstone(tombstone, String::new(), until).await?;
            }
        }
    }
    Ok(())
}
