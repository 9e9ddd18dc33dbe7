//! What the players of a server have done at the dailies. Hidden and banned players are left out of
//! all of it.

use std::collections::HashSet;

use strum::VariantArray;

use super::db::row::packed;
use super::db::value::values;
use super::privacy::is_listed;
use super::{Result, Tx};
use crate::common::{ChannelId, Day, GameId, Player, PlayerId, ServerId, Timestamp};
use crate::modes::{CardView, Daily, DailyKind};
use crate::ranking::{
    Crowd, DailyStandings, NOTABLE_STREAKS, Period, PuzzleToday, Standing, Unsolved, league, rank,
};

/// A group of this size is named in full, and of a larger one only the first few.
const SMALL_GROUP: usize = 6;
const BEST_SHOWN: usize = 3;
const WINNERS_NAMED: usize = 4;
const MOST_MENTIONED: usize = 20;

/// One player's try at one puzzle.
#[derive(Clone, Copy)]
struct Try {
    player: PlayerId,
    game: GameId,
    started_at: Timestamp,
    score: Option<i64>,
    ended_at: Option<Timestamp>,
    has_lost: bool,
    is_open_to_friends: bool,
}

impl Tx {
    /// A server's tries at one puzzle, in the order in which they ended. One that began after its date
    /// had ended there is not among them.
    async fn tries(&mut self, server: ServerId, daily: Daily) -> Result<Vec<Try>> {
        let calendar = self.calendar(Some(server)).await?;
        let sql = packed!(
            [
                "p.player_id",
                "g.id",
                "g.started_at",
                "COALESCE(g.daily_score, -1)",
                "COALESCE(g.ended_at, -1)",
                "CASE g.outcome WHEN 'lost' THEN 1 ELSE 0 END",
                "COALESCE((SELECT shows_guesses FROM player_settings
                           WHERE player_id = p.player_id), 1) * COALESCE(g.is_open_to_friends, 0)"
            ],
            "FROM daily_players p
             CROSS JOIN games g
             WHERE p.server_id = $1 AND g.owner_id = p.player_id AND g.daily_day = $2
               AND g.started_at > p.removed_at AND p.opened_at >= p.removed_at
               AND g.daily_kind = $3 AND COALESCE(g.outcome, '') <> 'called_off' AND ",
            is_listed!("p.player_id", "$1")
        );
        let read = |row: &[i64]| {
            let &[player, game, started_at, score, ended_at, has_lost, is_open] = row.as_array()?;
            let known = |value: i64| (value >= 0).then_some(value);
            Some(Try {
                player: PlayerId(player),
                game: GameId(game),
                started_at: Timestamp(started_at),
                score: known(score),
                ended_at: known(ended_at).map(Timestamp),
                has_lost: has_lost == 1,
                is_open_to_friends: is_open == 1,
            })
        };
        let mut tries = self
            .unpack(sql, values![server, daily.day, daily.edition(&calendar).to_string()], read)
            .await?;
        tries.retain(|one| calendar.day_at(one.started_at) <= daily.day);
        tries.sort_by_key(|one| (one.ended_at, one.game));
        Ok(tries)
    }

    pub async fn card_view(&mut self, server: ServerId, day: Day) -> Result<CardView> {
        let mut puzzles = Vec::new();
        let mut solvers = HashSet::new();
        for &kind in DailyKind::VARIANTS {
            let tries = self.tries(server, Daily { day, kind }).await?;
            let solved = rank_solved(&tries);
            solvers.extend(solved.iter().map(|(_, one)| one.player));
            let named =
                self.crowd(server, solved.iter().map(|(_, one)| one.player).collect()).await?.named;
            let mut best = Vec::new();
            for (&(rank, one), player) in solved.iter().zip(named) {
                let result =
                    self.game(one.game).await?.and_then(|stored| stored.game.shared_result());
                let standing = Standing { rank, player, value: one.score.unwrap_or_default() };
                best.extend(result.map(|result| (standing, result)));
            }
            let yesterday = self.tries(server, Daily { day: day.previous(), kind }).await?;
            let winners = rank_solved(&yesterday).into_iter().take_while(|&(rank, _)| rank == 1);
            let today = PuzzleToday {
                solved: solved.len(),
                unsolved: self.unsolved(server, &tries).await?,
                best_yesterday: self
                    .winners(server, winners.map(|(_, one)| one.player).collect())
                    .await?,
                leading_week: self.leaders(server, kind, Period::Week, day).await?,
                won_last_week: self.champions(server, kind, Period::Week, day).await?,
                won_last_month: self.champions(server, kind, Period::Month, day).await?,
            };
            puzzles.push((kind, today, best));
        }
        let mut streaks = self.streaks(server, day).await?;
        streaks.retain(|(player, streak)| streak.last_day == day && solvers.contains(player));
        streaks.sort_by_key(|&(player, _)| player);
        let mut notable_streaks = Vec::new();
        for days in NOTABLE_STREAKS {
            let players =
                streaks.iter().filter(|(_, streak)| streak.days == days).map(|&(player, _)| player);
            notable_streaks.push((days, self.crowd(server, players.collect()).await?));
        }
        let zone = self.calendar(Some(server)).await?.zone;
        let group_streak = self.group_streak(server, day).await?;
        Ok(CardView { day, zone, puzzles, group_streak, notable_streaks })
    }

    async fn leaders(
        &mut self,
        server: ServerId,
        kind: DailyKind,
        period: Period,
        day: Day,
    ) -> Result<Crowd> {
        let mut points = self.league_points(server, kind.into(), period, day).await?;
        let most = points.iter().map(|&(_, points)| points).max();
        // To have only turned up is not to lead.
        points.retain(|&(_, points)| Some(points) == most && points > league::points(None));
        points.sort();
        self.winners(server, points.into_iter().map(|(player, _)| player).collect()).await
    }

    /// The winners of the period that ended yesterday, if one did.
    async fn champions(
        &mut self,
        server: ServerId,
        kind: DailyKind,
        period: Period,
        today: Day,
    ) -> Result<Crowd> {
        if period.first(today) != today {
            return Ok(Crowd::default());
        }
        self.leaders(server, kind, period, today.previous()).await
    }

    async fn unsolved(&mut self, server: ServerId, tries: &[Try]) -> Result<Unsolved> {
        let who = |is_it: fn(&Try) -> bool| {
            tries
                .iter()
                .filter(|one| one.score.is_none() && is_it(one))
                .map(|one| one.player)
                .collect()
        };
        Ok(Unsolved {
            lost: self.crowd(server, who(|one| one.has_lost)).await?,
            gave_up: self.crowd(server, who(|one| !one.has_lost && one.ended_at.is_some())).await?,
            playing: self.crowd(server, who(|one| one.ended_at.is_none())).await?,
        })
    }

    async fn winners(&mut self, server: ServerId, players: Vec<PlayerId>) -> Result<Crowd> {
        let mut crowd = self.crowd(server, players).await?;
        crowd.named.truncate(WINNERS_NAMED);
        Ok(crowd)
    }

    async fn crowd(&mut self, server: ServerId, mut players: Vec<PlayerId>) -> Result<Crowd> {
        let count = players.len();
        players.truncate(if count <= SMALL_GROUP { count } else { BEST_SHOWN });
        Ok(Crowd { named: self.named(server, players).await?, count })
    }

    pub async fn daily_standings(
        &mut self,
        server: ServerId,
        daily: Daily,
        page: u16,
        asker: PlayerId,
    ) -> Result<DailyStandings> {
        let tries = self.tries(server, daily).await?;
        let scores = Vec::from_iter(tries.iter().filter_map(|one| Some((one.player, one.score?))));
        let solved = scores.len() as i64;
        let board = self.ranked_page(server, scores, true, page, Some(asker)).await?;
        let mut hinted = Vec::new();
        for one in
            tries.iter().filter(|one| board.rows.iter().any(|row| row.player.id == one.player))
        {
            let stored = self.game(one.game).await?;
            hinted.extend(
                stored.filter(|stored| stored.game.hints.charged() > 0).map(|_| one.player),
            );
        }
        let finished = tries.iter().filter(|one| one.ended_at.is_some()).count() as i64;
        Ok(DailyStandings {
            finished,
            solved,
            board,
            hinted,
            unsolved: self.unsolved(server, &tries).await?,
        })
    }

    /// The finished tries of the others that their players let friends see, best first.
    pub async fn friends_tries(
        &mut self,
        (server, asker): (ServerId, PlayerId),
        daily: Daily,
        skip: usize,
        most: usize,
    ) -> Result<Vec<(Player, GameId)>> {
        let mut tries = self.tries(server, daily).await?;
        tries.retain(|one| one.ended_at.is_some() && one.is_open_to_friends && one.player != asker);
        tries.sort_by_key(|one| (one.score.is_none(), one.score));
        let shown = Vec::from_iter(tries.into_iter().skip(skip).take(most));
        let players = self.named(server, shown.iter().map(|one| one.player)).await?;
        Ok(players.into_iter().zip(shown.iter().map(|one| one.game)).collect())
    }

    /// Some of those who played on this date and take pings. Those who last played here come first.
    pub async fn players_to_mention(
        &mut self,
        server: ServerId,
        day: Day,
    ) -> Result<Vec<PlayerId>> {
        let sql = concat!(
            "SELECT player_id FROM daily_players p
             WHERE server_id = $1 AND opened_at >= removed_at
               AND EXISTS (SELECT 1 FROM games WHERE owner_id = p.player_id AND daily_day = $2)
               AND NOT EXISTS (SELECT 1 FROM player_settings
                               WHERE player_id = p.player_id AND wants_pings = 0) AND ",
            is_listed!("p.player_id", "$1"),
            " ORDER BY opened_at DESC, player_id LIMIT $3"
        );
        self.list(sql, values![server, day, MOST_MENTIONED], |row| {
            row.integer("player_id").map(PlayerId)
        })
        .await
    }

    /// Returns false if the result has been shared in this channel before.
    pub async fn mark_shared(
        &mut self,
        game: GameId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "UPDATE games SET shared_at = $3, shared_in = $2,
                shared_before = COALESCE(shared_before, ' ') || COALESCE(shared_in || ' ', '')
            WHERE id = $1 AND COALESCE(shared_in, 0) <> $2
                AND COALESCE(shared_before, '') NOT LIKE '% ' || $2 || ' %'
            RETURNING id";
        Ok(!self.fetch(sql, values![game, channel, now]).await?.is_empty())
    }
}

fn rank_solved(tries: &[Try]) -> Vec<(usize, &Try)> {
    rank(tries.iter().filter(|one| one.score.is_some()).collect(), |one| one.score)
}
