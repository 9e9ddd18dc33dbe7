//! `/moo host`.

use super::board::insert_and_show;
use super::load::blocking_game;
use super::setup::{new_game_setup, resolve_rules};
use crate::modes::{Game, Mode, Ownership, SecretError, read_secret};
use crate::protocol::{Control, Refusal, Response};
use crate::rules::{Kind, Puzzle, SecretShape};
use crate::service::{Answer, Failure, RequestContext};
use crate::solver::Candidates;
use crate::view;

pub async fn open_host_form(ctx: &mut RequestContext<'_>, shape: SecretShape) -> Answer {
    require_free_channel(ctx).await?;
    // A length with no kind is checked against the roomier one.
    let rules =
        resolve_rules(ctx, SecretShape { kind: shape.kind.or(Some(Kind::Words)), ..shape }.into())?;
    let rules = (shape.kind.is_some() && shape.length.is_some()).then_some(rules);
    Ok(Response::Form(view::games::host_form(ctx.request.wording, shape, rules)).into())
}

/// Where the command named no kind, length or language, they are taken from the secret.
pub async fn host(ctx: &mut RequestContext<'_>, shape: SecretShape, text: &str) -> Answer {
    require_free_channel(ctx).await?;
    let found = shape.of_example(text, ctx.settings.word_language.unwrap_or_default());
    let refusal = |rules, error| Refusal::Secret(Control::Host(shape), rules, error);
    let rules_for = |length| resolve_rules(ctx, SecretShape { length, ..found }.into());
    let Ok(rules) = rules_for(found.length) else {
        return Err(refusal(rules_for(None)?, SecretError::Length).into());
    };
    let secret = read_secret(rules, text, Candidates::Guesses, &ctx.settings)
        .map_err(|error| refusal(rules, error))?;
    let game =
        Game::new(new_game_setup(ctx, Mode::Hosted).await?, Puzzle::new(rules, secret), ctx.now);
    insert_and_show(ctx, game)
}

async fn require_free_channel(ctx: &mut RequestContext<'_>) -> Result<(), Failure> {
    ctx.require_other_players()?;
    match blocking_game(ctx, Ownership::Channel).await? {
        Some(_) => Err(Refusal::ChannelIsTaken.into()),
        None => Ok(()),
    }
}
