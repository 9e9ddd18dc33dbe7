//! Writes games, their moves and their hints.

use std::collections::BTreeSet;

use super::read::CHANNEL_OWNER;
use crate::common::{ChannelId, GameId, Player, PlayerId, ServerId};
use crate::modes::{Ending, Game, Ownership, TakenHint, Turn, daily, logic};
use crate::rules::Word;
use crate::store::db::value::values;
use crate::store::{NO_SERVER, Result, Tx};

impl Tx {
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
                                      ORDER BY id DESC LIMIT $4) AS shared)
            ORDER BY id";
        let values = values![channel, player, CHANNEL_OWNER, games];
        self.list(sql, values, |row| row.text("secret").map(Word::stored)).await
    }

    pub fn insert_game(&mut self, game: &Game) {
        let setup = &game.setup;
        let rules = game.puzzle.rules();
        let daily = game.setup.mode.daily();
        let cup = setup.mode.cup();
        let owner_id = match setup.mode.ownership() {
            Ownership::Solo => setup.starter.id.0,
            Ownership::Channel => CHANNEL_OWNER,
        };
        self.queue(
            "INSERT INTO games (id, server_id, channel_id, mode, owner_id, starter_id, private,
                                for_newcomer, kind, length, attempts, repeats, leading_zero, hard,
                                secret, started_at, contest_id, daily_day, daily_kind, list,
                                is_open_to_friends, adversary, level, word_language, meaning,
                                cup_id, cup_round, cup_rounds,
                                is_extra_word)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
                     $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29)",
            values![
                setup.id,
                setup.place.server.unwrap_or(NO_SERVER),
                setup.place.channel,
                <&str>::from(setup.mode),
                owner_id,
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
                game.started_at,
                setup.mode.contest(),
                daily.map(|daily| daily.day),
                game.edition().map(|edition| edition.to_string()),
                setup.list.clone(),
                daily.map(|_| true),
                rules.adversary(),
                setup.mode.level().map(|level| level.to_string()),
                rules.vocabulary().language(),
                game.meaning.as_ref().map(|meaning| meaning.expose().clone()),
                cup.map(|round| round.cup),
                cup.map(|round| round.number),
                cup.map(|round| round.of),
                game.is_extra_word,
            ],
        );
        self.insert_running(game, owner_id);
        self.add_participant(game, &setup.starter);
        self.insert_moves(game, 0);
    }

    /// For a game with no guesses, whose language has changed.
    pub fn replace_puzzle(&mut self, game: &Game) {
        let rules = game.puzzle.rules();
        let secret = game.puzzle.secret();
        self.queue(
            "UPDATE games SET word_language = $2, length = $3, attempts = $4, secret = $5
             WHERE id = $1",
            values![
                game.setup.id,
                rules.vocabulary().language(),
                rules.length(),
                rules.attempts(),
                secret.as_str()
            ],
        );
    }

    /// Stores the guesses since the game had this many.
    pub fn insert_moves(&mut self, game: &Game, stored_turns: usize) {
        for (clue, Turn { player, at }) in
            game.puzzle.clues().list().iter().zip(&game.turns).skip(stored_turns)
        {
            self.queue(
                "INSERT INTO moves (game_id, round, player_id, guess, played_at)
                 VALUES ($1, $2, $3, $4, $5)",
                values![game.setup.id, clue.round, player.id, clue.guess.as_str(), *at],
            );
            // The game was loaded with the stored names.
            if game
                .guessers()
                .take(stored_turns)
                .chain([&game.setup.starter])
                .all(|known| known != player)
            {
                self.add_participant(game, player);
            }
        }
        if game.puzzle.rules().adversary() {
            let values = values![game.setup.id, game.puzzle.secret().as_str()];
            self.queue("UPDATE games SET secret = $2 WHERE id = $1", values);
        }
    }

    /// Only `service::ending` calls this, as much else follows from an ending.
    pub fn save_ending(&mut self, game: &Game, ending: Ending) {
        self.queue(
            "UPDATE games
             SET outcome = $2, ended_at = $3, daily_score = $4, puzzle_points = $5, ender_id = $6
             WHERE id = $1",
            values![
                game.setup.id,
                <&str>::from(ending.outcome),
                ending.at,
                daily::score(game),
                logic::points(game),
                game.ended_by.as_ref().map(|admin| admin.id)
            ],
        );
        self.queue("DELETE FROM running_games WHERE game_id = $1", values![game.setup.id]);
        self.queue("DELETE FROM scratchpads WHERE game_id = $1", values![game.setup.id]);
    }

    fn add_participant(&mut self, game: &Game, player: &Player) {
        if player.id.is_person() {
            self.queue(
                "INSERT INTO participants (player_id, game_id) VALUES ($1, $2)
                 ON CONFLICT DO NOTHING",
                values![player.id, game.setup.id],
            );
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
        if player.id.is_person() {
            self.queue(
                "INSERT INTO names (player_id, server_id, name) VALUES ($1, $2, $3)
                 ON CONFLICT (player_id, server_id)
                 DO UPDATE SET name = excluded.name WHERE names.name <> excluded.name",
                values![
                    player.id,
                    server.unwrap_or(NO_SERVER),
                    player.name.replace(['\n', '\0'], " ")
                ],
            );
        }
    }

    pub fn insert_hint(&mut self, game: GameId, hint: TakenHint, facts: &[String]) {
        self.queue(
            "INSERT INTO hints (game_id, round, player_id, grade, facts) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
            values![game, hint.round, hint.player, hint.grade, facts.join(" ")],
        );
    }

    pub async fn facts_told_before(
        &mut self,
        game: GameId,
        round: usize,
    ) -> Result<BTreeSet<String>> {
        let sql = "SELECT facts FROM hints WHERE game_id = $1 AND round < $2";
        let hints = self.list(sql, values![game, round], |row| row.items("facts")).await?;
        Ok(hints.into_iter().flatten().collect())
    }
}
