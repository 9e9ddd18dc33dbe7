//! Duels and races.

use super::db::row::Row;
use super::db::value::values;
use super::live_boards::{live_board_columns, read_live_board};
use super::{Boards, NO_SERVER, Result, StoreError, Tx};
use crate::common::{
    ChannelId, ContestId, GameId, LiveBoardId, MessageId, PlayerId, Redacted, ServerId, Timestamp,
};
use crate::modes::{Contest, ContestSetup, Entrant, Format, Game, Phase};
use crate::protocol::LiveBoard;
use crate::ranking::RatingChange;
use crate::rules::{Rules, Word};

#[derive(Clone, Debug)]
pub struct StoredContest {
    pub contest: Contest,
    pub board: LiveBoard,
    pub nudge_at: Option<Timestamp>,
    /// The nudge that stands in the channel.
    pub nudge: Option<MessageId>,
    pub phase_as_loaded: Phase,
    /// The entrants as the database has them.
    saved: Vec<Entrant>,
}

impl StoredContest {
    /// A duel's nudge is about one turn, and a race's holds until the end.
    pub fn stale_nudge(&self) -> Option<MessageId> {
        let has_moved_on = self.contest.setup.format == Format::Duel && self.nudge_at.is_some();
        self.nudge.filter(|_| has_moved_on || !self.contest.phase.is_live())
    }
}

fn read_entrant(row: &Row, rules: Rules) -> Result<Entrant> {
    let rating = row.optional_integer("rating_before")?.zip(row.optional_integer("rating_after")?);
    Ok(Entrant {
        player: row.player("player_id", "name")?,
        game_id: row.optional_integer("game_id")?.map(GameId),
        secret: row
            .optional_text("secret")?
            .and_then(|text| Word::restore(rules, text))
            .map(Redacted::new),
        game: None,
        rating: rating.map(|(before, after)| RatingChange { before, after }),
    })
}

impl Tx {
    pub async fn contest(&mut self, id: ContestId) -> Result<Option<StoredContest>> {
        self.contest_around(id, None).await
    }

    /// Loads a contest, and takes one of its games as already loaded.
    pub async fn contest_around(
        &mut self,
        id: ContestId,
        loaded: Option<&Game>,
    ) -> Result<Option<StoredContest>> {
        let sql = concat!(
            "SELECT ",
            live_board_columns!(),
            ",
                   c.*, e.player_id, e.game_id, e.secret, e.rating_before, e.rating_after, n.name,
                   (SELECT name FROM names
                    WHERE player_id = c.ender_id AND server_id = c.server_id) AS ender_name
            FROM contests c
            JOIN live_boards b ON b.kind = 'contest' AND b.id = c.id
            JOIN entrants e ON e.contest_id = c.id
            LEFT JOIN names n ON n.player_id = e.player_id AND n.server_id = c.server_id
            WHERE c.id = $1 ORDER BY e.ordinal"
        );
        let rows = self.fetch(sql, values![id]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let (format, strength) = (row.parsed("format")?, row.optional_parsed("strength")?);
        let rules = row.rules()?;
        let mut contest = Contest {
            setup: ContestSetup {
                id,
                place: row.place()?,
                format,
                rules,
                strength,
                is_slow: row.flag("is_slow")?,
            },
            list: row.optional_parsed("list")?,
            ended_by: row.optional_player("ender_id", "ender_name")?,
            phase: row.parsed("phase")?,
            deadline: row.time("deadline")?,
            entrants: rows.iter().map(|row| read_entrant(row, rules)).collect::<Result<_, _>>()?,
        };
        let board = read_live_board(row, LiveBoardId::Contest(id))?;
        let others = self.games_of_contest(id, loaded.map(|game| game.setup.id)).await?;
        for game in others.into_iter().map(|stored| stored.game).chain(loaded.cloned()) {
            let ordinal = contest.index_of(game.setup.starter.id);
            contest.entrants[ordinal.ok_or(StoreError::Invalid("entrant"))?].game = Some(game);
        }
        let (nudge_at, phase_as_loaded) =
            (row.optional_integer("nudge_at")?.map(Timestamp), contest.phase);
        Ok(Some(StoredContest {
            saved: contest.entrants.clone(),
            contest,
            board,
            nudge_at,
            nudge: row.optional_integer("nudge_message_id")?.map(MessageId),
            phase_as_loaded,
        }))
    }

    /// The race in a channel, and then the duel there that a player has a part in.
    pub async fn live_contests(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
    ) -> Result<Vec<ContestId>> {
        let sql = "
            SELECT id FROM contests c
            WHERE channel_id = $1 AND is_live = 1 AND (format = 'race' OR EXISTS (
                SELECT 1 FROM entrants
                WHERE contest_id = c.id AND player_id = $2 AND game_id IS NOT NULL))
            ORDER BY format DESC";
        self.list(sql, values![channel, player], |row| row.integer("id").map(ContestId)).await
    }

    pub async fn live_contests_anywhere(&mut self, player: PlayerId) -> Result<Vec<ContestId>> {
        let sql = "SELECT c.id FROM entrants e JOIN contests c ON c.id = e.contest_id
                   WHERE e.player_id = $1 AND c.is_live = 1";
        self.list(sql, values![player], |row| row.integer("id").map(ContestId)).await
    }

    /// Whether the latest challenge of one player to another is recent, and was not taken up.
    pub async fn has_ignored(
        &mut self,
        opponent: PlayerId,
        challenger: PlayerId,
        since: Timestamp,
    ) -> Result<bool> {
        let sql = "
            SELECT o.game_id, c.deadline FROM entrants e
            JOIN entrants o ON o.contest_id = e.contest_id AND o.ordinal = 1 AND o.player_id = $2
            JOIN contests c ON c.id = e.contest_id AND c.format = 'duel'
            WHERE e.player_id = $1 AND e.ordinal = 0 ORDER BY e.contest_id DESC LIMIT 1";
        let read = |row: &Row| {
            Ok(row.optional_integer("game_id")?.is_none() && row.time("deadline")? >= since)
        };
        Ok(self.list(sql, values![challenger, opponent], read).await?.contains(&true))
    }

    /// How many challenges and lobbies a player has lately posted in a server that never came to
    /// play.
    pub async fn count_unplayed_contests(
        &mut self,
        server: ServerId,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<i64> {
        let sql = "
            SELECT COUNT(*) AS contests
            FROM (SELECT contest_id FROM entrants WHERE player_id = $2 AND ordinal = 0
                  ORDER BY contest_id DESC LIMIT 50) AS latest
            JOIN live_boards c ON c.kind = 'contest' AND c.id = latest.contest_id
            WHERE c.server_id = $1 AND c.drawn_at >= $3
              AND NOT EXISTS (SELECT 1 FROM games WHERE contest_id = c.id)";
        self.fetch(sql, values![server, player, since]).await?[0].integer("contests")
    }

    /// The rest of it is stored by [`Self::update_contest`].
    pub fn insert_contest(
        &mut self,
        contest: Contest,
        board: LiveBoard,
        now: Timestamp,
    ) -> StoredContest {
        self.save_live_board(&board, now);
        let ContestSetup { id, place, format, rules, strength, is_slow } = contest.setup;
        self.queue(
            "INSERT INTO contests (id, server_id, channel_id, format, kind, length, attempts,
                                   repeats, leading_zero, hard, strength, phase, is_live, deadline,
                                   is_slow, word_language, list)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, '', 1, 0, $12, $13, $14)",
            values![
                id,
                place.server.unwrap_or(NO_SERVER),
                place.channel,
                format.to_string(),
                rules.kind().to_string(),
                rules.length(),
                rules.attempts(),
                rules.repeats(),
                rules.leading_zero(),
                rules.hard(),
                strength.map(|strength| strength.to_string()),
                is_slow,
                rules.vocabulary().language(),
                contest.list.clone(),
            ],
        );
        StoredContest {
            phase_as_loaded: contest.phase,
            contest,
            board,
            nudge_at: None,
            nudge: None,
            saved: Vec::new(),
        }
    }

    /// Records what has happened since it was loaded, and has its board redrawn. Returns the games
    /// that have changed and are yet to be saved, each with the number of turns that is stored.
    #[must_use]
    pub fn update_contest<'a>(&mut self, stored: &'a mut StoredContest) -> Vec<(&'a Game, usize)> {
        let saved = std::mem::replace(&mut stored.saved, stored.contest.entrants.clone());
        self.schedule_contest(stored);
        self.mark_changed(Boards::One(stored.board.id));
        stored.board.revision += 1;
        self.save_changes(&stored.contest, &saved)
    }

    fn save_changes<'a>(
        &mut self,
        contest: &'a Contest,
        stored: &[Entrant],
    ) -> Vec<(&'a Game, usize)> {
        let mut changed = Vec::new();
        let Contest { setup, phase, deadline, entrants, ended_by, .. } = contest;
        self.queue(
            "UPDATE contests
             SET phase = $2, is_live = $3, deadline = $4, ender_id = $5
             WHERE id = $1",
            values![
                setup.id,
                phase.to_string(),
                phase.is_live(),
                *deadline,
                ended_by.as_ref().map(|admin| admin.id)
            ],
        );
        if entrants.len() < stored.len() {
            let sql = "DELETE FROM entrants WHERE contest_id = $1 AND ordinal >= $2";
            self.queue(sql, values![setup.id, entrants.len()]);
        }
        for (ordinal, (entrant, rank)) in entrants.iter().zip(contest.ranks()).enumerate() {
            let before = stored.get(ordinal);
            let final_rank = rank.filter(|_| *phase == Phase::Decided);
            if before == Some(entrant) && final_rank.is_none() {
                continue;
            }
            self.save_entrant(setup.id, ordinal, entrant, final_rank);
            if stored.iter().all(|known| known.player != entrant.player) {
                self.save_name(setup.place.server, &entrant.player);
            }
            match (before.and_then(|before| before.game.as_ref()), &entrant.game) {
                (None, Some(game)) => self.insert_game(game),
                (Some(before), Some(game))
                    if before.is_running() || before.ending != game.ending =>
                {
                    changed.push((game, before.turns.len()));
                }
                _ => {}
            }
        }
        changed
    }

    fn save_entrant(
        &mut self,
        contest: ContestId,
        ordinal: usize,
        entrant: &Entrant,
        rank: Option<usize>,
    ) {
        self.queue(
            "INSERT INTO entrants (contest_id, ordinal, player_id, game_id, secret, final_rank,
                                   rating_before, rating_after)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (contest_id, ordinal)
             DO UPDATE SET player_id = $3, game_id = $4, secret = $5, final_rank = $6,
                 rating_before = $7, rating_after = $8",
            values![
                contest,
                ordinal,
                entrant.player.id,
                entrant.game_id,
                entrant.secret.as_ref().map(|secret| secret.expose().to_string()),
                rank,
                entrant.rating.map(|change| change.before),
                entrant.rating.map(|change| change.after),
            ],
        );
    }

    /// Sets the time at which the sweeper next looks at the contest.
    pub fn schedule_contest(&mut self, stored: &StoredContest) {
        let StoredContest { ref contest, nudge_at, nudge, .. } = *stored;
        let deadline = contest.phase.is_live().then_some(contest.deadline);
        let at_once = stored.stale_nudge().map(|_| stored.board.drawn_at);
        let due = [deadline, nudge_at, at_once].into_iter().flatten().min();
        let sql =
            "UPDATE contests SET due_at = $2, nudge_at = $3, nudge_message_id = $4 WHERE id = $1";
        self.schedule(due, sql, values![contest.setup.id, due, nudge_at, nudge]);
    }
}
