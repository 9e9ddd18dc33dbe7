//! Writes games, their moves and their hints.

use itertools::Itertools;

use super::{CHANNEL_OWNER, GameRow, RulesRow};
use crate::common::{ChannelId, GameId, Player, PlayerId, ServerId};
use crate::modes::{Ending, Game, GameSetup, Ownership, TakenHint, Turn, daily, logic};
use crate::store::{NO_SERVER, Tx, columns, values};

impl Tx {
    pub fn insert_game(&mut self, game: &Game) {
        let GameSetup { id, place, mode, private, for_newcomer, ref starter, .. } = game.setup;
        let row = GameRow {
            id,
            place,
            mode: mode.into(),
            starter: starter.clone(),
            private,
            for_newcomer,
            rules: RulesRow::new(game.puzzle.rules(), &game.setup.list),
            adversary: game.puzzle.rules().adversary(),
            secret: game.puzzle.secret().to_string(),
            meaning: game.meaning.clone(),
            started_at: game.started_at,
            contest_id: mode.contest(),
            daily_day: mode.daily().map(|daily| daily.day),
            daily_kind: game.edition(),
            is_extra_word: game.is_extra_word,
            assist: game.assist.clone(),
            level: mode.level(),
            cup_id: mode.cup().map(|round| round.cup),
            cup_round: mode.cup().map(|round| round.number),
            cup_rounds: mode.cup().map(|round| round.of),
        };
        let owner_id = if mode.ownership() == Ownership::Solo { starter.id } else { CHANNEL_OWNER };
        let is_open_to_friends = mode.daily().map(|_| true);
        self.insert("games", columns![row, owner_id, is_open_to_friends]);
        // The player's focus stays where it was, since someone else's press may have begun this game.
        let sql =
            "INSERT INTO running_games (game_id, owner_id, channel_id, slot, focus_id, due_at)
                   SELECT $1, $2, $3, $4, COALESCE(MAX(focus_id), 0), $5 FROM running_games
                   WHERE channel_id = $3 AND owner_id = $2";
        let slot = if mode.properties().is_exclusive { 0 } else { id.0 };
        self.queue(sql, values![id, owner_id, place.channel, slot, game.abandoned_at()]);
        self.add_participant(game, starter);
        self.insert_moves(game, 0);
    }

    /// For a game with no guesses, whose language has changed.
    pub fn replace_puzzle(&mut self, game: &Game) {
        let rules = RulesRow::new(game.puzzle.rules(), &game.setup.list);
        let secret = game.puzzle.secret();
        self.update("games", columns![id: game.setup.id], columns![rules, secret]);
    }

    /// Stores the guesses since the game had this many.
    pub fn insert_moves(&mut self, game: &Game, stored: usize) {
        let game_id = game.setup.id;
        let moves = game.puzzle.clues().list().iter().zip(&game.turns).skip(stored);
        for (clue, Turn { player, at }) in moves {
            let row =
                columns![game_id, number: clue.number, player, guess: clue.guess, played_at: at];
            self.insert("moves", row);
            // The game was loaded with the stored names.
            if *player != game.setup.starter && !game.guessers().take(stored).contains(player) {
                self.add_participant(game, player);
            }
            self.mark_game_changed(game);
        }
        if game.puzzle.rules().adversary() {
            self.update("games", columns![id: game_id], columns![secret: game.puzzle.secret()]);
        }
    }

    /// Only `service::ending` calls this, as much else follows from an ending.
    pub fn save_ending(&mut self, game: &Game, Ending { outcome, at: ended_at }: Ending) {
        let (daily_score, puzzle_points) = (daily::score(game), logic::points(game));
        let end = columns![outcome, ended_at, daily_score, puzzle_points, ender: game.ended_by];
        self.update("games", columns![id: game.setup.id], end);
        self.queue("DELETE FROM running_games WHERE game_id = $1", values![game.setup.id]);
        self.queue("DELETE FROM scratchpads WHERE game_id = $1", values![game.setup.id]);
        self.mark_game_changed(game);
    }

    pub fn save_assist(&mut self, game: &Game) {
        self.update("games", columns![id: game.setup.id], columns![assist: game.assist]);
        self.mark_game_changed(game);
    }

    pub fn insert_hint(&mut self, game: &Game, hint: TakenHint, facts: Vec<String>) {
        let (game_id, TakenHint { number, player: player_id, grade }) = (game.setup.id, hint);
        self.insert_if_new("hints", columns![game_id, number, player_id, grade, facts]);
        self.mark_game_changed(game);
    }

    /// Notes which game a player has turned to. That matters only while they have games of their
    /// own in the channel, so it is kept with those.
    pub fn focus(&mut self, channel: ChannelId, player: PlayerId, game: GameId) {
        let sql = "UPDATE running_games SET focus_id = $3
                   WHERE channel_id = $1 AND owner_id = $2 AND focus_id <> $3";
        self.queue(sql, values![channel, player, game]);
    }

    /// Makes a daily or a cup's round one of its player's games in this channel.
    /// It stays with its first server.
    pub fn move_game(&mut self, game: GameId, channel_id: ChannelId) {
        self.update("running_games", columns![game_id: game], columns![channel_id]);
        self.update("games", columns![id: game], columns![channel_id]);
    }

    fn add_participant(&mut self, game: &Game, player: &Player) {
        if player.id.is_person() {
            self.insert_if_new("participants", columns![player, game_id: game.setup.id]);
        }
        // A contest saved the names as they joined. Locking all their rows at its start could
        // deadlock.
        if game.setup.mode.contest().is_none() {
            self.save_name(game.setup.place.server, player);
        }
    }

    /// Line ends become spaces, since moves are read as lines. So does NUL, which PostgreSQL
    /// refuses.
    pub fn save_name(&mut self, server: Option<ServerId>, player: &Player) {
        let sql = "INSERT INTO names (player_id, server_id, name) VALUES ($1, $2, $3)
                   ON CONFLICT (player_id, server_id)
                   DO UPDATE SET name = excluded.name WHERE names.name <> excluded.name";
        if player.id.is_person() {
            let name = player.name.replace(['\n', '\0'], " ");
            self.queue(sql, values![player.id, server.unwrap_or(NO_SERVER), name]);
        }
    }
}
