//! The words and buttons that differ from one mode to the next.

use itertools::chain;
use strum::VariantArray;

use super::BoardExtras;
use crate::common::{Wording, say};
use crate::modes::{CupRound, DailyKind, EndView, Format, GameSetup, GameView, Mode, Outcome};
use crate::protocol::{Action, Button, Style};
use crate::ranking::{LeaderboardQuery, Measure};
use crate::rules::SecretShape;
use crate::solver::Level;
use crate::view::coach::assist_button;
use crate::view::dailies;
use crate::view::parts::phrases::{format_name, jamo_examples, kind_name};
use crate::view::parts::text::{FULL_NAME, SHORT_NAME, escape, name, plain_name, shorten};

pub fn title(wording: Wording, game: &GameView<'_>) -> String {
    let list = game.setup.list.as_deref().map(|list| escape(list, SHORT_NAME));
    let kind = list.unwrap_or_else(|| kind_name(wording, game.clues.rules().kind()));
    let name = name(wording, &game.setup.starter, SHORT_NAME);
    let title = match game.setup.mode {
        Mode::Daily(daily) => return dailies::title(wording, daily),
        Mode::Cup(round) => {
            return round_title(wording, &escape(cup_name(game.setup), FULL_NAME), round);
        }
        Mode::Logic(level) => return format!("🧩 {}", puzzle_name(wording, level)),
        Mode::Solo | Mode::Duel(_) => say!(wording, "board-title-solo", kind, name),
        Mode::Channel => say!(wording, "board-title-channel", kind),
        Mode::Hosted => say!(wording, "board-title-hosted", kind, name),
        Mode::Race(_) => say!(wording, "board-title-race", kind, name),
    };
    format!("🐮 {title}")
}

fn round_title(wording: Wording, cup: &str, round: CupRound) -> String {
    format!("🏆 {cup} · {}", say!(wording, "cup-round", number = round.number, count = round.of))
}

fn cup_name(game: &GameSetup) -> &str {
    game.cup_name.as_deref().unwrap_or_default()
}

pub fn opening(wording: Wording, game: &GameView<'_>) -> Vec<String> {
    let kind = game.clues.rules().kind();
    let host = || name(wording, &game.setup.starter, SHORT_NAME);
    let is_new = game.setup.for_newcomer;
    let about = match game.setup.mode {
        Mode::Hosted => Some(say!(wording, "board-opening-hosted", name = host())),
        Mode::Daily(_) if game.is_extra_word => Some(say!(wording, "board-opening-extra-word")),
        Mode::Daily(_) => is_new.then(|| say!(wording, "board-opening-daily")),
        Mode::Cup(_) if game.setup.list.is_none() => Some(say!(wording, "board-opening-cup")),
        _ if game.clues.rules().adversary() => Some(say!(wording, "board-opening-adversary")),
        _ if game.setup.list.is_some() => Some(say!(wording, "board-opening-list")),
        _ => is_new.then(|| say!(wording, "board-opening", kind)),
    };
    let open = (game.setup.mode == Mode::Channel).then(|| say!(wording, "board-open-to-all"));
    let how = is_new.then(|| say!(wording, "board-how-to-guess"));
    [about, jamo_examples(wording, game.clues.rules()), open, how].into_iter().flatten().collect()
}

/// Tells a game from the others in its channel, on a button.
pub fn game_label(wording: Wording, game: &GameSetup) -> String {
    let name = plain_name(wording, &game.starter, SHORT_NAME);
    match game.mode {
        Mode::Solo => say!(wording, "label-solo-game", name),
        Mode::Channel | Mode::Hosted => say!(wording, "label-channel-game", name),
        Mode::Daily(today) => dailies::kind_name(wording, today.kind),
        Mode::Logic(level) => puzzle_name(wording, level),
        Mode::Cup(round) => round_title(wording, &shorten(cup_name(game), SHORT_NAME), round),
        Mode::Duel(_) => format_name(wording, Format::Duel),
        Mode::Race(_) => format_name(wording, Format::Race),
    }
}

pub fn offers_assist(game: &GameView<'_>) -> bool {
    let is_loss = |end: &EndView| matches!(end.outcome, Outcome::Lost | Outcome::GivenUp);
    game.assist == Some(false) && !game.turns.is_empty() && game.end.as_ref().is_some_and(is_loss)
}

pub fn next_steps(wording: Wording, game: &GameView<'_>, extras: &BoardExtras) -> Vec<Vec<Button>> {
    let id = game.setup.id;
    let in_server = extras.is_in_server;
    let primary = |key, action| Some(Style::Primary.button(say!(wording, key), action));
    let secondary = |key, action| Some(Button::new(say!(wording, key), action));
    let is_revealed = game.end.as_ref().is_some_and(|end| end.secret.is_some());
    let mode = game.setup.mode.properties();
    let can_review = is_revealed && (mode.review_among.is_some() || mode.has_one_answer);
    let review = if mode.has_one_answer { "logic-solution" } else { "button-review" };
    let review = secondary(review, Action::Review(Some(id), None)).filter(|_| can_review);
    let board = |measure| Action::Leaderboard(LeaderboardQuery::of(measure), None);
    let board = |measure| secondary("button-leaderboard", board(measure)).filter(|_| in_server);
    let (first, last) = match game.setup.mode {
        Mode::Solo | Mode::Channel => {
            let board = board(Measure::Points).filter(|_| game.setup.list.is_none());
            (primary("button-play-again", Action::PlayAgain(id)), board)
        }
        Mode::Logic(level) => {
            (primary("button-next-puzzle", Action::Puzzle(Some(level))), board(Measure::Puzzles))
        }
        Mode::Hosted => (primary("button-host", Action::Host(SecretShape::default(), None)), None),
        Mode::Daily(today) => (
            primary("button-share", Action::Share(id)),
            in_server.then(|| dailies::friends_button(wording, today)),
        ),
        Mode::Duel(_) | Mode::Race(_) => (None, None),
        Mode::Cup(CupRound { cup, number, of }) => {
            let has_more = number < of && !is_revealed;
            let key = if has_more { "button-next-round" } else { "button-cup-standings" };
            (primary(key, Action::Cup(Some(cup))), None)
        }
    };
    let next = game.setup.mode.daily().map(|daily| {
        let play = |kind| dailies::play_button(wording, kind, Style::Secondary);
        match daily.kind {
            kind if !extras.is_todays => Some(play(kind)),
            DailyKind::Numbers => Some(play(DailyKind::Words)),
            DailyKind::Words => Some(play(DailyKind::Logic)),
            DailyKind::Logic => {
                secondary("button-more-puzzles", Action::Puzzle(Some(Level::default())))
            }
        }
    });
    let levels = game.setup.mode.level().map(|own| {
        let others = Level::VARIANTS.iter().filter(|&&level| level != own);
        others
            .map(|&level| Button::new(level_name(wording, level), Action::Puzzle(Some(level))))
            .collect()
    });
    let next = offers_assist(game).then(|| assist_button(wording, id, false)).or(next.flatten());
    chain![[chain![first, next, review, last].collect()], levels].collect()
}

pub fn offer_next_level(wording: Wording, level: Level) -> Option<BoardExtras> {
    let &next = Level::VARIANTS.iter().find(|&&other| other > level)?;
    let offers = vec![Style::Success.button(level_name(wording, next), Action::Puzzle(Some(next)))];
    Some(BoardExtras { offers, ..BoardExtras::note(Some(say!(wording, "logic-next-level"))) })
}

fn puzzle_name(wording: Wording, level: Level) -> String {
    say!(wording, "logic-name", level = level_name(wording, level))
}

fn level_name(wording: Wording, level: Level) -> String {
    say!(wording, "logic-level", level)
}
