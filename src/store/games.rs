//! Games as rows: the rules, the secret and the moves, replayed on loading.

use sqlx::sqlite::SqliteRow;

use super::row::Columns;
use super::tx::values;
use super::{StoreError, Tx, running};
use crate::ids::{ChannelId, GameId, Place, Player, PlayerId, ServerId};
use crate::modes::{Ending, Game, Grade, Mode, Setup, TakenHint};
use crate::reply::BoardAddress;
use crate::rules::{Clue, Code, Options, Puzzle, Rules};
use crate::timestamp::Timestamp;

/// How many of a player's games, and of a channel's, count as recent.
const RECENT_GAMES: i64 = 100;
const CHANNEL_SEAT: i64 = 0;
pub(super) const NO_SERVER: ServerId = ServerId(0);

#[derive(Debug)]
pub struct StoredGame {
    pub game: Game,
    pub board: Option<BoardAddress>,
    /// For a solo game, the game that its player last turned to in this channel.
    pub focus: Option<GameId>,
}

/// The games that `$from` selects as `g`, with `r` their running state. The moves come as lines of
/// one column, because each further row would wake this thread once more.
macro_rules! select_games {
    ($from:literal, $condition:literal) => {
        concat!(
            "SELECT g.id, g.server_id, g.channel_id, g.mode, g.starter_id, g.private,
                    g.for_newcomer, g.kind, g.length, g.attempts, g.repeats, g.leading_zero, g.hard,
                    g.secret, g.outcome, g.ended_at, s.name AS starter_name,
                    r.focus_id, r.board_origin, r.board_token, r.board_token_at, r.board_message_id,
                    COALESCE((SELECT played_at FROM moves WHERE game_id = g.id
                              ORDER BY round DESC LIMIT 1), g.started_at) AS active_at,
                    (SELECT string_agg(m.round || ' ' || m.guess || ' ' || m.player_id || ' '
                                       || COALESCE(n.name, ''), '\n')
                     FROM moves m
                     LEFT JOIN names n ON n.player_id = m.player_id AND n.server_id = g.server_id
                     WHERE m.game_id = g.id) AS moves,
                    (SELECT string_agg(round || ' ' || player_id || ' ' || grade, '\n')
                     FROM hints WHERE game_id = g.id) AS hints
             FROM ",
            $from,
            " LEFT JOIN names s ON s.player_id = g.starter_id AND s.server_id = g.server_id
             WHERE ",
            $condition
        )
    };
}

impl Tx {
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>, StoreError> {
        let sql =
            select_games!("games g LEFT JOIN running_games r ON r.game_id = g.id", "g.id = $1");
        Ok(read_games(self.fetch(sql, values![id]).await?)?.pop())
    }

    /// The player's running game in a channel, and the channel's own.
    pub async fn running_games(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
    ) -> Result<Vec<StoredGame>, StoreError> {
        let sql = select_games!(
            "running_games r JOIN games g ON g.id = r.game_id",
            "r.channel_id = $1 AND r.seat IN ($2, $3)"
        );
        read_games(self.fetch(sql, values![channel, player, CHANNEL_SEAT]).await?)
    }

    /// The player's latest finished game in a channel, and the channel's own.
    pub async fn latest_games(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
    ) -> Result<Vec<StoredGame>, StoreError> {
        let sql = select_games!(
            "games g LEFT JOIN running_games r ON r.game_id = g.id",
            "g.id IN ((SELECT id FROM games WHERE channel_id = $1 AND seat = $2
                       AND outcome IS NOT NULL ORDER BY id DESC LIMIT 1),
                      (SELECT id FROM games WHERE channel_id = $1 AND seat = $3
                       AND outcome IS NOT NULL ORDER BY id DESC LIMIT 1))"
        );
        read_games(self.fetch(sql, values![channel, player, CHANNEL_SEAT]).await?)
    }

    /// The secrets of the player's recent and running games, and of the channel's recent ones.
    pub async fn recent_secrets(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
    ) -> Result<Vec<Code>, StoreError> {
        let sql = "
            SELECT secret FROM games WHERE kind = 'words' AND id IN (
                SELECT game_id FROM (SELECT game_id FROM results WHERE player_id = $2
                                     ORDER BY ended_at DESC LIMIT $4) AS played
                UNION SELECT game_id FROM running_games WHERE seat = $2
                UNION SELECT id FROM (SELECT id FROM games WHERE channel_id = $1 AND seat = $3
                                      ORDER BY id DESC LIMIT $4) AS shared)";
        let rows = self.fetch(sql, values![channel, player, CHANNEL_SEAT, RECENT_GAMES]).await?;
        let secret =
            |row: &SqliteRow| Code::new(row.text("secret")?).ok_or(StoreError::Invalid("secret"));
        rows.iter().map(secret).collect()
    }

    pub fn insert_game(&mut self, game: &Game, board: &BoardAddress) {
        let (setup, rules) = (&game.setup, game.puzzle.rules());
        let seat = match setup.mode {
            Mode::Solo => setup.starter.id.0,
            Mode::Channel => CHANNEL_SEAT,
        };
        self.queue(
            "INSERT INTO games (id, server_id, channel_id, mode, seat, starter_id, private,
                                for_newcomer, kind, length, attempts, repeats, leading_zero, hard,
                                secret, started_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
            values![
                setup.id,
                setup.place.server.unwrap_or(NO_SERVER),
                setup.place.channel,
                setup.mode.to_string(),
                seat,
                setup.starter.id,
                setup.private,
                setup.for_newcomer,
                rules.kind().to_string(),
                rules.length(),
                rules.attempts(),
                rules.repeats(),
                rules.leading_zero(),
                rules.hard(),
                game.puzzle.secret().to_string(),
                game.active_at,
            ],
        );
        self.insert_running(game, seat, board);
        self.save_name(setup.place, &setup.starter);
    }

    pub fn insert_move(&mut self, game: &Game, player: &Player, clue: Clue) {
        self.queue(
            "INSERT INTO moves (game_id, round, player_id, guess, played_at)
             VALUES ($1, $2, $3, $4, $5)",
            values![game.setup.id, clue.round, player.id, clue.guess.to_string(), game.active_at],
        );
        // The game was loaded with the stored names.
        if game.setup.starter != *player && !game.guessers[..clue.round - 1].contains(player) {
            self.save_name(game.setup.place, player);
        }
    }

    pub fn insert_hint(&mut self, game: GameId, hint: TakenHint) {
        self.queue(
            "INSERT INTO hints (game_id, round, player_id, grade) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
            values![game, hint.round, hint.player, hint.grade as u8],
        );
    }

    /// Records the game's ending, if it has one: frees the seat and credits the players.
    pub fn end_game(&mut self, game: &Game) {
        let Some(ending) = game.ending else { return };
        let outcome = <&str>::from(ending.outcome).to_owned();
        self.queue(
            "UPDATE games SET outcome = $2, ended_at = $3 WHERE id = $1",
            values![game.setup.id, outcome, ending.at],
        );
        self.queue("DELETE FROM running_games WHERE game_id = $1", values![game.setup.id]);
        for credit in game.credits() {
            self.insert_result(game, ending.at, credit);
            self.add_to_standings(game, ending.at, credit);
        }
    }

    /// A name is one line, as `select_games` needs.
    fn save_name(&mut self, place: Place, player: &Player) {
        self.queue(
            "INSERT INTO names (player_id, server_id, name) VALUES ($1, $2, $3)
             ON CONFLICT (player_id, server_id)
             DO UPDATE SET name = excluded.name WHERE names.name <> excluded.name",
            values![player.id, place.server.unwrap_or(NO_SERVER), player.name.replace('\n', " ")],
        );
    }
}

fn read_games(rows: Vec<SqliteRow>) -> Result<Vec<StoredGame>, StoreError> {
    rows.iter().map(read_game).collect()
}

fn read_game(row: &SqliteRow) -> Result<StoredGame, StoreError> {
    let options = Options {
        kind: row.parsed("kind")?,
        length: Some(row.integer("length")?),
        attempts: Some(row.integer("attempts")?),
        repeats: Some(row.flag("repeats")?),
        leading_zero: row.flag("leading_zero")?,
        hard: row.flag("hard")?,
    };
    let rules = Rules::new(options).map_err(|_| StoreError::Invalid("set of rules"))?;
    let setup = Setup {
        id: GameId(row.integer("id")?),
        place: Place {
            server: Some(ServerId(row.integer("server_id")?)).filter(|&id| id != NO_SERVER),
            channel: ChannelId(row.integer("channel_id")?),
        },
        mode: row.parsed("mode")?,
        starter: row.player("starter_id", "starter_name")?,
        private: row.flag("private")?,
        for_newcomer: row.flag("for_newcomer")?,
    };
    let secret = rules.restore(row.text("secret")?).ok_or(StoreError::Invalid("secret"))?;
    let mut game =
        Game::new(setup, Puzzle::new(rules, secret), Timestamp(row.integer("active_at")?));
    replay(&mut game, row.optional_text("moves")?.unwrap_or_default())
        .ok_or(StoreError::Invalid("move"))?;
    let hints = row.optional_text("hints")?.unwrap_or_default().lines().map(read_hint);
    game.hints.0 = hints.collect::<Option<_>>().ok_or(StoreError::Invalid("hint"))?;
    if let Some(at) = row.optional_integer("ended_at")? {
        game.ending = Some(Ending { outcome: row.parsed("outcome")?, at: Timestamp(at) });
    }
    let focus = row.optional_integer("focus_id")?.map(GameId);
    Ok(StoredGame { game, board: running::read_board(row)?, focus })
}

fn read_hint(line: &str) -> Option<TakenHint> {
    let mut fields = line.split(' ');
    let (round, player) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some(TakenHint { round, player, grade: Grade::from_repr(fields.next()?.parse().ok()?)? })
}

fn replay(game: &mut Game, moves: &str) -> Option<()> {
    let rules = game.puzzle.rules();
    let read = |line: &str| {
        let mut fields = line.splitn(4, ' ');
        let (round, guess) =
            (fields.next()?.parse::<usize>().ok()?, rules.restore(fields.next()?)?);
        Some((
            round,
            guess,
            Player { id: fields.next()?.parse().ok()?, name: fields.next()?.to_owned() },
        ))
    };
    let mut moves = moves.lines().map(read).collect::<Option<Vec<_>>>()?;
    moves.sort_by_key(|&(round, ..)| round);
    for (_, guess, player) in moves {
        game.puzzle.replay(guess);
        game.guessers.push(player);
    }
    Some(())
}
