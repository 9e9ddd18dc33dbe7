//! The daily puzzles, each player's tries at them, and the servers in which those count.

use super::db::column::Value;
use super::{Lock, Reader, Result, StoreError, Tx, columns, row, values};
use crate::common::{Day, GameId, Player, PlayerId, ServerId, Timestamp};
use crate::modes::daily::{self, DailyPuzzle, FinishedTry};
use crate::modes::{Daily, DailyKind, Edition, Feat, Game};
use crate::rules::Code;

row!(DailyPuzzle { secret, givens });
row!(FinishedTry { day: daily_day, edition: daily_kind, score: daily_score, ended_at });

impl Reader {
    pub async fn daily_puzzle(
        &mut self,
        day: Day,
        edition: Edition,
    ) -> Result<Option<DailyPuzzle>> {
        let sql = "SELECT * FROM dailies WHERE kind = $1 AND day = $2";
        self.fetch_optional(sql, values![edition, day]).await
    }

    pub async fn daily_secrets_since(&mut self, edition: Edition, day: Day) -> Result<Vec<Code>> {
        let sql = "SELECT secret FROM dailies WHERE kind = $1 AND day >= $2";
        self.fetch_scalars(sql, values![edition, day]).await
    }

    /// The latest daily that the player has not finished. An earlier day's counts only if they
    /// guessed at it.
    pub async fn open_daily(&mut self, player: PlayerId, today: Day) -> Result<Option<DailyKind>> {
        let sql = "
            SELECT daily_kind FROM games g
            WHERE owner_id = $1 AND daily_day <= $2 AND outcome IS NULL AND (daily_day = $2
                OR EXISTS (SELECT 1 FROM moves WHERE game_id = g.id AND player_id = $1))
            ORDER BY id DESC LIMIT 1";
        let mut editions = self.fetch_scalars::<Edition>(sql, values![player, today]).await?;
        Ok(editions.pop().map(|edition| edition.kind))
    }

    /// The dailies that a player has ended.
    pub async fn finished_tries(&mut self, player: PlayerId) -> Result<Vec<FinishedTry>> {
        let sql = "SELECT daily_kind, daily_day, daily_score, ended_at FROM games
                   WHERE owner_id = $1 AND daily_day IS NOT NULL AND outcome <> 'called_off'";
        self.fetch_all(sql, values![player]).await
    }

    pub async fn has_opened_logic(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM games
                   WHERE owner_id = $1 AND daily_day IS NOT NULL AND daily_kind = 'logic' LIMIT 1";
        self.exists(sql, values![player]).await
    }

    /// The latest date of which a daily has been opened or counted in a server.
    pub async fn latest_daily(&mut self, server: ServerId) -> Result<Option<Day>> {
        let sql = "SELECT opened_day FROM daily_servers WHERE server_id = $1";
        Ok(self.fetch_scalars(sql, values![server]).await?.pop())
    }

    /// The servers whose daily boards a player is on. Each comes with the time at which a date that
    /// the player has already played elsewhere begins there.
    pub async fn enrolments(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(ServerId, Option<Timestamp>)>> {
        let sql =
            "SELECT server_id, due_at FROM daily_players WHERE player_id = $1 AND has_lapsed = 0";
        self.fetch_all(sql, values![player]).await
    }

    pub async fn servers_counting(&mut self, day: Day, game: &Game) -> Result<Vec<ServerId>> {
        let sql = "SELECT server_id FROM daily_entries
                   WHERE player_id = $1 AND day = $2 AND game_id = $3 AND is_void = 0";
        self.fetch_scalars(sql, values![game.setup.starter.id, day, game.setup.id]).await
    }

    /// The tries that a player has in a server's league of this puzzle, in the week of this date.
    pub async fn league_week(
        &mut self,
        server: ServerId,
        player: PlayerId,
        Daily { day, kind }: Daily,
    ) -> Result<Vec<FinishedTry>> {
        let sql = "
            SELECT day AS daily_day, edition AS daily_kind, score AS daily_score, ended_at
            FROM daily_entries WHERE player_id = $2 AND day IN ($3)
                AND server_id + 0 = $1 AND is_in_league = 1 AND is_void = 0";
        let days = Value::List((day.monday().0..).take(7).collect());
        let week: Vec<FinishedTry> = self.fetch_all(sql, values![server, player, days]).await?;
        Ok(week.into_iter().filter(|one| one.edition.kind == kind).collect())
    }
}

impl Tx {
    /// Returns the stored puzzle, which is a different one if another process stored it first.
    pub async fn insert_daily_puzzle(
        &mut self,
        day: Day,
        edition: Edition,
        puzzle: &DailyPuzzle,
    ) -> Result<DailyPuzzle> {
        self.insert_if_new("dailies", columns![kind: edition, day, puzzle]);
        self.daily_puzzle(day, edition).await?.ok_or(StoreError::Invalid("daily puzzle"))
    }

    /// Locks the servers whose daily boards a player is on, and one that they may be joining.
    pub async fn lock_dailies_of(
        &mut self,
        player: PlayerId,
        here: Option<ServerId>,
    ) -> Result<()> {
        let enrolled = self.enrolments(player).await?.into_iter().map(|(server, _)| server);
        let mut servers = Vec::from_iter(enrolled.chain(here));
        servers.sort();
        servers.into_iter().for_each(|server| self.lock(Lock::Dailies(server)));
        Ok(())
    }

    /// Puts a player who opens a daily on a server's daily boards. To look again at a try from
    /// before their removal does not bring them back.
    pub async fn enrol(
        &mut self,
        server: ServerId,
        (player, avatar): (&Player, Option<String>),
        (today, opened): (Day, GameId),
        now: Timestamp,
    ) -> Result<()> {
        let sql =
            "SELECT 1 FROM daily_entries WHERE day = (SELECT daily_day FROM games WHERE id = $2)
                   AND player_id = $1 AND game_id = $2 AND server_id + 0 = $3 AND is_void = 1";
        if !self.exists(sql, values![player.id, opened, server]).await? {
            let seen = columns![opened_at: now, avatar, has_lapsed: false];
            self.upsert("daily_players", columns![server_id: server, player], seen);
            self.save_name(Some(server), player);
            self.note_daily(server, today);
        }
        Ok(())
    }

    fn note_daily(&mut self, server: ServerId, day: Day) {
        let sql = "INSERT INTO daily_servers (server_id, opened_day) VALUES ($1, $2)
                   ON CONFLICT (server_id) DO UPDATE SET opened_day = $2
                   WHERE daily_servers.opened_day < $2";
        self.queue(sql, values![server, day]);
    }

    pub fn schedule_entry(&mut self, server: ServerId, player: PlayerId, at: Option<Timestamp>) {
        let key = columns![server_id: server, player_id: player];
        self.update("daily_players", key, columns![due_at: at]);
    }

    /// Makes a try count in a server. Returns false if it has been entered there before.
    pub async fn enter_try(&mut self, server: ServerId, day: Day, game: &Game) -> Result<bool> {
        let sql = "INSERT INTO daily_entries (server_id, day, edition, player_id, game_id)
                   VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING 1";
        let values = values![server, day, game.edition(), game.setup.starter.id, game.setup.id];
        let is_new = self.exists(sql, values).await?;
        if is_new {
            self.note_daily(server, day);
            self.mark_cards_changed(server, day);
        }
        Ok(is_new)
    }

    pub fn end_entry(
        &mut self,
        server_id: ServerId,
        day: Day,
        game: &Game,
        is_in_league: bool,
        feat: Option<Feat>,
    ) {
        let (outcome, ended_at) = game.ending.map(|end| (end.outcome, end.at)).unzip();
        let key = columns![server_id, day, edition: game.edition(), player: game.setup.starter];
        let result = columns![outcome, ended_at, score: daily::score(game), is_in_league, feat];
        self.update("daily_entries", key, result);
        self.mark_cards_changed(server_id, day);
    }
}
