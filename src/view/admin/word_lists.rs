//! A server's word lists: their pages, and the questions about them.

use itertools::Itertools;

use crate::common::{ListId, Wording, say};
use crate::guild::word_lists::{Entry, ListSummary, WordList};
use crate::protocol::{Action, AdminAction, Button, Screen};
use crate::view::parts::buttons::{ask, pager, secondary};
use crate::view::parts::csv::{as_text, csv_file};
use crate::view::parts::phrases::entry_line;
use crate::view::parts::text::{FULL_NAME, escape};

const WORDS_PER_PAGE: usize = 15;

pub fn view_button(wording: Wording, list: ListId) -> Button {
    secondary(wording, "button-view-list", Action::List(list, None))
}

pub fn page(wording: Wording, list: &WordList, page: u16, is_admin: bool) -> Screen {
    let ListSummary { id, is_open, .. } = list.summary.clone();
    let total = list.entries.len();
    let last = (total.saturating_sub(1) / WORDS_PER_PAGE) as u16;
    let page = page.min(last);
    let line = |entry: &Entry| entry_line(&entry.word, entry.meaning.as_deref());
    let shown = list.entries.iter().skip(usize::from(page) * WORDS_PER_PAGE).take(WORDS_PER_PAGE);
    let title = format!("📚 {}", escape(&list.summary.name.shown, FULL_NAME));
    let footer = say!(wording, "list-page", page = page + 1, pages = last + 1, count = total);
    let button = |key, action: AdminAction| secondary(wording, key, action);
    let study = if is_open { "button-close-list" } else { "button-open-list" };
    let tools = [
        button("button-download", AdminAction::DownloadList(id)),
        button(study, AdminAction::OpenList(id, !is_open)),
    ];
    let text = (is_admin && is_open).then(|| say!(wording, "list-is-open"));
    Screen::info(title, shown.map(line).join("\n"))
        .with_footer(footer)
        .with_text(text)
        .with_buttons(pager(wording, page, page < last, |page| Action::List(id, Some(page))))
        .with_buttons(tools.into_iter().filter(|_| is_admin))
}

pub fn download(list: &WordList) -> Screen {
    let row = |entry: &Entry| {
        vec![entry.word.to_string(), as_text(entry.meaning.as_deref().unwrap_or_default())]
    };
    let file =
        csv_file("moo-list.csv".to_owned(), &["word", "meaning"], list.entries.iter().map(row));
    Screen::text(format!("📚 {}", escape(&list.summary.name.shown, FULL_NAME))).with_file(file)
}

pub fn ask_to_delete(wording: Wording, list: &ListSummary) -> Screen {
    let name = escape(&list.name.shown, FULL_NAME);
    let question = say!(wording, "list-delete-question", name, count = list.size);
    ask(wording, question, "button-confirm-delete", AdminAction::DeleteList(list.id))
}

pub fn deleted(wording: Wording, list: &ListSummary) -> Screen {
    Screen::text(say!(wording, "list-deleted", name = escape(&list.name.shown, FULL_NAME)))
}
