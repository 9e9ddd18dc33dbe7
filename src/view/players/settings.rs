//! A player's own choices.

use strum::VariantArray;

use crate::common::{Timestamp, Wording, say};
use crate::protocol::{Action, Button, PlayerSetting, PlayerSettings, Reminder, Screen, Switch};
use crate::view::parts::buttons::secondary;
use crate::view::parts::text::{small_print, time_of_day};
use crate::view::zones::{describe_zone, zone_button};

pub fn screen(
    wording: Wording,
    mut settings: PlayerSettings,
    reminder: Reminder,
    now: Timestamp,
) -> Screen {
    let (mut blocks, mut buttons) = (Vec::new(), Vec::new());
    for &switch in Switch::VARIANTS {
        let [name, explanation, turn_off] = match switch {
            Switch::Keypad => {
                ["own-settings-keypad", "own-settings-keypad-explain", "button-use-form"]
            }
            Switch::ShowGuesses => {
                ["own-settings-guesses", "own-settings-guesses-explain", "button-hide-guesses"]
            }
            Switch::PlainText => {
                ["own-settings-plain", "own-settings-plain-explain", "button-use-tiles"]
            }
            Switch::Pings => {
                ["own-settings-pings", "own-settings-pings-explain", "button-no-pings"]
            }
        };
        let is_on = *settings.switch(switch);
        let state = say!(wording, if is_on { "settings-on" } else { "settings-off" });
        let explanation = small_print(say!(wording, explanation));
        blocks.push(format!("{} · **{state}**\n{explanation}", say!(wording, name)));
        let flip = Action::ChangeSetting(PlayerSetting::Switch(switch, !is_on));
        buttons.push(secondary(wording, if is_on { turn_off } else { name }, flip));
    }
    let zone = settings
        .zone
        .map_or_else(|| say!(wording, "settings-none"), |zone| describe_zone(wording, zone, now));
    let explanation = small_print(say!(wording, "own-settings-zone-explain"));
    blocks.push(format!("{} · {zone}\n{explanation}", say!(wording, "settings-zone")));
    buttons.push(zone_button(wording, Action::AskZone(None)));
    let (block, reminder) = describe_reminder(wording, reminder);
    blocks.push(block);
    Screen::info(say!("⚙️", wording, "own-settings-title"), blocks.join("\n\n"))
        .with_footer(say!(wording, "own-settings-footer"))
        .with_grid(2, &buttons)
        .with_buttons(reminder)
}

/// The buttons move the hour, and Discord shows it in the reader's own time.
fn describe_reminder(wording: Wording, reminder: Reminder) -> (String, Vec<Button>) {
    let set =
        |label, hour| Button::new(label, Action::ChangeSetting(PlayerSetting::Reminder(hour)));
    let name = say!(wording, "own-settings-reminder");
    let (state, buttons) = match reminder.due_at {
        None => (say!(wording, "settings-off"), vec![set(name.clone(), Some(reminder.hour))]),
        Some(due) => {
            let shift = |hours: i8| {
                let hour = (reminder.hour as i8 + hours).rem_euclid(24) as u8;
                let hours = format!("{hours:+}").replace('-', "−");
                set(say!(wording, "button-shift-hours", hours), Some(hour))
            };
            let stop = set(say!(wording, "button-stop-reminders"), None);
            (time_of_day(due), [-3, -1, 1, 3].map(shift).into_iter().chain([stop]).collect())
        }
    };
    let explanation = match reminder.is_dm_closed {
        true => say!("⚠️", wording, "own-settings-dm-closed"),
        false => small_print(say!(wording, "own-settings-reminder-explain")),
    };
    (format!("{name} · **{state}**\n{explanation}"), buttons)
}
