//! A player's own choices.

use crate::common::{Wording, say};
use crate::protocol::{Control, Embed, PlayerSetting, PlayerSettings, Screen, Style, Tone};
use crate::view::parts::text::small_print;

pub fn screen(wording: Wording, settings: PlayerSettings) -> Screen {
    let is_on = settings.prefers_keypad;
    let state = say!(wording, if is_on { "settings-on" } else { "settings-off" });
    let embed = Embed {
        title: format!("⚙️ {}", say!(wording, "own-settings-title")),
        body: format!(
            "{} · **{state}**\n{}",
            say!(wording, "own-settings-keypad"),
            small_print(say!(wording, "own-settings-keypad-explain"))
        ),
        footer: Some(say!(wording, "own-settings-footer")),
        tone: Tone::Info,
    };
    let label = say!(wording, if is_on { "button-use-form" } else { "own-settings-keypad" });
    Screen::embed(embed).with_buttons([
        Style::Secondary.button(label, Control::Setting(PlayerSetting::Keypad(!is_on)))
    ])
}
