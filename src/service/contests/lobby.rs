//! The steps that duels and races share before play begins.

use std::time::Duration;

use super::board::{show_contest, show_ended_contest};
use super::load::{load_contest, save_contest};
use crate::common::ContestId;
use crate::modes::{Contest, ContestError, ContestSetup, Format};
use crate::protocol::Refusal;
use crate::rules::{RuleOverrides, Word};
use crate::server::word_lists::WordList;
use crate::service::context::RequestContext;
use crate::service::games::board::new_public_board;
use crate::service::games::lists::playable_list;
use crate::service::games::setup::{draw_puzzle, resolve_rules};
use crate::service::{Answer, Failure};
use crate::store::StoredContest;

/// A player may post this many challenges and lobbies in that time that no one takes up.
const MAX_UNPLAYED: i64 = 4;
const UNPLAYED_WINDOW: Duration = Duration::from_mins(10);

/// A contest's secrets all have one length, which a list's words decide.
pub async fn new_contest_setup(
    ctx: &mut RequestContext<'_>,
    format: Format,
    asked: RuleOverrides,
    list: Option<&str>,
) -> Result<(ContestSetup, Option<String>), Failure> {
    let list = playable_list(ctx, list, asked).await?.map(WordList::without_lone_lengths);
    let rules = match &list {
        Some(list) => draw_puzzle(ctx, asked, Some(list)).await?.rules(),
        None => resolve_rules(ctx, asked)?,
    };
    let (id, place) = (ContestId(ctx.request.id.0), ctx.request.place);
    let setup = ContestSetup { id, place, format, rules, strength: None, is_slow: false };
    Ok((setup, list.map(|list| list.summary.name.shown)))
}

pub async fn list_of(
    ctx: &mut RequestContext<'_>,
    contest: &Contest,
) -> Result<Option<WordList>, Failure> {
    playable_list(ctx, contest.list.as_deref(), contest.setup.rules.options().into()).await
}

pub async fn draw_for(
    ctx: &mut RequestContext<'_>,
    contest: &Contest,
    list: Option<&WordList>,
) -> Result<Word, Failure> {
    Ok(draw_puzzle(ctx, contest.setup.rules.options().into(), list).await?.secret())
}

pub async fn open_contest(ctx: &mut RequestContext<'_>, contest: Contest) -> Answer {
    if let Some(server) = ctx.request.place.server
        && ctx
            .tx
            .count_unplayed_contests(server, ctx.request.player.id, ctx.now - UNPLAYED_WINDOW)
            .await?
            >= MAX_UNPLAYED
    {
        return Err(Refusal::TooManyChallenges.into());
    }
    let board = new_public_board(ctx, 0);
    let mut stored = ctx.tx.insert_contest(contest, board);
    save_contest(ctx, &mut stored).await?;
    let mut reply = show_contest(ctx, stored, None)?;
    reply.board.iter_mut().for_each(|change| change.previous = None);
    Ok(reply)
}

/// A press on the public board. If the contest is over, the board is only brought up to date.
pub async fn take_step(
    ctx: &mut RequestContext<'_>,
    mut stored: StoredContest,
    step: impl FnOnce(&mut Contest) -> Result<(), ContestError>,
) -> Answer {
    if stored.contest.phase.is_live() {
        step(&mut stored.contest)?;
        save_contest(ctx, &mut stored).await?;
        return show_contest(ctx, stored, None);
    }
    show_ended_contest(ctx, stored)
}

pub async fn withdraw(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, player, now) = (load_contest(ctx, id).await?, ctx.request.player.id, ctx.now);
    take_step(ctx, stored, |contest| contest.withdraw(player, now)).await
}
