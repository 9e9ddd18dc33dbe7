//! The hint and the review.

use super::chart;
use super::text::{coachs_game, hint_lines, lesson, verdict_lines};
use crate::common::{Wording, say};
use crate::modes::{GameView, Outcome};
use crate::protocol::{Control, Embed, File, Screen, Style, Tone};
use crate::ranking::HINT_PERCENT;
use crate::solver::{Hint, Review};
use crate::view::parts::phrases::rows;
use crate::view::parts::text::{paragraphs, small_print, thousands};

const ROUNDS_PER_PAGE: usize = 8;

pub fn hint(wording: Wording, game: &GameView<'_>, hint: &Hint) -> Screen {
    let text = hint_lines(wording, game.clues.rules().kind(), hint).join("\n");
    let more = say!(wording, "button-suggest", percent = HINT_PERCENT);
    let more = hint.advice.is_none().then(|| {
        Style::Secondary.button(more, Control::Suggest(game.setup.id, game.clues.list().len() + 1))
    });
    Screen::text(format!("💡 {text}\n-# {}", cost(wording, game))).with_buttons(more)
}

pub fn cost(wording: Wording, game: &GameView<'_>) -> String {
    let count = game.hints.charged();
    if game.end.as_ref().is_some_and(|end| end.outcome != Outcome::Won) {
        return say!(wording, "hint-count", count = count);
    }
    let kept = (100.0 * crate::ranking::kept_after_hints(count)).round();
    say!(wording, "hint-cost", count = count, percent = kept)
}

pub fn review(wording: Wording, game: &GameView<'_>, review: &Review, page: u16) -> Screen {
    let pages: Vec<_> = review.verdicts.chunks(ROUNDS_PER_PAGE).collect();
    let page = page.min(pages.len().saturating_sub(1) as u16);
    let verdicts = pages.get(usize::from(page)).copied().unwrap_or_default();

    let clues: Vec<_> = verdicts.iter().map(|verdict| verdict.clue).collect();
    let mut rounds = Vec::new();
    for (row, verdict) in rows(wording, &clues).into_iter().zip(verdicts) {
        let (figures, remarks) = verdict_lines(wording, verdict);
        let hinted = if game.hints.helped(verdict.clue.round) { " 💡" } else { "" };
        rounds.extend([format!("**`{row}`**{hinted}"), figures]);
        rounds.extend(remarks.iter().map(small_print));
    }
    let lesson =
        vec![format!("**{}**", say!(wording, "review-lesson")), lesson(wording, review.lesson)];
    let embed = Embed {
        title: format!("🎓 {}", say!(wording, "review-title", secret = review.secret.to_string())),
        body: paragraphs([rounds, lesson, vec![coachs_game(wording, review)]]),
        footer: Some(say!(wording, "review-footer")),
        tone: Tone::Info,
    };

    let turn = |key, page| {
        Style::Secondary.button(say!(wording, key), Control::Review(game.setup.id, Some(page)))
    };
    let earlier = page.checked_sub(1).map(|page| turn("button-earlier", page));
    let later = (usize::from(page) + 1 < pages.len()).then(|| turn("button-later", page + 1));
    Screen { file: Some(picture(wording, review)), ..Screen::embed(embed) }
        .with_buttons(earlier.into_iter().chain(later))
}

fn picture(wording: Wording, review: &Review) -> File {
    let from_start = |left: Vec<usize>| [vec![review.secrets], left].concat();
    let player = from_start(review.verdicts.iter().map(|verdict| verdict.after).collect());
    let coach = from_start(review.coach.iter().map(|&(_, left)| left).collect());
    // Alternative text has a limit, and a long game's tail is flat.
    let list = |left: &[usize]| {
        left.iter().take(30).map(|&count| thousands(wording, count)).collect::<Vec<_>>().join("; ")
    };
    let alt = say!(wording, "chart-alt", player = list(&player), coach = list(&coach));
    File {
        name: "chart.png".to_owned(),
        bytes: chart::draw(wording, &player, &coach),
        alt: Some(alt),
    }
}
