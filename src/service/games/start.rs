//! Starting a plain game.

use super::board::{drawn_board, insert_and_show, show_board};
use super::lists::playable_list;
use super::load::{blocking_game, load_game};
use super::setup::{draw_puzzle, draw_secret, new_game, new_game_setup, resolve_rules};
use crate::common::GameId;
use crate::modes::{Game, GameSetup, Ownership};
use crate::protocol::{NewGame, Refusal, Response};
use crate::rules::{Language, Puzzle, RuleOverrides, Vocabulary};
use crate::service::{Answer, RequestContext};
use crate::view;

pub async fn start(ctx: &mut RequestContext<'_>, new: &NewGame) -> Answer {
    let NewGame { overrides, ownership, private, ref list } = *new;
    list.is_none().then(|| resolve_rules(ctx, overrides)).transpose()?;
    if private && ownership == Ownership::Channel {
        return Err(Refusal::PrivateChannelGame.into());
    }
    if let Some(stored) = blocking_game(ctx, ownership).await? {
        let note = view::games::already_running(drawn_board(ctx, &stored.game).wording, ownership);
        return show_board(ctx, stored, Some(note));
    }
    ctx.require_allowed_channel()?;
    if ownership == Ownership::Channel {
        require_fair_start(ctx, overrides)?;
    }
    let private = private || !ctx.may_post_game();
    let list = playable_list(ctx, list.as_deref(), overrides).await?;
    let puzzle = draw_puzzle(ctx, overrides, list.as_ref()).await?;
    let setup = GameSetup { private, ..new_game_setup(ctx, ownership.into()).await? };
    let game = new_game(ctx, setup, puzzle, list.as_ref());
    let offer = own_language(ctx, overrides, &game)
        .map(|language| view::games::language_button(game.setup.id, ctx.request.wording, language));
    let mut reply = insert_and_show(ctx, game)?;
    if let (Response::Post(board, _), Some(offer)) = (&mut reply.response, offer) {
        board.buttons.push(vec![offer]);
    }
    Ok(reply)
}

/// A channel game takes the channel from everyone, so one player cannot make it a nuisance.
fn require_fair_start(ctx: &RequestContext<'_>, asked: RuleOverrides) -> Result<(), Refusal> {
    let fewest = ctx.settings.fewest_shared_attempts();
    if asked.attempts.is_some_and(|attempts| attempts < fewest) && !ctx.request.actor().is_moderator
    {
        return Err(Refusal::TooFewAttempts(fewest));
    }
    if ctx.may_post_game() { Ok(()) } else { Err(Refusal::TooManyGiveUps) }
}

/// The player's own language, if Moo has its words and no one chose the game's.
fn own_language(ctx: &RequestContext<'_>, asked: RuleOverrides, game: &Game) -> Option<Language> {
    let own = ctx.request.wording.tag().parse().ok()?;
    let Vocabulary::Dictionary(usual) = game.puzzle.rules().vocabulary() else { return None };
    (asked.language.is_none() && own != usual).then_some(own)
}

/// Gives a game with no guesses a secret in another language.
pub async fn switch_language(
    ctx: &mut RequestContext<'_>,
    id: GameId,
    language: Language,
) -> Answer {
    let mut stored = load_game(ctx, id).await?;
    let game = &mut stored.game;
    if game.setup.starter.id != ctx.request.player.id {
        return Err(Refusal::NotYourGame(game.setup.starter.clone()).into());
    }
    if !game.is_running() || !game.turns.is_empty() {
        return Err(Refusal::AlreadyBegun.into());
    }
    let rules = game.puzzle.rules().in_language(language)?;
    game.puzzle = Puzzle::new(rules, draw_secret(ctx, rules).await?);
    ctx.tx.replace_puzzle(game);
    show_board(ctx, stored, None)
}

/// A list's next word may have any length.
pub async fn play_again(ctx: &mut RequestContext<'_>, id: GameId) -> Answer {
    let Game { setup: GameSetup { mode, private, list, .. }, puzzle, .. } =
        load_game(ctx, id).await?.game;
    let mut overrides = RuleOverrides::from(puzzle.rules().options());
    overrides.length.take_if(|_| list.is_some());
    // The server may have raised its limit since.
    if mode.ownership() == Ownership::Channel {
        overrides.attempts = overrides.attempts.max(Some(ctx.settings.fewest_shared_attempts()));
    }
    start(ctx, &NewGame { overrides, ownership: mode.ownership(), private, list }).await
}
