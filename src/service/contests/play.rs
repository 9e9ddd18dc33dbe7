//! One entrant's play in a duel or race.

use super::board::{show_ended_contest, show_entry};
use super::load::{load_contest, load_contest_around, save_contest};
use crate::common::{ContestId, Player};
use crate::modes::{self, Contest, Game, MoveError};
use crate::protocol::{Refusal, Reply, Response};
use crate::rules::{Clues, Code};
use crate::service::games::load::load_game;
use crate::service::{Answer, Failure, RequestContext, privately};
use crate::solver::Strength;
use crate::store::StoredGame;
use crate::view;

pub async fn guess_in_contest(
    ctx: &mut RequestContext<'_>,
    id: ContestId,
    entry: StoredGame,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Guessed, Failure> {
    let mut stored = load_contest_around(ctx, id, Some(&entry.game)).await?;
    let game = own_entry(ctx, &stored.contest, &entry)?;
    let contest = &mut stored.contest;
    contest
        .guess(&ctx.request.player, text, &ctx.settings, ctx.now)
        .map_err(|error| ctx.refuse_move(error, &game))?;
    if let Some((clues, strength)) = modes::duel::moos_clues(contest).zip(contest.setup.strength) {
        let Some((_, guess)) = solver_move.filter(|(known, _)| *known == clues) else {
            return Ok(Guessed::Unanswered(clues, strength));
        };
        let answered = contest.guess(&Player::MOO, &guess.to_string(), &ctx.settings, ctx.now);
        answered.map_err(|_| Refusal::Fault(ctx.request.id))?;
    }
    save_contest(ctx, &mut stored).await?;
    show_entry(ctx, stored, entry).map(Box::new).map(Guessed::Played)
}

pub async fn resign(ctx: &mut RequestContext<'_>, id: ContestId, entry: StoredGame) -> Answer {
    let mut stored = load_contest_around(ctx, id, Some(&entry.game)).await?;
    let game = own_entry(ctx, &stored.contest, &entry)?;
    stored
        .contest
        .give_up(ctx.request.player.id, ctx.now)
        .map_err(|error| ctx.refuse_move(error, &game))?;
    save_contest(ctx, &mut stored).await?;
    show_entry(ctx, stored, entry)
}

fn own_entry(
    ctx: &RequestContext<'_>,
    contest: &Contest,
    entry: &StoredGame,
) -> Result<Game, Failure> {
    if entry.game.setup.starter.id != ctx.request.player.id {
        return Err(ctx.refuse_move(MoveError::NotYourGame, &entry.game).into());
    }
    Ok(contest.game_of(ctx.request.player.id)?.clone())
}

pub async fn open_contest_form(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, player) = (load_contest(ctx, id).await?, ctx.request.player.id);
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let game = stored.contest.game_of(player)?;
    stored.contest.may_guess(player).map_err(|error| ctx.refuse_move(error, game))?;
    Ok(Response::Form(view::games::guess_form(ctx.request.wording, &game.view())).into())
}

pub async fn ask_to_resign(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let game = stored.contest.game_of(ctx.request.player.id)?;
    game.may_give_up(ctx.request.actor(), ctx.now).map_err(|error| ctx.refuse_move(error, game))?;
    privately(view::games::ask_to_give_up(ctx.request.wording, &game.setup))
}

pub async fn own_board(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let entry = load_game(ctx, stored.contest.game_of(ctx.request.player.id)?.setup.id).await?;
    show_entry(ctx, stored, entry)
}

/// Moo's next guess in a duel, with the clues that it was made from.
pub type SolverMove = (Clues, Code);

pub enum Guessed {
    Played(Box<Reply>),
    /// Moo must answer this guess, and has no guess ready for these clues.
    Unanswered(Clues, Strength),
}
