//! Reads games: the rules, the secret and the moves, replayed.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use sqlx::{AssertSqlSafe, FromRow};

use super::{CHANNEL_OWNER, GameRow};
use crate::common::{
    ChannelId, ContestId, Day, GameId, ListId, MessageId, Player, PlayerId, RequestId, ServerId,
    Timestamp,
};
use crate::guild::ServerSettings;
use crate::modes::{
    CupRound, Daily, Ending, Game, GameSetup, Mode, ModeName, Notes, Outcome, TakenHint, Turn,
};
use crate::protocol::{BoardAddress, BoardToken, PlayerSettings};
use crate::rules::{Puzzle, Word};
use crate::store::db::column::Value;
use crate::store::db::row::Row;
use crate::store::guilds::{SELECT_SERVER, ServerRow};
use crate::store::player_settings::SELECT_PLAYER_SETTINGS;
use crate::store::{Reader, Result, Store, StoreError, row, sql, values};

#[derive(Debug)]
pub struct StoredGame {
    pub game: Game,
    /// Where its board is while it runs, and that board's revision.
    pub board: Option<BoardAddress>,
    pub revision: usize,
    /// For a player's own game, the game that they last turned to in its channel.
    pub focus: Option<GameId>,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        Self { game, board: None, revision: 0, focus: None }
    }
}

row! {
    /// A game with all that has happened in it. The moves and the hints come as the lines of one
    /// column each, because each further row would wake this thread once more.
    struct WholeGame {
        game: GameRow,
        outcome: Option<Outcome>,
        ended_at: Option<Timestamp>,
        ender: Option<Player>,
        cup_name: Option<String>,
        open_list: Option<ListId>,
        is_secret_withheld: Option<bool>,
        allows_hints: Option<bool>,
        notes: Option<Notes>,
        moves: Option<String>,
        hints: Option<String>,
        focus_id: Option<GameId>,
        revision: Option<usize>,
        board_origin: Option<RequestId>,
        board_token: Option<BoardToken>,
        board_message_id: Option<MessageId>,
    }
}

/// Selects the games `g` that meet a condition, with `r` their running state.
fn select_games(condition: &'static str) -> AssertSqlSafe<String> {
    sql!(
        "SELECT g.*, u.name AS cup_name, s.name AS starter_name, r.focus_id,
             b.revision, b.board_origin, b.board_token, b.board_token_at, b.board_message_id,
             CASE WHEN g.list IS NOT NULL THEN
                 (SELECT MAX(id) FROM word_lists WHERE server_id = g.server_id
                      AND name = g.list AND is_draft = 0 AND is_open = 1)
             END AS open_list,
             (SELECT name FROM names
              WHERE player_id = g.ender_id AND server_id = g.server_id) AS ender_name,
             COALESCE((SELECT is_live FROM contests WHERE id = g.contest_id), u.is_live)
                 AS is_secret_withheld,
             (SELECT hints FROM servers WHERE id = g.server_id) AS allows_hints,
             (SELECT notes FROM scratchpads WHERE game_id = g.id AND player_id = g.owner_id) AS notes,
             (SELECT string_agg(m.number || ' ' || m.guess || ' ' || m.played_at || ' '
                                || m.player_id || ' ' || COALESCE(n.name, ''), '\n')
              FROM moves m LEFT JOIN names n ON n.player_id = m.player_id AND n.server_id = g.server_id
              WHERE m.game_id = g.id) AS moves,
             (SELECT string_agg(number || ' ' || player_id || ' ' || grade, '\n')
              FROM hints WHERE game_id = g.id) AS hints
         FROM games g
         LEFT JOIN running_games r ON r.game_id = g.id
         LEFT JOIN live_boards b ON b.board_kind = 'game' AND b.id = r.game_id
         LEFT JOIN names s ON s.player_id = g.starter_id AND s.server_id = g.server_id
         LEFT JOIN cups u ON u.id = g.cup_id
         WHERE {condition}"
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WantedGames {
    One(GameId),
    /// A player's running games in a channel, and the channel's own.
    Running(ChannelId, PlayerId),
}

impl WantedGames {
    fn condition(self) -> (&'static str, Vec<Value>) {
        match self {
            Self::One(id) => ("g.id = $1", values![id]),
            Self::Running(channel, player) => (
                "r.channel_id = $1 AND r.owner_id IN ($2, $3)",
                values![channel, player, CHANNEL_OWNER],
            ),
        }
    }
}

enum SettingsOrGame {
    Server(Box<ServerRow>),
    Player(PlayerSettings),
    Game(Box<WholeGame>),
}

impl<R: Row> FromRow<'_, R> for SettingsOrGame {
    fn from_row(row: &R) -> sqlx::Result<Self> {
        Ok(match row.value("season") {
            Ok(_) => Self::Server(Box::new(ServerRow::from_row(row)?)),
            Err(_) if row.value("wants_pings").is_ok() => Self::Player(FromRow::from_row(row)?),
            Err(_) => Self::Game(Box::new(WholeGame::from_row(row)?)),
        })
    }
}

type Games = Result<Vec<StoredGame>>;

impl Reader {
    async fn games_where(&mut self, condition: &'static str, values: Vec<Value>) -> Games {
        self.fetch_all(select_games(condition), values).await?.into_iter().map(restore).collect()
    }

    pub async fn games(&mut self, wanted: WantedGames) -> Games {
        let (condition, values) = wanted.condition();
        self.games_where(condition, values).await
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        Ok(self.games(WantedGames::One(id)).await?.pop())
    }

    pub(in crate::store) async fn games_by_id(
        &mut self,
        ids: impl Iterator<Item = GameId>,
    ) -> Result<HashMap<GameId, Game>> {
        let games = self
            .games_where("g.id IN ($1)", vec![Value::List(ids.map(|id| id.0).collect())])
            .await?;
        Ok(games.into_iter().map(|stored| (stored.game.setup.id, stored.game)).collect())
    }

    /// Reads a server's settings and some games in one trip, since a trip costs more than its SQL.
    pub async fn settings_and_games(
        &mut self,
        server: Option<ServerId>,
        player: PlayerId,
        wanted: WantedGames,
    ) -> Result<(ServerSettings, PlayerSettings, Vec<StoredGame>)> {
        self.send_ahead(SELECT_SERVER, values![server]);
        self.send_ahead(SELECT_PLAYER_SETTINGS, values![player]);
        let (condition, values) = wanted.condition();
        let (mut settings, mut own, mut games) = <(_, _, Vec<_>)>::default();
        for row in self.fetch_all(select_games(condition), values).await? {
            match row {
                SettingsOrGame::Server(row) => settings = (*row).into(),
                SettingsOrGame::Player(row) => own = row,
                SettingsOrGame::Game(row) => games.push(restore(*row)?),
            }
        }
        Ok((settings, own, games))
    }

    /// The player's latest finished game in a channel, and the channel's own. Dailies have another
    /// index.
    pub async fn latest_games(&mut self, channel: ChannelId, player: PlayerId) -> Games {
        let condition = "g.id IN (
            (SELECT MAX(id) FROM (
                SELECT (SELECT id FROM games WHERE channel_id = $1 AND owner_id = $2
                        AND daily_day IS NULL AND outcome IS NOT NULL
                        ORDER BY id DESC LIMIT 1) AS id
                UNION
                SELECT (SELECT id FROM games WHERE channel_id = $1 AND owner_id = $2
                        AND daily_day IS NOT NULL AND outcome IS NOT NULL
                        ORDER BY daily_day DESC, id DESC LIMIT 1)) AS own),
            (SELECT id FROM games WHERE channel_id = $1 AND owner_id = $3 AND daily_day IS NULL
             AND outcome IS NOT NULL ORDER BY id DESC LIMIT 1))";
        self.games_where(condition, values![channel, player, CHANNEL_OWNER]).await
    }

    /// A player's latest finished games that the coach can review. A game on a list needs its server.
    pub async fn games_to_review(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Vec<Game>> {
        let condition = "g.id IN (
            SELECT game_id FROM participants p JOIN games o ON o.id = p.game_id
            WHERE p.player_id = $1 AND o.outcome <> 'called_off' AND o.level IS NULL
              AND COALESCE(o.daily_kind, '') <> 'logic' AND (o.list IS NULL OR o.server_id = $2)
            ORDER BY game_id DESC LIMIT 20) ORDER BY g.ended_at DESC, g.id DESC";
        let games = self.games_where(condition, values![player, server]).await?.into_iter();
        Ok(games.map(|stored| stored.game).filter(|game| !game.is_secret_withheld).collect())
    }

    /// The player's last game in a channel, dailies apart, if it was in a contest and has ended
    /// since this time.
    pub async fn entry_ended_since(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
        time: Timestamp,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM (SELECT id, contest_id, ended_at FROM games
                                   WHERE channel_id = $1 AND owner_id = $2 AND daily_day IS NULL
                                   ORDER BY id DESC LIMIT 1) AS latest
                   WHERE contest_id IS NOT NULL AND ended_at >= $3";
        Ok(self.fetch_scalars(sql, values![channel, player, time]).await?.pop())
    }

    /// The player's tries at every puzzle of these dates.
    pub async fn dailies_of(&mut self, player: PlayerId, days: RangeInclusive<Day>) -> Games {
        let condition = "g.owner_id = $1 AND g.daily_day BETWEEN $2 AND $3 ORDER BY g.daily_day";
        self.games_where(condition, values![player, days.start(), days.end()]).await
    }

    /// The player's tries of earlier dates that are still running, the latest first. No game lasts
    /// longer than its guesses, each a week after the last.
    pub async fn unfinished_dailies(&mut self, player: PlayerId, before: Day) -> Games {
        let condition = "g.owner_id = $1 AND g.daily_day BETWEEN $2 - 120 AND $2 - 1
                         AND g.outcome IS NULL ORDER BY g.daily_day DESC";
        self.games_where(condition, values![player, before]).await
    }

    pub(in crate::store) async fn games_of_contest(
        &mut self,
        contest: ContestId,
        except: Option<GameId>,
    ) -> Games {
        let condition = "g.contest_id = $1 AND g.id <> COALESCE($2, 0)";
        self.games_where(condition, values![contest, except]).await
    }

    /// The secrets of the player's recent games, and of the channel's recent ones. A secret that is
    /// still hidden is not among them, or it could be found as the one word that never comes up.
    pub async fn recent_secrets(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
        games: usize,
    ) -> Result<Vec<Word>> {
        let sql = "
            SELECT secret FROM games g WHERE kind = 'words' AND outcome IS NOT NULL
              AND COALESCE((SELECT is_live FROM contests WHERE id = g.contest_id),
                           (SELECT is_live FROM cups WHERE id = g.cup_id), 0) = 0
              AND id IN (
                SELECT game_id FROM (SELECT game_id FROM participants WHERE player_id = $2
                                           ORDER BY game_id DESC LIMIT $4) AS joined
                UNION SELECT id FROM (SELECT id FROM games WHERE channel_id = $1 AND owner_id = $3
                                      AND daily_day IS NULL ORDER BY id DESC LIMIT $4) AS shared)
            ORDER BY id";
        self.fetch_scalars(sql, values![channel, player, CHANNEL_OWNER, games]).await
    }

    pub async fn facts_told_before(
        &mut self,
        game: GameId,
        guess: usize,
    ) -> Result<BTreeSet<String>> {
        let sql = "SELECT facts FROM hints WHERE game_id = $1 AND number < $2";
        let hints = self.fetch_scalars::<String>(sql, values![game, guess]).await?;
        Ok(hints.iter().flat_map(|facts| facts.split_whitespace()).map(str::to_owned).collect())
    }
}

impl Store {
    pub async fn count_running_games(&self) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM running_games";
        Ok(self.read().await?.fetch_scalars(sql, Vec::new()).await?[0])
    }
}

fn restore(row: WholeGame) -> Result<StoredGame> {
    let mode = restore_mode(&row.game).ok_or(StoreError::Invalid("mode"))?;
    let rules = row.game.rules.rules(row.game.adversary)?;
    let secret = Word::restore(rules, &row.game.secret).ok_or(StoreError::Invalid("secret"))?;
    let GameRow { id, place, starter, private, for_newcomer, started_at, .. } = row.game;
    let (list, cup_name) = (row.game.rules.list, row.cup_name);
    let setup = GameSetup { id, place, mode, starter, private, for_newcomer, list, cup_name };
    let hints = row.hints.iter().flat_map(|hints| hints.lines()).map(read_hint);
    let mut game = Game {
        is_secret_withheld: row.is_secret_withheld.unwrap_or(false),
        meaning: row.game.meaning,
        is_extra_word: row.game.is_extra_word,
        assist: row.game.assist,
        open_list: row.open_list,
        ending: row.outcome.zip(row.ended_at).map(|(outcome, at)| Ending { outcome, at }),
        ended_by: row.ender,
        server_allows_hints: row.allows_hints.unwrap_or(true),
        ..Game::new(setup, Puzzle::new(rules, secret), started_at)
    };
    game.hints.0 = hints.collect::<Option<_>>().ok_or(StoreError::Invalid("hint"))?;
    game.notes = row.notes.filter(|_| game.shows_notes()).unwrap_or_default();
    replay(&mut game, &row.moves.unwrap_or_default()).ok_or(StoreError::Invalid("move"))?;
    let (token, message) = (row.board_token, row.board_message_id);
    Ok(StoredGame {
        game,
        board: row.board_origin.map(|origin| BoardAddress { origin, token, message }),
        revision: row.revision.unwrap_or(0),
        focus: row.focus_id.filter(|id| id.0 != 0),
    })
}

fn restore_mode(row: &GameRow) -> Option<Mode> {
    Some(match row.mode {
        ModeName::Solo => Mode::Solo,
        ModeName::Channel => Mode::Channel,
        ModeName::Hosted => Mode::Hosted,
        ModeName::Daily => Mode::Daily(Daily { day: row.daily_day?, kind: row.daily_kind?.kind }),
        ModeName::Logic => Mode::Logic(row.level?),
        ModeName::Duel => Mode::Duel(row.contest_id?),
        ModeName::Race => Mode::Race(row.contest_id?),
        ModeName::Cup => {
            Mode::Cup(CupRound { cup: row.cup_id?, number: row.cup_round?, of: row.cup_rounds? })
        }
    })
}

fn read_hint(line: &str) -> Option<TakenHint> {
    let mut fields = line.split(' ');
    let number = fields.next()?.parse().ok()?;
    let player = fields.next()?.parse().ok()?;
    Some(TakenHint { number, player, grade: fields.next()?.parse().ok()? })
}

fn replay(game: &mut Game, moves: &str) -> Option<()> {
    let rules = game.puzzle.rules();
    let read = |line: &str| {
        let mut fields = line.splitn(5, ' ');
        let number: usize = fields.next()?.parse().ok()?;
        let guess = Word::restore(rules, fields.next()?)?;
        let at = Timestamp(fields.next()?.parse().ok()?);
        let player = Player { id: fields.next()?.parse().ok()?, name: fields.next()?.to_owned() };
        Some((number, guess, Turn { player, at }))
    };
    let mut moves = moves.lines().map(read).collect::<Option<Vec<_>>>()?;
    moves.sort_by_key(|&(number, ..)| number);
    moves.into_iter().for_each(|(_, guess, turn)| game.replay(guess, turn));
    Some(())
}
