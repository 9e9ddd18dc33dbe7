//! Guessing and giving up.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::common::GameId;
use crate::modes::{Game, MoveError};
use crate::protocol::{Audience, Refusal, Reply, Request, Response, Target};
use crate::rules::{Clues, Code};
use crate::server::ServerSettings;
use crate::service::{Access, Answer, Failure, RequestContext, Service, edit, privately};
use crate::solver::Strength;
use crate::store::StoredGame;
use crate::view;

/// Moo's next guess in a duel, with the clues that it was made from.
pub type SolverMove = (Clues, Code);

pub enum Guessed {
    Played(Box<Reply>),
    /// Moo must answer this guess, and has no guess ready for these clues.
    Unanswered(Clues, Strength),
}

impl Service {
    /// No transaction may be open while Moo thinks. So the guess is rolled back, and played again
    /// together with Moo's answer.
    pub async fn guess(&self, request: &Request, target: Target, text: &str) -> Answer {
        let mut solver_move = None;
        loop {
            let mut ctx = self.begin(request, Access::Write).await?;
            let (clues, strength) = match ctx.guess(target, text, solver_move).await? {
                Guessed::Played(reply) => return ctx.finish(*reply).await,
                Guessed::Unanswered(clues, strength) => (clues, strength),
            };
            drop(ctx);
            let mut rng = StdRng::from_rng(&mut *self.rng());
            let think = move || strength.guess(&clues, &mut rng).map(|guess| (clues, guess));
            solver_move =
                Some(self.solver_pool.run(think).await?.ok_or(Refusal::Fault(request.id))?);
        }
    }
}

impl RequestContext<'_> {
    async fn guess(
        &mut self,
        target: Target,
        text: &str,
        solver_move: Option<SolverMove>,
    ) -> Result<Guessed, Failure> {
        let mut stored = self.find(target).await?;
        if let Some(contest) = stored.game.setup.mode.contest() {
            return Box::pin(self.guess_in_contest(contest, stored, text, solver_move)).await;
        }
        let game = &mut stored.game;
        let mut player = self.request.player.clone();
        if game.setup.place.server != self.request.place.server {
            // A nickname belongs to its server, and this daily began in another.
            player.name.clone_from(&game.setup.starter.name);
        }
        // A daily is the same for everyone, so no server's own words count in it.
        let settings = if game.setup.mode.daily().is_some() {
            &ServerSettings::default()
        } else {
            &self.settings
        };
        game.guess(&player, text, settings, self.now).map_err(|error| self.refusal(error, game))?;
        self.tx.update_game(game, game.turns.len() - 1);
        let note = self.update_streak(game).await?;
        self.present(stored, note).map(Box::new).map(Guessed::Played)
    }

    pub async fn give_up(&mut self, target: Target) -> Answer {
        let Some(mut stored) = self.look_for(target).await? else {
            return match self.waiting_contest().await?.filter(|_| target == Target::Current) {
                Some(waiting) => self.withdraw(waiting.contest.setup.id).await,
                None => Err(self.explain_absence(target).await?.into()),
            };
        };
        let mut reply = if let Some(contest) = stored.game.setup.mode.contest() {
            self.resign(contest, stored).await?
        } else {
            let game = &mut stored.game;
            game.give_up(self.request.actor(), self.now)
                .map_err(|error| self.refusal(error, game))?;
            self.tx.end_game(game);
            self.present(stored, None)?
        };
        // Leave no buttons on the question that led here.
        if self.request.source_is_private() {
            reply.response = match (reply.response, reply.board.take()) {
                (Response::Post(board, Audience::Everyone), Some(change)) => {
                    reply.follow_up = Some(Box::new((board, change)));
                    Response::Edit(view::games::gave_up(self.request.wording))
                }
                (Response::Post(board, _) | Response::Edit(board), change) => {
                    reply.board = change;
                    Response::Edit(board)
                }
                (other, _) => other,
            };
        }
        Ok(reply)
    }

    pub async fn open_form(&mut self, id: GameId) -> Answer {
        let (game, verdict) = self.game_and_turn(id).await?;
        let form = Response::Form(view::games::guess_form(self.request.wording, &game.view()));
        self.if_allowed(verdict, &game, Ok(form.into()))
    }

    pub async fn ask_to_give_up(&mut self, id: GameId) -> Answer {
        let (game, _) = self.game_and_turn(id).await?;
        let question = privately(view::games::ask_to_give_up(self.request.wording, &game.setup));
        self.if_allowed(game.may_give_up(self.request.actor(), self.now), &game, question)
    }

    /// The game as its contest's deadline leaves it, and whether the player may guess in it now.
    async fn game_and_turn(
        &mut self,
        id: GameId,
    ) -> Result<(Game, Result<(), MoveError>), Failure> {
        let (StoredGame { mut game, .. }, player) =
            (self.find_by_id(id).await?, self.request.player.id);
        let mut turn = Ok(());
        if let Some(contest) = game.setup.mode.contest() {
            let contest = self.find_contest(contest).await?.contest;
            game = contest.game_of(game.setup.starter.id)?.clone();
            turn = contest.may_guess(player);
        }
        let verdict = game.may_guess(player, &self.settings, self.now).and(turn);
        Ok((game, verdict))
    }

    /// A button that has outlived its game brings its message up to date.
    fn if_allowed(&self, verdict: Result<(), MoveError>, game: &Game, answer: Answer) -> Answer {
        match verdict {
            Ok(()) => answer,
            Err(MoveError::Over) => {
                edit(self.draw(self.wording(self.request.source_is_private()), game, 0))
            }
            Err(error) => Err(self.refusal(error, game)),
        }
    }

    pub fn refusal(&self, error: MoveError, game: &Game) -> Failure {
        Failure::Refused(match error {
            MoveError::Over => Refusal::over(&game.view()),
            MoveError::Bystander => Refusal::Bystander,
            MoveError::MovedOn => Refusal::MovedOn,
            MoveError::NoHints => Refusal::NoHints,
            MoveError::NotYourTurn => Refusal::NotYourTurn,
            MoveError::KnowsTheSecret => Refusal::KnowsTheSecret,
            MoveError::NotYourGame => Refusal::NotYourGame(game.setup.starter.clone()),
            MoveError::NotIdleYet { until } => {
                Refusal::NotIdleYet(game.setup.starter.clone(), until)
            }
            MoveError::Paused { until } => Refusal::Paused(until),
            MoveError::Guess(error) => {
                // A form opened from a private refusal posts a new board, which some players cannot.
                let can_retry = self.request.can_reply_publicly || !game.needs_audience();
                Refusal::Guess(can_retry.then_some(game.setup.id), game.puzzle.rules(), error)
            }
        })
    }
}
