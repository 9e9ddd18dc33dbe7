//! A player's own choices, which follow them everywhere.

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use strum::VariantArray;

use crate::common::{ChannelId, Day, Timestamp, Wording, Zone};

#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Eq)]
pub struct PlayerSettings {
    /// Whether Guess opens the keypad in a number game.
    pub prefers_keypad: bool,
    /// Whether duels, races and the daily post may mention them.
    #[default(true)]
    pub wants_pings: bool,
    /// Whether friends who have finished a daily may see their guesses at it.
    #[default(true)]
    pub shows_guesses: bool,
    /// Whether boards are text rather than tiles, as suits a screen reader.
    pub wants_plain_text: bool,
    /// Whether their games begin with Assist on.
    pub wants_assist: bool,
    /// Whether Moo has suggested that they try without it.
    pub was_urged_to_try: bool,
    /// It rules their reminder and their DM with Moo. The other two are as in a server's calendar.
    pub zone: Option<Zone>,
    pub held_day: Day,
    pub held_until: Timestamp,
}

impl PlayerSettings {
    pub fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Keypad => &mut self.prefers_keypad,
            Switch::Pings => &mut self.wants_pings,
            Switch::ShowGuesses => &mut self.shows_guesses,
            Switch::PlainText => &mut self.wants_plain_text,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Switch {
    Keypad,
    Pings,
    ShowGuesses,
    PlainText,
}

/// One change. It names the new value, so that a second press changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerSetting {
    Switch(Switch, bool),
    /// The hour of the reminder, or `None` to stop it.
    Reminder(Option<u8>),
    Zone(Zone),
}

/// A daily direct message that a player has asked for, or has at least been offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reminder {
    pub hour: u8,
    /// The zone of `hour`. The date that it reminds of is that of the player's own calendar.
    pub zone: Zone,
    pub wording: Wording,
    /// `None` while it is off.
    pub due_at: Option<Timestamp>,
    pub sent_on: Option<Day>,
    /// Whether it is off because Discord would not deliver it.
    pub is_dm_closed: bool,
    /// Set once their direct messages have been opened.
    pub channel: Option<ChannelId>,
}

impl Reminder {
    pub fn off(wording: Wording, zone: Zone, now: Timestamp) -> Self {
        Self { hour: zone.hour(now), zone, wording, ..Self::default() }
    }

    pub fn next_after(self, now: Timestamp) -> Timestamp {
        let today = self.zone.day(now);
        let is_past = self.zone.at_hour(today, self.hour) <= now;
        self.zone.at_hour(if is_past { today.next() } else { today }, self.hour)
    }
}
