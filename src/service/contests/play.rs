//! One entrant's play in a duel or race.

use super::board::drawn_contest;
use crate::common::{ContestId, Player};
use crate::modes::{self, Contest, Game, MoveError};
use crate::protocol::{BoardAddress, BoardChange, Placement, Refusal, Response};
use crate::service::games::guess::{Guessed, SolverMove};
use crate::service::{Answer, Failure, RequestContext, privately};
use crate::store::{StoredContest, StoredGame};
use crate::view;

impl RequestContext<'_> {
    /// Shows one entrant's game: a racer's on a private board, and a duellist's on the public one.
    pub fn present_entry(&mut self, mut stored: StoredContest, entry: StoredGame) -> Answer {
        let game = stored.contest.game_of(entry.game.setup.starter.id)?.clone();
        if !game.setup.private {
            return self.present_contest(stored, None);
        }
        let mut reply = self.present(StoredGame { game, ..entry }, None)?;
        // The public board is deleted, or its token is dead and the bot is not in the channel.
        if stored.board.is_lost(self.now) && self.request.can_reply_publicly {
            // The token leads to the private board, until the new message's id is known.
            let address = BoardAddress { origin: self.request.id, token: None, message: None };
            stored.board = self.contest_board(address, Some(stored.contest.revision));
            self.tx.save_contest_board(&stored, self.now);
            let change = BoardChange {
                drawn: drawn_contest(&stored),
                previous: None,
                placement: Placement::New,
            };
            reply.follow_up = Some(Box::new((
                view::contests::board(stored.board.wording, &stored.contest.view()),
                change,
            )));
        }
        Ok(reply)
    }

    pub async fn guess_in_contest(
        &mut self,
        id: ContestId,
        entry: StoredGame,
        text: &str,
        solver_move: Option<SolverMove>,
    ) -> Result<Guessed, Failure> {
        let mut stored = self.find_contest(id).await?;
        let game = self.own_entry(&stored.contest, &entry)?;
        let contest = &mut stored.contest;
        contest
            .guess(&self.request.player, text, &self.settings, self.now)
            .map_err(|error| self.refusal(error, &game))?;
        if let Some((clues, strength)) =
            modes::duel::moos_clues(contest).zip(contest.setup.strength)
        {
            let Some((_, guess)) = solver_move.filter(|(known, _)| *known == clues) else {
                return Ok(Guessed::Unanswered(clues, strength));
            };
            let answered =
                contest.guess(&Player::MOO, &guess.to_string(), &self.settings, self.now);
            answered.map_err(|_| Refusal::Fault(self.request.id))?;
        }
        self.record(&mut stored).await?;
        self.present_entry(stored, entry).map(Box::new).map(Guessed::Played)
    }

    pub async fn resign(&mut self, id: ContestId, entry: StoredGame) -> Answer {
        let mut stored = self.find_contest(id).await?;
        let game = self.own_entry(&stored.contest, &entry)?;
        stored
            .contest
            .give_up(self.request.player.id, self.now)
            .map_err(|error| self.refusal(error, &game))?;
        self.record(&mut stored).await?;
        self.present_entry(stored, entry)
    }

    fn own_entry(&self, contest: &Contest, entry: &StoredGame) -> Result<Game, Failure> {
        if entry.game.setup.starter.id != self.request.player.id {
            return Err(self.refusal(MoveError::NotYourGame, &entry.game));
        }
        Ok(contest.game_of(self.request.player.id)?.clone())
    }

    pub async fn open_contest_form(&mut self, id: ContestId) -> Answer {
        let (stored, player) = (self.find_contest(id).await?, self.request.player.id);
        if !stored.contest.phase.is_live() {
            return self.outlived(stored);
        }
        let game = stored.contest.game_of(player)?;
        stored.contest.may_guess(player).map_err(|error| self.refusal(error, game))?;
        Ok(Response::Form(view::games::guess_form(self.request.wording, &game.view())).into())
    }

    pub async fn ask_to_resign(&mut self, id: ContestId) -> Answer {
        let stored = self.find_contest(id).await?;
        if !stored.contest.phase.is_live() {
            return self.outlived(stored);
        }
        let game = stored.contest.game_of(self.request.player.id)?;
        game.may_give_up(self.request.actor(), self.now)
            .map_err(|error| self.refusal(error, game))?;
        privately(view::games::ask_to_give_up(self.request.wording, &game.setup))
    }

    pub async fn own_board(&mut self, id: ContestId) -> Answer {
        let stored = self.find_contest(id).await?;
        if !stored.contest.phase.is_live() {
            return self.outlived(stored);
        }
        let entry =
            self.find_by_id(stored.contest.game_of(self.request.player.id)?.setup.id).await?;
        self.present_entry(stored, entry)
    }
}
