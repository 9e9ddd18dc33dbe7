//! What an admin is asked before something destructive, and the standings as a file.

use crate::common::{BoardId, Player, Wording, say};
use crate::modes::{ContestView, GameSetup};
use crate::protocol::{AdminAction, Screen, Style};
use crate::ranking::Totals;
use crate::view::games::modes::game_label;
use crate::view::parts::buttons::{ask, cancel_button};
use crate::view::parts::csv::{as_text, csv_file};
use crate::view::parts::phrases::format_name;
use crate::view::parts::text::{FULL_NAME, SHORT_NAME, join, name, plain_name};

pub fn ask_to_end(
    wording: Wording,
    is_admin_duelling: bool,
    games: &[&GameSetup],
    contests: &[ContestView<'_>],
) -> Screen {
    let games = games.iter().map(|game| (game_label(wording, game), BoardId::Game(game.id)));
    let contests = contests.iter().map(|contest| {
        let name = plain_name(wording, contest.entrants[0].player, SHORT_NAME);
        let format = format_name(wording, contest.setup.format);
        (format!("{format} · {name}"), BoardId::Contest(contest.setup.id))
    });
    let end = |(what, board): (String, _)| {
        Style::Danger.button(say!(wording, "button-end", game = what), AdminAction::End(board))
    };
    let buttons: Vec<_> = games.chain(contests).map(end).collect();
    if buttons.is_empty() {
        return Screen::text(say!(wording, "admin-nothing-to-end"));
    }
    let warning = is_admin_duelling.then(|| say!("⚠️", wording, "admin-end-own-duel"));
    let question = join("\n", [Some(say!(wording, "admin-end-question")), warning]);
    Screen::text(question).with_grid(1, &buttons).with_buttons([cancel_button(wording)])
}

pub fn ask_to_remove(wording: Wording, player: &Player) -> Screen {
    let question = say!(wording, "admin-remove-question", name = name(wording, player, FULL_NAME));
    ask(wording, question, "button-confirm-remove", AdminAction::Remove(player.id))
}

pub fn banned(wording: Wording, player: &Player, has_resigned: bool) -> Screen {
    let banned = say!(wording, "admin-banned", name = name(wording, player, FULL_NAME));
    let resigned = has_resigned.then(|| say!(wording, "admin-ban-resigned"));
    Screen::text(join("\n", [Some(banned), resigned]))
}

pub fn unbanned(wording: Wording, player: &Player) -> Screen {
    Screen::text(say!(wording, "admin-unbanned", name = name(wording, player, FULL_NAME)))
}

pub fn ask_for_season(wording: Wording, season: u16) -> Screen {
    let next = season.saturating_add(1);
    let question = say!(wording, "admin-season-question", season, next);
    ask(wording, question, "button-confirm-season", AdminAction::Season(next))
}

pub fn season_begun(wording: Wording, season: u16) -> Screen {
    Screen::text(say!(wording, "admin-season-begun", season))
}

pub fn export(wording: Wording, season: u16, totals: &[Totals]) -> Screen {
    let row = |row: &Totals| {
        vec![
            row.rank.to_string(),
            as_text(&row.player.name),
            // A spreadsheet would round the bare id.
            format!("<@{}>", row.player.id),
            row.sums.points.to_string(),
            row.sums.wins.to_string(),
            row.sums.average().map_or(String::new(), |over| format!("{:.2}", over as f64 / 100.0)),
            row.rating.map(|rating| rating.to_string()).unwrap_or_default(),
        ]
    };
    let header = ["rank", "name", "mention", "points", "wins", "average", "rating"];
    let file = Some(csv_file(format!("moo-season-{season}.csv"), &header, totals.iter().map(row)));
    Screen { file, ..Screen::text(say!(wording, "admin-export", season, count = totals.len())) }
}
