//! The preview of an upload: what it would take and leave out, with the means to take something else.

use itertools::Itertools;

use super::word_lists::view_button;
use crate::common::{Wording, say};
use crate::guild::word_lists::{
    Column, Entry, FileError, ListSummary, MAX_BYTES, MAX_ENTRIES, MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES, MAX_WORDS, ParsedList, Reading, Skip,
};
use crate::protocol::{AdminAction, Button, MenuChoice, Screen};
use crate::rules::OWN_WORD_LENGTHS;
use crate::view::parts::buttons::{cancel_button, secondary, success};
use crate::view::parts::text::{
    FULL_NAME, SHORT_NAME, bold, escape, isolate, paragraphs, shorten, small_print, thousands,
};

const EXAMPLES: usize = 5;

fn summary(wording: Wording, list: &ListSummary, parsed: &ParsedList, last: Vec<String>) -> Screen {
    let example = |Entry { word, meaning }: &Entry| {
        let meaning = meaning.as_deref().map(|text| format!(" · {}", escape(text, FULL_NAME)));
        isolate(word.as_str()) + &meaning.unwrap_or_default()
    };
    let has_meanings = parsed.entries.iter().any(|entry| entry.meaning.is_some());
    let mut words = some_of(&parsed.entries, example);
    // A total or a signature stands at the end.
    words.pop_if(|_| parsed.entries.len() == EXAMPLES + 1);
    words.extend(parsed.entries.last().filter(|_| parsed.entries.len() > EXAMPLES).map(example));
    let count = bold(say!(wording, "list-taken", count = parsed.entries.len()));
    let taken = vec![count, words.join(if has_meanings { "\n" } else { ", " })];
    Screen::info(format!("📚 {}", escape(&list.name.shown, FULL_NAME)), paragraphs([taken, last]))
}

fn header_button(
    wording: Wording,
    reading: Reading,
    to: impl Fn(Reading) -> AdminAction,
) -> Button {
    let has_header = reading.has_header != Some(true);
    let key = if has_header { "button-skip-first-row" } else { "button-keep-first-row" };
    secondary(wording, key, to(Reading { has_header: Some(has_header), ..reading }))
}

pub fn saved(wording: Wording, list: &ListSummary, parsed: &ParsedList) -> Screen {
    let header =
        header_button(wording, parsed.reading, |reading| AdminAction::SaveList(list.id, reading));
    let screen = summary(wording, list, parsed, vec![say!(wording, "list-how-to-play")]);
    let buttons =
        [Some(view_button(wording, list.id)), parsed.columns.is_empty().then_some(header)];
    screen.with_text(super::settings::saved(wording)).with_buttons(buttons)
}

/// `replacing` is the list that has this name now.
pub fn preview(
    wording: Wording,
    list: &ListSummary,
    parsed: &ParsedList,
    replacing: Option<&ListSummary>,
) -> Screen {
    let (reading, show) = (parsed.reading, |reading| AdminAction::PreviewList(list.id, reading));
    let sheet = |(name, index)| {
        let other = Reading { sheet: Some(index), ..Reading::default() };
        let reading = if other.sheet == reading.sheet { reading } else { other };
        MenuChoice::new(format!("📄 {name}"), show(reading))
    };
    let sheets = parsed.sheets.iter().zip(0..).filter(|_| parsed.sheets.len() > 1).map(sheet);
    // `pick` gives the reading for a column, or for the last choice.
    let menu = |last: Option<&str>, pick: &dyn Fn(Option<usize>) -> Option<Reading>| {
        let offered = parsed.columns.iter().filter(|column| column.index < Reading::MAX_COLUMNS);
        let each = offered.filter_map(|column| {
            let examples = column.examples.iter().map(|text| shorten(text, SHORT_NAME)).join(", ");
            let action = show(pick(Some(column.index))?);
            Some(MenuChoice::new(column_name(wording, column), action).described(examples))
        });
        let last = last.filter(|_| !parsed.columns.is_empty()).zip(pick(None));
        let last = last.map(|(key, reading)| MenuChoice::new(say!(wording, key), show(reading)));
        Vec::from_iter(each.chain(last))
    };
    let with_words = |bits| {
        let meanings = reading.meanings.filter(|_| reading.words == Some(bits));
        Reading { words: Some(bits), meanings, ..reading }
    };
    let words = menu(Some("list-every-column"), &|index| {
        Some(with_words(index.map_or(Reading::EVERY_COLUMN, |index| 1 << index)))
    });
    let more = menu(None, &|index| {
        Some(with_words(reading.words? | 1 << index?)).filter(|more| *more != reading)
    });
    let meanings = menu(Some("list-no-meanings"), &|index| {
        let meanings = Some(index.map_or(Reading::NO_MEANINGS, |index| index as u8));
        index
            .is_none_or(|index| !reading.has_words_in(index))
            .then_some(Reading { meanings, ..reading })
    });

    let save = if replacing.is_some() { "button-confirm-replace" } else { "button-save" };
    let save = success(wording, save, AdminAction::SaveList(list.id, reading));
    let keep = show(Reading { keeps_slurs: true, ..reading });
    let keep =
        parsed.skipped.get(&Skip::Slur).map(|_| secondary(wording, "button-keep-slurs", keep));
    let (save, header) =
        (parsed.entries.first().map(|_| save), header_button(wording, reading, show));
    let name = |old: &ListSummary| escape(&old.name.shown, FULL_NAME);
    let question = match replacing {
        Some(old) => say!(wording, "list-replace-question", name = name(old), count = old.size),
        None => say!(wording, "list-preview"),
    };
    let details = [changes(wording, parsed), left_out(wording, parsed)].concat();
    let shown = || Some(show(reading).into());
    summary(wording, list, parsed, details)
        .with_text(question)
        .with_menu(say!(wording, "list-pick-sheet"), sheets, shown())
        .with_menu(say!(wording, "list-pick-column"), words, shown())
        .with_menu(say!(wording, "list-add-column"), more, shown())
        .with_menu(say!(wording, "list-pick-meanings"), meanings, shown())
        .with_buttons([save, Some(header), keep, Some(cancel_button(wording))])
}

fn some_of<T>(items: &[T], show: impl Fn(&T) -> String) -> Vec<String> {
    let more = (items.len() > EXAMPLES).then(|| "…".to_owned());
    items.iter().take(EXAMPLES).map(show).chain(more).collect()
}

fn column_name(wording: Wording, column: &Column) -> String {
    let heading = column.heading.as_deref().map(|text| format!(" · {}", shorten(text, SHORT_NAME)));
    say!(wording, "list-column-number", number = column.index + 1) + &heading.unwrap_or_default()
}

/// Where the words come from, and what Moo changed.
fn changes(wording: Wording, parsed: &ParsedList) -> Vec<String> {
    let ParsedList { reading, columns, sheets, entries, changed, .. } = parsed;
    let names = |is_it: &dyn Fn(usize) -> bool| {
        some_of(&Vec::from_iter(columns.iter().filter(|column| is_it(column.index))), |column| {
            escape(&column_name(wording, column), FULL_NAME)
        })
    };
    let is_meaning = |index| reading.meanings.map(usize::from) == Some(index);
    let named = |key, names: Vec<String>| {
        (!names.is_empty()).then(|| say!(wording, key, name = names.join(", ")))
    };
    let counted = |key, count: usize, examples: Vec<String>| {
        (count > 0)
            .then(|| format!("{}\n{}", say!(wording, key, count), small_print(examples.join(", "))))
    };
    // In a list with meanings, an entry without one is often a section's title or a total.
    let has_meanings = reading.meanings != Some(Reading::NO_MEANINGS);
    let bare = Vec::from_iter(entries.iter().filter(|one| has_meanings && one.meaning.is_none()));
    let change = |(old, new): &(String, String)| {
        format!("{} → {}", escape(old, SHORT_NAME), escape(new, SHORT_NAME))
    };
    let is_unused = |index| !reading.has_words_in(index) && !is_meaning(index);
    let sheet = sheets.get(usize::from(reading.sheet.unwrap_or(0))).filter(|_| sheets.len() > 1);
    let lines = [
        named("file-one-sheet", Vec::from_iter(sheet.map(|name| escape(name, FULL_NAME)))),
        named("list-column", names(&|index| reading.has_words_in(index))),
        named("list-meanings", names(&is_meaning)),
        named("list-unused-columns", names(&is_unused)),
        counted("list-changed", changed.len(), some_of(changed, change)),
        counted("list-no-meaning", bare.len(), some_of(&bare, |entry| entry.word.to_string())),
        parsed.encoding.map(|name| small_print(say!(wording, "file-encoding", name))),
    ];
    lines.into_iter().flatten().collect()
}

/// What was not taken, and why.
pub fn left_out(wording: Wording, parsed: &ParsedList) -> Vec<String> {
    let quote = |text: &str| escape(text, SHORT_NAME);
    let mut lines = Vec::new();
    let has_nothing = parsed.entries.is_empty() && parsed.columns.is_empty();
    if has_nothing && parsed.skipped.contains_key(&Skip::SeveralWords) {
        lines.push(say!(wording, "list-how-to-separate"));
    }
    let (least, most) = OWN_WORD_LENGTHS.into_inner();
    for (why, cells) in &parsed.skipped {
        let cause = say!(wording, why.into(), least, most);
        let examples =
            some_of(cells, |(line, text)| say!(wording, "list-entry", text = quote(text), line));
        lines.push(say!(wording, "list-skipped", count = cells.len(), cause));
        lines.push(small_print(examples.join(", ")));
    }
    lines
}

pub fn explain_file(wording: Wording, error: FileError) -> String {
    let cause = match error {
        FileError::TooLarge => say!(wording, "file-too-large", most = MAX_BYTES >> 10),
        FileError::TooLargeUnpacked => {
            let (most, text) = (MAX_UNPACKED_BYTES >> 20, MAX_TEXT_BYTES >> 20);
            say!(wording, "file-too-large-unpacked", most, text)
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
