//! A typed command names no game, so it must not fall on one that its sender did not mean.

use crate::modes::Game;
use crate::protocol::Target;

impl Target {
    pub fn admits(self, game: &Game) -> bool {
        !matches!(self, Self::Running(ownership) if ownership != game.setup.mode.ownership())
    }
}
