//! `/moo-admin`: from each of an admin's actions to the code that answers it, and the access that
//! this needs.

mod cups;
mod moderation;
mod settings;
mod uploads;

pub use settings::suggest_zones;

use super::context::transact;
use super::{Answer, Call, privately};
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

pub async fn administer(call: Call<'_>, action: &AdminAction) -> Answer {
    require_admin(call.request)?;
    match *action {
        AdminAction::Settings => transact!(call, Read, show_settings()),
        AdminAction::Set(ref setting) => {
            transact!(call, Administer, change_setting(setting))
        }
        AdminAction::DailyPost(channel, options) => {
            transact!(call, Administer, set_daily_post(channel, options))
        }
        AdminAction::Export(season) => {
            transact!(call, Report, export_standings(season))
        }
        AdminAction::Cup(ref cup) => transact!(call, Administer, hold_cup(cup)),
        AdminAction::Upload(ref file) => upload(call, file).await,
        AdminAction::AskToEnd(ref player) => {
            transact!(call, Read, ask_to_end(player.as_ref()))
        }
        AdminAction::AskToRemove(ref player) => {
            privately(view::admin::moderation::ask_to_remove(call.request.wording, player))
        }
        // The player's games and standings may be in any channel.
        AdminAction::Ban(ref player) => transact!(call, WriteExclusive, ban(player)),
        AdminAction::Unban(ref player) => {
            transact!(call, WriteExclusive, unban(player))
        }
        AdminAction::AskForSeason => transact!(call, Read, ask_for_season()),
        AdminAction::AskToDeleteList(ref name) => {
            transact!(call, Read, ask_to_delete_list(name))
        }
    }
}

pub async fn admin_control(call: Call<'_>, control: AdminControl) -> Answer {
    require_admin(call.request)?;
    match control {
        AdminControl::AllowEverywhere => {
            transact!(call, Administer, change_setting(&Setting::Everywhere))
        }
        AdminControl::Settings => transact!(call, Read, show_settings()),
        AdminControl::Lists => transact!(call, Read, show_lists()),
        AdminControl::Language(wording) => {
            transact!(call, Administer, change_setting(&Setting::Languages(wording)))
        }
        AdminControl::Zone(zone) => {
            transact!(call, Administer, change_setting(&Setting::Zone(zone.name().to_owned())))
        }
        AdminControl::PostAt(hour) => {
            transact!(call, Administer, pick_for_post(None, Some(hour)))
        }
        AdminControl::PostIn(channel) => {
            transact!(call, Administer, pick_for_post(Some(channel), None))
        }
        AdminControl::StopPost => {
            transact!(call, Administer, set_daily_post(None, PostOptions::default()))
        }
        AdminControl::Mention(is_on) => {
            transact!(call, Administer, mention_players(is_on))
        }
        AdminControl::BlockSwearing(is_on) => {
            transact!(call, Administer, change_setting(&Setting::BlockSwearing(is_on)))
        }
        AdminControl::PostHere => {
            let here = Some(call.request.place.channel);
            transact!(call, Administer, pick_for_post(here, None))
        }
        AdminControl::End(board) => transact!(call, Administer, end_match(board)),
        AdminControl::Remove(player) => {
            transact!(call, WriteExclusive, remove_player(player))
        }
        AdminControl::Season(season) => {
            transact!(call, Administer, begin_season(season))
        }
        AdminControl::ReplaceList(draft) => {
            transact!(call, Administer, replace_list(draft))
        }
        AdminControl::DeleteList(list) => {
            transact!(call, Administer, delete_list(list))
        }
        AdminControl::Reread(list, reading) => Box::pin(reread(call, list, reading)).await,
        AdminControl::OpenList(list, is_open) => {
            transact!(call, Administer, open_list(list, is_open))
        }
        AdminControl::Cup(id, CupCommand::Export) => {
            transact!(call, Report, export_cup(id))
        }
        AdminControl::Cup(id, CupCommand::AskToClose) => {
            transact!(call, Read, ask_to_end_cup(id, CupPhase::Closed))
        }
        AdminControl::Cup(id, CupCommand::AskToCallOff) => {
            transact!(call, Read, ask_to_end_cup(id, CupPhase::CalledOff))
        }
        AdminControl::Cup(id, CupCommand::Close) => {
            transact!(call, WriteExclusive, end_cup(id, CupPhase::Closed))
        }
        AdminControl::Cup(id, CupCommand::CallOff) => {
            transact!(call, WriteExclusive, end_cup(id, CupPhase::CalledOff))
        }
        AdminControl::DownloadList(list) => transact!(call, Read, download_list(list)),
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
