//! Each server's settings and its daily post.

use super::{Reader, Result, Tx, columns, row, values};
use crate::common::{PlayerId, ServerId, Timestamp};
use crate::guild::{Calendar, DailyPost, ServerSettings};
use crate::protocol::PlayerSettings;
use crate::rules::Options;

pub const SELECT_SERVER: &str = "SELECT * FROM servers WHERE id = $1";

row!(Options { kind, length, attempts, repeats, leading_zero, hard }..Self::default());
row!(Calendar { zone, held_day, held_until, word_languages });
row! {
    ServerSettings {
        default_rules, word_language, are_words_named, locale, is_zone_chosen, calendar,
        allows_hints: hints, pause, channels, blocked_words, blocks_swearing, last_block,
        allowed_words, language, season,
    } ..Self::default()
}
row! {
    /// What admins set, and beside it what Moo finds out.
    pub struct ServerRow {
        settings: ServerSettings,
        left_at: Option<Timestamp>,
        has_bot: Option<bool>,
        has_bans: bool,
    }
}
row! {
    DailyPost {
        channel: channel_id, wording: language, due_at, fault, hour, role: role_id,
        mentions_players,
    }
}

impl From<ServerRow> for ServerSettings {
    fn from(ServerRow { settings, left_at, has_bot, has_bans }: ServerRow) -> Self {
        Self { left_at, has_bot, has_bans, ..settings }
    }
}

impl Reader {
    pub async fn server_settings(&mut self, server: Option<ServerId>) -> Result<ServerSettings> {
        let Some(server) = server else { return Ok(ServerSettings::default()) };
        let row: Option<ServerRow> = self.fetch_optional(SELECT_SERVER, values![server]).await?;
        Ok(row.map(Into::into).unwrap_or_default())
    }

    pub async fn calendar(&mut self, server: Option<ServerId>) -> Result<Calendar> {
        Ok(self.server_settings(server).await?.calendar)
    }

    /// The calendar of the server where a player last opened a daily, in any zone that they have
    /// chosen.
    pub async fn home_calendar(&mut self, player: PlayerId) -> Result<Option<Calendar>> {
        let sql = "SELECT * FROM servers WHERE id = (
                       SELECT server_id FROM daily_players WHERE player_id = $1
                       ORDER BY opened_at DESC LIMIT 1)";
        let home: Option<Calendar> = self.fetch_optional(sql, values![player]).await?;
        let PlayerSettings { zone, held_day, held_until, .. } =
            self.player_settings(player).await?;
        let Some(zone) = zone else { return Ok(home) };
        Ok(Some(Calendar { zone, held_day, held_until, ..home.unwrap_or_default() }))
    }

    /// A server's calendar, or outside one the player's own.
    pub async fn calendar_for(
        &mut self,
        server: Option<ServerId>,
        player: PlayerId,
    ) -> Result<Calendar> {
        match server {
            Some(_) => self.calendar(server).await,
            None => Ok(self.home_calendar(player).await?.unwrap_or_default()),
        }
    }

    pub async fn daily_post(&mut self, server: ServerId) -> Result<Option<DailyPost>> {
        self.fetch_optional("SELECT * FROM daily_posts WHERE server_id = $1", values![server]).await
    }
}

impl Tx {
    pub fn save_server_settings(&mut self, id: ServerId, settings: &ServerSettings) {
        self.upsert("servers", columns![id], columns![settings]);
    }

    pub fn save_daily_post(&mut self, server_id: ServerId, post: DailyPost) {
        self.upsert("daily_posts", columns![server_id], columns![post]);
    }

    pub fn delete_daily_post(&mut self, server: ServerId) {
        self.queue("DELETE FROM daily_posts WHERE server_id = $1", values![server]);
    }

    /// Returns true once for a server and an occasion, and never while it has the post.
    pub async fn claim_post_offer(&mut self, server: ServerId, after_daily: bool) -> Result<bool> {
        let sql = "UPDATE servers SET was_offered_post = was_offered_post | $2
                   WHERE id = $1 AND was_offered_post & $2 = 0
                   AND id NOT IN (SELECT server_id FROM daily_posts WHERE server_id = $1) RETURNING id";
        self.exists(sql, values![server, if after_daily { 1_i64 } else { 2 }]).await
    }
}
