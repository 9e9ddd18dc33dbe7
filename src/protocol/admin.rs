//! What an admin asks for.

use strum::{Display, EnumString, VariantArray};

use crate::common::{
    ChannelId, CupId, ListId, MatchId, Player, PlayerId, RoleId, Timestamp, Wording, Zone,
};
use crate::guild::WordRule;
use crate::guild::word_lists::{Reading, Upload};
use crate::rules::RuleOverrides;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminAction {
    Settings,
    Set(Setting),
    /// `None` stops the post.
    DailyPost(Option<ChannelId>, PostOptions),
    /// Exports the standings of a season. `None` is the current season.
    Export(Option<i64>),
    Upload(Upload),
    Cup(NewCup),
    /// Offers the channel's games for ending, and this player's too.
    AskToEnd(Option<Player>),
    AskToRemove(Player),
    Ban(Player),
    Unban(Player),
    AskForSeason,
    AskToDeleteList(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewCup {
    pub name: String,
    pub rounds: Option<i64>,
    pub hours: Option<i64>,
    /// In hours.
    pub starts_in: Option<i64>,
    pub overrides: RuleOverrides,
    pub list: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CupCommand {
    Export,
    AskToClose,
    Close,
    AskToCallOff,
    CallOff,
}

/// What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PostOptions {
    pub hour: Option<i64>,
    pub role: Option<RoleId>,
}

/// A change to the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Rules(RuleOverrides),
    Hints(bool),
    BlockSwearing(bool),
    PauseSeconds(i64),
    Language(Option<Wording>),
    Channel(ChannelId, bool),
    Everywhere,
    Word(String, WordRule),
    /// As it was typed.
    Zone(String),
    /// The language of the messages, and of the words where Moo has them.
    Languages(Wording),
}

impl AdminControl {
    /// The hour of a post that is turned on without one.
    pub const MORNING: u8 = 8;

    pub fn starts_post(self) -> bool {
        matches!(self, Self::PostHere | Self::PostAt(_) | Self::PostIn(_))
    }
}

impl Setting {
    /// The subcommand that makes this change.
    pub fn command(&self) -> &'static str {
        match self {
            Self::Rules(_) => "rules",
            Self::Hints(_) => "hints",
            Self::BlockSwearing(_) => "word swearing",
            Self::PauseSeconds(_) => "pause",
            Self::Language(_) | Self::Languages(_) => "language",
            Self::Zone(_) => "timezone",
            Self::Channel(..) | Self::Everywhere => "channel",
            Self::Word(_, WordRule::Block) => "word block",
            Self::Word(_, WordRule::Allow) => "word allow",
            Self::Word(_, WordRule::Reset) => "word reset",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum AdminControl {
    AllowEverywhere,
    /// Opens the settings in a new message.
    Settings,
    Language(Wording),
    Zone(Zone),
    /// Turns the daily post on in the channel of the press, and opens the settings in a new message.
    PostHere,
    /// Each of these two turns the post on, if it is off.
    PostAt(u8),
    PostIn(ChannelId),
    StopPost,
    /// Has the post mention yesterday's players, or stops that.
    Mention(bool),
    BlockSwearing(bool),
    Lists,
    End(MatchId),
    Remove(PlayerId),
    /// Begins this season, so that a second press begins no other.
    Season(u16),
    ReplaceList(ListId),
    DeleteList(ListId),
    /// Takes a list's words from its upload again.
    Reread(ListId, Reading),
    /// Lets players study a list, or stops that.
    OpenList(ListId, bool),
    DownloadList(ListId),
    Cup(CupId, CupCommand),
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
