//! Gathers what [`choose_game`] needs, and explains why there is no game.

use itertools::Itertools;

use super::target::{Intent, JUST_ENDED, Meant, Situation, choose_game, has_just_ended};
use crate::common::GameId;
use crate::modes::{ContestError, Ending, Game, Outcome, Ownership, Pace};
use crate::protocol::{Action, Refusal, Target};
use crate::service::contests::{load_contest, waiting_contest};
use crate::service::games::{finished_games, load_game, require_current};
use crate::service::{ReadContext, Result};
use crate::store::{StoredGame, WantedGames};

/// The game that a move is for. It may have ended, since a button can outlive its game.
pub async fn find_game(
    ctx: &mut ReadContext<'_>,
    target: Target,
    intent: Intent<'_>,
) -> Result<StoredGame> {
    match look_for_game(ctx, target, intent).await? {
        Some(stored) => Ok(stored),
        None => Err(explain_no_game(ctx, target).await?.into()),
    }
}

/// A move in the game that the player last turned to takes one read. The rest is loaded only where
/// it could change the choice.
pub async fn look_for_game(
    ctx: &mut ReadContext<'_>,
    target: Target,
    intent: Intent<'_>,
) -> Result<Option<StoredGame>> {
    if let Target::Game(id) = target {
        return load_game(ctx, id).await.map(Some);
    }
    let player = ctx.player;
    let mut games = ctx.games(WantedGames::Running(ctx.request.place.channel, player)).await?;
    games.retain(|stored| target.allows(&stored.game));
    let own = games.iter().find(|stored| stored.game.setup.mode.ownership() == Ownership::Solo);
    let focus = own.and_then(|stored| stored.focus);
    let running: Vec<_> = games.iter().map(|stored| &stored.game).collect();

    let (mut is_in_lobby, mut ended, mut awaited) = (false, None, Vec::new());
    if target == Target::Current {
        if running.iter().all(|game| Some(game.setup.id) != focus) {
            is_in_lobby = is_lobby(ctx, focus).await?;
            ended = ended_game(ctx, focus, &running).await?;
        }
        for game in running.iter().filter(|game| running.len() > 1 && Some(game.setup.id) != focus)
        {
            awaited.extend(is_awaited(ctx, game).await?.then_some(game.setup.id));
        }
    }
    let (now, ended) = (ctx.now, ended.as_ref());
    let here = Situation { player, now, running, focus, is_in_lobby, ended, awaited };
    let id = match choose_game(target, intent, &here) {
        Meant::Game(game) => game.setup.id,
        Meant::NoGame => return Ok(None),
        Meant::TooLate(game) => return Err(Refusal::over(&game.view()).into()),
        Meant::Ask => return Err(which_game(intent, &here.running).into()),
    };
    let chosen = games.into_iter().find(|stored| stored.game.setup.id == id);
    let Some(stored) = chosen else { return Ok(None) };
    require_current(ctx, stored).await.map(Some)
}

async fn is_lobby(ctx: &mut ReadContext<'_>, focus: Option<GameId>) -> Result<bool> {
    if focus.is_none() {
        return Ok(false);
    }
    let waiting = waiting_contest(ctx).await?;
    Ok(waiting.is_some_and(|stored| {
        stored.contest.entrants.iter().any(|entrant| entrant.game_id == focus)
    }))
}

async fn ended_game(
    ctx: &mut ReadContext<'_>,
    focus: Option<GameId>,
    running: &[&Game],
) -> Result<Option<Game>> {
    let id = match (focus, running) {
        // The focus is stored with a player's running games, so it is lost when a contest ends
        // their last.
        (None, [shared]) => {
            let since = shared.started_at.max(ctx.now - JUST_ENDED);
            ctx.tx.entry_ended_since(ctx.request.place.channel, ctx.player, since).await?
        }
        _ => focus,
    };
    let Some(id) = id else { return Ok(None) };
    Ok(ctx.tx.game(id).await?.map(|stored| stored.game))
}

async fn is_awaited(ctx: &mut ReadContext<'_>, game: &Game) -> Result<bool> {
    let Some(id) = game.setup.mode.contest() else { return Ok(false) };
    let contest = load_contest(ctx, id).await?.contest;
    Ok(contest.setup.properties().pace == Pace::Live && contest.may_guess(ctx.player).is_ok())
}

fn which_game(intent: Intent<'_>, running: &[&Game]) -> Refusal {
    let action = if let Intent::GiveUp = intent { Action::AskToGiveUp } else { Action::GuessForm };
    let games = running.iter().map(|game| &game.setup).sorted_by_key(|setup| setup.id);
    Refusal::WhichGame(games.map(|setup| (setup.clone(), action(setup.id))).collect())
}

pub async fn explain_no_game(ctx: &mut ReadContext<'_>, target: Target) -> Result<Refusal> {
    if waiting_contest(ctx).await?.is_some() {
        return Ok(ContestError::NotStarted.into());
    }
    let (player, today) = (ctx.player, ctx.today());
    let ownership =
        if let Target::Running(ownership) = target { ownership } else { Ownership::Solo };
    if let Some(game) = finished_games(ctx, target).await?.pop()
        && (game.is_secret_withheld || has_just_ended(&game, ctx.now) || left_it_idle(ctx, &game))
    {
        return Ok(Refusal::over(&game.view()));
    }
    Ok(match ctx.tx.open_daily(player, today).await?.filter(|_| ownership == Ownership::Solo) {
        Some(kind) => Refusal::OpenDaily(kind),
        None => ctx.require_allowed_channel().err().unwrap_or(Refusal::NoGame(ownership)),
    })
}

fn left_it_idle(ctx: &ReadContext<'_>, game: &Game) -> bool {
    let is_idle = |end: Ending| matches!(end.outcome, Outcome::Abandoned | Outcome::OutOfTime);
    game.setup.starter.id == ctx.player && game.ending.is_some_and(is_idle)
}
