//! One entrant's play in a duel or race.

use super::{load_contest, load_contest_around, save_contest, show_ended_contest, show_entry};
use crate::common::{ContestId, bail_if};
use crate::modes::{Contest, Game, MoveError};
use crate::protocol::ContestStep;
use crate::service::games::load_game;
use crate::service::scratchpad::{ask_for_guess, show_keypad, show_notes};
use crate::service::{Answer, Context, ReadContext, Result, privately};
use crate::store::StoredGame;
use crate::{modes, view};

pub async fn resign(ctx: &mut Context<'_>, id: ContestId, entry: StoredGame) -> Answer {
    let mut stored = load_contest_around(ctx, id, Some(&entry.game)).await?;
    let game = own_entry(ctx, &stored.contest, &entry.game)?;
    stored.contest.give_up(ctx.player, ctx.now).map_err(|error| ctx.refuse_move(error, &game))?;
    let pings = save_contest(ctx, &mut stored).await?;
    show_entry(ctx, stored, entry, pings).await
}

pub fn own_entry(ctx: &ReadContext<'_>, contest: &Contest, entry: &Game) -> Result<Game> {
    bail_if!(entry.setup.starter.id != ctx.player, ctx.refuse_move(MoveError::NotYourGame, entry));
    Ok(contest.game_of(ctx.player)?.clone())
}

/// A button of the board that all entrants share acts on the presser's own game.
pub async fn press_for_entry(
    ctx: &mut ReadContext<'_>,
    id: ContestId,
    step: ContestStep,
) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let player = ctx.player;
    let game = stored.contest.game_of(player)?;
    let allowed = match step {
        ContestStep::Guess => stored.contest.may_guess(player),
        ContestStep::Resign => game.may_give_up(ctx.request.actor(), ctx.now),
        _ => game.require_player(player),
    };
    allowed.map_err(|error| ctx.refuse_move(error, game))?;
    match step {
        ContestStep::Guess => ask_for_guess(ctx, game).await,
        ContestStep::Resign => privately(view::games::ask_to_give_up(ctx.wording, &game.setup)),
        ContestStep::Keypad => show_keypad(ctx, game.setup.id, false).await,
        _ => show_notes(ctx, game.setup.id, None).await,
    }
}

pub async fn own_secret(ctx: &mut ReadContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let secret = modes::duel::secret_set_by(&stored.contest, ctx.player)?;
    privately(view::contests::own_secret(ctx.wording, &secret))
}

pub async fn own_board(ctx: &mut Context<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let own = stored.contest.game_of(ctx.player)?.setup.id;
    let entry = load_game(ctx, own).await?;
    show_entry(ctx, stored, entry, Vec::new()).await
}
