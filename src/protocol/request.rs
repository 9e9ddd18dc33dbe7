//! What a player asks for, in the service's own terms.

use strum::IntoStaticStr;

use super::{AdminAction, ContestStep, Control, KeypadStep, NotesStep};
use crate::common::{
    ChannelId, ContestId, GameId, ListId, Place, Player, PlayerId, Redacted, RequestId, Wording,
};
use crate::guild::PostObstacle;
use crate::modes::{Actor, DailyKind, Game, Ownership};
use crate::ranking::LeaderboardQuery;
use crate::rules::{Clues, RuleOverrides, SecretShape};
use crate::solver::{Level, Strength};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub player: Player,
    pub role: Role,
    pub place: Place,
    /// The channel that a thread is in.
    pub parent_channel: Option<ChannelId>,
    /// False where the platform shows every reply to the player alone.
    pub can_reply_publicly: bool,
    /// False where Moo is only user-installed, and so can reach a channel only through tokens.
    pub bot_is_present: bool,
    /// The languages of the player's locale, and of the server's.
    pub wording: Wording,
    pub server_wording: Option<Wording>,
    /// Lets the platform find the reply again for a while.
    pub token: Redacted<String>,
    /// The message whose button led here.
    pub source: Option<Source>,
    /// Empty unless the action turns on the daily post.
    pub post_obstacles: Vec<PostObstacle>,
    pub action: Action,
}

impl Request {
    pub fn actor(&self) -> Actor {
        Actor { id: self.player.id, is_moderator: self.role >= Role::Moderator }
    }

    pub fn source_is_private(&self) -> bool {
        self.source.is_some_and(|source| source.is_private)
    }

    /// A direct message with the bot, where there is no one else to play with.
    pub fn is_alone_with_bot(&self) -> bool {
        self.place.server.is_none() && self.bot_is_present
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Member,
    Moderator,
    Admin,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The request that the message was posted in answer to.
    pub origin: Option<RequestId>,
    /// Who made that request.
    pub asker: Option<PlayerId>,
    pub is_private: bool,
}

/// Its name is a label in logs and metrics.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Start(NewGame),
    Guess {
        target: Target,
        text: String,
    },
    Board(Target),
    GiveUp(Target),
    Hint(Target),
    Review,
    Crack {
        length: Option<i64>,
        leading_zero: bool,
    },
    /// The player of a reversed game tells their number.
    #[strum(serialize = "crack")]
    Reveal {
        clues: Clues,
        text: String,
    },
    Daily(DailyKind),
    Today,
    /// With no level, it goes on with the puzzle that is open.
    Puzzle(Option<Level>),
    Duel {
        shape: SecretShape,
        list: Option<String>,
        opponent: Option<Opponent>,
        strength: Option<Strength>,
        is_slow: bool,
    },
    #[strum(serialize = "duel")]
    DuelSecret(ContestId, Redacted<String>),
    Host(SecretShape, Option<String>),
    #[strum(serialize = "host")]
    HostSecret(SecretShape, Option<ListId>, Redacted<String>),
    Race(SecretShape, Option<String>),
    Cup,
    Help,
    Stats(Option<Player>),
    Leaderboard(LeaderboardQuery),
    /// `/moo leaderboard` with no options.
    Leaderboards,
    Privacy,
    Settings,
    Admin(AdminAction),
    /// Asks for the names that fit what has been typed.
    Autocomplete(Completion, String),
    #[strum(serialize = "button")]
    Press(Control),
    /// A command or button that this release does not know.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    List,
    Zone,
}

impl Action {
    /// Whether it redraws a keypad or notes, on which thumbs are quicker than Discord's edits.
    pub fn is_tap(&self) -> bool {
        match self {
            Self::Press(Control::Keypad(_, step)) => *step != KeypadStep::Open,
            Self::Press(Control::Notes(_, step)) => *step != NotesStep::Open,
            _ => false,
        }
    }

    /// A banned player keeps their say over their own data, and an admin their tools.
    pub fn is_open_to_banned(&self) -> bool {
        matches!(
            self,
            Self::Privacy
                | Self::Settings
                | Self::Admin(_)
                | Self::Autocomplete(..)
                | Self::Press(Control::Privacy(_) | Control::Setting(_) | Control::Admin(_))
        )
    }

    /// What it means to submit the form that has this control.
    pub fn submitted(form: Control, text: String) -> Option<Self> {
        Some(match form {
            Control::Guess(game) => Self::Guess { target: Target::Game(game), text },
            Control::CrackReveal(clues) => Self::Reveal { clues, text },
            Control::Host(shape, list) => Self::HostSecret(shape, list, Redacted::new(text)),
            Control::Contest(duel, ContestStep::SetSecret) => {
                Self::DuelSecret(duel, Redacted::new(text))
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    pub overrides: RuleOverrides,
    pub ownership: Ownership,
    pub private: bool,
    /// The name of one of the server's own word lists.
    pub list: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(Player),
    Moo,
    OtherBot,
}

/// Which game an action is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
