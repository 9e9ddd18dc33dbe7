//! Duels and races.

use super::games::RulesRow;
use super::{Reader, Result, StoreError, Tx, columns, row, sql, values};
use crate::common::{
    BoardId, ChannelId, ContestId, GameId, MessageId, Place, Player, PlayerId, Redacted, ServerId,
    Timestamp,
};
use crate::modes::{Contest, ContestSetup, Entrant, Format, Game, Phase};
use crate::protocol::LiveBoard;
use crate::ranking::RatingChange;
use crate::rules::Word;
use crate::solver::Strength;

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

row! {
    /// A contest comes once with each of its entrants.
    struct ContestRow {
        place: Place,
        format: Format,
        rules: RulesRow,
        strength: Option<Strength>,
        is_slow: bool,
        phase: Phase,
        deadline: Timestamp,
        ender: Option<Player>,
        nudge_at: Option<Timestamp>,
        nudge_message_id: Option<MessageId>,
        board: LiveBoard,
        entrant: EntrantRow,
    }
}

row! {
    struct EntrantRow {
        player: Player,
        game_id: Option<GameId>,
        secret: Option<String>,
        rating_before: Option<i64>,
        rating_after: Option<i64>,
    }
}

impl Reader {
    pub async fn contest(&mut self, id: ContestId) -> Result<Option<StoredContest>> {
        self.contest_around(id, None).await
    }

    /// Loads a contest, and takes one of its games as already loaded.
    pub async fn contest_around(
        &mut self,
        id: ContestId,
        loaded: Option<&Game>,
    ) -> Result<Option<StoredContest>> {
        let sql = "
            SELECT b.*, c.*, e.*, n.name AS player_name, a.name AS ender_name FROM contests c
            JOIN live_boards b ON b.board_kind = 'contest' AND b.id = c.id
            JOIN entrants e ON e.contest_id = c.id
            LEFT JOIN names n ON n.player_id = e.player_id AND n.server_id = c.server_id
            LEFT JOIN names a ON a.player_id = c.ender_id AND a.server_id = c.server_id
            WHERE c.id = $1 ORDER BY e.ordinal";
        let mut rows: Vec<ContestRow> = self.fetch_all(sql, values![id]).await?;
        let Some(rules) = rows.first().map(|row| row.rules.rules(false)).transpose()? else {
            return Ok(None);
        };
        let entrant = |ContestRow { entrant: row, .. }: &ContestRow| {
            let secret = row.secret.as_ref().and_then(|text| Word::restore(rules, text));
            let rating = row.rating_before.zip(row.rating_after);
            Entrant {
                player: row.player.clone(),
                game_id: row.game_id,
                secret: secret.map(Redacted::new),
                game: None,
                rating: rating.map(|(before, after)| RatingChange { before, after }),
            }
        };
        let entrants = rows.iter().map(entrant).collect();
        let row = rows.swap_remove(0);
        let ContestRow { place, format, strength, is_slow, phase, deadline, .. } = row;
        let setup = ContestSetup { id, place, format, rules, strength, is_slow };
        let mut contest =
            Contest { setup, list: row.rules.list, ended_by: row.ender, phase, deadline, entrants };
        let others = self.games_of_contest(id, loaded.map(|game| game.setup.id)).await?;
        for game in others.into_iter().map(|stored| stored.game).chain(loaded.cloned()) {
            let ordinal = contest.index_of(game.setup.starter.id);
            contest.entrants[ordinal.ok_or(StoreError::Invalid("entrant"))?].game = Some(game);
        }
        Ok(Some(StoredContest {
            saved: contest.entrants.clone(),
            contest,
            board: row.board,
            nudge_at: row.nudge_at,
            nudge: row.nudge_message_id,
            phase_as_loaded: phase,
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
        self.fetch_scalars(sql, values![channel, player]).await
    }

    pub async fn live_contests_anywhere(&mut self, player: PlayerId) -> Result<Vec<ContestId>> {
        let sql = "SELECT c.id FROM entrants e JOIN contests c ON c.id = e.contest_id
                   WHERE e.player_id = $1 AND c.is_live = 1";
        self.fetch_scalars(sql, values![player]).await
    }

    /// Whether the latest challenge of one player to another is recent, and was not taken up.
    pub async fn has_ignored(
        &mut self,
        opponent: PlayerId,
        challenger: PlayerId,
        since: Timestamp,
    ) -> Result<bool> {
        let latest = "
            SELECT o.game_id, c.deadline FROM entrants e
            JOIN entrants o ON o.contest_id = e.contest_id AND o.ordinal = 1 AND o.player_id = $2
            JOIN contests c ON c.id = e.contest_id AND c.format = 'duel'
            WHERE e.player_id = $1 AND e.ordinal = 0 ORDER BY e.contest_id DESC LIMIT 1";
        let sql =
            sql!("SELECT 1 FROM ({latest}) AS latest WHERE game_id IS NULL AND deadline >= $3");
        self.exists(sql, values![challenger, opponent, since]).await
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
            SELECT COUNT(*)
            FROM (SELECT contest_id FROM entrants WHERE player_id = $2 AND ordinal = 0
                  ORDER BY contest_id DESC LIMIT 50) AS latest
            JOIN live_boards c ON c.board_kind = 'contest' AND c.id = latest.contest_id
            WHERE c.server_id = $1 AND c.drawn_at >= $3
              AND NOT EXISTS (SELECT 1 FROM games WHERE contest_id = c.id)";
        Ok(self.fetch_scalars(sql, values![server, player, since]).await?[0])
    }
}

impl Tx {
    /// The rest of it is stored by [`Self::update_contest`].
    pub fn insert_contest(
        &mut self,
        contest: Contest,
        board: LiveBoard,
        now: Timestamp,
    ) -> StoredContest {
        self.save_live_board(&board, now);
        let Contest { setup, phase, deadline, .. } = contest;
        let ContestSetup { id, place, format, strength, is_slow, .. } = setup;
        let rules = RulesRow::new(setup.rules, &contest.list);
        let row =
            columns![id, place, format, rules, strength, is_slow, phase, deadline, is_live: true];
        self.insert("contests", row);
        let saved = Vec::new();
        StoredContest { contest, board, nudge_at: None, nudge: None, phase_as_loaded: phase, saved }
    }

    /// Records what has happened since it was loaded, and has its board redrawn. Returns the games
    /// that have changed and are yet to be saved, each with the number of moves that is stored.
    #[must_use]
    pub fn update_contest<'a>(&mut self, stored: &'a mut StoredContest) -> Vec<(&'a Game, usize)> {
        let saved = std::mem::replace(&mut stored.saved, stored.contest.entrants.clone());
        self.schedule_contest(stored);
        self.mark_changed(BoardId::Contest(stored.contest.setup.id));
        stored.board.revision += 1;
        let Contest { setup, phase, deadline, entrants, ended_by: ender, .. } = &stored.contest;
        let state = columns![phase, is_live: phase.is_live(), deadline, ender];
        self.update("contests", columns![id: setup.id], state);
        if entrants.len() < saved.len() {
            let sql = "DELETE FROM entrants WHERE contest_id = $1 AND ordinal >= $2";
            self.queue(sql, values![setup.id, entrants.len()]);
        }
        let mut changed = Vec::new();
        for (ordinal, (entrant, rank)) in entrants.iter().zip(stored.contest.ranks()).enumerate() {
            let before = saved.get(ordinal);
            let final_rank = rank.filter(|_| *phase == Phase::Decided);
            if before == Some(entrant) && final_rank.is_none() {
                continue;
            }
            let row = EntrantRow {
                player: entrant.player.clone(),
                game_id: entrant.game_id,
                secret: entrant.secret.as_ref().map(|secret| secret.expose().to_string()),
                rating_before: entrant.rating.map(|change| change.before),
                rating_after: entrant.rating.map(|change| change.after),
            };
            self.upsert(
                "entrants",
                columns![contest_id: setup.id, ordinal],
                columns![row, final_rank],
            );
            if saved.iter().all(|known| known.player != entrant.player) {
                self.save_name(setup.place.server, &entrant.player);
            }
            match (before.and_then(|before| before.game.as_ref()), &entrant.game) {
                (None, Some(game)) => self.insert_game(game),
                (Some(before), Some(game))
                    if before.is_running() && before != game || before.ending != game.ending =>
                {
                    changed.push((game, before.turns.len()));
                }
                _ => {}
            }
        }
        changed
    }

    /// Sets the time at which the sweeper next looks at the contest.
    pub fn schedule_contest(&mut self, stored: &StoredContest) {
        let StoredContest { ref contest, nudge_at, nudge: nudge_message_id, .. } = *stored;
        let deadline = contest.phase.is_live().then_some(contest.deadline);
        let at_once = stored.stale_nudge().map(|_| stored.board.drawn_at);
        let due_at = [deadline, nudge_at, at_once].into_iter().flatten().min();
        let key = columns![id: contest.setup.id];
        self.update("contests", key, columns![due_at, nudge_at, nudge_message_id]);
    }
}
