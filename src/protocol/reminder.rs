//! A daily direct message that a player has asked for, or has at least been offered.

use crate::common::{Day, Timestamp, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    /// In UTC.
    pub hour: u8,
    pub wording: Wording,
    /// `None` while it is off.
    pub due_at: Option<Timestamp>,
    pub sent_on: Option<Day>,
    /// Whether it is off because Discord would not deliver it.
    pub is_dm_closed: bool,
}

impl Reminder {
    pub fn off(wording: Wording, now: Timestamp) -> Self {
        let hour = (now.since(now.day().start()).as_secs() / 3600) as u8;
        Self { hour, wording, due_at: None, sent_on: None, is_dm_closed: false }
    }

    /// However often the hour changes, a day has one reminder at most.
    pub fn next_after(self, now: Timestamp) -> Timestamp {
        let today = now.day();
        let is_past = today.at_hour(self.hour) <= now || self.sent_on == Some(today);
        if is_past { today.next() } else { today }.at_hour(self.hour)
    }
}
