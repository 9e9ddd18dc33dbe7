//! The commands: their declarations, and how their options are read back. The names are a public
//! interface.

mod admin;
mod declare;
mod moo;
mod options;

use serenity::all::{CommandInteraction, CreateCommand, ResolvedValue};

use crate::protocol::Action;
use options::CommandOptions;

/// `/moo` comes first.
pub fn all(allows_user_install: bool) -> [CreateCommand; 2] {
    [moo::declare(allows_user_install), admin::declare()]
}

/// `None` for a command or a choice that this release does not have.
pub fn action(command: &CommandInteraction) -> Option<Action> {
    let subcommand = command.data.options().pop()?;
    let ResolvedValue::SubCommand(values) = subcommand.value else { return None };
    let options = CommandOptions { command, values };
    match &*command.data.name {
        "moo" => moo::read(subcommand.name, &options),
        "moo-admin" => admin::read(subcommand.name, &options).map(Action::Admin),
        _ => None,
    }
}
