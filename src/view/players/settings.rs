//! A player's own choices.

use strum::VariantArray;

use crate::common::{Wording, say};
use crate::protocol::{Control, Embed, PlayerSetting, PlayerSettings, Screen, Style, Switch, Tone};
use crate::view::parts::text::small_print;

pub fn screen(wording: Wording, mut settings: PlayerSettings) -> Screen {
    let (mut blocks, mut rows) = (Vec::new(), Vec::new());
    for &switch in Switch::VARIANTS {
        let [name, explanation, turn_off] = match switch {
            Switch::Keypad => {
                ["own-settings-keypad", "own-settings-keypad-explain", "button-use-form"]
            }
            Switch::Pings => {
                ["own-settings-pings", "own-settings-pings-explain", "button-no-pings"]
            }
        };
        let is_on = *settings.switch(switch);
        let state = say!(wording, if is_on { "settings-on" } else { "settings-off" });
        blocks.push(format!(
            "{} · **{state}**\n{}",
            say!(wording, name),
            small_print(say!(wording, explanation))
        ));
        let flip = Control::Setting(PlayerSetting::Switch(switch, !is_on));
        rows.push(vec![
            Style::Secondary.button(say!(wording, if is_on { turn_off } else { name }), flip),
        ]);
    }
    let embed = Embed {
        title: format!("⚙️ {}", say!(wording, "own-settings-title")),
        body: blocks.join("\n\n"),
        footer: Some(say!(wording, "own-settings-footer")),
        tone: Tone::Info,
    };
    rows.into_iter().fold(Screen::embed(embed), Screen::with_buttons)
}
