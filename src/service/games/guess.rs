//! Guessing: by command, by form and by the keypad's Enter.

use super::board::{drawn_board, show_board, unless_refused};
use super::find::find_game;
use super::load::load_game;
use super::solver_move::{Question, SolverMove};
use crate::common::GameId;
use crate::modes::{Draft, Game, MoveError};
use crate::protocol::{Reply, Request, Response, Target};
use crate::rules::Spelling;
use crate::service::contests::board::show_entry;
use crate::service::contests::play::{Move, guess_in_contest};
use crate::service::cups::play::record_round;
use crate::service::dailies::offers::{after_guess, with_extras};
use crate::service::scratchpad::keypad::{draw_keypad, show_after_enter};
use crate::service::{Access, Answer, Failure, RequestContext, Service, edit};
use crate::store::StoredGame;
use crate::view;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Text(Target, &'a str),
    Keypad(GameId),
}

enum Guessed {
    Answered(Box<Reply>),
    NeedsSolver(Question),
}

/// No transaction may be open while Moo thinks. So the guess is rolled back, and played again
/// together with Moo's answer.
pub async fn guess(service: &Service, request: &Request, input: Input<'_>) -> Answer {
    let mut solver_move = None;
    loop {
        let mut ctx = RequestContext::begin(service, request, Access::Write).await?;
        let guessed = match input {
            Input::Text(target, text) => guess_text(&mut ctx, target, text, solver_move).await?,
            Input::Keypad(id) => Box::pin(enter(&mut ctx, id, solver_move)).await?,
        };
        let question = match guessed {
            Guessed::Answered(reply) => return ctx.finish(*reply).await,
            Guessed::NeedsSolver(question) => question,
        };
        drop(ctx);
        solver_move = Some(Box::pin(question.ask(service)).await?);
    }
}

async fn guess_text(
    ctx: &mut RequestContext<'_>,
    target: Target,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Guessed, Failure> {
    let mut stored = find_game(ctx, target).await?;
    let reply = match make_move(ctx, &mut stored, text, solver_move).await? {
        Move::Played(extras) => with_extras(show_board(ctx, stored, None)?, *extras),
        Move::PlayedInContest(contest) => show_entry(ctx, *contest, stored)?,
        Move::Refused(error) => refuse_and_keep_draft(ctx, &stored.game, text, error).await?,
        Move::NeedsSolver(question) => return Ok(Guessed::NeedsSolver(question)),
    };
    Ok(Guessed::Answered(Box::new(reply)))
}

async fn enter(
    ctx: &mut RequestContext<'_>,
    id: GameId,
    solver_move: Option<SolverMove>,
) -> Result<Guessed, Failure> {
    let (request, mut stored) = (ctx.request, load_game(ctx, id).await?);
    let (pad, shown) =
        (ctx.tx.scratchpad(id, request.player.id).await?, drawn_board(ctx, &stored.game));
    let mut played = pad.clone();
    let digits = played.keypad.enter(stored.game.puzzle.rules(), request.id);
    let reply = match make_move(ctx, &mut stored, &digits, solver_move).await? {
        Move::Played(extras) => {
            with_extras(show_after_enter(ctx, stored, None, &played, shown)?, *extras)
        }
        Move::PlayedInContest(contest) => {
            show_after_enter(ctx, stored, Some(*contest), &played, shown)?
        }
        Move::Refused(error) => {
            let (game, refusal) = (&stored.game, ctx.refuse_move(error, &stored.game));
            // An Enter with nothing typed is most often a double tap, and needs no warning.
            let cause =
                view::refusal(request.wording, &refusal).text.filter(|_| !digits.is_empty());
            let keypad = draw_keypad(ctx, game, &pad, cause);
            unless_refused(ctx, game.require_player(request.player.id), game, edit(keypad))?
        }
        Move::NeedsSolver(question) => return Ok(Guessed::NeedsSolver(question)),
    };
    Ok(Guessed::Answered(Box::new(reply)))
}

/// Leaves `stored` as the move left it.
async fn make_move(
    ctx: &mut RequestContext<'_>,
    stored: &mut StoredGame,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Move, Failure> {
    let game = &mut stored.game;
    if let Some(contest) = game.setup.mode.contest() {
        return Box::pin(guess_in_contest(ctx, contest, game, text, solver_move)).await;
    }
    let mut player = ctx.request.player.clone();
    if game.setup.place.server != ctx.request.place.server {
        // A nickname belongs to its server, and this daily began in another.
        player.name.clone_from(&game.setup.starter.name);
    }
    if game.puzzle.rules().adversary()
        && let Ok(guess) = game.read_guess(player.id, text, &ctx.settings, ctx.now)
        && let Some((clues, guess)) = game.puzzle.clues().coded().zip(guess.code())
    {
        let rules = clues.rules();
        let question =
            Question::Dodge { clues, guess, blocked: rules.codes(&ctx.settings.blocked_words) };
        let Some(secret) = question.answer_in(solver_move) else {
            return Ok(Move::NeedsSolver(question));
        };
        if let Some(secret) = secret {
            game.puzzle.swap_secret(secret.to_word(rules));
        }
    }
    if let Err(error) = game.guess(&player, text, &ctx.settings, ctx.now) {
        return Ok(Move::Refused(error));
    }
    ctx.tx.update_game(game, game.turns.len() - 1);
    Box::pin(record_round(ctx, game)).await?;
    Ok(Move::Played(Box::new(after_guess(ctx, game).await?)))
}

async fn refuse_and_keep_draft(
    ctx: &mut RequestContext<'_>,
    game: &Game,
    text: &str,
    error: MoveError,
) -> Answer {
    let (player, refusal) = (ctx.request.player.id, ctx.refuse_move(error, game));
    if game.require_player(player).is_err() {
        return Err(refusal.into());
    }
    let mut pad = ctx.tx.scratchpad(game.setup.id, player).await?;
    pad.draft = Draft::new(text, game, player);
    ctx.tx.save_scratchpad(game.setup.id, player, &pad);
    Ok(Response::Refuse(view::refused_guess(ctx.request.wording, &refusal, &pad.draft.text)).into())
}
