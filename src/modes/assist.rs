//! Assist, which colours a game's tiles by what its clues prove.

use super::{Game, Mark, Notes};

/// What it adds to a daily's ranked score, so that the solve ranks after every unassisted one.
pub const ASSISTED: i64 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assist {
    /// How many guesses had been played when it was turned on.
    pub since: Option<usize>,
    /// `None` while it is off.
    pub colours: Option<Notes>,
    /// Whether it has ever shown more than the duds, which fade anyway.
    pub has_helped: bool,
}

impl Game {
    pub fn allows_assist(&self) -> bool {
        self.setup.mode.properties().has_assist
            && self.server_allows_hints
            && self.setup.list.is_none()
    }

    /// `None` unless Assist is on.
    pub fn colours(&self) -> Option<&Notes> {
        self.assist.colours.as_ref().filter(|_| self.allows_assist())
    }

    /// Turns Assist on, with these colours, or off.
    pub fn set_colours(&mut self, colours: Option<Notes>) {
        let duds = self.puzzle.clues().duds();
        let is_news = |colours: &Notes| {
            colours.marked().any(|symbol| colours.mark_of(symbol, &duds) != Mark::Dud)
        };
        let has_helped = self.assist.has_helped || colours.as_ref().is_some_and(is_news);
        let since = self.assist.since.unwrap_or(self.turns.len());
        let since = (has_helped || colours.is_some()).then_some(since);
        self.assist = Assist { since, colours, has_helped };
    }

    /// Whether it was assisted from before its second guess, when no one can tell how a game will go.
    pub(super) fn was_assisted_throughout(&self) -> bool {
        self.assist.has_helped && self.assist.since < Some(2)
    }
}
