//! Turns an interaction into a request.

use serenity::all as discord;
use serenity::all::{
    ActionRowComponent, Attachment, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners,
    InputText, Interaction, Member, Message, MessageFlags, MessageInteractionMetadata,
    ModalInteractionData, PartialChannel, Permissions, User,
};

use super::{commands, custom_id};
use crate::common::{ChannelId, Place, Player, PlayerId, Redacted, RequestId, ServerId, Wording};
use crate::protocol::{Action, Request, Role, Source};

pub struct Inbound {
    pub request: Request,
    /// The file of an upload, which has yet to be fetched.
    pub attachment: Option<Attachment>,
}

/// The fields that every kind of interaction has. serenity has no type for them.
struct Envelope<'a> {
    user: &'a User,
    member: Option<&'a Member>,
    guild: Option<discord::GuildId>,
    channel: (discord::ChannelId, Option<&'a PartialChannel>),
    locales: (&'a str, Option<&'a str>),
    message: Option<&'a Message>,
    bot_is_present: bool,
    action: Option<Action>,
}

macro_rules! envelope {
    ($interaction:ident, $($field:ident: $value:expr),* $(,)?) => {
        Envelope {
            user: &$interaction.user,
            guild: $interaction.guild_id,
            channel: ($interaction.channel_id, $interaction.channel.as_ref()),
            locales: (&$interaction.locale, $interaction.guild_locale.as_deref()),
            $($field: $value),*
        }
    };
}

/// `None` for a ping.
fn open(interaction: &Interaction) -> Option<Envelope<'_>> {
    Some(match interaction {
        Interaction::Command(command) => envelope!(
            command,
            member: command.member.as_deref(),
            message: None,
            bot_is_present: is_installed(&command.authorizing_integration_owners),
            action: commands::action(command),
        ),
        Interaction::Autocomplete(typing) => envelope!(
            typing,
            member: typing.member.as_deref(),
            message: None,
            bot_is_present: is_installed(&typing.authorizing_integration_owners),
            action: Some(Action::Autocomplete(typing.data.autocomplete()?.value.to_owned())),
        ),
        Interaction::Component(press) => envelope!(
            press,
            member: press.member.as_ref(),
            message: Some(&press.message),
            bot_is_present: is_installed(&press.authorizing_integration_owners),
            action: custom_id::parse(&press.data.custom_id).map(Action::Press),
        ),
        Interaction::Modal(form) => envelope!(
            form,
            member: form.member.as_ref(),
            message: form.message.as_deref(),
            bot_is_present: text_box(&form.data)
                .is_some_and(|input| input.custom_id == custom_id::text_box(true)),
            action: submitted(&form.data),
        ),
        _ => return None,
    })
}

pub fn read(interaction: &Interaction) -> Option<Inbound> {
    let Envelope { user, member, guild, channel, locales, message, bot_is_present, action } =
        open(interaction)?;
    let permissions = member.and_then(|member| member.permissions);
    // Any other channel's parent is its category.
    let thread = channel.1.filter(|channel| channel.thread_metadata.is_some());
    let request = Request {
        id: RequestId(interaction.id().into()),
        player: player(user, member.and_then(|member| member.nick.as_deref())),
        role: permissions.map_or(Role::Member, role),
        place: Place {
            server: guild.map(|id| ServerId(id.into())),
            channel: ChannelId(channel.0.into()),
        },
        parent_channel: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.into())),
        can_reply_publicly: bot_is_present || permissions.is_none_or(lets_own_apps_speak),
        bot_is_present,
        wording: Wording::for_locale(locales.0),
        server_wording: locales.1.map(Wording::for_locale),
        token: Redacted::new(interaction.token().to_owned()),
        source: message.map(|message| Source {
            origin: origin(message).map(|(request, _)| request),
            asker: origin(message).map(|(_, player)| player),
            is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        }),
        action: action.unwrap_or(Action::Unknown),
    };
    let attachments = interaction.as_command().map(|command| &command.data.resolved.attachments);
    Some(Inbound { request, attachment: attachments.and_then(|all| all.values().next().cloned()) })
}

pub(super) fn player(user: &User, nickname: Option<&str>) -> Player {
    Player {
        id: PlayerId(user.id.into()),
        name: nickname.unwrap_or(user.display_name()).to_owned(),
    }
}

fn role(permissions: Permissions) -> Role {
    if permissions.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD) {
        Role::Admin
    } else if permissions.manage_messages() {
        Role::Moderator
    } else {
        Role::Member
    }
}

fn lets_own_apps_speak(permissions: Permissions) -> bool {
    permissions.use_external_apps()
        && permissions
            .intersects(Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS)
}

fn is_installed(owners: &AuthorizingIntegrationOwners) -> bool {
    owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
}

/// The interaction that a message was posted in answer to, and whose it was.
fn origin(message: &Message) -> Option<(RequestId, PlayerId)> {
    let (id, user) = match message.interaction_metadata.as_deref()? {
        MessageInteractionMetadata::Command(command) => (command.id, &command.user),
        MessageInteractionMetadata::Component(press) => (press.id, &press.user),
        MessageInteractionMetadata::ModalSubmit(form) => (form.id, &form.user),
        _ => return None,
    };
    Some((RequestId(id.into()), PlayerId(user.id.into())))
}

fn text_box(data: &ModalInteractionData) -> Option<&InputText> {
    match data.components.first()?.components.first()? {
        ActionRowComponent::InputText(input) => Some(input),
        _ => None,
    }
}

fn submitted(data: &ModalInteractionData) -> Option<Action> {
    let text = text_box(data)?.value.clone().unwrap_or_default();
    Action::submitted(custom_id::parse(&data.custom_id)?, text)
}
