//! From each action to the code that answers it, and the access that this needs.

use super::admin::{admin_control, administer, suggest_zones};
use super::coach::{ask_for_number, crack, hint, reveal, review, review_contest};
use super::contests::lobby::{
    accept, challenge, challenge_friend, join_race, open_race, open_secret_form, rematch,
    set_secret, start_race, withdraw,
};
use super::contests::play::{
    ask_to_resign, open_contest_form, open_scratchpad, own_board, own_secret,
};
use super::contests::show_waiting;
use super::context::transact;
use super::cups::{open_cup, show_standings};
use super::dailies::{offer_daily, open_daily};
use super::daily_results::{daily_standings, friends_games, share, today};
use super::games::turn_page;
use super::leaderboards::{browse_leaderboard, front_page, leaderboard};
use super::play::guess::{Input, guess};
use super::play::{ask_to_give_up, give_up, open_guess_form, reopen_board};
use super::players::{
    change_own_setting, delete_data, export, hide, overview, own_settings, remind_me,
};
use super::scratchpad::{show_keypad, take_notes, tap};
use super::start::{
    host, open_host_form, open_puzzle, play_again, reopen_host_form, start, switch_language,
};
use super::stats::{browse_stats, stats};
use super::word_lists::{show_list, suggest_lists};
use super::{Answer, Service, edit, privately};
use crate::common::ContestId;
use crate::modes::DailyKind;
use crate::protocol::{
    Action, Completion, ContestStep, Control, CupStep, HelpPage, KeypadStep, NewGame, NotesStep,
    PrivacyControl, Refusal, Request, Role, Screen, Target,
};
use crate::rules::{Clues, RuleOverrides};
use crate::{modes, view};

pub async fn dispatch(service: &Service, request: &Request) -> Answer {
    match request.action {
        Action::Start(ref game) => transact!(service, request, Write, start(game)),
        Action::Guess { target, ref text } => {
            guess(service, request, Input::Text(target, text)).await
        }
        Action::Board(target) => transact!(service, request, Write, reopen_board(target)),
        Action::GiveUp(target) => transact!(service, request, Write, give_up(target)),
        Action::Hint(target) => hint(service, request, target, None).await,
        Action::Review => review(service, request, None, None).await,
        Action::Crack { length, leading_zero } => {
            let rules = modes::crack::rules(length, leading_zero)?;
            crack(service, request, Clues::new(rules), true).await
        }
        Action::Reveal { ref clues, ref text } => {
            transact!(service, request, Read, reveal(clues, text))
        }
        Action::Daily(kind) => transact!(service, request, Write, offer_daily(kind)),
        Action::Today => Box::pin(today(service, request)).await,
        Action::Puzzle(level) => Box::pin(open_puzzle(service, request, level)).await,
        Action::Duel { shape, ref list, ref opponent, strength, is_slow } => {
            transact!(
                service,
                request,
                Write,
                challenge(shape.into(), list.as_deref(), opponent.as_ref(), strength, is_slow)
            )
        }
        Action::DuelSecret(duel, ref text) => {
            transact!(service, request, Write, set_secret(duel, Some(text.expose())))
        }
        Action::Host(shape, ref list) => {
            transact!(service, request, Read, open_host_form(shape, list.as_deref()))
        }
        Action::HostSecret(shape, list, ref text) => {
            transact!(service, request, Write, host(shape, list, text.expose()))
        }
        Action::Race(shape, ref list) => {
            transact!(service, request, Write, open_race(shape.into(), list.as_deref()))
        }
        Action::Cup => Box::pin(open_cup(service, request, None)).await,
        Action::Help => privately(help(request, HelpPage::Rules)),
        Action::Stats(ref player) => transact!(service, request, Report, stats(player.as_ref())),
        Action::Leaderboard(query) => transact!(service, request, Report, leaderboard(query)),
        Action::Leaderboards => transact!(service, request, Report, front_page()),
        Action::Privacy => transact!(service, request, Read, overview()),
        Action::Settings => transact!(service, request, Read, own_settings()),
        Action::Admin(ref action) => administer(service, request, action).await,
        Action::Autocomplete(Completion::Zone, ref typed) => {
            transact!(service, request, Read, suggest_zones(typed))
        }
        Action::Autocomplete(Completion::List, ref typed) => {
            transact!(service, request, Read, suggest_lists(typed))
        }
        Action::Press(ref control) => press(service, request, control).await,
        Action::Unknown => Err(Refusal::Unknown.into()),
    }
}

async fn press(service: &Service, request: &Request, control: &Control) -> Answer {
    match *control {
        Control::Start(kind, ownership) => {
            let overrides = RuleOverrides { kind: Some(kind), ..RuleOverrides::default() };
            let game = NewGame { overrides, ownership, ..NewGame::default() };
            transact!(service, request, Write, start(&game))
        }
        Control::Guess(game) => transact!(service, request, Read, open_guess_form(game)),
        Control::Keypad(game, KeypadStep::Open) => {
            transact!(service, request, Read, show_keypad(game, false))
        }
        Control::Keypad(game, KeypadStep::Show) => {
            transact!(service, request, Read, show_keypad(game, true))
        }
        Control::Keypad(game, KeypadStep::Tap(key)) => {
            transact!(service, request, Write, tap(game, key))
        }
        Control::Keypad(game, KeypadStep::Enter) => {
            Box::pin(guess(service, request, Input::Keypad(game))).await
        }
        Control::Notes(game, ref step @ (NotesStep::Open | NotesStep::Show(_))) => {
            transact!(service, request, Read, take_notes(game, step))
        }
        Control::Notes(game, ref step) => {
            transact!(service, request, Write, take_notes(game, step))
        }
        Control::AskToGiveUp(game) => transact!(service, request, Read, ask_to_give_up(game)),
        Control::GiveUp(game) => transact!(service, request, Write, give_up(Target::Game(game))),
        Control::KeepPlaying => edit(view::note(request.wording, "give-up-cancelled")),
        Control::PlayAgain(game) => transact!(service, request, Write, play_again(game)),
        Control::SwitchLanguage(game, language) => {
            transact!(service, request, Write, switch_language(game, language))
        }
        Control::Page(game, page) => transact!(service, request, Read, turn_page(game, page)),
        Control::Hint(game) => hint(service, request, Target::Game(game), None).await,
        Control::Suggest(game, round) => {
            hint(service, request, Target::Game(game), Some(round)).await
        }
        Control::Review(game, page) => review(service, request, Some(game), page).await,
        Control::Crack(ref clues) => crack(service, request, clues.clone(), false).await,
        Control::CrackReveal(ref clues) => ask_for_number(request, clues),
        Control::CrackAgain(rules) => crack(service, request, Clues::new(rules), true).await,
        Control::Daily(kind) => transact!(service, request, Write, offer_daily(kind)),
        Control::Puzzle(level) => Box::pin(open_puzzle(service, request, Some(level))).await,
        Control::BeginLogic => transact!(service, request, Write, open_daily(DailyKind::Logic)),
        Control::Share(game) => transact!(service, request, Write, share(game)),
        Control::Challenge(friend, kind) => {
            transact!(service, request, Write, challenge_friend(friend, kind))
        }
        Control::Stats(player, page) => {
            Box::pin(browse_stats(service, request, player, page)).await
        }
        Control::DailyStandings(kind, page) => {
            transact!(service, request, Report, daily_standings(kind, None, page))
        }
        Control::DayStandings(daily, page) => {
            transact!(
                service,
                request,
                Report,
                daily_standings(daily.kind, Some(daily.day), Some(page))
            )
        }
        Control::Friends(daily, page) => {
            Box::pin(friends_games(service, request, daily, page)).await
        }
        Control::Host(shape, list) => {
            transact!(service, request, Read, reopen_host_form(shape, list))
        }
        Control::List(list, page) => transact!(service, request, Read, show_list(list, page)),
        Control::Contest(id, step) => contest_step(service, request, id, step).await,
        Control::Help => privately(help(request, HelpPage::Rules)),
        Control::Cup(id, CupStep::Play) => Box::pin(open_cup(service, request, Some(id))).await,
        Control::Cup(id, CupStep::Standings(page)) => {
            transact!(service, request, Report, show_standings(id, page))
        }
        Control::Waiting => transact!(service, request, Read, show_waiting()),
        Control::OpenLesson(None) => privately(view::coach::lessons(request.wording)),
        Control::OpenLesson(Some(lesson)) => {
            privately(view::coach::lesson(request.wording, lesson, None))
        }
        Control::Lesson(lesson, choice) => {
            edit(view::coach::lesson(request.wording, lesson, choice))
        }
        Control::HelpPage(page) => edit(help(request, page)),
        Control::RemindMe => transact!(service, request, Write, remind_me()),
        Control::Setting(change) => transact!(service, request, Write, change_own_setting(change)),
        Control::Leaderboard(query, owner) => {
            transact!(service, request, Report, browse_leaderboard(query, owner))
        }
        Control::Privacy(PrivacyControl::Export(part)) => {
            transact!(service, request, Report, export(part))
        }
        Control::Privacy(PrivacyControl::Hide(hidden)) => {
            // Someone else may be ending a game that adds to this player's standings.
            transact!(service, request, WriteExclusive, hide(hidden))
        }
        Control::Privacy(PrivacyControl::AskToDelete) => {
            edit(view::players::privacy::ask_to_delete(request.wording))
        }
        Control::Privacy(PrivacyControl::Delete) => delete_data(service, request).await,
        Control::Admin(control) => admin_control(service, request, control).await,
        Control::Cancel => edit(view::note(request.wording, "cancelled")),
    }
}

async fn contest_step(
    service: &Service,
    request: &Request,
    id: ContestId,
    step: ContestStep,
) -> Answer {
    match step {
        ContestStep::Accept => transact!(service, request, Write, accept(id)),
        ContestStep::Decline | ContestStep::Leave => {
            transact!(service, request, Write, withdraw(id))
        }
        ContestStep::SetSecret => transact!(service, request, Read, open_secret_form(id)),
        ContestStep::DrawSecret => transact!(service, request, Write, set_secret(id, None)),
        ContestStep::Join => transact!(service, request, Write, join_race(id)),
        ContestStep::Start => transact!(service, request, Write, start_race(id)),
        ContestStep::Guess => transact!(service, request, Read, open_contest_form(id)),
        ContestStep::Keypad | ContestStep::Notes => {
            transact!(service, request, Read, open_scratchpad(id, step))
        }
        ContestStep::OwnSecret => transact!(service, request, Read, own_secret(id)),
        ContestStep::OwnBoard => transact!(service, request, Write, own_board(id)),
        ContestStep::Resign => transact!(service, request, Read, ask_to_resign(id)),
        ContestStep::Review => review_contest(service, request, id).await,
        ContestStep::Again => transact!(service, request, Write, rematch(id)),
    }
}

fn help(request: &Request, page: HelpPage) -> Screen {
    let set_up =
        (request.role == Role::Admin).then(|| view::admin::settings::open_button(request.wording));
    view::help(request.wording, page).with_buttons(set_up)
}
