//! What an admin asks for.

use strum::{Display, EnumString};

use crate::common::{
    ChannelId, CupId, ListId, MatchId, Player, PlayerId, RoleId, Timestamp, Wording,
};
use crate::rules::RuleOverrides;
use crate::server::WordRule;
use crate::server::word_lists::{Reading, Upload};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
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
    PauseSeconds(i64),
    Language(Option<Wording>),
    Channel(ChannelId, bool),
    Everywhere,
    Word(String, WordRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdminControl {
    AllowEverywhere,
    /// Turns the daily post on, in the channel of the press.
    PostHere,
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
    /// The subcommand that makes it. The name is part of the stored format.
    pub command: String,
    /// The player whom it is about.
    pub target: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedChange {
    pub change: Change,
    pub admin: Player,
    pub at: Timestamp,
}

impl AdminAction {
    /// `None` if it changes nothing.
    pub fn change(&self) -> Option<Change> {
        let (command, target) = match self {
            Self::Set(Setting::Rules(_)) => ("rules", None),
            Self::Set(Setting::Hints(_)) => ("hints", None),
            Self::Set(Setting::PauseSeconds(_)) => ("pause", None),
            Self::Set(Setting::Language(_)) => ("language", None),
            Self::Set(Setting::Channel(..) | Setting::Everywhere) => ("channel", None),
            Self::Set(Setting::Word(_, WordRule::Block)) => ("word block", None),
            Self::Set(Setting::Word(_, WordRule::Allow)) => ("word allow", None),
            Self::Set(Setting::Word(_, WordRule::Reset)) => ("word reset", None),
            Self::DailyPost(..) => ("daily", None),
            Self::Upload(_) => ("upload", None),
            Self::Cup(_) => ("cup", None),
            Self::Ban(player) => ("ban", Some(player.clone())),
            Self::Unban(player) => ("unban", Some(player.clone())),
            Self::Settings
            | Self::Export(_)
            | Self::AskToEnd(_)
            | Self::AskToRemove(_)
            | Self::AskForSeason
            | Self::AskToDeleteList(_) => return None,
        };
        Some(Change { command: command.to_owned(), target })
    }
}

impl AdminControl {
    /// `None` if it changes nothing.
    pub fn change(self) -> Option<Change> {
        let (command, target) = match self {
            Self::AllowEverywhere => ("channel", None),
            Self::PostHere => ("daily", None),
            Self::End(_) => ("end", None),
            Self::Remove(id) => ("remove", Some(Player { id, name: String::new() })),
            Self::Season(_) => ("season", None),
            Self::ReplaceList(_) | Self::Reread(..) | Self::OpenList(..) => ("upload", None),
            Self::DeleteList(_) => ("delete-list", None),
            Self::Cup(_, CupCommand::Close) => ("cup close", None),
            Self::Cup(_, CupCommand::CallOff) => ("cup call-off", None),
            Self::DownloadList(_) | Self::Cup(..) => return None,
        };
        Some(Change { command: command.to_owned(), target })
    }
}
