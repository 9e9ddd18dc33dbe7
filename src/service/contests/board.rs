//! What duels and races share: finding one, recording it, and showing it.

use crate::common::BoardId;
use crate::modes::{ContestError, ContestSetup};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, DrawnBoard, Placement, PublicBoard, Reply, Response,
    Screen,
};
use crate::service::games::board::{new_public_board, show_board};
use crate::service::{Answer, RequestContext, edit};
use crate::store::{StoredContest, StoredGame};
use crate::view;

pub fn drawn_contest(StoredContest { contest, board, .. }: &StoredContest) -> DrawnBoard {
    let ContestSetup { id, place, .. } = contest.setup;
    DrawnBoard {
        id: BoardId::Contest(id),
        channel: place.channel,
        version: contest.version(),
        wording: board.wording,
    }
}

/// Shows one entrant's game: a racer's on a private board, and a duellist's on the public one.
pub fn show_entry(
    ctx: &mut RequestContext<'_>,
    mut stored: StoredContest,
    entry: StoredGame,
) -> Answer {
    let game = stored.contest.game_of(entry.game.setup.starter.id)?.clone();
    if !game.setup.private {
        return show_contest(ctx, stored, None);
    }
    let mut reply = show_board(ctx, StoredGame { game, ..entry }, None)?;
    if let Response::Post(screen, _) | Response::Edit(screen) = &mut reply.response {
        view::contests::add_progress(screen, ctx.request.wording, &stored.contest.view());
    }
    // The public board is deleted, or its token is dead and the bot is not in the channel.
    if stored.board.is_lost(ctx.now) && ctx.request.can_reply_publicly {
        // The token leads to the private board, until the new message's id is known.
        let address = BoardAddress { origin: ctx.request.id, token: None, message: None };
        stored.board = PublicBoard { address, ..new_public_board(ctx, stored.contest.revision) };
        ctx.tx.save_contest_board(&stored, ctx.now);
        let change = BoardChange {
            drawn: drawn_contest(&stored),
            previous: None,
            placement: Placement::New,
        };
        reply.follow_up = Some(Box::new((
            view::contests::board(stored.board.wording, &stored.contest.view()),
            change,
        )));
    }
    Ok(reply)
}

/// Answers a button that has outlived its contest.
pub fn show_ended_contest(ctx: &mut RequestContext<'_>, stored: StoredContest) -> Answer {
    match ctx.request.source {
        Some(source) => {
            edit(view::contests::board(ctx.wording(source.is_private), &stored.contest.view()))
        }
        None => Err(ContestError::TooLate.into()),
    }
}

/// Redraws the public board if the request came from it, and otherwise posts it anew.
pub fn show_contest(
    ctx: &mut RequestContext<'_>,
    mut stored: StoredContest,
    note: Option<String>,
) -> Answer {
    let own = stored
        .contest
        .index_of(ctx.request.player.id)
        .and_then(|index| stored.contest.entrants[index].game_id);
    if let Some(game_id) = own {
        ctx.tx.focus(ctx.request.place.channel, ctx.request.player.id, game_id);
    }
    let previous = stored.board.address.clone();
    // An edit notifies no one, so a board that pings is posted anew.
    let pings = std::mem::take(&mut ctx.pings);
    let is_pressed = pings.is_empty()
        && ctx
            .request
            .source
            .is_some_and(|source| !source.is_private && source.origin == Some(previous.origin));
    let origin = if is_pressed { previous.origin } else { ctx.request.id };
    stored.board = new_public_board(ctx, stored.contest.revision);
    stored.board.address.origin = origin;
    ctx.tx.save_contest_board(&stored, ctx.now);
    let screen = Screen {
        text: note,
        pings,
        ..view::contests::board(stored.board.wording, &stored.contest.view())
    };
    let (response, placement) = if is_pressed {
        (Response::Edit(screen), Placement::InPlace)
    } else {
        ctx.require_public_replies()?;
        (Response::Post(screen, Audience::Everyone), Placement::New)
    };
    Ok(Reply::with_board(
        response,
        BoardChange { drawn: drawn_contest(&stored), previous: Some(previous), placement },
    ))
}
