//! A server's own word lists.

use std::iter::repeat;

use itertools::Itertools;

use super::{Reader, Result, Tx, columns, row, values};
use crate::common::{ListId, ServerId};
use crate::guild::word_lists::{Entry, ListName, ListSummary, WordList};
use crate::rules::Word;

row!(ListName { shown: name, key: name_key });
row!(ListSummary { id, name, size, is_draft, language: word_language, is_open });
row! {
    #[derive(Default)]
    struct Entries {
        words: Vec<Word>,
        /// A line for each word.
        meanings: String,
    }
}

impl Reader {
    /// Returns the lists and their drafts, sorted by name.
    pub async fn word_lists(&mut self, server: ServerId) -> Result<Vec<ListSummary>> {
        let sql = "SELECT id, name, name_key, size, is_draft, word_language, is_open
                   FROM word_lists WHERE server_id = $1";
        let mut lists: Vec<ListSummary> = self.fetch_all(sql, values![server]).await?;
        lists.sort_by(|a, b| a.name.key.cmp(&b.name.key));
        Ok(lists)
    }

    pub async fn word_list(&mut self, summary: ListSummary) -> Result<WordList> {
        let sql = "SELECT * FROM word_lists WHERE id = $1";
        let Entries { words, meanings } =
            self.fetch_optional(sql, values![summary.id]).await?.unwrap_or_default();
        let meanings = meanings.split('\n').map(|line| (!line.is_empty()).then(|| line.to_owned()));
        let entries = words.into_iter().zip(meanings.chain(repeat(None)));
        let entries = entries.map(|(word, meaning)| Entry { word, meaning }).collect();
        Ok(WordList { summary, entries })
    }

    pub async fn list_source(&mut self, list: ListId) -> Result<Option<String>> {
        let sql = "SELECT content FROM list_sources WHERE list_id = $1";
        Ok(self.fetch_scalars(sql, values![list]).await?.pop())
    }
}

impl Tx {
    /// A server has one draft, so that those which are never saved cannot pile up. Its words are
    /// stored by [`Self::save_entries`].
    pub fn save_draft(&mut self, server_id: ServerId, list: &ListSummary, content: String) {
        let sql = "DELETE FROM word_lists WHERE server_id = $1 AND is_draft = 1";
        self.queue(sql, values![server_id]);
        self.insert("word_lists", columns![server_id, list, entries: Entries::default()]);
        self.insert("list_sources", columns![list_id: list.id, server_id, content]);
        self.delete_unused_sources(server_id);
    }

    pub fn save_entries(&mut self, id: ListId, entries: &[Entry]) {
        let words = entries.iter().map(|entry| entry.word.clone()).collect();
        let mut meanings = entries.iter().map(|entry| entry.meaning.as_deref().unwrap_or_default());
        let row = Entries { words, meanings: meanings.join("\n") };
        self.update("word_lists", columns![id], columns![row, size: entries.len()]);
    }

    pub fn open_list(&mut self, id: ListId, is_open: bool) {
        self.update("word_lists", columns![id], columns![is_open]);
    }

    /// Makes a draft the list of its name.
    pub fn adopt_draft(&mut self, server: ServerId, name: &ListName) {
        for sql in [
            "DELETE FROM word_lists WHERE server_id = $1 AND name_key = $2 AND is_draft = 0",
            "UPDATE word_lists SET is_draft = 0 WHERE server_id = $1 AND name_key = $2",
        ] {
            self.queue(sql, values![server, name.key]);
        }
        self.delete_unused_sources(server);
    }

    /// Deletes a list and its draft.
    pub fn delete_list(&mut self, server: ServerId, name: &ListName) {
        let sql = "DELETE FROM word_lists WHERE server_id = $1 AND name_key = $2";
        self.queue(sql, values![server, name.key]);
        self.delete_unused_sources(server);
    }

    fn delete_unused_sources(&mut self, server: ServerId) {
        let sql = "DELETE FROM list_sources WHERE server_id = $1
                   AND list_id NOT IN (SELECT id FROM word_lists WHERE server_id = $1)";
        self.queue(sql, values![server]);
    }
}
