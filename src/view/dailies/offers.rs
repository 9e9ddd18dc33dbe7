//! What calls a player, or a server, back tomorrow.

use super::screens::{next_puzzle, streak};
use crate::common::{Day, Wording, say};
use crate::modes::DailyKind;
use crate::protocol::{AdminControl, Button, Control, PlayerSetting, Screen, Style};
use crate::ranking::Streak;

pub fn offer_post(wording: Wording) -> (String, Button) {
    let accept = Style::Success
        .button(say!(wording, "button-post-here"), Control::Admin(AdminControl::PostHere));
    (format!("📣 {}", say!(wording, "offer-post")), accept)
}

pub fn offer_reminder(wording: Wording) -> (String, Button) {
    let accept = Style::Success.button(say!(wording, "button-remind-me"), Control::RemindMe);
    (format!("🔔 {}", say!(wording, "offer-reminder")), accept)
}

pub fn reminder(wording: Wording, day: Day, run: Streak) -> Screen {
    let lines = [
        Some(say!(wording, "reminder-text")),
        streak(wording, run),
        Some(next_puzzle(wording, day)),
    ];
    Screen::text(lines.into_iter().flatten().collect::<Vec<_>>().join("\n")).with_buttons([
        Style::Primary
            .button(say!(wording, "button-play-today"), Control::Daily(DailyKind::default())),
        Style::Secondary.button(
            say!(wording, "button-stop-reminders"),
            Control::Setting(PlayerSetting::Reminder(None)),
        ),
    ])
}
