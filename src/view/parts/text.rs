//! Small pieces of text: names that stay text, times and figures.

use std::time::Duration;

use itertools::{Itertools, chain};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::common::{ChannelId, Day, Player, PlayerId, Timestamp, Wording, say};
use crate::protocol::drawing::styled_pieces;

/// Discord's own limit on a name.
pub const FULL_NAME: usize = 32;
/// Leaves room on a phone for something beside it.
pub const SHORT_NAME: usize = 16;
const MOST_EMOJI: usize = 4;

/// A name as markdown that shows just that name, cut to at most `width` letters.
pub fn name(wording: Wording, player: &Player, width: usize) -> String {
    // Each emoji counts toward the pieces after which a client cuts a message off.
    let is_emoji = |one: &str| !one.is_ascii() && styled_pieces(one) > 0;
    let first_too_many = player.name.graphemes(true).positions(is_emoji).nth(MOST_EMOJI);
    let width = first_too_many.map_or(width, |index| width.min(index + 1));
    escape(&plain_name(wording, player, width), width)
}

/// A name for places that do not render markdown.
pub fn plain_name(wording: Wording, player: &Player, width: usize) -> String {
    match shorten(&player.name, width) {
        _ if player.id == PlayerId::MOO => "Moo".to_owned(),
        name if name.is_empty() => say!(wording, "unknown-player"),
        name => name,
    }
}

/// Any text that a person chose, on one line and cut to at most `width` letters.
pub fn shorten(text: &str, width: usize) -> String {
    let mut rest = text.chars().filter(|&c| !disturbs_layout(c));
    let visible: String = rest.by_ref().take(FULL_NAME.max(width)).collect();
    let letters: Vec<_> = visible.trim().graphemes(true).collect();
    if letters.len() > width || rest.any(|c| !c.is_whitespace()) {
        letters[..letters.len().clamp(1, width) - 1].concat() + "…"
    } else {
        letters.concat()
    }
}

/// Any short text that a person chose, as markdown that shows just that text.
pub fn escape(text: &str, width: usize) -> String {
    let shown = shorten(text, width);
    // Escaping the colon and the dot also keeps an address from becoming a link.
    let escaped = |c: char| chain![c.is_ascii_punctuation().then_some('\\'), [c]];
    isolate(&String::from_iter(shown.chars().flat_map(escaped)))
}

/// Right-to-left text would pull the figures beside it into its own direction, unless it is
/// isolated.
pub fn isolate(text: &str) -> String {
    if text.contains(is_right_to_left) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

fn disturbs_layout(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    matches!(c.general_category(), Control | LineSeparator | ParagraphSeparator)
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// "in 5 minutes", in the reader's own clock and language.
pub fn relative_time(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// "01:00", in the reader's own time zone.
pub fn time_of_day(time: Timestamp) -> String {
    format!("<t:{}:t>", time.seconds())
}

/// "Monday 4 January".
pub fn date(wording: Wording, day: Day) -> String {
    let date = day.date();
    say!(wording, "date", weekday = day.weekday(), day = date.day(), month = date.month())
}

/// "2:05", or "1:02:05".
pub fn stopwatch(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn channels(ids: &[ChannelId]) -> String {
    ids.iter().map(|id| format!("<#{id}>")).join(" ")
}

pub fn medal(rank: usize) -> Option<&'static str> {
    ["🥇", "🥈", "🥉"].get(rank - 1).copied()
}

/// "4,536".
pub fn thousands(wording: Wording, count: usize) -> String {
    if count < 1000 {
        return count.to_string();
    }
    let separator = say!(wording, "number-group");
    format!("{}{separator}{:03}", thousands(wording, count / 1000), count % 1000)
}

/// "5.4".
pub fn tenths(wording: Wording, number: f64) -> String {
    format!("{number:.1}").replace('.', &say!(wording, "number-point"))
}

/// Hundredths of a guess over par, as "+0.60".
pub fn against_par(wording: Wording, hundredths: i64) -> String {
    format!("{:+.2}", hundredths as f64 / 100.0).replace('.', &say!(wording, "number-point"))
}

/// A line of small print.
pub fn small_print(text: impl std::fmt::Display) -> String {
    format!("-# {text}")
}

/// Joins the blocks that have lines, with an empty line between them.
pub fn paragraphs<const N: usize>(blocks: [Vec<String>; N]) -> String {
    let blocks = blocks.iter().filter(|lines| !lines.is_empty());
    blocks.map(|lines| lines.join("\n")).join("\n\n")
}

/// Joins the parts that there are.
pub fn join(separator: &str, parts: impl IntoIterator<Item: Into<Option<String>>>) -> String {
    parts.into_iter().filter_map(Into::into).join(separator)
}

/// The widest of `cells`, in columns of a fixed-width font.
pub fn widest<'a>(cells: impl IntoIterator<Item = &'a String>) -> usize {
    cells.into_iter().map(|cell| cell.width()).max().unwrap_or(0)
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

pub fn bold(text: impl std::fmt::Display) -> String {
    format!("**{text}**")
}

pub fn code(text: impl std::fmt::Display) -> String {
    format!("`{text}`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_cut_says_so_at_any_width() {
        for width in [SHORT_NAME, FULL_NAME, 80] {
            assert_eq!(shorten(&"a".repeat(width), width), "a".repeat(width));
            assert_eq!(shorten(&"a".repeat(width + 1), width), "a".repeat(width - 1) + "…");
        }
    }

    #[test]
    fn a_name_stays_text() {
        for (raw, width, shown) in [
            ("Ada", 10, "Ada"),
            ("**x**_`~|", 10, r"\*\*x\*\*\_\`\~\|"),
            ("<@1> [a](b)", 32, r"\<\@1\> \[a\]\(b\)"),
            ("http://a.b", 32, r"http\:\/\/a\.b"),
            ("a\n# b\u{202e}", 32, r"a\# b"),
            ("e\u{301}e\u{301}e\u{301}e\u{301}", 3, "e\u{301}e\u{301}…"),
            ("🐄🐄🐄🐄🐄🐄", 10, "🐄🐄🐄🐄…"),
            ("שרה", 10, "\u{2068}שרה\u{2069}"),
            (" \u{200f}", 10, "Someone"),
        ] {
            let player = Player { id: PlayerId(1), name: raw.to_owned() };
            assert_eq!(name(Wording::english(), &player, width), shown);
        }
    }
}
