//! `/moo host`.

use crate::modes::{Game, Mode, Ownership, SecretError, read_secret};
use crate::protocol::{Control, Refusal, Response};
use crate::rules::{Kind, Puzzle, RuleOverrides, SecretShape, kind_and_length};
use crate::service::{Answer, Failure, RequestContext};
use crate::solver::Candidates;
use crate::view;

impl RequestContext<'_> {
    pub async fn open_host_form(&mut self, shape: SecretShape) -> Answer {
        self.require_free_channel().await?;
        // A length with no kind is checked against the roomier one.
        let rules =
            self.rules(SecretShape { kind: shape.kind.or(Some(Kind::Words)), ..shape }.into())?;
        let rules = (shape.kind.is_some() && shape.length.is_some()).then_some(rules);
        Ok(Response::Form(view::games::host_form(self.request.wording, shape, rules)).into())
    }

    /// The secret itself tells its kind and length, where the command did not.
    pub async fn host(&mut self, shape: SecretShape, text: &str) -> Answer {
        self.require_free_channel().await?;
        let (kind, length) = kind_and_length(text);
        let (kind, length) = (shape.kind.unwrap_or(kind), shape.length.or(length));
        let refusal = |rules, error| Refusal::Secret(Control::Host(shape), rules, error);
        let rules_for =
            |length| self.rules(RuleOverrides::from(SecretShape { kind: Some(kind), length }));
        let Ok(rules) = rules_for(length) else {
            return Err(refusal(rules_for(None)?, SecretError::Length).into());
        };
        let secret = read_secret(rules, text, Candidates::Guesses, &self.settings)
            .map_err(|error| refusal(rules, error))?;
        let game =
            Game::new(self.setup(Mode::Hosted).await?, Puzzle::new(rules, secret.into()), self.now);
        self.present_new(game)
    }

    async fn require_free_channel(&mut self) -> Result<(), Failure> {
        self.require_other_players()?;
        match self.plain_game(Ownership::Channel).await? {
            Some(_) => Err(Refusal::ChannelIsTaken.into()),
            None => Ok(()),
        }
    }
}
