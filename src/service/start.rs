//! Starting a game that stands alone: `/moo start`, `/moo host` and `/moo puzzle`.

use super::ending::call_off_game;
use super::game_boards::{board_wording, insert_and_show, show_board, show_board_with};
use super::games::{
    blocking_game, draw_puzzle, draw_secret, load_game, new_game, new_game_setup, require_current,
    resolve_rules,
};
use super::word_lists::playable_list;
use super::{Answer, Context, ReadContext, Result};
use crate::common::{GameId, bail_if};
use crate::modes::logic::LogicPuzzle;
use crate::modes::{Game, GameSetup, Mode, Ownership, SecretError, read_secret};
use crate::protocol::{Action, NewGame, Refusal, Response};
use crate::rules::{Kind, Language, Options, Puzzle, SecretShape, Vocabulary, Word};
use crate::solver::{Candidates, Level};
use crate::store::WantedGames;
use crate::view;
use crate::view::games::BoardExtras;

pub async fn start(ctx: &mut Context<'_>, new: &NewGame) -> Answer {
    let NewGame { options, ownership, private, ref list } = *new;
    list.is_none().then(|| resolve_rules(ctx, options)).transpose()?;
    bail_if!(private && ownership == Ownership::Channel, Refusal::PrivateChannelGame);
    if let Some(stored) = blocking_game(ctx, ownership).await? {
        let note = view::games::already_running(board_wording(ctx, &stored.game), ownership);
        return show_board_with(ctx, stored, BoardExtras::note(Some(note))).await;
    }
    ctx.require_allowed_channel()?;
    if ownership == Ownership::Channel {
        require_fair_start(ctx, options)?;
    }
    let private = private || !ctx.may_post_game();
    let list = playable_list(ctx, list.as_deref(), options).await?;
    let puzzle = draw_puzzle(ctx, options, list.as_ref()).await?;
    let setup = GameSetup { private, ..new_game_setup(ctx, ownership.into()).await? };
    let game = new_game(ctx, setup, puzzle, list.as_ref());
    let offer = own_language(ctx, options, &game)
        .map(|language| view::games::language_button(game.setup.id, ctx.wording, language));
    let extras = BoardExtras { offers: Vec::from_iter(offer), ..BoardExtras::default() };
    insert_and_show(ctx, game, extras).await
}

/// A channel game takes the channel from everyone, so one player cannot make it a nuisance.
fn require_fair_start(ctx: &ReadContext<'_>, asked: Options) -> Result<(), Refusal> {
    let fewest = ctx.settings.fewest_shared_attempts();
    let has_too_few = asked.attempts.is_some_and(|attempts| attempts < fewest);
    bail_if!(has_too_few && !ctx.request.actor().is_moderator, Refusal::TooFewAttempts(fewest));
    if ctx.may_post_game() { Ok(()) } else { Err(Refusal::TooManyGiveUps) }
}

/// The player's own language, if Moo has its words and no one chose the game's.
fn own_language(ctx: &ReadContext<'_>, asked: Options, game: &Game) -> Option<Language> {
    let own = ctx.wording.tag().parse().ok()?;
    let Vocabulary::Dictionary(usual) = game.puzzle.rules().vocabulary() else { return None };
    (asked.language.is_none() && own != usual).then_some(own)
}

/// Gives a game with no guesses a secret in another language.
pub async fn switch_language(ctx: &mut Context<'_>, id: GameId, language: Language) -> Answer {
    let mut stored = load_game(ctx, id).await?;
    let game = &mut stored.game;
    bail_if!(game.setup.starter.id != ctx.player, Refusal::NotYourGame(game.setup.starter.clone()));
    bail_if!(!game.is_running() || !game.turns.is_empty(), Refusal::AlreadyBegun);
    let rules = game.puzzle.rules().in_language(language)?;
    game.puzzle = Puzzle::new(rules, draw_secret(ctx, rules).await?);
    ctx.tx.replace_puzzle(game);
    show_board(ctx, stored).await
}

/// A list's next word may have any length.
pub async fn play_again(ctx: &mut Context<'_>, id: GameId) -> Answer {
    let Game { setup: GameSetup { mode, private, list, .. }, puzzle, .. } =
        load_game(ctx, id).await?.game;
    let mut options = puzzle.rules().options();
    options.length.take_if(|_| list.is_some());
    // The server may have raised its limit since.
    if mode.ownership() == Ownership::Channel {
        options.attempts = options.attempts.max(Some(ctx.settings.fewest_shared_attempts()));
    }
    start(ctx, &NewGame { options, ownership: mode.ownership(), private, list }).await
}

pub async fn open_host_form(
    ctx: &mut ReadContext<'_>,
    shape: SecretShape,
    list: Option<&str>,
) -> Answer {
    require_free_channel(ctx).await?;
    if let Some(list) = playable_list(ctx, list, shape.into()).await? {
        let form = view::games::list_host_form(ctx.wording, shape, &list.summary);
        return Ok(Response::Form(form).into());
    }
    // A length with no kind is checked against the roomier one.
    let rules =
        resolve_rules(ctx, SecretShape { kind: shape.kind.or(Some(Kind::Words)), ..shape }.into())?;
    let rules = (shape.kind.is_some() && shape.length.is_some()).then_some(rules);
    Ok(Response::Form(view::games::host_form(ctx.wording, shape, rules)).into())
}

/// Where the command named no kind, length or language, they are taken from the secret.
pub async fn host(
    ctx: &mut Context<'_>,
    shape: SecretShape,
    name: &Option<String>,
    text: &str,
) -> Answer {
    require_free_channel(ctx).await?;
    let list = playable_list(ctx, name.as_deref(), shape.into()).await?;
    let refusal =
        |rules, error| Refusal::Secret(Action::Host(shape, name.clone()).into(), rules, error);
    let rules = match &list {
        Some(list) => {
            let typed = Word::spell_in(list.summary.language, text).ok();
            let known = typed.and_then(|word| list.find(&word)).map(|entry| entry.word.length());
            let rules = list.rules(shape.into(), known)?;
            known.map(|_| rules).ok_or(refusal(rules, SecretError::NotInList))?
        }
        None => {
            let found = shape.of_example(text, ctx.settings.word_language.unwrap_or_default());
            let usual = resolve_rules(ctx, SecretShape { length: None, ..found }.into())?;
            resolve_rules(ctx, found.into()).map_err(|_| refusal(usual, SecretError::Length))?
        }
    };
    let secret = read_secret(rules, text, Candidates::Guesses, list.as_ref(), &ctx.settings)
        .map_err(|error| refusal(rules, error))?;
    let setup = new_game_setup(ctx, Mode::Hosted).await?;
    let game = new_game(ctx, setup, Puzzle::new(rules, secret), list.as_ref());
    insert_and_show(ctx, game, BoardExtras::default()).await
}

async fn require_free_channel(ctx: &mut ReadContext<'_>) -> Result<()> {
    ctx.require_other_players()?;
    bail_if!(!ctx.may_post_game(), Refusal::TooManyGiveUps);
    bail_if!(blocking_game(ctx, Ownership::Channel).await?.is_some(), Refusal::ChannelIsTaken);
    Ok(())
}

/// A player has one open puzzle in a channel. Asking for another level calls it off.
pub async fn open_puzzle(ctx: &mut Context<'_>, asked: Option<Level>) -> Answer {
    let running = ctx.games(WantedGames::Running(ctx.request.place.channel, ctx.player)).await?;
    if let Some(open) = running.into_iter().find(|stored| stored.game.setup.mode.level().is_some())
    {
        let mut open = require_current(ctx, open).await?;
        if asked.is_none() || asked == open.game.setup.mode.level() {
            return show_board(ctx, open).await;
        }
        call_off_game(&mut ctx.tx, &mut open.game, None, ctx.now).await?;
    }
    ctx.require_allowed_channel()?;
    let level = asked.unwrap_or_default();
    let fresh = ctx.solve(level, |&level, rng| LogicPuzzle::compose(level, rng))?;
    let setup = GameSetup { private: true, ..new_game_setup(ctx, Mode::Logic(level)).await? };
    let game =
        Game { server_allows_hints: ctx.settings.allows_hints, ..fresh.game(setup, ctx.now) };

    let has_mastered = ctx.tx.has_mastered(ctx.player, level).await?;
    let offer = view::games::offer_next_level(ctx.wording, level).filter(|_| has_mastered);
    insert_and_show(ctx, game, offer.unwrap_or_default()).await
}
