//! What is known so far: the guesses, the duds and a player's notes.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::common::{Wording, say};
use crate::modes::{GameView, Mark};
use crate::rules::{Clue, Score, Spelling, Word};
use crate::view::parts::phrases::rows;
use crate::view::parts::text::{isolate, name, small_print};

const LETTERS_PER_LINE: usize = 13;
/// A large alphabet can pile up more duds than a board has room for.
const MAX_DUD_LINES: usize = 5;
/// About what a phone fits on a line, in fixed-width characters.
const LINE_WIDTH: usize = 40;
const RULED_OUT: &str = "·";

/// A phone has room for one of these beside a row.
#[derive(Clone, Copy)]
pub enum Beside {
    Guesser,
    OpenSymbols,
}

pub fn guess_rows(
    wording: Wording,
    game: &GameView<'_>,
    shown: Range<usize>,
    beside: Beside,
) -> Vec<String> {
    let total = game.clues.list().len();
    let clues = &game.clues.list()[shown.clone()];
    let mut lines = Vec::new();
    let duds = game.clues.duds();
    if shown.len() < total {
        let first = shown.start + 1;
        let last = shown.end;
        lines.push(small_print(say!(wording, "board-guesses", first, last, total)));
    }
    for (row, clue) in rows(wording, clues).into_iter().zip(clues) {
        let player = &game.turns[clue.number - 1].player;
        // The givens of a logic puzzle are all alike.
        let is_latest = clue.number == total
            && (player.id.is_person() || !game.setup.mode.properties().has_one_answer);
        let mut parts = vec![if is_latest { format!("**`{row}`**") } else { format!("`{row}`") }];
        let open = matches!(beside, Beside::OpenSymbols).then(|| open_symbols(game, clue, &duds));
        let letters = open.flatten().or(clue.guess.hidden_letters().map(str::to_owned));
        let used = row.width() + letters.as_ref().map_or(0, |letters| letters.width() + 1);
        parts.extend(letters.map(|letters| format!("`{}`", isolate(&letters))));
        if let Beside::Guesser = beside {
            parts.push(name(wording, player, LINE_WIDTH.saturating_sub(used + 4).max(5)));
        }
        parts.extend(game.hints.helped_player(clue.number, player.id).then(|| "💡".to_owned()));
        parts.extend(is_latest.then(|| "◂".to_owned()));
        lines.push(parts.join(" "));
    }
    lines
}

/// The guess again, with only the symbols that are still in question. `None` if that adds nothing.
fn open_symbols(game: &GameView<'_>, clue: &Clue<Word>, duds: &BTreeSet<&str>) -> Option<String> {
    let shown = clue.guess.letters().map(|symbol| match game.notes.mark_of(symbol, duds) {
        Mark::Unknown => symbol,
        Mark::In | Mark::Pinned => "✓",
        Mark::Out | Mark::Dud => RULED_OUT,
    });
    let shown: String = shown.collect();
    let is_news = game.end.is_none()
        && clue.score != Score::NOTHING
        && shown != String::from_iter(clue.guess.letters());
    is_news.then_some(shown)
}

/// The duds, the notes, and what is left of the alphabet.
pub fn findings(wording: Wording, game: &GameView<'_>) -> Vec<String> {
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
    let mut lines: Vec<_> = piles
        .map(|(mark, key, symbols)| {
            format!("{} {}", icon(mark), say!(wording, key, symbols = pile(&symbols)))
        })
        .collect();
    lines.extend(pins(game, &duds).map(|places| {
        format!("{} {}", icon(Mark::Pinned), say!(wording, "notes-pinned", symbols = places))
    }));
    lines.extend(alphabet(game, &duds));
    lines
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
        symbols.chunks(LETTERS_PER_LINE).map(|line| format!("**{}**", line.join(" "))).collect();
    if lines.len() > MAX_DUD_LINES {
        lines.splice(MAX_DUD_LINES.., ["…".to_owned()]);
    }
    lines.join("\n")
}

fn pins(game: &GameView<'_>, duds: &BTreeSet<&str>) -> Option<String> {
    let pinned = |place| game.notes.pinned_at(place).filter(|symbol| !duds.contains(symbol));
    let places = 1..=game.clues.rules().length();
    let shown: Vec<_> = places.clone().map(|place| pinned(place).unwrap_or("_")).collect();
    places
        .into_iter()
        .any(|place| pinned(place).is_some())
        .then(|| format!("`{}`", shown.join(" ")))
}

/// Shows the alphabet with a gap for each symbol that is ruled out, once there is one.
fn alphabet(game: &GameView<'_>, duds: &BTreeSet<&str>) -> Vec<String> {
    let symbols: Vec<_> = game.clues.rules().vocabulary().alphabet().collect();
    let is_out = |symbol: &str| matches!(game.notes.mark_of(symbol, duds), Mark::Out | Mark::Dud);
    if !symbols.iter().any(|symbol| is_out(symbol)) {
        return Vec::new();
    }
    // Kana and jamo are wide enough to need no spaces, and a gap must be as wide as they are.
    let (per_line, space, gap) = if symbols[0].width() > 1 {
        (15, "", "・")
    } else {
        (symbols.len().div_ceil(2).max(LETTERS_PER_LINE), " ", RULED_OUT)
    };
    let keys: Vec<_> =
        symbols.iter().map(|&symbol| if is_out(symbol) { gap } else { symbol }).collect();
    keys.chunks(per_line).map(|line| format!("`{}`", line.join(space))).collect()
}

/// The latest guesses that fit in this many characters, and the findings.
pub fn summary(
    wording: Wording,
    game: &GameView<'_>,
    most_guesses: usize,
    most_chars: usize,
) -> Vec<String> {
    let total = game.clues.list().len();
    let findings = findings(wording, game);
    let mut shown = total.min(most_guesses);
    loop {
        let lines = [
            guess_rows(wording, game, total - shown..total, Beside::OpenSymbols),
            findings.clone(),
        ]
        .concat();
        let size: usize = lines.iter().map(|line| line.encode_utf16().count() + 1).sum();
        if size <= most_chars {
            return lines;
        }
        if shown == 0 {
            return Vec::new();
        }
        shown = (shown * most_chars / size).min(shown - 1);
    }
}

/// How many guesses are left. A game with no real limit shows the number of its next guess instead.
pub fn progress(wording: Wording, game: &GameView<'_>) -> String {
    match game.clues.attempts_to_show() {
        _ if game.setup.mode.properties().has_one_answer => say!(wording, "logic-one-answer"),
        Some(left) => say!(wording, "board-attempts-left", count = left),
        None => say!(wording, "form-title", number = game.clues.list().len() + 1),
    }
}
