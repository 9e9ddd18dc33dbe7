//! One entrant's play in a duel or race.

use super::board::{show_ended_contest, show_entry};
use super::load::{load_contest, load_contest_around, save_contest};
use crate::common::{ContestId, Player};
use crate::modes::{self, Contest, Game, MoveError};
use crate::protocol::{ContestStep, NotesStep, Refusal, Screen};
use crate::service::games::form::ask_for_guess;
use crate::service::games::load::load_game;
use crate::service::games::solver_move::{Question, SolverMove};
use crate::service::scratchpad::keypad::show_keypad;
use crate::service::scratchpad::notes::take_notes;
use crate::service::{Answer, Failure, RequestContext, privately};
use crate::store::{StoredContest, StoredGame};
use crate::view;

pub async fn guess_in_contest(
    ctx: &mut RequestContext<'_>,
    id: ContestId,
    entry: &mut Game,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Move, Failure> {
    let mut stored = load_contest_around(ctx, id, Some(entry)).await?;
    own_entry(ctx, &stored.contest, entry)?;
    let contest = &mut stored.contest;
    if let Err(error) = contest.guess(&ctx.request.player, text, &ctx.settings, ctx.now) {
        return Ok(Move::Refused(error));
    }
    if let Some((clues, strength)) = modes::duel::moos_clues(contest).zip(contest.setup.strength) {
        let blocked = clues.rules().codes(&ctx.settings.blocked_words);
        let question = Question::Guess { clues, strength, blocked };
        let Some(guess) = question.answer_in(solver_move) else {
            return Ok(Move::NeedsSolver(question));
        };
        let guess = guess.ok_or(Refusal::Fault(ctx.request.id))?;
        let answered = contest.guess(&Player::MOO, &guess.to_string(), &ctx.settings, ctx.now);
        answered.map_err(|_| Refusal::Fault(ctx.request.id))?;
    }
    save_contest(ctx, &mut stored).await?;
    entry.clone_from(stored.contest.game_of(ctx.request.player.id)?);
    Ok(Move::PlayedInContest(Box::new(stored)))
}

pub async fn resign(ctx: &mut RequestContext<'_>, id: ContestId, entry: StoredGame) -> Answer {
    let mut stored = load_contest_around(ctx, id, Some(&entry.game)).await?;
    let game = own_entry(ctx, &stored.contest, &entry.game)?;
    stored
        .contest
        .give_up(ctx.request.player.id, ctx.now)
        .map_err(|error| ctx.refuse_move(error, &game))?;
    save_contest(ctx, &mut stored).await?;
    show_entry(ctx, stored, entry)
}

fn own_entry(ctx: &RequestContext<'_>, contest: &Contest, entry: &Game) -> Result<Game, Failure> {
    if entry.setup.starter.id != ctx.request.player.id {
        return Err(ctx.refuse_move(MoveError::NotYourGame, entry).into());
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
    ask_for_guess(ctx, game).await
}

/// Opens the player's own keypad or notes, from the board that all entrants share.
pub async fn open_scratchpad(
    ctx: &mut RequestContext<'_>,
    id: ContestId,
    step: ContestStep,
) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let (player, game) = (ctx.request.player.id, stored.contest.game_of(ctx.request.player.id)?);
    game.require_player(player).map_err(|error| ctx.refuse_move(error, game))?;
    match step {
        ContestStep::Keypad => show_keypad(ctx, game.setup.id, false).await,
        _ => take_notes(ctx, game.setup.id, &NotesStep::Open).await,
    }
}

pub async fn own_secret(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let secret = modes::duel::secret_set_by(&stored.contest, ctx.request.player.id)?;
    privately(view::contests::own_secret(ctx.request.wording, &secret))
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

/// What came of a guess. Only a played one has changed anything.
pub enum Move {
    /// Holds text and buttons to add to the board.
    Played(Box<Screen>),
    PlayedInContest(Box<StoredContest>),
    Refused(MoveError),
    /// Moo must answer this guess, and has no answer ready.
    NeedsSolver(Question),
}
