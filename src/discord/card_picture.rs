//! Adds its picture to a card. It is drawn once and uploaded once, and an edit keeps it.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::{Mutex, MutexGuard};
use reqwest::Url;
use serde_json::Value;
use tokio::sync::OnceCell;

use super::Rest;
use super::messenger::{Messenger, has_lost_embed, message_id};
use super::rest_error::{MISSING_PERMISSIONS, Result};
use super::route::Route;
use crate::protocol::{File, Gallery, Portrait, Screen};
use crate::view::dailies::gallery;

const CDN: &str = "https://cdn.discordapp.com";
const AVATAR_WAIT: Duration = Duration::from_secs(2);
/// To forget either costs only another drawing, or another upload.
const MOST_DRAWINGS: usize = 100;
const MOST_MESSAGES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Upload {
    Done,
    /// The channel lacks Attach Files or Embed Links.
    Refused,
}

#[derive(Default)]
pub struct CardPictures {
    /// By the file's name.
    drawings: Mutex<HashMap<String, Arc<OnceCell<Vec<u8>>>>>,
    /// The file that was last offered to each message, by the message's route.
    uploads: Mutex<HashMap<String, (String, Upload)>>,
}

/// Its name changes with what it shows. It has no bytes yet.
fn file(gallery: &Gallery) -> File {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(gallery);
    let name = format!("yesterday-{hash:x}.png");
    File { name, bytes: Vec::new(), alt: Some(gallery.alt.clone()) }
}

impl CardPictures {
    async fn draw(&self, rest: &Rest, gallery: &Gallery) -> Vec<u8> {
        let drawing = Arc::clone(
            with_room(&self.drawings, MOST_DRAWINGS).entry(file(gallery).name).or_default(),
        );
        let draw = async || {
            let avatars = join_all(gallery.portraits.iter().map(|one| rest.avatar(one))).await;
            let gallery = gallery.clone();
            let png = tokio::task::spawn_blocking(move || gallery::draw(&gallery, &avatars)).await;
            png.unwrap_or_default()
        };
        drawing.get_or_init(draw).await.clone()
    }

    /// Forgets one that was done, since the next call may leave the message with any picture or none.
    fn take_upload(&self, message: &str, file: Option<&File>) -> Option<Upload> {
        let mut uploads = with_room(&self.uploads, MOST_MESSAGES);
        if uploads.get(message)?.1 == Upload::Refused {
            return Some(Upload::Refused);
        }
        (uploads.remove(message)?.0 == file?.name).then_some(Upload::Done)
    }

    fn note_upload(&self, message: String, file: File, upload: Upload) {
        with_room(&self.uploads, MOST_MESSAGES).insert(message, (file.name, upload));
    }
}

fn with_room<K, V>(map: &Mutex<HashMap<K, V>>, most: usize) -> MutexGuard<'_, HashMap<K, V>> {
    let mut map = map.lock();
    if map.len() > most {
        map.clear();
    }
    map
}

impl Messenger {
    /// Sends a screen with its picture, or without one that is refused.
    pub(super) async fn write(
        &self,
        route: Route<'_>,
        screen: &Screen,
        nonce: Option<&str>,
    ) -> Result<Value> {
        let send =
            async |screen: &Screen, keeps_file| self.send(route, screen, nonce, keeps_file).await;
        let file = screen.gallery.as_ref().map(file);
        let known = self.pictures.take_upload(&route.path(), file.as_ref());
        let wanted = screen.gallery.as_ref().zip(file).filter(|_| known != Some(Upload::Refused));
        let Some((gallery, mut file)) = wanted else { return send(screen, false).await };
        let mut keeps_file = known.is_some();
        let (message, upload) = loop {
            if !keeps_file {
                file.bytes = self.pictures.draw(&self.rest, gallery).await;
            }
            let shows_file = |message: &Value| {
                let url = message["embeds"][0]["image"]["url"].as_str();
                url.is_some_and(|url| url.contains(&file.name))
            };
            match send(&screen.clone().with_file(file.clone()), keeps_file).await {
                Err(error) if !error.is_final() || error.may_have_taken_effect() => {
                    return Err(error);
                }
                Ok(message) if shows_file(&message) => break (message, Some(Upload::Done)),
                // Another process has changed the picture.
                _ if keeps_file => keeps_file = false,
                Ok(message) => {
                    let upload = has_lost_embed(screen, &message).then_some(Upload::Refused);
                    break (message, upload);
                }
                Err(error) => {
                    let upload = error.has_code(MISSING_PERMISSIONS).then_some(Upload::Refused);
                    break (send(screen, false).await?, upload);
                }
            }
        };
        let written = match (route, message_id(&message)) {
            (Route::Messages(channel), Some(id)) => Route::Message(channel, id),
            _ => route,
        };
        if let Some(upload) = upload {
            self.pictures.note_upload(written.path(), file, upload);
        }
        Ok(message)
    }
}

impl Rest {
    async fn avatar(&self, Portrait { player, avatar, .. }: &Portrait) -> Option<Vec<u8>> {
        let path = format!("/avatars/{player}/{}.png?size=128", avatar.as_ref()?);
        let url = Url::parse(self.api_url.as_deref().unwrap_or(CDN)).ok()?.join(&path).ok()?;
        tokio::time::timeout(AVATAR_WAIT, self.fetch(url)).await.ok()?.ok()
    }
}
