//! The board: the face of a game.

use std::ops::Range;

use super::phrases::{kind_name, rows, rules_line, verdict};
use super::screen::Card;
use super::text::{FULL_NAME, name, paragraphs};
use super::{Button, Screen, Style, Tone, Wording, coach, say};
use crate::modes::{EndView, GameView, Mode, Outcome};
use crate::ranking::{Credit, HINT_PERCENT, LeaderboardQuery};
use crate::request::Control;
use crate::rules::{Clues, Score, meaning};

const ROUNDS_PER_PAGE: usize = 15;
const LETTERS_PER_LINE: usize = 13;
const HELPERS_NAMED: usize = 5;
/// About what a phone fits on a line, in fixed-width characters.
const LINE_WIDTH: usize = 40;
const BULL_PEG: &str = "●";
const COW_PEG: &str = "○";

/// `page` counts back from the latest rounds.
pub fn board(wording: Wording, game: &GameView<'_>, page: u16) -> Screen {
    let total = game.clues.list().len();
    let page = page.min((total.saturating_sub(1) / ROUNDS_PER_PAGE) as u16);
    let end = total - usize::from(page) * ROUNDS_PER_PAGE;
    let shown = end.saturating_sub(ROUNDS_PER_PAGE)..end;

    let rules = format!("-# {}", rules_line(wording, game.clues.rules()));
    let rounds = rounds(wording, game, shown.clone());
    let (body, footer, tone) = match &game.end {
        None => {
            let left = game.clues.attempts_left();
            let attempts = format!("**{}**", say!(wording, "board-attempts-left", count = left));
            let status = [duds(wording, game.clues), vec![attempts], hints(wording, game)].concat();
            let top =
                [vec![rules], if total == 0 { opening(wording, game) } else { rounds }].concat();
            let legend = game.setup.for_newcomer.then(|| legend(wording, game));
            (
                paragraphs([top, status]),
                legend,
                if left == 1 { Tone::Urgent } else { Tone::Playing },
            )
        }
        Some(end) => {
            let tone = if end.outcome == Outcome::Won { Tone::Won } else { Tone::Ended };
            (
                paragraphs([
                    [vec![rules], rounds].concat(),
                    [ending(wording, game, end), hints(wording, game)].concat(),
                ]),
                None,
                tone,
            )
        }
    };

    let pager =
        |key, page| Style::Secondary.button(say!(wording, key), Control::Page(game.setup.id, page));
    let earlier = (shown.start > 0).then(|| pager("button-earlier", page + 1));
    let later = page.checked_sub(1).map(|page| pager("button-later", page));
    Screen::card(Card { title: title(wording, game), body, footer, tone })
        .with_buttons(actions(wording, game))
        .with_buttons(earlier.into_iter().chain(later))
}

fn title(wording: Wording, game: &GameView<'_>) -> String {
    let kind = kind_name(wording, game.clues.rules().kind());
    let title = match game.setup.mode {
        Mode::Solo => {
            say!(
                wording,
                "board-title-solo",
                kind = kind,
                name = name(wording, &game.setup.starter, 16)
            )
        }
        Mode::Channel => say!(wording, "board-title-channel", kind = kind),
    };
    format!("🐮 {title}")
}

fn opening(wording: Wording, game: &GameView<'_>) -> Vec<String> {
    let kind = <&str>::from(game.clues.rules().kind());
    let mut lines = vec![say!(wording, "board-opening", kind = kind)];
    lines.extend((game.setup.mode == Mode::Channel).then(|| say!(wording, "board-open-to-all")));
    lines.push(say!(wording, "board-how-to-guess"));
    lines
}

fn rounds(wording: Wording, game: &GameView<'_>, shown: Range<usize>) -> Vec<String> {
    let (total, clues) = (game.clues.list().len(), &game.clues.list()[shown.clone()]);
    let mut lines = Vec::new();
    if shown.len() < total {
        let (first, last) = (shown.start + 1, shown.end);
        lines.push(format!(
            "-# {}",
            say!(wording, "board-rounds", first = first, last = last, total = total)
        ));
    }
    for (row, clue) in rows(wording, clues).into_iter().zip(clues) {
        let aside = match game.setup.mode {
            Mode::Solo => pegs(clue.score),
            Mode::Channel => {
                let room = LINE_WIDTH.saturating_sub(row.chars().count() + 4).max(5);
                name(wording, &game.guessers[clue.round - 1], room)
            }
        };
        let is_latest = clue.round == total;
        let row = if is_latest { format!("**`{row}`**") } else { format!("`{row}`") };
        let parts = [
            (&*row, true),
            (&aside, !aside.is_empty()),
            ("💡", game.hints.helped(clue.round)),
            ("◂", is_latest),
        ];
        lines.push(
            parts
                .iter()
                .filter(|(_, is_shown)| *is_shown)
                .map(|(part, _)| *part)
                .collect::<Vec<_>>()
                .join(" "),
        );
    }
    lines
}

fn pegs(score: Score) -> String {
    BULL_PEG.repeat(score.bulls.into()) + &COW_PEG.repeat(score.cows.into())
}

/// The pile in words, then the alphabet with a gap for each dud.
fn duds(wording: Wording, clues: &Clues) -> Vec<String> {
    let duds = clues.duds();
    if duds.is_empty() {
        return Vec::new();
    }
    let key = |symbol| {
        if duds.contains(symbol) { "·".to_owned() } else { char::from(symbol).to_string() }
    };
    let keys: Vec<_> = clues.rules().kind().alphabet().map(key).collect();
    // A long pile breaks where we choose, not where the phone does.
    let pile: Vec<_> = duds.iter().map(|dud| char::from(dud).to_string()).collect();
    let pile: Vec<_> =
        pile.chunks(LETTERS_PER_LINE).map(|line| format!("**{}**", line.join(" "))).collect();
    let mut lines = vec![format!("🚫 {}", say!(wording, "board-duds", symbols = pile.join("\n")))];
    lines.extend(keys.chunks(LETTERS_PER_LINE).map(|line| format!("`{}`", line.join(" "))));
    lines
}

fn hints(wording: Wording, game: &GameView<'_>) -> Vec<String> {
    Vec::from_iter(
        (game.hints.charged() > 0).then(|| format!("-# 💡 {}", coach::cost(wording, game))),
    )
}

fn legend(wording: Wording, game: &GameView<'_>) -> String {
    let kind = <&str>::from(game.clues.rules().kind());
    let (bull, cow) =
        (say!(wording, "legend-bull", kind = kind), say!(wording, "legend-cow", kind = kind));
    match game.setup.mode {
        Mode::Solo => format!("{BULL_PEG} {bull}\n{COW_PEG} {cow}"),
        Mode::Channel => format!("{bull}\n{cow}"),
    }
}

fn ending(wording: Wording, game: &GameView<'_>, end: &EndView) -> Vec<String> {
    let guesses = game.clues.list().len();
    let verdict = verdict(wording, end.outcome, guesses);
    let mut secret = say!(wording, "board-secret", secret = format!("**{}**", end.secret));
    if let Some(meaning) = meaning(end.secret) {
        secret += &format!("\n📖 {}", say!(wording, "board-meaning", meaning = meaning));
    }
    let (Outcome::Won, [finder, ..]) = (end.outcome, &end.credits[..]) else {
        return vec![format!("**{verdict}**"), secret];
    };
    let mut lines = vec![format!("### 🎉 {verdict}"), secret];
    match game.setup.mode {
        Mode::Solo => {
            let par = game.clues.rules().par();
            let key = if finder.over_par.is_some_and(|over| over < 0) {
                "board-under-par"
            } else {
                "board-over-par"
            };
            let par = say!(wording, key, par = format!("{:.1}", f64::from(par) / 100.0));
            lines.push(format!(
                "⭐ **{}** · {par}",
                say!(wording, "board-points", points = finder.points)
            ));
        }
        Mode::Channel => lines.extend(shares(wording, game, &end.credits)),
    }
    lines
}

/// The finder comes first.
fn shares(wording: Wording, game: &GameView<'_>, credits: &[Credit]) -> Vec<String> {
    let (named, rest) = credits.split_at(credits.len().min(1 + HELPERS_NAMED));
    let share = |(index, credit): (usize, &Credit)| {
        let player = game.guessers.iter().find(|guesser| guesser.id == credit.player)?;
        let name = name(wording, player, FULL_NAME / 2);
        let points = say!(wording, "board-points", points = credit.points);
        Some(match index {
            0 => format!("🏆 **{points}** · {}", say!(wording, "board-found-by", name = name)),
            _ => format!("⭐ **{points}** · {name}"),
        })
    };
    let more = rest.first().map(|credit| {
        format!(
            "⭐ {}",
            say!(wording, "board-more-helpers", points = credit.points, count = rest.len())
        )
    });
    named.iter().enumerate().filter_map(share).chain(more).collect()
}

fn actions(wording: Wording, game: &GameView<'_>) -> Vec<Button> {
    let id = game.setup.id;
    if game.end.is_none() {
        let help = || Style::Secondary.button(say!(wording, "button-help"), Control::Help);
        let mut buttons =
            vec![Style::Primary.button(say!(wording, "button-guess"), Control::Guess(id))];
        let hint = say!(wording, "button-hint", percent = HINT_PERCENT);
        buttons.push(Style::Secondary.button(hint, Control::Hint(id)));
        buttons.push(
            Style::Secondary.button(say!(wording, "button-give-up"), Control::AskToGiveUp(id)),
        );
        buttons.extend((game.setup.for_newcomer && game.guessers.is_empty()).then(help));
        return buttons;
    }
    let mut buttons =
        vec![Style::Primary.button(say!(wording, "button-play-again"), Control::PlayAgain(id))];
    buttons
        .push(Style::Secondary.button(say!(wording, "button-review"), Control::Review(id, None)));
    if game.setup.place.server.is_some() {
        let control = Control::Leaderboard(LeaderboardQuery::default(), None);
        buttons.push(Style::Secondary.button(say!(wording, "button-leaderboard"), control));
    }
    buttons
}
