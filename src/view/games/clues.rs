//! What is known so far: the guesses, the duds and a player's notes.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::common::{Wording, say};
use crate::modes::{GameView, Mark, Notes, Ownership};
use crate::protocol::drawing::{self, Shade, Tile};
use crate::rules::{Clue, Kind, Language, Spelling, Word};
use crate::view::parts::rows::{MAX_TILES, row};
use crate::view::parts::text::{bold, isolate, name, small_print};

const LETTERS_PER_LINE: usize = 13;
const KEYS_PER_LINE: usize = 12;
/// A large alphabet can pile up more duds than a board has room for.
const MAX_DUD_LINES: usize = 5;
/// What a phone has room for beside a row.
const GUESSER_WIDTH: usize = 10;
const RULED_OUT: &str = "·";

pub fn guess_rows(wording: Wording, game: &GameView<'_>, shown: Range<usize>) -> Vec<String> {
    let (first, last, total) = (shown.start + 1, shown.end, game.clues.list().len());
    let range = (shown.len() < total)
        .then(|| small_print(say!(wording, "board-guesses", first, last, total)));
    let duds = game.clues.duds();
    let rows =
        game.clues.list()[shown].iter().map(|clue| guess_row(wording, game, clue, last, &duds));
    range.into_iter().chain(rows).collect()
}

/// `last` is the number of the last row that is shown.
pub fn guess_row(
    wording: Wording,
    game: &GameView<'_>,
    clue: &Clue<Word>,
    last: usize,
    duds: &BTreeSet<&str>,
) -> String {
    let rules = game.clues.rules();
    let tile = |(symbol, place): (&str, u8)| {
        let shade = match shade(game, symbol, duds) {
            _ if clue.score.bulls == rules.length() => Shade::Placed,
            Shade::Placed if game.notes.pinned_at(place) != Some(symbol) => Shade::In,
            shade => shade,
        };
        // A server's list may hold any letter, and the application has room for only so many tiles.
        let is_drawn = |c: &char| !rules.vocabulary().is_list() || c.is_ascii_alphanumeric();
        let symbol = symbol.parse().ok().filter(is_drawn)?;
        (place <= MAX_TILES).then_some(Tile::Symbol(symbol, shade))
    };
    let tiles = clue.guess.letters().zip(1..).map(tile).collect();
    let mut parts = vec![row(wording, clue, last, clue.guess.as_str(), tiles)];
    // Tiles show the letters of a Korean word and text shows its syllables, so each adds the other.
    parts.extend(clue.guess.hidden_letters().map(|letters| {
        drawing::row(&isolate(clue.guess.as_str()), &format!("`{}`", isolate(letters)))
    }));
    let player = &game.turns[clue.number - 1].player;
    if game.setup.mode.ownership() == Ownership::Channel {
        parts.push(name(wording, player, GUESSER_WIDTH));
    }
    parts.extend(game.hints.helped_player(clue.number, player.id).then(|| "💡".to_owned()));
    parts.join(" ")
}

fn shade(game: &GameView<'_>, symbol: &str, duds: &BTreeSet<&str>) -> Shade {
    match game.notes.mark_of(symbol, duds) {
        Mark::Unknown => Shade::Plain,
        Mark::Out | Mark::Dud => Shade::Out,
        Mark::In => Shade::In,
        Mark::Pinned => Shade::Placed,
    }
}

/// The rows of a number game show all its duds, so it has keys only for notes.
fn keys(game: &GameView<'_>, duds: &BTreeSet<&str>) -> String {
    let rules = game.clues.rules();
    if *game.notes == Notes::default() && (game.turns.is_empty() || rules.kind() == Kind::Numbers) {
        return String::new();
    }
    let in_order;
    let layout = match rules.vocabulary().language() {
        Some(Language::English) => "QWERTYUIOP\n\u{2002}ASDFGHJKL\n\u{2003}\u{2003}ZXCVBNM",
        Some(Language::Spanish) => "QWERTYUIOP\nASDFGHJKLÑ\n\u{2003}\u{2003}ZXCVBNM",
        Some(Language::Russian) => "ЙЦУКЕНГШЩЗХЪ\n\u{2002}ФЫВАПРОЛДЖЭ\n\u{2003}\u{2003}ЯЧСМИТЬБЮ",
        _ => {
            let alphabet = Vec::from_iter(rules.vocabulary().alphabet());
            in_order = alphabet.chunks(KEYS_PER_LINE).map(<[_]>::concat).join("\n");
            &in_order
        }
    };
    let key = |key: char| match key.is_whitespace() {
        true => key.to_string(),
        false => Tile::Symbol(key, shade(game, key.encode_utf8(&mut [0; 4]), duds)).to_string(),
    };
    layout.lines().take(1).map(|_| "\n".to_owned()).chain(layout.chars().map(key)).collect()
}

/// As text, it is the duds, the notes, and what is left of the alphabet.
pub fn keyboard(wording: Wording, game: &GameView<'_>) -> Option<String> {
    let duds = game.clues.duds();
    let marked = |wanted| {
        game.notes.marked().filter(|symbol| game.notes.mark_of(symbol, &duds) == wanted).collect()
    };
    let piles = [
        (Mark::Dud, "board-duds", Vec::from_iter(duds.iter().copied())),
        (Mark::Out, "notes-out", marked(Mark::Out)),
        (Mark::In, "notes-in", marked(Mark::In)),
    ];
    let piles = piles.into_iter().filter(|(.., symbols)| !symbols.is_empty());
    let line = |(mark, key, all): (_, _, Vec<_>)| {
        format!("{} {}", icon(mark), say!(wording, key, symbols = pile(&all)))
    };
    let mut lines = Vec::from_iter(piles.map(line));
    lines.extend(alphabet(game, &duds));
    let keys = keys(game, &duds);
    (!keys.is_empty() || !lines.is_empty()).then(|| drawing::keyboard(&keys, &lines.join("\n")))
}

pub fn icon(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => "",
        Mark::In => "✅",
        Mark::Out => "❌",
        Mark::Pinned => "📌",
        Mark::Dud => "🚫",
    }
}

/// A long pile breaks where we choose, not where the phone does.
fn pile(symbols: &[&str]) -> String {
    let mut lines: Vec<_> =
        symbols.chunks(LETTERS_PER_LINE).map(|line| bold(line.join(" "))).collect();
    if lines.len() > MAX_DUD_LINES {
        lines.splice(MAX_DUD_LINES.., ["…".to_owned()]);
    }
    lines.join("\n")
}

pub fn pins(wording: Wording, game: &GameView<'_>) -> Option<String> {
    let pinned =
        |place| game.notes.pinned_at(place).filter(|symbol| !game.clues.duds().contains(symbol));
    let mut places = 1..=game.clues.rules().length();
    let shown: Vec<_> = places.clone().map(|place| pinned(place).unwrap_or("_")).collect();
    places
        .any(|place| pinned(place).is_some())
        .then(|| say!("📌", wording, "notes-pinned", symbols = format!("`{}`", shown.join(" "))))
}

/// Shows the alphabet with a gap for each symbol that is ruled out, once there is one.
fn alphabet(game: &GameView<'_>, duds: &BTreeSet<&str>) -> Vec<String> {
    let symbols: Vec<_> = game.clues.rules().vocabulary().alphabet().collect();
    let is_out = |symbol: &str| matches!(game.notes.mark_of(symbol, duds), Mark::Out | Mark::Dud);
    if !symbols.iter().any(|symbol| is_out(symbol)) {
        return Vec::new();
    }
    // Kana and jamo are wide enough to need no spaces, and a gap must be as wide as they are.
    let half = symbols.len().div_ceil(2).max(LETTERS_PER_LINE);
    let is_wide = symbols[0].width() > 1;
    let (per_line, space, gap) = if is_wide { (15, "", "・") } else { (half, " ", RULED_OUT) };
    let keys: Vec<_> =
        symbols.iter().map(|&symbol| if is_out(symbol) { gap } else { symbol }).collect();
    keys.chunks(per_line).map(|line| format!("`{}`", line.join(space))).collect()
}

/// The latest guesses, and all that is known.
pub fn summary(wording: Wording, game: &GameView<'_>, most_guesses: usize) -> Vec<String> {
    let total = game.clues.list().len();
    let shown = total.saturating_sub(most_guesses)..total;
    let rows = guess_rows(wording, game, shown).into_iter();
    rows.chain(keyboard(wording, game)).chain(pins(wording, game)).collect()
}

/// How many guesses are left. A game with no real limit shows the number of its next guess instead.
pub fn progress(wording: Wording, game: &GameView<'_>) -> String {
    match game.clues.attempts_to_show() {
        _ if game.setup.mode.properties().has_one_answer => say!(wording, "logic-one-answer"),
        Some(left) => say!(wording, "board-attempts-left", count = left),
        None => say!(wording, "form-title", number = game.clues.list().len() + 1),
    }
}
