//! The keypad and the notes.

use super::games::board::GUESSES_PER_PAGE;
use super::games::clues::{icon, progress, summary};
use super::games::modes::title;
use super::parts::buttons::secondary;
use super::parts::phrases::{explain_code, rules_line};
use super::parts::text::{paragraphs, small_print};
use crate::common::{Wording, say};
use crate::modes::{GameView, IgnoredDigit, Key, Keypad, Mark, Notes};
use crate::protocol::{
    Action, Button, Embed, KeypadStep, NotesPage, NotesStep, NotesTool, Screen, Style, Tone,
};
use crate::rules::{CodeError, Kind, Rules};

/// The clues, with `bottom` right above the buttons.
pub fn under_clues(wording: Wording, game: &GameView<'_>, bottom: Vec<String>) -> Screen {
    let rules = small_print(rules_line(wording, game.clues.rules()));
    let clues = summary(wording, game, GUESSES_PER_PAGE);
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
    let places: Vec<_> = typed.chars().map(String::from).collect();
    let note = cause
        .map_or_else(|| small_print(say!(wording, "keypad-how")), |cause| format!("⚠️ {cause}"));
    // Discord can revert quick edits of an embed, so the digits stand outside it.
    let text = Some(format!("## `{}`\n{note}", places.join(" ")));
    let screen = Screen { text, ..under_clues(wording, game, below) };

    let tap = |key| Action::Keypad(id, KeypadStep::Tap(key));
    let digit = |digit: char| symbol_button(game, &digit.to_string(), tap(Key::Digit(digit)));
    let enter =
        Style::Success.button(say!(wording, "button-enter"), Action::Keypad(id, KeypadStep::Enter));
    let notes = Action::Notes(id, NotesStep::Show(NotesPage::default()));
    ["123", "456", "789"]
        .into_iter()
        .fold(screen, |screen, row| screen.with_buttons(row.chars().map(digit)))
        .with_buttons([Style::Secondary.button("⌫".to_owned(), tap(Key::Erase)), digit('0'), enter])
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

    let more = secondary(
        wording,
        "button-more-letters",
        show(NotesPage { index: (page.index + 1) % pages, ..page }),
    );
    let mut tools =
        Vec::from_iter((pages > 1 && page.tool != NotesTool::ChoosePlace).then_some(more));
    if page.tool == NotesTool::Mark {
        tools.push(secondary(wording, "button-pin", with_tool(NotesTool::ChoosePlace)));
        tools.extend(
            (*game.notes != Notes::default())
                .then(|| secondary(wording, "button-clear", Action::Notes(id, NotesStep::Clear))),
        );
        tools.push(match rules.kind() {
            Kind::Numbers => {
                secondary(wording, "button-keypad", Action::Keypad(id, KeypadStep::Show))
            }
            Kind::Words => secondary(wording, "button-guess", Action::GuessForm(id)),
        });
    } else {
        tools.push(secondary(wording, "button-cancel", with_tool(NotesTool::Mark)));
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
    let rows = choices.chunks(PER_ROW).map(<[Button]>::to_vec);
    rows.fold(under_clues(wording, game, vec![how]), Screen::with_buttons).with_buttons(tools)
}
