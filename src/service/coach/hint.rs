//! `/moo hint`. No transaction is open while the solver thinks.

use std::collections::BTreeSet;

use crate::modes::TakenHint;
use crate::protocol::{
    Audience, BoardChange, Placement, Refusal, Reply, Request, Response, Target,
};
use crate::rules::Clues;
use crate::service::context::RequestContext;
use crate::service::games::board::drawn_board;
use crate::service::games::find::find_game;
use crate::service::games::lists::coachs_words;
use crate::service::games::load::load_game;
use crate::service::{Access, Answer, Service};
use crate::solver::reasons::{self, Explanation};
use crate::solver::{self, Candidates, Hint, Level, Position, Searchable};
use crate::store::StoredGame;
use crate::view;

/// A hint is shown only once it is paid for, and paid for only if it is still of use.
pub async fn hint(
    service: &Service,
    request: &Request,
    target: Target,
    round: Option<usize>,
) -> Answer {
    let mut ctx = RequestContext::begin(service, request, Access::Read).await?;
    let game = find_game(&mut ctx, target).await?.game;
    let taken = game.next_hint(request.player.id).map_err(|error| ctx.refuse_move(error, &game))?;
    let told = ctx.tx.facts_told_before(game.setup.id, taken.round).await?;
    let list = coachs_words(&mut ctx, &game).await?;
    drop(ctx);
    if round.is_some_and(|round| round != taken.round) {
        return Err(Refusal::MovedOn.into());
    }
    let (clues, is_logic) =
        (game.puzzle.clues().clone(), game.setup.mode.properties().has_one_answer);
    let is_listed = list.contains(&game.puzzle.secret());
    let work = move || match clues.coded() {
        Some(clues) if is_logic => next_step(&clues, taken),
        Some(clues) => Some(coachs_hint(&Position::new(&clues, Candidates::Secrets), &told, taken)),
        None if clues.list().is_empty() => Some((Content::Meaning, Some(Vec::new()))),
        None => is_listed.then(|| coachs_hint(&Position::among(&clues, list), &told, taken)),
    };
    let refusal = if game.setup.list.is_some() { Refusal::ListMovedOn } else { Refusal::NoHints };
    let (content, facts) = service.solver_pool.run(work).await?.ok_or(refusal)?;

    let mut ctx = RequestContext::begin(service, request, Access::Write).await?;
    let StoredGame { mut game, board: previous, .. } = load_game(&mut ctx, game.setup.id).await?;
    let board =
        BoardChange { drawn: drawn_board(&ctx, &game), previous, placement: Placement::Elsewhere };
    if let Some(facts) = facts {
        game.take_hint(taken).map_err(|error| ctx.refuse_move(error, &game))?;
        ctx.tx.insert_hint(game.setup.id, taken, &facts);
    }
    let meaning = game.meaning.as_ref().map(|meaning| &**meaning.expose());
    let screen = match content {
        Content::Meaning => view::coach::meaning(request.wording, meaning.unwrap_or_default()),
        Content::Hint(hint) => view::coach::hint(request.wording, &game.view(), &hint, meaning),
        Content::Steps { shown, has_more } => {
            view::coach::steps(request.wording, &game.view(), &shown, has_more)
        }
    };
    ctx.finish(Reply::with_board(Response::Post(screen, Audience::Player), board)).await
}

enum Content {
    Meaning,
    Hint(Hint),
    Steps { shown: Explanation, has_more: bool },
}

/// What to show, and the facts that it tells. Without those it is no news, and so is free.
type Offer = (Content, Option<Vec<String>>);

fn coachs_hint<S: Searchable>(
    position: &Position<S>,
    told: &BTreeSet<String>,
    taken: TakenHint,
) -> Offer {
    let is_second = taken.grade == TakenHint::SUGGESTION;
    let hint = solver::hint(position, told, is_second);
    let facts = hint.is_news(told, is_second).then(|| hint.keys());
    (Content::Hint(hint), facts)
}

/// A step that only reads out a row comes free with the next.
fn next_step(clues: &Clues, taken: TakenHint) -> Option<Offer> {
    let mut shown = reasons::solve(clues, Level::Hard)?;
    let mut ends = (1..=shown.steps.len()).filter(|end| !shown.steps[end - 1].is_plain());
    let end = ends.nth(usize::from(taken.grade) - 1);
    let has_more = ends.next().is_some();
    shown.steps.truncate(end.unwrap_or(usize::MAX));
    Some((Content::Steps { shown, has_more }, end.map(|_| Vec::new())))
}
