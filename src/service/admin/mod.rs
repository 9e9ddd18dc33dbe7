//! `/moo-admin`: from each of an admin's actions to the code that answers it, and the access that
//! this needs.

mod cups;
mod moderation;
mod settings;
mod uploads;

pub use settings::suggest_zones;

use super::context::transact;
use super::{Answer, Call, privately};
use crate::modes::CupPhase::{CalledOff, Closed};
use crate::protocol::{AdminAction, CupCommand, Refusal, Role};
use crate::view;

pub async fn administer(call: Call<'_>, action: &AdminAction) -> Answer {
    use AdminAction::*;
    // Discord's own check is only a default, which a server can override, and buttons have none.
    if call.request.role != Role::Admin || call.request.place.server.is_none() {
        return Err(Refusal::NotAdmin.into());
    }
    let wording = call.request.wording;
    match *action {
        Settings => transact!(call, Read, settings::show_settings()),
        Set(ref setting) => transact!(call, Administer, settings::change_setting(setting)),
        DailyPost(to, options) => {
            transact!(call, Administer, settings::set_daily_post(to, options))
        }
        MovePost(to, hour) => transact!(call, Administer, settings::pick_for_post(to, hour)),
        Mention(is_on) => transact!(call, Administer, settings::mention_players(is_on)),

        AskToEnd(ref player) => transact!(call, Read, moderation::ask_to_end(player.as_ref())),
        End(board) => transact!(call, Administer, moderation::end_match(board)),
        AskToRemove(ref who) => privately(view::admin::moderation::ask_to_remove(wording, who)),
        // The player's games and standings may be in any channel.
        Remove(player) => transact!(call, WriteExclusive, moderation::remove_player(player)),
        Ban(ref player) => transact!(call, WriteExclusive, moderation::ban(player)),
        Unban(ref player) => transact!(call, WriteExclusive, moderation::unban(player)),
        AskForSeason => transact!(call, Read, moderation::ask_for_season()),
        Season(season) => transact!(call, Administer, moderation::begin_season(season)),
        Export(season) => transact!(call, Report, moderation::export_standings(season)),

        Cup(ref cup) => transact!(call, Administer, cups::hold_cup(cup)),
        ManageCup(id, command) => match command {
            CupCommand::Export => transact!(call, Report, cups::export_cup(id)),
            CupCommand::AskToClose => transact!(call, Read, cups::ask_to_end_cup(id, Closed)),
            CupCommand::AskToCallOff => transact!(call, Read, cups::ask_to_end_cup(id, CalledOff)),
            CupCommand::Close => transact!(call, WriteExclusive, cups::end_cup(id, Closed)),
            CupCommand::CallOff => transact!(call, WriteExclusive, cups::end_cup(id, CalledOff)),
        },

        Lists => transact!(call, Read, settings::show_lists()),
        Upload(ref file) => uploads::upload(call, file).await,
        Reread(list, reading) => Box::pin(uploads::reread(call, list, reading)).await,
        ReplaceList(draft) => transact!(call, Administer, uploads::replace_list(draft)),
        OpenList(list, is_open) => transact!(call, Administer, uploads::open_list(list, is_open)),
        DownloadList(list) => transact!(call, Read, uploads::download_list(list)),
        AskToDeleteList(ref name) => transact!(call, Read, uploads::ask_to_delete_list(name)),
        DeleteList(list) => transact!(call, Administer, uploads::delete_list(list)),
    }
}
