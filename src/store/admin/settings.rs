//! Each server's settings.

use std::time::Duration;

use crate::common::ServerId;
use crate::rules::RuleOverrides;
use crate::server::ServerSettings;
use crate::store::db::row::Row;
use crate::store::db::value::{spaced, values};
use crate::store::{StoreError, Tx};

pub const SELECT_SETTINGS: &str = "SELECT * FROM servers WHERE id = $1";

impl Tx {
    pub async fn server_settings(
        &mut self,
        server: Option<ServerId>,
    ) -> Result<ServerSettings, StoreError> {
        let Some(server) = server else { return Ok(ServerSettings::default()) };
        Ok(self
            .optional(SELECT_SETTINGS, values![server], read_settings)
            .await?
            .unwrap_or_default())
    }

    pub fn save_server_settings(&mut self, server: ServerId, settings: &ServerSettings) {
        let RuleOverrides { kind, length, attempts, repeats, leading_zero, hard, .. } =
            settings.default_rules;
        self.queue("INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING", values![server]);
        self.queue(
            "UPDATE servers
             SET kind = $2, length = $3, attempts = $4, repeats = $5, leading_zero = $6, hard = $7,
                 hints = $8, pause_seconds = $9, channels = $10, blocked_words = $11,
                 allowed_words = $12, language = $13, season = $14, word_language = $15
             WHERE id = $1",
            values![
                server,
                kind.map(|kind| kind.to_string()),
                length,
                attempts,
                repeats,
                leading_zero,
                hard,
                settings.allows_hints,
                settings.pause.as_secs(),
                spaced(&settings.channels),
                spaced(&settings.blocked_words),
                spaced(&settings.allowed_words),
                settings.language.map(|wording| wording.tag().to_owned()),
                settings.season,
                settings.word_language,
            ],
        );
    }
}

pub fn read_settings(row: &Row) -> Result<ServerSettings, StoreError> {
    Ok(ServerSettings {
        default_rules: RuleOverrides {
            kind: row.optional_parsed("kind")?,
            length: row.optional_integer("length")?,
            attempts: row.optional_integer("attempts")?,
            repeats: row.optional_flag("repeats")?,
            leading_zero: row.optional_flag("leading_zero")?,
            hard: row.optional_flag("hard")?,
            adversary: false,
            language: None,
        },
        word_language: row.optional_parsed("word_language")?,
        allows_hints: row.flag("hints")?,
        pause: Duration::from_secs(row.count("pause_seconds")?),
        channels: row.items("channels")?,
        blocked_words: row.words("blocked_words")?,
        allowed_words: row.words("allowed_words")?,
        language: row.language()?,
        season: row.count("season")?,
        is_installed: row.optional_integer("left_at")?.is_none(),
        has_bot: row.optional_flag("has_bot")?,
        has_bans: row.flag("has_bans")?,
    })
}
