//! Guessing: by command, by form and by the keypad's Enter.

use super::find::find_game;
use crate::common::{ContestId, GameId, Player, PlayerId, bail_if};
use crate::service::{Answer, Context, Result, assist, edit};

use super::target::Intent;
use crate::modes::{Draft, Game, MoveError, Scratchpad};
use crate::protocol::{Refusal, Reply, Response, Target};
use crate::rules::Spelling;
use crate::service::contests::play::own_entry;
use crate::service::contests::{load_contest_around, save_contest, show_contest, show_entry};
use crate::service::ending::save_game;
use crate::service::game_boards::{check_press, draw_with_news, show_board};
use crate::service::games::load_game;
use crate::service::scratchpad::draw_keypad;
use crate::solver::adversary;
use crate::store::{StoredContest, StoredGame};
use crate::view::games::BoardExtras;
use crate::{modes, view};

pub async fn guess(ctx: &mut Context<'_>, target: Target, text: &str) -> Answer {
    let mut stored = find_game(ctx, target, Intent::Guess(text)).await?;
    match make_move(ctx, &mut stored, text).await? {
        Ok(None) => show_board(ctx, stored).await,
        Ok(Some((contest, pings))) => Box::pin(show_entry(ctx, contest, stored, pings)).await,
        Err(error) => keep_draft(ctx, &stored.game, text, error).await,
    }
}

pub async fn enter(ctx: &mut Context<'_>, id: GameId) -> Answer {
    let request = ctx.request;
    let mut stored = load_game(ctx, id).await?;
    let pad = ctx.tx.scratchpad(id, request.player.id).await?;
    let mut played = pad.clone();
    let digits = played.keypad.enter(stored.game.puzzle.rules(), request.id);
    match make_move(ctx, &mut stored, &digits).await? {
        Ok(contest) => show_after_enter(ctx, stored, contest, &played).await,
        Err(error) => {
            let game = &stored.game;
            let refusal = ctx.refuse_move(error, &stored.game);
            // An Enter with nothing typed is most often a double tap, and needs no warning.
            let cause =
                view::refusal(request.wording, &refusal).text.filter(|_| !digits.is_empty());
            check_press(ctx, game, game.require_player(ctx.player))?;
            edit(draw_keypad(ctx, game, &pad, cause))
        }
    }
}

/// A guess that was played, or else why it changed nothing. One in a contest holds that, and the
/// players to ping.
type Move = Result<Option<(StoredContest, Vec<PlayerId>)>, MoveError>;

/// Leaves `stored` as the move left it.
async fn make_move(ctx: &mut Context<'_>, stored: &mut StoredGame, text: &str) -> Result<Move> {
    let game = &mut stored.game;
    if let Some(contest) = game.setup.mode.contest() {
        return Box::pin(guess_in_contest(ctx, contest, game, text)).await;
    }
    let mut player = ctx.request.player.clone();
    if game.setup.place.server != ctx.request.place.server
        && game.setup.mode.properties().follows_player
    {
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
        let blocked = rules.codes(&ctx.settings.blocked_words);
        let secret = ctx.solve((clues, guess, blocked), |(clues, guess, blocked), rng| {
            adversary::dodge(clues, *guess, blocked, rng)
        })?;
        if let Some(secret) = secret {
            game.puzzle.swap_secret(secret.to_word(rules));
        }
    }
    let played_at = game.time_of_move(ctx.request.id, ctx.now);
    if let Err(error) = game.guess(&player, text, &ctx.settings, played_at) {
        return Ok(Err(error));
    }
    if game.is_running() && game.colours().is_some() {
        assist::colour(ctx, game)?;
    }
    Box::pin(save_game(&mut ctx.tx, game, game.turns.len() - 1, ctx.now)).await?;
    Ok(Ok(None))
}

/// Refuses a guess, and keeps it for the form to offer again.
async fn keep_draft(ctx: &mut Context<'_>, game: &Game, text: &str, error: MoveError) -> Answer {
    let player = ctx.player;
    let refusal = ctx.refuse_move(error, game);
    bail_if!(game.require_player(player).is_err(), refusal);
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
) -> Result<Move> {
    let mut stored = load_contest_around(ctx, id, Some(entry)).await?;
    own_entry(ctx, &stored.contest, entry)?;
    let contest = &mut stored.contest;
    if let Err(error) = contest.guess(&ctx.request.player, text, &ctx.settings, ctx.now) {
        return Ok(Err(error));
    }
    if let Some((clues, strength)) = modes::duel::moos_clues(contest).zip(contest.setup.strength) {
        let blocked = clues.rules().codes(&ctx.settings.blocked_words);
        let guess = ctx.solve((clues, blocked), move |(clues, blocked), rng| {
            strength.guess(clues, blocked, rng)
        })?;
        let guess = guess.ok_or(Refusal::Fault(ctx.request.id))?;
        let answered = contest.guess(&Player::MOO, &guess.to_string(), &ctx.settings, ctx.now);
        answered.map_err(|_| Refusal::Fault(ctx.request.id))?;
    }
    let pings = save_contest(ctx, &mut stored).await?;
    entry.clone_from(stored.contest.game_of(ctx.player)?);
    Ok(Ok(Some((stored, pings))))
}

/// Keeps the keypad under the player's thumb, and has the boards catch up where they stand.
async fn show_after_enter(
    ctx: &mut Context<'_>,
    stored: StoredGame,
    contest: Option<(StoredContest, Vec<PlayerId>)>,
    pad: &Scratchpad,
) -> Answer {
    let request = ctx.request;
    let game = &stored.game;
    let shared = contest.as_ref().map(|(stored, _)| stored.contest.view());
    let below =
        shared.iter().flat_map(|race| view::contests::progress(ctx.wording, race)).collect();
    let screen = if game.is_running() {
        ctx.tx.save_scratchpad(game.setup.id, request.player.id, pad);
        ctx.tx.focus(request.place.channel, request.player.id, game.setup.id);
        view::scratchpad::keypad(ctx.wording, &game.view_with(&pad.notes), &pad.keypad, None, below)
    } else if let Some(duel) = shared.filter(|_| !game.setup.private) {
        view::contests::board(request.wording, &duel)
    } else {
        draw_with_news(ctx, request.wording, game, BoardExtras { below, ..BoardExtras::default() })
            .await?
    };
    let mut reply = Reply::from(Response::Edit(screen));
    let is_reachable =
        stored.board.iter().any(|at| at.is_reachable(ctx.now, ctx.can_use_channel()));
    // A board that pings, or that the sweeper cannot reach, is posted anew.
    let reposted = match contest {
        _ if !request.can_reply_publicly => None,
        Some((contest, pings)) if contest.board.is_lost(ctx.now) || !pings.is_empty() => {
            Some(show_contest(ctx, contest, pings)?)
        }
        None if !is_reachable && !game.setup.private => Some(show_board(ctx, stored).await?),
        _ => None,
    };
    if let Some(Reply { response: Response::Post(board, _), board: Some(change), .. }) = reposted {
        reply.follow_up = Some(Box::new((board, change)));
    }
    Ok(reply)
}
