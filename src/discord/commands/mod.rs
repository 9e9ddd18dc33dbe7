//! The commands: their declarations, and how their options are read back. The names are a public
//! interface.

mod admin;
mod declare;
mod given;
mod moo;

use serenity::all::{CommandInteraction, CreateCommand, ResolvedValue};

use crate::protocol::Action;
use given::Given;

/// `/moo` comes first.
pub fn all(allows_user_install: bool) -> [CreateCommand; 2] {
    [moo::declare(allows_user_install), admin::declare()]
}

/// `None` for a command or a choice that this release does not have.
pub fn action(command: &CommandInteraction) -> Option<Action> {
    let subcommand = command.data.options().pop()?;
    let ResolvedValue::SubCommand(options) = subcommand.value else { return None };
    let given = Given { command, options };
    match &*command.data.name {
        "moo" => moo::read(subcommand.name, &given),
        "moo-admin" => admin::read(subcommand.name, &given).map(Action::Admin),
        _ => None,
    }
}
