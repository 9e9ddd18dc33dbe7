//! The options of a subcommand. Asking for one both declares it and reads it, so the two cannot
//! differ: to declare a subcommand, Moo runs it with no interaction and notes what it asks for.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::Value;
use serenity::all::{ChannelType, CommandOptionType as Type, CreateCommandOption as Declaration};
use strum::VariantArray;

use super::described;
use crate::common::{ChannelId, Player, RoleId, Wording, say};
use crate::discord::interaction::{CommandOption, Id, Interaction, Resolved, User};
use crate::protocol::Opponent;
use crate::rules::{MAX_ATTEMPTS, OWN_WORD_LENGTHS, Options, SecretShape};

#[derive(Default)]
pub struct CommandOptions<'a> {
    pub given: Option<(&'a Interaction, &'a [CommandOption])>,
    /// The channel in which the command was typed.
    pub here: ChannelId,
    pub declared: RefCell<Vec<Declaration>>,
    /// Set if the command is not as this release declares it.
    pub is_unknown: Cell<bool>,
}

/// `key` is always the message that describes the option.
impl CommandOptions<'_> {
    fn value(&self, kind: Type, name: &str, key: &str) -> Option<&Value> {
        let Some((_, values)) = self.given else {
            self.declared.borrow_mut().push(described(kind, name, key));
            return None;
        };
        values.iter().find(|option| option.name == name)?.value.as_ref()
    }

    /// Adds to the declaration of the option that was asked for last.
    fn with<T>(&self, value: T, change: impl FnOnce(Declaration) -> Declaration) -> T {
        let mut declared = self.declared.borrow_mut();
        let last = declared.pop();
        declared.extend(last.map(change));
        value
    }

    /// Discord sends nothing but what was declared, so `None` here is from another release.
    fn as_declared<T>(&self, value: Option<T>) -> Option<T> {
        self.is_unknown.update(|before| before || value.is_none());
        value
    }

    pub fn required<T: Default>(&self, value: Option<T>) -> T {
        self.with(self.as_declared(value).unwrap_or_default(), |option| option.required(true))
    }

    pub fn completed<T>(&self, value: T) -> T {
        self.with(value, |option| option.set_autocomplete(true))
    }

    fn string(&self, kind: Type, name: &str, key: &str) -> Option<String> {
        self.value(kind, name, key)?.as_str().map(str::to_owned)
    }

    pub fn text(&self, name: &str, key: &str, most: usize) -> Option<String> {
        self.with(self.string(Type::String, name, key), |option| option.max_length(most as u16))
    }

    pub fn flag(&self, name: &str, key: &str) -> Option<bool> {
        self.value(Type::Boolean, name, key)?.as_bool()
    }

    pub fn integer<T: Copy + PartialOrd + Into<u64> + TryFrom<u64>>(
        &self,
        name: &str,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let value = self.with(self.value(Type::Integer, name, key), |option| {
            option.min_int_value(least).max_int_value(most)
        })?;
        let value = value.as_u64().and_then(|value| value.try_into().ok());
        self.as_declared(value.filter(|value| range.contains(value)))
    }

    /// Each choice has a label, a stored value and a meaning.
    fn labelled<T: Clone>(&self, name: &str, key: &str, all: &[(String, &str, T)]) -> Option<T> {
        let add = |option: Declaration, (label, value, _): &(String, &str, T)| {
            option.add_string_choice(label, *value)
        };
        let text =
            self.with(self.string(Type::String, name, key), |option| all.iter().fold(option, add))?;
        self.as_declared(all.iter().find(|choice| choice.1 == text).map(|choice| choice.2.clone()))
    }

    pub fn one_of<T: Clone>(
        &self,
        name: &str,
        key: &str,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Option<T> {
        let choices = choices.into_iter().map(|(value, meant)| (value.to_owned(), value, meant));
        self.labelled(name, key, &Vec::from_iter(choices))
    }

    pub fn choice<T: VariantArray + Copy + Into<&'static str>>(
        &self,
        name: &str,
        key: &str,
    ) -> Option<T> {
        self.one_of(name, key, T::VARIANTS.iter().map(|&variant| (variant.into(), variant)))
    }

    /// The inner `None` leaves the language to the server's locale.
    pub fn wording(&self, name: &str, key: &str) -> Option<Option<Wording>> {
        let mut choices = vec![("automatic".to_owned(), "automatic", None)];
        choices
            .extend(Wording::all().map(|own| (say!(own, "language-name"), own.tag(), Some(own))));
        self.labelled(name, key, &choices)
    }

    pub fn id<T: FromStr>(&self, kind: Type, name: &str, key: &str) -> Option<T> {
        self.string(kind, name, key)?.parse().ok()
    }

    pub fn channel(&self, name: &str, key: &str, kinds: &[ChannelType]) -> Option<ChannelId> {
        self.with(self.id(Type::Channel, name, key), |option| option.channel_types(kinds.into()))
    }

    pub fn role(&self, name: &str, key: &str) -> Option<RoleId> {
        self.id(Type::Role, name, key)
    }

    fn resolved(&self) -> Option<&Resolved> {
        self.given?.0.data.resolved.as_ref()
    }

    fn user(&self, name: &str, key: &str) -> Option<(&User, Player)> {
        let id = Id(self.id(Type::User, name, key)?);
        let Resolved { users, members, .. } = self.resolved()?;
        let user = users.as_ref()?.get(&id)?;
        Some((user, user.player(members.as_ref().and_then(|members| members.get(&id)))))
    }

    pub fn player(&self, name: &str, key: &str) -> Option<Player> {
        self.user(name, key).map(|(_, player)| player)
    }

    /// A bot's user has the id of its application.
    pub fn opponent(&self, name: &str, key: &str) -> Option<Opponent> {
        Some(match self.user(name, key)? {
            (user, _) if user.id == self.given?.0.application_id => Opponent::Moo,
            (user, _) if user.bot == Some(true) => Opponent::OtherBot,
            (_, player) => Opponent::Person(player),
        })
    }

    pub fn list(&self) -> Option<String> {
        self.completed(self.string(Type::String, "list", "command-start-list"))
    }

    pub fn season(&self) -> Option<u16> {
        self.integer("season", "command-season", 1..=u16::MAX)
    }

    pub fn shape(&self) -> SecretShape {
        SecretShape {
            kind: self.choice("game", "command-start-game"),
            length: self.integer("length", "command-start-length", OWN_WORD_LENGTHS).map(i64::from),
            language: self.choice("language", "command-language"),
        }
    }

    /// The rules besides the secret's shape.
    pub fn rules(&self, shape: SecretShape) -> Options {
        let attempts = self.integer("attempts", "command-start-attempts", 1..=MAX_ATTEMPTS);
        Options {
            attempts: attempts.map(i64::from),
            repeats: self.flag("repeats", "command-start-repeats"),
            leading_zero: self.flag("leading_zero", "command-start-leading-zero"),
            hard: self.flag("hard", "command-start-hard"),
            ..shape.into()
        }
    }
}
