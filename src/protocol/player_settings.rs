//! A player's own choices, which follow them everywhere.

use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerSettings {
    /// Whether Guess opens the keypad in a number game.
    pub prefers_keypad: bool,
    /// Whether duels and races may mention them.
    pub wants_pings: bool,
    /// Whether friends who have finished a daily may see their guesses at it.
    pub shows_guesses: bool,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self { prefers_keypad: false, wants_pings: true, shows_guesses: true }
    }
}

impl PlayerSettings {
    pub fn switch(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Keypad => &mut self.prefers_keypad,
            Switch::Pings => &mut self.wants_pings,
            Switch::ShowGuesses => &mut self.shows_guesses,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Keypad,
    Pings,
    ShowGuesses,
}

/// One change. It names the new value, so that a second press changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerSetting {
    Switch(Switch, bool),
    /// The hour of the reminder, or `None` to stop it.
    Reminder(Option<u8>),
}
