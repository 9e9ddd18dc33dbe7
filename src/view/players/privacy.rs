//! `/moo privacy`.

use serde_json::Value;

use crate::common::{Wording, say};
use crate::guild::{DAYS_KEPT_AFTER_LEAVING, DAYS_KEPT_IN_DM};
use crate::protocol::{Action, File, Screen};
use crate::view::parts::buttons::{ask, danger, primary, secondary};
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
    let hide = if is_hidden { "button-show-me" } else { "button-hide-me" };
    let export = secondary(wording, "button-export", Action::Export(0));
    Screen::info(say!("🔒", wording, "privacy-title"), body)
        .with_buttons([secondary(wording, hide, Action::Hide(!is_hidden))])
        .with_buttons([export, danger(wording, "button-delete", Action::AskToDelete)])
}

pub fn export(wording: Wording, data: &Value, part: u16, has_more: bool) -> Screen {
    let name =
        if part == 0 { "moo.json".to_owned() } else { format!("moo-{}.json", u32::from(part) + 1) };
    let next = part.checked_add(1).filter(|_| has_more).map(Action::Export);
    let next = next.map(|action| primary(wording, "button-next", action));
    let file = Some(File { name, bytes: format!("{data:#}\n").into_bytes(), alt: None });
    let note = say!(wording, if has_more { "privacy-export-part" } else { "privacy-export" });
    Screen { file, ..Screen::text(note) }.with_buttons(next)
}

pub fn ask_to_delete(wording: Wording) -> Screen {
    let traces = small_print(say!(wording, "privacy-traces"));
    let question = format!("{}\n{traces}", say!(wording, "privacy-delete-question"));
    ask(wording, question, "button-confirm-delete", Action::Delete)
}
