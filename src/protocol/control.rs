//! What a button does.

use strum::{Display, EnumString, VariantArray};

use super::{AdminControl, PlayerSetting};
use crate::common::{ContestId, CupId, GameId, ListId, PlayerId};
use crate::modes::{Daily, DailyKind, Key, Ownership};
use crate::ranking::LeaderboardQuery;
use crate::rules::{Clues, Kind, Language, Rules, SecretShape};
use crate::solver::{Lesson, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum Control {
    Start(Kind, Ownership),
    Guess(GameId),
    Keypad(GameId, KeypadStep),
    Notes(GameId, NotesStep),
    AskToGiveUp(GameId),
    GiveUp(GameId),
    KeepPlaying,
    PlayAgain(GameId),
    SwitchLanguage(GameId, Language),
    /// A page of a long board, counted back from the latest.
    Page(GameId, u16),
    Hint(GameId),
    /// The next hint of this round, and of no later one.
    Suggest(GameId, usize),
    /// Turns a review to this page. With no page, it opens the review in a new message.
    Review(GameId, Option<u16>),
    /// Takes a reversed game to these clues.
    Crack(Clues),
    CrackReveal(Clues),
    CrackAgain(Rules),
    Daily(DailyKind),
    /// Opens today's logic puzzle without asking.
    BeginLogic,
    /// Challenges a player to a live duel.
    Challenge(PlayerId, Kind),
    Stats(PlayerId, StatsPage),
    Puzzle(Level),
    Share(GameId),
    /// Turns today's standings to this page. With no page, it opens them in a new message.
    DailyStandings(DailyKind, Option<u16>),
    /// A page of any day's standings.
    DayStandings(Daily, u16),
    /// Turns the friends' games to this page. With no page, it opens them in a new message.
    Friends(Daily, Option<u16>),
    Host(SecretShape, Option<ListId>),
    /// Turns a list to this page. With no page, it opens the list in a new message.
    List(ListId, Option<u16>),
    Contest(ContestId, ContestStep),
    Cup(CupId, CupStep),
    /// Lists the duels and races that await the player, in every channel.
    Waiting,
    Help,
    HelpPage(HelpPage),
    /// Posts a lesson as a new message. With `None`, it is the list of lessons.
    OpenLesson(Option<Lesson>),
    /// Turns to a lesson, with the choice that was made in its exercise.
    Lesson(Lesson, Option<u8>),
    Setting(PlayerSetting),
    /// Turns the reminder on, and shows the settings in a new message.
    RemindMe,
    /// The named player's press redraws the message. Anyone else gets a private copy.
    Leaderboard(LeaderboardQuery, Option<PlayerId>),
    Privacy(PrivacyControl),
    Admin(AdminControl),
    /// Answers a question with no.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum KeypadStep {
    /// Posts a keypad as a new message.
    Open,
    /// Turns the notes' message into the keypad.
    Show,
    Tap(Key),
    Enter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum NotesStep {
    /// Posts the notes as a new message.
    Open,
    Show(NotesPage),
    /// Uses the page's tool on a symbol.
    Tap(NotesPage, String),
    /// Adds a hint's facts, as notes are written, and posts the notes as a new message.
    Add(String),
    Clear,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NotesPage {
    pub tool: NotesTool,
    /// Which symbols it offers, counted from 0.
    pub index: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NotesTool {
    #[default]
    Mark,
    ChoosePlace,
    /// Pins to this place, counted from 1.
    Pin(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpPage {
    #[default]
    Rules,
    Friends,
    Points,
    Commands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum CupStep {
    /// Opens the player's next round, or the standings if none is left.
    Play,
    /// Turns the standings to this page. With no page, it opens them in a new message.
    Standings(Option<u16>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum StatsPage {
    Overview,
    Dailies,
    Games,
    Duels,
    Progress,
}

/// A button of a duel's or a race's public board. It acts for whoever presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ContestStep {
    Accept,
    Decline,
    SetSecret,
    DrawSecret,
    Join,
    Leave,
    Start,
    Guess,
    Keypad,
    Notes,
    OwnSecret,
    OwnBoard,
    Resign,
    Review,
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum PrivacyControl {
    /// One part of the export, counted from 0.
    Export(u16),
    Hide(bool),
    AskToDelete,
    Delete,
}

impl From<AdminControl> for Control {
    fn from(control: AdminControl) -> Self {
        Self::Admin(control)
    }
}
