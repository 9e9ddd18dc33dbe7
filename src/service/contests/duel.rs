//! `/moo duel`, from the challenge to the first guess, and the ratings after the last.

use std::time::Duration;

use super::board::{show_contest, show_ended_contest};
use super::load::{live_contest, load_contest};
use super::lobby::{draw_for, list_of, new_contest_setup, open_contest, take_step};
use crate::common::{ContestId, GameId, Player};
use crate::modes::{Contest, ContestError, ContestSetup, Format, Phase, duel, read_secret};
use crate::protocol::{ContestStep, Control, Opponent, Refusal, Response};
use crate::rules::RuleOverrides;
use crate::service::games::setup::draw_secret;
use crate::service::{Answer, RequestContext};
use crate::solver::{Candidates, Strength};
use crate::store::StoredContest;
use crate::view;

/// Someone who let a challenge pass is not pinged by the same challenger for this long.
const QUIET_TIME: Duration = Duration::from_hours(24);

pub async fn challenge(
    ctx: &mut RequestContext<'_>,
    overrides: RuleOverrides,
    list: Option<&str>,
    opponent: Option<&Opponent>,
    strength: Option<Strength>,
    is_slow: bool,
) -> Answer {
    let challenger = ctx.request.player.clone();
    let (setup, list) = new_contest_setup(ctx, Format::Duel, overrides, list).await?;
    let setup = ContestSetup { is_slow, ..setup };
    let wants_moo = opponent
        .map_or(strength.is_some() || ctx.request.is_alone_with_bot(), |o| *o == Opponent::Moo);
    let opponent = match opponent {
        Some(Opponent::OtherBot) => return Err(Refusal::OpponentIsBot.into()),
        Some(Opponent::Person(player)) if player.id == challenger.id => {
            return Err(ContestError::OwnChallenge.into());
        }
        Some(Opponent::Person(_)) if strength.is_some() => {
            return Err(Refusal::StrengthOfPerson.into());
        }
        Some(Opponent::Person(player)) => Some(player),
        Some(Opponent::Moo) | None => None,
    };
    if let Some(stored) = live_contest(ctx, Format::Duel, challenger.id).await? {
        return show_contest(
            ctx,
            stored,
            Some(view::contests::already_on(ctx.public_wording(), Format::Duel)),
        );
    }
    if wants_moo {
        if list.is_some() {
            return Err(Refusal::ListAgainstMoo.into());
        }
        ctx.require_allowed_channel()?;
        let setup = ContestSetup { strength: Some(strength.unwrap_or_default()), ..setup };
        let secret = draw_secret(ctx, setup.rules).await?;
        return open_contest(ctx, duel::challenge_moo(setup, challenger, secret, ctx.now)).await;
    }
    ctx.require_other_players()?;
    let duel = Contest { list, ..duel::challenge(setup, challenger, opponent.cloned(), ctx.now) };
    match opponent {
        Some(opponent) => challenge_person(ctx, duel, opponent).await,
        None => open_contest(ctx, duel).await,
    }
}

async fn challenge_person(
    ctx: &mut RequestContext<'_>,
    duel: Contest,
    opponent: &Player,
) -> Answer {
    let (challenger, setup) = (ctx.request.player.clone(), duel.setup);
    if ctx.is_banned(opponent.id).await? {
        return Err(Refusal::OpponentIsBanned.into());
    }
    // Two who press Rematch at once want one duel.
    if let Some(theirs) = live_contest(ctx, Format::Duel, opponent.id).await?
        && theirs.contest.index_of(challenger.id).is_some()
        && (theirs.contest.setup.rules, theirs.contest.setup.is_slow)
            == (setup.rules, setup.is_slow)
        && theirs.contest.list == duel.list
    {
        return accept_challenge(ctx, theirs).await;
    }
    let is_unwanted = ctx.tx.has_ignored(opponent.id, challenger.id, ctx.now - QUIET_TIME).await?;
    let mut reply = open_contest(ctx, duel).await?;
    if let Response::Post(screen, _) = &mut reply.response {
        screen.pings =
            ctx.tx.wanting_pings(Vec::from_iter((!is_unwanted).then_some(opponent.id))).await?;
    }
    Ok(reply)
}

pub async fn accept(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let own = live_contest(ctx, Format::Duel, ctx.request.player.id).await?;
    if stored.contest.phase == Phase::Gathering && own.is_some_and(|own| own.contest.setup.id != id)
    {
        return Err(Refusal::InAnotherDuel.into());
    }
    accept_challenge(ctx, stored).await
}

async fn accept_challenge(ctx: &mut RequestContext<'_>, stored: StoredContest) -> Answer {
    let (request, now) = (ctx.request, ctx.now);
    take_step(ctx, stored, |contest| {
        duel::accept(contest, &request.player, GameId(request.id.0), now)
    })
    .await
}

pub async fn open_secret_form(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    duel::may_set_secret(&stored.contest, ctx.request.player.id)?;
    Ok(Response::Form(view::contests::duel_form(ctx.request.wording, stored.contest.setup)).into())
}

/// With no text, Moo picks.
pub async fn set_secret(ctx: &mut RequestContext<'_>, id: ContestId, text: Option<&str>) -> Answer {
    let (stored, player, now) = (load_contest(ctx, id).await?, ctx.request.player.id, ctx.now);
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let (rules, list) = (stored.contest.setup.rules, list_of(ctx, &stored.contest).await?);
    let secret = match text {
        Some(text) => read_secret(rules, text, Candidates::Secrets, list.as_ref(), &ctx.settings)
            .map_err(|error| {
            Refusal::Secret(Control::Contest(id, ContestStep::SetSecret), rules, error)
        })?,
        None => draw_for(ctx, &stored.contest, list.as_ref()).await?,
    };
    take_step(ctx, stored, |contest| {
        duel::set_secret(contest, player, secret, now)?;
        list.iter().for_each(|list| contest.copy_meanings(list));
        Ok(())
    })
    .await
}
