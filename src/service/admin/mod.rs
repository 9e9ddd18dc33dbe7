//! `/moo-admin`: from each of an admin's actions to the code that answers it, and the access that
//! this needs.

mod cups;
mod daily_post;
mod moderation;
mod settings;
mod uploads;

use super::{Answer, Call, privately, transact};
use crate::common::bail_if;
use crate::modes::CupPhase::{CalledOff, Closed};
use crate::protocol::{AdminAction, CupCommand, Refusal, Role, Setting};
use crate::view;
use crate::view::zones;

pub async fn administer(call: Call<'_>, action: &AdminAction) -> Answer {
    use AdminAction::*;
    let is_open_to_all = call.request.place.is_dm()
        && matches!(action, Settings | Set(Setting::Language(_) | Setting::Zone(_)) | AskZone(_));
    // Discord's own check is only a default, which a server can override, and buttons have none.
    let is_admin = call.request.role == Role::Admin && call.request.place.server.is_some();
    bail_if!(!is_admin && !is_open_to_all, Refusal::NotAdmin);
    let (wording, now) = (call.request.wording, call.service.now());
    match *action {
        Settings => transact!(call, read, settings::show_settings()),
        Set(Setting::Zone(ref typed)) if zones::find(wording, typed, now).is_none() => {
            settings::ask_for_server_zone(call, zones::read_offset(typed, now))
        }
        Set(ref setting) => transact!(call, administer, settings::change_setting(setting)),
        Post(change) => transact!(call, administer, daily_post::change_post(change)),
        AskZone(offset) => settings::ask_for_server_zone(call, offset),
        StopPost => transact!(call, administer, daily_post::stop_post()),
        AskToEnd(ref player) => transact!(call, read, moderation::ask_to_end(player.as_ref())),
        End(board) => transact!(call, administer, moderation::end_match(board)),
        AskToRemove(ref who) => privately(view::admin::moderation::ask_to_remove(wording, who)),
        // The player's games and standings may be in any channel.
        Remove(player) => transact!(call, write_alone, moderation::remove_player(player)),
        Ban(ref player) => transact!(call, write_alone, moderation::ban(player)),
        Unban(ref player) => transact!(call, write_alone, moderation::unban(player)),
        AskForSeason => transact!(call, read, moderation::ask_for_season()),
        Season(season) => transact!(call, administer, moderation::begin_season(season)),
        Export(season) => transact!(call, report, moderation::export_standings(season)),

        Cup(ref cup) => transact!(call, administer, cups::hold_cup(cup)),
        ManageCup(id, command) => match command {
            CupCommand::Export => transact!(call, report, cups::export_cup(id)),
            CupCommand::AskToClose => transact!(call, read, cups::ask_to_end_cup(id, Closed)),
            CupCommand::AskToCallOff => transact!(call, read, cups::ask_to_end_cup(id, CalledOff)),
            CupCommand::Close => transact!(call, write_alone, cups::end_cup(id, Closed)),
            CupCommand::CallOff => transact!(call, write_alone, cups::end_cup(id, CalledOff)),
        },

        Lists => transact!(call, read, settings::show_lists()),
        Upload(ref file) => transact!(call, administer, uploads::upload(file)),
        PreviewList(list, reading) => transact!(call, read, uploads::preview(list, reading)),
        SaveList(list, reading) => transact!(call, administer, uploads::save(list, reading)),
        OpenList(list, is_open) => transact!(call, administer, uploads::open_list(list, is_open)),
        DownloadList(list) => transact!(call, read, uploads::download_list(list)),
        AskToDeleteList(ref name) => transact!(call, read, uploads::ask_to_delete_list(name)),
        DeleteList(list) => transact!(call, administer, uploads::delete_list(list)),
    }
}
