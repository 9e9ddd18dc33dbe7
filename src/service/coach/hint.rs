//! Requests that need the solver. No transaction is open while it thinks.

use crate::modes::Grade;
use crate::protocol::{
    Audience, BoardChange, Placement, Refusal, Reply, Request, Response, Target,
};
use crate::service::context::RequestContext;
use crate::service::games::board::drawn_board;
use crate::service::games::find::find_game;
use crate::service::games::load::load_game;
use crate::service::{Access, Answer, Service};
use crate::solver::{self, Candidates};
use crate::store::StoredGame;
use crate::view;

/// A hint is shown only once it is paid for, and paid for only if it is still of use.
pub async fn hint(
    service: &Service,
    request: &Request,
    target: Target,
    round: Option<usize>,
) -> Answer {
    let mut ctx = RequestContext::begin(service, request, Access::Read).await?;
    let game = find_game(&mut ctx, target).await?.game;
    let taken = game.next_hint(request.player.id).map_err(|error| ctx.refuse_move(error, &game))?;
    drop(ctx);
    if round.is_some_and(|round| round != taken.round) {
        return Err(Refusal::MovedOn.into());
    }
    let clues = game.puzzle.clues().coded().ok_or(Refusal::NoHints)?;
    let work = move || solver::hint(&clues, Candidates::Secrets, taken.grade == Grade::Suggestion);
    let hint = service.solver_pool.run(work).await?;

    let mut ctx = RequestContext::begin(service, request, Access::Write).await?;
    let StoredGame { mut game, board: previous, .. } = load_game(&mut ctx, game.setup.id).await?;
    let board =
        BoardChange { drawn: drawn_board(&ctx, &game), previous, placement: Placement::Elsewhere };
    game.take_hint(taken).map_err(|error| ctx.refuse_move(error, &game))?;
    ctx.tx.insert_hint(game.setup.id, taken);
    let screen = view::coach::hint(request.wording, &game.view(), &hint);
    ctx.finish(Reply::with_board(Response::Post(screen, Audience::Player), board)).await
}
