//! Finds a server's word lists, for playing and for study.

use super::{Answer, Failure, ReadContext, Result, edit_or_copy};
use crate::common::{ListId, bail_if};
use crate::guild::word_lists::{ListName, ListSummary, WordList};
use crate::modes::Game;
use crate::protocol::{Refusal, Response, Role};
use crate::rules::{Kind, Options, Word};
use crate::store::{StoreError, StoredCup};
use crate::view;

pub async fn server_lists(ctx: &mut ReadContext<'_>) -> Result<Vec<ListSummary>, StoreError> {
    let Some(server) = ctx.request.place.server else { return Ok(Vec::new()) };
    Ok(ctx.tx.word_lists(server).await?.into_iter().filter(|list| !list.is_draft).collect())
}

pub async fn find_list(ctx: &mut ReadContext<'_>, typed: &str) -> Result<ListSummary> {
    let lists = server_lists(ctx).await?;
    let key = ListName::new(typed).map(|name| name.key);
    let exact = lists.iter().find(|list| list.name.shown == typed);
    let found =
        exact.or_else(|| lists.iter().find(|list| Some(&list.name.key) == key.as_ref())).cloned();
    Ok(found.ok_or(Refusal::NoSuchList(lists))?)
}

/// It may be a draft.
pub async fn list_by_id(ctx: &mut ReadContext<'_>, id: ListId) -> Result<ListSummary> {
    let server = ctx.server()?;
    let lists = ctx.tx.word_lists(server).await?;
    Ok(lists.into_iter().find(|list| list.id == id).ok_or(Refusal::ListChanged)?)
}

pub async fn suggest_lists(ctx: &mut ReadContext<'_>, typed: &str) -> Answer {
    let part = ListName::new(typed).map(|name| name.key).unwrap_or_default();
    let lists = server_lists(ctx).await?.into_iter().filter(|list| list.name.key.contains(&part));
    Ok(Response::Choices(lists.map(|list| list.name.shown).collect()).into())
}

/// The words of the named list that can be the secret of such a game. There is at least one.
pub async fn playable_list(
    ctx: &mut ReadContext<'_>,
    name: Option<&str>,
    asked: Options,
) -> Result<Option<WordList>> {
    let Some(name) = name else { return Ok(None) };
    bail_if!(asked.kind == Some(Kind::Numbers), Refusal::ListOfNumbers);
    let summary = find_list(ctx, name).await?;
    let list = ctx.tx.word_list(summary).await?.suited_to(asked);

    if list.entries.is_empty() { Err(Refusal::NoSuchWord.into()) } else { Ok(Some(list)) }
}

/// The words that the coach counts in a game on a list. There are none if the list is gone.
pub async fn coachs_words(ctx: &mut ReadContext<'_>, game: &Game) -> Result<Vec<Word>> {
    match playable_list(ctx, game.setup.list.as_deref(), game.puzzle.rules().options()).await {
        Ok(list) => {
            Ok(list.into_iter().flat_map(|list| list.entries).map(|entry| entry.word).collect())
        }
        Err(Failure::Refused(_)) => Ok(Vec::new()),
        Err(failure) => Err(failure),
    }
}

pub async fn show_list(ctx: &mut ReadContext<'_>, id: ListId, page: Option<u16>) -> Answer {
    let summary = list_by_id(ctx, id).await?;
    let is_admin = ctx.request.role == Role::Admin;
    bail_if!(!is_admin && (summary.is_draft || !summary.is_open), Refusal::ListIsClosed);
    let is_on_it = |StoredCup { cup, .. }: &StoredCup| {
        let key = cup.info.list.as_deref().and_then(ListName::new).map(|name| name.key);
        key.as_ref() == Some(&summary.name.key)
            && (cup.info.opens_at..cup.info.closes_at).contains(&ctx.now)
    };
    let server = ctx.server()?;
    let is_in_cup = !is_admin && ctx.tx.current_cups(server).await?.iter().any(is_on_it);
    bail_if!(is_in_cup, Refusal::ListIsInCup);
    let list = ctx.tx.word_list(summary).await?;
    let screen = view::admin::word_lists::page(ctx.wording, &list, page.unwrap_or(0), is_admin);
    edit_or_copy(screen, page.is_some())
}
