//! A button for each symbol, which marks it or pins it.

use super::frame::{symbol_button, under_clues};
use crate::common::{Wording, say};
use crate::modes::{GameView, Notes};
use crate::protocol::{
    Button, Control, KeypadStep, NotesPage, NotesStep, NotesTool, Screen, Style,
};
use crate::rules::Kind;
use crate::view::parts::text::small_print;

const PER_ROW: usize = 5;
/// Discord has five rows, and the last is for the tools.
const PER_PAGE: usize = 4 * PER_ROW;

pub fn notes(wording: Wording, game: &GameView<'_>, page: NotesPage) -> Screen {
    let (id, rules, symbols) = (game.setup.id, game.clues.rules(), Notes::symbols(game.clues));
    let pages = symbols.len().div_ceil(PER_PAGE).clamp(1, u8::MAX.into()) as u8;
    let page = NotesPage { index: page.index.min(pages - 1), ..page };
    let show = |page| Control::Notes(id, NotesStep::Show(page));
    let with_tool = |tool| show(NotesPage { tool, ..page });
    let secondary = |key, control| Style::Secondary.button(say!(wording, key), control);

    let choices: Vec<Button> = if page.tool == NotesTool::ChoosePlace {
        let place = |place: u8| {
            Style::Primary.button(
                say!(wording, "button-place", place = place),
                with_tool(NotesTool::Pin(place)),
            )
        };
        (1..=rules.length()).take(PER_PAGE).map(place).collect()
    } else {
        let button = |symbol: &String| {
            symbol_button(game, symbol, Control::Notes(id, NotesStep::Tap(page, symbol.clone())))
        };
        symbols.iter().skip(usize::from(page.index) * PER_PAGE).take(PER_PAGE).map(button).collect()
    };

    let more = secondary(
        "button-more-letters",
        show(NotesPage { index: (page.index + 1) % pages, ..page }),
    );
    let mut tools =
        Vec::from_iter((pages > 1 && page.tool != NotesTool::ChoosePlace).then_some(more));
    if page.tool == NotesTool::Mark {
        tools.push(secondary("button-pin", with_tool(NotesTool::ChoosePlace)));
        tools.extend(
            (*game.notes != Notes::default())
                .then(|| secondary("button-clear", Control::Notes(id, NotesStep::Clear))),
        );
        tools.push(match rules.kind() {
            Kind::Numbers => secondary("button-keypad", Control::Keypad(id, KeypadStep::Show)),
            Kind::Words => secondary("button-guess", Control::Guess(id)),
        });
    } else {
        tools.push(secondary("button-cancel", with_tool(NotesTool::Mark)));
    }

    let how = match page.tool {
        _ if symbols.is_empty() => say!(wording, "notes-no-letters"),
        NotesTool::Mark => {
            ["notes-how", "notes-legend"].map(|key| small_print(say!(wording, key))).join("\n")
        }
        NotesTool::ChoosePlace => format!("📌 **{}**", say!(wording, "notes-choose-place")),
        NotesTool::Pin(place) => {
            format!("📌 **{}**", say!(wording, "notes-choose-symbol", place = place))
        }
    };
    let rows = choices.chunks(PER_ROW).map(<[Button]>::to_vec);
    rows.fold(under_clues(wording, game, vec![how]), Screen::with_buttons).with_buttons(tools)
}
