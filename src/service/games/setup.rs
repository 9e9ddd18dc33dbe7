//! The rules, the set-up and the secret of a new game.

use crate::common::{GameId, Redacted};
use crate::modes::{Game, GameSetup, Mode, Ownership};
use crate::protocol::Refusal;
use crate::rules::{Kind, Puzzle, RuleOverrides, Rules, Spelling, Vocabulary, Word};
use crate::server::word_lists::WordList;
use crate::service::Failure;
use crate::service::context::RequestContext;
use crate::store::StoreError;

/// The server's default rules fill in the options that were not named.
pub fn resolve_rules(ctx: &RequestContext<'_>, overrides: RuleOverrides) -> Result<Rules, Refusal> {
    Ok(Rules::new(ctx.settings.fill_in(overrides))?)
}

pub async fn new_game_setup(
    ctx: &mut RequestContext<'_>,
    mode: Mode,
) -> Result<GameSetup, StoreError> {
    let request = ctx.request;
    Ok(GameSetup {
        id: GameId(request.id.0),
        place: request.place,
        mode,
        starter: request.player.clone(),
        private: false,
        // Anyone in a channel may be new.
        for_newcomer: mode.ownership() == Ownership::Channel
            || !ctx.tx.has_won(request.player.id).await?,
        list: None,
        cup_name: None,
    })
}

pub async fn draw_secret(ctx: &mut RequestContext<'_>, rules: Rules) -> Result<Word, Failure> {
    Ok(draw_puzzle(ctx, rules.options().into(), None).await?.secret())
}

/// A word is not one that the player or the channel has had lately.
pub async fn draw_puzzle(
    ctx: &mut RequestContext<'_>,
    asked: RuleOverrides,
    list: Option<&WordList>,
) -> Result<Puzzle<Word>, Failure> {
    let mut recent = Vec::new();
    if list.is_some() || ctx.settings.fill_in(asked).kind == Kind::Words {
        recent = ctx.tx.recent_secrets(ctx.request.place.channel, ctx.request.player.id).await?;
    }
    Ok(draw_avoiding(ctx, asked, list, &recent)?)
}

/// Draws the rules' secret, or a word of the list, which then gives the length.
pub fn draw_avoiding(
    ctx: &RequestContext<'_>,
    asked: RuleOverrides,
    list: Option<&WordList>,
    avoided: &[Word],
) -> Result<Puzzle<Word>, Refusal> {
    let rng = &mut *ctx.service.rng();
    let Some(list) = list else {
        let rules = resolve_rules(ctx, asked)?;
        let (blocked, avoided) = (rules.codes(&ctx.settings.blocked_words), rules.codes(avoided));
        return Ok(Puzzle::new(
            rules,
            rules.draw_allowed_secret(&blocked, &avoided, rng).to_word(rules),
        ));
    };
    let vocabulary = Vocabulary::ServerList(list.summary.language);
    let secret = list
        .draw(avoided, |word| ctx.settings.may_show(word, vocabulary), rng)
        .ok_or(Refusal::NoSuchWord)?;
    Ok(Puzzle::new(list.rules(asked, Some(secret.length()))?, secret.clone()))
}

pub fn new_game(
    ctx: &RequestContext<'_>,
    setup: GameSetup,
    puzzle: Puzzle<Word>,
    list: Option<&WordList>,
) -> Game {
    let summary = list.map(|list| &list.summary);
    let setup = GameSetup { list: summary.map(|list| list.name.shown.clone()), ..setup };
    Game {
        server_allows_hints: ctx.settings.allows_hints,
        meaning: list.and_then(|list| list.meaning(&puzzle.secret())).map(Redacted::new),
        open_list: summary.filter(|list| list.is_open).map(|list| list.id),
        ..Game::new(setup, puzzle, ctx.now)
    }
}
