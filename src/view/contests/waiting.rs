//! What tells a player that a duel or race awaits them.

use crate::common::{PlayerId, Wording, say};
use crate::modes::ContestView;
use crate::protocol::{ContestStep, Control, Embed, Screen, Style, Tone};
use crate::view::parts::phrases::format_name;
use crate::view::parts::text::{SHORT_NAME, channels, name, relative_time, small_print};

const MAX_LISTED: usize = 15;

pub fn nudge(wording: Wording, duel: &ContestView<'_>) -> Screen {
    let guess = Control::Contest(duel.setup.id, ContestStep::Guess);
    Screen::text(say!(wording, "duel-nudge", when = relative_time(duel.deadline)))
        .with_buttons([Style::Primary.button(say!(wording, "button-guess"), guess)])
}

pub fn waiting(wording: Wording, player: PlayerId, contests: &[ContestView<'_>]) -> Screen {
    if contests.is_empty() {
        return Screen::text(say!(wording, "waiting-none"));
    }
    let entry = |contest: &ContestView<'_>| {
        let rival = contest.entrants.iter().find(|entrant| entrant.player.id != player);
        let rival = rival.map(|rival| name(wording, rival.player, SHORT_NAME)).unwrap_or_default();
        format!(
            "**{} · {rival}** {}\n{}",
            format_name(wording, contest.setup.format),
            channels(&[contest.setup.place.channel]),
            small_print(say!(wording, "duel-forfeit", when = relative_time(contest.deadline)))
        )
    };
    Screen::embed(Embed {
        title: format!("⏳ {}", say!(wording, "waiting-title")),
        body: contests.iter().take(MAX_LISTED).map(entry).collect::<Vec<_>>().join("\n"),
        footer: Some(say!(wording, "waiting-how")),
        tone: Tone::Info,
    })
}
