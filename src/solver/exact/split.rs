//! Secrets, sorted by the reply that they give to one guess.

use super::tables::{Index, ORDERS, REPLIES, Tables, WIN};

pub struct Split {
    /// Each reply has room for every secret, so that one pass does the sorting.
    rooms: Vec<Index>,
    sizes: [usize; REPLIES],
    keys: [u64; REPLIES],
}

impl Split {
    pub fn new(tables: &Tables, secrets: &[Index], guess: Index) -> Self {
        let family = usize::from(guess) / ORDERS;
        let order = usize::from(guess) % ORDERS;
        let rooms = vec![0; REPLIES * secrets.len()];
        let mut split = Self { rooms, sizes: [0; REPLIES], keys: [0; REPLIES] };
        for (overlap, &secret) in tables.overlaps(family, secrets).zip(secrets) {
            let reply = usize::from(overlap.reply[order]);
            split.rooms[reply * secrets.len() + split.sizes[reply]] = secret;
            split.sizes[reply] += 1;
            split.keys[reply] ^= tables.keys[usize::from(secret)];
        }
        split
    }

    /// Each part but the win, with its key.
    pub fn parts(&self) -> impl Iterator<Item = (&[Index], u64)> {
        let room = self.rooms.len() / REPLIES;
        let replies = (0..WIN).filter(|&reply| self.sizes[reply] > 0);
        replies
            .map(move |reply| (&self.rooms[reply * room..][..self.sizes[reply]], self.keys[reply]))
    }
}
