//! Why nothing happened, and what to do instead.

use itertools::{Itertools, chain};

use super::admin::upload::{explain_file, left_out};
use super::cups::standings_button;
use super::dailies::play_button;
use super::games::modes::game_label;
use super::parts::buttons::{note, primary, start_buttons};
use super::parts::phrases::{IDLE_DAYS, explain_code, explain_guess, explain_rules, secret_line};
use super::parts::text::{
    FULL_NAME, SHORT_NAME, channels, escape, name, relative_time, small_print,
};
use crate::common::{Timestamp, Wording, say};
use crate::guild::LimitReached;
use crate::guild::word_lists::MAX_NAME_CHARS;
use crate::modes::race::MAX_RACERS;
use crate::modes::{ContestError, Mode, Outcome, Ownership, SecretError, cup};
use crate::protocol::{Action, GameOver, Refusal, Screen, Style, Target, Tone};
use crate::rules::{Language, OWN_WORD_LENGTHS, RulesError, Word};

/// Quotes the guess, since its form has closed, and splits a Korean one. Only its player sees this.
pub fn refused_guess(wording: Wording, why: &Refusal, typed: &str) -> Screen {
    let mut screen = refusal(wording, why);
    let language =
        if let Refusal::Guess(_, rules, _) = why { rules.vocabulary().language() } else { None };
    let word = Word::spell_in(language, typed).ok().filter(|_| language == Some(Language::Korean));
    let jamo = word.as_ref().and_then(Word::hidden_letters);
    let typed = chain![[typed], jamo].map(|text| escape(text, FULL_NAME)).join(" = ");
    if let Some(text) = screen.text.as_mut().filter(|_| !typed.is_empty()) {
        text.insert_str(0, &format!("> {typed}\n"));
    }
    screen
}

pub fn refusal(wording: Wording, refusal: &Refusal) -> Screen {
    let note = |key| note(wording, key);
    let offer =
        |text, ownership| Screen::text(text).with_buttons(start_buttons(wording, ownership));
    let name = |player| name(wording, player, FULL_NAME);
    let counted = |count: usize| Screen::text(say!(wording, refusal.into(), count));
    let retry = |key, action| primary(wording, key, action);
    let play_cup = |id| retry("button-play-cup", Action::Cup(Some(id)));
    let timed = |key, at: &Timestamp| Screen::text(say!(wording, key, when = relative_time(*at)));
    match refusal {
        Refusal::TooFewAttempts(usual) => counted(*usual as usize),
        Refusal::TooFewWords(count) | Refusal::Full(LimitReached(count)) => counted(*count),
        Refusal::NoSuchSeason(latest) => counted((*latest).into()),
        Refusal::CupName => counted(cup::MAX_NAME_CHARS),
        Refusal::ListName => counted(MAX_NAME_CHARS),
        Refusal::NotAWord => counted((*OWN_WORD_LENGTHS.end()).into()),
        Refusal::Contest(ContestError::Full) => {
            Screen::text(say!(wording, "refuse-race-full", most = MAX_RACERS))
        }
        Refusal::Rules(error) => Screen::text(explain_rules(wording, *error)),
        Refusal::WrongChannel(allowed) => {
            Screen::text(say!(wording, "refuse-wrong-channel", channels = channels(allowed)))
        }
        Refusal::NoSuchList(lists) if lists.is_empty() => note("refuse-no-lists"),
        Refusal::NoSuchList(lists) => {
            let names: Vec<_> =
                lists.iter().map(|list| escape(&list.name.shown, SHORT_NAME)).collect();
            Screen::text(say!(wording, "refuse-no-such-list", lists = names.join(" · ")))
        }
        Refusal::Guess(game, rules, error) => {
            let cause = explain_guess(wording, *rules, *error.clone());
            Screen::text(format!("{cause}\n{}", small_print(say!(wording, "refuse-free"))))
                .with_buttons(game.map(|id| retry("button-guess", Action::GuessForm(id))))
        }
        Refusal::NoGame(ownership) => {
            offer(say!(wording, "refuse-no-game", mode = *ownership), *ownership)
        }
        Refusal::OpenDaily(kind) => {
            note("refuse-open-daily").with_buttons([play_button(wording, *kind, Style::Primary)])
        }
        Refusal::WhichGame(choices) => {
            let button = |(game, action): &(_, Action)| {
                Style::Primary.button(game_label(wording, game), action.clone())
            };
            // A message has five rows of five buttons, and the newest games are the likeliest.
            let choices = &choices[choices.len().saturating_sub(25)..];
            let buttons = Vec::from_iter(choices.iter().map(button));
            note("refuse-which-game").with_grid(choices.len().div_ceil(5).max(2), &buttons)
        }
        Refusal::Over(GameOver { mode, outcome, secret, last_player }) => {
            match (secret, mode, outcome) {
                (None, Mode::Cup(round), _) => {
                    note("cup-sealed").with_buttons([play_cup(round.cup)])
                }
                (None, ..) => note("refuse-sealed"),
                (Some(secret), Mode::Duel(_), Outcome::OutOfTime) => Screen::text(
                    [say!(wording, "refuse-forfeited"), secret_line(wording, secret)].join("\n"),
                ),
                // How one side did says nothing of who won.
                (_, Mode::Duel(_), Outcome::Won | Outcome::Lost) => note("refuse-duel-over"),
                (Some(secret), ..) => {
                    let (outcome, name, days) =
                        (<&str>::from(outcome), name(last_player), IDLE_DAYS);
                    offer(
                        say!(wording, "refuse-over", outcome, name, secret, days),
                        mode.ownership(),
                    )
                }
            }
        }
        Refusal::Gone => offer(say!(wording, "refuse-gone"), Ownership::Solo),
        Refusal::NotYourGame(owner) => {
            offer(say!(wording, "refuse-not-your-game", name = name(owner)), Ownership::Solo)
        }
        Refusal::Paused(until) => timed("refuse-paused", until),
        Refusal::NotIdleYet(starter, until) => {
            let when = relative_time(*until);
            Screen::text(say!(wording, "refuse-not-idle-yet", name = name(starter), when))
        }

        Refusal::Move(error) => note(error.into()),
        Refusal::Contest(error) => note(error.into()),
        Refusal::Secret(action, rules, error) => {
            let cause = match error {
                SecretError::Code(error) => explain_code(wording, *rules, *error),
                SecretError::Length if rules.vocabulary().language() == Some(Language::Korean) => {
                    let (least, most) = rules.kind().lengths().into_inner();
                    say!(wording, "refuse-length-jamo", least, most)
                }
                SecretError::Length => explain_rules(wording, RulesError::Length(rules.kind())),
                SecretError::NotInList => say!(wording, "refuse-not-in-list"),
                SecretError::Obscure => say!(wording, "refuse-obscure"),
                SecretError::Blocked => say!(wording, "refuse-blocked"),
            };
            Screen::text(say!(wording, "bad-secret", cause))
                .with_buttons([retry("button-set-secret", *action.clone())])
        }

        Refusal::CupNotOpen(at) => timed("cup-opens", at),
        Refusal::CupUnfinished(id) => note("refuse-cup-unfinished").with_buttons([play_cup(*id)]),
        Refusal::CupIsOn(id) => {
            note("cup-already-on").with_buttons([standings_button(wording, *id)])
        }
        Refusal::NothingToReview => {
            offer(say!(wording, "refuse-nothing-to-review"), Ownership::Solo)
        }
        Refusal::Number(rules, error) => Screen::text(explain_code(wording, *rules, *error)),

        Refusal::NoBotUser => {
            Screen { invite: Some(say!(wording, "button-invite")), ..note("refuse-no-bot-user") }
        }
        Refusal::File(error) => Screen::text(explain_file(wording, *error)),
        Refusal::NoWords(parsed) => {
            let body = [left_out(wording, parsed), vec![small_print(say!(wording, "cancelled"))]]
                .concat()
                .join("\n");
            Screen::info(say!(wording, "file-no-words"), body).with_tone(Tone::Urgent)
        }

        Refusal::Unknown => note("refuse-unknown").with_buttons([
            retry("button-own-board", Action::Board(Target::Current)),
            retry("post-title", Action::Today),
        ]),
        Refusal::Fault(request) => {
            Screen::text(say!(wording, "refuse-fault", reference = *request))
        }
        _ => note(refusal.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new refusal does not compile until it is in one of the two lists.
    macro_rules! plain {
        ([$($plain:ident)*] [$($other:ident)*]) => {{
            let _ = |refusal| match refusal {
                $(Refusal::$plain)|* | $(Refusal::$other { .. })|* => {}
            };
            [$(Refusal::$plain),*]
        }};
    }

    /// One that holds nothing and has no arm of its own falls to the message of its name.
    #[test]
    fn every_plain_refusal_has_a_message() {
        let plain = plain!([
            PrivateChannelGame CannotShare NoCompany ChannelIsTaken ListOfNumbers NoSuchWord
            TooManyChallenges TooManyGiveUps TooManyShares Banned AlreadyBegun DailyIsSpent Gone
            OpponentIsBot OpponentIsBanned StrengthOfPerson ListAgainstMoo InAnotherDuel
            OpponentInSlowDuel NoCup CupIsSpent CupName ListMovedOn NothingToReview NoReview
            CoachBusy NoAssist NotYourNumber StatsOutsideServer OnlyInServers HiddenPlayer NotAdmin
            BansSelf NotBanned PingsEveryone NoBotUser
            ChannelNotListed NotAWord ListName ListChanged ListIsClosed ListIsInCup Unknown
            Flood Busy Unwritable Uncertain TooSlowForForm
        ] [
            Rules WrongChannel NoSuchList TooFewAttempts Guess NoGame OpenDaily WhichGame Over
            Move NotYourGame Paused NotIdleYet Contest Secret CupNotOpen CupUnfinished CupIsOn
            TooFewWords Number NoSuchSeason Full File NoWords Fault
        ]);
        for why in plain {
            for wording in Wording::all() {
                let text = refusal(wording, &why).text.unwrap();
                assert!(!text.is_empty() && !text.contains("refuse-"), "{why:?}: {text}");
            }
        }
    }
}
