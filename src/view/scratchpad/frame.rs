//! What the keypad and the notes share.

use crate::common::{Wording, say};
use crate::modes::{GameView, Mark};
use crate::protocol::{Button, Control, Embed, Screen, Style, Tone};
use crate::view::games::board::ROUNDS_PER_PAGE;
use crate::view::games::clues::{icon, progress, summary};
use crate::view::games::modes::title;
use crate::view::parts::phrases::rules_line;
use crate::view::parts::text::{paragraphs, small_print};

/// Leaves room in an embed for the lines around the clues.
const MAX_CLUES_CHARS: usize = 3000;

/// The clues, with `bottom` right above the buttons.
pub fn under_clues(wording: Wording, game: &GameView<'_>, bottom: Vec<String>) -> Screen {
    let rules = small_print(rules_line(wording, game.clues.rules()));
    let clues = summary(wording, game, ROUNDS_PER_PAGE, MAX_CLUES_CHARS);
    let body = paragraphs([[vec![rules], clues].concat(), bottom]);
    // These screens are not redrawn when an opponent moves, so they say nothing that such a move
    // could change.
    let footer = Some(if game.setup.mode.properties().has_own_board {
        progress(wording, game)
    } else {
        say!(wording, "keypad-see-board")
    });
    Screen::embed(Embed { title: title(wording, game), body, footer, tone: Tone::Playing })
}

/// Its mark shows as an icon too, for those who cannot tell the colours apart.
pub fn symbol_button(game: &GameView<'_>, symbol: &str, control: Control) -> Button {
    let mark = game.notes.mark_of(symbol, &game.clues.duds());
    let style = match mark {
        Mark::Unknown => Style::Primary,
        Mark::In | Mark::Pinned => Style::Success,
        Mark::Out | Mark::Dud => Style::Secondary,
    };
    style.button(format!("{symbol}{}", icon(mark)), control)
}
