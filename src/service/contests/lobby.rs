//! A duel or race from its command until play begins, and the button that plays it again.

use std::time::Duration;

use super::{
    live_contest, load_contest, record_change, save_contest, show_contest, show_contest_under,
    show_ended_contest,
};
use crate::common::{BoardId, ContestId, GameId, Player, PlayerId, bail_if};
use crate::guild::word_lists::WordList;
use crate::modes::{Contest, ContestError, ContestSetup, Format, Phase, duel, race, read_secret};
use crate::protocol::{Action, ContestStep, LiveBoard, Opponent, Refusal, Response, Screen};
use crate::rules::{Kind, Options, Word};
use crate::service::games::{draw_puzzle, draw_secret, resolve_rules};
use crate::service::word_lists::playable_list;
use crate::service::{Answer, Context, ReadContext, Result, privately};
use crate::solver::{Candidates, Strength};
use crate::store::StoredContest;
use crate::view;

/// Someone who let a challenge pass is not pinged by the same challenger for this long.
const QUIET_TIME: Duration = Duration::from_hours(24);

pub async fn challenge(
    ctx: &mut Context<'_>,
    options: Options,
    list: Option<&str>,
    opponent: Option<&Opponent>,
    strength: Option<Strength>,
    is_slow: bool,
) -> Answer {
    let challenger = ctx.request.player.clone();
    let (setup, list) = new_contest_setup(ctx, Format::Duel, options, list).await?;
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
        if stored.contest.setup.is_slow {
            return privately(view::contests::slow_duel_is_on(ctx.wording, &stored.contest.view()));
        }
        return show_running_contest(ctx, stored);
    }
    if wants_moo {
        bail_if!(list.is_some(), Refusal::ListAgainstMoo);
        ctx.require_allowed_channel()?;
        let setup = ContestSetup { strength: Some(strength.unwrap_or_default()), ..setup };
        let secret = draw_secret(ctx, setup.rules).await?;
        return open_contest(ctx, duel::challenge_moo(setup, challenger, secret, ctx.now), None)
            .await;
    }
    ctx.require_other_players()?;
    let duel = Contest { list, ..duel::challenge(setup, challenger, opponent.cloned(), ctx.now) };
    match opponent {
        Some(opponent) => challenge_person(ctx, duel, opponent).await,
        None => open_contest(ctx, duel, None).await,
    }
}

pub async fn challenge_friend(ctx: &mut Context<'_>, friend: PlayerId, kind: Kind) -> Answer {
    let server = ctx.server()?;
    let friend = Opponent::Person(ctx.tx.named(server, friend).await?);
    let options = Options { kind: Some(kind), ..Options::default() };
    challenge(ctx, options, None, Some(&friend), None, false).await
}

async fn challenge_person(ctx: &mut Context<'_>, duel: Contest, opponent: &Player) -> Answer {
    let challenger = ctx.request.player.clone();
    let setup = duel.setup;
    bail_if!(ctx.is_banned(opponent.id).await?, Refusal::OpponentIsBanned);
    // Two who press Rematch at once want one duel.
    let theirs = live_contest(ctx, Format::Duel, opponent.id).await?;
    if let Some(theirs) = theirs.clone()
        && theirs.contest.index_of(challenger.id).is_some()
        && (theirs.contest.setup.rules, theirs.contest.setup.is_slow)
            == (setup.rules, setup.is_slow)
        && theirs.contest.list == duel.list
    {
        return accept_challenge(ctx, theirs).await;
    }
    if theirs.is_some_and(|theirs| theirs.contest.setup.is_slow) {
        return Err(Refusal::OpponentInSlowDuel.into());
    }
    let is_unwanted = ctx.tx.has_ignored(opponent.id, challenger.id, ctx.now - QUIET_TIME).await?;
    open_contest(ctx, duel, (!is_unwanted).then_some(opponent.id)).await
}

pub async fn accept(ctx: &mut Context<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let player = ctx.player;
    let own = live_contest(ctx, Format::Duel, player).await?;
    if stored.contest.phase == Phase::Gathering && own.is_some_and(|own| own.contest.setup.id != id)
    {
        return Err(Refusal::InAnotherDuel.into());
    }
    accept_challenge(ctx, stored).await
}

async fn accept_challenge(ctx: &mut Context<'_>, stored: StoredContest) -> Answer {
    let request = ctx.request;
    let now = ctx.now;
    take_step(ctx, stored, |contest| {
        duel::accept(contest, &request.player, GameId(request.id.0), now)
    })
    .await
}

pub async fn open_secret_form(ctx: &mut ReadContext<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    duel::may_set_secret(&stored.contest, ctx.player)?;
    Ok(Response::Form(view::contests::duel_form(ctx.wording, stored.contest.setup)).into())
}

/// With no text, Moo picks.
pub async fn set_secret(ctx: &mut Context<'_>, id: ContestId, text: Option<&str>) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let player = ctx.player;
    let now = ctx.now;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let rules = stored.contest.setup.rules;
    let list = list_of(ctx, &stored.contest).await?;
    let secret = match text {
        Some(text) => read_secret(rules, text, Candidates::Secrets, list.as_ref(), &ctx.settings)
            .map_err(|error| {
            Refusal::Secret(Action::Contest(id, ContestStep::SetSecret).into(), rules, error)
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

pub async fn open_race(ctx: &mut Context<'_>, options: Options, list: Option<&str>) -> Answer {
    let leader = ctx.request.player.clone();
    let (setup, list) = new_contest_setup(ctx, Format::Race, options, list).await?;
    if let Some(stored) = live_contest(ctx, Format::Race, leader.id).await? {
        return show_running_contest(ctx, stored);
    }
    ctx.require_other_players()?;
    open_contest(ctx, Contest { list, ..race::open(setup, leader, ctx.now) }, None).await
}

pub async fn join_race(ctx: &mut Context<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let request = ctx.request;
    take_step(ctx, stored, |contest| race::join(contest, &request.player, GameId(request.id.0)))
        .await
}

pub async fn start_race(ctx: &mut Context<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let actor = ctx.request.actor();
    let now = ctx.now;
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let list = list_of(ctx, &stored.contest).await?;
    let secret = draw_for(ctx, &stored.contest, list.as_ref()).await?;
    take_step(ctx, stored, |contest| {
        race::start(contest, actor, secret, now)?;
        list.iter().for_each(|list| contest.copy_meanings(list));
        Ok(())
    })
    .await
}

/// The same rules, and in a duel the same opponent.
pub async fn rematch(ctx: &mut Context<'_>, id: ContestId) -> Answer {
    let contest = load_contest(ctx, id).await?.contest;
    let mut options = contest.setup.rules.options();
    let list = contest.list.as_deref();
    options.length.take_if(|_| list.is_some());
    if contest.setup.format == Format::Race {
        return open_race(ctx, options, list).await;
    }
    let index = contest.index_of(ctx.player).ok_or(ContestError::Stranger)?;
    let opponent = contest.entrants.get(1 - index).and_then(|other| match other.player.id {
        PlayerId::MOO => Some(Opponent::Moo),
        id => id.is_person().then(|| Opponent::Person(other.player.clone())),
    });
    challenge(ctx, options, list, opponent.as_ref(), contest.setup.strength, contest.setup.is_slow)
        .await
}

/// A player may post this many challenges and lobbies in that time that no one takes up.
const MAX_UNPLAYED: i64 = 4;
const UNPLAYED_WINDOW: Duration = Duration::from_mins(10);

/// A contest's secrets all have one length, which a list's words decide.
pub async fn new_contest_setup(
    ctx: &mut ReadContext<'_>,
    format: Format,
    asked: Options,
    list: Option<&str>,
) -> Result<(ContestSetup, Option<String>)> {
    let list = playable_list(ctx, list, asked).await?.map(WordList::without_lone_lengths);
    let rules = match &list {
        Some(list) => draw_puzzle(ctx, asked, Some(list)).await?.rules(),
        None => resolve_rules(ctx, asked)?,
    };
    let id = ContestId(ctx.request.id.0);
    let place = ctx.request.place;
    let setup = ContestSetup { id, place, format, rules, strength: None, is_slow: false };
    Ok((setup, list.map(|list| list.summary.name.shown)))
}

pub async fn list_of(ctx: &mut ReadContext<'_>, contest: &Contest) -> Result<Option<WordList>> {
    playable_list(ctx, contest.list.as_deref(), contest.setup.rules.options()).await
}

pub async fn draw_for(
    ctx: &mut ReadContext<'_>,
    contest: &Contest,
    list: Option<&WordList>,
) -> Result<Word> {
    Ok(draw_puzzle(ctx, contest.setup.rules.options(), list).await?.secret())
}

pub async fn open_contest(
    ctx: &mut Context<'_>,
    contest: Contest,
    invited: Option<PlayerId>,
) -> Answer {
    if let Some(server) = ctx.request.place.server
        && ctx.tx.count_unplayed_contests(server, ctx.player, ctx.now - UNPLAYED_WINDOW).await?
            >= MAX_UNPLAYED
    {
        return Err(Refusal::TooManyChallenges.into());
    }
    let id = BoardId::Contest(contest.setup.id);
    let board = LiveBoard::new(id, ctx.request.place, ctx.today(), ctx.public_wording(), ctx.now);
    let mut stored = ctx.tx.insert_contest(contest, board, ctx.now);
    record_change(&mut ctx.tx, &mut stored, ctx.now).await?;
    let pings = ctx.tx.wanting_pings(Vec::from_iter(invited)).await?;
    show_contest(ctx, stored, pings)
}

/// A press on the public board. If the contest is over, the board is only brought up to date.
pub async fn take_step(
    ctx: &mut Context<'_>,
    mut stored: StoredContest,
    step: impl FnOnce(&mut Contest) -> Result<(), ContestError>,
) -> Answer {
    if stored.contest.phase.is_live() {
        step(&mut stored.contest)?;
        let pings = save_contest(ctx, &mut stored).await?;
        return show_contest(ctx, stored, pings);
    }
    show_ended_contest(ctx, stored)
}

pub async fn withdraw(ctx: &mut Context<'_>, id: ContestId) -> Answer {
    let stored = load_contest(ctx, id).await?;
    let player = ctx.player;
    let now = ctx.now;
    take_step(ctx, stored, |contest| contest.withdraw(player, now)).await
}

/// Answers a command to open a contest with the one that is already on.
fn show_running_contest(ctx: &mut Context<'_>, stored: StoredContest) -> Answer {
    let note = view::contests::already_on(ctx.public_wording(), stored.contest.setup.format);
    show_contest_under(ctx, stored, Screen::text(note))
}
