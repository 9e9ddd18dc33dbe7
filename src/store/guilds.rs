//! Each server's settings and its daily post.

use std::str::FromStr;
use std::time::Duration;

use super::db::row::Row;
use super::db::value::{spaced, values};
use super::{Result, StoreError, Tx};
use crate::common::{ChannelId, Day, PlayerId, RequestId, RoleId, ServerId, Timestamp, Wording};
use crate::guild::{Calendar, DailyPost, ServerSettings};
use crate::rules::RuleOverrides;

pub const SELECT_SETTINGS: &str = "SELECT * FROM servers WHERE id = $1";

pub fn read_settings(row: &Row) -> Result<ServerSettings> {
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
        calendar: read_calendar(row)?,
        allows_hints: row.flag("hints")?,
        pause: Duration::from_secs(row.count("pause_seconds")?),
        channels: row.items("channels")?,
        blocked_words: row.words("blocked_words")?,
        blocks_swearing: row.flag("blocks_swearing")?,
        last_block: RequestId(row.integer("last_block")?),
        allowed_words: row.words("allowed_words")?,
        language: row.language()?,
        season: row.count("season")?,
        is_installed: row.optional_integer("left_at")?.is_none(),
        has_bot: row.optional_flag("has_bot")?,
        has_bans: row.flag("has_bans")?,
    })
}

pub fn read_calendar(row: &Row) -> Result<Calendar> {
    Ok(Calendar {
        zone: row.parsed("zone")?,
        earlier_zones: read_history(row, "earlier_zones", Timestamp)?,
        word_languages: read_history(row, "word_languages", Day)?,
    })
}

fn read_history<When, What: FromStr>(
    row: &Row,
    column: &'static str,
    when: fn(i64) -> When,
) -> Result<Vec<(When, What)>> {
    let read = |item: &str| {
        let (number, what) = item.split_once('=')?;
        Some((when(number.parse().ok()?), what.parse().ok()?))
    };
    row.text(column)?
        .split_whitespace()
        .map(read)
        .collect::<Option<_>>()
        .ok_or(StoreError::Invalid(column))
}

impl Tx {
    pub async fn calendar(&mut self, server: Option<ServerId>) -> Result<Calendar> {
        Ok(self.server_settings(server).await?.calendar)
    }

    /// The calendar of the server where a player last opened a daily.
    pub async fn home_calendar(&mut self, player: PlayerId) -> Result<Calendar> {
        let sql = "SELECT zone, earlier_zones, word_languages FROM servers WHERE id = (
                       SELECT server_id FROM daily_players WHERE player_id = $1
                       ORDER BY opened_at DESC, since_day DESC LIMIT 1)";
        Ok(self.optional(sql, values![player], read_calendar).await?.unwrap_or_default())
    }

    pub async fn server_settings(&mut self, server: Option<ServerId>) -> Result<ServerSettings> {
        let Some(server) = server else { return Ok(ServerSettings::default()) };
        Ok(self
            .optional(SELECT_SETTINGS, values![server], read_settings)
            .await?
            .unwrap_or_default())
    }

    pub fn save_server_settings(&mut self, server: ServerId, settings: &ServerSettings) {
        let RuleOverrides { kind, length, attempts, repeats, leading_zero, hard, .. } =
            settings.default_rules;
        let Calendar { zone, earlier_zones, word_languages } = &settings.calendar;
        let zones = Vec::from_iter(
            earlier_zones.iter().map(|(left, zone)| format!("{}={}", left.0, zone.name())),
        );
        let languages = Vec::from_iter(
            word_languages.iter().map(|(first, language)| format!("{}={language}", first.0)),
        );
        self.queue("INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING", values![server]);
        self.queue(
            "UPDATE servers
             SET kind = $2, length = $3, attempts = $4, repeats = $5, leading_zero = $6, hard = $7,
                 hints = $8, pause_seconds = $9, channels = $10, blocked_words = $11,
                 allowed_words = $12, language = $13, season = $14, word_language = $15, last_block = $16,
                 zone = $17, earlier_zones = $18, word_languages = $19, blocks_swearing = $20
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
                settings.word_language, settings.last_block, *zone, spaced(&zones), spaced(&languages), settings.blocks_swearing],
        );
    }

    pub async fn daily_post(&mut self, server: ServerId) -> Result<Option<DailyPost>> {
        let read = |row: &Row| {
            Ok(DailyPost {
                channel: ChannelId(row.integer("channel_id")?),
                wording: row.language()?.unwrap_or_else(Wording::english),
                next: match row.optional_parsed("fault")? {
                    Some(fault) => Err(fault),
                    None => Ok(row.time("due_at")?),
                },
                claimed_at: row.optional_integer("claimed_at")?.map(Timestamp),
                posted_at: row.optional_integer("posted_at")?.map(Timestamp),
                warning: row.optional_parsed("warning")?,
                hour: row.count("hour")?,
                role: row.optional_integer("role_id")?.map(RoleId),
                mentions_players: row.flag("mentions_players")?,
            })
        };
        self.optional("SELECT * FROM daily_posts WHERE server_id = $1", values![server], read).await
    }

    pub fn save_daily_post(&mut self, server: ServerId, post: DailyPost) {
        let fault = post.next.err().map(|fault| <&str>::from(fault).to_owned());
        self.schedule(
            post.next.ok(),
            "INSERT INTO daily_posts (server_id, channel_id, language, due_at, fault, claimed_at,
                                      hour, role_id, posted_at, mentions_players, warning)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (server_id) DO UPDATE
             SET channel_id = $2, language = $3, due_at = $4, fault = $5, claimed_at = $6,
                 hour = $7, role_id = $8, posted_at = $9, mentions_players = $10, warning = $11",
            values![
                server,
                post.channel,
                post.wording.tag(),
                post.next.ok(),
                fault,
                post.claimed_at,
                post.hour,
                post.role,
                post.posted_at,
                post.mentions_players,
                post.warning.map(<&str>::from)
            ],
        );
    }

    /// Returns true once for a server, and never while it has the post.
    pub async fn claim_post_offer(&mut self, server: ServerId) -> Result<bool> {
        let sql = "UPDATE servers SET was_offered_post = 1
                   WHERE id = $1 AND was_offered_post = 0
                     AND id NOT IN (SELECT server_id FROM daily_posts WHERE server_id = $1)
                   RETURNING id";
        Ok(!self.fetch(sql, values![server]).await?.is_empty())
    }

    pub fn delete_daily_post(&mut self, server: ServerId) {
        self.queue("DELETE FROM daily_posts WHERE server_id = $1", values![server]);
    }
}
