//! `/moo-admin cup`, and the admin's buttons on a cup's standings.

use std::time::Duration;

use crate::common::text::on_one_line;
use crate::common::{BoardId, CupId, Redacted, bail_if};
use crate::guild::LimitReached;
use crate::modes::cup::CupSecret;
use crate::modes::{Cup, CupInfo, CupPhase, cup};
use crate::protocol::{Audience, BoardChange, Change, NewCup, Refusal, Reply, Response};
use crate::service::cups::{current_cups, draw_cup_card, finish_cup, load_cup};
use crate::service::game_boards::new_live_board;
use crate::service::games::draw_avoiding;
use crate::service::word_lists::playable_list;
use crate::service::{Answer, Context, ReadContext, Result, edit, privately};
use crate::store::{MAX_EXPORTED_ROWS, StoredCup};
use crate::view;

pub async fn hold_cup(ctx: &mut Context<'_>, new: &NewCup) -> Answer {
    let name = on_one_line(&new.name);
    bail_if!(!(1..=cup::MAX_NAME_CHARS).contains(&name.chars().count()), Refusal::CupName);
    let mut live = current_cups(ctx).await?;
    live.retain(|stored| stored.cup.info.phase.is_live());
    if let Some(twin) =
        live.iter().find(|stored| stored.cup.info.name.to_lowercase() == name.to_lowercase())
    {
        return Err(Refusal::CupIsOn(twin.cup.info.id).into());
    }
    bail_if!(live.len() >= cup::MAX_LIVE, LimitReached(cup::MAX_LIVE));
    ctx.require_public_replies()?;

    let hours = |count: u16| Duration::from_hours(count.into());
    let opens_at = ctx.now + hours(new.starts_in.unwrap_or(0));
    let closes_at = opens_at + hours(new.hours.unwrap_or(cup::DEFAULT_HOURS));
    let (secrets, list) = draw_secrets(ctx, new).await?;
    let info = CupInfo {
        id: CupId(ctx.request.id.0),
        server: ctx.server()?,
        channel: ctx.request.place.channel,
        name,
        list,
        rules: secrets[0].rules,
        rounds: secrets.len() as u8,
        phase: if opens_at > ctx.now { CupPhase::Waiting } else { CupPhase::Open },
        opens_at,
        closes_at,
        ended_by: None,
    };
    let board = new_live_board(ctx, BoardId::Cup(info.id), 0);
    let cup = Cup { info, secrets: Redacted::new(secrets) };
    let stored = StoredCup { cup, board };
    ctx.tx.insert_cup(&stored, ctx.now);
    ctx.log(Change::by("cup").about(&stored.cup.info.name))?;
    let card = Response::Post(draw_cup_card(&mut ctx.tx, &stored).await?, Audience::Everyone);
    Ok(Reply::with_board(card, BoardChange::new(stored.board, None)))
}

/// No two are alike. Also returns the name of their list.
async fn draw_secrets(
    ctx: &mut ReadContext<'_>,
    new: &NewCup,
) -> Result<(Vec<CupSecret>, Option<String>)> {
    let list = playable_list(ctx, new.list.as_deref(), new.options).await?;

    let mut secrets = Vec::new();
    let mut used = Vec::new();
    for _ in 0..new.rounds.unwrap_or(cup::DEFAULT_ROUNDS) {
        let puzzle = draw_avoiding(ctx, new.options, list.as_ref(), &used)?;
        let rules = cup::limit_attempts(puzzle.rules(), new.options.attempts)?;
        let word = puzzle.secret();
        // A list that is too short for the default gives as many rounds as it can.
        match (used.contains(&word), new.rounds) {
            (false, _) => used.push(word.clone()),
            (true, None) => break,
            (true, Some(_)) => return Err(Refusal::TooFewWords(used.len()).into()),
        }
        let meaning = list.as_ref().and_then(|list| list.meaning(&word));
        secrets.push(CupSecret { rules, word, meaning });
    }
    Ok((secrets, list.map(|list| list.summary.name.shown)))
}

pub async fn export_cup(ctx: &mut ReadContext<'_>, id: CupId) -> Answer {
    let cup = load_cup(ctx, id).await?.cup;
    let standings = ctx.tx.cup_standings(&cup.info, 0, MAX_EXPORTED_ROWS, None).await?;
    let guesses = ctx.tx.cup_guesses(id).await?;
    privately(view::cups::export(ctx.wording, cup.view(), &standings, &guesses))
}

pub async fn ask_to_end_cup(ctx: &mut ReadContext<'_>, id: CupId, phase: CupPhase) -> Answer {
    privately(view::cups::ask_to_end(ctx.wording, &load_cup(ctx, id).await?.cup.info, phase))
}

/// Does nothing to a cup that is over.
pub async fn end_cup(ctx: &mut Context<'_>, id: CupId, phase: CupPhase) -> Answer {
    let mut stored = load_cup(ctx, id).await?;
    if stored.cup.info.phase.is_live() {
        stored.cup.end_early(phase, &ctx.request.player, ctx.now);
        finish_cup(&mut ctx.tx, &mut stored, ctx.now).await?;
        let command = if phase == CupPhase::Closed { "cup close" } else { "cup call-off" };
        ctx.log(Change::by(command).about(&stored.cup.info.name))?;
    }
    edit(view::cups::ended(ctx.wording, &stored.cup.info))
}
