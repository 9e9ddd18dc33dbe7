//! A typed command names no game, so it must not fall on one that its sender did not mean.

use std::time::Duration;

use crate::common::GameId;
use crate::modes::{Game, Outcome, Ownership};
use crate::protocol::{Action, Control, Refusal, Target};
use crate::rules::{Spelling, Word};
use crate::service::{Failure, RequestContext};
use crate::store::StoredGame;

/// For this long after a game's end, a player may not have seen it yet.
const JUST_ENDED: Duration = Duration::from_secs(20);

impl RequestContext<'_> {
    /// Among several games, a move is not guessed at where a wrong guess would cost dear: the one
    /// answer to a logic puzzle, or a duel or race that waits while the player has turned elsewhere.
    pub async fn ask_if_in_doubt(
        &mut self,
        target: Target,
        chosen: &Game,
        focus: Option<GameId>,
        running: &[StoredGame],
    ) -> Result<(), Failure> {
        let control = match self.request.action {
            Action::Guess { .. } if running.len() > 1 => Control::Guess,
            Action::GiveUp(_) if running.len() > 1 => Control::AskToGiveUp,
            _ => return Ok(()),
        };
        let setups = running.iter().map(|stored| &stored.game.setup);
        let mut is_in_doubt = chosen.setup.mode.is_logic();
        for setup in
            setups.clone().filter(|setup| target == Target::Current && Some(setup.id) != focus)
        {
            let Some(id) = setup.mode.contest() else { continue };
            let contest = self.find_contest(id).await?.contest;
            // Moo itself does not mind waiting.
            is_in_doubt |= contest.setup.strength.is_none()
                && contest.may_guess(self.request.player.id).is_ok();
        }
        if !is_in_doubt {
            return Ok(());
        }
        let mut choices: Vec<_> = setups.map(|setup| (setup.clone(), control(setup.id))).collect();
        choices.sort_by_key(|(setup, _)| setup.id);
        Err(Refusal::WhichGame(choices).into())
    }

    /// Whether the player last turned to a contest in which play has not begun.
    pub async fn is_waiting_for(&mut self, focus: Option<GameId>) -> Result<bool, Failure> {
        if focus.is_none() {
            return Ok(false);
        }
        let waiting = self.waiting_contest().await?;
        Ok(waiting.is_some_and(|stored| {
            stored.contest.entrants.iter().any(|entrant| entrant.game_id == focus)
        }))
    }

    /// What was meant for a game that someone else has just ended must not fall on another game of
    /// the sender's: a giving up, a hint, the second of two winning guesses, or a guess in a contest.
    /// Any other guess could be meant for either.
    pub async fn refuse_if_beaten_to_it(
        &mut self,
        focus: Option<GameId>,
        running: &[StoredGame],
    ) -> Result<(), Failure> {
        let meant = match (focus, running) {
            // A player's focus goes with their last running game, which a contest can end under them.
            (None, [shared]) => {
                let since = shared.game.started_at.max(self.now - JUST_ENDED);
                self.tx
                    .entry_ended_since(self.request.place.channel, self.request.player.id, since)
                    .await?
            }
            _ => focus,
        };
        let Some(id) = meant else { return Ok(()) };
        let Some(StoredGame { game, .. }) = self.tx.game(id).await? else { return Ok(()) };
        let was_cut_short = game
            .ending
            .is_some_and(|end| matches!(end.outcome, Outcome::OutOfTime | Outcome::CalledOff));
        let was_meant_for_it = match &self.request.action {
            Action::Guess { text, .. } => {
                was_cut_short
                    || game.setup.mode.ownership() == Ownership::Channel
                        && Word::read(game.puzzle.rules(), text) == Ok(game.puzzle.secret())
            }
            Action::GiveUp(_) | Action::Hint(_) => {
                was_cut_short
                    || game.last_player().id != self.request.player.id && game.puzzle.is_over()
            }
            _ => false,
        };
        if was_meant_for_it && self.has_just_ended(&game) {
            return Err(Refusal::over(&game.view()).into());
        }
        Ok(())
    }

    pub fn has_just_ended(&self, game: &Game) -> bool {
        game.ending.is_some_and(|ending| self.now < ending.at + JUST_ENDED)
    }
}
