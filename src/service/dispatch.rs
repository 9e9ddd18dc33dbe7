//! From each action to the code that answers it, and the access that this needs.

use super::admin::{admin_control, administer, suggest_zones};
use super::coach::{ask_for_number, crack, hint, reveal, review, review_contest};
use super::contests::lobby::{
    accept, challenge, challenge_friend, join_race, open_race, open_secret_form, rematch,
    set_secret, start_race, withdraw,
};
use super::contests::play::{own_board, own_secret, press_for_entry};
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
use super::{Answer, Call, edit, privately};
use crate::common::ContestId;
use crate::modes::DailyKind;
use crate::protocol::{
    Action, Completion, ContestStep, Control, CupStep, HelpPage, KeypadStep, NewGame, NotesStep,
    PrivacyControl, Refusal, Request, Role, Screen, Target,
};
use crate::rules::{Clues, RuleOverrides};
use crate::{modes, view};

pub async fn dispatch(call: Call<'_>) -> Answer {
    match call.request.action {
        Action::Start(ref game) => transact!(call, Write, start(game)),
        Action::Guess { target, ref text } => guess(call, Input::Text(target, text)).await,
        Action::Board(target) => transact!(call, Write, reopen_board(target)),
        Action::GiveUp(target) => transact!(call, Write, give_up(target)),
        Action::Hint(target) => hint(call, target, None).await,
        Action::Review => review(call, None, None).await,
        Action::Crack { length, leading_zero } => {
            let rules = modes::crack::rules(length, leading_zero)?;
            crack(call, Clues::new(rules), true).await
        }
        Action::Reveal { ref clues, ref text } => {
            transact!(call, Read, reveal(clues, text))
        }
        Action::Daily(kind) => transact!(call, Write, offer_daily(kind)),
        Action::Today => Box::pin(today(call)).await,
        Action::Puzzle(level) => Box::pin(open_puzzle(call, level)).await,
        Action::Duel { shape, ref list, ref opponent, strength, is_slow } => {
            transact!(
                call,
                Write,
                challenge(shape.into(), list.as_deref(), opponent.as_ref(), strength, is_slow)
            )
        }
        Action::DuelSecret(duel, ref text) => {
            transact!(call, Write, set_secret(duel, Some(text.expose())))
        }
        Action::Host(shape, ref list) => {
            transact!(call, Read, open_host_form(shape, list.as_deref()))
        }
        Action::HostSecret(shape, list, ref text) => {
            transact!(call, Write, host(shape, list, text.expose()))
        }
        Action::Race(shape, ref list) => {
            transact!(call, Write, open_race(shape.into(), list.as_deref()))
        }
        Action::Cup => Box::pin(open_cup(call, None)).await,
        Action::Help => privately(help(call.request, HelpPage::Rules)),
        Action::Stats(ref player) => transact!(call, Report, stats(player.as_ref())),
        Action::Leaderboard(query) => transact!(call, Report, leaderboard(query)),
        Action::Leaderboards => transact!(call, Report, front_page()),
        Action::Privacy => transact!(call, Read, overview()),
        Action::Settings => transact!(call, Read, own_settings()),
        Action::Admin(ref action) => administer(call, action).await,
        Action::Autocomplete(Completion::Zone, ref typed) => {
            transact!(call, Read, suggest_zones(typed))
        }
        Action::Autocomplete(Completion::List, ref typed) => {
            transact!(call, Read, suggest_lists(typed))
        }
        Action::Press(ref control) => press(call, control).await,
        Action::Unknown => Err(Refusal::Unknown.into()),
    }
}

async fn press(call: Call<'_>, control: &Control) -> Answer {
    match *control {
        Control::Start(kind, ownership) => {
            let overrides = RuleOverrides { kind: Some(kind), ..RuleOverrides::default() };
            let game = NewGame { overrides, ownership, ..NewGame::default() };
            transact!(call, Write, start(&game))
        }
        Control::Guess(game) => transact!(call, Read, open_guess_form(game)),
        Control::Keypad(game, KeypadStep::Open) => {
            transact!(call, Read, show_keypad(game, false))
        }
        Control::Keypad(game, KeypadStep::Show) => {
            transact!(call, Read, show_keypad(game, true))
        }
        Control::Keypad(game, KeypadStep::Tap(key)) => {
            transact!(call, Write, tap(game, key))
        }
        Control::Keypad(game, KeypadStep::Enter) => {
            Box::pin(guess(call, Input::Keypad(game))).await
        }
        Control::Notes(game, ref step @ (NotesStep::Open | NotesStep::Show(_))) => {
            transact!(call, Read, take_notes(game, step))
        }
        Control::Notes(game, ref step) => {
            transact!(call, Write, take_notes(game, step))
        }
        Control::AskToGiveUp(game) => transact!(call, Read, ask_to_give_up(game)),
        Control::GiveUp(game) => transact!(call, Write, give_up(Target::Game(game))),
        Control::KeepPlaying => edit(view::note(call.request.wording, "give-up-cancelled")),
        Control::PlayAgain(game) => transact!(call, Write, play_again(game)),
        Control::SwitchLanguage(game, language) => {
            transact!(call, Write, switch_language(game, language))
        }
        Control::Page(game, page) => transact!(call, Read, turn_page(game, page)),
        Control::Hint(game) => hint(call, Target::Game(game), None).await,
        Control::Suggest(game, round) => hint(call, Target::Game(game), Some(round)).await,
        Control::Review(game, page) => review(call, Some(game), page).await,
        Control::Crack(ref clues) => crack(call, clues.clone(), false).await,
        Control::CrackReveal(ref clues) => ask_for_number(call.request, clues),
        Control::CrackAgain(rules) => crack(call, Clues::new(rules), true).await,
        Control::Daily(kind) => transact!(call, Write, offer_daily(kind)),
        Control::Puzzle(level) => Box::pin(open_puzzle(call, Some(level))).await,
        Control::BeginLogic => transact!(call, Write, open_daily(DailyKind::Logic)),
        Control::Share(game) => transact!(call, Write, share(game)),
        Control::Challenge(friend, kind) => {
            transact!(call, Write, challenge_friend(friend, kind))
        }
        Control::Stats(player, page) => Box::pin(browse_stats(call, player, page)).await,
        Control::DailyStandings(kind, page) => {
            transact!(call, Report, daily_standings(kind, None, page))
        }
        Control::DayStandings(daily, page) => {
            transact!(call, Report, daily_standings(daily.kind, Some(daily.day), Some(page)))
        }
        Control::Friends(daily, page) => Box::pin(friends_games(call, daily, page)).await,
        Control::Host(shape, list) => {
            transact!(call, Read, reopen_host_form(shape, list))
        }
        Control::List(list, page) => transact!(call, Read, show_list(list, page)),
        Control::Contest(id, step) => contest_step(call, id, step).await,
        Control::Help => privately(help(call.request, HelpPage::Rules)),
        Control::Cup(id, CupStep::Play) => Box::pin(open_cup(call, Some(id))).await,
        Control::Cup(id, CupStep::Standings(page)) => {
            transact!(call, Report, show_standings(id, page))
        }
        Control::Waiting => transact!(call, Read, show_waiting()),
        Control::OpenLesson(None) => privately(view::coach::lessons(call.request.wording)),
        Control::OpenLesson(Some(lesson)) => {
            privately(view::coach::lesson(call.request.wording, lesson, None))
        }
        Control::Lesson(lesson, choice) => {
            edit(view::coach::lesson(call.request.wording, lesson, choice))
        }
        Control::HelpPage(page) => edit(help(call.request, page)),
        Control::RemindMe => transact!(call, Write, remind_me()),
        Control::Setting(change) => transact!(call, Write, change_own_setting(change)),
        Control::Leaderboard(query, owner) => {
            transact!(call, Report, browse_leaderboard(query, owner))
        }
        Control::Privacy(PrivacyControl::Export(part)) => {
            transact!(call, Report, export(part))
        }
        Control::Privacy(PrivacyControl::Hide(hidden)) => {
            // Someone else may be ending a game that adds to this player's standings.
            transact!(call, WriteExclusive, hide(hidden))
        }
        Control::Privacy(PrivacyControl::AskToDelete) => {
            edit(view::players::privacy::ask_to_delete(call.request.wording))
        }
        Control::Privacy(PrivacyControl::Delete) => delete_data(call).await,
        Control::Admin(control) => admin_control(call, control).await,
        Control::Cancel => edit(view::note(call.request.wording, "cancelled")),
    }
}

async fn contest_step(call: Call<'_>, id: ContestId, step: ContestStep) -> Answer {
    match step {
        ContestStep::Accept => transact!(call, Write, accept(id)),
        ContestStep::Decline | ContestStep::Leave => {
            transact!(call, Write, withdraw(id))
        }
        ContestStep::SetSecret => transact!(call, Read, open_secret_form(id)),
        ContestStep::DrawSecret => transact!(call, Write, set_secret(id, None)),
        ContestStep::Join => transact!(call, Write, join_race(id)),
        ContestStep::Start => transact!(call, Write, start_race(id)),
        ContestStep::Guess | ContestStep::Keypad | ContestStep::Notes | ContestStep::Resign => {
            transact!(call, Read, press_for_entry(id, step))
        }
        ContestStep::OwnSecret => transact!(call, Read, own_secret(id)),
        ContestStep::OwnBoard => transact!(call, Write, own_board(id)),
        ContestStep::Review => review_contest(call, id).await,
        ContestStep::Again => transact!(call, Write, rematch(id)),
    }
}

fn help(request: &Request, page: HelpPage) -> Screen {
    let set_up =
        (request.role == Role::Admin).then(|| view::admin::settings::open_button(request.wording));
    view::help(request.wording, page).with_buttons(set_up)
}
