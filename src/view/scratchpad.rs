//! The keypad and the notes.

use itertools::Itertools;

use super::games::board::GUESSES_PER_PAGE;
use super::games::clues::{icon, progress, summary};
use super::games::modes::title;
use super::parts::buttons::secondary;
use super::parts::phrases::{explain_code, rules_line};
use super::parts::text::{paragraphs, small_print};
use crate::common::{Wording, say};
use crate::modes::{GameView, IgnoredDigit, Key, Keypad, Mark, Notes};
use crate::protocol::{
    Action, Button, KeypadStep, NotesPage, NotesStep, NotesTool, Screen, Style, Tone,
};
use crate::rules::{CodeError, Kind, Rules};
use crate::view::parts::buttons::success;

/// The clues, with `bottom` right above the buttons.
pub fn under_clues(wording: Wording, game: &GameView<'_>, bottom: Vec<String>) -> Screen {
    let rules = small_print(rules_line(wording, game.clues.rules()));
    let clues = summary(wording, game, GUESSES_PER_PAGE);
    let body = paragraphs([[vec![rules], clues].concat(), bottom]);
    // These screens are not redrawn when an opponent moves, so they say nothing that such a move
    // could change.
    let is_own = game.setup.mode.properties().has_own_board;
    let footer = if is_own { progress(wording, game) } else { say!(wording, "keypad-see-board") };
    Screen::info(title(wording, game), body).with_footer(footer).with_tone(Tone::Playing)
}

/// Its mark shows as an icon too, for those who cannot tell the colours apart.
pub fn symbol_button(game: &GameView<'_>, symbol: &str, action: Action) -> Button {
    let mark = game.notes.mark_of(symbol, &game.clues.duds());
    let style = match mark {
        Mark::Unknown => Style::Primary,
        Mark::In | Mark::Pinned => Style::Success,
        Mark::Out | Mark::Dud => Style::Secondary,
    };
    style.button(format!("{symbol}{}", icon(mark)), action)
}

/// `cause` says why the last tap did nothing.
pub fn keypad(
    wording: Wording,
    game: &GameView<'_>,
    keypad: &Keypad,
    cause: Option<String>,
    below: Vec<String>,
) -> Screen {
    let id = game.setup.id;
    let rules = game.clues.rules();
    let typed = format!("{:_<1$}", keypad.digits(rules), usize::from(rules.length()));

    let note = cause
        .map_or_else(|| small_print(say!(wording, "keypad-how")), |cause| format!("⚠️ {cause}"));
    // Discord can revert quick edits of an embed, so the digits stand outside it.
    let text = format!("## `{}`\n{note}", typed.chars().join(" "));

    let tap = |key| Action::Keypad(id, KeypadStep::Tap(key));
    let digit = |digit: char| symbol_button(game, &digit.to_string(), tap(Key::Digit(digit)));
    let enter = success(wording, "button-enter", Action::Keypad(id, KeypadStep::Enter));
    let notes = Action::Notes(id, NotesStep::Show(NotesPage::default()));
    under_clues(wording, game, below)
        .with_text(text)
        .with_grid(3, &Vec::from_iter(('1'..='9').map(digit)))
        .with_buttons([Button::new("⌫".to_owned(), tap(Key::Erase)), digit('0'), enter])
        .with_buttons(
            (game.assist != Some(true)).then(|| secondary(wording, "button-notes", notes)),
        )
}

pub fn explain_ignored(wording: Wording, rules: Rules, why: IgnoredDigit) -> String {
    match why {
        IgnoredDigit::Full(digit) => say!(wording, "keypad-full", symbol = digit.to_string()),
        IgnoredDigit::Repeated(digit) => {
            say!(wording, "keypad-repeated", symbol = digit.to_string())
        }
        IgnoredDigit::LeadingZero => explain_code(wording, rules, CodeError::LeadingZero),
    }
}

const PER_ROW: usize = 5;
/// Discord has five rows, and the last is for the tools.
const PER_PAGE: usize = 4 * PER_ROW;

pub fn notes(wording: Wording, game: &GameView<'_>, page: NotesPage) -> Screen {
    let id = game.setup.id;
    let rules = game.clues.rules();
    let symbols = Notes::symbols(game.clues);
    let pages = symbols.len().div_ceil(PER_PAGE).clamp(1, u8::MAX.into()) as u8;
    let page = NotesPage { index: page.index.min(pages - 1), ..page };
    let show = |page| Action::Notes(id, NotesStep::Show(page));
    let with_tool = |tool| show(NotesPage { tool, ..page });

    let choices: Vec<Button> = if page.tool == NotesTool::ChoosePlace {
        let place = |place: u8| {
            Style::Primary
                .button(say!(wording, "button-place", place), with_tool(NotesTool::Pin(place)))
        };
        (1..=rules.length()).take(PER_PAGE).map(place).collect()
    } else {
        let button = |symbol: &String| {
            symbol_button(game, symbol, Action::Notes(id, NotesStep::Tap(page, symbol.clone())))
        };
        symbols.iter().skip(usize::from(page.index) * PER_PAGE).take(PER_PAGE).map(button).collect()
    };

    let next = NotesPage { index: (page.index + 1) % pages, ..page };
    let mut tools = Vec::from_iter(
        (pages > 1 && page.tool != NotesTool::ChoosePlace)
            .then(|| ("button-more-letters", show(next))),
    );
    if page.tool == NotesTool::Mark {
        tools.push(("button-pin", with_tool(NotesTool::ChoosePlace)));
        let has_notes = *game.notes != Notes::default();
        tools.extend(has_notes.then_some(("button-clear", Action::Notes(id, NotesStep::Clear))));
        tools.push(match rules.kind() {
            Kind::Numbers => ("button-keypad", Action::Keypad(id, KeypadStep::Show)),
            Kind::Words => ("button-guess", Action::GuessForm(id)),
        });
    } else {
        tools.push(("button-cancel", with_tool(NotesTool::Mark)));
    }
    let how = match page.tool {
        _ if symbols.is_empty() => say!(wording, "notes-no-letters"),
        NotesTool::Mark => {
            ["notes-how", "notes-legend"].map(|key| small_print(say!(wording, key))).join("\n")
        }
        NotesTool::ChoosePlace => format!("📌 **{}**", say!(wording, "notes-choose-place")),
        NotesTool::Pin(place) => {
            format!("📌 **{}**", say!(wording, "notes-choose-symbol", place))
        }
    };
    let tools = tools.into_iter().map(|(key, action)| secondary(wording, key, action));
    under_clues(wording, game, vec![how]).with_grid(PER_ROW, &choices).with_buttons(tools)
}
