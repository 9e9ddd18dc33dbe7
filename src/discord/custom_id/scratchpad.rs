//! The ends of the ids of the keypad's and the notes' buttons.

use crate::modes::Key;
use crate::protocol::{KeypadStep, NotesPage, NotesStep, NotesTool};

pub fn print_keypad(step: KeypadStep) -> String {
    match step {
        KeypadStep::Open => "open".to_owned(),
        KeypadStep::Show => "show".to_owned(),
        KeypadStep::Tap(key) => key.to_char().to_string(),
        KeypadStep::Enter => "enter".to_owned(),
    }
}

pub fn parse_keypad(step: &str) -> Option<KeypadStep> {
    Some(match step {
        "open" => KeypadStep::Open,
        "show" => KeypadStep::Show,
        "enter" => KeypadStep::Enter,
        key => KeypadStep::Tap(Key::from_char(key.parse().ok()?)?),
    })
}

pub fn print_notes(step: &NotesStep) -> String {
    match step {
        NotesStep::Open => "open".to_owned(),
        NotesStep::Clear => "clear".to_owned(),
        NotesStep::Show(page) => print_page(*page),
        NotesStep::Tap(page, symbol) => format!("{}:{symbol}", print_page(*page)),
    }
}

pub fn parse_notes(parts: &[&str]) -> Option<NotesStep> {
    Some(match *parts {
        ["open"] => NotesStep::Open,
        ["clear"] => NotesStep::Clear,
        [tool, index] => NotesStep::Show(parse_page(tool, index)?),
        [tool, index, symbol] => NotesStep::Tap(parse_page(tool, index)?, symbol.to_owned()),
        _ => return None,
    })
}

fn print_page(NotesPage { tool, index }: NotesPage) -> String {
    match tool {
        NotesTool::Mark => format!("mark:{index}"),
        NotesTool::ChoosePlace => format!("place:{index}"),
        NotesTool::Pin(place) => format!("{place}:{index}"),
    }
}

fn parse_page(tool: &str, index: &str) -> Option<NotesPage> {
    let tool = match tool {
        "mark" => NotesTool::Mark,
        "place" => NotesTool::ChoosePlace,
        place => NotesTool::Pin(place.parse().ok()?),
    };
    Some(NotesPage { tool, index: index.parse().ok()? })
}
