//! Adds its picture to a card. It is drawn once and uploaded once, and an edit keeps it.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Url;
use tokio::sync::OnceCell;

use super::Rest;
use crate::protocol::{File, Gallery, Portrait};
use crate::view::dailies::gallery;

const CDN: &str = "https://cdn.discordapp.com";
const AVATAR_WAIT: Duration = Duration::from_secs(2);
/// To forget either costs only another drawing, or another upload.
const MOST_DRAWINGS: usize = 100;
const MOST_MESSAGES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upload {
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
pub fn file(gallery: &Gallery) -> File {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(gallery);
    File {
        name: format!("yesterday-{hash:x}.png"),
        bytes: Vec::new(),
        alt: Some(gallery.alt.clone()),
    }
}

impl CardPictures {
    pub async fn draw(&self, rest: &Rest, gallery: &Gallery) -> Vec<u8> {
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
    pub fn take_upload(&self, message: &str, file: Option<&File>) -> Option<Upload> {
        let mut uploads = with_room(&self.uploads, MOST_MESSAGES);
        if uploads.get(message)?.1 == Upload::Refused {
            return Some(Upload::Refused);
        }
        (uploads.remove(message)?.0 == file?.name).then_some(Upload::Done)
    }

    pub fn note_upload(&self, message: String, file: File, upload: Upload) {
        with_room(&self.uploads, MOST_MESSAGES).insert(message, (file.name, upload));
    }
}

fn with_room<T>(
    map: &Mutex<HashMap<String, T>>,
    most: usize,
) -> MutexGuard<'_, HashMap<String, T>> {
    let mut map = map.lock().unwrap_or_else(PoisonError::into_inner);
    if map.len() > most {
        map.clear();
    }
    map
}

impl Rest {
    async fn avatar(&self, Portrait { player, avatar, .. }: &Portrait) -> Option<Vec<u8>> {
        let path = format!("/avatars/{player}/{}.png?size=128", avatar.as_ref()?);
        let url = Url::parse(self.api_url.as_deref().unwrap_or(CDN)).ok()?.join(&path).ok()?;
        tokio::time::timeout(AVATAR_WAIT, self.fetch(url)).await.ok()?.ok()
    }
}
