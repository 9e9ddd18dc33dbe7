//! The preview of an upload: what it would take and leave out, with the means to take something else.

use super::word_lists::view_button;
use crate::common::{Wording, say};
use crate::guild::word_lists::{
    Column, Entry, FileError, ListSummary, MAX_BYTES, MAX_ENTRIES, MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES, MAX_WORDS, ParsedList, Reading, Skip,
};
use crate::protocol::{AdminAction, Button, MenuChoice, Screen, Style};
use crate::rules::OWN_WORD_LENGTHS;
use crate::view::parts::buttons::{cancel_button, secondary};
use crate::view::parts::text::{
    FULL_NAME, SHORT_NAME, escape, isolate, paragraphs, shorten, small_print, thousands,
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
    let count = format!("**{}**", say!(wording, "list-taken", count = parsed.entries.len()));
    let taken = vec![count, words.join(if has_meanings { "\n" } else { ", " })];
    Screen::info(format!("📚 {}", escape(&list.name.shown, FULL_NAME)), paragraphs([taken, last]))
}

fn header_button(
    wording: Wording,
    reading: Reading,
    action: impl Fn(Reading) -> AdminAction,
) -> Button {
    let has_header = reading.has_header != Some(true);
    let key = if has_header { "button-skip-first-row" } else { "button-keep-first-row" };
    secondary(wording, key, action(Reading { has_header: Some(has_header), ..reading }))
}

pub fn saved(wording: Wording, list: &ListSummary, parsed: &ParsedList) -> Screen {
    let header =
        header_button(wording, parsed.reading, |reading| AdminAction::SaveList(list.id, reading));
    let screen = summary(wording, list, parsed, vec![say!(wording, "list-how-to-play")]);
    Screen { text: Some(super::settings::saved(wording)), ..screen }.with_buttons(
        [view_button(wording, list.id)]
            .into_iter()
            .chain(parsed.columns.is_empty().then_some(header)),
    )
}

/// `replacing` is the list that has this name now.
pub fn preview(
    wording: Wording,
    list: &ListSummary,
    parsed: &ParsedList,
    replacing: Option<&ListSummary>,
) -> Screen {
    let (reading, show) = (parsed.reading, |reading| AdminAction::PreviewList(list.id, reading));
    let sheets =
        parsed.sheets.iter().zip(0..).filter(|_| parsed.sheets.len() > 1).map(|(name, index)| {
            let other = Reading { sheet: Some(index), ..Reading::default() };
            MenuChoice::new(
                format!("📄 {name}"),
                show(if other.sheet == reading.sheet { reading } else { other }),
            )
        });
    // `pick` gives the reading for a column, or for the last choice.
    let menu = |last: Option<&str>, pick: &dyn Fn(Option<usize>) -> Option<Reading>| {
        let each = parsed
            .columns
            .iter()
            .filter(|column| column.index < Reading::MAX_COLUMNS)
            .filter_map(|column| {
                let examples =
                    Vec::from_iter(column.examples.iter().map(|text| shorten(text, SHORT_NAME)));
                Some(
                    MenuChoice::new(column_name(wording, column), show(pick(Some(column.index))?))
                        .described(examples.join(", ")),
                )
            });
        let last = last.filter(|_| !parsed.columns.is_empty()).zip(pick(None));
        Vec::from_iter(
            each.chain(
                last.map(|(key, reading)| MenuChoice::new(say!(wording, key), show(reading))),
            ),
        )
    };
    let with_words = |bits| {
        if reading.words == Some(bits) {
            reading
        } else {
            Reading { words: Some(bits), meanings: None, ..reading }
        }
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
    let buttons = [
        (!parsed.entries.is_empty()).then(|| {
            Style::Success.button(say!(wording, save), AdminAction::SaveList(list.id, reading))
        }),
        Some(header_button(wording, reading, show)),
        parsed.skipped.contains_key(&Skip::Slur).then(|| {
            secondary(wording, "button-keep-slurs", show(Reading { keeps_slurs: true, ..reading }))
        }),
        Some(cancel_button(wording)),
    ];
    let replaces = replacing.map(|old| {
        say!(
            wording,
            "list-replace-question",
            name = escape(&old.name.shown, FULL_NAME),
            count = old.size
        )
    });
    let screen = summary(
        wording,
        list,
        parsed,
        [changes(wording, parsed), left_out(wording, parsed)].concat(),
    );
    let screen =
        Screen { text: Some(replaces.unwrap_or_else(|| say!(wording, "list-preview"))), ..screen };
    [
        ("list-pick-sheet", sheets.collect()),
        ("list-pick-column", words),
        ("list-add-column", more),
        ("list-pick-meanings", meanings),
    ]
    .into_iter()
    .fold(screen, |screen, (key, choices)| {
        screen.with_menu(say!(wording, key), choices, Some(show(reading).into()))
    })
    .with_buttons(buttons.into_iter().flatten())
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
    let bare =
        Vec::from_iter(entries.iter().filter(|entry| {
            entry.meaning.is_none() && reading.meanings != Some(Reading::NO_MEANINGS)
        }));
    let sheet = sheets.get(usize::from(reading.sheet.unwrap_or(0))).filter(|_| sheets.len() > 1);
    let lines = [
        named("file-one-sheet", Vec::from_iter(sheet.map(|name| escape(name, FULL_NAME)))),
        named("list-column", names(&|index| reading.has_words_in(index))),
        named("list-meanings", names(&is_meaning)),
        named(
            "list-unused-columns",
            names(&|index| !reading.has_words_in(index) && !is_meaning(index)),
        ),
        counted(
            "list-changed",
            changed.len(),
            some_of(changed, |(old, new)| {
                format!("{} → {}", escape(old, SHORT_NAME), escape(new, SHORT_NAME))
            }),
        ),
        counted("list-no-meaning", bare.len(), some_of(&bare, |entry| entry.word.to_string())),
        parsed.encoding.map(|name| small_print(say!(wording, "file-encoding", name))),
    ];
    lines.into_iter().flatten().collect()
}

/// What was not taken, and why.
pub fn left_out(wording: Wording, parsed: &ParsedList) -> Vec<String> {
    let quote = |text: &str| escape(text, SHORT_NAME);
    let mut lines = Vec::new();
    if parsed.entries.is_empty() && parsed.skipped.contains_key(&Skip::SeveralWords) {
        lines.push(say!(wording, "list-how-to-separate"));
    }
    let (least, most) = OWN_WORD_LENGTHS.into_inner();
    for (why, cells) in &parsed.skipped {
        let cause = match why {
            Skip::Heading => say!(wording, "list-heading"),
            Skip::Empty => say!(wording, "list-empty"),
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
