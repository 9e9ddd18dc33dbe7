//! A game's board.

use std::collections::BTreeMap;

use crate::view::parts::buttons::secondary;
use crate::view::parts::rows::{ASSIST, BULL, COW, assist_mark};

use super::clues::{guess_rows, keyboard, pins, progress};
use super::ending::ending;
use super::modes::{next_steps, opening, title};
use crate::common::{Wording, say};
use crate::modes::{GameView, Outcome, Ownership};
use crate::protocol::{Action, Button, Embed, KeypadStep, NotesStep, Screen, Style, Target, Tone};
use crate::rules::Kind;
use crate::view::coach;
use crate::view::parts::phrases::{self, rules_line};
use crate::view::parts::text::{SHORT_NAME, join, name, paragraphs, small_print};

pub const GUESSES_PER_PAGE: usize = 15;
const TAKERS_NAMED: usize = 8;

/// What a board shows besides its game.
#[derive(Default)]
pub struct BoardExtras {
    /// Counted back from the latest guesses.
    pub page: u16,
    /// Where it is shown. A daily may have begun elsewhere.
    pub is_in_server: bool,
    /// Whether a daily's date is still open there.
    pub is_todays: bool,
    /// The lines above the board, and those below it.
    pub notes: Vec<String>,
    pub below: Vec<String>,
    /// A last row of buttons.
    pub offers: Vec<Button>,
}

impl BoardExtras {
    /// Adds a question, and the button that says yes.
    pub fn offer(&mut self, (question, yes): (String, Button)) {
        self.notes.push(question);
        self.offers.push(yes);
    }

    pub fn note(note: Option<String>) -> Self {
        Self { notes: Vec::from_iter(note), ..Self::default() }
    }
}

pub fn board(wording: Wording, game: &GameView<'_>, extras: BoardExtras) -> Screen {
    let total = game.clues.list().len();
    let page = extras.page.min((total.saturating_sub(1) / GUESSES_PER_PAGE) as u16);
    let end = total - usize::from(page) * GUESSES_PER_PAGE;
    let shown = end.saturating_sub(GUESSES_PER_PAGE)..end;

    let rules = game.clues.rules();
    let is_fresh = total == 0 && game.end.is_none();
    // The rows show the length, and a player knows the usual rules.
    let language = rules.vocabulary().language();
    let is_usual = language.is_none_or(|language| wording.tag().parse() == Ok(language))
        && rules.repeats() == (rules.kind() == Kind::Words)
        && !(rules.leading_zero() || rules.hard() || rules.adversary());
    let is_set = game.setup.mode.properties().has_one_answer && game.end.is_none();
    let mut top = Vec::from_iter(
        (total == 0 || is_set || !is_usual).then(|| small_print(rules_line(wording, rules))),
    );
    top.extend(if is_fresh {
        opening(wording, game)
    } else {
        guess_rows(wording, game, shown.clone())
    });
    let (bottom, tone) = match &game.end {
        None => {
            let is_last = game.clues.attempts_left() == 1 && !is_set;
            (
                Vec::from_iter(keyboard(wording, game).into_iter().chain([status(wording, game)])),
                if is_last { Tone::Urgent } else { Tone::Playing },
            )
        }
        Some(end) => (
            ending(wording, game, end),
            if end.outcome == Outcome::Won { Tone::Won } else { Tone::Ended },
        ),
    };
    let body = paragraphs([[top, bottom].concat(), extras.below.clone()]);
    let footer = (game.setup.for_newcomer && game.end.is_none()).then(|| legend(wording, game));

    let pager = |key, page| secondary(wording, key, Action::Page(game.setup.id, page));
    let earlier = (shown.start > 0).then(|| pager("button-earlier", page + 1));
    let later = page.checked_sub(1).map(|page| pager("button-later", page));
    let study =
        game.open_list.map(|list| secondary(wording, "button-study", Action::List(list, None)));
    let rows = if game.end.is_some() {
        next_steps(wording, game, &extras)
    } else {
        actions(wording, game)
    };
    let text = (!extras.notes.is_empty()).then(|| extras.notes.join("\n"));
    let screen = Screen {
        text,
        ..Screen::embed(Embed {
            title: title(wording, game) + assist_mark(game.is_assisted),
            body,
            footer,
            tone,
        })
    };
    rows.into_iter()
        .fold(screen, Screen::with_buttons)
        .with_buttons(earlier.into_iter().chain(later).chain(study))
        .with_buttons(extras.offers)
}

/// The one line under a running game.
fn status(wording: Wording, game: &GameView<'_>) -> String {
    let count = game.hints.charged();
    let hints = (count > 0)
        .then(|| hint_takers(wording, game).unwrap_or_else(|| say!(wording, "hint-count", count)));
    let progress = match game.setup.mode {
        mode if !mode.properties().has_one_answer => format!("**{}**", progress(wording, game)),
        mode => format!(
            "{}**{}**",
            if mode.daily().is_some() { "⏱️ " } else { "" },
            say!(wording, "logic-task")
        ),
    };
    join(" · ", [Some(progress), pins(wording, game), hints.map(|hints| format!("💡 {hints}"))])
}

/// Who spent the points of a game that the channel shares.
fn hint_takers(wording: Wording, game: &GameView<'_>) -> Option<String> {
    if game.setup.mode.ownership() != Ownership::Channel {
        return None;
    }
    let players = game.turns.iter().map(|turn| &turn.player).chain([&game.setup.starter]);
    let takers: BTreeMap<_, _> = players
        .filter(|player| game.hints.0.iter().any(|hint| hint.player == player.id))
        .map(|player| (player.id, player))
        .collect();
    let names: Vec<_> = takers
        .values()
        .take(TAKERS_NAMED)
        .map(|player| name(wording, player, SHORT_NAME))
        .chain((takers.len() > TAKERS_NAMED).then(|| "…".to_owned()))
        .collect();
    (!names.is_empty()).then(|| say!(wording, "hint-takers", names = names.join(" · ")))
}

pub fn legend(wording: Wording, game: &GameView<'_>) -> String {
    let kind = game.clues.rules().kind();
    let assist = game.assist.map(|is_on| {
        format!(
            "\n{ASSIST} {}",
            say!(wording, if is_on { "assist-legend" } else { "assist-offer" })
        )
    });
    let [bull, cow] = phrases::legend(wording, kind);
    format!(
        "{BULL} {bull}\n{COW} {cow}\n{}",
        say!(wording, "legend-counts", kind = <&str>::from(kind))
    ) + &assist.unwrap_or_default()
}

fn actions(wording: Wording, game: &GameView<'_>) -> Vec<Vec<Button>> {
    let id = game.setup.id;
    let mode = game.setup.mode.properties();
    if !mode.has_own_board {
        return Vec::new();
    }
    let guess = say!(wording, if mode.has_one_answer { "button-answer" } else { "button-guess" });
    let mut play = vec![Style::Primary.button(guess, Action::GuessForm(id))];
    if game.clues.rules().kind() == Kind::Numbers {
        play.push(secondary(wording, "button-keypad", Action::Keypad(id, KeypadStep::Open)));
    }
    // There is nothing to note before the first guess.
    let help =
        game.setup.for_newcomer.then(|| secondary(wording, "button-help", Action::Help(None)));
    if (help.is_none() || !game.turns.is_empty()) && game.assist != Some(true) {
        play.push(secondary(wording, "button-notes", Action::Notes(id, NotesStep::Open)));
    }
    let hint = offers_hint(game).then(|| {
        let is_free = coach::has_colours_to_explain(game);
        let label = if is_free {
            say!(wording, "button-hint")
        } else {
            coach::hint_label(wording, game, "button-hint")
        };
        Style::Secondary.button(label, Action::Hint(Target::Game(id), None))
    });
    let assist = game.assist.map(|is_on| coach::assist_button(wording, id, is_on));
    let give_up = Some(secondary(wording, "button-give-up", Action::AskToGiveUp(id)));
    vec![play, [hint, assist, help, give_up].into_iter().flatten().collect()]
}

fn offers_hint(game: &GameView<'_>) -> bool {
    game.hint_price.is_some() && game.end.is_none() && (game.has_meaning || !game.turns.is_empty())
}
