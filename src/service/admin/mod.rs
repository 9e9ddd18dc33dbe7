//! `/moo-admin`: from each of an admin's actions to the code that answers it, and the access that
//! this needs.

mod cups;
mod moderation;
mod settings;
mod uploads;

pub use settings::suggest_zones;

use super::context::transact;
use super::{Answer, Service, privately};
use crate::modes::CupPhase;
use crate::protocol::{
    AdminAction, AdminControl, CupCommand, PostOptions, Refusal, Request, Role, Setting,
};
use crate::view;
use cups::{ask_to_end_cup, end_cup, export_cup, hold_cup};
use moderation::{
    ask_for_season, ask_to_end, ban, begin_season, end_match, export_standings, remove_player,
    unban,
};
use settings::{
    change_setting, mention_players, pick_for_post, set_daily_post, show_lists, show_settings,
};
use uploads::{
    ask_to_delete_list, delete_list, download_list, open_list, replace_list, reread, upload,
};

pub async fn administer(service: &Service, request: &Request, action: &AdminAction) -> Answer {
    require_admin(request)?;
    match *action {
        AdminAction::Settings => transact!(service, request, Read, show_settings()),
        AdminAction::Set(ref setting) => {
            transact!(service, request, Administer, change_setting(setting))
        }
        AdminAction::DailyPost(channel, options) => {
            transact!(service, request, Administer, set_daily_post(channel, options))
        }
        AdminAction::Export(season) => {
            transact!(service, request, Report, export_standings(season))
        }
        AdminAction::Cup(ref cup) => transact!(service, request, Administer, hold_cup(cup)),
        AdminAction::Upload(ref file) => upload(service, request, file).await,
        AdminAction::AskToEnd(ref player) => {
            transact!(service, request, Read, ask_to_end(player.as_ref()))
        }
        AdminAction::AskToRemove(ref player) => {
            privately(view::admin::moderation::ask_to_remove(request.wording, player))
        }
        // The player's games and standings may be in any channel.
        AdminAction::Ban(ref player) => transact!(service, request, WriteExclusive, ban(player)),
        AdminAction::Unban(ref player) => {
            transact!(service, request, WriteExclusive, unban(player))
        }
        AdminAction::AskForSeason => transact!(service, request, Read, ask_for_season()),
        AdminAction::AskToDeleteList(ref name) => {
            transact!(service, request, Read, ask_to_delete_list(name))
        }
    }
}

pub async fn admin_control(service: &Service, request: &Request, control: AdminControl) -> Answer {
    require_admin(request)?;
    match control {
        AdminControl::AllowEverywhere => {
            transact!(service, request, Administer, change_setting(&Setting::Everywhere))
        }
        AdminControl::Settings => transact!(service, request, Read, show_settings()),
        AdminControl::Lists => transact!(service, request, Read, show_lists()),
        AdminControl::Language(wording) => {
            transact!(service, request, Administer, change_setting(&Setting::Languages(wording)))
        }
        AdminControl::Zone(zone) => transact!(
            service,
            request,
            Administer,
            change_setting(&Setting::Zone(zone.name().to_owned()))
        ),
        AdminControl::PostAt(hour) => {
            transact!(service, request, Administer, pick_for_post(None, Some(hour)))
        }
        AdminControl::PostIn(channel) => {
            transact!(service, request, Administer, pick_for_post(Some(channel), None))
        }
        AdminControl::StopPost => {
            transact!(service, request, Administer, set_daily_post(None, PostOptions::default()))
        }
        AdminControl::Mention(is_on) => {
            transact!(service, request, Administer, mention_players(is_on))
        }
        AdminControl::BlockSwearing(is_on) => {
            transact!(service, request, Administer, change_setting(&Setting::BlockSwearing(is_on)))
        }
        AdminControl::PostHere => {
            let here = Some(request.place.channel);
            transact!(service, request, Administer, pick_for_post(here, None))
        }
        AdminControl::End(board) => transact!(service, request, Administer, end_match(board)),
        AdminControl::Remove(player) => {
            transact!(service, request, WriteExclusive, remove_player(player))
        }
        AdminControl::Season(season) => {
            transact!(service, request, Administer, begin_season(season))
        }
        AdminControl::ReplaceList(draft) => {
            transact!(service, request, Administer, replace_list(draft))
        }
        AdminControl::DeleteList(list) => {
            transact!(service, request, Administer, delete_list(list))
        }
        AdminControl::Reread(list, reading) => {
            Box::pin(reread(service, request, list, reading)).await
        }
        AdminControl::OpenList(list, is_open) => {
            transact!(service, request, Administer, open_list(list, is_open))
        }
        AdminControl::Cup(id, CupCommand::Export) => {
            transact!(service, request, Report, export_cup(id))
        }
        AdminControl::Cup(id, CupCommand::AskToClose) => {
            transact!(service, request, Read, ask_to_end_cup(id, CupPhase::Closed))
        }
        AdminControl::Cup(id, CupCommand::AskToCallOff) => {
            transact!(service, request, Read, ask_to_end_cup(id, CupPhase::CalledOff))
        }
        AdminControl::Cup(id, CupCommand::Close) => {
            transact!(service, request, WriteExclusive, end_cup(id, CupPhase::Closed))
        }
        AdminControl::Cup(id, CupCommand::CallOff) => {
            transact!(service, request, WriteExclusive, end_cup(id, CupPhase::CalledOff))
        }
        AdminControl::DownloadList(list) => transact!(service, request, Read, download_list(list)),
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
