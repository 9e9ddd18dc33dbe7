//! A server's own word lists.

use crate::common::{ListId, ServerId};
use crate::rules::Word;
use crate::server::word_lists::{ListName, ListSummary};
use crate::store::db::row::Row;
use crate::store::db::value::{spaced, values};
use crate::store::{StoreError, Tx};

impl Tx {
    /// Returns the lists and their drafts, sorted by name.
    pub async fn word_lists(&mut self, server: ServerId) -> Result<Vec<ListSummary>, StoreError> {
        let sql = "SELECT id, name, name_key, size, is_draft FROM word_lists WHERE server_id = $1";
        let read = |row: &Row| {
            let name = ListName { shown: row.parsed("name")?, key: row.parsed("name_key")? };
            Ok(ListSummary {
                id: ListId(row.integer("id")?),
                name,
                size: row.count("size")?,
                is_draft: row.flag("is_draft")?,
            })
        };
        let mut lists = self.list(sql, values![server], read).await?;
        lists.sort_by(|a, b| a.name.key.cmp(&b.name.key));
        Ok(lists)
    }

    pub async fn words_of_list(&mut self, list: ListId) -> Result<Vec<Word>, StoreError> {
        let read = |row: &Row| Ok(row.text("words")?.split(' ').map(Word::stored).collect());
        let words = self
            .optional("SELECT words FROM word_lists WHERE id = $1", values![list], read)
            .await?;
        Ok(words.unwrap_or_default())
    }

    /// Takes the place of any earlier draft of that name.
    pub fn save_draft(&mut self, server: ServerId, list: ListId, name: &ListName, words: &[Word]) {
        self.queue(
            "INSERT INTO word_lists (id, server_id, name_key, is_draft, name, size, words)
             VALUES ($1, $2, $3, 1, $4, $5, $6)
             ON CONFLICT (server_id, name_key, is_draft)
             DO UPDATE SET id = $1, name = $4, size = $5, words = $6",
            values![list, server, &*name.key, &*name.shown, words.len(), spaced(words)],
        );
    }

    /// Makes a draft the list of its name.
    pub fn adopt_draft(&mut self, server: ServerId, name: &ListName) {
        for sql in [
            "DELETE FROM word_lists WHERE server_id = $1 AND name_key = $2 AND is_draft = 0",
            "UPDATE word_lists SET is_draft = 0 WHERE server_id = $1 AND name_key = $2",
        ] {
            self.queue(sql, values![server, &*name.key]);
        }
    }

    /// Deletes a list and its draft.
    pub fn delete_list(&mut self, server: ServerId, name: &ListName) {
        let sql = "DELETE FROM word_lists WHERE server_id = $1 AND name_key = $2";
        self.queue(sql, values![server, &*name.key]);
    }
}
