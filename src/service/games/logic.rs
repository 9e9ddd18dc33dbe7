//! `/moo puzzle`.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::board::{insert_and_show, show_board};
use super::load::require_current;
use super::setup::new_game_setup;
use crate::modes::logic::LogicPuzzle;
use crate::modes::{Game, GameSetup, Mode, Outcome};
use crate::protocol::Request;
use crate::service::context::transact;
use crate::service::{Answer, RequestContext, Service};
use crate::solver::Level;
use crate::store::WantedGames;

/// The puzzle is composed first, since no transaction may be open while the solver works.
pub async fn open_puzzle(service: &Service, request: &Request, asked: Option<Level>) -> Answer {
    let (level, mut rng) = (asked.unwrap_or_default(), StdRng::from_rng(&mut *service.rng()));
    let puzzle = service.solver_pool.run(move || LogicPuzzle::compose(level, &mut rng)).await?;
    transact!(service, request, Write, show_puzzle(asked, &puzzle))
}

/// A player has one open puzzle in a channel. Asking for another level calls it off.
async fn show_puzzle(
    ctx: &mut RequestContext<'_>,
    asked: Option<Level>,
    fresh: &LogicPuzzle,
) -> Answer {
    let running =
        ctx.games(WantedGames::Running(ctx.request.place.channel, ctx.request.player.id)).await?;
    if let Some(open) = running.into_iter().find(|stored| stored.game.setup.mode.level().is_some())
    {
        let mut open = require_current(ctx, open)?;
        if asked.is_none() || asked == open.game.setup.mode.level() {
            return show_board(ctx, open, None);
        }
        open.game.end(Outcome::CalledOff, ctx.now);
        ctx.tx.end_game(&open.game);
    }
    ctx.require_allowed_channel()?;
    let mode = Mode::Logic(asked.unwrap_or_default());
    let setup = GameSetup { private: true, ..new_game_setup(ctx, mode).await? };
    let game =
        Game { server_allows_hints: ctx.settings.allows_hints, ..fresh.game(setup, ctx.now) };
    insert_and_show(ctx, game)
}
