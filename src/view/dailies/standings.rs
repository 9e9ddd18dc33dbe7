//! How a server did at one puzzle of one day.

use strum::VariantArray;

use super::{dated_title, figure, kind_name, next_puzzle};
use crate::common::{Day, PlayerId, Timestamp, Wording, say};
use crate::modes::{Daily, DailyKind, DailyStandings};
use crate::protocol::{Action, Button, Screen};
use crate::view::parts::buttons::pager;
use crate::view::parts::rows::assist_mark;
use crate::view::parts::table::table;
use crate::view::parts::text::{paragraphs, small_print};

pub fn standings(
    wording: Wording,
    daily: Daily,
    (today, ends_at): (Day, Timestamp),
    standings: &DailyStandings,
    page: u16,
    asker: PlayerId,
) -> Screen {
    let DailyStandings { board, solved, unsolved } = standings;
    let mut results =
        table(wording, &board.rows, |value| figure(wording, daily.kind, value), Some(asker));
    for (line, result) in results.iter_mut().zip(&solved.named) {
        line.extend([if result.hints > 0 { " 💡" } else { "" }, assist_mark(result.is_assisted)]);
    }
    results.extend(
        (!board.has_next_page && unsolved.count > 0).then(|| super::results(wording, unsolved)),
    );
    results.push(match solved.count + unsolved.count {
        0 => say!(wording, "leaderboard-empty"),
        finished => small_print(say!(wording, "daily-totals", solved = solved.count, finished)),
    });
    let own = board.asker.as_ref().map(|own| say!(wording, "daily-own-place", rank = own.rank));
    let next_puzzle = (daily.day == today).then(|| next_puzzle(wording, ends_at));
    let body = paragraphs([results, own.into_iter().chain(next_puzzle).collect()]);

    let to = |daily, page| Action::DailyStandings(daily, Some(page));
    let link = |label, daily| Button::new(label, to(daily, 0));
    let days =
        [("button-day-before", daily.day.previous()), ("button-day-after", daily.day.next())];
    let days = days.into_iter().filter(|&(_, day)| day <= today);
    let others = DailyKind::VARIANTS.iter().filter(|&&other| other != daily.kind);

    Screen::info(dated_title(wording, daily), body)
        .with_footer(say!(wording, "daily-explain"))
        .with_buttons(pager(wording, page, board.has_next_page, |page| to(daily, page)))
        .with_buttons(days.map(|(key, day)| link(say!(wording, key), Daily { day, ..daily })))
        .with_buttons(others.map(|&kind| link(kind_name(wording, kind), Daily { kind, ..daily })))
}
