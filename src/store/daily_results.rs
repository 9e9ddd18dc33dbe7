//! What the players of a server have done at the dailies. Hidden and banned players are left out of
//! all of it.

use strum::VariantArray;

use super::db::column::Value;
use super::leaderboards::league_board;
use super::privacy::is_listed;
use super::{Reader, Result, Tx, row, sql, values};
use crate::common::{ChannelId, Day, GameId, Player, PlayerId, ServerId, Timestamp};
use crate::guild::Calendar;
use crate::modes::{CardView, Daily, DailyKind, Edition, Game, Yesterday};
use crate::ranking::{
    Crowd, DailyStandings, NOTABLE_STREAKS, Period, PuzzleToday, Standing, Unsolved, league, rank,
};

/// A group of this size is named in full, and of a larger one only the first few.
const SMALL_GROUP: usize = 6;
const BEST_SHOWN: usize = 3;
const WINNERS_NAMED: usize = 4;
const PICTURED: usize = 8;
const MOST_MENTIONED: usize = 20;

/// A server's tries at one puzzle of one date.
#[derive(Clone, Copy)]
struct Tries(ServerId, Day, Edition);

impl Tries {
    /// Selects those that meet a condition. Of two with one score, the first to end comes first.
    fn that(self, condition: &'static str) -> (String, Vec<Value>) {
        let sql = format!(
            "SELECT player_id, game_id, score AS value, COALESCE(ended_at, game_id) AS tie
             FROM daily_entries e WHERE server_id = $1 AND day = $2 AND edition = $3
                 AND is_void = 0 AND {condition} AND {}",
            is_listed("e.player_id", "$1")
        );
        (sql, values![self.0, self.1, self.2])
    }
}

row!(
    struct Member {
        player: Player,
        value: Option<i64>,
        count: usize,
    }
);
row!(
    struct Face {
        player: Player,
        avatar: Option<String>,
    }
);
row!(
    struct FriendsTry {
        player: Player,
        game_id: GameId,
    }
);

impl Reader {
    pub async fn card_view(&mut self, server: ServerId, day: Day) -> Result<CardView> {
        let calendar = self.calendar(Some(server)).await?;
        let mut puzzles = Vec::new();
        for &kind in DailyKind::VARIANTS {
            let of = |day| Tries(server, day, Daily { day, kind }.edition(&calendar));
            let solvers = self.first_few(of(day).that("score IS NOT NULL"), false).await?;
            let solved = solvers.first().map_or(0, |first| first.count);
            let mut best = Vec::new();
            for (rank, Member { player, value, .. }) in rank(solvers, |solver| solver.value) {
                let result = self.try_of(player.id, of(day)).await?;
                let standing = Standing { rank, player, value: value.unwrap_or_default() };
                best.extend(result.and_then(|game| Some((standing, game.shared_result()?))));
            }
            let mut today = PuzzleToday {
                solved,
                unsolved: self.unsolved(of(day)).await?,
                won_last_week: Crowd::default(),
                won_last_month: Crowd::default(),
            };
            for (period, crowned) in [
                (Period::Week, &mut today.won_last_week),
                (Period::Month, &mut today.won_last_month),
            ] {
                if period.first(day) == day {
                    *crowned = self.leaders(server, kind, period, day.previous()).await?;
                }
            }
            puzzles.push((kind, today, best));
        }
        let mut notable_streaks = Vec::new();
        for days in NOTABLE_STREAKS {
            let sql = format!(
                "SELECT p.player_id, days AS value, p.player_id AS tie
                 FROM daily_players p JOIN streaks s ON s.player_id = p.player_id
                 WHERE server_id = $1 AND last_day = $2 AND days = $3 AND {}",
                is_listed("p.player_id", "$1")
            );
            notable_streaks.push((days, self.crowd((sql, values![server, day, days])).await?));
        }
        let group_streak = self.group_streak(server, &calendar, day).await?;
        let yesterday = self.yesterday(server, &calendar, day.previous()).await?;
        Ok(CardView {
            day,
            ends_at: calendar.end(day),
            puzzles,
            yesterday,
            group_streak,
            notable_streaks,
        })
    }

    async fn yesterday(
        &mut self,
        server: ServerId,
        calendar: &Calendar,
        day: Day,
    ) -> Result<Yesterday> {
        let ended = "outcome IN ('won', 'lost', 'given_up')";
        let (mut count, mut most_played) = (0, None);
        for &kind in DailyKind::VARIANTS {
            let tries = Tries(server, day, Daily { day, kind }.edition(calendar));
            let (players, values) = tries.that(ended);
            let sql = sql!("SELECT COUNT(*) FROM ({players}) AS players");
            let (finished,): (i64,) = self.fetch_one(sql, values).await?;
            // A logic puzzle has no picture, so it is the last resort.
            if finished > count && (kind != DailyKind::Logic || count == 0) {
                (count, most_played) = (finished, Some(tries));
            }
        }
        let Some(tries) = most_played else { return Ok(Yesterday::default()) };
        let (players, values) = tries.that(ended);
        let sql = sql!(
            "SELECT f.player_id, name AS player_name, avatar
             FROM ({players} ORDER BY score NULLS LAST, tie LIMIT {PICTURED}) AS f
             LEFT JOIN names n ON n.player_id = f.player_id AND n.server_id = $1
             LEFT JOIN daily_players p ON p.player_id = f.player_id AND p.server_id = $1
             ORDER BY value NULLS LAST, tie"
        );
        let mut shown = Vec::new();
        for Face { player, avatar } in self.fetch_all(sql, values).await? {
            let game = self.try_of(player.id, tries).await?;
            shown.extend(game.and_then(|game| Some((player, avatar, game.shared_result()?))));
        }
        Ok(Yesterday { shown, count: count as usize })
    }

    async fn try_of(
        &mut self,
        player: PlayerId,
        Tries(_, day, edition): Tries,
    ) -> Result<Option<Game>> {
        let games = self.dailies_of(player, day..=day).await?.into_iter().map(|stored| stored.game);
        Ok(games.into_iter().find(|game| game.edition() == Some(edition)))
    }

    /// To have only turned up is not to lead.
    async fn leaders(
        &mut self,
        server: ServerId,
        kind: DailyKind,
        period: Period,
        day: Day,
    ) -> Result<Crowd> {
        let sql = format!(
            "SELECT player_id, -points AS value, player_id AS tie FROM standings s
             WHERE server_id = $1 AND board = $2 AND period = $3 AND points > $4 AND {}",
            is_listed("s.player_id", "$1")
        );
        let values = values![server, league_board(kind), period.key(day, 1), league::points(None)];
        self.winners((sql, values)).await
    }

    async fn unsolved(&mut self, tries: Tries) -> Result<Unsolved> {
        Ok(Unsolved {
            lost: self.crowd(tries.that("outcome = 'lost'")).await?,
            gave_up: self.crowd(tries.that("outcome IN ('given_up', 'abandoned')")).await?,
            playing: self.crowd(tries.that("outcome IS NULL")).await?,
        })
    }

    async fn winners(&mut self, players: (String, Vec<Value>)) -> Result<Crowd> {
        Ok(crowd(self.first_few(players, true).await?, WINNERS_NAMED))
    }

    async fn crowd(&mut self, players: (String, Vec<Value>)) -> Result<Crowd> {
        Ok(crowd(self.first_few(players, false).await?, SMALL_GROUP))
    }

    /// The first of the players that a query selects in server `$1`, the least value first.
    async fn first_few(
        &mut self,
        (players, values): (String, Vec<Value>),
        only_best: bool,
    ) -> Result<Vec<Member>> {
        let condition = if only_best { "value = (SELECT MIN(value) FROM players)" } else { "TRUE" };
        let sql = sql!(
            "WITH players AS MATERIALIZED ({players})
             SELECT f.*, name AS player_name, (SELECT COUNT(*) FROM players WHERE {condition}) AS count
             FROM (SELECT * FROM players WHERE {condition} ORDER BY value, tie LIMIT {SMALL_GROUP}) AS f
             LEFT JOIN names n ON n.player_id = f.player_id AND n.server_id = $1 ORDER BY value, tie"
        );
        let mut members: Vec<Member> = self.fetch_all(sql, values).await?;
        if members.first().is_some_and(|first| first.count > SMALL_GROUP) {
            members.truncate(BEST_SHOWN);
        }
        Ok(members)
    }

    pub async fn daily_standings(
        &mut self,
        (server, calendar): (ServerId, &Calendar),
        daily: Daily,
        page: u16,
        asker: PlayerId,
    ) -> Result<DailyStandings> {
        let tries = Tries(server, daily.day, daily.edition(calendar));
        let (solvers, values) = tries.that("score IS NOT NULL");
        let board = self.ranked_page((&solvers, values), "value", page, asker).await?;
        let mut hinted = Vec::new();
        for Standing { player, .. } in &board.rows {
            let game = self.try_of(player.id, tries).await?;
            hinted.extend(game.filter(|game| game.hints.charged() > 0).map(|_| player.id));
        }
        let (ended, values) = tries.that("outcome <> 'called_off'");
        let sql = sql!("SELECT COUNT(*), COUNT(value) FROM ({ended}) AS ended");
        let (finished, solved) = self.fetch_one(sql, values).await?;
        let unsolved = self.unsolved(tries).await?;
        Ok(DailyStandings { finished, solved, board, hinted, unsolved })
    }

    /// The finished tries of the others that their players let friends see, best first.
    pub async fn friends_games(
        &mut self,
        (server, calendar): (ServerId, &Calendar),
        asker: PlayerId,
        daily: Daily,
        lines: std::ops::Range<usize>,
    ) -> Result<Vec<(Player, Game)>> {
        let tries = Tries(server, daily.day, daily.edition(calendar));
        let (ended, mut values) = tries.that("outcome <> 'called_off'");
        values.extend(values![asker, lines.len(), lines.start]);
        let sql = sql!(
            "SELECT e.*, (SELECT name FROM names
                          WHERE player_id = e.player_id AND server_id = $1) AS player_name
             FROM ({ended}) AS e JOIN games g ON g.id = e.game_id AND g.is_open_to_friends = 1
             WHERE player_id <> $4 AND NOT EXISTS (
                 SELECT 1 FROM player_settings WHERE player_id = e.player_id AND shows_guesses = 0)
             ORDER BY value IS NULL, value, tie LIMIT $5 OFFSET $6"
        );
        let mut games = Vec::new();
        for FriendsTry { player, game_id } in self.fetch_all(sql, values).await? {
            games.extend(self.game(game_id).await?.map(|stored| (player, stored.game)));
        }
        Ok(games)
    }

    /// Some of those who played on this date and take pings. Those who last played here come first.
    pub async fn players_to_mention(
        &mut self,
        server: ServerId,
        day: Day,
    ) -> Result<Vec<PlayerId>> {
        let sql = sql!(
            "SELECT player_id FROM daily_players p
             WHERE server_id = $1 AND {} AND player_id IN (
                     SELECT player_id FROM daily_entries WHERE server_id = $1 AND day = $2)
                 AND NOT EXISTS (SELECT 1 FROM player_settings
                                 WHERE player_id = p.player_id AND wants_pings = 0)
             ORDER BY opened_at DESC, player_id LIMIT {MOST_MENTIONED}",
            is_listed("p.player_id", "$1")
        );
        self.fetch_scalars(sql, values![server, day]).await
    }
}

fn crowd(members: Vec<Member>, most: usize) -> Crowd {
    let count = members.first().map_or(0, |first| first.count);
    Crowd { named: members.into_iter().take(most).map(|member| member.player).collect(), count }
}

impl Tx {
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
        self.exists(sql, values![game, channel, now]).await
    }
}
