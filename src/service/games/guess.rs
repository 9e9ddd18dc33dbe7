//! Guessing and giving up.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::board::{show_board, unless_refused};
use super::find::find_game;
use super::load::load_game;
use crate::common::GameId;
use crate::modes::{Game, MoveError};
use crate::protocol::{Refusal, Request, Response, Target};
use crate::service::contests::load::load_contest;
use crate::service::contests::play::{Guessed, SolverMove, guess_in_contest};
use crate::service::dailies::play::update_streak;
use crate::service::{Access, Answer, Failure, RequestContext, Service};
use crate::store::StoredGame;
use crate::view;

/// No transaction may be open while Moo thinks. So the guess is rolled back, and played again
/// together with Moo's answer.
pub async fn guess(service: &Service, request: &Request, target: Target, text: &str) -> Answer {
    let mut solver_move = None;
    loop {
        let mut ctx = RequestContext::begin(service, request, Access::Write).await?;
        let (clues, strength) = match play_guess(&mut ctx, target, text, solver_move).await? {
            Guessed::Played(reply) => return ctx.finish(*reply).await,
            Guessed::Unanswered(clues, strength) => (clues, strength),
        };
        drop(ctx);
        let mut rng = StdRng::from_rng(&mut *service.rng());
        let think = move || strength.guess(&clues, &mut rng).map(|guess| (clues, guess));
        solver_move =
            Some(service.solver_pool.run(think).await?.ok_or(Refusal::Fault(request.id))?);
    }
}

async fn play_guess(
    ctx: &mut RequestContext<'_>,
    target: Target,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Guessed, Failure> {
    let mut stored = find_game(ctx, target).await?;
    if let Some(contest) = stored.game.setup.mode.contest() {
        return Box::pin(guess_in_contest(ctx, contest, stored, text, solver_move)).await;
    }
    let game = &mut stored.game;
    let mut player = ctx.request.player.clone();
    if game.setup.place.server != ctx.request.place.server {
        // A nickname belongs to its server, and this daily began in another.
        player.name.clone_from(&game.setup.starter.name);
    }

    game.guess(&player, text, &ctx.settings, ctx.now)
        .map_err(|error| ctx.refuse_move(error, game))?;
    ctx.tx.update_game(game, game.turns.len() - 1);
    let note = update_streak(ctx, game).await?;
    show_board(ctx, stored, note).map(Box::new).map(Guessed::Played)
}

pub async fn open_guess_form(ctx: &mut RequestContext<'_>, id: GameId) -> Answer {
    let (game, verdict) = game_and_turn(ctx, id).await?;
    let form = Response::Form(view::games::guess_form(ctx.request.wording, &game.view()));
    unless_refused(ctx, verdict, &game, Ok(form.into()))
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
