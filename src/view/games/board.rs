//! A game's board.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};

use crate::view::parts::buttons::secondary;
use crate::view::parts::rows::{ASSIST, BULL, COW, assist_mark};
use crate::view::parts::text::{SHORT_NAME, bold, join, name, paragraphs, small_print};

use super::clues::{guess_rows, keyboard, pins, progress};
use super::ending::ending;
use super::modes::{next_steps, opening, title};
use crate::common::{Wording, say};
use crate::modes::{GameView, Outcome, Ownership};
use crate::protocol::{Action, Button, KeypadStep, NotesStep, Screen, Style, Target, Tone};
use crate::rules::Kind;
use crate::view::coach;
use crate::view::parts::phrases::rules_line;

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
    let rules =
        (total == 0 || is_set || !is_usual).then(|| small_print(rules_line(wording, rules)));
    let rows =
        if is_fresh { opening(wording, game) } else { guess_rows(wording, game, shown.clone()) };
    let (bottom, buttons) = match &game.end {
        None => (
            chain![keyboard(wording, game), [status(wording, game)]].collect(),
            actions(wording, game),
        ),
        Some(end) => (ending(wording, game, end), next_steps(wording, game, &extras)),
    };
    let tone = match &game.end {
        None if game.clues.attempts_left() == 1 && !is_set => Tone::Urgent,
        None => Tone::Playing,
        Some(end) if end.outcome == Outcome::Won => Tone::Won,
        Some(_) => Tone::Ended,
    };
    let body = paragraphs([chain![rules, rows, bottom].collect(), extras.below]);
    let footer = (game.setup.for_newcomer && game.end.is_none()).then(|| legend(wording, game));

    let pager = |key, page| secondary(wording, key, Action::Page(game.setup.id, page));
    let earlier = (shown.start > 0).then(|| pager("button-earlier", page + 1));
    let later = page.checked_sub(1).map(|page| pager("button-later", page));
    let study =
        game.open_list.map(|list| secondary(wording, "button-study", Action::List(list, None)));
    let text = (!extras.notes.is_empty()).then(|| extras.notes.join("\n"));
    let title = title(wording, game) + assist_mark(game.is_assisted);
    let screen = Screen::info(title, body).with_text(text).with_footer(footer).with_tone(tone);
    let screen = buttons.into_iter().fold(screen, Screen::with_buttons);
    screen.with_buttons([earlier, later, study]).with_buttons(extras.offers)
}

/// The one line under a running game.
fn status(wording: Wording, game: &GameView<'_>) -> String {
    let count = game.hints.charged();
    let hints = (count > 0)
        .then(|| hint_takers(wording, game).unwrap_or_else(|| say!(wording, "hint-count", count)));
    let progress = match game.setup.mode {
        mode if !mode.properties().has_one_answer => bold(progress(wording, game)),
        mode if mode.daily().is_some() => format!("⏱️ **{}**", say!(wording, "logic-task")),
        _ => bold(say!(wording, "logic-task")),
    };
    join(" · ", [Some(progress), pins(wording, game), hints.map(|hints| format!("💡 {hints}"))])
}

/// Who spent the points of a game that the channel shares.
fn hint_takers(wording: Wording, game: &GameView<'_>) -> Option<String> {
    if game.setup.mode.ownership() != Ownership::Channel {
        return None;
    }
    let players = game.turns.iter().map(|turn| &turn.player).chain([&game.setup.starter]);
    let takers = players.filter(|player| game.hints.0.iter().any(|hint| hint.player == player.id));
    let takers = BTreeMap::from_iter(takers.map(|one| (one.id, name(wording, one, SHORT_NAME))));
    let more = (takers.len() > TAKERS_NAMED).then(|| "…".to_owned());
    let names = takers.into_values().take(TAKERS_NAMED).chain(more).join(" · ");
    (!names.is_empty()).then(|| say!(wording, "hint-takers", names))
}

pub fn legend(wording: Wording, game: &GameView<'_>) -> String {
    let kind = game.clues.rules().kind();
    let assist = game.assist.map(|is_on| if is_on { "assist-legend" } else { "assist-offer" });
    let assist = assist.map(|key| format!("{ASSIST} {}", say!(wording, key)));
    let [bull, cow, counts] =
        ["legend-bull", "legend-cow", "legend-counts"].map(|key| say!(wording, key, kind));
    chain![[format!("{BULL} {bull}"), format!("{COW} {cow}"), counts], assist].join("\n")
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
        let free = coach::has_colours_to_explain(game).then(|| say!(wording, "button-hint"));
        let label = free.unwrap_or_else(|| coach::hint_label(wording, game, "button-hint"));
        Button::new(label, Action::Hint(Target::Game(id), None))
    });
    let assist = game.assist.map(|is_on| coach::assist_button(wording, id, is_on));
    let give_up = Some(secondary(wording, "button-give-up", Action::AskToGiveUp(id)));
    vec![play, [hint, assist, help, give_up].into_iter().flatten().collect()]
}

fn offers_hint(game: &GameView<'_>) -> bool {
    game.hint_price.is_some() && game.end.is_none() && (game.has_meaning || !game.turns.is_empty())
}
