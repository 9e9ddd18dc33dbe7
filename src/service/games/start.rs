//! Starting a plain game.

use crate::common::GameId;
use crate::modes::{Game, GameSetup, Mode, Ownership};
use crate::protocol::{NewGame, Refusal};
use crate::rules::{Code, Kind, Puzzle, RuleOverrides, Rules, Word};
use crate::server::word_lists;
use crate::service::{Answer, Failure, RequestContext};
use crate::store::{StoreError, StoredGame};
use crate::view;

impl RequestContext<'_> {
    pub async fn start(&mut self, new: &NewGame) -> Answer {
        let NewGame { overrides, ownership, private, ref list } = *new;
        let rules = list.is_none().then(|| self.rules(overrides)).transpose()?;
        if private && ownership == Ownership::Channel {
            return Err(Refusal::PrivateChannelGame.into());
        }
        if let Some(stored) = self.plain_game(ownership).await? {
            let note =
                view::games::already_running(self.drawn_board(&stored.game).wording, ownership);
            return self.present(stored, Some(note));
        }
        self.require_allowed_channel()?;

        let mut setup = GameSetup { private, ..self.setup(ownership.into()).await? };
        let puzzle = match rules {
            Some(rules) => Puzzle::new(rules, self.draw_secret(rules).await?.into()),
            None => {
                self.draw_from_list(&mut setup, list.as_deref().unwrap_or_default(), overrides)
                    .await?
            }
        };
        let game = Game {
            server_allows_hints: self.settings.allows_hints,
            ..Game::new(setup, puzzle, self.now)
        };
        self.present_new(game)
    }

    /// A list's next word may have any length.
    pub async fn play_again(&mut self, id: GameId) -> Answer {
        let Game { setup: GameSetup { mode, private, list, .. }, puzzle, .. } =
            self.find_by_id(id).await?.game;
        let mut overrides = RuleOverrides::from(puzzle.rules().options());
        overrides.length.take_if(|_| list.is_some());
        self.start(&NewGame { overrides, ownership: mode.ownership(), private, list }).await
    }

    /// The running game that keeps another from starting in this ownership.
    pub async fn plain_game(
        &mut self,
        ownership: Ownership,
    ) -> Result<Option<StoredGame>, StoreError> {
        let running =
            self.tx.running_games(self.request.place.channel, self.request.player.id).await?;
        let is_it = |StoredGame { game, .. }: &StoredGame| {
            game.setup.mode.is_plain() && game.setup.mode.ownership() == ownership
        };
        Ok(running
            .into_iter()
            .find(is_it)
            .map(|stored| self.settle(stored))
            .filter(|stored| stored.game.is_running()))
    }

    /// The server's usual rules fill in what was not named.
    pub fn rules(&self, overrides: RuleOverrides) -> Result<Rules, Refusal> {
        Ok(Rules::new(overrides.or(self.settings.default_rules).options())?)
    }

    pub async fn setup(&mut self, mode: Mode) -> Result<GameSetup, StoreError> {
        let request = self.request;
        Ok(GameSetup {
            id: GameId(request.id.0),
            place: request.place,
            mode,
            starter: request.player.clone(),
            private: false,
            // Anyone in a channel may be new.
            for_newcomer: mode.ownership() == Ownership::Channel
                || !self.tx.has_won(request.player.id).await?,
            list: None,
        })
    }

    pub async fn draw_secret(&mut self, rules: Rules) -> Result<Code, StoreError> {
        let mut avoided = Vec::new();
        if rules.kind() == Kind::Words {
            avoided.extend(self.recent_secrets().await?.iter().filter_map(Word::code));
        }
        Ok(rules.draw_allowed_secret(
            &self.settings.blocked_words,
            &avoided,
            &mut *self.service.rng(),
        ))
    }

    async fn draw_from_list(
        &mut self,
        setup: &mut GameSetup,
        name: &str,
        overrides: RuleOverrides,
    ) -> Result<Puzzle<Word>, Failure> {
        if overrides.kind == Some(Kind::Numbers) {
            return Err(Refusal::ListOfNumbers.into());
        }
        let list = self.find_list(name).await?;
        let mut words = self.tx.words_of_list(list.id).await?;
        words.retain(|word| {
            word.code().is_none_or(|code| !self.settings.blocked_words.contains(&code))
        });
        let recent = self.recent_secrets().await?;
        let drawn = word_lists::draw(&words, overrides, &recent, &mut *self.service.rng());
        let (secret, options) = drawn.ok_or(Refusal::NoSuchWord)?;
        setup.list = Some(list.name.shown);
        Ok(Puzzle::new(Rules::new(options)?, secret))
    }

    async fn recent_secrets(&mut self) -> Result<Vec<Word>, StoreError> {
        self.tx.recent_secrets(self.request.place.channel, self.request.player.id).await
    }
}
