//! Draws a game's board, and makes a reply into the one message that shows it.

use super::assist::urge_to_try;
use super::news::daily_news;
use super::{Answer, Context, Failure, ReadContext, Result};
use crate::common::{BoardId, Place, RequestId, Timestamp, Wording, bail_if};
use crate::guild::Calendar;
use crate::modes::{Game, MoveError, Notes, Ownership};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, BoardToken, LiveBoard, Refusal, Reply, Response, Screen,
};
use crate::store::{StoreError, StoredGame};
use crate::view;
use crate::view::games::BoardExtras;

/// Draws the board as it stands in a place.
pub fn draw_in(
    (place, calendar, now): (Place, &Calendar, Timestamp),
    wording: Wording,
    game: &Game,
    extras: BoardExtras,
) -> Screen {
    let is_todays = game.setup.mode.daily().is_some_and(|daily| daily.day >= calendar.day(now));
    let extras = BoardExtras { is_in_server: place.server.is_some(), is_todays, ..extras };
    view::games::board(wording, &game.view(), extras)
}

pub fn draw_board(
    ctx: &ReadContext<'_>,
    wording: Wording,
    game: &Game,
    extras: BoardExtras,
) -> Screen {
    draw_in((ctx.request.place, &ctx.settings.calendar, ctx.now), wording, game, extras)
}

/// Draws the board for its player. A daily that has ended has its news above it.
pub async fn draw_with_news(
    ctx: &mut Context<'_>,
    wording: Wording,
    game: &Game,
    mut extras: BoardExtras,
) -> Result<Screen> {
    if let Some(daily) = game.setup.mode.daily().filter(|_| !game.is_running()) {
        extras = Box::pin(daily_news(ctx, daily, game)).await?;
    }
    if game.assist.has_helped
        && game.won_in().is_some()
        && let Some(offer) = Box::pin(urge_to_try(ctx, game)).await?
    {
        extras.offer(offer);
    }
    Ok(draw_board(ctx, wording, game, extras))
}

pub fn board_wording(ctx: &ReadContext<'_>, game: &Game) -> Wording {
    if game.needs_public_board() { ctx.public_wording() } else { ctx.wording(game.setup.private) }
}

pub async fn show_board(ctx: &mut Context<'_>, stored: StoredGame) -> Answer {
    show_board_with(ctx, stored, BoardExtras::default()).await
}

/// Redraws the game's board if the request came from it. Any other message may be on its way
/// to deletion, so there a new board takes over.
pub async fn show_board_with(
    ctx: &mut Context<'_>,
    stored: StoredGame,
    extras: BoardExtras,
) -> Answer {
    let StoredGame { game, board: previous, revision, focus } = stored;
    let (id, channel, is_private) = (game.setup.id, ctx.request.place.channel, game.setup.private);
    // A race's public board can have the same origin as a racer's private one.
    let pressed = ctx.request.source.filter(|source| source.is_private || !is_private);
    let in_place = pressed
        .and_then(|source| source.origin)
        .filter(|&origin| previous.as_ref().is_some_and(|board| board.origin == origin));
    let drawn = LiveBoard {
        address: reply_address(ctx, in_place.unwrap_or(ctx.request.id)),
        wording: board_wording(ctx, &game),
        // Nothing but its token reaches a private message.
        bot_is_present: ctx.can_use_channel() && !is_private,
        ..new_live_board(ctx, BoardId::Game(id), revision + 1)
    };
    ctx.tx.save_game_board(&game, &drawn, previous.as_ref());
    let has_moved =
        game.setup.mode.properties().follows_player && game.setup.place.channel != channel;
    if has_moved {
        ctx.tx.move_game(id, channel);
    }
    if has_moved || game.setup.mode.ownership() == Ownership::Channel || focus != Some(id) {
        ctx.tx.focus(channel, ctx.player, id);
    }
    let screen = draw_with_news(ctx, drawn.wording, &game, extras).await?;
    let response = match in_place {
        Some(_) => Response::Edit(screen),
        None if is_private => Response::Post(screen, Audience::Player),
        None if game.needs_public_board() && !ctx.request.can_reply_publicly => {
            return Err(Refusal::CannotShare.into());
        }
        None => Response::Post(screen, Audience::Everyone),
    };
    Ok(Reply::with_board(response, BoardChange { drawn, previous, is_final: !game.is_running() }))
}

/// Stores a new game, with Assist on if its player left it so.
pub async fn insert_game(ctx: &mut Context<'_>, mut game: Game) -> Result<StoredGame, StoreError> {
    if game.allows_assist() && ctx.tx.player_settings(ctx.player).await?.wants_assist {
        game.set_colours(Some(Notes::default()));
    }
    ctx.tx.insert_game(&game);
    Ok(game.into())
}

pub async fn insert_and_show(ctx: &mut Context<'_>, game: Game, extras: BoardExtras) -> Answer {
    let stored = insert_game(ctx, game).await?;
    show_board_with(ctx, stored, extras).await
}

/// Passes a press of a game's button, if this verdict allows it.
pub fn check_press(
    ctx: &ReadContext<'_>,
    game: &Game,
    verdict: Result<(), MoveError>,
) -> Result<()> {
    let wording = ctx.wording(ctx.request.source_is_private());
    let redraw = || draw_board(ctx, wording, game, BoardExtras::default());
    bail_if!(verdict == Err(MoveError::Over), Failure::Outdated(redraw().into()));
    verdict.map_err(|error| ctx.refuse_move(error, game).into())
}

fn reply_address(ctx: &ReadContext<'_>, origin: RequestId) -> BoardAddress {
    let token = BoardToken { value: ctx.request.token.clone(), issued_at: ctx.now };
    // Until the follow-up's id is known, this token would lead to the card.
    BoardAddress { origin, token: (!ctx.request.is_from_card()).then_some(token), message: None }
}

/// A board that this request's reply is about to show.
pub fn new_live_board(ctx: &ReadContext<'_>, id: BoardId, revision: usize) -> LiveBoard {
    LiveBoard {
        revision,
        address: reply_address(ctx, ctx.request.id),
        bot_is_present: ctx.can_use_channel(),
        drawn_revision: Some(revision),
        ..LiveBoard::new(id, ctx.request.place, ctx.today(), ctx.public_wording(), ctx.now)
    }
}
