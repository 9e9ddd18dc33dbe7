//! `/moo hint`, `/moo review` and `/moo crack`.

use super::contests::load_contest;
use super::games::{finished_games, load_game};
use super::play::find::find_game;
use super::play::target::Intent;
use super::word_lists::coachs_words;
use super::{Answer, Context, ReadContext, edit, edit_or_copy, privately, publicly};
use crate::common::{ContestId, GameId, bail_if};
use crate::modes::{Game, MoveError, TakenHint};
use crate::protocol::{Refusal, Request, Response, Target};
use crate::rules::{Clues, Word};
use crate::solver::reasons::Explanation;
use crate::solver::{Candidates, Depth, Hint, Level, Position, Recall, reasons};
use crate::{modes, solver, view};

/// A hint is shown only once it is paid for.
pub async fn hint(ctx: &mut Context<'_>, target: Target, number: Option<usize>) -> Answer {
    let mut game = find_game(ctx, target, Intent::Hint).await?.game;
    let taken = game.next_hint(ctx.player).map_err(|error| ctx.refuse_move(error, &game))?;
    // A daily may have begun where hints are on.
    bail_if!(!ctx.settings.allows_hints, MoveError::NoHints);
    // With Assist, the first thing to know is why the tiles have their colours, and that is free.
    if number.is_none() && view::coach::has_colours_to_explain(&game.view()) {
        return privately(view::coach::why(ctx.wording, &game.view(), None));
    }
    // Everyone in a channel game sees the same first hint for a guess.
    let before = taken.number + usize::from(taken.grade > 1);
    let told = ctx.tx.facts_told_before(game.setup.id, before).await?;
    let own = ctx.tx.scratchpad(game.setup.id, ctx.player).await?.notes;
    let notes = game.colours().unwrap_or(&own).to_string();
    let recall = Recall { told, noted: notes.split(' ').map(str::to_owned).collect() };
    let list = coachs_words(ctx, &game).await?;
    bail_if!(number.is_some_and(|number| number != taken.number), MoveError::MovedOn);
    let is_list = game.setup.list.is_some();
    let refusal = if is_list { Refusal::ListMovedOn } else { MoveError::NoHints.into() };
    let work = move |game: &Game, _: &mut _| offer(game, list, &recall, taken);
    let (content, facts) = ctx.solve(game.clone(), work)?.ok_or(refusal)?;
    if let Some(facts) = facts {
        game.hints.0.push(taken);
        ctx.tx.insert_hint(&game, taken, facts);
    }
    let (wording, game) = (ctx.wording, &game.view());
    privately(match content {
        Content::Meaning(meaning) => view::coach::meaning(wording, game, &meaning),
        Content::Hint { hint, has_meaning } => view::coach::hint(wording, game, &hint, has_meaning),
        Content::Steps { shown, has_more } => view::coach::steps(wording, game, &shown, has_more),
    })
}

#[derive(Clone)]
enum Content {
    Meaning(String),
    Hint { hint: Hint, has_meaning: bool },
    Steps { shown: Explanation, has_more: bool },
}

/// What to show, and the facts that it tells. Without those it is no news, and so is free.
type Offer = (Content, Option<Vec<String>>);

/// The meaning comes last, and never in a daily. A list's also stands in while there are no clues.
fn offer(game: &Game, list: Vec<Word>, recall: &Recall, taken: TakenHint) -> Option<Offer> {
    let clues = game.puzzle.clues();
    let secret = game.secret_for_hints();
    let meaning = game.secret_meaning().filter(|_| game.setup.mode.daily().is_none());
    let meaning =
        secret.as_ref().zip(meaning).and_then(|(secret, meaning)| secret.hidden_in(&meaning));
    let if_news =
        |keys: Vec<String>| keys.iter().any(|key| !recall.told.contains(key)).then_some(keys);
    let meaning_facts = if_news(vec![solver::MEANING_KEY.to_owned()]);
    let wants_guess = taken.grade > 1;
    let hint = match clues.coded() {
        Some(clues) if game.setup.mode.properties().has_one_answer => {
            return next_step(&clues, taken);
        }
        Some(clues) => solver::hint(
            Position::new(&clues, Candidates::Secrets),
            secret.as_ref().and_then(Word::code).as_ref(),
            recall,
            wants_guess,
        )?,
        None if clues.list().is_empty() => {
            return Some((Content::Meaning(meaning?), meaning_facts));
        }
        None if !list.contains(&game.puzzle.secret()) => return None,
        None => solver::hint(Position::among(clues, list), secret.as_ref(), recall, wants_guess)?,
    };
    Some(match (if_news(hint.keys.clone()), meaning) {
        (None, Some(meaning)) => (Content::Meaning(meaning), meaning_facts),
        (facts, meaning) => (Content::Hint { hint, has_meaning: meaning.is_some() }, facts),
    })
}

/// A step that only reads out a row comes free with the next.
fn next_step(clues: &Clues, taken: TakenHint) -> Option<Offer> {
    let mut shown = reasons::solve(clues, Level::Hard)?;
    let ends =
        Vec::from_iter((1..=shown.steps.len()).filter(|end| !shown.steps[end - 1].is_plain()));
    let grade = usize::from(taken.grade);
    let (end, has_more) = (ends.get(grade - 1), grade < ends.len());
    // The steps before it were in the earlier hints.
    if let Some(&end) = end {
        shown.steps = shown.steps[grade.checked_sub(2).map_or(0, |last| ends[last])..end].to_vec();
    }
    Some((Content::Steps { shown, has_more }, end.map(|_| Vec::new())))
}

/// Always private. `page` defaults to a new message, and `game` to the player's own last one
/// here, or else the channel's, or their last anywhere.
pub async fn review(ctx: &mut ReadContext<'_>, game: Option<GameId>, page: Option<u16>) -> Answer {
    let place = ctx.request.place;
    let earlier = ctx.tx.games_to_review(ctx.player, place.server).await?;
    let own = earlier
        .iter()
        .find(|own| game.map_or(own.setup.place.channel == place.channel, |id| own.setup.id == id));
    let game = match (own, game) {
        (Some(own), _) => own.clone(),
        (None, Some(id)) => load_game(ctx, id).await?.game,
        (None, None) => {
            let mut here = finished_games(ctx, Target::Current).await?;
            here.retain(|game| game.setup.mode.properties().review_among.is_some());
            here.pop().or(earlier.first().cloned()).ok_or(Refusal::NothingToReview)?
        }
    };
    review_game(ctx, game, &earlier, page).await
}

pub async fn review_contest(ctx: &mut ReadContext<'_>, id: ContestId) -> Answer {
    let game = load_contest(ctx, id).await?.contest.game_of(ctx.player)?.clone();
    review_game(ctx, game, &[], None).await
}

async fn review_game(
    ctx: &mut ReadContext<'_>,
    game: Game,
    earlier: &[Game],
    page: Option<u16>,
) -> Answer {
    bail_if!(game.is_running(), Refusal::NothingToReview);
    bail_if!(game.is_secret_withheld, Refusal::over(&game.view()));
    let (wording, list) = (ctx.wording, coachs_words(ctx, &game).await?);
    let others = earlier.iter().filter(|other| other.setup.id != game.setup.id);
    let menu = view::coach::games_menu(wording, others.map(Game::view), ctx.zone());
    let screen = ctx.solve(game, move |game, _| {
        if game.setup.mode.properties().has_one_answer {
            let solution = modes::logic::solution(game);
            return Some(view::games::solution(wording, &game.view(), &solution));
        }
        let review = game.review(list, Depth::Full)?;
        Some(view::coach::review(wording, &game.view(), &review, page.unwrap_or(0), menu))
    });
    edit_or_copy(screen?.ok_or(Refusal::NoReview)?, page.is_some())
}

pub async fn crack(ctx: &mut ReadContext<'_>, clues: &Clues, is_new: bool) -> Answer {
    (if is_new { ctx.require_allowed_channel() } else { require_owner(ctx.request) })?;
    let next_move = ctx.solve(clues.clone(), |clues, _| modes::crack::next_move(clues))?;
    let is_private = if is_new { !ctx.may_post_report() } else { ctx.request.source_is_private() };
    let screen =
        view::coach::crack(ctx.wording(is_private), &ctx.request.player, clues, &next_move);
    if is_new && !is_private { publicly(screen) } else { edit_or_copy(screen, !is_new) }
}

pub async fn reveal(ctx: &mut ReadContext<'_>, clues: &Clues, text: &str) -> Answer {
    let secret = clues.rules().read(text).map_err(|error| Refusal::Number(clues.rules(), error))?;
    let screen =
        view::coach::crack_revealed(ctx.wording(false), &ctx.request.player, clues, secret);
    if ctx.request.source.is_some() { edit(screen) } else { publicly(screen) }
}

pub fn ask_for_number(request: &Request, clues: &Clues) -> Answer {
    require_owner(request)?;
    Ok(Response::Form(view::coach::number_form(request.wording, clues)).into())
}

fn require_owner(request: &Request) -> Result<(), Refusal> {
    let is_owner = request.source.is_some_and(|source| source.asker == Some(request.player.id));
    if is_owner { Ok(()) } else { Err(Refusal::NotYourNumber) }
}
