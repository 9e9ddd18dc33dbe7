//! Turns an interaction into a request.

use std::collections::HashMap;

use serenity::all::{MessageFlags, Permissions};

use super::interaction::{
    AUTOCOMPLETE, Attachment, COMMAND, COMPONENT, Data, Id, Interaction, MODAL_SUBMIT, Message,
    PRIVATE_CHANNEL,
};
use super::{commands, custom_id};
use crate::common::{ChannelId, Place, PlayerId, Redacted, RequestId, ServerId, Wording};
use crate::guild::PostFault;
use crate::protocol::{Action, AdminAction, Request, Role, Source};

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
    let permissions = member.and_then(|member| read_permissions(&member.permissions));
    let owners = interaction.authorizing_integration_owners.as_ref();
    let bot_is_present = owners.is_some_and(|owners| owners.contains_key(GUILD_INSTALL));
    let here = ChannelId(interaction.channel_id.or_else(|| channel.as_ref()?.id)?.0);
    let dm = (interaction.context == Some(PRIVATE_CHANNEL)).then_some(ServerId::of_dm(here));
    let place =
        Place { server: interaction.guild_id.map(|id| ServerId(id.0)).or(dm), channel: here };
    // Any other channel's parent is its category.
    let thread = channel.as_ref().filter(|channel| channel.thread_metadata.is_some());
    let action = match interaction.kind {
        COMMAND => commands::action(&interaction, place.channel),
        AUTOCOMPLETE => Some(commands::completion(data)),
        COMPONENT => pressed(data),
        MODAL_SUBMIT => submitted(data),
        _ => None,
    };
    let post_obstacles = match action {
        Some(Action::Admin(AdminAction::Post(change))) => {
            post_obstacles(&interaction, change.channel.unwrap_or(place.channel))
        }
        _ => Vec::new(),
    };
    let attachments = data.resolved.as_ref().and_then(|resolved| resolved.attachments.as_ref());
    Some(Inbound {
        attachment: attachments.and_then(|all| all.values().next().cloned()),
        request: Request {
            id: RequestId(interaction.id.0),
            player: user.player(member),
            username: user.username.clone(),
            // It becomes part of an address.
            avatar: user.avatar.clone().filter(|hash| {
                hash.len() <= 64 && hash.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
            }),
            role: permissions.map_or(Role::Member, role),
            place,
            parent_channel: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.0)),
            can_reply_publicly: bot_is_present || permissions.is_none_or(lets_own_apps_speak),
            bot_is_present,
            wording: Wording::for_locale(interaction.locale.as_deref().unwrap_or_default()),
            server_wording: interaction.guild_locale.as_deref().map(Wording::for_locale),
            source: interaction.message.as_ref().map(|message| source(message, data)),
            post_obstacles,
            action: action.unwrap_or(Action::Unknown),
            token: Redacted::new(interaction.token),
        },
    })
}

fn read_permissions(bits: &Option<String>) -> Option<Permissions> {
    Some(Permissions::from_bits_truncate(bits.as_ref()?.parse::<u128>().ok()? as u64))
}

/// What the payload shows to be in the way of a daily post in this channel.
fn post_obstacles(interaction: &Interaction, id: ChannelId) -> Vec<PostFault> {
    let resolved = interaction.data.resolved.as_ref();
    let here = interaction.channel.as_ref().filter(|here| here.id == Some(Id(id.0)));
    let chosen = resolved.and_then(|resolved| resolved.channels.as_ref()?.values().next());
    let thread = chosen.or(here).and_then(|channel| channel.thread_metadata.as_ref());
    let granted = chosen
        .and_then(|channel| read_permissions(&channel.app_permissions))
        .or(here.and(read_permissions(&interaction.app_permissions)));
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else {
        return Vec::new();
    };
    let mut roles = resolved.iter().flat_map(|resolved| &resolved.roles).flat_map(HashMap::values);
    let is_locked = thread.is_some_and(|thread| thread.locked == Some(true));
    let is_silent = roles.any(|role| role.mentionable == Some(false));
    let needs = [
        (PostFault::View, true, Permissions::VIEW_CHANNEL),
        (PostFault::Send, thread.is_none(), Permissions::SEND_MESSAGES),
        (PostFault::SendInThreads, thread.is_some(), Permissions::SEND_MESSAGES_IN_THREADS),
        (PostFault::NoEmbeds, true, Permissions::EMBED_LINKS),
        (PostFault::Locked, is_locked, Permissions::MANAGE_THREADS),
        (PostFault::Role, is_silent, Permissions::MENTION_EVERYONE),
    ];
    let unmet = needs
        .into_iter()
        .filter(|&(_, is_needed, permission)| is_needed && !granted.contains(permission));
    unmet.map(|(obstacle, ..)| obstacle).collect()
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

fn source(message: &Message, data: &Data) -> Source {
    let origin = message.interaction_metadata.as_ref();
    Source {
        origin: origin.map(|origin| RequestId(origin.id.0)),
        asker: origin.and_then(|origin| origin.user.as_ref()).map(|user| PlayerId(user.id.0)),
        is_private: message.flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() != 0,
        is_card: data.custom_id.as_ref().is_some_and(|id| id.ends_with(custom_id::CARD_MARK)),
    }
}

fn pressed(data: &Data) -> Option<Action> {
    let action = custom_id::parse(data.custom_id.as_deref()?);
    match (action, data.values.iter().flatten().next()) {
        (action, None) => action,
        (Some(action), Some(channel)) => action.submitted(channel.clone()),
        // Any other menu's values are ids like those of buttons.
        (None, Some(choice)) => custom_id::parse(choice),
    }
}

fn submitted(data: &Data) -> Option<Action> {
    let rows = data.components.as_ref()?.iter();
    let mut inputs =
        rows.flat_map(|row| row.components.iter().flatten().chain(row.component.as_deref()));
    let text = inputs.next()?.value.clone().unwrap_or_default();
    custom_id::parse(data.custom_id.as_deref()?)?.submitted(text)
}
