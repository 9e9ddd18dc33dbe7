//! Turns an interaction into a request.

use serenity::all::{
    self as discord, ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners,
    InputText, Interaction, Member, Message, MessageFlags, MessageInteractionMetadata,
    ModalInteractionData, Permissions, User,
};

use super::{commands, custom_id};
use crate::hidden::Hidden;
use crate::ids::{ChannelId, Place, Player, PlayerId, RequestId, ServerId};
use crate::request::{Action, Control, Request, Source, Target};

pub struct Inbound {
    pub request: Request,
    /// False with only a user install, where the bot can reach a channel through tokens alone.
    pub bot_is_present: bool,
}

/// What the three kinds of interaction have in common, which serenity does not say.
struct Envelope<'a> {
    user: &'a User,
    member: Option<&'a Member>,
    guild: Option<discord::GuildId>,
    channel: discord::ChannelId,
    message: Option<&'a Message>,
    bot_is_present: bool,
    action: Option<Action>,
}

/// `None` for the kinds that Moo never invites: pings and autocomplete.
fn open(interaction: &Interaction) -> Option<Envelope<'_>> {
    Some(match interaction {
        Interaction::Command(command) => Envelope {
            user: &command.user,
            member: command.member.as_deref(),
            guild: command.guild_id,
            channel: command.channel_id,
            message: None,
            bot_is_present: is_installed(&command.authorizing_integration_owners),
            action: commands::action(&command.data),
        },
        Interaction::Component(press) => Envelope {
            user: &press.user,
            member: press.member.as_ref(),
            guild: press.guild_id,
            channel: press.channel_id,
            message: Some(&press.message),
            bot_is_present: is_installed(&press.authorizing_integration_owners),
            action: custom_id::parse(&press.data.custom_id).map(Action::Press),
        },
        Interaction::Modal(form) => Envelope {
            user: &form.user,
            member: form.member.as_ref(),
            guild: form.guild_id,
            channel: form.channel_id,
            message: form.message.as_deref(),
            bot_is_present: text_box(&form.data)
                .is_some_and(|input| input.custom_id == custom_id::text_box(true)),
            action: submitted(&form.data),
        },
        _ => return None,
    })
}

pub fn read(interaction: &Interaction) -> Option<Inbound> {
    let Envelope { user, member, guild, channel, message, bot_is_present, action } =
        open(interaction)?;
    let permissions = member.and_then(|member| member.permissions);
    let request = Request {
        id: RequestId(interaction.id().into()),
        player: player(user, member.and_then(|member| member.nick.as_deref())),
        is_moderator: permissions.is_some_and(moderates),
        place: Place {
            server: guild.map(|id| ServerId(id.into())),
            channel: ChannelId(channel.into()),
        },
        can_reply_publicly: bot_is_present || permissions.is_none_or(lets_own_apps_speak),
        token: Hidden::new(interaction.token().to_owned()),
        source: message.map(|message| Source {
            origin: origin(message).map(|(request, _)| request),
            asker: origin(message).map(|(_, player)| player),
            is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        }),
        action: action.unwrap_or(Action::Unknown),
    };
    Some(Inbound { request, bot_is_present })
}

pub(super) fn player(user: &User, nickname: Option<&str>) -> Player {
    Player {
        id: PlayerId(user.id.into()),
        name: nickname.unwrap_or(user.display_name()).to_owned(),
    }
}

fn moderates(permissions: Permissions) -> bool {
    permissions.intersects(
        Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD | Permissions::MANAGE_MESSAGES,
    )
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
    match custom_id::parse(&data.custom_id)? {
        Control::Guess(game) => Some(Action::Guess { target: Target::Game(game), text }),
        Control::CrackReveal(clues) => Some(Action::Reveal { clues, text }),
        _ => None,
    }
}
