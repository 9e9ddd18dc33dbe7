//! Turns screens into Discord's messages and modals.

use serenity::all::{
    ButtonStyle, CommandId, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInputText, CreateInteractionResponseMessage, CreateModal,
    InputTextStyle,
};

use super::custom_id;
use crate::rules::MAX_TYPED_CHARS;
use crate::view::{Button, Form, Screen, Style, Tone};

/// Sets every part, so that as an edit it leaves nothing of the message before.
pub fn message(screen: &Screen, moo: CommandId) -> CreateInteractionResponseMessage {
    let file = attachment(screen);
    let embed = screen.card.as_ref().map(|card| {
        let embed =
            CreateEmbed::new().title(&card.title).description(link_commands(&card.body, moo));
        let embed = file.iter().fold(embed, |embed, file| embed.attachment(&file.filename));
        card.footer
            .iter()
            .map(CreateEmbedFooter::new)
            .fold(embed.colour(colour(card.tone)), CreateEmbed::footer)
    });
    let row =
        |buttons: &Vec<Button>| CreateActionRow::Buttons(buttons.iter().map(button).collect());
    CreateInteractionResponseMessage::new()
        .content(link_commands(screen.note.as_deref().unwrap_or_default(), moo))
        .embeds(embed.into_iter().collect())
        .files(file)
        .components(screen.buttons.iter().map(row).collect())
        .allowed_mentions(CreateAllowedMentions::new())
}

pub fn attachment(screen: &Screen) -> Option<CreateAttachment> {
    let image = screen.image.as_ref()?;
    Some(CreateAttachment::bytes(image.png.clone(), "chart.png").description(&image.alt))
}

/// The text box sits in an action row, which Discord has deprecated, because serenity loses the
/// text of one that sits in a label.
pub fn modal(form: Form, bot_is_present: bool) -> CreateModal {
    let input = CreateInputText::new(
        InputTextStyle::Short,
        form.label,
        custom_id::text_box(bot_is_present),
    )
    .placeholder(form.placeholder)
    .max_length(MAX_TYPED_CHARS as u16);
    CreateModal::new(custom_id::print(&form.control), form.title)
        .components(vec![CreateActionRow::InputText(input)])
}

/// Makes `` `/moo guess` `` tappable. A name cannot look like that, as its punctuation is escaped.
fn link_commands(text: &str, moo: CommandId) -> String {
    let mut pieces = text.split("`/moo ");
    let mut linked = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (subcommand, rest) = piece.split_once('`').unwrap_or((piece, ""));
        linked += &format!("</moo {subcommand}:{moo}>{rest}");
    }
    linked
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(custom_id::print(&button.control)).label(&button.label).style(
        match button.style {
            Style::Primary => ButtonStyle::Primary,
            Style::Secondary => ButtonStyle::Secondary,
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

/// Checks a response against Discord's limits, which serenity mostly does not.
#[cfg(test)]
pub fn assert_fits(response: &crate::reply::Response) {
    use serde_json::{Value, json};

    use crate::reply::Response;

    let within = |text: &Value, limit: usize| {
        let length = text.as_str().unwrap_or_default().chars().count();
        assert!(length <= limit, "{text} is over {limit} characters");
        length
    };
    let screens = match response.clone() {
        Response::Post(screen, _) | Response::Refuse(screen) | Response::Edit(screen) => {
            vec![screen]
        }
        Response::Announce { note, board } => vec![note, board],
        Response::Form(form) => {
            let modal = json!(modal(form, true));
            let input = &modal["components"][0]["components"][0];
            within(&modal["title"], 45);
            within(&input["label"], 45);
            within(&input["placeholder"], 100);
            vec![]
        }
    };
    for screen in screens {
        let message = json!(message(&screen, CommandId::new(u64::MAX)));
        let embed = &message["embeds"][0];
        let in_embed = within(&embed["title"], 256)
            + within(&embed["description"], 4096)
            + within(&embed["footer"]["text"], 2048);
        assert!(in_embed <= 6000 && in_embed + within(&message["content"], 2000) > 0);
        within(&message["attachments"][0]["description"], 1024);
        assert_eq!(message["allowed_mentions"]["parse"], json!([]));

        let rows = message["components"].as_array().unwrap();
        let mut ids = std::collections::HashSet::new();
        assert!(rows.len() <= 5);
        for buttons in rows.iter().map(|row| row["components"].as_array().unwrap()) {
            assert!((1..=5).contains(&buttons.len()));
            for button in buttons {
                within(&button["label"], 80);
                within(&button["custom_id"], 100);
                assert!(ids.insert(&button["custom_id"]), "{button} is there twice");
            }
        }
    }
}
