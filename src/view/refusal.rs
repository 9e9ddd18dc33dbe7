//! Why nothing happened, and what to do instead.

use super::phrases::{IDLE_DAYS, explain_code, explain_guess, explain_rules};
use super::prompts::start_buttons;
use super::text::{FULL_NAME, name, relative_time};
use super::{Screen, Style, Wording, say};
use crate::ids::{GameId, Player, RequestId};
use crate::modes::{GameView, Mode, Outcome};
use crate::request::Control;
use crate::rules::{Code, CodeError, GuessError, Rules, RulesError};
use crate::timestamp::Timestamp;

#[derive(Debug)]
pub enum Refusal {
    Rules(RulesError),
    PrivateChannelGame,
    CannotShare,
    /// With the game, if a button should offer another try.
    Guess(Option<GameId>, Rules, GuessError),
    NoGame(Mode),
    /// No game is running, and this is the board of the last one.
    LastBoard(Box<Screen>),
    Over(Ended),
    Gone,
    NotYourGame(Player),
    /// With the game's starter, and when anyone may give it up.
    NotIdleYet(Player, Timestamp),
    StatsOutsideServer,
    NothingToReview,
    MovedOn,
    Bystander,
    CoachBusy,
    NotYourNumber,
    Number(Rules, CodeError),
    Unknown,
    Flood,
    Busy,
    Unwritable,
    TooSlowForForm,
    /// Our own fault. The log has the cause under the request's id.
    Fault(RequestId),
}

/// How a game ended, in brief.
#[derive(Debug)]
pub struct Ended {
    mode: Mode,
    outcome: Outcome,
    secret: Code,
    last_player: Player,
}

impl Refusal {
    pub fn over(game: &GameView<'_>) -> Self {
        let Some(end) = &game.end else { return Self::NoGame(game.setup.mode) };
        let last_player = game.guessers.last().unwrap_or(&game.setup.starter).clone();
        Self::Over(Ended {
            mode: game.setup.mode,
            outcome: end.outcome,
            secret: end.secret,
            last_player,
        })
    }
}

pub fn refusal(wording: Wording, refusal: &Refusal) -> Screen {
    let note = |key| Screen::note(say!(wording, key));
    let offer = |text, mode| Screen::note(text).with_buttons(start_buttons(wording, mode));
    let name = |player| name(wording, player, FULL_NAME);
    match refusal {
        Refusal::Rules(error) => Screen::note(explain_rules(wording, *error)),
        Refusal::PrivateChannelGame => note("refuse-private-channel-game"),
        Refusal::CannotShare => note("refuse-cannot-share"),
        Refusal::Guess(game, rules, error) => {
            let cause = explain_guess(wording, *rules, *error);
            let retry = game
                .map(|id| Style::Primary.button(say!(wording, "button-guess"), Control::Guess(id)));
            Screen::note(format!("{cause}\n-# {}", say!(wording, "refuse-free")))
                .with_buttons(retry)
        }
        Refusal::NoGame(mode) => {
            offer(say!(wording, "refuse-no-game", mode = <&str>::from(*mode)), *mode)
        }
        Refusal::LastBoard(board) => {
            let note = Some(say!(wording, "refuse-last-board"));
            Screen { note, ..Screen::clone(board) }.with_buttons(start_buttons(wording, Mode::Solo))
        }
        Refusal::Over(ended) => {
            let text = say!(
                wording,
                "refuse-over",
                outcome = <&str>::from(ended.outcome),
                name = name(&ended.last_player),
                secret = ended.secret.to_string(),
                days = IDLE_DAYS,
            );
            offer(text, ended.mode)
        }
        Refusal::Gone => offer(say!(wording, "refuse-gone"), Mode::Solo),
        Refusal::NotYourGame(owner) => {
            offer(say!(wording, "refuse-not-your-game", name = name(owner)), Mode::Solo)
        }
        Refusal::NotIdleYet(starter, until) => {
            let when = relative_time(*until);
            Screen::note(say!(wording, "refuse-not-idle-yet", name = name(starter), when = when))
        }
        Refusal::StatsOutsideServer => note("refuse-stats-outside-server"),
        Refusal::Unknown => offer(say!(wording, "refuse-unknown"), Mode::Solo),
        Refusal::NothingToReview => offer(say!(wording, "refuse-nothing-to-review"), Mode::Solo),
        Refusal::MovedOn => note("refuse-moved-on"),
        Refusal::Bystander => note("refuse-bystander"),
        Refusal::CoachBusy => note("refuse-coach-busy"),
        Refusal::NotYourNumber => note("refuse-not-your-number"),
        Refusal::Number(rules, error) => Screen::note(explain_code(wording, *rules, *error)),
        Refusal::Flood => note("refuse-flood"),
        Refusal::Busy => note("refuse-busy"),
        Refusal::Unwritable => note("refuse-unwritable"),
        Refusal::TooSlowForForm => note("refuse-too-slow-for-form"),
        Refusal::Fault(request) => {
            Screen::note(say!(wording, "refuse-fault", reference = request.to_string()))
        }
    }
}
