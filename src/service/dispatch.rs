//! From each action to the code that answers it, and the access that this needs.

use super::admin::administer;
use super::contests::{lobby, play as entry, show_waiting};
use super::play::guess;
use super::players::ask_for_zone;
use super::{
    Answer, Call, assist, cards, coach, cups, dailies, daily_results, edit, edit_or_copy, games,
    leaderboards, play, players, privately, scratchpad, start, stats, transact, word_lists,
};
use crate::common::ContestId;
use crate::modes::DailyKind;
use crate::protocol::{
    Action, Completion, ContestStep, KeypadStep, NotesStep, PlayerSetting, Refusal, Response, Role,
};
use crate::rules::Clues;
use crate::{modes, view};

pub async fn dispatch(call: Call<'_>) -> Answer {
    use Action::*;
    let wording = call.request.wording;
    match call.request.action {
        Start(ref game) => transact!(call, write, start::start(game)),
        GuessForm(game) => transact!(call, read, play::open_guess_form(game)),
        Guess { target, ref text } => transact!(call, write, guess::guess(target, text)),
        Keypad(game, KeypadStep::Open) => {
            transact!(call, read, scratchpad::show_keypad(game, false))
        }
        Keypad(game, KeypadStep::Show) => {
            transact!(call, read, scratchpad::show_keypad(game, true))
        }
        Keypad(game, KeypadStep::Tap(key)) => transact!(call, write, scratchpad::tap(game, key)),
        Keypad(game, KeypadStep::Enter) => transact!(call, write, guess::enter(game)),
        Notes(game, NotesStep::Open) => transact!(call, read, scratchpad::show_notes(game, None)),
        Notes(game, NotesStep::Show(page)) => {
            transact!(call, read, scratchpad::show_notes(game, Some(page)))
        }
        Notes(game, ref step) => transact!(call, write, scratchpad::take_notes(game, step)),
        Board(target) => transact!(call, write, play::reopen_board(target)),
        Page(game, page) => transact!(call, read, games::turn_page(game, page)),
        AskToGiveUp(game) => transact!(call, read, play::ask_to_give_up(game)),
        GiveUp(target) => transact!(call, write, play::give_up(target)),
        KeepPlaying => edit(view::note(wording, "give-up-cancelled")),
        PlayAgain(game) => transact!(call, write, start::play_again(game)),
        SwitchLanguage(game, to) => transact!(call, write, start::switch_language(game, to)),
        Host(shape, ref list) => {
            transact!(call, read, start::open_host_form(shape, list.as_deref()))
        }
        HostSecret(shape, ref list, ref text) => {
            transact!(call, write, start::host(shape, list, text.expose()))
        }

        Hint(target, number) => transact!(call, write, coach::hint(target, number)),
        Assist(game, is_on) => transact!(call, write, assist::switch(game, is_on)),
        Why(game, ref symbol) => transact!(call, read, assist::why(game, symbol)),
        Review(game, page) => transact!(call, read, coach::review(game, page)),
        Puzzle(level) => transact!(call, write, start::open_puzzle(level)),
        OpenLesson(None) => privately(view::coach::lessons(wording)),
        OpenLesson(Some(lesson)) => privately(view::coach::lesson(wording, lesson, None)),
        Lesson(lesson, choice) => edit(view::coach::lesson(wording, lesson, choice)),
        Crack { length, leading_zero } => {
            let clues = Clues::new(modes::crack::rules(length, leading_zero)?);
            transact!(call, read, coach::crack(&clues, true))
        }
        Scored(ref clues) => transact!(call, read, coach::crack(clues, false)),
        RevealForm(ref clues) => coach::ask_for_number(call.request, clues),
        Reveal { ref clues, ref text } => transact!(call, read, coach::reveal(clues, text)),

        Today => Box::pin(cards::today(call)).await,
        Daily(kind) => transact!(call, write, dailies::offer_daily(kind)),
        BeginLogic => transact!(call, write, dailies::open_daily(DailyKind::Logic)),
        Share(game) => transact!(call, write, daily_results::share(game)),
        DailyStandings(daily, page) => {
            transact!(call, report, daily_results::standings(daily, page))
        }
        Friends(daily, page) => transact!(call, report, daily_results::friends_games(daily, page)),

        Duel { shape, ref list, ref opponent, strength, is_slow } => {
            let (rules, list, opponent) = (shape.into(), list.as_deref(), opponent.as_ref());
            transact!(call, write, lobby::challenge(rules, list, opponent, strength, is_slow))
        }
        Challenge(friend, kind) => transact!(call, write, lobby::challenge_friend(friend, kind)),
        DuelSecret(duel, ref text) => {
            transact!(call, write, lobby::set_secret(duel, Some(text.expose())))
        }
        Race(shape, ref list) => {
            transact!(call, write, lobby::open_race(shape.into(), list.as_deref()))
        }
        Contest(id, step) => contest_step(call, id, step).await,
        Waiting => transact!(call, read, show_waiting()),
        Cup(id) => Box::pin(cups::open_cup(call, id)).await,
        CupStandings(id, page) => transact!(call, report, cups::show_standings(id, page)),

        Stats(ref player) => transact!(call, report, stats::stats(player.as_ref())),
        StatsPage(player, page) => transact!(call, report, stats::browse_stats(player, page)),
        Leaderboard(query, owner) => transact!(call, report, leaderboards::show(query, owner)),
        List(list, page) => transact!(call, read, word_lists::show_list(list, page)),
        Help(page) => {
            let is_admin = call.request.role == Role::Admin;
            edit_or_copy(view::help(wording, page.unwrap_or_default(), is_admin), page.is_some())
        }
        Cancel => edit(view::note(wording, "cancelled")),

        Settings => transact!(call, read, players::own_settings()),
        ChangeSetting(change) => transact!(call, write, players::change_own_setting(change)),
        AskZone(offset) => {
            ask_for_zone(call, offset, AskZone, |zone| ChangeSetting(PlayerSetting::Zone(zone)))
        }
        RemindMe => transact!(call, write, players::remind_me()),
        Privacy => transact!(call, read, players::overview()),
        Export(part) => transact!(call, report, players::export(part)),
        // Someone else may be ending a game that adds to this player's standings.
        Hide(is_hidden) => transact!(call, write_alone, players::hide(is_hidden)),
        AskToDelete => edit(view::players::privacy::ask_to_delete(wording)),
        Delete => players::delete_data(call).await,

        Admin(ref action) => administer(call, action).await,
        Autocomplete(Completion::Zone, ref typed) => {
            Ok(Response::Choices(view::zones::suggest(wording, typed, call.service.now())).into())
        }
        Autocomplete(Completion::List, ref typed) => {
            transact!(call, read, word_lists::suggest_lists(typed))
        }
        Unknown => Err(Refusal::Unknown.into()),
    }
}

async fn contest_step(call: Call<'_>, id: ContestId, step: ContestStep) -> Answer {
    use ContestStep::*;
    match step {
        Accept => transact!(call, write, lobby::accept(id)),
        Decline | Leave => transact!(call, write, lobby::withdraw(id)),
        SetSecret => transact!(call, read, lobby::open_secret_form(id)),
        DrawSecret => transact!(call, write, lobby::set_secret(id, None)),
        Join => transact!(call, write, lobby::join_race(id)),
        Start => transact!(call, write, lobby::start_race(id)),
        Guess | Keypad | Notes | Resign => transact!(call, read, entry::press_for_entry(id, step)),
        OwnSecret => transact!(call, read, entry::own_secret(id)),
        OwnBoard => transact!(call, write, entry::own_board(id)),
        Review => transact!(call, read, coach::review_contest(id)),
        Again => transact!(call, write, lobby::rematch(id)),
    }
}
