//! What a player can ask for, by a command or by a button. A button's id is its action as JSON, so
//! those that no button carries are skipped.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::{IntoStaticStr, VariantArray};

use super::{AdminAction, PlayerSetting, PostChange};
use crate::common::{ContestId, CupId, GameId, ListId, Player, PlayerId, Redacted};
use crate::modes::{Daily, DailyKind, Game, Key, Ownership, crack};
use crate::ranking::LeaderboardQuery;
use crate::rules::{Clues, Kind, Language, Options, SecretShape};
use crate::solver::{Lesson, Level, Strength};

/// A page turns the message that was pressed. With `None`, the screen opens in a new message.
type Page = Option<u16>;

/// Its name is a label in logs and metrics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, derive_more::From)]
#[cfg_attr(test, derive(strum::EnumDiscriminants), strum_discriminants(derive(VariantArray)))]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Start(NewGame),
    GuessForm(GameId),
    #[serde(skip)]
    Guess {
        target: Target,
        text: String,
    },
    Keypad(GameId, KeypadStep),
    Notes(GameId, NotesStep),
    Board(Target),
    /// A page of a long board, counted back from the latest.
    Page(GameId, u16),
    AskToGiveUp(GameId),
    GiveUp(Target),
    KeepPlaying,
    PlayAgain(GameId),
    SwitchLanguage(GameId, Language),
    /// Names a server's own list, if the secret is to come from one.
    Host(SecretShape, Option<String>),
    #[serde(skip)]
    HostSecret(SecretShape, Option<String>, Redacted<String>),

    /// With a guess's number, it is a hint for that guess and for no later one.
    Hint(Target, Option<usize>),
    /// Turns Assist on or off, in this game and for later ones.
    Assist(GameId, bool),
    /// Asks why Assist has given a symbol its colour.
    Why(GameId, String),
    Review(Option<GameId>, Page),
    /// With no level, it goes on with the puzzle that is open.
    Puzzle(Option<Level>),
    /// Posts a lesson as a new message. With `None`, it is the list of lessons.
    OpenLesson(Option<Lesson>),
    /// Turns to a lesson, with the choice that was made in its exercise.
    Lesson(Lesson, Option<u8>),
    Crack {
        length: Option<i64>,
        leading_zero: bool,
    },
    /// Takes a reversed game to these clues.
    Scored(#[serde(with = "crack::as_digits")] Clues),
    RevealForm(#[serde(with = "crack::as_digits")] Clues),
    /// The player of a reversed game tells their number.
    #[serde(skip)]
    Reveal {
        clues: Clues,
        text: String,
    },

    Today,
    Daily(DailyKind),
    /// Opens today's logic puzzle without asking.
    BeginLogic,
    Share(GameId),
    DailyStandings(Daily, Page),
    Friends(Daily, Page),

    #[serde(skip)]
    Duel {
        shape: SecretShape,
        list: Option<String>,
        opponent: Option<Opponent>,
        strength: Option<Strength>,
        is_slow: bool,
    },
    /// Challenges a player to a live duel.
    Challenge(PlayerId, Kind),
    #[serde(skip)]
    DuelSecret(ContestId, Redacted<String>),
    #[serde(skip)]
    Race(SecretShape, Option<String>),
    Contest(ContestId, ContestStep),
    /// Lists the duels and races that await the player, in every channel.
    Waiting,
    /// Opens the player's next round, or the standings if none is left.
    Cup(Option<CupId>),
    CupStandings(CupId, Page),

    #[serde(skip)]
    Stats(Option<Player>),
    StatsPage(PlayerId, StatsPage),
    /// The named player's press redraws the message. Anyone else gets a private copy.
    Leaderboard(LeaderboardQuery, Option<PlayerId>),
    List(ListId, Page),
    /// With `None`, the rules open in a new message.
    Help(Option<HelpPage>),
    /// Answers a question with no.
    Cancel,

    Settings,
    ChangeSetting(PlayerSetting),
    /// Asks a player for their time, or once that is known in minutes ahead of UTC, for their zone.
    AskZone(Option<i16>),
    /// Turns the reminder on, and shows the settings in a new message.
    RemindMe,
    Privacy,
    /// One part of the export, counted from 0.
    Export(u16),
    Hide(bool),
    AskToDelete,
    Delete,

    #[from]
    Admin(AdminAction),
    /// Asks for the names that fit what has been typed.
    #[serde(skip)]
    Autocomplete(Completion, String),
    /// A command or button that this release does not know.
    #[serde(skip)]
    Unknown,
}

/// What decides an action's rate limit, and whether a banned player may take it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ActionClass {
    Play,
    /// It redraws a keypad or notes, on which thumbs are quicker than Discord's edits.
    Tap,
    Autocomplete,
    /// A player's say over their own data, or an admin's tools. A ban takes away neither.
    Management,
}

impl Action {
    #[rustfmt::skip]
    pub fn class(&self) -> ActionClass {
        use Action::*;
        match self {
            Keypad(_, KeypadStep::Open) | Notes(_, NotesStep::Open) => ActionClass::Play,
            Keypad(..) | Notes(..) => ActionClass::Tap,
            Autocomplete(..) => ActionClass::Autocomplete,
            Settings | AskZone(_) | ChangeSetting(_) | Privacy | Export(_) | Hide(_)
            | AskToDelete | Delete | Cancel | Admin(_) => ActionClass::Management,
            Start(_) | GuessForm(_) | Guess { .. } | Board(_) | Page(..) | AskToGiveUp(_)
            | GiveUp(_) | KeepPlaying | PlayAgain(_) | SwitchLanguage(..) | Host(..)
            | HostSecret(..) | Hint(..) | Assist(..) | Why(..)
            | Review(..) | Puzzle(_) | OpenLesson(_) | Lesson(..) | Crack { .. } | Scored(_)
            | RevealForm(_) | Reveal { .. } | Today | Daily(_) | BeginLogic | Share(_) | Friends(..)
            | DailyStandings(..) | Duel { .. } | Challenge(..) | DuelSecret(..) | Race(..) | Waiting
            | Contest(..) | Cup(_) | CupStandings(..) | Stats(_) | StatsPage(..) | Leaderboard(..)
            | List(..) | Help(_) | RemindMe | Unknown => ActionClass::Play,
        }
    }

    /// What it means to submit the form that this action opens, or to pick a channel in its menu.
    pub fn submitted(self, text: String) -> Option<Self> {
        Some(match self {
            Self::GuessForm(game) => Self::Guess { target: Target::Game(game), text },
            Self::RevealForm(clues) => Self::Reveal { clues, text },
            Self::Host(shape, list) => Self::HostSecret(shape, list, Redacted::new(text)),
            Self::Contest(duel, ContestStep::SetSecret) => {
                Self::DuelSecret(duel, Redacted::new(text))
            }
            Self::Admin(AdminAction::Post(change)) => {
                AdminAction::Post(PostChange { channel: text.parse().ok(), ..change }).into()
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct NewGame {
    pub options: Options,
    pub ownership: Ownership,
    pub private: bool,
    /// The name of one of the server's own word lists.
    pub list: Option<String>,
}

impl NewGame {
    pub fn of(kind: Kind, ownership: Ownership) -> Self {
        let options = Options { kind: Some(kind), ..Options::default() };
        Self { options, ownership, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(Player),
    Moo,
    OtherBot,
}

/// Which game an action is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// The running game that the player last turned to in this channel.
    Current,
    /// The player's own running game here, or the channel's, as the command chose.
    Running(Ownership),
    Game(GameId),
}

impl Target {
    pub fn allows(self, game: &Game) -> bool {
        !matches!(self, Self::Running(ownership) if ownership != game.setup.mode.ownership())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    List,
    Zone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeypadStep {
    /// Posts a keypad as a new message.
    Open,
    /// Turns the notes' message into the keypad.
    Show,
    Tap(Key),
    Enter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct NotesPage {
    pub tool: NotesTool,
    /// Which symbols it offers, counted from 0.
    pub index: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotesTool {
    #[default]
    Mark,
    ChoosePlace,
    /// Pins to this place, counted from 1.
    Pin(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum HelpPage {
    #[default]
    Rules,
    Friends,
    Points,
    Commands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum StatsPage {
    Overview,
    Dailies,
    Games,
    Duels,
    Progress,
}

/// A button of a duel's or a race's public board. It acts for whoever presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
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
