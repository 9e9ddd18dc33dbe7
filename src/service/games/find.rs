//! Which game a request means.

use std::time::Duration;

use super::load::{expire_if_due, finished_games, load_game};
use crate::common::GameId;
use crate::modes::{ContestError, Game, Outcome, Ownership};
use crate::protocol::{Action, Control, Refusal, Target};
use crate::rules::{Spelling, Word};
use crate::service::contests::load::{load_contest, waiting_contest};
use crate::service::{Failure, RequestContext};
use crate::store::StoredGame;

/// The game that a move is for. It may have ended: by a button that outlived it, or by lying
/// idle until now.
pub async fn find_game(
    ctx: &mut RequestContext<'_>,
    target: Target,
) -> Result<StoredGame, Failure> {
    match look_for_game(ctx, target).await? {
        Some(stored) => Ok(stored),
        None => Err(explain_no_game(ctx, target).await?.into()),
    }
}

pub async fn look_for_game(
    ctx: &mut RequestContext<'_>,
    target: Target,
) -> Result<Option<StoredGame>, Failure> {
    if let Target::Game(id) = target {
        return load_game(ctx, id).await.map(Some);
    }
    let mut games = ctx.tx.running_games(ctx.request.place.channel, ctx.request.player.id).await?;
    games.retain(|stored| target.admits(&stored.game));
    let is_own = |game: &Game| game.setup.mode.ownership() == Ownership::Solo;
    let focus = games.iter().find(|stored| is_own(&stored.game)).and_then(|stored| stored.focus);
    let is_focus = |game: &Game| Some(game.setup.id) == focus;
    let is_stray = target == Target::Current && !games.iter().any(|stored| is_focus(&stored.game));
    if is_stray {
        if is_waiting_for(ctx, focus).await? {
            return Ok(None);
        }
        refuse_if_beaten_to_it(ctx, focus, &games).await?;
    }
    let rank = |game: &Game| {
        let is_alive = game.abandoned_at().is_none_or(|at| at > ctx.now);
        let is_named = target != Target::Current && game.setup.mode.properties().is_exclusive;
        (is_alive, is_named, is_focus(game), is_own(game), game.active_at())
    };
    // There is one try at a daily, so no stray move may fall back on it.
    let is_open = |&index: &usize| !is_stray || games[index].game.setup.mode.daily().is_none();
    let Some(chosen) =
        (0..games.len()).filter(is_open).max_by_key(|&index| rank(&games[index].game))
    else {
        return Ok(None);
    };
    ask_if_in_doubt(ctx, target, &games[chosen].game, focus, &games).await?;
    Ok(Some(expire_if_due(ctx, games.swap_remove(chosen))))
}

pub async fn explain_no_game(
    ctx: &mut RequestContext<'_>,
    target: Target,
) -> Result<Refusal, Failure> {
    if waiting_contest(ctx).await?.is_some() {
        return Ok(ContestError::NotStarted.into());
    }
    let ownership =
        if let Target::Running(ownership) = target { ownership } else { Ownership::Solo };
    Ok(match finished_games(ctx, target).await?.pop() {
        Some(game)
            if game.is_secret_withheld
                || has_just_ended(ctx, &game)
                || left_it_idle(ctx, &game) =>
        {
            Refusal::over(&game.view())
        }
        _ => match ctx
            .tx
            .open_daily(ctx.request.player.id)
            .await?
            .filter(|_| ownership == Ownership::Solo)
        {
            Some(kind) => Refusal::OpenDaily(kind),
            None => ctx.require_allowed_channel().err().unwrap_or(Refusal::NoGame(ownership)),
        },
    })
}

fn left_it_idle(ctx: &RequestContext<'_>, game: &Game) -> bool {
    game.setup.starter.id == ctx.request.player.id
        && game.ending.is_some_and(|ending| ending.outcome == Outcome::Abandoned)
}

/// Among several games, a move is not guessed at where a wrong guess would cost dear: the one
/// answer to a logic puzzle, or a duel or race that waits while the player has turned elsewhere.
async fn ask_if_in_doubt(
    ctx: &mut RequestContext<'_>,
    target: Target,
    chosen: &Game,
    focus: Option<GameId>,
    running: &[StoredGame],
) -> Result<(), Failure> {
    let control = match ctx.request.action {
        Action::Guess { .. } if running.len() > 1 => Control::Guess,
        Action::GiveUp(_) if running.len() > 1 => Control::AskToGiveUp,
        _ => return Ok(()),
    };
    let setups = running.iter().map(|stored| &stored.game.setup);
    let mut is_in_doubt = chosen.setup.mode.properties().has_one_answer;
    for setup in setups.clone().filter(|setup| target == Target::Current && Some(setup.id) != focus)
    {
        let Some(id) = setup.mode.contest() else { continue };
        let contest = load_contest(ctx, id).await?.contest;
        // Moo itself does not mind waiting.
        is_in_doubt |=
            contest.setup.strength.is_none() && contest.may_guess(ctx.request.player.id).is_ok();
    }
    if !is_in_doubt {
        return Ok(());
    }
    let mut choices: Vec<_> = setups.map(|setup| (setup.clone(), control(setup.id))).collect();
    choices.sort_by_key(|(setup, _)| setup.id);
    Err(Refusal::WhichGame(choices).into())
}

/// Whether the player last turned to a contest in which play has not begun.
async fn is_waiting_for(
    ctx: &mut RequestContext<'_>,
    focus: Option<GameId>,
) -> Result<bool, Failure> {
    if focus.is_none() {
        return Ok(false);
    }
    let waiting = waiting_contest(ctx).await?;
    Ok(waiting.is_some_and(|stored| {
        stored.contest.entrants.iter().any(|entrant| entrant.game_id == focus)
    }))
}

/// What was meant for a game that someone else has just ended must not fall on another game of
/// the sender's: a giving up, a hint, the second of two winning guesses, or a guess in a contest.
/// Any other guess could be meant for either.
async fn refuse_if_beaten_to_it(
    ctx: &mut RequestContext<'_>,
    focus: Option<GameId>,
    running: &[StoredGame],
) -> Result<(), Failure> {
    let meant = match (focus, running) {
        // A player's focus goes with their last running game, which a contest can end under them.
        (None, [shared]) => {
            let since = shared.game.started_at.max(ctx.now - JUST_ENDED);
            ctx.tx
                .entry_ended_since(ctx.request.place.channel, ctx.request.player.id, since)
                .await?
        }
        _ => focus,
    };
    let Some(id) = meant else { return Ok(()) };
    let Some(StoredGame { game, .. }) = ctx.tx.game(id).await? else { return Ok(()) };
    let was_cut_short = game
        .ending
        .is_some_and(|end| matches!(end.outcome, Outcome::OutOfTime | Outcome::CalledOff));
    let was_meant_for_it = match &ctx.request.action {
        Action::Guess { text, .. } => {
            was_cut_short
                || game.setup.mode.ownership() == Ownership::Channel
                    && Word::read(game.puzzle.rules(), text) == Ok(game.puzzle.secret())
        }
        Action::GiveUp(_) | Action::Hint(_) => {
            was_cut_short || game.last_player().id != ctx.request.player.id && game.puzzle.is_over()
        }
        _ => false,
    };
    if was_meant_for_it && has_just_ended(ctx, &game) {
        return Err(Refusal::over(&game.view()).into());
    }
    Ok(())
}

fn has_just_ended(ctx: &RequestContext<'_>, game: &Game) -> bool {
    game.ending.is_some_and(|ending| ctx.now < ending.at + JUST_ENDED)
}

/// For this long after a game's end, a player may not have seen it yet.
const JUST_ENDED: Duration = Duration::from_secs(20);
