//! Requests that need the solver. No transaction is open while it thinks.

use crate::common::{ContestId, GameId};
use crate::modes::{Game, Grade, Mode};
use crate::protocol::{
    Audience, BoardChange, Placement, Refusal, Reply, Request, Response, Target,
};
use crate::service::{Access, Answer, Service, edit_or_copy};
use crate::solver::{self, Candidates};
use crate::store::StoredGame;
use crate::view;

impl Service {
    /// A hint is shown only once it is paid for, and paid for only if it is still of use.
    pub async fn hint(&self, request: &Request, target: Target, round: Option<usize>) -> Answer {
        let mut ctx = self.begin(request, Access::Read).await?;
        let game = ctx.find(target).await?.game;
        let taken = game.next_hint(request.player.id).map_err(|error| ctx.refusal(error, &game))?;
        drop(ctx);
        if round.is_some_and(|round| round != taken.round) {
            return Err(Refusal::MovedOn.into());
        }
        let clues = game.puzzle.clues().coded().ok_or(Refusal::NoHints)?;
        let work =
            move || solver::hint(&clues, Candidates::Secrets, taken.grade == Grade::Suggestion);
        let hint = self.solver_pool.run(work).await?;

        let mut ctx = self.begin(request, Access::Write).await?;
        let StoredGame { mut game, board: previous, .. } = ctx.find_by_id(game.setup.id).await?;
        let board = BoardChange {
            drawn: ctx.drawn_board(&game),
            previous,
            placement: Placement::Elsewhere,
        };
        game.take_hint(taken).map_err(|error| ctx.refusal(error, &game))?;
        ctx.tx.insert_hint(game.setup.id, taken);
        let screen = view::coach::hint(request.wording, &game.view(), &hint);
        ctx.finish(Reply::with_board(Response::Post(screen, Audience::Player), board)).await
    }

    /// Always private. `page` defaults to a new message, and `game` to the player's own last one
    /// here, or else the channel's.
    pub async fn review(
        &self,
        request: &Request,
        game: Option<GameId>,
        page: Option<u16>,
    ) -> Answer {
        let mut ctx = self.begin(request, Access::Read).await?;
        let game = match game {
            Some(id) => ctx.find_by_id(id).await?.game,
            None => {
                let games = ctx.finished_games(Target::Current).await?.into_iter();
                games
                    .max_by_key(|game| game.involves(request.player.id))
                    .ok_or(Refusal::NothingToReview)?
            }
        };
        drop(ctx);
        self.review_game(request, game, page).await
    }

    pub async fn review_contest(&self, request: &Request, id: ContestId) -> Answer {
        let contest = self.begin(request, Access::Read).await?.find_contest(id).await?.contest;
        self.review_game(request, contest.game_of(request.player.id)?.clone(), None).await
    }

    async fn review_game(&self, request: &Request, game: Game, page: Option<u16>) -> Answer {
        if game.is_running() {
            return Err(Refusal::NothingToReview.into());
        }
        if game.is_secret_withheld {
            return Err(Refusal::over(&game.view()).into());
        }
        let puzzle =
            game.puzzle.coded().filter(|_| !game.setup.mode.is_logic()).ok_or(Refusal::NoReview)?;
        let candidates =
            if game.setup.mode == Mode::Hosted { Candidates::Guesses } else { Candidates::Secrets };
        let wording = request.wording;
        let work = move || {
            view::coach::review(
                wording,
                &game.view(),
                &solver::review(&puzzle, candidates),
                page.unwrap_or(0),
            )
        };
        edit_or_copy(self.solver_pool.run(work).await?, page.is_some())
    }
}
