//! Turns an interaction into a request.

use serenity::all::{
    self as discord, ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners,
    Interaction, Member, Message, MessageFlags, MessageInteractionMetadata, ModalInteractionData,
    Permissions, User,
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
    owners: Option<&'a AuthorizingIntegrationOwners>,
}

/// `None` for the kinds that Moo never invites: pings and autocomplete.
pub fn read(interaction: &Interaction) -> Option<Inbound> {
    let (envelope, action) = match interaction {
        Interaction::Command(i) => {
            let (user, member, guild, channel) =
                (&i.user, i.member.as_deref(), i.guild_id, i.channel_id);
            let owners = Some(&i.authorizing_integration_owners);
            (
                Envelope { user, member, guild, channel, message: None, owners },
                commands::action(&i.data),
            )
        }
        Interaction::Component(i) => {
            let (user, member, guild, channel) =
                (&i.user, i.member.as_ref(), i.guild_id, i.channel_id);
            let (message, owners) = (Some(&*i.message), Some(&i.authorizing_integration_owners));
            let action = custom_id::parse(&i.data.custom_id).map(Action::Press);
            (Envelope { user, member, guild, channel, message, owners }, action)
        }
        Interaction::Modal(i) => {
            let (user, member, guild, channel) =
                (&i.user, i.member.as_ref(), i.guild_id, i.channel_id);
            let message = i.message.as_deref();
            // serenity drops a modal's own owners. Those of its message are the same.
            let owners = message.and_then(origin).map(|(_, owners)| owners);
            (Envelope { user, member, guild, channel, message, owners }, submitted_guess(&i.data))
        }
        _ => return None,
    };

    let Envelope { user, member, guild, channel, message, owners } = envelope;
    let permissions = member.and_then(|member| member.permissions);
    let bot_is_present = owners.is_none_or(|owners| {
        owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
    });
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
            origin: origin(message).map(|(id, _)| id),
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

/// The interaction that a message was posted in answer to.
fn origin(message: &Message) -> Option<(RequestId, &AuthorizingIntegrationOwners)> {
    let (id, owners) = match message.interaction_metadata.as_deref()? {
        MessageInteractionMetadata::Command(m) => (m.id, &m.authorizing_integration_owners),
        MessageInteractionMetadata::Component(m) => (m.id, &m.authorizing_integration_owners),
        MessageInteractionMetadata::ModalSubmit(m) => (m.id, &m.authorizing_integration_owners),
        _ => return None,
    };
    Some((RequestId(id.into()), owners))
}

fn submitted_guess(data: &ModalInteractionData) -> Option<Action> {
    let Control::Guess(game) = custom_id::parse(&data.custom_id)? else { return None };
    let ActionRowComponent::InputText(input) = data.components.first()?.components.first()? else {
        return None;
    };
    Some(Action::Guess {
        target: Target::Game(game),
        text: input.value.clone().unwrap_or_default(),
    })
}
