//! Duels and races: loading one, saving it and showing its board.

pub mod lobby;
pub mod play;
pub mod rating;

use super::ending::save_game;
use super::game_boards::{new_live_board, show_board_with};
use super::outages::has_run_out;
use super::{Answer, Context, Failure, ReadContext, Result, edit, privately};
use crate::common::{BoardId, ContestId, PlayerId, Timestamp};
use crate::modes::{ContestError, ContestSetup, Format, Game};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, LiveBoard, Refusal, Reply, Response, Screen,
};
use crate::store::{Lock, StoreError, StoredContest, StoredGame, Tx};
use crate::view;
use crate::view::games::BoardExtras;
use rating::rate;

pub async fn load_contest(ctx: &mut ReadContext<'_>, id: ContestId) -> Result<StoredContest> {
    load_contest_around(ctx, id, None).await
}

/// Takes one of the contest's games as already loaded.
pub async fn load_contest_around(
    ctx: &mut ReadContext<'_>,
    id: ContestId,
    loaded: Option<&Game>,
) -> Result<StoredContest> {
    let stored = ctx.tx.contest_around(id, loaded).await?;
    let here =
        stored.filter(|stored| stored.contest.setup.place.channel == ctx.request.place.channel);
    require_current_contest(ctx, here.ok_or(Refusal::Gone)?).await
}

/// The race in this channel, and then the duel here that the player has a part in.
pub async fn live_contests(
    ctx: &mut ReadContext<'_>,
    player: PlayerId,
) -> Result<Vec<StoredContest>> {
    let mut live = Vec::new();
    for id in ctx.tx.live_contests(ctx.request.place.channel, player).await? {
        live.extend(
            Some(load_contest(ctx, id).await?).filter(|stored| stored.contest.phase.is_live()),
        );
    }
    Ok(live)
}

pub async fn live_contest(
    ctx: &mut ReadContext<'_>,
    format: Format,
    player: PlayerId,
) -> Result<Option<StoredContest>> {
    Ok(live_contests(ctx, player)
        .await?
        .into_iter()
        .find(|stored| stored.contest.setup.format == format))
}

/// One here that the player has joined, and in which play has not begun.
pub async fn waiting_contest(ctx: &mut ReadContext<'_>) -> Result<Option<StoredContest>> {
    let player = ctx.player;
    let mut live = live_contests(ctx, player).await?;
    live.retain(|stored| stored.contest.game_of(player) == Err(ContestError::NotStarted));
    Ok(live.pop())
}

/// Returns the players whom the contest's next board pings.
pub async fn save_contest(
    ctx: &mut Context<'_>,
    stored: &mut StoredContest,
) -> Result<Vec<PlayerId>, StoreError> {
    let mut called = stored.contest.players_to_call(stored.phase_as_loaded);
    called.retain(|&player| player != ctx.player && ctx.request.can_reply_publicly);
    record_change(&mut ctx.tx, stored, ctx.now).await?;
    ctx.tx.wanting_pings(called).await
}

pub async fn record_change(
    tx: &mut Tx,
    stored: &mut StoredContest,
    now: Timestamp,
) -> Result<(), StoreError> {
    rate(tx, &mut stored.contest).await?;
    stored.nudge_at = stored.contest.nudge_time();
    for (game, stored_moves) in tx.update_contest(stored) {
        save_game(tx, game, stored_moves, now).await?;
    }
    Ok(())
}

/// Every contest that a request plays in or shows passes through here.
pub async fn require_current_contest(
    ctx: &mut ReadContext<'_>,
    stored: StoredContest,
) -> Result<StoredContest> {
    let ContestSetup { id, place, .. } = stored.contest.setup;
    if has_run_out(&mut ctx.tx, &stored.contest, ctx.now).await? {
        return Err(Failure::Overdue(BoardId::Contest(id), vec![Lock::Channel(place.channel)]));
    }
    Ok(stored)
}

/// Shows one entrant's game: a racer's on a private board, and a duellist's on the public one.
pub async fn show_entry(
    ctx: &mut Context<'_>,
    mut stored: StoredContest,
    entry: StoredGame,
    pings: Vec<PlayerId>,
) -> Answer {
    let game = stored.contest.game_of(entry.game.setup.starter.id)?.clone();
    if !game.setup.private {
        return show_contest(ctx, stored, pings);
    }
    let below = view::contests::progress(ctx.wording, &stored.contest.view());
    let extras = BoardExtras { below, ..BoardExtras::default() };
    let mut reply = show_board_with(ctx, StoredGame { game, ..entry }, extras).await?;
    // The public board is deleted, or its token is dead and the bot is not in the channel.
    if stored.board.is_lost(ctx.now) && ctx.request.can_reply_publicly {
        // The token leads to the private board, until the new message's id is known.
        let address = BoardAddress { origin: ctx.request.id, token: None, message: None };
        stored.board =
            LiveBoard { address, ..new_live_board(ctx, stored.board.id, stored.board.revision) };
        ctx.tx.save_live_board(&stored.board, ctx.now);
        let screen = view::contests::board(stored.board.wording, &stored.contest.view());
        reply.follow_up = Some(Box::new((screen, BoardChange::new(stored.board, None))));
    }
    Ok(reply)
}

/// Answers a button that has outlived its contest.
pub fn show_ended_contest(ctx: &mut ReadContext<'_>, stored: StoredContest) -> Answer {
    match ctx.request.source {
        Some(source) => {
            edit(view::contests::board(ctx.wording(source.is_private), &stored.contest.view()))
        }
        None => Err(ContestError::TooLate.into()),
    }
}

pub fn show_contest(ctx: &mut Context<'_>, stored: StoredContest, pings: Vec<PlayerId>) -> Answer {
    show_contest_under(ctx, stored, Screen { pings, ..Screen::default() })
}

/// Redraws the public board if the request came from it, and otherwise posts it anew.
fn show_contest_under(
    ctx: &mut Context<'_>,
    mut stored: StoredContest,
    Screen { text, pings, .. }: Screen,
) -> Answer {
    let own = stored
        .contest
        .index_of(ctx.player)
        .and_then(|index| stored.contest.entrants[index].game_id);
    if let Some(game_id) = own {
        ctx.tx.focus(ctx.request.place.channel, ctx.player, game_id);
    }
    let previous = stored.board.address.clone();
    // An edit notifies no one, so a board that pings is posted anew.

    let is_pressed = pings.is_empty()
        && ctx
            .request
            .source
            .is_some_and(|source| !source.is_private && source.origin == Some(previous.origin));
    let origin = if is_pressed { previous.origin } else { ctx.request.id };
    stored.board = new_live_board(ctx, stored.board.id, stored.board.revision);
    stored.board.address.origin = origin;
    ctx.tx.save_live_board(&stored.board, ctx.now);
    let previous = Some(previous).filter(|previous| *previous != BoardAddress::NOWHERE);
    let screen = Screen {
        text,
        pings,
        ..view::contests::board(stored.board.wording, &stored.contest.view())
    };
    let response = if is_pressed {
        Response::Edit(screen)
    } else {
        ctx.require_public_replies()?;
        Response::Post(screen, Audience::Everyone)
    };
    Ok(Reply::with_board(response, BoardChange::new(stored.board, previous)))
}

pub async fn show_waiting(ctx: &mut ReadContext<'_>) -> Answer {
    let waiting = contests_awaiting(ctx).await?;
    let views: Vec<_> = waiting.iter().map(|stored| stored.contest.view()).collect();
    privately(view::contests::waiting(ctx.wording, ctx.player, &views))
}

/// The most urgent comes first.
pub async fn contests_awaiting(ctx: &mut ReadContext<'_>) -> Result<Vec<StoredContest>> {
    let player = ctx.player;
    let mut waiting = Vec::new();
    for id in ctx.tx.live_contests_anywhere(player).await? {
        if let Some(stored) =
            ctx.tx.contest(id).await?.filter(|stored| stored.contest.awaits(player))
        {
            waiting.push(require_current_contest(ctx, stored).await?);
        }
    }
    waiting.sort_by_key(|stored| stored.contest.deadline);
    Ok(waiting)
}
