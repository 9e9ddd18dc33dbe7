//! Parts of a screen that have two spellings: as tiles, and as text.
//!
//! A view writes both into its markdown, between control characters, which no text from a person
//! keeps. Whoever sends the screen chooses one spelling for the whole of it.

use std::fmt;

use strum::VariantArray;

const ROW: char = '\u{1}';
const KEYBOARD: char = '\u{2}';
const OR: char = '\u{3}';
const END: char = '\u{4}';
const TILE: char = '\u{5}';

/// Discord's clients cut a text off after about this many emoji and styled pieces.
pub const MAX_STYLED_PIECES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Symbol(char, Shade),
    Bulls(u8),
    Cows(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Shade {
    Plain,
    Out,
    Placed,
    In,
}

impl Tile {
    /// A screen reader speaks it.
    pub fn name(self) -> String {
        self.to_string().replace(TILE, "")
    }
}

/// Its name, as it stands in the tiles of a [`row`] or a [`keyboard`].
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        match *self {
            Self::Bulls(count) => write!(f, "{TILE}{count}_bull{}{TILE}", plural(count)),
            Self::Cows(count) => write!(f, "{TILE}{count}_cow{}{TILE}", plural(count)),
            Self::Symbol(symbol, shade) => {
                let shade = ["", "out", "placed", "in"][shade as usize];
                match symbol.is_ascii_alphanumeric() {
                    true => write!(f, "{TILE}{symbol}_{shade}{TILE}"),
                    false => write!(f, "{TILE}u{:04x}_{shade}{TILE}", u32::from(symbol)),
                }
            }
        }
    }
}

/// With no tiles, it makes its whole screen text.
pub fn row(tiles: &str, text: &str) -> String {
    format!("{ROW}{tiles}{OR}{text}{END}")
}

/// Its tiles are the first thing to go from a screen that is too large. Either spelling may be empty.
pub fn keyboard(tiles: &str, text: &str) -> String {
    format!("{KEYBOARD}{tiles}{OR}{text}{END}")
}

pub fn is_in(markdown: &str) -> bool {
    markdown.contains(END)
}

pub fn as_text(markdown: &str) -> String {
    spell(markdown, |_, _, text| Some(text.to_owned())).unwrap_or_default()
}

/// The richest spelling that fits. `emoji` finds a tile by its name.
pub fn as_tiles<'a>(
    markdown: &str,
    room: usize,
    emoji: impl Fn(&str) -> Option<&'a str>,
) -> String {
    let attempt = |has_keyboard: bool| {
        spell(markdown, |kind, tiles, _| match kind {
            KEYBOARD if !has_keyboard => Some(String::new()),
            ROW if tiles.is_empty() => None,
            _ => (tiles.split(TILE).zip([false, true].into_iter().cycle()))
                .map(|(piece, is_name)| if is_name { emoji(piece) } else { Some(piece) })
                .collect(),
        })
    };
    let fits = |spelled: &String| {
        spelled.encode_utf16().count() <= room && styled_pieces(spelled) <= MAX_STYLED_PIECES
    };
    // A keyboard that lacks a tile is not left out, or it would come and go with each note.
    let whole = attempt(true).map(|whole| Some(whole).filter(fits));
    let richest = whole.and_then(|whole| whole.or_else(|| attempt(false).filter(fits)));
    richest.unwrap_or_else(|| as_text(markdown))
}

fn spell(markdown: &str, choose: impl Fn(char, &str, &str) -> Option<String>) -> Option<String> {
    let (mut spelled, mut rest) = (String::new(), markdown);
    while let Some(start) = rest.find([ROW, KEYBOARD]) {
        let (drawing, after) = rest[start + 1..].split_once(END)?;
        let (tiles, text) = drawing.split_once(OR)?;
        let chosen = choose(char::from(rest.as_bytes()[start]), tiles, text)?;
        spelled.extend([&rest[..start], &chosen]);
        rest = after.strip_prefix('\n').filter(|_| chosen.is_empty()).unwrap_or(after);
    }
    Some(spelled + rest)
}

/// It errs on the high side.
pub fn styled_pieces(markdown: &str) -> usize {
    let is_single =
        |c: &char| matches!(c, '<' | '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    markdown.chars().filter(is_single).count()
        + markdown.matches("# ").count()
        + (markdown.matches('`').count() + markdown.matches("**").count()) / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keyboard_goes_first_and_a_board_is_never_half_tiles() {
        let tile = |symbol| Tile::Symbol(symbol, Shade::Plain).to_string();
        let board = |last| {
            let rows = [row(&tile('A'), "a"), row(&tile(last), "b")].join("\n");
            format!("{rows}\n{}\nleft", keyboard(&tile('A').repeat(3), "keys"))
        };
        let emoji = |name: &str| (name == "A_").then_some("<A>");
        assert_eq!(as_tiles(&board('A'), 22, emoji), "<A>\n<A>\n<A><A><A>\nleft");
        assert_eq!(as_tiles(&board('A'), 21, emoji), "<A>\n<A>\nleft");
        assert_eq!(as_tiles(&board('A'), 11, emoji), "a\nb\nkeys\nleft");
        assert_eq!(as_tiles(&board('B'), 99, emoji), "a\nb\nkeys\nleft");
        assert_eq!(as_tiles(&row(&tile('A').repeat(201), "a"), 4096, emoji), "a");
    }
}
