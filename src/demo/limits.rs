//! Discord's limits on what a bot sends, which serenity mostly does not check. The demo refuses what
//! breaks one, and every screen in the tests is held to them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

/// Says which limit was broken.
type Verdict<T = ()> = Result<T, String>;

pub fn check_callback(callback: &Value) -> Verdict {
    let data = &callback["data"];
    match callback["type"].as_u64() {
        Some(4 | 7) => check_message(data),
        Some(8) => items(data, "choices", 0..=25)?
            .iter()
            .try_for_each(|choice| text(choice, "name", 1..=100).map(drop)),
        Some(9) => check_form(data),
        _ => Ok(()),
    }
}

pub fn check_message(message: &Value) -> Verdict {
    let mut in_embeds = 0;
    for embed in items(message, "embeds", 0..=10)? {
        in_embeds += text(embed, "title", 0..=256)?
            + text(embed, "description", 0..=4096)?
            + text(&embed["footer"], "text", 0..=2048)?;
    }
    within("the embeds", in_embeds, 0..=6000)?;
    text(message, "content", usize::from(in_embeds == 0)..=2000)?;
    for file in items(message, "attachments", 0..=10)? {
        text(file, "description", 0..=1024)?;
    }
    let mut ids = HashSet::new();
    for row in items(message, "components", 0..=5)? {
        for component in items(row, "components", 1..=5)? {
            let options = items(component, "options", usize::from(component["type"] == 3)..=25)?;
            let values: HashSet<_> = options.iter().map(|option| &option["value"]).collect();
            within("a menu's different values", values.len(), options.len()..=25)?;
            let defaults = options.iter().filter(|option| option["default"] == true);
            within("a menu's defaults", defaults.count(), 0..=1)?;
            for option in options {
                text(option, "label", 1..=100)?;
                text(option, "value", 1..=100)?;
                text(option, "description", 0..=100)?;
            }
            text(component, "label", 0..=80)?;
            if text(component, "custom_id", 0..=100)? > 0 && !ids.insert(&component["custom_id"]) {
                return Err(format!("the id {} is there twice", component["custom_id"]));
            }
        }
    }
    Ok(())
}

fn check_form(form: &Value) -> Verdict {
    text(form, "title", 1..=45)?;
    text(form, "custom_id", 1..=100)?;
    for part in items(form, "components", 1..=5)? {
        text(part, "content", 0..=4000)?;
        text(part, "label", 0..=45)?;
        text(&part["component"], "value", 0..=100)?;
        text(&part["component"], "placeholder", 0..=100)?;
    }
    Ok(())
}

fn text(object: &Value, key: &str, lengths: RangeInclusive<usize>) -> Verdict<usize> {
    let text = object[key].as_str().unwrap_or_default();
    within(key, text.chars().count(), lengths).map_err(|why| format!("{why}: {text}"))
}

fn items<'a>(object: &'a Value, key: &str, counts: RangeInclusive<usize>) -> Verdict<&'a [Value]> {
    let items = object[key].as_array().map_or(&[][..], Vec::as_slice);
    within(key, items.len(), counts).map(|_| items)
}

fn within(what: &str, size: usize, sizes: RangeInclusive<usize>) -> Verdict<usize> {
    let refusal = || format!("the size of {what} is {size}, and must be within {sizes:?}");
    sizes.contains(&size).then_some(size).ok_or_else(refusal)
}
