//! The slash commands. Their names are a public interface.

mod admin;
mod moo;
mod options;

use serenity::all::{
    CommandOptionType as Type, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::interaction::{Data, Interaction};
use crate::common::{ChannelId, Wording, say};
use crate::protocol::{Action, Completion};
use options::CommandOptions;

/// Its name, the message that describes it, and what it asks for.
type Subcommand<A> = (&'static str, &'static str, fn(&CommandOptions<'_>) -> A);

/// Discord's locales, except the English ones, which get the default text.
const LOCALES: [&str; 30] = [
    "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
    "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi",
    "zh-CN", "zh-TW",
];

/// `/moo` comes first.
pub fn all(allows_user_install: bool) -> [CreateCommand; 2] {
    let mut moo =
        declare("moo", "command-moo", moo::SUBCOMMANDS).add_context(InteractionContext::BotDm);
    if allows_user_install {
        moo = moo
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel);
    }
    let admin = declare("moo-admin", "command-admin", admin::SUBCOMMANDS);
    [moo, admin.default_member_permissions(Permissions::MANAGE_GUILD)]
}

fn declare<A>(name: &str, key: &str, subcommands: &[Subcommand<A>]) -> CreateCommand {
    let subcommand = |(name, key, read): &Subcommand<A>| {
        let options = CommandOptions::default();
        read(&options);
        described(Type::SubCommand, name, key).set_sub_options(options.declared.take())
    };
    let command = CreateCommand::new(name)
        .description(say!(Wording::english(), key))
        .set_options(subcommands.iter().map(subcommand).collect())
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild]);
    translations(key)
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

fn described(kind: Type, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, say!(Wording::english(), key));
    translations(key)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn translations(key: &str) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().filter_map(move |locale| Some((locale, say!(Wording::find(locale)?, key))))
}

/// `None` for a command or a choice that this release does not have.
pub fn action(interaction: &Interaction, here: ChannelId) -> Option<Action> {
    let used = interaction.data.options.as_ref()?.first()?;
    let given = Some((interaction, used.options.as_deref().unwrap_or_default()));
    let options = CommandOptions { given, here, ..CommandOptions::default() };
    let action = match interaction.data.name.as_deref()? {
        "moo" => moo::SUBCOMMANDS.iter().find(|known| known.0 == used.name)?.2(&options),
        "moo-admin" => {
            admin::SUBCOMMANDS.iter().find(|known| known.0 == used.name)?.2(&options).into()
        }
        _ => return None,
    };
    (!options.is_unknown.get()).then_some(action)
}

pub fn completion(data: &Data) -> Action {
    let mut options =
        data.options.iter().flatten().flat_map(|subcommand| subcommand.options.iter().flatten());
    let focused = options.find(|option| option.focused == Some(true));
    let typed = focused.and_then(|option| option.value.as_ref()?.as_str()).unwrap_or_default();
    let is_zone = focused.is_some_and(|option| option.name == "zone");
    let completion = if is_zone { Completion::Zone } else { Completion::List };
    Action::Autocomplete(completion, typed.to_owned())
}
