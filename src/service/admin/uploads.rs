//! Uploading, changing and deleting a server's own word lists.

use crate::common::{ListId, bail_if};
use crate::guild::word_lists::{
    ListName, ListSummary, MAX_LISTS, ParsedList, Reading, Upload, parse,
};
use crate::guild::{LimitReached, WordRule, word_lists};
use crate::protocol::{Change, Refusal, Screen};
use crate::rules::Word;
use crate::service::word_lists::{find_list, list_by_id, server_lists, show_list};
use crate::service::{Answer, Context, ReadContext, Result, edit, privately};
use crate::view;

/// It waits as a draft, unless it can be read in only one way and replaces nothing.
pub async fn upload(ctx: &mut Context<'_>, upload: &Upload) -> Answer {
    let name = ListName::new(&upload.list_name).ok_or(Refusal::ListName)?;
    let (source, parsed) = ctx.solve(upload.clone(), |upload, _| word_lists::read(upload))??;
    let has_choices = !parsed.columns.is_empty() || parsed.sheets.len() > 1;
    bail_if!(parsed.entries.is_empty() && !has_choices, Refusal::NoWords(parsed.into()));
    let old = namesake(ctx, &name).await?;
    let is_open = old.as_ref().is_some_and(|old| old.is_open);
    let (id, language) = (ListId(ctx.request.id.0), upload.language);
    let list = ListSummary { id, name, size: 0, is_draft: true, language, is_open };
    ctx.tx.save_draft(ctx.server()?, &list, source);
    privately(if old.is_none() && parsed.is_certain() {
        store(ctx, &list, &parsed)?
    } else {
        view::admin::upload::preview(ctx.wording, &list, &parsed, old.as_ref())
    })
}

/// The list that one of this name would replace. If there is none, there must be room for another.
async fn namesake(ctx: &mut ReadContext<'_>, name: &ListName) -> Result<Option<ListSummary>> {
    let lists = server_lists(ctx).await?;
    let is_full = lists.len() >= MAX_LISTS;
    let old = lists.into_iter().find(|old| old.name.key == name.key);
    if old.is_none() && is_full { Err(LimitReached(MAX_LISTS).into()) } else { Ok(old) }
}

async fn read_again(
    ctx: &mut ReadContext<'_>,
    id: ListId,
    reading: Reading,
) -> Result<(ListSummary, ParsedList, Option<ListSummary>)> {
    let list = list_by_id(ctx, id).await?;
    let source = ctx.tx.list_source(id).await?.ok_or(Refusal::ListChanged)?;
    let parsed =
        ctx.solve(list.language, move |&language, _| parse(&source, reading, None, language))??;
    let old = namesake(ctx, &list.name).await?;
    Ok((list, parsed, old))
}

pub async fn preview(ctx: &mut ReadContext<'_>, id: ListId, reading: Reading) -> Answer {
    let (list, parsed, old) = read_again(ctx, id, reading).await?;
    edit(view::admin::upload::preview(ctx.wording, &list, &parsed, old.as_ref()))
}

/// The button carries its reading, so what is saved is what its message showed.
pub async fn save(ctx: &mut Context<'_>, id: ListId, reading: Reading) -> Answer {
    let (list, parsed, _) = read_again(ctx, id, reading).await?;
    bail_if!(parsed.entries.is_empty(), Refusal::NoWords(parsed.into()));
    edit(store(ctx, &list, &parsed)?)
}

fn store(ctx: &mut Context<'_>, list: &ListSummary, parsed: &ParsedList) -> Result<Screen> {
    let server = ctx.server()?;
    ctx.tx.save_entries(list.id, &parsed.entries);
    if list.is_draft {
        ctx.tx.adopt_draft(server, &list.name);
    }
    for word in &parsed.kept_slurs {
        ctx.settings.set_word(Word::stored(word.as_str()), WordRule::Allow)?;
    }
    ctx.tx.save_server_settings(server, &ctx.settings);
    ctx.log(Change::by("upload").about(&list.name.shown))?;
    Ok(view::admin::upload::saved(ctx.wording, list, parsed))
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
