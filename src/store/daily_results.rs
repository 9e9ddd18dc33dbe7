//! What the players of a server have done at the dailies. Hidden and banned players are left out of
//! all of it.

use std::cmp::Reverse;
use std::ops::Range;

use strum::VariantArray;

use super::db::column::Value;

use super::privacy::is_listed;
use super::{Reader, Result, Tx, row, sql, values};
use crate::common::{ChannelId, Day, GameId, Player, PlayerId, ServerId, Timestamp};
use crate::guild::Calendar;
use crate::modes::{CardView, Crowd, Daily, DailyKind, DailyResult, DailyStandings, Feat, Game};
use crate::ranking::{NOTABLE_STREAKS, PAGE_SIZE, Period};

const NAMED_TODAY: usize = 6;
const NAMED_YESTERDAY: usize = 20;
const EVERYONE: usize = i32::MAX as usize;
const MOST_MENTIONED: usize = 20;

/// As the index of results has it.
const RESULT: &str =
    "COALESCE(score, CASE WHEN outcome IS NULL THEN 2000000000 ELSE 1000000000 END)";
const FINISHED: &str = "outcome IN ('won', 'lost', 'given_up')";

row! {
    struct Try {
        player: Player, avatar: Option<String>, feat: Option<Feat>, game_id: GameId,
    }
}

/// Selects the tries at a puzzle that meet a condition.
fn select_tries(
    server: ServerId,
    calendar: &Calendar,
    daily: Daily,
    condition: &str,
) -> (String, Vec<Value>) {
    let sql = format!(
        "SELECT player_id, game_id, feat, {RESULT} AS value, COALESCE(ended_at, game_id) AS tie
         FROM daily_entries e WHERE server_id = $1 AND day = $2 AND edition = $3 AND is_void = 0
         AND COALESCE(outcome, '') <> 'called_off' AND {condition} AND {}",
        is_listed("e.player_id", "$1")
    );
    (sql, values![server, daily.day, daily.edition(calendar)])
}

impl Reader {
    /// Some lines of those tries. The solved come first, and those that are running last. Of two with
    /// one score, the first to end comes first.
    async fn tries(
        &mut self,
        (tries, mut values): (String, Vec<Value>),
        lines: Range<usize>,
    ) -> Result<Vec<(Try, Game)>> {
        let order = "ORDER BY value, tie";
        let (most, skip) = (values.len() + 1, values.len() + 2);
        values.extend(values![lines.len(), lines.start]);
        let sql = sql!(
            "SELECT t.*, name AS player_name, avatar
             FROM ({tries} {order} LIMIT ${most} OFFSET ${skip}) AS t
             LEFT JOIN names n ON n.player_id = t.player_id AND n.server_id = $1
             LEFT JOIN daily_players p ON p.player_id = t.player_id AND p.server_id = $1 {order}"
        );
        let tries: Vec<Try> = self.fetch_all(sql, values).await?;
        let mut games = self.games_by_id(tries.iter().map(|one| one.game_id)).await?;
        let with_game = |one: Try| games.remove(&one.game_id).map(|game| (one, game));
        Ok(tries.into_iter().filter_map(with_game).collect())
    }

    async fn crowd(
        &mut self,
        (tries, values): (String, Vec<Value>),
        lines: Range<usize>,
        most_counted: usize,
    ) -> Result<Crowd> {
        let sql = sql!("SELECT COUNT(*) FROM ({tries} LIMIT {most_counted}) AS tries");
        let (count,): (i64,) = self.fetch_one(sql, values.clone()).await?;
        let named = self.tries((tries, values), lines).await?.into_iter();
        let named = named.filter_map(|(Try { player, avatar, feat, .. }, game)| {
            Some(DailyResult { avatar, feat, ..game.daily_result(player)? })
        });
        Ok(Crowd { named: named.collect(), count: count as usize })
    }

    pub async fn card_view(&mut self, server: ServerId, day: Day) -> Result<CardView> {
        let calendar = &self.calendar(Some(server)).await?;
        let (mut today, mut yesterday, mut crowns) = (Vec::new(), Vec::new(), Vec::new());
        for &kind in DailyKind::VARIANTS {
            let of =
                |day, condition| select_tries(server, calendar, Daily { day, kind }, condition);
            today.push(self.crowd(of(day, "TRUE"), 0..NAMED_TODAY, Crowd::MANY).await?);
            yesterday.push(
                self.crowd(of(day.previous(), FINISHED), 0..NAMED_YESTERDAY, Crowd::MANY).await?,
            );
            for period in
                [Period::Month, Period::Week].into_iter().filter(|period| period.first(day) == day)
            {
                let winners = self
                    .league_winners(server, Daily { day: day.previous(), kind }, period)
                    .await?;
                crowns.extend((!winners.is_empty()).then_some((period, kind, winners)));
            }
        }
        // A logic puzzle has no picture, so it is the last resort.
        yesterday.retain(|tries| !tries.named.is_empty());
        yesterday.sort_by_key(|tries| {
            (tries.named[0].daily.kind == DailyKind::Logic, Reverse(tries.count))
        });
        let notable = format!(
            "SELECT player_id, days AS value, player_id AS tie FROM streaks s
             WHERE last_day = $2 AND days IN ($3) AND {}
             AND player_id IN (SELECT player_id FROM daily_entries
                               WHERE server_id = $1 AND day = $2 AND is_void = 0 LIMIT {})",
            is_listed("s.player_id", "$1"),
            Crowd::MANY
        );
        let values = values![server, day, Value::List(NOTABLE_STREAKS.into())];
        let (notable_streaks, _) =
            self.ranked((&notable, values), "-value", 0..NAMED_TODAY, None).await?;
        let group_streak = self.streak(server.into(), calendar, day).await?;
        Ok(CardView { day, today, yesterday, crowns, group_streak, notable_streaks })
    }

    pub async fn daily_standings(
        &mut self,
        (server, calendar): (ServerId, &Calendar),
        daily: Daily,
        page: u16,
        asker: PlayerId,
    ) -> Result<DailyStandings> {
        let (solvers, values) = select_tries(server, calendar, daily, "score IS NOT NULL");
        let board = self.ranked_page((&solvers, values.clone()), "value", page, asker).await?;
        let first = usize::from(page) * PAGE_SIZE;
        let solved = self.crowd((solvers, values), first..first + PAGE_SIZE, EVERYONE).await?;
        let unsolved = select_tries(server, calendar, daily, "outcome <> 'won'");
        let unsolved = self.crowd(unsolved, 0..NAMED_TODAY, EVERYONE).await?;
        Ok(DailyStandings { board, solved, unsolved })
    }

    /// The finished tries of the others that their players let friends see, best first.
    pub async fn friends_games(
        &mut self,
        (server, calendar): (ServerId, &Calendar),
        asker: PlayerId,
        daily: Daily,
        lines: Range<usize>,
    ) -> Result<Vec<(Player, Game)>> {
        let is_open = "outcome IS NOT NULL AND player_id <> $4
            AND (SELECT is_open_to_friends FROM games WHERE id = game_id) = 1
            AND NOT EXISTS (SELECT 1 FROM player_settings
                            WHERE player_id = e.player_id AND shows_guesses = 0)";
        let (tries, values) = select_tries(server, calendar, daily, is_open);
        let tries = self.tries((tries, [values, values![asker]].concat()), lines).await?;
        Ok(tries.into_iter().map(|(one, game)| (one.player, game)).collect())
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
