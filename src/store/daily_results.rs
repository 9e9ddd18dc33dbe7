//! What the players of a server have done at the dailies. Hidden and banned players are left out of
//! all of it.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::db::row::Row;
use super::db::value::values;
use super::{Page, StoreError, Tx};
use crate::common::{ChannelId, Day, GameId, Player, PlayerId, ServerId, Timestamp};
use crate::modes::{CardView, Daily, DailyKind};
use crate::ranking::{Crowd, PuzzleToday, Standing, Streak};

/// A group of this size is named in full, and of a larger one only the first few.
const SMALL_GROUP: i64 = 6;
const BEST_SHOWN: i64 = 3;
const SHARED_SHOWN: i64 = 3;

/// The tries `g` of server `$1` at the puzzle of day `$2` and kind `$3`, with the names `n`.
macro_rules! tries {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " FROM daily_players p
              JOIN games g ON g.owner_id = p.player_id AND g.daily_day = $2 AND g.daily_kind = $3
              LEFT JOIN names n ON n.player_id = p.player_id AND n.server_id = $1
              WHERE p.server_id = $1 AND p.player_id NOT IN (SELECT player_id FROM hidden_players
                  UNION ALL SELECT player_id FROM bans WHERE server_id = $1) ",
            $after
        )
    };
}

impl Tx {
    pub async fn card_view(&mut self, server: ServerId, day: Day) -> Result<CardView, StoreError> {
        let mut puzzles = Vec::new();
        for &kind in DailyKind::VARIANTS {
            let mut today = self.puzzle_today(server, Daily { day, kind }).await?;
            today.winners_yesterday =
                self.winners(server, Daily { day: day.previous(), kind }).await?;
            puzzles.push((kind, today));
        }
        let mut champions = Vec::new();
        if day == day.monday() {
            let page = Page { server, number: 0, asker: None };
            let sunday = day.previous();
            champions = self.league(page, sunday.monday(), sunday).await?.rows;
            champions.retain(|standing| standing.rank == 1);
        }
        let sql = "SELECT day FROM solved_days WHERE server_id = $1";
        let days = self.list(sql, values![server], |row| row.integer("day").map(Day)).await?;
        let outages = self.outages(None).await?;
        let group_streak =
            Streak::of(&BTreeSet::from_iter(days), &outages).as_of(day, &outages).days;
        Ok(CardView { day, puzzles, group_streak, champions })
    }

    /// Reads only the first few of each group, and those who shared last, however many have played.
    async fn puzzle_today(
        &mut self,
        server: ServerId,
        daily: Daily,
    ) -> Result<PuzzleToday, StoreError> {
        let sql = tries!(
            "SELECT * FROM (
                 SELECT *, RANK() OVER (PARTITION BY state ORDER BY daily_score) AS ranking,
                        ROW_NUMBER() OVER (PARTITION BY state
                                           ORDER BY daily_score, ended_at, id) AS line,
                        ROW_NUMBER() OVER (PARTITION BY state
                                           ORDER BY COALESCE(shared_at, 0) DESC) AS share,
                        COUNT(*) OVER (PARTITION BY state) AS crowd
                 FROM (SELECT g.id, p.player_id, n.name, g.daily_score, g.ended_at, g.shared_at,
                              CASE WHEN g.outcome IS NULL THEN 'playing'
                                   WHEN g.daily_score IS NULL THEN 'failed'
                                   ELSE 'solved' END AS state",
            "AND COALESCE(g.outcome, '') <> 'called_off') AS tries) AS ranked
             WHERE line <= $4 OR crowd <= $6 OR (shared_at IS NOT NULL AND share <= $5)
             ORDER BY line"
        );
        let values = values![
            server,
            daily.day,
            daily.kind.to_string(),
            BEST_SHOWN,
            SHARED_SHOWN,
            SMALL_GROUP
        ];
        let mut today = PuzzleToday::default();
        for row in self.fetch(sql, values).await? {
            let player = row.player("player_id", "name")?;
            let crowd = match row.text("state")? {
                "playing" => &mut today.playing,
                "failed" => &mut today.failed,
                _ => &mut today.solved,
            };
            crowd.count = row.count("crowd")?;
            crowd.named.push(player.clone());
            if let Some(value) = row.optional_integer("daily_score")? {
                let game = self.game(GameId(row.integer("id")?)).await?;
                let scores =
                    game.and_then(|stored| stored.game.shared_result()).map(|result| result.scores);
                let standing = Standing { rank: row.integer("ranking")?, player, value };
                today.solvers.push((standing, scores.unwrap_or_default()));
            }
        }
        Ok(today)
    }

    async fn winners(&mut self, server: ServerId, daily: Daily) -> Result<Crowd, StoreError> {
        let sql = tries!(
            "SELECT *, COUNT(*) OVER () AS crowd FROM (
                 SELECT p.player_id, n.name, g.ended_at,
                        RANK() OVER (ORDER BY g.daily_score) AS ranking",
            "AND g.daily_score IS NOT NULL) AS ranked WHERE ranking = 1 ORDER BY ended_at LIMIT 3"
        );
        let mut winners = Crowd::default();
        for row in self.fetch(sql, values![server, daily.day, daily.kind.to_string()]).await? {
            winners.count = row.count("crowd")?;
            winners.named.push(row.player("player_id", "name")?);
        }
        Ok(winners)
    }

    pub(super) async fn failed_at(
        &mut self,
        server: ServerId,
        daily: Daily,
    ) -> Result<Vec<Player>, StoreError> {
        let sql = tries!(
            "SELECT p.player_id, n.name",
            "AND g.outcome <> 'called_off' AND g.daily_score IS NULL ORDER BY g.ended_at LIMIT 10"
        );
        let values = values![server, daily.day, daily.kind.to_string()];
        self.list(sql, values, |row| row.player("player_id", "name")).await
    }

    /// The finished tries of the others that their players let friends see, best first.
    pub async fn friends_tries(
        &mut self,
        (server, asker): (ServerId, PlayerId),
        daily: Daily,
        skip: usize,
        most: usize,
    ) -> Result<Vec<(Player, GameId)>, StoreError> {
        let sql = tries!(
            "SELECT g.id, p.player_id, n.name",
            "AND g.outcome <> 'called_off' AND g.is_open_to_friends = 1 AND p.player_id <> $4
             AND NOT EXISTS (SELECT 1 FROM player_settings
                             WHERE player_id = p.player_id AND shows_guesses = 0)
             ORDER BY g.daily_score IS NULL, g.daily_score, g.id LIMIT $5 OFFSET $6"
        );
        let read = |row: &Row| Ok((row.player("player_id", "name")?, GameId(row.integer("id")?)));
        self.list(sql, values![server, daily.day, daily.kind.to_string(), asker, most, skip], read)
            .await
    }

    /// Counts a day toward the group streak in each of the player's servers, if they have solved a
    /// puzzle of it.
    pub fn count_toward_group_streaks(&mut self, player: PlayerId, day: Day) {
        self.queue(
            "INSERT INTO solved_days (server_id, day)
             SELECT server_id, $2 FROM daily_players
             WHERE player_id = $1 AND player_id NOT IN (SELECT player_id FROM hidden_players)
               AND server_id NOT IN (SELECT server_id FROM bans WHERE player_id = $1)
               AND EXISTS (SELECT 1 FROM games
                           WHERE owner_id = $1 AND daily_day = $2 AND daily_score IS NOT NULL)
             ORDER BY server_id ON CONFLICT DO NOTHING",
            values![player, day],
        );
    }

    /// Returns false if the result was last shared in this same channel.
    pub async fn mark_shared(
        &mut self,
        game: GameId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let sql = "UPDATE games SET shared_at = $3, shared_in = $2
                   WHERE id = $1 AND COALESCE(shared_in, 0) <> $2 RETURNING id";
        Ok(!self.fetch(sql, values![game, channel, now]).await?.is_empty())
    }
}
