//! A server's own word lists.

use std::iter::repeat;

use super::db::row::Row;
use super::db::value::{spaced, values};
use super::{Result, Tx};
use crate::common::{ListId, ServerId};
use crate::guild::word_lists::{Entry, ListName, ListSource, ListSummary, WordList};
use crate::rules::Word;

impl Tx {
    /// Returns the lists and their drafts, sorted by name.
    pub async fn word_lists(&mut self, server: ServerId) -> Result<Vec<ListSummary>> {
        let sql = "SELECT id, name, name_key, size, is_draft, word_language, is_open
                   FROM word_lists WHERE server_id = $1";
        let read = |row: &Row| {
            let name = ListName { shown: row.parsed("name")?, key: row.parsed("name_key")? };
            Ok(ListSummary {
                id: ListId(row.integer("id")?),
                name,
                size: row.count("size")?,
                is_draft: row.flag("is_draft")?,
                language: row.optional_parsed("word_language")?,
                is_open: row.flag("is_open")?,
            })
        };
        let mut lists = self.list(sql, values![server], read).await?;
        lists.sort_by(|a, b| a.name.key.cmp(&b.name.key));
        Ok(lists)
    }

    pub async fn word_list(&mut self, summary: ListSummary) -> Result<WordList> {
        let read = |row: &Row| {
            let meanings = row.text("meanings")?.split('\n').chain(repeat(""));
            let entry = |(word, meaning): (Word, &str)| Entry {
                word,
                meaning: (!meaning.is_empty()).then(|| meaning.to_owned()),
            };
            Ok(row.words("words")?.into_iter().zip(meanings).map(entry).collect())
        };
        let sql = "SELECT words, meanings FROM word_lists WHERE id = $1";
        let entries = self.optional(sql, values![summary.id], read).await?.unwrap_or_default();
        Ok(WordList { summary, entries })
    }

    pub async fn list_source(&mut self, list: ListId) -> Result<Option<ListSource>> {
        let read = |row: &Row| {
            Ok(ListSource { file_name: row.parsed("file_name")?, text: row.parsed("content")? })
        };
        self.optional(
            "SELECT file_name, content FROM list_sources WHERE list_id = $1",
            values![list],
            read,
        )
        .await
    }

    /// Takes the place of any earlier draft of that name. Its words are stored by
    /// [`Self::save_entries`].
    pub fn save_draft(&mut self, server: ServerId, list: &ListSummary, source: &ListSource) {
        let ListSummary { id, name, language, is_open, .. } = list;
        self.queue(
            "INSERT INTO word_lists (id, server_id, name_key, is_draft, name, size, words,
                                     word_language, is_open)
             VALUES ($1, $2, $3, 1, $4, 0, '', $5, $6)
             ON CONFLICT (server_id, name_key, is_draft)
             DO UPDATE SET id = $1, name = $4, word_language = $5, is_open = $6",
            values![*id, server, &*name.key, &*name.shown, *language, *is_open],
        );
        self.queue(
            "INSERT INTO list_sources VALUES ($1, $2, $3, $4)",
            values![*id, server, &*source.file_name, &*source.text],
        );
        self.delete_unused_sources(server);
    }

    pub fn save_entries(&mut self, list: ListId, entries: &[Entry]) {
        let words: Vec<_> = entries.iter().map(|entry| &entry.word).collect();
        let meanings: Vec<_> =
            entries.iter().map(|entry| entry.meaning.as_deref().unwrap_or_default()).collect();
        self.queue(
            "UPDATE word_lists SET size = $2, words = $3, meanings = $4 WHERE id = $1",
            values![list, entries.len(), spaced(&words), meanings.join("\n")],
        );
    }

    pub fn open_list(&mut self, list: ListId, is_open: bool) {
        self.queue("UPDATE word_lists SET is_open = $2 WHERE id = $1", values![list, is_open]);
    }

    /// Makes a draft the list of its name.
    pub fn adopt_draft(&mut self, server: ServerId, name: &ListName) {
        for sql in [
            "DELETE FROM word_lists WHERE server_id = $1 AND name_key = $2 AND is_draft = 0",
            "UPDATE word_lists SET is_draft = 0 WHERE server_id = $1 AND name_key = $2",
        ] {
            self.queue(sql, values![server, &*name.key]);
        }
        self.delete_unused_sources(server);
    }

    /// Deletes a list and its draft.
    pub fn delete_list(&mut self, server: ServerId, name: &ListName) {
        let sql = "DELETE FROM word_lists WHERE server_id = $1 AND name_key = $2";
        self.queue(sql, values![server, &*name.key]);
        self.delete_unused_sources(server);
    }

    fn delete_unused_sources(&mut self, server: ServerId) {
        let sql = "DELETE FROM list_sources WHERE server_id = $1
                   AND list_id NOT IN (SELECT id FROM word_lists WHERE server_id = $1)";
        self.queue(sql, values![server]);
    }
}
