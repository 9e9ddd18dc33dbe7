//! A guess and its score, as every screen shows them.

use super::text::isolate;
use crate::common::{Wording, say};
use crate::protocol::drawing::{self, Shade, Tile};
use crate::rules::{Clue, Score, Spelling};

/// A longer row of tiles would wrap on a phone.
pub const MAX_TILES: u8 = 7;
pub const BULL: &str = "🟩";
pub const COW: &str = "🟡";
const NOTHING: &str = "▫️";
/// Markdown would run ordinary spaces together.
const GAP: &str = "\u{2002}";

/// One row of a list.
pub struct Row {
    pub number: String,
    pub spelling: String,
    /// `None` if a symbol has no tile.
    pub tiles: Option<Vec<Tile>>,
    pub score: Score,
}

impl Row {
    /// `last` is the number of the list's last row.
    pub fn new<S: Spelling>(clue: &Clue<S>, last: usize) -> Self {
        let spelling = clue.guess.to_string();
        let number = format!("{:<1$}", clue.number, last.to_string().len());
        let shade = if clue.score == Score::NOTHING { Shade::Out } else { Shade::Plain };
        let tiles = spelling.chars().map(|symbol| Tile::Symbol(symbol, shade)).collect();
        Self { number, spelling, tiles: Some(tiles), score: clue.score }
    }

    pub fn draw(&self, wording: Wording) -> String {
        let Self { number, score: Score { bulls, cows }, .. } = self;
        let tiles = self.tiles.as_ref().map(|tiles| {
            let tiles = String::from_iter(tiles.iter().map(Tile::to_string));
            format!("`{number}` {tiles} {GAP}{}{}", Tile::Bulls(*bulls), Tile::Cows(*cows))
        });
        let count = |key, icon, count: u8| {
            format!("{} {}", if count == 0 { NOTHING } else { icon }, say!(wording, key, count))
        };
        let (bulls, cows) = (count("bulls", BULL, *bulls), count("cows", COW, *cows));
        let text = format!("`{number}  {}` {bulls} {cows}", isolate(&self.spelling));
        drawing::row(&tiles.unwrap_or_default(), &text)
    }
}

/// Rows of digits, outside any game.
pub fn number_rows<S: Spelling>(wording: Wording, clues: &[Clue<S>]) -> Vec<String> {
    clues.iter().map(|clue| Row::new(clue, clues.len()).draw(wording)).collect()
}

/// The bulls come first and nothing pads them, so that no peg seems to stand for a place.
pub fn pegs(Score { bulls, cows }: Score) -> String {
    match BULL.repeat(bulls.into()) + &COW.repeat(cows.into()) {
        pegs if pegs.is_empty() => NOTHING.to_owned(),
        pegs => pegs,
    }
}
