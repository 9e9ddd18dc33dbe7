//! From each action to the code that answers it, and the access that this needs.

use super::coach::crack::ask_for_number;
use super::{Access, Answer, Service, edit, privately};
use crate::common::ContestId;
use crate::protocol::{
    Action, AdminAction, ContestStep, Control, NewGame, PrivacyControl, Refusal, Request, Role,
    Target,
};
use crate::rules::{Clues, RuleOverrides};
use crate::{modes, view};

/// One call on a context, in a transaction of its own.
macro_rules! within {
    ($service:ident, $request:ident, $access:ident, $($call:tt)*) => {
        // Boxed, or each request's future would be as large as that of the largest action.
        Box::pin(async {
            let mut ctx = $service.begin($request, Access::$access).await?;
            let reply = ctx.$($call)*.await?;
            ctx.finish(reply).await
        })
        .await
    };
}
pub(super) use within;

impl Service {
    pub async fn dispatch(&self, request: &Request) -> Answer {
        match request.action {
            Action::Start(ref game) => within!(self, request, Write, start(game)),
            Action::Guess { target, ref text } => self.guess(request, target, text).await,
            Action::Board(target) => within!(self, request, Write, board(target)),
            Action::GiveUp(target) => within!(self, request, Write, give_up(target)),
            Action::Hint(target) => self.hint(request, target, None).await,
            Action::Review => self.review(request, None, None).await,
            Action::Crack { length, leading_zero } => {
                let rules = modes::crack::rules(length, leading_zero)?;
                self.crack(request, Clues::new(rules), true).await
            }
            Action::Reveal { ref clues, ref text } => {
                within!(self, request, Read, reveal(clues, text))
            }
            Action::Daily(kind) => within!(self, request, Write, daily(kind)),
            Action::Duel { shape, ref opponent, strength } => {
                within!(self, request, Write, challenge(shape.into(), opponent.as_ref(), strength))
            }
            Action::DuelSecret(duel, ref text) => {
                within!(self, request, Write, set_secret(duel, Some(text.expose())))
            }
            Action::Host(shape) => within!(self, request, Read, open_host_form(shape)),
            Action::HostSecret(shape, ref text) => {
                within!(self, request, Write, host(shape, text.expose()))
            }
            Action::Race(shape) => within!(self, request, Write, open_race(shape.into())),
            Action::Help => privately(view::help(request.wording)),
            Action::Stats(ref player) => within!(self, request, Read, stats(player.as_ref())),
            Action::Leaderboard(query) => within!(self, request, Read, leaderboard(query)),
            Action::Privacy => within!(self, request, Read, privacy()),
            Action::Admin(ref action) => self.administer(request, action).await,
            Action::Autocomplete(ref typed) => within!(self, request, Read, suggest_lists(typed)),
            Action::Press(ref control) => self.press(request, control).await,
            Action::Unknown => Err(Refusal::Unknown.into()),
        }
    }

    async fn press(&self, request: &Request, control: &Control) -> Answer {
        match *control {
            Control::Start(kind, ownership) => {
                let overrides = RuleOverrides { kind: Some(kind), ..RuleOverrides::default() };
                let game = NewGame { overrides, ownership, ..NewGame::default() };
                within!(self, request, Write, start(&game))
            }
            Control::Guess(game) => within!(self, request, Read, open_form(game)),
            Control::AskToGiveUp(game) => within!(self, request, Read, ask_to_give_up(game)),
            Control::GiveUp(game) => within!(self, request, Write, give_up(Target::Game(game))),
            Control::KeepPlaying => edit(view::games::keep_playing(request.wording)),
            Control::PlayAgain(game) => within!(self, request, Write, play_again(game)),
            Control::Page(game, page) => within!(self, request, Read, page(game, page)),
            Control::Hint(game) => self.hint(request, Target::Game(game), None).await,
            Control::Suggest(game, round) => {
                self.hint(request, Target::Game(game), Some(round)).await
            }
            Control::Review(game, page) => self.review(request, Some(game), page).await,
            Control::Crack(ref clues) => self.crack(request, clues.clone(), false).await,
            Control::CrackReveal(ref clues) => ask_for_number(request, clues),
            Control::CrackAgain(rules) => self.crack(request, Clues::new(rules), true).await,
            Control::Daily(kind) => within!(self, request, Write, daily(kind)),
            Control::Share(game) => within!(self, request, Read, share(game)),
            Control::DailyStandings(kind, page) => {
                within!(self, request, Read, daily_standings(kind, page))
            }
            Control::Host(shape) => within!(self, request, Read, open_host_form(shape)),
            Control::Contest(id, step) => self.step(request, id, step).await,
            Control::Help => privately(view::help(request.wording)),
            Control::Leaderboard(query, owner) => {
                within!(self, request, Read, browse_leaderboard(query, owner))
            }
            Control::Privacy(PrivacyControl::Export(part)) => {
                within!(self, request, Read, export(part))
            }
            Control::Privacy(PrivacyControl::Hide(hidden)) => {
                // Someone else may be ending a game that adds to this player's standings.
                within!(self, request, WriteExclusive, hide(hidden))
            }
            Control::Privacy(PrivacyControl::AskToDelete) => {
                edit(view::players::privacy::ask_to_delete(request.wording))
            }
            Control::Privacy(PrivacyControl::Delete) => self.forget(request).await,
            Control::Admin(control) => {
                require_admin(request)?;
                within!(self, request, Administer, confirm(control))
            }
            Control::Cancel => edit(view::cancelled(request.wording)),
        }
    }

    async fn step(&self, request: &Request, id: ContestId, step: ContestStep) -> Answer {
        match step {
            ContestStep::Accept => within!(self, request, Write, accept(id)),
            ContestStep::Decline | ContestStep::Leave => {
                within!(self, request, Write, withdraw(id))
            }
            ContestStep::SetSecret => within!(self, request, Read, open_secret_form(id)),
            ContestStep::DrawSecret => within!(self, request, Write, set_secret(id, None)),
            ContestStep::Join => within!(self, request, Write, join(id)),
            ContestStep::Start => within!(self, request, Write, start_race(id)),
            ContestStep::Guess => within!(self, request, Read, open_contest_form(id)),
            ContestStep::OwnBoard => within!(self, request, Write, own_board(id)),
            ContestStep::Resign => within!(self, request, Read, ask_to_resign(id)),
            ContestStep::Review => self.review_contest(request, id).await,
            ContestStep::Again => within!(self, request, Write, contest_again(id)),
        }
    }

    async fn administer(&self, request: &Request, action: &AdminAction) -> Answer {
        require_admin(request)?;
        match *action {
            AdminAction::Settings => within!(self, request, Read, settings(None)),
            AdminAction::Set(ref setting) => within!(self, request, Administer, set(setting)),
            AdminAction::DailyPost(channel) => {
                within!(self, request, Administer, set_daily_post(channel))
            }
            AdminAction::Export(season) => within!(self, request, Read, export_standings(season)),
            AdminAction::Upload(ref upload) => self.upload(request, upload).await,
            AdminAction::AskToEnd(ref player) => {
                within!(self, request, Read, ask_to_end(player.as_ref()))
            }
            AdminAction::AskToRemove(ref player) => {
                privately(view::admin::moderation::ask_to_remove(request.wording, player))
            }
            AdminAction::AskForSeason => within!(self, request, Read, ask_for_season()),
            AdminAction::AskToDeleteList(ref name) => {
                within!(self, request, Read, ask_to_delete_list(name))
            }
        }
    }
}

/// Discord's own check is only a default, which a server can override, and buttons have none.
fn require_admin(request: &Request) -> Result<(), Refusal> {
    if request.role == Role::Admin && request.place.server.is_some() {
        Ok(())
    } else {
        Err(Refusal::NotAdmin)
    }
}
