//! Turns screens into Discord's messages and modals.

use std::sync::OnceLock;

use itertools::{Itertools, chain};
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, ButtonStyle, ChannelType, CommandId, CreateActionRow, CreateAllowedMentions,
    CreateAttachment, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, InputTextStyle,
};

use super::application::invite_link;
use super::custom_id;
use super::emojis::Emojis;
use crate::common::RequestId;
use crate::protocol::{
    Button, ChannelMenu, Embed, File, Form, Menu, MenuChoice, Screen, Style, Tone, drawing,
};
use crate::rules::MAX_TYPED_CHARS;

const MODAL: u8 = 9;
const ACTION_ROW: u8 = 1;
const TEXT_INPUT: u8 = 4;
const TEXT_DISPLAY: u8 = 10;
const LABEL: u8 = 18;
/// Leaves room in a message's 2,000 characters for mentions.
const MAX_PLAIN_TEXT: usize = 1400;
const MAX_DESCRIPTION: usize = 4096;
const MAX_FORM_TEXT: usize = 4000;

/// The newest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum FormStyle {
    Label,
    /// The box is in an action row, which Discord has deprecated.
    Row,
    /// The same, with no text above it.
    Plain,
}

/// What a message needs in order to link to the application, its commands and its emojis.
pub struct ApplicationIds {
    pub application: ApplicationId,
    /// Unset until `/moo` is known to be registered.
    pub moo_command: OnceLock<CommandId>,
    pub emojis: Emojis,
}

/// Sets every part, so that as an edit it leaves nothing of the message before.
pub fn message(screen: &Screen, ids: &ApplicationIds) -> CreateInteractionResponseMessage {
    let moo = ids.moo_command.get().copied();
    let mentions = screen.pings.iter().map(|player| format!("<@{player}>"));
    let role = screen.role_ping.map(|role| format!("<@&{role}>"));
    let text = screen.text.as_deref().map(|note| link_commands(note, moo));
    let pinged = CreateAllowedMentions::new()
        .users(screen.pings.iter().map(|player| player.0.cast_unsigned()))
        .roles(screen.role_ping.map(|role| role.0.cast_unsigned()));
    let embed = screen.embed.as_ref().map(|Embed { title, body, footer, tone }| {
        // Discord does not say whether a title renders markdown. So one with a player's escaped
        // punctuation heads the description, which does.
        let spell = |markdown: &str| ids.emojis.spell(markdown, MAX_DESCRIPTION);
        let embed = if title.contains('\\') {
            CreateEmbed::new().description(spell(&format!("**{title}**\n{body}")))
        } else {
            CreateEmbed::new().title(title).description(spell(body))
        };
        let picture = screen.file.iter().filter(|file| file.alt.is_some());
        let embed = picture.fold(embed, |embed, file| embed.attachment(&file.name));
        let footer = footer.iter().map(CreateEmbedFooter::new);
        footer.fold(embed, CreateEmbed::footer).colour(colour(*tone))
    });
    let mark = if screen.is_card { custom_id::CARD_MARK } else { "" };
    let row = |row: &Vec<Button>| {
        CreateActionRow::Buttons(row.iter().map(|one| button(one, mark)).collect())
    };
    let link = |label| vec![CreateButton::new_link(invite_link(ids.application)).label(label)];
    let invite = screen.invite.as_ref().map(link).map(CreateActionRow::Buttons);
    let menus = screen.menus.iter().zip(0..).map(|(one, n)| menu(one, format!("menu{n}{mark}")));
    let channels = screen.channel_menu.as_ref().map(channel_menu);
    CreateInteractionResponseMessage::new()
        .content(chain![mentions, role, text].join(" "))
        .embeds(embed.into_iter().collect())
        .files(attachment(screen))
        .components(chain![menus, channels, screen.buttons.iter().map(row), invite].collect())
        .allowed_mentions(pinged)
}

/// The same screen for a channel that allows no embeds, with as many lines as a message holds.
pub fn without_embed(screen: &Screen) -> Screen {
    let plain = |embed: &Embed| format!("**{}**\n{}", embed.title, drawing::as_text(&embed.body));
    let whole = chain![screen.text.clone(), screen.embed.as_ref().map(plain)].join("\n");
    let mut room = MAX_PLAIN_TEXT;
    let lines = whole.split_inclusive('\n').take_while(|line| {
        room = room.saturating_sub(line.chars().count());
        room > 0
    });
    Screen { text: Some(lines.collect()), embed: None, gallery: None, ..screen.clone() }
}

pub fn attachment(screen: &Screen) -> Option<CreateAttachment> {
    let File { name, bytes, alt } = screen.file.as_ref()?;
    let file = CreateAttachment::bytes(bytes.clone(), name);
    Some(alt.iter().fold(file, CreateAttachment::description))
}

/// The whole callback, as JSON, since serenity has no builder for a Text Display or a Label.
pub fn modal(form: &Form, opened_by: RequestId, style: FormStyle, ids: &ApplicationIds) -> Value {
    let mut input = json!({
        "type": TEXT_INPUT, "custom_id": "guess", "style": InputTextStyle::Short, "required": true,
        "placeholder": form.placeholder, "max_length": MAX_TYPED_CHARS,
    });
    if let Some(value) = &form.value {
        input["value"] = json!(value);
    }
    let input = if style == FormStyle::Label {
        json!({ "type": LABEL, "label": form.label, "component": input })
    } else {
        input["label"] = json!(form.label);
        json!({ "type": ACTION_ROW, "components": [input] })
    };
    let text = form.text.iter().filter(|_| style != FormStyle::Plain);
    let text = text.map(
        |text| json!({ "type": TEXT_DISPLAY, "content": ids.emojis.spell(text, MAX_FORM_TEXT) }),
    );
    let components: Vec<_> = text.chain([input]).collect();
    let id = custom_id::print_form(&form.action, opened_by);
    let data = json!({ "custom_id": id, "title": form.title, "components": components });
    json!({ "type": MODAL, "data": data })
}

/// Makes `` `/moo guess` `` tappable, in text only: a phone cannot tap a command in an embed.
/// A name cannot look like that, as its punctuation is escaped.
fn link_commands(text: &str, moo: Option<CommandId>) -> String {
    let Some(moo) = moo else { return text.to_owned() };
    let mut pieces = text.split("`/moo ");
    let mut linked = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (subcommand, rest) = piece.split_once('`').unwrap_or((piece, ""));
        linked += &format!("</moo {subcommand}:{moo}>{rest}");
    }
    linked
}

fn menu(Menu { placeholder, choices, current }: &Menu, id: String) -> CreateActionRow {
    let option = |choice: &MenuChoice| {
        let option = CreateSelectMenuOption::new(&choice.label, custom_id::print(&choice.action))
            .default_selection(current.as_ref() == Some(&choice.action));
        choice.description.iter().fold(option, CreateSelectMenuOption::description)
    };
    let kind = CreateSelectMenuKind::String { options: choices.iter().map(option).collect() };
    CreateActionRow::SelectMenu(CreateSelectMenu::new(id, kind).placeholder(placeholder))
}

fn channel_menu(ChannelMenu { placeholder, action, current }: &ChannelMenu) -> CreateActionRow {
    use ChannelType::{News, NewsThread, PublicThread, Text, Voice};
    let channel_types = Some(vec![Text, News, Voice, PublicThread, NewsThread]);
    let default_channels = current.map(|channel| vec![channel.0.cast_unsigned().into()]);
    let kind = CreateSelectMenuKind::Channel { channel_types, default_channels };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(custom_id::print(action), kind).placeholder(placeholder),
    )
}

fn button(button: &Button, mark: &str) -> CreateButton {
    CreateButton::new(custom_id::print(&button.action) + mark).label(&button.label).style(
        match button.style {
            Style::Primary => ButtonStyle::Primary,
            Style::Secondary => ButtonStyle::Secondary,
            Style::Success => ButtonStyle::Success,
            Style::Danger => ButtonStyle::Danger,
        },
    )
}

fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Playing => 0x5865f2,
        Tone::Urgent => 0xe67e22,
        Tone::Won => 0x2ecc71,
        Tone::Ended => 0x95a5a6,
        Tone::Info => 0xf1c40f,
    }
}
