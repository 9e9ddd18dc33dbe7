//! What an admin asks for.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::VariantArray;

use crate::common::{
    BoardId, ChannelId, CupId, ListId, Player, PlayerId, RoleId, Timestamp, Wording,
};
use crate::guild::WordRule;
use crate::guild::word_lists::{Reading, Upload};
use crate::rules::Options;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(strum::EnumDiscriminants),
    strum_discriminants(derive(strum::VariantArray))
)]
pub enum AdminAction {
    /// Opens the settings in a new message.
    Settings,
    Set(Setting),
    /// Changes the daily post, and turns it on.
    Post(PostChange),
    StopPost,
    /// As [`Action::AskZone`](super::Action::AskZone), for the server.
    AskZone(Option<i16>),
    /// Offers the channel's games for ending, and this player's too.
    #[serde(skip)]
    AskToEnd(Option<Player>),
    End(BoardId),
    #[serde(skip)]
    AskToRemove(Player),
    Remove(PlayerId),
    #[serde(skip)]
    Ban(Player),
    #[serde(skip)]
    Unban(Player),
    AskForSeason,
    /// Begins this season, so that a second press begins no other.
    Season(u16),
    /// Exports the standings of a season. `None` is the current season.
    Export(Option<u16>),

    #[serde(skip)]
    Cup(NewCup),
    ManageCup(CupId, CupCommand),

    Lists,
    #[serde(skip)]
    Upload(Upload),
    /// Shows what an upload gives when it is read in this way.
    PreviewList(ListId, Reading),
    SaveList(ListId, Reading),
    /// Lets players study a list, or stops that.
    OpenList(ListId, bool),
    DownloadList(ListId),
    AskToDeleteList(String),
    DeleteList(ListId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewCup {
    pub name: String,
    pub rounds: Option<u8>,
    pub hours: Option<u16>,
    /// In hours.
    pub starts_in: Option<u16>,
    pub options: Options,
    pub list: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum CupCommand {
    Export,
    AskToClose,
    Close,
    AskToCallOff,
    CallOff,
}

/// What is left out stays as it is. A new post goes to this channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct PostChange {
    pub channel: Option<ChannelId>,
    pub hour: Option<u8>,
    pub role: Option<RoleId>,
    pub mentions_players: Option<bool>,
}

/// A change to the settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    #[serde(skip)]
    Rules(Options),
    Hints(bool),
    BlockSwearing(bool),
    PauseSeconds(u64),
    Language(Option<Wording>),
    Channel(ChannelId, bool),
    Everywhere,
    #[serde(skip)]
    Word(String, WordRule),
    /// As it was typed.
    Zone(String),
}

impl Setting {
    /// The subcommand that makes this change.
    pub fn command(&self) -> &'static str {
        match self {
            Self::Rules(_) => "rules",
            Self::Hints(_) => "hints",
            Self::BlockSwearing(_) => "word swearing",
            Self::PauseSeconds(_) => "pause",
            Self::Language(_) => "language",
            Self::Zone(_) => "timezone",
            Self::Channel(..) | Self::Everywhere => "channel",
            Self::Word(_, WordRule::Block) => "word block",
            Self::Word(_, WordRule::Allow) => "word allow",
            Self::Word(_, WordRule::Reset) => "word reset",
        }
    }
}

/// A change that an admin makes, as the server's log records it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The subcommand that makes it, or a name in that style for a button. It is stored as it is.
    pub command: String,
    /// The player whom it is about.
    pub target: Option<Player>,
    /// The word, list or cup that it is about.
    pub subject: Option<String>,
}

impl Change {
    pub fn by(command: &str) -> Self {
        Self { command: command.to_owned(), target: None, subject: None }
    }

    pub fn to(self, player: &Player) -> Self {
        Self { target: Some(player.clone()), ..self }
    }

    pub fn about(self, subject: &str) -> Self {
        Self { subject: Some(subject.to_owned()), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedChange {
    pub change: Change,
    pub admin: Player,
    pub at: Timestamp,
}
