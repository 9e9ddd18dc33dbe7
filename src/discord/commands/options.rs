//! The options of one use of a subcommand.

use std::str::FromStr;

use serenity::all::{Attachment, CommandInteraction, ResolvedOption, ResolvedValue};

use crate::common::{ChannelId, Player};
use crate::discord::inbound::player;
use crate::protocol::Opponent;
use crate::rules::{RuleOverrides, SecretShape};

pub struct CommandOptions<'a> {
    pub command: &'a CommandInteraction,
    pub values: Vec<ResolvedOption<'a>>,
}

impl CommandOptions<'_> {
    fn value(&self, name: &str) -> Option<&ResolvedValue<'_>> {
        self.values.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        if let ResolvedValue::String(text) = self.value(name)? {
            Some((*text).to_owned())
        } else {
            None
        }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        if let ResolvedValue::Integer(number) = self.value(name)? { Some(*number) } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let ResolvedValue::Boolean(flag) = self.value(name)? { Some(*flag) } else { None }
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        if let ResolvedValue::Channel(channel) = self.value(name)? {
            Some(ChannelId(channel.id.into()))
        } else {
            None
        }
    }

    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        if let ResolvedValue::Attachment(file) = self.value(name)? { Some(file) } else { None }
    }

    pub fn player(&self, name: &str) -> Option<Player> {
        let ResolvedValue::User(user, member) = self.value(name)? else { return None };
        Some(player(user, member.and_then(|member| member.nick.as_deref())))
    }

    /// A bot's user has the id of its application.
    pub fn opponent(&self, name: &str) -> Option<Opponent> {
        match self.value(name)? {
            ResolvedValue::User(user, _) if user.id.get() == self.command.application_id.get() => {
                Some(Opponent::Moo)
            }
            ResolvedValue::User(user, _) if user.bot => Some(Opponent::OtherBot),
            _ => self.player(name).map(Opponent::Person),
        }
    }

    /// The outer `None` is for a choice that this release does not have.
    pub fn choice<T: FromStr>(&self, name: &str) -> Option<Option<T>> {
        self.text(name).map(|text| text.parse()).transpose().ok()
    }

    pub fn shape(&self) -> Option<SecretShape> {
        Some(SecretShape { kind: self.choice("game")?, length: self.integer("length") })
    }

    pub fn overrides(&self) -> Option<RuleOverrides> {
        Some(RuleOverrides {
            attempts: self.integer("attempts"),
            repeats: self.flag("repeats"),
            leading_zero: self.flag("leading_zero"),
            hard: self.flag("hard"),
            ..self.shape()?.into()
        })
    }
}
