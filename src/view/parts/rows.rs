//! A guess and its score, as every screen shows them.

use std::fmt;

use super::phrases::bulls_and_cows;
use super::text::isolate;
use crate::common::Wording;
use crate::protocol::drawing::{self, Shade, Tile};
use crate::rules::{Clue, Score, Spelling};

/// A longer row of tiles would wrap on a phone.
pub const MAX_TILES: u8 = 7;
pub const BULL: &str = "🟩";
pub const COW: &str = "🟡";
pub const ASSIST: &str = "🧭";
const NOTHING: &str = "▫️";
/// Markdown would run ordinary spaces together.
const GAP: &str = "\u{2002}";

/// `last` is the number of the list's last row. There are no `tiles` if a symbol has none.
pub fn row<S>(
    wording: Wording,
    clue: &Clue<S>,
    last: usize,
    spelling: &str,
    tiles: Option<Vec<Tile>>,
) -> String {
    let Score { bulls, cows } = clue.score;
    let number = format!("{:<1$}", clue.number, last.max(1).ilog10() as usize + 1);
    let tiles = tiles.map(|tiles| {
        let tiles = fmt::from_fn(|f| tiles.iter().try_for_each(|tile| write!(f, "{tile}")));
        format!("`{number}` {tiles} {GAP}{}{}", Tile::Bulls(bulls), Tile::Cows(cows))
    });
    let icon = |count, icon| if count == 0 { NOTHING } else { icon };
    let (bull, cow) = (icon(bulls, BULL), icon(cows, COW));
    let (bulls, cows) = bulls_and_cows(wording, clue.score);
    let text = format!("`{number}  {}` {bull} {bulls} {cow} {cows}", isolate(spelling));
    drawing::row(&tiles.unwrap_or_default(), &text)
}

/// Rows of digits, outside any game.
pub fn number_rows<S: Spelling>(wording: Wording, clues: &[Clue<S>]) -> Vec<String> {
    let draw = |clue: &Clue<S>| {
        let spelling = clue.guess.to_string();
        let shade = if clue.score == Score::NOTHING { Shade::Out } else { Shade::Plain };
        let tiles = spelling.chars().map(|symbol| Tile::Symbol(symbol, shade)).collect();
        row(wording, clue, clues.len(), &spelling, Some(tiles))
    };
    clues.iter().map(draw).collect()
}

pub fn assist_mark(is_assisted: bool) -> &'static str {
    if is_assisted { "\u{a0}🧭" } else { "" }
}

/// The bulls come first and nothing pads them, so that no peg seems to stand for a place.
pub fn pegs(Score { bulls, cows }: Score) -> String {
    match BULL.repeat(bulls.into()) + &COW.repeat(cows.into()) {
        pegs if pegs.is_empty() => NOTHING.to_owned(),
        pegs => pegs,
    }
}
