//! A player's own choices, which follow them everywhere.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSettings {
    /// Whether Guess opens the keypad in a number game.
    pub prefers_keypad: bool,
}

/// One change. It names the new value, so that a second press changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerSetting {
    Keypad(bool),
}
