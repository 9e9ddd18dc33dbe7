//! The hint and the review.

use super::chart;
use super::reasons::Narrator;
use super::text::{coachs_game, hint_lines, lesson, praise, verdict_lines};
use crate::common::{Wording, say};
use crate::guild::word_lists::MAX_MEANING_CHARS;
use crate::modes::{GameView, HintPrice, Outcome};
use crate::protocol::{Control, Embed, File, Screen, Style, Tone};
use crate::ranking::{GUESSES_PER_HINT, HINT_PERCENT};
use crate::solver::reasons::Explanation;
use crate::solver::{Hint, Review};
use crate::view::parts::phrases::{meaning_line, rows};
use crate::view::parts::text::{escape, paragraphs, small_print, thousands};

const ROUNDS_PER_PAGE: usize = 8;

pub fn hint(wording: Wording, game: &GameView<'_>, hint: &Hint, meaning: Option<&str>) -> Screen {
    let mut lines = hint_lines(Narrator::of(wording, game), hint);
    // A spoiler lets the player take the reasons without it.
    lines.extend(meaning.map(|meaning| {
        format!(
            "📖 {}",
            say!(
                wording,
                "board-meaning",
                meaning = format!("||{}||", escape(meaning, MAX_MEANING_CHARS))
            )
        )
    }));
    let text = lines.join("\n");
    let more = hint.advice.is_none().then(|| {
        let label = hint_label(wording, game, "button-suggest");
        Style::Secondary.button(label, Control::Suggest(game.setup.id, game.clues.list().len() + 1))
    });
    Screen::text(format!("💡 {text}\n-# {}", cost(wording, game))).with_buttons(more)
}

pub fn meaning(wording: Wording, meaning: &str) -> Screen {
    Screen::text(meaning_line(wording, meaning))
}

/// The first steps toward a logic puzzle's answer.
pub fn steps(wording: Wording, game: &GameView<'_>, shown: &Explanation, has_more: bool) -> Screen {
    let body = Narrator::of(wording, game).explain(shown).join("\n\n");
    let title = format!("💡 {}", say!(wording, "logic-solution"));
    let more = has_more.then(|| {
        Style::Secondary
            .button(hint_label(wording, game, "button-next-step"), Control::Hint(game.setup.id))
    });
    Screen::embed(Embed { title, body, footer: Some(cost(wording, game)), tone: Tone::Info })
        .with_buttons(more)
}

/// A label with the price of the hint that its button gives.
pub fn hint_label(wording: Wording, game: &GameView<'_>, key: &str) -> String {
    match game.hint_price {
        Some(price) if price == HintPrice::Free || price.kept_after(game.hints.charged()) == 0 => {
            say!(wording, key)
        }
        Some(HintPrice::Guesses) => say!(
            wording,
            "button-priced-in-guesses",
            label = say!(wording, key),
            guesses = GUESSES_PER_HINT
        ),
        _ => say!(wording, "button-priced", label = say!(wording, key), percent = HINT_PERCENT),
    }
}

pub fn cost(wording: Wording, game: &GameView<'_>) -> String {
    let count = game.hints.charged();
    let price = game.hint_price.unwrap_or(HintPrice::Free);
    let is_lost = game.end.as_ref().is_some_and(|end| end.outcome != Outcome::Won);
    let key = match price {
        _ if is_lost => "hint-count",
        HintPrice::Free => "hint-count",
        HintPrice::Points | HintPrice::PuzzlePoints => "hint-cost",
        HintPrice::PointsAndAverage => "hint-cost-and-average",
        HintPrice::Guesses => "hint-cost-in-guesses",
    };
    say!(
        wording,
        key,
        count = count,
        percent = price.kept_after(count),
        guesses = count * GUESSES_PER_HINT
    )
}

pub fn review(wording: Wording, game: &GameView<'_>, review: &Review, page: u16) -> Screen {
    let pages: Vec<_> = review.verdicts.chunks(ROUNDS_PER_PAGE).collect();
    let page = page.min(pages.len().saturating_sub(1) as u16);
    let verdicts = pages.get(usize::from(page)).copied().unwrap_or_default();

    let clues: Vec<_> = verdicts.iter().map(|verdict| verdict.clue.clone()).collect();
    let narrator = Narrator::of(wording, game);
    let mut rounds = Vec::new();
    for (row, verdict) in rows(wording, &clues).into_iter().zip(verdicts) {
        let (figures, remarks) = verdict_lines(narrator, verdict);
        let hinted = if game.hints.helped(verdict.clue.round) { " 💡" } else { "" };
        let letters = verdict
            .clue
            .guess
            .hidden_letters()
            .map(|letters| format!(" `{letters}`"))
            .unwrap_or_default();
        rounds.extend([format!("**`{row}`**{letters}{hinted}"), figures]);
        rounds.extend(remarks.iter().map(small_print));
    }
    let heading = |key| vec![format!("**{}**", say!(wording, key))];
    let praise =
        praise(wording, review).map(|line| [heading("review-praise"), vec![line]].concat());
    let lesson = [heading("review-lesson"), lesson(narrator, review)].concat();
    let embed = Embed {
        title: format!("🎓 {}", say!(wording, "review-title", secret = review.secret.to_string())),
        body: paragraphs([
            rounds,
            praise.unwrap_or_default(),
            lesson,
            vec![coachs_game(narrator, review)],
        ]),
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
