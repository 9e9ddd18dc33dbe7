//! Typing a number on buttons. Enter itself is a guess, and begins in `games/guess.rs`.

use super::load::{load_with_scratchpad, turn_away};
use crate::common::GameId;
use crate::modes::{Game, Key, Scratchpad, Tap};
use crate::protocol::{BoardChange, DrawnBoard, Placement, Refusal, Reply, Response, Screen};
use crate::rules::Kind;
use crate::service::contests::board::show_contest;
use crate::service::games::board::{draw_board, show_board};
use crate::service::{Answer, RequestContext, edit, edit_or_copy};
use crate::store::{StoredContest, StoredGame};
use crate::view;

pub async fn show_keypad(ctx: &mut RequestContext<'_>, id: GameId, in_place: bool) -> Answer {
    let (StoredGame { game, .. }, pad) = load_with_scratchpad(ctx, id).await?;
    require_numbers(&game)?;
    turn_away(ctx, &game)
        .unwrap_or_else(|| edit_or_copy(draw_keypad(ctx, &game, &pad, None), in_place))
}

pub async fn tap(ctx: &mut RequestContext<'_>, id: GameId, key: Key) -> Answer {
    let (StoredGame { game, .. }, mut pad) = load_with_scratchpad(ctx, id).await?;
    require_numbers(&game)?;
    if let Some(answer) = turn_away(ctx, &game) {
        return answer;
    }
    let (request, rules) = (ctx.request, game.puzzle.rules());
    let ignored = pad.keypad.tap(rules, Tap { id: request.id, key }).err();
    ctx.tx.save_scratchpad(id, request.player.id, &pad);
    let cause = ignored.map(|why| view::scratchpad::explain_ignored(request.wording, rules, why));
    edit(draw_keypad(ctx, &game, &pad, cause))
}

/// Keeps the keypad under the player's thumb, and has the boards catch up where they stand.
pub fn show_after_enter(
    ctx: &mut RequestContext<'_>,
    stored: StoredGame,
    contest: Option<StoredContest>,
    pad: &Scratchpad,
    shown_before: DrawnBoard,
) -> Answer {
    let (request, game) = (ctx.request, &stored.game);
    let mut screen = if game.is_running() {
        ctx.tx.save_scratchpad(game.setup.id, request.player.id, pad);
        ctx.tx.focus(request.place.channel, request.player.id, game.setup.id);
        draw_keypad(ctx, game, pad, None)
    } else if let Some(StoredContest { contest, .. }) =
        contest.as_ref().filter(|_| !game.setup.private)
    {
        view::contests::board(request.wording, &contest.view())
    } else {
        draw_board(ctx, request.wording, game, 0)
    };
    if let Some(StoredContest { contest, .. }) = &contest {
        view::contests::add_progress(&mut screen, request.wording, &contest.view());
    }
    let mut reply = Reply::from(Response::Edit(screen));
    let is_reachable = stored
        .board
        .as_ref()
        .is_some_and(|board| board.is_reachable(ctx.now, ctx.can_use_channel()));
    if is_reachable {
        let previous = stored.board.clone();
        reply.board =
            Some(BoardChange { drawn: shown_before, previous, placement: Placement::Elsewhere });
    }
    // The sweeper redraws a contest's board. One that pings, or that nothing can reach, is posted
    // anew.
    let reposted = match contest {
        _ if !request.can_reply_publicly => None,
        Some(contest) if contest.board.is_lost(ctx.now) || !ctx.pings.is_empty() => {
            Some(show_contest(ctx, contest, None)?)
        }
        None if !is_reachable && !game.setup.private => Some(show_board(ctx, stored, None)?),
        _ => None,
    };
    if let Some(Reply { response: Response::Post(board, _), board: Some(change), .. }) = reposted {
        reply.follow_up = Some(Box::new((board, change)));
    }
    Ok(reply)
}

pub fn draw_keypad(
    ctx: &RequestContext<'_>,
    game: &Game,
    pad: &Scratchpad,
    note: Option<String>,
) -> Screen {
    view::scratchpad::keypad(ctx.request.wording, &game.view_with(&pad.notes), &pad.keypad, note)
}

fn require_numbers(game: &Game) -> Result<(), Refusal> {
    if game.puzzle.rules().kind() == Kind::Numbers { Ok(()) } else { Err(Refusal::Unknown) }
}
