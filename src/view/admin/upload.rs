//! What an upload took and what it left out, with the means to take something else.

use super::word_lists::view_button;
use crate::common::{Wording, say};
use crate::guild::word_lists::{
    Column, Entry, FileError, ListSummary, MAX_BYTES, MAX_ENTRIES, MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES, MAX_WORDS, ParsedList, Reading, Skip,
};
use crate::protocol::{Action, AdminAction, Embed, Menu, MenuChoice, Screen, Tone};
use crate::rules::OWN_WORD_LENGTHS;
use crate::view::parts::buttons::{ask, secondary};
use crate::view::parts::text::{
    FULL_NAME, SHORT_NAME, escape, isolate, paragraphs, shorten, small_print, thousands,
};

const EXAMPLES: usize = 5;

/// `replacing` is the list of that name, if this one is a draft that waits to replace it.
pub fn report(
    wording: Wording,
    list: &ListSummary,
    parsed: &ParsedList,
    replacing: Option<&ListSummary>,
) -> Screen {
    let example = |Entry { word, meaning }: &Entry| {
        let meaning = meaning.as_deref().map(|text| format!(" · {}", escape(text, SHORT_NAME)));
        isolate(word.as_str()) + &meaning.unwrap_or_default()
    };
    let has_meanings = parsed.entries.iter().any(|entry| entry.meaning.is_some());
    let taken = vec![
        format!("**{}**", say!(wording, "list-taken", count = parsed.entries.len())),
        some_of(&parsed.entries, example).join(if has_meanings { "\n" } else { ", " }),
    ];
    let how = Vec::from_iter(replacing.is_none().then(|| say!(wording, "list-how-to-play")));
    let embed = Embed {
        title: format!("📚 {}", escape(&list.name.shown, FULL_NAME)),
        body: paragraphs([taken, choices_made(wording, parsed), left_out(wording, parsed), how]),
        footer: None,
        tone: Tone::Info,
    };

    let reread = |reading| Action::Admin(AdminAction::Reread(list.id, reading));
    let reading = parsed.reading;
    let has_header = reading.has_header != Some(true);
    let header = secondary(
        wording,
        if has_header { "button-skip-first-row" } else { "button-keep-first-row" },
        reread(Reading { has_header: Some(has_header), ..reading }),
    );
    let keep = parsed.skipped.contains_key(&Skip::Slur).then(|| {
        secondary(wording, "button-keep-slurs", reread(Reading { keeps_slurs: true, ..reading }))
    });
    let sheets = parsed.sheets.iter().zip(0..).map(|(name, index)| {
        let sheet = Some(index);
        let reading =
            if sheet == reading.sheet { reading } else { Reading { sheet, ..Reading::default() } };
        MenuChoice::new(format!("📄 {name}"), reread(reading))
    });
    let columns =
        |last, pick: &dyn Fn(Option<u8>) -> Reading| {
            let each = parsed.columns.iter().map(|column| {
                let examples =
                    Vec::from_iter(column.examples.iter().map(|text| shorten(text, SHORT_NAME)));
                MenuChoice::new(column_name(wording, column), reread(pick(Some(column.index))))
                    .described(examples.join(", "))
            });
            Vec::from_iter(each.chain([MenuChoice::new(
                say!(wording, last),
                reread(pick(Some(Reading::NO_COLUMN))),
            )]))
        };
    let of_words = |column| {
        if column == reading.column {
            reading
        } else {
            Reading { column, meanings: None, ..reading }
        }
    };
    let menus = [
        ("list-pick-sheet", sheets.collect()),
        ("list-pick-column", columns("list-every-column", &of_words)),
        (
            "list-pick-meanings",
            columns("settings-none", &|meanings| Reading { meanings, ..reading }),
        ),
    ];
    let menus = menus.into_iter().filter(|(_, choices)| choices.len() > 1);
    let menus = menus
        .map(|(key, choices)| Menu {
            placeholder: say!(wording, key),
            choices,
            current: Some(reread(reading)),
        })
        .collect();
    let mut screen = replacing.map_or_else(Screen::default, |old| {
        let name = escape(&old.name.shown, FULL_NAME);
        let question = say!(wording, "list-replace-question", name, count = old.size);
        ask(wording, question, "button-confirm-replace", AdminAction::ReplaceList(list.id))
    });
    screen
        .buttons
        .insert(0, [view_button(wording, list.id), header].into_iter().chain(keep).collect());
    Screen { embed: Some(embed), menus, ..screen }
}

fn some_of<T>(items: &[T], show: impl Fn(&T) -> String) -> Vec<String> {
    let more = (items.len() > EXAMPLES).then(|| "…".to_owned());
    items.iter().take(EXAMPLES).map(show).chain(more).collect()
}

fn column_name(wording: Wording, column: &Column) -> String {
    let heading = column.heading.as_deref().map(|text| format!(" · {}", shorten(text, SHORT_NAME)));
    say!(wording, "list-column-number", number = column.index + 1) + &heading.unwrap_or_default()
}

/// What the file left open, and what Moo made of it.
fn choices_made(wording: Wording, parsed: &ParsedList) -> Vec<String> {
    let mut lines = Vec::new();
    match parsed.columns.iter().find(|column| Some(column.index) == parsed.reading.column) {
        Some(column) => lines.push(say!(
            wording,
            "list-column",
            name = escape(&column_name(wording, column), FULL_NAME)
        )),
        None if parsed.columns.is_empty() => {}
        None => lines.push(format!("⚠️ {}", say!(wording, "list-took-all"))),
    }
    if !parsed.shortened.is_empty() {
        let examples = some_of(&parsed.shortened, |(text, word)| {
            format!("{} → {word}", escape(text, SHORT_NAME))
        });
        lines.push(say!(wording, "list-shortened", count = parsed.shortened.len()));
        lines.push(small_print(examples.join(", ")));
    }
    // In a list with meanings, an entry without one is often a section's title or a total.
    let (bare, with_meaning): (Vec<_>, Vec<_>) =
        parsed.entries.iter().partition(|entry| entry.meaning.is_none());
    if !bare.is_empty() && !with_meaning.is_empty() {
        lines.push(format!("⚠️ {}", say!(wording, "list-no-meaning", count = bare.len())));
        lines.push(small_print(some_of(&bare, |entry| entry.word.to_string()).join(", ")));
    }
    lines.extend(parsed.encoding.map(|name| small_print(say!(wording, "file-encoding", name))));
    let sheet = parsed
        .sheets
        .get(usize::from(parsed.reading.sheet.unwrap_or(0)))
        .filter(|_| parsed.sheets.len() > 1);
    lines.extend(sheet.map(|name| say!(wording, "file-one-sheet", name = escape(name, FULL_NAME))));
    lines
}

/// What was not taken, and why.
pub fn left_out(wording: Wording, parsed: &ParsedList) -> Vec<String> {
    let quote = |text: &str| escape(text, SHORT_NAME);
    let mut lines = Vec::new();
    if !parsed.headings.is_empty() {
        let headings = some_of(&parsed.headings, |heading| escape(heading, FULL_NAME));
        lines.push(say!(wording, "list-headings", text = headings.join(" · ")));
    }
    if parsed.entries.is_empty() && parsed.skipped.contains_key(&Skip::SeveralWords) {
        lines.push(say!(wording, "list-how-to-separate"));
    }
    let (least, most) = OWN_WORD_LENGTHS.into_inner();
    for (why, cells) in &parsed.skipped {
        let cause = match why {
            Skip::Duplicate => say!(wording, "list-duplicate"),
            Skip::SeveralWords => say!(wording, "list-several-words"),
            Skip::TooShort => say!(wording, "list-too-short", least),
            Skip::TooLong => say!(wording, "list-too-long", most),
            Skip::NotLetters => say!(wording, "list-not-letters"),
            Skip::Slur => say!(wording, "list-slur"),
            Skip::Damaged => say!(wording, "list-damaged"),
        };
        let examples = some_of(cells, |cell| {
            say!(wording, "list-entry", text = quote(&cell.text), line = cell.line)
        });
        lines.push(say!(wording, "list-skipped", count = cells.len(), cause));
        lines.push(small_print(examples.join(", ")));
    }
    lines
}

pub fn explain_file(wording: Wording, error: FileError) -> String {
    let cause = match error {
        FileError::TooLarge => say!(wording, "file-too-large", most = MAX_BYTES >> 10),
        FileError::TooLargeUnpacked => {
            say!(
                wording,
                "file-too-large-unpacked",
                most = MAX_UNPACKED_BYTES >> 20,
                text = MAX_TEXT_BYTES >> 20
            )
        }
        FileError::NotFetched => say!(wording, "file-not-fetched"),
        FileError::LockedOrOld => say!(wording, "file-locked"),
        FileError::NotText => say!(wording, "file-not-text"),
        FileError::NoSuchColumn(count) => say!(wording, "file-no-such-column", count),
        FileError::TooManyEntries => {
            say!(wording, "file-too-many-entries", most = thousands(wording, MAX_ENTRIES))
        }
        FileError::TooManyWords => {
            say!(wording, "file-too-many-words", most = thousands(wording, MAX_WORDS))
        }
    };
    format!("{cause}\n{}", small_print(say!(wording, "cancelled")))
}
