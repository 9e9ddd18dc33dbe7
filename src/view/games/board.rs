//! A game's board.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::ending::ending;
use super::logic;
use super::modes::{next_steps, opening, title};
use crate::common::{Wording, say};
use crate::modes::{GameView, Outcome, Ownership};
use crate::protocol::{Button, Control, Embed, Screen, Style, Tone};
use crate::ranking::HINT_PERCENT;
use crate::rules::{Clues, Score, Word};
use crate::view::coach;
use crate::view::parts::phrases::{self, rows, rules_line};
use crate::view::parts::text::{name, paragraphs, small_print};

pub const ROUNDS_PER_PAGE: usize = 15;
const LETTERS_PER_LINE: usize = 13;
/// A large alphabet can pile up more duds than a board has room for.
const MAX_DUD_LINES: usize = 5;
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

    let mut top = vec![small_print(rules_line(wording, game.clues.rules()))];
    let is_fresh = total == 0 && game.end.is_none();
    top.extend(if is_fresh {
        opening(wording, game)
    } else {
        rounds(wording, game, shown.clone())
    });
    let (bottom, tone) = match &game.end {
        None if game.setup.mode.properties().has_one_answer => {
            (logic::task(wording), Tone::Playing)
        }
        None => {
            let left = game.clues.attempts_left();
            let attempts = format!("**{}**", say!(wording, "board-attempts-left", count = left));
            let status = [duds(wording, game.clues), alphabet(game.clues), vec![attempts]].concat();
            (status, if left == 1 { Tone::Urgent } else { Tone::Playing })
        }
        Some(end) => (
            ending(wording, game, end),
            if end.outcome == Outcome::Won { Tone::Won } else { Tone::Ended },
        ),
    };
    let hints = (game.hints.charged() > 0)
        .then(|| small_print(format!("💡 {}", coach::cost(wording, game))));
    let body = paragraphs([top, [bottom, Vec::from_iter(hints)].concat()]);
    let footer = (game.setup.for_newcomer && game.end.is_none()).then(|| legend(wording, game));

    let pager =
        |key, page| Style::Secondary.button(say!(wording, key), Control::Page(game.setup.id, page));
    let earlier = (shown.start > 0).then(|| pager("button-earlier", page + 1));
    let later = page.checked_sub(1).map(|page| pager("button-later", page));
    let rows =
        if game.end.is_some() { next_steps(wording, game) } else { vec![actions(wording, game)] };
    let screen = Screen::embed(Embed { title: title(wording, game), body, footer, tone });
    rows.into_iter()
        .fold(screen, Screen::with_buttons)
        .with_buttons(earlier.into_iter().chain(later))
}

pub fn rounds(wording: Wording, game: &GameView<'_>, shown: Range<usize>) -> Vec<String> {
    let (total, clues) = (game.clues.list().len(), &game.clues.list()[shown.clone()]);
    let mut lines = Vec::new();
    if shown.len() < total {
        let (first, last) = (shown.start + 1, shown.end);
        lines.push(small_print(say!(
            wording,
            "board-rounds",
            first = first,
            last = last,
            total = total
        )));
    }
    for (row, clue) in rows(wording, clues).into_iter().zip(clues) {
        let (room, player) =
            (LINE_WIDTH.saturating_sub(row.width() + 4), &game.turns[clue.round - 1].player);
        let beside = match game.setup.mode.ownership() {
            Ownership::Solo if room < game.clues.rules().length().into() => String::new(),
            Ownership::Solo => pegs(clue.score),
            Ownership::Channel => name(wording, player, room.max(5)),
        };
        // The givens of a logic puzzle are all alike.
        let is_latest = clue.round == total
            && (player.id.is_person() || !game.setup.mode.properties().has_one_answer);
        let mut parts = vec![if is_latest { format!("**`{row}`**") } else { format!("`{row}`") }];
        parts.extend((!beside.is_empty()).then_some(beside));
        parts.extend(game.hints.helped(clue.round).then(|| "💡".to_owned()));
        parts.extend(is_latest.then(|| "◂".to_owned()));
        lines.push(parts.join(" "));
    }
    lines
}

fn pegs(score: Score) -> String {
    BULL_PEG.repeat(score.bulls.into()) + &COW_PEG.repeat(score.cows.into())
}

pub fn duds(wording: Wording, clues: &Clues<Word>) -> Vec<String> {
    let duds = Vec::from_iter(clues.duds());
    // A long pile breaks where we choose, not where the phone does.
    let mut pile: Vec<_> =
        duds.chunks(LETTERS_PER_LINE).map(|line| format!("**{}**", line.join(" "))).collect();
    if pile.len() > MAX_DUD_LINES {
        pile.splice(MAX_DUD_LINES.., ["…".to_owned()]);
    }
    Vec::from_iter(
        (!pile.is_empty())
            .then(|| format!("🚫 {}", say!(wording, "board-duds", symbols = pile.join("\n")))),
    )
}

/// Shows the alphabet with a gap for each dud, once there is a dud.
fn alphabet(clues: &Clues<Word>) -> Vec<String> {
    let duds = clues.duds();
    let Some(alphabet) = clues.rules().vocabulary().alphabet().filter(|_| !duds.is_empty()) else {
        return Vec::new();
    };
    let symbols = alphabet.map(|symbol| char::from(symbol).to_string());
    let keys: Vec<_> =
        symbols.map(|key| if duds.contains(&*key) { "·".to_owned() } else { key }).collect();
    keys.chunks(LETTERS_PER_LINE).map(|line| format!("`{}`", line.join(" "))).collect()
}

pub fn legend(wording: Wording, game: &GameView<'_>) -> String {
    let [bull, cow] = phrases::legend(wording, game.clues.rules().kind());
    match game.setup.mode.ownership() {
        Ownership::Solo => format!("{BULL_PEG} {bull}\n{COW_PEG} {cow}"),
        Ownership::Channel => format!("{bull}\n{cow}"),
    }
}

fn actions(wording: Wording, game: &GameView<'_>) -> Vec<Button> {
    let (id, secondary) =
        (game.setup.id, |key, control| Style::Secondary.button(say!(wording, key), control));
    if !game.setup.mode.properties().has_own_board {
        return Vec::new();
    }
    let guess = say!(
        wording,
        if game.setup.mode.properties().has_one_answer { "button-answer" } else { "button-guess" }
    );
    let hint = || {
        Style::Secondary
            .button(say!(wording, "button-hint", percent = HINT_PERCENT), Control::Hint(id))
    };
    let mut buttons = vec![Style::Primary.button(guess, Control::Guess(id))];
    buttons.extend(game.offers_hints.then(hint));
    buttons.push(secondary("button-give-up", Control::AskToGiveUp(id)));
    let is_new = game.setup.for_newcomer && game.turns.is_empty();
    buttons.extend(is_new.then(|| secondary("button-help", Control::Help)));
    buttons
}
