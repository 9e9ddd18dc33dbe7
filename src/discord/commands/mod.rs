//! The commands: their declarations, and how their options are read back. The names are a public
//! interface.

mod admin;
mod declare;
mod moo;
mod options;

use serenity::all::CreateCommand;

use super::interaction::{Data, Interaction};
use crate::common::ChannelId;
use crate::protocol::{Action, Completion};
use options::CommandOptions;

/// `/moo` comes first.
pub fn all(allows_user_install: bool) -> [CreateCommand; 2] {
    [moo::declare(allows_user_install), admin::declare()]
}

/// `None` for a command or a choice that this release does not have.
pub fn action(interaction: &Interaction, here: ChannelId) -> Option<Action> {
    let subcommand = interaction.data.options.as_ref()?.first()?;
    let values = subcommand.options.as_deref().unwrap_or_default();
    let options = CommandOptions { interaction, here, values };
    match interaction.data.name.as_deref()? {
        "moo" => moo::read(&subcommand.name, &options),
        "moo-admin" => admin::read(&subcommand.name, &options).map(Action::Admin),
        _ => None,
    }
}

pub fn completion(data: &Data) -> Action {
    let mut options =
        data.options.iter().flatten().flat_map(|subcommand| subcommand.options.iter().flatten());
    let focused = options.find(|option| option.focused == Some(true));
    let typed = focused.and_then(|option| option.value.as_ref()?.as_str()).unwrap_or_default();
    let is_zone = focused.is_some_and(|option| option.name == "zone");
    Action::Autocomplete(
        if is_zone { Completion::Zone } else { Completion::List },
        typed.to_owned(),
    )
}
