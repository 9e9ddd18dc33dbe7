//! What a reply looks like, apart from any platform. Text is markdown.

use super::Action;
use crate::common::{ChannelId, PlayerId, RoleId};
use crate::rules::Score;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// A plain message, above the embed if there is one.
    pub text: Option<String>,
    pub embed: Option<Embed>,
    pub file: Option<File>,
    /// A picture that the embed gains where it can. It is slow to draw, so no reply waits for it.
    pub gallery: Option<Gallery>,
    /// The only people whom the message notifies. An edit notifies no one.
    pub pings: Vec<PlayerId>,
    pub role_ping: Option<RoleId>,
    /// They stand above the buttons.
    pub menus: Vec<Menu>,
    pub channel_menu: Option<ChannelMenu>,
    pub buttons: Vec<Vec<Button>>,
    /// The label of a last button, which links to adding the bot to a server.
    pub invite: Option<String>,
    /// Set for a card that Moo can reach only by the token of a press on it.
    pub is_card: bool,
}

impl Screen {
    pub fn text(text: String) -> Self {
        Self { text: Some(text), ..Self::default() }
    }

    pub fn info(title: String, body: String) -> Self {
        let embed = Embed { title, body, footer: None, tone: Tone::Info };
        Self { embed: Some(embed), ..Self::default() }
    }

    pub fn with_text(self, text: impl Into<Option<String>>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn with_file(self, file: File) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn with_tone(self, tone: Tone) -> Self {
        Self { embed: self.embed.map(|embed| Embed { tone, ..embed }), ..self }
    }

    pub fn with_footer(self, footer: impl Into<Option<String>>) -> Self {
        Self { embed: self.embed.map(|embed| Embed { footer: footer.into(), ..embed }), ..self }
    }

    /// Adds a menu, unless it is empty.
    pub fn with_menu(
        mut self,
        placeholder: String,
        choices: impl IntoIterator<Item = MenuChoice>,
        current: Option<Action>,
    ) -> Self {
        let choices = Vec::from_iter(choices);
        self.menus.extend((!choices.is_empty()).then_some(Menu { placeholder, choices, current }));
        self
    }

    /// Adds a row of the buttons that there are, unless there are none.
    pub fn with_buttons(mut self, row: impl IntoIterator<Item: Into<Option<Button>>>) -> Self {
        let row: Vec<_> = row.into_iter().filter_map(Into::into).collect();
        self.buttons.extend((!row.is_empty()).then_some(row));
        self
    }

    /// Adds rows of this many buttons each.
    pub fn with_grid(self, per_row: usize, buttons: &[Button]) -> Self {
        buttons.chunks(per_row).map(<[_]>::to_vec).fold(self, Self::with_buttons)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embed {
    pub title: String,
    /// It may hold [drawings](super::drawing).
    pub body: String,
    /// Plain text.
    pub footer: Option<String>,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Set for a picture, which the embed shows.
    pub alt: Option<String>,
}

/// Some players' avatars, each above their scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gallery {
    pub portraits: Vec<Portrait>,
    pub length: u8,
    pub alt: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Portrait {
    pub player: PlayerId,
    pub avatar: Option<String>,
    pub caption: String,
    pub scores: Vec<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Playing,
    Urgent,
    Won,
    Ended,
    Info,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

impl Button {
    pub fn new(label: String, action: impl Into<Action>) -> Self {
        Style::Secondary.button(label, action)
    }
}

impl Style {
    pub fn button(self, label: String, action: impl Into<Action>) -> Button {
        Button { label, action: action.into(), style: self }
    }
}

/// A drop-down list. To pick a choice is to press its action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub placeholder: String,
    pub choices: Vec<MenuChoice>,
    /// The choice that the closed menu shows.
    pub current: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuChoice {
    pub label: String,
    pub description: Option<String>,
    pub action: Action,
}

impl MenuChoice {
    pub fn new(label: String, action: impl Into<Action>) -> Self {
        Self { label, description: None, action: action.into() }
    }

    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }
}

/// A last menu, of the server's channels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChannelMenu {
    pub placeholder: String,
    pub action: Action,
    pub current: Option<ChannelId>,
}

/// A dialog with one text box, for a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub action: Action,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    /// Markdown above the text box.
    pub text: Option<String>,
    /// What the box holds as it opens.
    pub value: Option<String>,
}

impl Form {
    pub fn new(action: Action, title: String, label: String, placeholder: String) -> Self {
        Self { action, title, label, placeholder, text: None, value: None }
    }
}
