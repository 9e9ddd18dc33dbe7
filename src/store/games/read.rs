//! Reads games: the rules, the secret and the moves, replayed.

use super::running;
use super::scratchpads::read_notes;
use crate::common::{
    ChannelId, ContestId, CupId, Day, GameId, ListId, Player, PlayerId, Redacted, ServerId,
    Timestamp,
};
use crate::guild::ServerSettings;
use crate::modes::{
    CupRound, Daily, Edition, Ending, Game, GameSetup, Mode, ModeName, TakenHint, Turn,
};
use crate::protocol::BoardAddress;
use crate::rules::{Puzzle, Word};
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::guilds::{SELECT_SETTINGS, read_settings};
use crate::store::{Result, StoreError, Tx};

pub(in crate::store) const CHANNEL_OWNER: i64 = 0;

#[derive(Debug)]
pub struct StoredGame {
    pub game: Game,
    pub board: Option<BoardAddress>,
    /// For a player's own game, the game that they last turned to in its channel.
    pub focus: Option<GameId>,
}

/// The games that `$from` selects as `g`, with `r` their running state. The moves come as lines of
/// one column, because each further row would wake this thread once more.
macro_rules! select_games {
    ($condition:literal) => {
        select_games!("games g LEFT JOIN running_games r ON r.game_id = g.id", $condition)
    };
    ($from:literal, $condition:literal) => {
        concat!(
            "SELECT g.id, g.server_id, g.channel_id, g.mode, g.starter_id, g.private,
                 g.for_newcomer, g.kind, g.length, g.attempts, g.repeats, g.leading_zero, g.hard,
                 g.adversary, g.word_language, g.list, g.secret, g.meaning, g.started_at, g.outcome,
                 g.ended_at, g.ender_id, g.contest_id, g.daily_day, g.daily_kind, g.is_extra_word, g.level,
                 g.cup_id, g.cup_round, g.cup_rounds, u.name AS cup_name, s.name AS starter_name,
                 r.focus_id, r.board_origin, r.board_token, r.board_token_at, r.board_message_id,
                 CASE WHEN g.list IS NOT NULL THEN
                     (SELECT MAX(id) FROM word_lists WHERE server_id = g.server_id
                          AND name = g.list AND is_draft = 0 AND is_open = 1)
                 END AS open_list,
                 (SELECT name FROM names
                  WHERE player_id = g.ender_id AND server_id = g.server_id) AS ender_name,
                 COALESCE((SELECT is_live FROM contests WHERE id = g.contest_id), u.is_live)
                     AS is_secret_withheld,
                 (SELECT hints FROM servers WHERE id = g.server_id) AS allows_hints,
                 (SELECT notes FROM scratchpads
                  WHERE game_id = g.id AND player_id = g.owner_id) AS notes,
                 (SELECT string_agg(m.round || ' ' || m.guess || ' ' || m.played_at || ' '
                                    || m.player_id || ' ' || COALESCE(n.name, ''), '\n')
                  FROM moves m
                  LEFT JOIN names n ON n.player_id = m.player_id AND n.server_id = g.server_id
                  WHERE m.game_id = g.id) AS moves,
                 (SELECT string_agg(round || ' ' || player_id || ' ' || grade, '\n')
                  FROM hints WHERE game_id = g.id) AS hints
             FROM ",
            $from,
            " LEFT JOIN names s ON s.player_id = g.starter_id AND s.server_id = g.server_id
              LEFT JOIN cups u ON u.id = g.cup_id
              WHERE ",
            $condition
        )
    };
}

const BY_ID: &str = select_games!("g.id = $1");
const RUNNING: &str = select_games!(
    "running_games r JOIN games g ON g.id = r.game_id",
    "r.channel_id = $1 AND r.owner_id IN ($2, $3)"
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WantedGames {
    One(GameId),
    /// A player's running games in a channel, and the channel's own.
    Running(ChannelId, PlayerId),
}

type Games = Result<Vec<StoredGame>>;

impl Tx {
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        self.optional(BY_ID, values![id], read_game).await
    }

    /// The player's running games in a channel, and the channel's own.
    pub async fn running_games(&mut self, channel: ChannelId, player: PlayerId) -> Games {
        self.list(RUNNING, values![channel, player, CHANNEL_OWNER], read_game).await
    }

    /// Reads a server's settings and some games in one trip, since a trip costs more than its SQL.
    pub async fn settings_and_games(
        &mut self,
        server: Option<ServerId>,
        wanted: WantedGames,
    ) -> Result<(ServerSettings, Vec<StoredGame>)> {
        self.queue(SELECT_SETTINGS, values![server]);
        let rows = match wanted {
            WantedGames::One(id) => self.fetch(BY_ID, values![id]).await?,
            WantedGames::Running(channel, player) => {
                self.fetch(RUNNING, values![channel, player, CHANNEL_OWNER]).await?
            }
        };
        let (settings, games) = match rows.split_first() {
            Some((first, rest)) if first.has_column("season") => (read_settings(first)?, rest),
            _ => (ServerSettings::default(), &rows[..]),
        };
        Ok((settings, games.iter().map(read_game).collect::<Result<_, _>>()?))
    }

    /// The player's latest finished game in a channel, and the channel's own.
    pub async fn latest_games(&mut self, channel: ChannelId, player: PlayerId) -> Games {
        let sql = select_games!(
            "g.id IN ((SELECT id FROM games WHERE channel_id = $1 AND owner_id = $2
                       AND outcome IS NOT NULL ORDER BY id DESC LIMIT 1),
                      (SELECT id FROM games WHERE channel_id = $1 AND owner_id = $3
                       AND outcome IS NOT NULL ORDER BY id DESC LIMIT 1))"
        );
        self.list(sql, values![channel, player, CHANNEL_OWNER], read_game).await
    }

    /// A player's latest finished games that the coach can review. A game on a list needs its server.
    pub async fn games_to_review(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> Result<Vec<Game>> {
        let sql = select_games!(
            "g.id IN (SELECT game_id FROM participants p JOIN games o ON o.id = p.game_id
                      WHERE p.player_id = $1 AND o.outcome <> 'called_off' AND o.level IS NULL
                        AND COALESCE(o.daily_kind, '') <> 'logic'
                        AND (o.list IS NULL OR o.server_id = $2)
                      ORDER BY game_id DESC LIMIT 20)"
        );
        let stored = self.list(sql, values![player, server], read_game).await?;
        let mut games = Vec::from_iter(
            stored.into_iter().map(|stored| stored.game).filter(|game| !game.is_secret_withheld),
        );
        games.sort_by_key(|game| {
            std::cmp::Reverse((game.ending.map(|ending| ending.at), game.setup.id))
        });
        Ok(games)
    }

    /// The player's last game in a channel, if it was in a contest and has ended since this time.
    pub async fn entry_ended_since(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
        time: Timestamp,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM (SELECT id, contest_id, ended_at FROM games
                                   WHERE channel_id = $1 AND owner_id = $2
                                   ORDER BY id DESC LIMIT 1) AS latest
                   WHERE contest_id IS NOT NULL AND ended_at >= $3";
        self.optional(sql, values![channel, player, time], |row| row.integer("id").map(GameId))
            .await
    }

    /// The player's tries at every puzzle of a date.
    pub async fn dailies_of(&mut self, player: PlayerId, day: Day) -> Games {
        self.list(
            select_games!("g.owner_id = $1 AND g.daily_day = $2"),
            values![player, day],
            read_game,
        )
        .await
    }

    /// The player's tries of earlier dates that are still running, the latest first. No game lasts
    /// longer than its guesses, each a week after the last.
    pub async fn unfinished_dailies(&mut self, player: PlayerId, before: Day) -> Games {
        let sql = select_games!(
            "g.owner_id = $1 AND g.daily_day BETWEEN $2 - 120 AND $2 - 1 AND g.outcome IS NULL
             ORDER BY g.daily_day DESC"
        );
        self.list(sql, values![player, before], read_game).await
    }

    pub(in crate::store) async fn games_of_contest(
        &mut self,
        contest: ContestId,
        except: Option<GameId>,
    ) -> Games {
        let sql = select_games!("g.contest_id = $1 AND g.id <> COALESCE($2, 0)");
        self.list(sql, values![contest, except], read_game).await
    }
}

fn read_game(row: &Row) -> Result<StoredGame> {
    let setup = GameSetup {
        id: GameId(row.integer("id")?),
        place: row.place()?,
        mode: read_mode(row)?,
        starter: row.player("starter_id", "starter_name")?,
        private: row.flag("private")?,
        for_newcomer: row.flag("for_newcomer")?,
        list: row.optional_parsed("list")?,
        cup_name: row.optional_parsed("cup_name")?,
    };
    let rules = row.rules()?;
    let secret = Word::restore(rules, row.text("secret")?).ok_or(StoreError::Invalid("secret"))?;
    let mut game = Game::new(setup, Puzzle::new(rules, secret), row.time("started_at")?);
    game.is_secret_withheld = row.optional_flag("is_secret_withheld")?.unwrap_or(false);
    game.meaning = row.optional_parsed("meaning")?.map(Redacted::new);
    game.is_extra_word = row.flag("is_extra_word")?;
    game.open_list = row.optional_integer("open_list")?.map(ListId);
    game.ended_by = row.optional_player("ender_id", "ender_name")?;
    game.server_allows_hints = row.optional_flag("allows_hints")?.unwrap_or(true);
    replay(&mut game, row.optional_text("moves")?.unwrap_or_default())
        .ok_or(StoreError::Invalid("move"))?;
    let hints = row.optional_text("hints")?.unwrap_or_default().lines().map(read_hint);
    game.hints.0 = hints.collect::<Option<_>>().ok_or(StoreError::Invalid("hint"))?;
    if game.shows_notes() {
        game.notes = read_notes(row)?;
    }
    if let Some(at) = row.optional_integer("ended_at")? {
        game.ending = Some(Ending { outcome: row.parsed("outcome")?, at: Timestamp(at) });
    }
    let focus = row.optional_integer("focus_id")?.filter(|&id| id != 0).map(GameId);
    Ok(StoredGame { game, board: running::read_board(row)?, focus })
}

fn read_mode(row: &Row) -> Result<Mode> {
    let contest = || row.integer("contest_id").map(ContestId);
    Ok(match row.parsed("mode")? {
        ModeName::Solo => Mode::Solo,
        ModeName::Channel => Mode::Channel,
        ModeName::Hosted => Mode::Hosted,
        ModeName::Daily => Mode::Daily(Daily {
            day: Day(row.integer("daily_day")?),
            kind: row.parsed::<Edition>("daily_kind")?.kind,
        }),
        ModeName::Logic => Mode::Logic(row.parsed("level")?),
        ModeName::Duel => Mode::Duel(contest()?),
        ModeName::Race => Mode::Race(contest()?),
        ModeName::Cup => Mode::Cup(CupRound {
            cup: CupId(row.integer("cup_id")?),
            number: row.count("cup_round")?,
            of: row.count("cup_rounds")?,
        }),
    })
}

fn read_hint(line: &str) -> Option<TakenHint> {
    let mut fields = line.split(' ');
    let round = fields.next()?.parse().ok()?;
    let player = fields.next()?.parse().ok()?;
    Some(TakenHint { round, player, grade: fields.next()?.parse().ok()? })
}

fn replay(game: &mut Game, moves: &str) -> Option<()> {
    let rules = game.puzzle.rules();
    let read = |line: &str| {
        let mut fields = line.splitn(5, ' ');
        let round: usize = fields.next()?.parse().ok()?;
        let guess = Word::restore(rules, fields.next()?)?;
        let at = Timestamp(fields.next()?.parse().ok()?);
        let player = Player { id: fields.next()?.parse().ok()?, name: fields.next()?.to_owned() };
        Some((round, guess, Turn { player, at }))
    };
    let mut moves = moves.lines().map(read).collect::<Option<Vec<_>>>()?;
    moves.sort_by_key(|&(round, ..)| round);
    moves.into_iter().for_each(|(_, guess, turn)| game.replay(guess, turn));
    Some(())
}
