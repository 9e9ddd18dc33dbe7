//! What an admin is told about the server's word lists.

use crate::common::{ListId, Wording, say};
use crate::protocol::{AdminControl, Control, Embed, Screen, Tone};
use crate::rules::OWN_WORD_LENGTHS;
use crate::server::word_lists::{
    FileError, ListName, ListSummary, MAX_BYTES, MAX_WORDS, ParsedList, Skip,
};
use crate::view::parts::buttons::ask;
use crate::view::parts::text::{FULL_NAME, SHORT_NAME, escape, paragraphs, small_print, thousands};

const EXAMPLES: usize = 5;

/// `replacing` is the list of that name, and the draft that waits to replace it.
pub fn report(
    wording: Wording,
    name: &ListName,
    parsed: &ParsedList,
    replacing: Option<(&ListSummary, ListId)>,
) -> Screen {
    let examples: Vec<_> = parsed.words.iter().take(EXAMPLES).map(ToString::to_string).collect();
    let more = if parsed.words.len() > EXAMPLES { ", …" } else { "" };
    let taken = format!(
        "**{}**\n{}{more}",
        say!(wording, "list-taken", count = parsed.words.len()),
        examples.join(", ")
    );
    let body = paragraphs([
        vec![taken],
        left_out(wording, parsed),
        Vec::from_iter(replacing.is_none().then(|| say!(wording, "list-how-to-play"))),
    ]);
    let embed = Some(Embed {
        title: format!("📚 {}", escape(&name.shown, FULL_NAME)),
        body,
        footer: None,
        tone: Tone::Info,
    });
    let Some((old, draft)) = replacing else { return Screen { embed, ..Screen::default() } };
    let question = say!(
        wording,
        "list-replace-question",
        name = escape(&old.name.shown, FULL_NAME),
        count = old.size
    );
    Screen {
        embed,
        ..ask(
            wording,
            question,
            "button-confirm-replace",
            Control::Admin(AdminControl::ReplaceList(draft)),
        )
    }
}

/// What was not taken and why, and what the file left open.
pub fn left_out(wording: Wording, parsed: &ParsedList) -> Vec<String> {
    let quote = |text: &str| escape(text, SHORT_NAME);
    let mut lines = Vec::new();
    if !parsed.headings.is_empty() {
        let headings: Vec<_> =
            parsed.headings.iter().take(EXAMPLES).map(|heading| quote(heading)).collect();
        lines.push(say!(wording, "list-headings", text = headings.join(" · ")));
    }
    lines.extend(
        parsed.column.as_deref().map(|column| say!(wording, "list-column", name = quote(column))),
    );
    lines.extend(
        parsed
            .unnamed_columns
            .map(|count| format!("⚠️ {}", say!(wording, "list-unnamed-columns", count = count))),
    );
    if parsed.words.is_empty() && parsed.skipped.contains_key(&Skip::SeveralWords) {
        lines.push(say!(wording, "list-how-to-separate"));
    }
    let (least, most) = OWN_WORD_LENGTHS.into_inner();
    for (why, cells) in &parsed.skipped {
        let cause = match why {
            Skip::Duplicate => say!(wording, "list-duplicate"),
            Skip::SeveralWords => say!(wording, "list-several-words"),
            Skip::TooShort => say!(wording, "list-too-short", least = least),
            Skip::TooLong => say!(wording, "list-too-long", most = most),
            Skip::NotLetters => say!(wording, "list-not-letters"),
        };
        let examples = cells
            .iter()
            .take(EXAMPLES)
            .map(|cell| say!(wording, "list-entry", text = quote(&cell.text), line = cell.line));
        let examples: Vec<_> =
            examples.chain((cells.len() > EXAMPLES).then(|| "…".to_owned())).collect();
        lines.extend([
            say!(wording, "list-skipped", count = cells.len(), cause = cause),
            small_print(examples.join(", ")),
        ]);
    }
    if parsed.headings.is_empty() && parsed.unnamed_columns.is_none() {
        lines.extend(
            parsed
                .words
                .first()
                .map(|word| small_print(say!(wording, "list-no-heading", word = word.to_string()))),
        );
    }
    lines
}

pub fn explain_file(wording: Wording, error: FileError) -> String {
    let cause = match error {
        FileError::TooLarge => say!(wording, "file-too-large", most = MAX_BYTES >> 10),
        FileError::NotFetched => say!(wording, "file-not-fetched"),
        FileError::NotText => say!(wording, "file-not-text"),
        FileError::Encoding { detected: name } => say!(wording, "file-encoding", name = name),
        FileError::TooManyWords => {
            say!(wording, "file-too-many-words", most = thousands(wording, MAX_WORDS))
        }
    };
    format!("{cause}\n{}", small_print(say!(wording, "cancelled")))
}

pub fn replaced(wording: Wording, list: &ListSummary) -> Screen {
    Screen::text(say!(
        wording,
        "list-replaced",
        name = escape(&list.name.shown, FULL_NAME),
        count = list.size
    ))
}

pub fn ask_to_delete(wording: Wording, list: &ListSummary) -> Screen {
    let question = say!(
        wording,
        "list-delete-question",
        name = escape(&list.name.shown, FULL_NAME),
        count = list.size
    );
    ask(
        wording,
        question,
        "button-confirm-delete",
        Control::Admin(AdminControl::DeleteList(list.id)),
    )
}

pub fn deleted(wording: Wording, list: &ListSummary) -> Screen {
    Screen::text(say!(wording, "list-deleted", name = escape(&list.name.shown, FULL_NAME)))
}
