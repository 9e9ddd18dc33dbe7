//! What the Guess button opens.

use super::board::unless_refused;
use super::load::load_game;
use crate::common::GameId;
use crate::modes::{Game, MoveError};
use crate::protocol::Response;
use crate::rules::Kind;
use crate::service::contests::load::load_contest;
use crate::service::scratchpad::keypad::draw_keypad;
use crate::service::{Answer, Failure, RequestContext, privately};
use crate::store::StoredGame;
use crate::view;

pub async fn open_guess_form(ctx: &mut RequestContext<'_>, id: GameId) -> Answer {
    let (game, verdict) = game_and_turn(ctx, id).await?;
    let input = ask_for_guess(ctx, &game).await;
    unless_refused(ctx, verdict, &game, input)
}

/// Opens the form, or the keypad for a player who has chosen that.
pub async fn ask_for_guess(ctx: &mut RequestContext<'_>, game: &Game) -> Answer {
    let player = ctx.request.player.id;
    let pad = ctx.tx.scratchpad(game.setup.id, player).await?;
    if game.puzzle.rules().kind() == Kind::Numbers
        && ctx.tx.player_settings(player).await?.prefers_keypad
    {
        return privately(draw_keypad(ctx, game, &pad, None));
    }
    let (view, draft) = (game.view_with(&pad.notes), pad.draft.current(game, player));
    Ok(Response::Form(view::games::guess_form(ctx.request.wording, &view, draft)).into())
}

/// The game as its contest's deadline leaves it, and whether the player may guess in it now.
pub async fn game_and_turn(
    ctx: &mut RequestContext<'_>,
    id: GameId,
) -> Result<(Game, Result<(), MoveError>), Failure> {
    let (StoredGame { mut game, .. }, player) = (load_game(ctx, id).await?, ctx.request.player.id);
    let mut turn = Ok(());
    if let Some(contest) = game.setup.mode.contest() {
        let contest = load_contest(ctx, contest).await?.contest;
        game = contest.game_of(game.setup.starter.id)?.clone();
        turn = contest.may_guess(player);
    }
    let verdict = game.may_guess(player, &ctx.settings, ctx.now).and(turn);
    Ok((game, verdict))
}
