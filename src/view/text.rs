//! Small pieces of text: names that stay text, times and figures.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::{Wording, say};
use crate::ids::Player;
use crate::timestamp::Timestamp;

/// Discord's own limit on a name.
pub const FULL_NAME: usize = 32;

/// A name as markdown that shows just that name, cut to at most `width` letters.
pub fn name(wording: Wording, player: &Player, width: usize) -> String {
    let visible: String =
        player.name.chars().filter(|&c| !disturbs_layout(c)).take(FULL_NAME).collect();
    let letters: Vec<_> = visible.trim().graphemes(true).collect();
    let shown = match letters.len() {
        0 => return say!(wording, "unknown-player"),
        length if length > width => letters[..width - 1].concat() + "…",
        _ => letters.concat(),
    };
    let mut escaped = String::new();
    for c in shown.chars() {
        // Escaping the colon and the dot also keeps an address from becoming a link.
        if c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    if shown.chars().any(is_right_to_left) { format!("\u{2068}{escaped}\u{2069}") } else { escaped }
}

fn disturbs_layout(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    matches!(c.general_category(), Control | LineSeparator | ParagraphSeparator)
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Such a name would pull the figures beside it into its own direction, unless it is isolated.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// "in 5 minutes", in the reader's own clock and language.
pub fn relative_time(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// "4,536".
pub fn thousands(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", thousands(count / 1000), count % 1000)
    }
}

/// Hundredths of a guess over par, as "+0.60".
pub fn against_par(hundredths: i64) -> String {
    format!("{:+.2}", hundredths as f64 / 100.0)
}

/// Joins the blocks that have lines, with an empty line between them.
pub fn paragraphs<const N: usize>(blocks: [Vec<String>; N]) -> String {
    let blocks = blocks.iter().filter(|lines| !lines.is_empty());
    blocks.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// The widest of `cells`, in characters.
pub fn widest<'a>(cells: impl IntoIterator<Item = &'a String>) -> usize {
    cells.into_iter().map(|cell| cell.chars().count()).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::PlayerId;

    #[test]
    fn a_name_stays_text() {
        for (raw, width, shown) in [
            ("Ada", 10, "Ada"),
            ("**x**_`~|", 10, r"\*\*x\*\*\_\`\~\|"),
            ("<@1> [a](b)", 32, r"\<\@1\> \[a\]\(b\)"),
            ("http://a.b", 32, r"http\:\/\/a\.b"),
            ("a\n# b\u{202e}", 32, r"a\# b"),
            ("e\u{301}e\u{301}e\u{301}e\u{301}", 3, "e\u{301}e\u{301}…"),
            ("שרה", 10, "\u{2068}שרה\u{2069}"),
            (" \u{200f}", 10, "Someone"),
        ] {
            let player = Player { id: PlayerId(1), name: raw.to_owned() };
            assert_eq!(name(Wording::english(), &player, width), shown);
        }
    }
}
