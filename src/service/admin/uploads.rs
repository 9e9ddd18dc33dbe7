//! Uploading, changing and deleting a server's own word lists.

use crate::common::ListId;
use crate::guild::word_lists::{ListName, ListSummary, MAX_LISTS, ParsedList, Reading, Upload};
use crate::guild::{LimitReached, WordRule, word_lists};
use crate::protocol::{Change, Refusal};
use crate::rules::Word;
use crate::service::context::{Context, ReadContext};
use crate::service::word_lists::{find_list, list_by_id, server_lists, show_list};
use crate::service::{Answer, edit, privately};
use crate::view;

fn require_words(parsed: &ParsedList) -> Result<(), Refusal> {
    if parsed.entries.is_empty() { Err(Refusal::NoWords(Box::new(parsed.clone()))) } else { Ok(()) }
}

/// A list that would replace another waits as a draft until the admin confirms.
pub async fn upload(ctx: &mut Context<'_>, upload: &Upload) -> Answer {
    let name = ListName::new(&upload.list_name).ok_or(Refusal::ListName)?;
    let (source, parsed) = &ctx.solve(upload.clone(), |upload, _| word_lists::read(upload))??;
    require_words(parsed)?;
    let (id, size) = (ListId(ctx.request.id.0), parsed.entries.len());
    let mut list =
        ListSummary { id, name, size, is_draft: true, language: upload.language, is_open: false };
    let server = ctx.server()?;
    let lists = server_lists(ctx).await?;
    let old = lists.iter().find(|old| old.name.key == list.name.key);
    match old {
        Some(old) => list.is_open = old.is_open,
        None if lists.len() >= MAX_LISTS => return Err(LimitReached(MAX_LISTS).into()),
        None => {}
    }
    ctx.tx.save_draft(server, &list, source);
    ctx.tx.save_entries(list.id, &parsed.entries);
    if old.is_none() {
        ctx.tx.adopt_draft(server, &list.name);
        log_upload(ctx, &list)?;
    }
    privately(view::admin::upload::report(ctx.wording, &list, parsed, old))
}

fn log_upload(ctx: &mut Context<'_>, list: &ListSummary) -> Result<(), Refusal> {
    ctx.log(Change::by("upload").about(&list.name.shown))
}

pub async fn reread(ctx: &mut Context<'_>, id: ListId, reading: Reading) -> Answer {
    let list = list_by_id(ctx, id).await?;
    let source = ctx.tx.list_source(id).await?.ok_or(Refusal::ListChanged)?;
    let read = move |list: &ListSummary, _: &mut _| {
        source.read_again(&list.name.shown, reading, list.language)
    };
    let parsed = &ctx.solve(list.clone(), read)??;
    require_words(parsed)?;
    let lists = server_lists(ctx).await?;
    let old = lists.iter().find(|old| list.is_draft && old.name.key == list.name.key);
    ctx.tx.save_entries(id, &parsed.entries);
    for word in &parsed.kept_slurs {
        ctx.settings.set_word(Word::stored(word.as_str()), WordRule::Allow)?;
    }
    ctx.tx.save_server_settings(ctx.server()?, &ctx.settings);
    if !list.is_draft {
        log_upload(ctx, &list)?;
    }
    edit(view::admin::upload::report(ctx.wording, &list, parsed, old))
}

pub async fn replace_list(ctx: &mut Context<'_>, draft: ListId) -> Answer {
    let list = list_by_id(ctx, draft).await?;
    if list.is_draft {
        ctx.tx.adopt_draft(ctx.server()?, &list.name);
        log_upload(ctx, &list)?;
    }
    edit(view::admin::word_lists::replaced(ctx.wording, &list))
}

pub async fn open_list(ctx: &mut Context<'_>, id: ListId, is_open: bool) -> Answer {
    let list = list_by_id(ctx, id).await?;
    if list.is_open != is_open {
        ctx.tx.open_list(id, is_open);
        let command = if is_open { "list open" } else { "list close" };
        ctx.log(Change::by(command).about(&list.name.shown))?;
    }
    show_list(ctx, id, Some(0)).await
}

pub async fn download_list(ctx: &mut ReadContext<'_>, id: ListId) -> Answer {
    let summary = list_by_id(ctx, id).await?;
    privately(view::admin::word_lists::download(&ctx.tx.word_list(summary).await?))
}

pub async fn ask_to_delete_list(ctx: &mut ReadContext<'_>, name: &str) -> Answer {
    privately(view::admin::word_lists::ask_to_delete(ctx.wording, &find_list(ctx, name).await?))
}

pub async fn delete_list(ctx: &mut Context<'_>, id: ListId) -> Answer {
    let list = list_by_id(ctx, id).await?;
    ctx.tx.delete_list(ctx.server()?, &list.name);
    ctx.log(Change::by("delete-list").about(&list.name.shown))?;
    edit(view::admin::word_lists::deleted(ctx.wording, &list))
}
