//! A server's own word lists.

use crate::common::ListId;
use crate::protocol::{Refusal, Request, Response};
use crate::server::LimitReached;
use crate::server::word_lists::{self, ListName, ListSummary, MAX_LISTS, ParsedList, Upload};
use crate::service::dispatch::within;
use crate::service::{Access, Answer, Failure, RequestContext, Service, edit, privately};
use crate::store::StoreError;
use crate::view;

impl Service {
    pub async fn upload(&self, request: &Request, upload: &Upload) -> Answer {
        let name = ListName::new(&upload.list_name).ok_or(Refusal::ListName)?;
        let upload = upload.clone();
        let parsed = self.solver_pool.run(move || word_lists::read(&upload)).await??;
        if parsed.words.is_empty() {
            return Err(Refusal::NoWords(Box::new(parsed)).into());
        }
        within!(self, request, Administer, store_list(&name, &parsed))
    }
}

impl RequestContext<'_> {
    pub async fn lists(&mut self) -> Result<Vec<ListSummary>, StoreError> {
        let Some(server) = self.request.place.server else { return Ok(Vec::new()) };
        Ok(self.tx.word_lists(server).await?.into_iter().filter(|list| !list.is_draft).collect())
    }

    pub async fn find_list(&mut self, typed: &str) -> Result<ListSummary, Failure> {
        let (lists, key) = (self.lists().await?, ListName::new(typed).map(|name| name.key));
        let found = lists.iter().find(|list| Some(&list.name.key) == key.as_ref()).cloned();
        Ok(found.ok_or(Refusal::NoSuchList(lists))?)
    }

    pub async fn suggest_lists(&mut self, typed: &str) -> Answer {
        let part = ListName::new(typed).map(|name| name.key).unwrap_or_default();
        let lists = self.lists().await?.into_iter().filter(|list| list.name.key.contains(&part));
        Ok(Response::Choices(lists.map(|list| list.name.shown).collect()).into())
    }

    /// A list that would replace another waits as a draft until the admin confirms.
    async fn store_list(&mut self, name: &ListName, parsed: &ParsedList) -> Answer {
        let (server, id, lists) = (self.server()?, ListId(self.request.id.0), self.lists().await?);
        let old = lists.iter().find(|list| list.name.key == name.key);
        if old.is_none() && lists.len() >= MAX_LISTS {
            return Err(LimitReached(MAX_LISTS).into());
        }
        self.tx.save_draft(server, id, name, &parsed.words);
        if old.is_none() {
            self.tx.adopt_draft(server, name);
        }
        privately(view::admin::word_lists::report(
            self.request.wording,
            name,
            parsed,
            old.map(|old| (old, id)),
        ))
    }

    pub async fn replace_list(&mut self, draft: ListId) -> Answer {
        let list = self.list_by_id(draft).await?;
        if list.is_draft {
            self.tx.adopt_draft(self.server()?, &list.name);
        }
        edit(view::admin::word_lists::replaced(self.request.wording, &list))
    }

    pub async fn ask_to_delete_list(&mut self, name: &str) -> Answer {
        privately(view::admin::word_lists::ask_to_delete(
            self.request.wording,
            &self.find_list(name).await?,
        ))
    }

    pub async fn delete_list(&mut self, id: ListId) -> Answer {
        let list = self.list_by_id(id).await?;
        self.tx.delete_list(self.server()?, &list.name);
        edit(view::admin::word_lists::deleted(self.request.wording, &list))
    }

    async fn list_by_id(&mut self, id: ListId) -> Result<ListSummary, Failure> {
        let lists = self.tx.word_lists(self.server()?).await?;
        Ok(lists.into_iter().find(|list| list.id == id).ok_or(Refusal::ListChanged)?)
    }
}
