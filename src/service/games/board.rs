//! Showing a game, and keeping it to one board in its channel.

use super::load::load_game;
use crate::common::{BoardId, GameId, RequestId, Wording};
use crate::modes::{Game, GameView, MoveError, Ownership};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, BoardToken, DrawnBoard, Placement, PublicBoard, Refusal,
    Reply, Response, Screen,
};
use crate::service::{Answer, RequestContext, edit, edit_or_copy};
use crate::store::StoredGame;
use crate::view;

/// Paging is private, so that one reader does not move the board under the others.
pub async fn turn_page(ctx: &mut RequestContext<'_>, id: GameId, page: u16) -> Answer {
    let game = load_game(ctx, id).await?.game;
    edit_or_copy(draw_board(ctx, ctx.request.wording, &game, page), ctx.request.source_is_private())
}

/// Redraws the game's board if the request came from it. Any other message may be on its way
/// to deletion, so there a new board takes over.
pub fn show_board(
    ctx: &mut RequestContext<'_>,
    stored: StoredGame,
    note: Option<String>,
) -> Answer {
    let StoredGame { game, board: previous, focus } = stored;
    let (id, channel) = (game.setup.id, ctx.request.place.channel);
    // A race's public board can have the same origin as a racer's private one.
    let pressed = ctx.request.source.filter(|source| source.is_private || !game.setup.private);
    let in_place = pressed
        .and_then(|source| source.origin)
        .filter(|&origin| previous.as_ref().is_some_and(|b| b.origin == origin));
    if game.is_running() {
        let address = reply_address(ctx, in_place.unwrap_or(ctx.request.id));
        ctx.tx.replace_board(&game, previous.as_ref(), &address);
    }
    let has_moved =
        game.setup.mode.properties().follows_player && game.setup.place.channel != channel;
    if has_moved {
        ctx.tx.move_game(id, channel);
    }
    if has_moved || game.setup.mode.ownership() == Ownership::Channel || focus != Some(id) {
        ctx.tx.focus(channel, ctx.request.player.id, id);
    }
    let drawn = drawn_board(ctx, &game);
    let screen = Screen { text: note, ..draw_board(ctx, drawn.wording, &game, 0) };
    let (response, placement) = match in_place {
        Some(_) => (Response::Edit(screen), Placement::InPlace),
        None if game.setup.private => (Response::Post(screen, Audience::Player), Placement::New),
        None if game.needs_public_board() && !ctx.request.can_reply_publicly => {
            return Err(Refusal::CannotShare.into());
        }
        None => (Response::Post(screen, Audience::Everyone), Placement::New),
    };
    Ok(Reply::with_board(response, BoardChange { drawn, previous, placement }))
}

pub fn insert_and_show(ctx: &mut RequestContext<'_>, game: Game) -> Answer {
    ctx.tx.insert_game(&game);
    show_board(ctx, StoredGame { game, board: None, focus: None }, None)
}

pub fn draw_board(ctx: &RequestContext<'_>, wording: Wording, game: &Game, page: u16) -> Screen {
    let is_in_server = ctx.request.place.server.is_some();
    view::games::board(wording, &GameView { is_in_server, ..game.view() }, page)
}

pub fn drawn_board(ctx: &RequestContext<'_>, game: &Game) -> DrawnBoard {
    DrawnBoard {
        id: BoardId::Game(game.setup.id),
        channel: ctx.request.place.channel,
        version: game.version(),
        wording: if game.needs_public_board() {
            ctx.public_wording()
        } else {
            ctx.wording(game.setup.private)
        },
    }
}

pub fn reply_address(ctx: &RequestContext<'_>, origin: RequestId) -> BoardAddress {
    let token = BoardToken { value: ctx.request.token.clone(), issued_at: ctx.now };
    BoardAddress { origin, token: Some(token), message: None }
}

/// A button that has outlived its game brings its message up to date.
pub fn unless_refused(
    ctx: &RequestContext<'_>,
    verdict: Result<(), MoveError>,
    game: &Game,
    answer: Answer,
) -> Answer {
    match verdict {
        Ok(()) => answer,
        Err(MoveError::Over) => {
            edit(draw_board(ctx, ctx.wording(ctx.request.source_is_private()), game, 0))
        }
        Err(error) => Err(ctx.refuse_move(error, game).into()),
    }
}

/// A public board that this request's reply is about to show.
pub fn new_public_board(ctx: &RequestContext<'_>, revision: usize) -> PublicBoard {
    PublicBoard {
        address: reply_address(ctx, ctx.request.id),
        wording: ctx.public_wording(),
        bot_is_present: ctx.can_use_channel(),
        drawn_revision: Some(revision),
        drawn_at: ctx.now,
    }
}
