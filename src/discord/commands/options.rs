//! The options of one use of a subcommand.

use std::str::FromStr;

use serde_json::Value;

use crate::common::{ChannelId, Player, RoleId};
use crate::discord::interaction::{Attachment, CommandOption, Id, Interaction, Resolved, User};
use crate::protocol::Opponent;
use crate::rules::{RuleOverrides, SecretShape};

pub struct CommandOptions<'a> {
    pub interaction: &'a Interaction,
    /// The channel in which the command was typed.
    pub here: ChannelId,
    pub values: &'a [CommandOption],
}

impl CommandOptions<'_> {
    fn value(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|option| option.name == name)?.value.as_ref()
    }

    fn id(&self, name: &str) -> Option<Id> {
        self.text(name)?.try_into().ok()
    }

    fn resolved(&self) -> Option<&Resolved> {
        self.interaction.data.resolved.as_ref()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.value(name)?.as_str().map(str::to_owned)
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        self.id(name).map(|id| ChannelId(id.0))
    }

    pub fn role(&self, name: &str) -> Option<RoleId> {
        self.id(name).map(|id| RoleId(id.0))
    }

    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        self.resolved()?.attachments.as_ref()?.get(&self.id(name)?)
    }

    fn user(&self, name: &str) -> Option<&User> {
        self.resolved()?.users.as_ref()?.get(&self.id(name)?)
    }

    pub fn player(&self, name: &str) -> Option<Player> {
        let user = self.user(name)?;
        let members = self.resolved()?.members.as_ref();
        Some(user.player(members.and_then(|members| members.get(&user.id))))
    }

    /// A bot's user has the id of its application.
    pub fn opponent(&self, name: &str) -> Option<Opponent> {
        match self.user(name)? {
            user if user.id == self.interaction.application_id => Some(Opponent::Moo),
            user if user.bot == Some(true) => Some(Opponent::OtherBot),
            _ => self.player(name).map(Opponent::Person),
        }
    }

    /// The outer `None` is for a choice that this release does not have.
    pub fn choice<T: FromStr>(&self, name: &str) -> Option<Option<T>> {
        self.text(name).map(|text| text.parse()).transpose().ok()
    }

    pub fn shape(&self) -> Option<SecretShape> {
        Some(SecretShape {
            kind: self.choice("game")?,
            length: self.integer("length"),
            language: self.choice("language")?,
        })
    }

    pub fn overrides(&self) -> Option<RuleOverrides> {
        Some(RuleOverrides {
            attempts: self.integer("attempts"),
            repeats: self.flag("repeats"),
            leading_zero: self.flag("leading_zero"),
            hard: self.flag("hard"),
            adversary: self.flag("adversary").unwrap_or(false),
            ..self.shape()?.into()
        })
    }
}
