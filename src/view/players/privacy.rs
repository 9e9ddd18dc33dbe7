//! `/moo privacy`.

use serde_json::Value;

use crate::common::{Wording, say};
use crate::guild::DAYS_KEPT_AFTER_LEAVING;
use crate::guild::DAYS_KEPT_IN_DM;
use crate::protocol::{Action, File, Screen, Style};
use crate::view::parts::buttons::{ask, primary, secondary};
use crate::view::parts::text::{paragraphs, small_print};

pub fn overview(wording: Wording, is_hidden: bool) -> Screen {
    let body = paragraphs([
        vec![say!(wording, "privacy-stored"), say!(wording, "privacy-scratchpads")],
        vec![say!(wording, "privacy-kept", days = DAYS_KEPT_AFTER_LEAVING, idle = DAYS_KEPT_IN_DM)],
        if is_hidden {
            vec![say!(wording, "privacy-hidden")]
        } else {
            vec![say!(wording, "privacy-shown"), say!(wording, "privacy-dailies")]
        },
    ]);
    let title = format!("🔒 {}", say!(wording, "privacy-title"));
    Screen::info(title, body)
        .with_buttons([secondary(
            wording,
            if is_hidden { "button-show-me" } else { "button-hide-me" },
            Action::Hide(!is_hidden),
        )])
        .with_buttons([
            secondary(wording, "button-export", Action::Export(0)),
            Style::Danger.button(say!(wording, "button-delete"), Action::AskToDelete),
        ])
}

pub fn export(wording: Wording, data: &Value, part: u16, has_more: bool) -> Screen {
    let name =
        if part == 0 { "moo.json".to_owned() } else { format!("moo-{}.json", u32::from(part) + 1) };
    let next = part
        .checked_add(1)
        .filter(|_| has_more)
        .map(|part| primary(wording, "button-next", Action::Export(part)));
    let file = Some(File { name, bytes: format!("{data:#}\n").into_bytes(), alt: None });
    let note = say!(wording, if has_more { "privacy-export-part" } else { "privacy-export" });
    Screen { file, ..Screen::text(note) }.with_buttons(next)
}

pub fn ask_to_delete(wording: Wording) -> Screen {
    ask(
        wording,
        format!(
            "{}\n{}",
            say!(wording, "privacy-delete-question"),
            small_print(say!(wording, "privacy-traces"))
        ),
        "button-confirm-delete",
        Action::Delete,
    )
}
