//! The review of a finished game: a short first screen, and then its guesses one by one.

use itertools::Itertools;

use super::chart;
use super::lessons::lesson_button;
use super::reasons::Narrator;
use super::text::{review_lines, verdict_line};
use crate::common::{Wording, Zone, say};
use crate::modes::GameView;
use crate::protocol::{Action, File, MenuChoice, Screen};
use crate::solver::{Review, Verdict};
use crate::view::games::clues::guess_row;
use crate::view::parts::buttons::secondary;
use crate::view::parts::phrases::verdict;
use crate::view::parts::rows::assist_mark;
use crate::view::parts::text::{FULL_NAME, date, shorten, small_print, thousands};

const GUESSES_PER_PAGE: usize = 10;

pub fn review(
    wording: Wording,
    game: &GameView<'_>,
    review: &Review,
    page: u16,
    others: Vec<MenuChoice>,
) -> Screen {
    let pages: Vec<_> = review.verdicts.chunks(GUESSES_PER_PAGE).collect();
    let page = page.min(pages.len() as u16);
    let body = match page {
        0 => review_lines(Narrator::new(wording, game.clues.rules()), review).join("\n\n"),
        _ => guess_rows(wording, game, pages[usize::from(page) - 1]),
    };
    let title = say!("🎓", wording, "review-title", secret = &review.secret)
        + assist_mark(game.is_assisted);
    let screen =
        Screen::info(title, body).with_footer((page == 0).then(|| say!(wording, "review-footer")));
    let turn = |key, page| secondary(wording, key, Action::Review(Some(game.setup.id), Some(page)));
    let earlier = page
        .checked_sub(1)
        .map(|page| turn(if page == 0 { "stats-overview" } else { "button-earlier" }, page));
    let later = (usize::from(page) < pages.len())
        .then(|| turn(if page == 0 { "button-each-guess" } else { "button-later" }, page + 1));
    let lesson =
        review.worst_mistake().map(|(_, mistake)| lesson_button(wording, mistake.lesson()));
    screen
        .with_file(picture(wording, review))
        .with_menu(say!(wording, "review-others"), others, None)
        .with_buttons([lesson, earlier, later])
}

fn guess_rows(wording: Wording, game: &GameView<'_>, verdicts: &[Verdict]) -> String {
    let (duds, last) = (game.clues.duds(), game.clues.list().len());
    let judged = |verdict: &Verdict| {
        let row = guess_row(wording, game, &verdict.clue, last, &duds);
        format!("{row}\n{}", small_print(verdict_line(wording, verdict)))
    };
    verdicts.iter().map(judged).join("\n")
}

pub fn games_menu<'a>(
    wording: Wording,
    games: impl Iterator<Item = GameView<'a>>,
    zone: Zone,
) -> Vec<MenuChoice> {
    let choice = |game: GameView<'_>| {
        let end = game.end.as_ref()?;
        let verdict = verdict(wording, end.outcome, game.turns.len());
        let about = format!("{} · {verdict}", date(wording, zone.day(end.at)));
        let label = shorten(end.secret.as_ref()?.as_str(), FULL_NAME);
        Some(MenuChoice::new(label, Action::Review(Some(game.setup.id), Some(0))).described(about))
    };
    games.filter_map(choice).collect()
}

fn picture(wording: Wording, review: &Review) -> File {
    let from_start = |left: Vec<usize>| [vec![review.secrets], left].concat();
    let player = from_start(review.verdicts.iter().map(|verdict| verdict.after).collect());
    let coach = from_start(review.coach.iter().map(|&(_, left)| left).collect());
    // Alternative text has a limit, and a long game's tail is flat.
    let list =
        |left: &[usize]| left.iter().take(30).map(|&count| thousands(wording, count)).join("; ");
    let alt = say!(wording, "chart-alt", player = list(&player), coach = list(&coach));
    let bytes = chart::draw(wording, &player, &coach);
    File { name: "chart.png".to_owned(), bytes, alt: Some(alt) }
}
