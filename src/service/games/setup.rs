//! The rules, the set-up and the secret of a new game.

use crate::common::GameId;
use crate::modes::{GameSetup, Mode, Ownership};
use crate::protocol::Refusal;
use crate::rules::{Kind, RuleOverrides, Rules, Spelling, Word};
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
    })
}

pub async fn draw_secret(ctx: &mut RequestContext<'_>, rules: Rules) -> Result<Word, StoreError> {
    let mut avoided = Vec::new();
    if rules.kind() == Kind::Words {
        avoided = rules.codes(&recent_secrets(ctx).await?);
    }
    let blocked = rules.codes(&ctx.settings.blocked_words);
    Ok(rules.draw_allowed_secret(&blocked, &avoided, &mut *ctx.service.rng()).to_word(rules))
}

pub async fn recent_secrets(ctx: &mut RequestContext<'_>) -> Result<Vec<Word>, StoreError> {
    ctx.tx.recent_secrets(ctx.request.place.channel, ctx.request.player.id).await
}
