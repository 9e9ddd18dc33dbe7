//! Guessing: by command, by form and by the keypad's Enter.

use super::find::find_game;
use super::solver_move::{Question, SolverMove};
use super::target::Intent;
use crate::common::{ContestId, GameId, Player, PlayerId};
use crate::modes::{Draft, Game, MoveError, Scratchpad};
use crate::protocol::{BoardChange, DrawnBoard, Placement, Refusal, Reply, Response, Target};
use crate::ranking::Milestone;
use crate::rules::Spelling;
use crate::service::contests::play::own_entry;
use crate::service::contests::{News, load_contest_around, save_contest, show_contest, show_entry};
use crate::service::context::{Access, Context};
use crate::service::cups::require_open_cup;
use crate::service::ending::save_game;
use crate::service::games::{draw_board, drawn_board, load_game, show_board, unless_refused};
use crate::service::news::DailyNews;
use crate::service::scratchpad::draw_keypad;
use crate::service::{Answer, Call, Result, edit};
use crate::store::{StoredContest, StoredGame};
use crate::{modes, view};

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
pub async fn guess(call: Call<'_>, input: Input<'_>) -> Answer {
    let mut solver_move = None;
    loop {
        let mut ctx = Context::begin(call, Access::Write).await?;
        let guessed = match input {
            Input::Text(target, text) => guess_text(&mut ctx, target, text, solver_move).await?,
            Input::Keypad(id) => Box::pin(enter(&mut ctx, id, solver_move)).await?,
        };
        let question = match guessed {
            Guessed::Answered(reply) => return ctx.finish(*reply).await,
            Guessed::NeedsSolver(question) => question,
        };
        drop(ctx);
        solver_move = Some(Box::pin(question.ask(call)).await?);
    }
}

async fn guess_text(
    ctx: &mut Context<'_>,
    target: Target,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Guessed> {
    let mut stored = find_game(ctx, target, Intent::Guess(text)).await?;
    let reply = match make_move(ctx, &mut stored, text, solver_move).await? {
        Move::Played { contest, milestones } => {
            let news = Box::pin(DailyNews::gather(ctx, &stored.game, milestones)).await?;
            let reply = match contest.map(|contest| *contest) {
                Some((contest, pings)) => show_entry(ctx, contest, stored, pings)?,
                None => show_board(ctx, stored, None)?,
            };
            news.added_to(reply)
        }
        Move::Refused(error) => refuse_and_keep_draft(ctx, &stored.game, text, error).await?,
        Move::NeedsSolver(question) => return Ok(Guessed::NeedsSolver(question)),
    };
    Ok(Guessed::Answered(Box::new(reply)))
}

async fn enter(
    ctx: &mut Context<'_>,
    id: GameId,
    solver_move: Option<SolverMove>,
) -> Result<Guessed> {
    let request = ctx.request;
    let mut stored = load_game(ctx, id).await?;
    let pad = ctx.tx.scratchpad(id, request.player.id).await?;
    let shown = drawn_board(ctx, &stored.game);
    let mut played = pad.clone();
    let digits = played.keypad.enter(stored.game.puzzle.rules(), request.id);
    let reply = match make_move(ctx, &mut stored, &digits, solver_move).await? {
        Move::Played { contest, milestones } => {
            let news = Box::pin(DailyNews::gather(ctx, &stored.game, milestones)).await?;
            let reply =
                show_after_enter(ctx, stored, contest.map(|contest| *contest), &played, shown)?;
            news.added_to(reply)
        }
        Move::Refused(error) => {
            let game = &stored.game;
            let refusal = ctx.refuse_move(error, &stored.game);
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
    ctx: &mut Context<'_>,
    stored: &mut StoredGame,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Move> {
    let game = &mut stored.game;
    if let Some(contest) = game.setup.mode.contest() {
        return Box::pin(guess_in_contest(ctx, contest, game, text, solver_move)).await;
    }
    let mut player = ctx.request.player.clone();
    if game.setup.place.server != ctx.request.place.server {
        // A nickname belongs to its server, and this daily began in another.
        player.name.clone_from(&game.setup.starter.name);
        // So do its allowed words.
        ctx.settings.allowed_words.clear();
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
    let played_at = game.time_of_move(ctx.request.id, ctx.now);
    if let Err(error) = game.guess(&player, text, &ctx.settings, played_at) {
        return Ok(Move::Refused(error));
    }
    Box::pin(require_open_cup(ctx, game)).await?;
    let milestones = Box::pin(save_game(&mut ctx.tx, game, game.turns.len() - 1, ctx.now)).await?;
    Ok(Move::Played { contest: None, milestones })
}

async fn refuse_and_keep_draft(
    ctx: &mut Context<'_>,
    game: &Game,
    text: &str,
    error: MoveError,
) -> Answer {
    let player = ctx.player;
    let refusal = ctx.refuse_move(error, game);
    if game.require_player(player).is_err() {
        return Err(refusal.into());
    }
    let mut pad = ctx.tx.scratchpad(game.setup.id, player).await?;
    pad.draft = Draft::new(text, game, player);
    ctx.tx.save_scratchpad(game.setup.id, player, &pad);
    Ok(Response::Refuse(view::refused_guess(ctx.wording, &refusal, &pad.draft.text)).into())
}

async fn guess_in_contest(
    ctx: &mut Context<'_>,
    id: ContestId,
    entry: &mut Game,
    text: &str,
    solver_move: Option<SolverMove>,
) -> Result<Move> {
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
    let News { pings, milestones } = save_contest(ctx, &mut stored).await?;
    entry.clone_from(stored.contest.game_of(ctx.player)?);
    Ok(Move::Played { contest: Some(Box::new((stored, pings))), milestones })
}

/// What came of a guess. Only a played one has changed anything.
enum Move {
    /// A guess in a contest holds that, and the players to ping.
    Played {
        contest: Option<Box<(StoredContest, Vec<PlayerId>)>>,
        milestones: Vec<Milestone>,
    },
    Refused(MoveError),
    /// Moo must answer this guess, and has no answer ready.
    NeedsSolver(Question),
}

/// Keeps the keypad under the player's thumb, and has the boards catch up where they stand.
fn show_after_enter(
    ctx: &mut Context<'_>,
    stored: StoredGame,
    contest: Option<(StoredContest, Vec<PlayerId>)>,
    pad: &Scratchpad,
    shown_before: DrawnBoard,
) -> Answer {
    let request = ctx.request;
    let game = &stored.game;
    let mut screen = if game.is_running() {
        ctx.tx.save_scratchpad(game.setup.id, request.player.id, pad);
        ctx.tx.focus(request.place.channel, request.player.id, game.setup.id);
        draw_keypad(ctx, game, pad, None)
    } else if let Some((StoredContest { contest, .. }, _)) =
        contest.as_ref().filter(|_| !game.setup.private)
    {
        view::contests::board(request.wording, &contest.view())
    } else {
        draw_board(ctx, request.wording, game, 0)
    };
    if let Some((StoredContest { contest, .. }, _)) = &contest {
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
        Some((contest, pings)) if contest.board.is_lost(ctx.now) || !pings.is_empty() => {
            Some(show_contest(ctx, contest, pings)?)
        }
        None if !is_reachable && !game.setup.private => Some(show_board(ctx, stored, None)?),
        _ => None,
    };
    if let Some(Reply { response: Response::Post(board, _), board: Some(change), .. }) = reposted {
        reply.follow_up = Some(Box::new((board, change)));
    }
    Ok(reply)
}
