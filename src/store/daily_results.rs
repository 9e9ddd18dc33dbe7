//! What the players of a server have done at the dailies. Hidden and banned players are left out of
//! all of it.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::db::row::packed;
use super::db::value::values;
use super::privacy::is_listed;
use super::{StoreError, Tx};
use crate::common::{ChannelId, Day, GameId, Player, PlayerId, ServerId, Timestamp};
use crate::modes::{CardView, Daily, DailyKind};
use crate::ranking::{
    Crowd, DailyStandings, LeaderboardQuery, Measure, Period, PuzzleToday, Standing, Streak, rank,
};

/// A group of this size is named in full, and of a larger one only the first few.
const SMALL_GROUP: usize = 6;
const BEST_SHOWN: usize = 3;
const SHARED_SHOWN: usize = 3;
const FAILED_SHOWN: usize = 10;

/// One player's try at one puzzle.
#[derive(Clone, Copy)]
struct Try {
    player: PlayerId,
    game: GameId,
    started_at: Timestamp,
    score: Option<i64>,
    ended_at: Option<Timestamp>,
    shared_at: Option<Timestamp>,
    is_open_to_friends: bool,
}

impl Try {
    fn has_failed(&self) -> bool {
        self.ended_at.is_some() && self.score.is_none()
    }
}

impl Tx {
    /// A server's tries at one puzzle, in the order in which they ended. One that began after its date
    /// had ended there is not among them.
    async fn tries(&mut self, server: ServerId, daily: Daily) -> Result<Vec<Try>, StoreError> {
        let calendar = self.calendar(Some(server)).await?;
        let sql = packed!(
            [
                "p.player_id",
                "g.id",
                "g.started_at",
                "COALESCE(g.daily_score, -1)",
                "COALESCE(g.ended_at, -1)",
                "COALESCE(g.shared_at, -1)",
                "COALESCE((SELECT shows_guesses FROM player_settings
                           WHERE player_id = p.player_id), 1) * COALESCE(g.is_open_to_friends, 0)"
            ],
            "FROM daily_players p
             CROSS JOIN games g
             WHERE p.server_id = $1 AND g.owner_id = p.player_id AND g.daily_day = $2
               AND g.daily_kind = $3 AND COALESCE(g.outcome, '') <> 'called_off' AND ",
            is_listed!("p.player_id", "$1")
        );
        let read = |row: &[i64]| {
            let &[player, game, started_at, score, ended_at, shared_at, is_open] =
                row.as_array()?;
            let known = |value: i64| (value >= 0).then_some(value);
            Some(Try {
                player: PlayerId(player),
                game: GameId(game),
                started_at: Timestamp(started_at),
                score: known(score),
                ended_at: known(ended_at).map(Timestamp),
                shared_at: known(shared_at).map(Timestamp),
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

    pub async fn card_view(&mut self, server: ServerId, day: Day) -> Result<CardView, StoreError> {
        let mut puzzles = Vec::new();
        for &kind in DailyKind::VARIANTS {
            puzzles.push((kind, self.puzzle_today(server, Daily { day, kind }).await?));
        }
        let mut champions = Vec::new();
        if day == day.monday() {
            let league = LeaderboardQuery {
                measure: Measure::Daily,
                period: Period::Week,
                ..LeaderboardQuery::default()
            };
            champions = self.leaderboard(server, league, 1, None, day.previous()).await?.rows;
            champions.retain(|standing| standing.rank == 1);
        }
        let sql = "SELECT day FROM solved_days WHERE server_id = $1 AND day <= $2";
        let days = self.list(sql, values![server, day], |row| row.integer("day").map(Day)).await?;
        let calendar = self.calendar(Some(server)).await?;
        let outages = self.server_outages(server, &calendar).await?;
        let group_streak =
            Streak::of(&BTreeSet::from_iter(days), &outages).as_of(day, &outages).days;
        Ok(CardView { day, zone: calendar.zone, puzzles, group_streak, champions })
    }

    async fn puzzle_today(
        &mut self,
        server: ServerId,
        daily: Daily,
    ) -> Result<PuzzleToday, StoreError> {
        let tries = self.tries(server, daily).await?;
        let solved = rank_solved(&tries);
        let shown = to_name(solved.clone(), |(_, one)| one);
        let players = self.named(server, shown.iter().map(|(_, one)| one.player)).await?;
        let mut solvers = Vec::new();
        for ((rank, one), player) in shown.into_iter().zip(players) {
            let result = self.game(one.game).await?.and_then(|stored| stored.game.shared_result());
            let standing = Standing { rank, player, value: one.score.unwrap_or_default() };
            solvers.push((standing, result.map(|result| result.scores).unwrap_or_default()));
        }

        let yesterday = self.tries(server, Daily { day: daily.day.previous(), ..daily }).await?;
        let winners = rank_solved(&yesterday).into_iter().take_while(|&(rank, _)| rank == 1);
        let winners: Vec<_> = winners.map(|(_, one)| one.player).collect();
        let named = self.named(server, winners.iter().copied().take(BEST_SHOWN)).await?;
        Ok(PuzzleToday {
            solvers,
            solved: solved.len(),
            failed: self.crowd(server, tries.iter().filter(|one| one.has_failed())).await?,
            playing: self.crowd(server, tries.iter().filter(|one| one.ended_at.is_none())).await?,
            winners_yesterday: Crowd { named, count: winners.len() },
        })
    }

    async fn crowd(
        &mut self,
        server: ServerId,
        tries: impl Iterator<Item = &Try>,
    ) -> Result<Crowd, StoreError> {
        let tries = Vec::from_iter(tries);
        let count = tries.len();
        let players = Vec::from_iter(to_name(tries, |one| one).iter().map(|one| one.player));
        Ok(Crowd { named: self.named(server, players).await?, count })
    }

    pub async fn daily_standings(
        &mut self,
        server: ServerId,
        daily: Daily,
        page: u16,
        asker: PlayerId,
    ) -> Result<DailyStandings, StoreError> {
        let tries = self.tries(server, daily).await?;
        let scores = Vec::from_iter(tries.iter().filter_map(|one| Some((one.player, one.score?))));
        let failed =
            Vec::from_iter(tries.iter().filter(|one| one.has_failed()).map(|one| one.player));
        Ok(DailyStandings {
            finished: (scores.len() + failed.len()) as i64,
            solved: scores.len() as i64,
            board: self.ranked_page(server, scores, true, page, Some(asker)).await?,
            failed: self.named(server, failed.into_iter().take(FAILED_SHOWN)).await?,
        })
    }

    /// The finished tries of the others that their players let friends see, best first.
    pub async fn friends_tries(
        &mut self,
        (server, asker): (ServerId, PlayerId),
        daily: Daily,
        skip: usize,
        most: usize,
    ) -> Result<Vec<(Player, GameId)>, StoreError> {
        let mut tries = self.tries(server, daily).await?;
        tries.retain(|one| one.ended_at.is_some() && one.is_open_to_friends && one.player != asker);
        tries.sort_by_key(|one| (one.score.is_none(), one.score, one.game));
        let shown = Vec::from_iter(tries.into_iter().skip(skip).take(most));
        let players = self.named(server, shown.iter().map(|one| one.player)).await?;
        Ok(players.into_iter().zip(shown.iter().map(|one| one.game)).collect())
    }

    pub fn count_toward_group_streak(&mut self, server: ServerId, player: PlayerId, day: Day) {
        let sql = concat!(
            "INSERT INTO solved_days (server_id, day) SELECT $1, $3 WHERE ",
            is_listed!("$2", "$1"),
            " ON CONFLICT DO NOTHING"
        );
        self.queue(sql, values![server, player, day]);
    }

    /// Returns false if the result has been shared in this channel before.
    pub async fn mark_shared(
        &mut self,
        game: GameId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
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

/// Those of a group whom the card names: the first few, and those who shared last.
fn to_name<T>(group: Vec<T>, try_of: impl Fn(&T) -> &Try) -> Vec<T> {
    let first = if group.len() <= SMALL_GROUP { SMALL_GROUP } else { BEST_SHOWN };
    let mut shared: Vec<_> =
        group.iter().map(&try_of).filter_map(|one| Some((one.shared_at?, one.game))).collect();
    shared.sort();
    let latest = &shared[shared.len().saturating_sub(SHARED_SHOWN)..];
    let is_named = |(index, entry): &(usize, T)| {
        *index < first || latest.iter().any(|&(_, game)| game == try_of(entry).game)
    };
    group.into_iter().enumerate().filter(is_named).map(|(_, entry)| entry).collect()
}
