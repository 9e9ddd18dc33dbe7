//! Starting a plain game.

use super::board::{drawn_board, insert_and_show, show_board};
use super::load::{blocking_game, load_game};
use super::setup::{draw_secret, new_game_setup, recent_secrets, resolve_rules};
use crate::common::GameId;
use crate::modes::{Game, GameSetup, Ownership};
use crate::protocol::{NewGame, Refusal};
use crate::rules::{Kind, Puzzle, RuleOverrides, Rules, Word};
use crate::server::word_lists;
use crate::service::admin::word_lists::find_list;
use crate::service::{Answer, Failure, RequestContext};
use crate::view;

pub async fn start(ctx: &mut RequestContext<'_>, new: &NewGame) -> Answer {
    let NewGame { overrides, ownership, private, ref list } = *new;
    let rules = list.is_none().then(|| resolve_rules(ctx, overrides)).transpose()?;
    if private && ownership == Ownership::Channel {
        return Err(Refusal::PrivateChannelGame.into());
    }
    if let Some(stored) = blocking_game(ctx, ownership).await? {
        let note = view::games::already_running(drawn_board(ctx, &stored.game).wording, ownership);
        return show_board(ctx, stored, Some(note));
    }
    ctx.require_allowed_channel()?;

    let mut setup = GameSetup { private, ..new_game_setup(ctx, ownership.into()).await? };
    let puzzle = match rules {
        Some(rules) => Puzzle::new(rules, draw_secret(ctx, rules).await?),
        None => {
            draw_from_list(ctx, &mut setup, list.as_deref().unwrap_or_default(), overrides).await?
        }
    };
    let game = Game {
        server_allows_hints: ctx.settings.allows_hints,
        ..Game::new(setup, puzzle, ctx.now)
    };
    insert_and_show(ctx, game)
}

/// A list's next word may have any length.
pub async fn play_again(ctx: &mut RequestContext<'_>, id: GameId) -> Answer {
    let Game { setup: GameSetup { mode, private, list, .. }, puzzle, .. } =
        load_game(ctx, id).await?.game;
    let mut overrides = RuleOverrides::from(puzzle.rules().options());
    overrides.length.take_if(|_| list.is_some());
    start(ctx, &NewGame { overrides, ownership: mode.ownership(), private, list }).await
}

async fn draw_from_list(
    ctx: &mut RequestContext<'_>,
    setup: &mut GameSetup,
    name: &str,
    overrides: RuleOverrides,
) -> Result<Puzzle<Word>, Failure> {
    if overrides.kind == Some(Kind::Numbers) {
        return Err(Refusal::ListOfNumbers.into());
    }
    let list = find_list(ctx, name).await?;
    let mut words = ctx.tx.words_of_list(list.id).await?;
    words.retain(|word| word.code().is_none_or(|code| !ctx.settings.blocked_words.contains(&code)));
    let recent = recent_secrets(ctx).await?;
    let drawn = word_lists::draw(&words, overrides, &recent, &mut *ctx.service.rng());
    let (secret, options) = drawn.ok_or(Refusal::NoSuchWord)?;
    setup.list = Some(list.name.shown);
    Ok(Puzzle::new(Rules::new(options)?, secret))
}
