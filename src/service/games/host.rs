//! `/moo host`.

use super::board::insert_and_show;
use super::lists::{list_by_id, playable_list};
use super::load::blocking_game;
use super::setup::{new_game, new_game_setup, resolve_rules};
use crate::common::ListId;
use crate::modes::{Mode, Ownership, SecretError, read_secret};
use crate::protocol::{Control, Refusal, Response};
use crate::rules::{Kind, Puzzle, SecretShape, Word};
use crate::service::{Answer, Failure, RequestContext};
use crate::solver::Candidates;
use crate::view;

pub async fn open_host_form(
    ctx: &mut RequestContext<'_>,
    shape: SecretShape,
    list: Option<&str>,
) -> Answer {
    require_free_channel(ctx).await?;
    let wording = ctx.request.wording;
    if let Some(list) = playable_list(ctx, list, shape.into()).await? {
        return Ok(
            Response::Form(view::games::list_host_form(wording, shape, &list.summary)).into()
        );
    }
    // A length with no kind is checked against the roomier one.
    let rules =
        resolve_rules(ctx, SecretShape { kind: shape.kind.or(Some(Kind::Words)), ..shape }.into())?;
    let rules = (shape.kind.is_some() && shape.length.is_some()).then_some(rules);
    Ok(Response::Form(view::games::host_form(wording, shape, rules)).into())
}

pub async fn reopen_host_form(
    ctx: &mut RequestContext<'_>,
    shape: SecretShape,
    list: Option<ListId>,
) -> Answer {
    let list = list_name(ctx, list).await?;
    open_host_form(ctx, shape, list.as_deref()).await
}

/// Where the command named no kind, length or language, they are taken from the secret.
pub async fn host(
    ctx: &mut RequestContext<'_>,
    shape: SecretShape,
    list_id: Option<ListId>,
    text: &str,
) -> Answer {
    require_free_channel(ctx).await?;
    let name = list_name(ctx, list_id).await?;
    let list = playable_list(ctx, name.as_deref(), shape.into()).await?;
    let refusal = |rules, error| Refusal::Secret(Control::Host(shape, list_id), rules, error);
    let rules = match &list {
        Some(list) => {
            let typed = Word::spell_in(list.summary.language, text).ok();
            let known = typed.and_then(|word| list.find(&word)).map(|entry| entry.word.length());
            let rules = list.rules(shape.into(), known)?;
            known.map(|_| rules).ok_or(refusal(rules, SecretError::NotInList))?
        }
        None => {
            let found = shape.of_example(text, ctx.settings.word_language.unwrap_or_default());
            let usual = resolve_rules(ctx, SecretShape { length: None, ..found }.into())?;
            resolve_rules(ctx, found.into()).map_err(|_| refusal(usual, SecretError::Length))?
        }
    };
    let secret = read_secret(rules, text, Candidates::Guesses, list.as_ref(), &ctx.settings)
        .map_err(|error| refusal(rules, error))?;
    let setup = new_game_setup(ctx, Mode::Hosted).await?;
    insert_and_show(ctx, new_game(ctx, setup, Puzzle::new(rules, secret), list.as_ref()))
}

async fn list_name(
    ctx: &mut RequestContext<'_>,
    list: Option<ListId>,
) -> Result<Option<String>, Failure> {
    let Some(id) = list else { return Ok(None) };
    Ok(Some(list_by_id(ctx, id).await?.name.shown))
}

async fn require_free_channel(ctx: &mut RequestContext<'_>) -> Result<(), Failure> {
    ctx.require_other_players()?;
    if !ctx.may_post_game() {
        return Err(Refusal::TooManyGiveUps.into());
    }
    match blocking_game(ctx, Ownership::Channel).await? {
        Some(_) => Err(Refusal::ChannelIsTaken.into()),
        None => Ok(()),
    }
}
