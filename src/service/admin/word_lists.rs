//! A server's own word lists.

use crate::common::ListId;
use crate::protocol::{Refusal, Request, Response};
use crate::server::LimitReached;
use crate::server::word_lists::{self, ListName, ListSummary, MAX_LISTS, ParsedList, Upload};
use crate::service::context::transact;
use crate::service::{Answer, Failure, RequestContext, Service, edit, privately};
use crate::store::StoreError;
use crate::view;

pub async fn upload(service: &Service, request: &Request, upload: &Upload) -> Answer {
    let name = ListName::new(&upload.list_name).ok_or(Refusal::ListName)?;
    let upload = upload.clone();
    let parsed = service.solver_pool.run(move || word_lists::read(&upload)).await??;
    if parsed.words.is_empty() {
        return Err(Refusal::NoWords(Box::new(parsed)).into());
    }
    transact!(service, request, Administer, store_list(&name, &parsed))
}

pub async fn server_lists(ctx: &mut RequestContext<'_>) -> Result<Vec<ListSummary>, StoreError> {
    let Some(server) = ctx.request.place.server else { return Ok(Vec::new()) };
    Ok(ctx.tx.word_lists(server).await?.into_iter().filter(|list| !list.is_draft).collect())
}

pub async fn find_list(ctx: &mut RequestContext<'_>, typed: &str) -> Result<ListSummary, Failure> {
    let (lists, key) = (server_lists(ctx).await?, ListName::new(typed).map(|name| name.key));
    let found = lists.iter().find(|list| Some(&list.name.key) == key.as_ref()).cloned();
    Ok(found.ok_or(Refusal::NoSuchList(lists))?)
}

pub async fn suggest_lists(ctx: &mut RequestContext<'_>, typed: &str) -> Answer {
    let part = ListName::new(typed).map(|name| name.key).unwrap_or_default();
    let lists = server_lists(ctx).await?.into_iter().filter(|list| list.name.key.contains(&part));
    Ok(Response::Choices(lists.map(|list| list.name.shown).collect()).into())
}

/// A list that would replace another waits as a draft until the admin confirms.
async fn store_list(ctx: &mut RequestContext<'_>, name: &ListName, parsed: &ParsedList) -> Answer {
    let (server, id, lists) = (ctx.server()?, ListId(ctx.request.id.0), server_lists(ctx).await?);
    let old = lists.iter().find(|list| list.name.key == name.key);
    if old.is_none() && lists.len() >= MAX_LISTS {
        return Err(LimitReached(MAX_LISTS).into());
    }
    ctx.tx.save_draft(server, id, name, &parsed.words);
    if old.is_none() {
        ctx.tx.adopt_draft(server, name);
    }
    privately(view::admin::word_lists::report(
        ctx.request.wording,
        name,
        parsed,
        old.map(|old| (old, id)),
    ))
}

pub async fn replace_list(ctx: &mut RequestContext<'_>, draft: ListId) -> Answer {
    let list = list_by_id(ctx, draft).await?;
    if list.is_draft {
        ctx.tx.adopt_draft(ctx.server()?, &list.name);
    }
    edit(view::admin::word_lists::replaced(ctx.request.wording, &list))
}

pub async fn ask_to_delete_list(ctx: &mut RequestContext<'_>, name: &str) -> Answer {
    privately(view::admin::word_lists::ask_to_delete(
        ctx.request.wording,
        &find_list(ctx, name).await?,
    ))
}

pub async fn delete_list(ctx: &mut RequestContext<'_>, id: ListId) -> Answer {
    let list = list_by_id(ctx, id).await?;
    ctx.tx.delete_list(ctx.server()?, &list.name);
    edit(view::admin::word_lists::deleted(ctx.request.wording, &list))
}

async fn list_by_id(ctx: &mut RequestContext<'_>, id: ListId) -> Result<ListSummary, Failure> {
    let lists = ctx.tx.word_lists(ctx.server()?).await?;
    Ok(lists.into_iter().find(|list| list.id == id).ok_or(Refusal::ListChanged)?)
}
