//! Why nothing happened, and what to do instead.

use super::admin::upload::{explain_file, left_out};
use super::cups::standings_button;
use super::dailies::play_button;
use super::games::modes::game_label;
use super::parts::buttons::start_buttons;
use super::parts::phrases::{IDLE_DAYS, explain_code, explain_guess, explain_rules, secret_line};
use super::parts::text::{
    FULL_NAME, SHORT_NAME, channels, escape, name, relative_time, small_print,
};
use crate::common::{Wording, say};
use crate::guild::word_lists::MAX_NAME_CHARS;
use crate::guild::{LimitReached, MAX_PAUSE};
use crate::modes::race::MAX_RACERS;
use crate::modes::{ContestError, Mode, Outcome, Ownership, SecretError, cup};
use crate::protocol::{Control, CupStep, Embed, GameOver, Refusal, Screen, Style, Tone};
use crate::rules::{Language, OWN_WORD_LENGTHS, RulesError};

/// Quotes the guess, since its form has closed. Only its player sees this.
pub fn refused_guess(wording: Wording, why: &Refusal, typed: &str) -> Screen {
    let mut screen = refusal(wording, why);
    let typed = escape(typed, FULL_NAME);
    if let Some(text) = screen.text.as_mut().filter(|_| !typed.is_empty()) {
        text.insert_str(0, &format!("> {typed}\n"));
    }
    screen
}

pub fn refusal(wording: Wording, refusal: &Refusal) -> Screen {
    let note = |key| Screen::text(say!(wording, key));
    let offer =
        |text, ownership| Screen::text(text).with_buttons(start_buttons(wording, ownership));
    let name = |player| name(wording, player, FULL_NAME);
    let retry = |key, control| Style::Primary.button(say!(wording, key), control);
    match refusal {
        Refusal::Rules(error) => Screen::text(explain_rules(wording, *error)),
        Refusal::PrivateChannelGame => note("refuse-private-channel-game"),
        Refusal::CannotShare => note("refuse-cannot-share"),
        Refusal::NoCompany => note("refuse-no-company"),
        Refusal::WrongChannel(allowed) => {
            Screen::text(say!(wording, "refuse-wrong-channel", channels = channels(allowed)))
        }
        Refusal::ChannelIsTaken => note("refuse-channel-is-taken"),
        Refusal::NoSuchList(lists) if lists.is_empty() => note("refuse-no-lists"),
        Refusal::NoSuchList(lists) => {
            let names: Vec<_> =
                lists.iter().map(|list| escape(&list.name.shown, SHORT_NAME)).collect();
            Screen::text(say!(wording, "refuse-no-such-list", lists = names.join(" · ")))
        }
        Refusal::ListOfNumbers => note("refuse-list-of-numbers"),
        Refusal::DailyIsSpent => note("refuse-daily-is-spent"),
        Refusal::AlreadyBegun => note("refuse-already-begun"),
        Refusal::TooFewAttempts(usual) => {
            Screen::text(say!(wording, "refuse-too-few-attempts", count = *usual))
        }
        Refusal::TooManyChallenges => note("refuse-too-many-challenges"),
        Refusal::TooManyGiveUps => note("refuse-too-many-give-ups"),
        Refusal::TooManyShares => note("refuse-too-many-shares"),
        Refusal::ListIsInCup => note("refuse-list-is-in-cup"),
        Refusal::Banned => note("refuse-banned"),
        Refusal::NoSuchWord => note("refuse-no-such-word"),

        Refusal::Guess(game, rules, error) => {
            let cause = explain_guess(wording, *rules, error.clone());
            Screen::text(format!("{cause}\n{}", small_print(say!(wording, "refuse-free"))))
                .with_buttons(game.map(|id| retry("button-guess", Control::Guess(id))))
        }
        Refusal::NoGame(ownership) => {
            offer(say!(wording, "refuse-no-game", mode = <&str>::from(*ownership)), *ownership)
        }
        Refusal::OpenDaily(kind) => {
            note("refuse-open-daily").with_buttons([play_button(wording, *kind, Style::Primary)])
        }
        Refusal::WhichGame(choices) => {
            let button = |(game, control): &(_, Control)| {
                Style::Primary.button(game_label(wording, game), control.clone())
            };
            let rows = choices.chunks(2).map(|row| row.iter().map(button));
            rows.fold(note("refuse-which-game"), Screen::with_buttons)
        }
        Refusal::Over(GameOver { secret: None, mode: Mode::Cup(round), .. }) => note("cup-sealed")
            .with_buttons([retry("button-play-cup", Control::Cup(round.cup, CupStep::Play))]),
        Refusal::Over(GameOver { secret: None, .. }) => note("refuse-sealed"),
        Refusal::Over(GameOver {
            mode: Mode::Duel(_),
            outcome: Outcome::OutOfTime,
            secret: Some(secret),
            ..
        }) => Screen::text(format!(
            "{}\n{}",
            say!(wording, "refuse-forfeited"),
            secret_line(wording, secret)
        )),
        // How one side did says nothing of who won.
        Refusal::Over(GameOver {
            mode: Mode::Duel(_),
            outcome: Outcome::Won | Outcome::Lost,
            ..
        }) => note("refuse-duel-over"),
        Refusal::Over(GameOver { mode, outcome, secret: Some(secret), last_player }) => {
            let outcome = <&str>::from(*outcome);
            let secret = secret.to_string();
            let text = say!(
                wording,
                "refuse-over",
                outcome = outcome,
                name = name(last_player),
                secret = secret,
                days = IDLE_DAYS
            );
            offer(text, mode.ownership())
        }
        Refusal::Gone => offer(say!(wording, "refuse-gone"), Ownership::Solo),
        Refusal::NotYourGame(owner) => {
            offer(say!(wording, "refuse-not-your-game", name = name(owner)), Ownership::Solo)
        }
        Refusal::Unwelcome => note("refuse-unwelcome"),
        Refusal::NotYourTurn => note("refuse-not-your-turn"),
        Refusal::KnowsTheSecret => note("refuse-knows-the-secret"),
        Refusal::Paused(until) => {
            Screen::text(say!(wording, "refuse-paused", when = relative_time(*until)))
        }
        Refusal::NotIdleYet(starter, until) => Screen::text(say!(
            wording,
            "refuse-not-idle-yet",
            name = name(starter),
            when = relative_time(*until)
        )),

        Refusal::Contest(error) => Screen::text(explain_contest(wording, *error)),
        Refusal::Secret(control, rules, error) => {
            let cause = match error {
                SecretError::Code(error) => explain_code(wording, *rules, *error),
                SecretError::Length if rules.vocabulary().language() == Some(Language::Korean) => {
                    let (least, most) = rules.kind().lengths().into_inner();
                    say!(wording, "refuse-length-jamo", least = least, most = most)
                }
                SecretError::Length => explain_rules(wording, RulesError::Length(rules.kind())),
                SecretError::NotInList => say!(wording, "refuse-not-in-list"),
                SecretError::Obscure => say!(wording, "refuse-obscure"),
                SecretError::Blocked => say!(wording, "refuse-blocked"),
            };
            Screen::text(say!(wording, "bad-secret", cause = cause))
                .with_buttons([retry("button-set-secret", control.clone())])
        }
        Refusal::OpponentIsBot => note("refuse-opponent-is-bot"),
        Refusal::StrengthOfPerson => note("refuse-strength-of-person"),
        Refusal::ListAgainstMoo => note("refuse-list-against-moo"),
        Refusal::OpponentIsBanned => note("refuse-opponent-is-banned"),
        Refusal::OpponentInSlowDuel => note("refuse-opponent-in-slow-duel"),
        Refusal::InAnotherDuel => note("refuse-in-another-duel"),

        Refusal::NoCup => note("refuse-no-cup"),
        Refusal::CupNotOpen(at) => {
            Screen::text(say!(wording, "cup-opens", when = relative_time(*at)))
        }
        Refusal::CupUnfinished(play) => {
            note("refuse-cup-unfinished").with_buttons([retry("button-play-cup", play.clone())])
        }
        Refusal::CupIsSpent => note("refuse-cup-is-spent"),
        Refusal::CupIsOn(id) => {
            note("cup-already-on").with_buttons([standings_button(wording, *id)])
        }
        Refusal::CupName => {
            Screen::text(say!(wording, "refuse-cup-name", most = cup::MAX_NAME_CHARS))
        }
        Refusal::OutOfRange { option, least, most } => Screen::text(say!(
            wording,
            "refuse-out-of-range",
            option = *option,
            least = *least,
            most = *most
        )),
        Refusal::TooFewWords(count) => {
            Screen::text(say!(wording, "refuse-too-few-words", count = *count))
        }

        Refusal::NoHints => note("refuse-no-hints"),
        Refusal::ListMovedOn => note("refuse-list-moved-on"),
        Refusal::HintSpent => note("refuse-hint-spent"),
        Refusal::NoClues => note("refuse-no-clues"),
        Refusal::NothingToReview => {
            offer(say!(wording, "refuse-nothing-to-review"), Ownership::Solo)
        }
        Refusal::NoReview => note("refuse-no-review"),
        Refusal::MovedOn => note("refuse-moved-on"),
        Refusal::Bystander => note("refuse-bystander"),
        Refusal::CoachBusy => note("refuse-coach-busy"),
        Refusal::NotYourNumber => note("refuse-not-your-number"),
        Refusal::Number(rules, error) => Screen::text(explain_code(wording, *rules, *error)),

        Refusal::StatsOutsideServer => note("refuse-stats-outside-server"),
        Refusal::OnlyInServers => note("refuse-only-in-servers"),
        Refusal::HiddenPlayer => note("refuse-hidden-player"),
        Refusal::NoSuchSeason(latest) => {
            Screen::text(say!(wording, "refuse-no-such-season", season = *latest))
        }

        Refusal::NoBotUser => {
            Screen { invite: Some(say!(wording, "button-invite")), ..note("refuse-no-bot-user") }
        }
        Refusal::NoSuchZone => note("refuse-zone"),
        Refusal::NoSuchHour => note("refuse-hour"),
        Refusal::PingsEveryone => note("refuse-everyone"),
        Refusal::BansSelf => note("refuse-bans-self"),
        Refusal::NotBanned => note("refuse-not-banned"),
        Refusal::NotAdmin => note("refuse-not-admin"),
        Refusal::LimitReached(LimitReached(most)) => {
            Screen::text(say!(wording, "refuse-full", most = *most))
        }
        Refusal::PauseTooLong => {
            Screen::text(say!(wording, "refuse-pause", most = MAX_PAUSE.as_secs()))
        }
        Refusal::ChannelNotListed => note("refuse-channel-not-listed"),
        Refusal::NotAWord => {
            Screen::text(say!(wording, "refuse-not-a-word", most = *OWN_WORD_LENGTHS.end()))
        }
        Refusal::ListName => Screen::text(say!(wording, "refuse-list-name", most = MAX_NAME_CHARS)),
        Refusal::ListIsClosed => note("refuse-list-is-closed"),
        Refusal::ListChanged => note("refuse-list-changed"),
        Refusal::File(error) => Screen::text(explain_file(wording, *error)),
        Refusal::NoWords(parsed) => {
            let body = [left_out(wording, parsed), vec![small_print(say!(wording, "cancelled"))]]
                .concat()
                .join("\n");
            Screen::embed(Embed {
                title: say!(wording, "file-no-words"),
                body,
                footer: None,
                tone: Tone::Urgent,
            })
        }

        Refusal::Unknown => offer(say!(wording, "refuse-unknown"), Ownership::Solo),
        Refusal::Flood => note("refuse-flood"),
        Refusal::Busy => note("refuse-busy"),
        Refusal::Unwritable => note("refuse-unwritable"),
        Refusal::Uncertain => note("refuse-uncertain"),
        Refusal::TooSlowForForm => note("refuse-too-slow-for-form"),
        Refusal::Fault(request) => {
            Screen::text(say!(wording, "refuse-fault", reference = request.to_string()))
        }
    }
}

fn explain_contest(wording: Wording, error: ContestError) -> String {
    match error {
        ContestError::TooLate => say!(wording, "refuse-too-late"),
        ContestError::NotStarted => say!(wording, "refuse-not-started"),
        ContestError::Stranger => say!(wording, "refuse-stranger"),
        ContestError::AlreadyIn => say!(wording, "refuse-already-in"),
        ContestError::OwnChallenge => say!(wording, "refuse-own-challenge"),
        ContestError::SecretIsSet => say!(wording, "refuse-secret-is-set"),
        ContestError::Full => say!(wording, "refuse-race-full", most = MAX_RACERS),
        ContestError::NotLeader => say!(wording, "refuse-not-leader"),
        ContestError::TooFew => say!(wording, "refuse-too-few"),
    }
}
