//! Keeps the tiles uploaded as the application's emojis, which only that application can use.
//!
//! Discord's list is the only record of them. So a restart carries on where it stopped, several
//! processes share the work, and an emoji that the host deletes comes back.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use parking_lot::{Mutex, RwLock};
use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use strum::VariantArray;
use tokio::sync::Notify;

use super::rest::{Payload, id_of};
use super::rest_error::Result;
use super::route::Route;
use super::{Handler, RestError};
use crate::protocol::drawing::{self, Shade, Tile};
use crate::rules::{Language, Vocabulary};
use crate::view::{MAX_TILES, tile_art};

const BETWEEN_CHECKS: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct Emojis {
    /// What a message writes to show each, by its name.
    tags: RwLock<HashMap<String, String>>,
    /// The dictionaries beyond English that have been played.
    languages: Mutex<Vec<Language>>,
    on_new_language: Notify,
}

impl Emojis {
    /// Spells a screen's drawings, and asks for the alphabet of any tile that it lacks.
    pub fn spell(&self, markdown: &str, max_chars: usize) -> String {
        if !drawing::is_in(markdown) {
            return markdown.to_owned();
        }
        let tags = self.tags.read();
        drawing::as_tiles(markdown, max_chars, |name| {
            let tag = tags.get(name).map(String::as_str);
            if tag.is_none() && self.want_alphabet_of(name) {
                self.on_new_language.notify_one();
            }
            tag
        })
    }

    /// Returns whether that is news.
    fn want_alphabet_of(&self, name: &str) -> bool {
        let letter = || {
            let (code, _) = name.strip_prefix('u')?.split_once('_')?;
            char::from_u32(u32::from_str_radix(code, 16).ok()?)
        };
        let language = letter().and_then(|letter| {
            Language::VARIANTS.iter().find(|language| language.alphabet().contains(letter))
        });
        let mut languages = self.languages.lock();
        let new = language.filter(|language| !languages.contains(language));
        languages.extend(new);
        new.is_some()
    }

    /// Those that every board needs come first, in case Discord allows only a few an hour.
    fn next_missing(&self) -> Option<Tile> {
        let languages = self.languages.lock().clone();
        let dictionaries =
            [Language::English].into_iter().chain(languages).map(Vocabulary::Dictionary);
        let symbols = [Vocabulary::Digits].into_iter().chain(dictionaries).flat_map(|vocabulary| {
            Shade::VARIANTS.iter().flat_map(move |&shade| {
                vocabulary.alphabet().flat_map(str::chars).map(move |c| Tile::Symbol(c, shade))
            })
        });
        let badges = (0..=MAX_TILES).flat_map(|count| [Tile::Bulls(count), Tile::Cows(count)]);
        let tags = self.tags.read();
        badges.chain(symbols).find(|tile| !tags.contains_key(&tile.name()))
    }

    #[cfg(test)]
    pub fn all() -> Self {
        let emojis = Self { languages: Language::VARIANTS.to_vec().into(), ..Self::default() };
        while let Some(tile) = emojis.next_missing() {
            let emoji = json!({ "name": tile.name(), "id": i64::MAX.to_string() });
            emojis.tags.write().extend(tag(&emoji));
        }
        emojis
    }
}

fn tag(emoji: &Value) -> Option<(String, String)> {
    let name = emoji["name"].as_str()?;
    Some((name.to_owned(), format!("<:{name}:{}>", id_of(emoji).ok()?)))
}

impl Handler {
    /// While a 429 lasts, `Rest` sends no upload.
    pub async fn upload_tiles_forever(&self) -> Infallible {
        let mut was_failing = false;
        loop {
            let error = self.upload_tiles().await.err();
            if let Some(error) = error.as_ref().filter(|_| !was_failing) {
                tracing::info!(%error, "some boards are text until their tiles can be uploaded");
            }
            was_failing = error.is_some();
            let news = self.messenger.ids.emojis.on_new_language.notified();
            tokio::time::timeout(BETWEEN_CHECKS, news).await.ok();
        }
    }

    async fn upload_tiles(&self) -> Result<()> {
        let (rest, emojis) = (&self.messenger.rest, &self.messenger.ids.emojis);
        let route = Route::Emojis(self.messenger.ids.application);
        let tags = || emojis.tags.write();
        let list = rest.get(route).await?;
        let listed = list["items"].as_array().ok_or(RestError::Unreadable)?;
        let listed: HashMap<_, _> = listed.iter().filter_map(tag).collect();
        listed.keys().for_each(|name| _ = emojis.want_alphabet_of(name));
        *tags() = listed;
        while let Some(tile) = emojis.next_missing() {
            let png = tokio::task::spawn_blocking(move || tile_art::draw(tile)).await;
            let image =
                CreateAttachment::bytes(png.or(Err(RestError::Unreadable))?, "").to_base64();
            let body = Payload::new(&json!({ "name": tile.name(), "image": image }), None);
            // If another process was first, this fails, and the next list has its emoji.
            let made = rest.post_once(route, body).await?;
            let made = tag(&made).filter(|(name, _)| *name == tile.name());
            tags().extend([made.ok_or(RestError::Unreadable)?]);
        }
        Ok(())
    }
}
