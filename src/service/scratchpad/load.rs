//! Loads a game together with one player's scratchpad.

use crate::common::GameId;
use crate::modes::{Game, MoveError, Scratchpad};
use crate::service::games::board::draw_board;
use crate::service::games::load::load_game;
use crate::service::{Answer, Failure, RequestContext, edit};
use crate::store::StoredGame;

pub async fn load_with_scratchpad(
    ctx: &mut RequestContext<'_>,
    id: GameId,
) -> Result<(StoredGame, Scratchpad), Failure> {
    Ok((load_game(ctx, id).await?, ctx.tx.scratchpad(id, ctx.request.player.id).await?))
}

/// The answer for someone who cannot play in this game. A message that has outlived it shows its
/// end.
pub fn turn_away(ctx: &RequestContext<'_>, game: &Game) -> Option<Answer> {
    Some(match game.require_player(ctx.request.player.id).err()? {
        MoveError::Over => {
            edit(draw_board(ctx, ctx.wording(ctx.request.source_is_private()), game, 0))
        }
        error => Err(ctx.refuse_move(error, game).into()),
    })
}
