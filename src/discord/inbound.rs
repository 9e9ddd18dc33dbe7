//! Turns an interaction into a request.

use serenity::all::{MessageFlags, Permissions};

use super::interaction::{
    AUTOCOMPLETE, Attachment, COMMAND, COMPONENT, Data, Interaction, MODAL_SUBMIT, Message,
};
use super::{commands, custom_id};
use crate::common::{ChannelId, Place, PlayerId, Redacted, RequestId, ServerId, Wording};
use crate::protocol::{Action, Request, Role, Source};

/// The key in `authorizing_integration_owners` of an install in a server, or of the bot's own DM.
const GUILD_INSTALL: &str = "0";

pub struct Inbound {
    pub request: Request,
    /// The file of an upload, which has yet to be fetched.
    pub attachment: Option<Attachment>,
}

/// `None` if it names no player or no channel.
pub fn read(interaction: Interaction) -> Option<Inbound> {
    let Interaction { member, channel, data, .. } = &interaction;
    let member = member.as_ref();
    let user = member.and_then(|member| member.user.as_ref()).or(interaction.user.as_ref())?;
    let permissions = member.and_then(|member| member.permissions.as_ref()?.parse::<u128>().ok());
    let permissions = permissions.map(|bits| Permissions::from_bits_truncate(bits as u64));
    let owners = interaction.authorizing_integration_owners.as_ref();
    let bot_is_present = owners.is_some_and(|owners| owners.contains_key(GUILD_INSTALL));
    let channel_id = interaction.channel_id.or(channel.as_ref().map(|channel| channel.id))?;
    let place = Place {
        server: interaction.guild_id.map(|id| ServerId(id.0)),
        channel: ChannelId(channel_id.0),
    };
    // Any other channel's parent is its category.
    let thread = channel.as_ref().filter(|channel| channel.thread_metadata.is_some());
    let action = match interaction.kind {
        COMMAND => commands::action(&interaction, place.channel),
        AUTOCOMPLETE => Some(Action::Autocomplete(commands::typed_so_far(data))),
        COMPONENT => {
            // A menu's values are ids like those of buttons.
            let id = data.values.iter().flatten().next().or(data.custom_id.as_ref());
            id.and_then(|id| custom_id::parse(id)).map(Action::Press)
        }
        MODAL_SUBMIT => submitted(data),
        _ => None,
    };
    let attachments = data.resolved.as_ref().and_then(|resolved| resolved.attachments.as_ref());
    Some(Inbound {
        attachment: attachments.and_then(|all| all.values().next().cloned()),
        request: Request {
            id: RequestId(interaction.id.0),
            player: user.player(member),
            role: permissions.map_or(Role::Member, role),
            place,
            parent_channel: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.0)),
            can_reply_publicly: bot_is_present || permissions.is_none_or(lets_own_apps_speak),
            bot_is_present,
            wording: Wording::for_locale(interaction.locale.as_deref().unwrap_or_default()),
            server_wording: interaction.guild_locale.as_deref().map(Wording::for_locale),
            source: interaction.message.as_ref().map(source),
            action: action.unwrap_or(Action::Unknown),
            token: Redacted::new(interaction.token),
        },
    })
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

fn source(message: &Message) -> Source {
    let origin = message.interaction_metadata.as_ref();
    Source {
        origin: origin.map(|origin| RequestId(origin.id.0)),
        asker: origin.and_then(|origin| origin.user.as_ref()).map(|user| PlayerId(user.id.0)),
        is_private: message.flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() != 0,
    }
}

fn submitted(data: &Data) -> Option<Action> {
    let mut inputs =
        data.components.iter().flatten().flat_map(|row| row.components.iter().flatten());
    let text = inputs.next()?.value.clone().unwrap_or_default();
    Action::submitted(custom_id::parse(data.custom_id.as_deref()?)?, text)
}
