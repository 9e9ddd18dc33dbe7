//! Loads games.

use crate::common::{GameId, MatchId};
use crate::modes::{Game, GameSetup, Ownership};
use crate::protocol::{Refusal, Target};
use crate::service::context::RequestContext;
use crate::service::{Failure, Overdue};
use crate::store::{StoreError, StoredGame, WantedGames};

/// Refuses a game of another channel, unless its mode follows its player.
pub async fn load_game(ctx: &mut RequestContext<'_>, id: GameId) -> Result<StoredGame, Failure> {
    let stored = ctx.games(WantedGames::One(id)).await?.pop().ok_or(Refusal::Gone)?;
    let setup = &stored.game.setup;
    if setup.place != ctx.request.place && !setup.mode.properties().follows_player {
        return Err(Refusal::Gone.into());
    }
    if setup.private && setup.starter.id != ctx.request.player.id {
        return Err(Refusal::NotYourGame(setup.starter.clone()).into());
    }
    require_current(ctx, stored)
}

/// The player's latest finished game here and the channel's, with the later one last.
pub async fn finished_games(
    ctx: &mut RequestContext<'_>,
    target: Target,
) -> Result<Vec<Game>, StoreError> {
    let stored = ctx.tx.latest_games(ctx.request.place.channel, ctx.request.player.id).await?;
    let mut games: Vec<_> = stored.into_iter().map(|stored| stored.game).collect();
    games.retain(|game| target.allows(game));
    games.sort_by_key(|game| game.ending.map(|ending| ending.at));
    Ok(games)
}

/// Returns the running game that keeps this owner from starting another here.
pub async fn blocking_game(
    ctx: &mut RequestContext<'_>,
    ownership: Ownership,
) -> Result<Option<StoredGame>, Failure> {
    let running = ctx.tx.running_games(ctx.request.place.channel, ctx.request.player.id).await?;
    let is_it = |StoredGame { game, .. }: &StoredGame| {
        game.setup.mode.properties().is_exclusive && game.setup.mode.ownership() == ownership
    };
    running.into_iter().find(is_it).map(|stored| require_current(ctx, stored)).transpose()
}

/// Every game that a request plays in or shows passes through here.
pub fn require_current(
    ctx: &RequestContext<'_>,
    stored: StoredGame,
) -> Result<StoredGame, Failure> {
    let GameSetup { id, place, ref starter, .. } = stored.game.setup;
    if stored.game.is_overdue(ctx.now) {
        return Err(Failure::Overdue(Overdue::Match {
            board: MatchId::Game(id),
            player: starter.id,
            channel: place.channel,
        }));
    }
    Ok(stored)
}
