//! `/moo review`.

use crate::common::{ContestId, GameId};
use crate::modes::Game;
use crate::protocol::{Refusal, Request, Target};
use crate::service::contests::load::load_contest;
use crate::service::context::{Access, RequestContext};
use crate::service::games::lists::coachs_words;
use crate::service::games::load::{finished_games, load_game};
use crate::service::{Answer, Service, edit_or_copy};
use crate::view;

/// Always private. `page` defaults to a new message, and `game` to the player's own last one
/// here, or else the channel's.
pub async fn review(
    service: &Service,
    request: &Request,
    game: Option<GameId>,
    page: Option<u16>,
) -> Answer {
    let mut ctx = RequestContext::begin(service, request, Access::Read).await?;
    let game = match game {
        Some(id) => load_game(&mut ctx, id).await?.game,
        None => {
            let games = finished_games(&mut ctx, Target::Current).await?.into_iter();
            games
                .max_by_key(|game| game.involves(request.player.id))
                .ok_or(Refusal::NothingToReview)?
        }
    };
    review_game(ctx, game, page).await
}

pub async fn review_contest(service: &Service, request: &Request, id: ContestId) -> Answer {
    let mut ctx = RequestContext::begin(service, request, Access::Read).await?;
    let contest = load_contest(&mut ctx, id).await?.contest;
    review_game(ctx, contest.game_of(request.player.id)?.clone(), None).await
}

async fn review_game(mut ctx: RequestContext<'_>, game: Game, page: Option<u16>) -> Answer {
    if game.is_running() {
        return Err(Refusal::NothingToReview.into());
    }
    if game.is_secret_withheld {
        return Err(Refusal::over(&game.view()).into());
    }

    let (service, wording, list) =
        (ctx.service, ctx.request.wording, coachs_words(&mut ctx, &game).await?);
    drop(ctx);
    let work = move || {
        let review = game.review(list)?;
        Some(view::coach::review(wording, &game.view(), &review, page.unwrap_or(0)))
    };
    edit_or_copy(service.solver_pool.run(work).await?.ok_or(Refusal::NoReview)?, page.is_some())
}
