//! What a player asks for, in the service's own terms.

use crate::hidden::Hidden;
use crate::ids::{GameId, Place, Player, PlayerId, RequestId};
use crate::modes::{Actor, Mode};
use crate::ranking::LeaderboardQuery;
use crate::rules::{Clues, Kind, Options, Rules};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub player: Player,
    pub is_moderator: bool,
    pub place: Place,
    /// False where the platform shows every reply to the player alone.
    pub can_reply_publicly: bool,
    /// Lets the platform find the reply again for a while.
    pub token: Hidden<String>,
    /// The message whose button led here.
    pub source: Option<Source>,
    pub action: Action,
}

impl Request {
    pub fn actor(&self) -> Actor {
        Actor { id: self.player.id, is_moderator: self.is_moderator }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The request that the message was posted in answer to.
    pub origin: Option<RequestId>,
    /// Who made that request.
    pub asker: Option<PlayerId>,
    pub is_private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start {
        options: Options,
        mode: Mode,
        private: bool,
    },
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
    Reveal {
        clues: Clues,
        text: String,
    },
    Help,
    Stats(Option<Player>),
    Leaderboard(LeaderboardQuery),
    Press(Control),
    /// A command or button that this release does not know.
    Unknown,
}

impl Action {
    /// A short name from a fixed set, for logs and metrics.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start { .. } => "start",
            Self::Guess { .. } => "guess",
            Self::Board(_) => "board",
            Self::GiveUp(_) => "giveup",
            Self::Hint(_) => "hint",
            Self::Review => "review",
            Self::Crack { .. } | Self::Reveal { .. } => "crack",
            Self::Help => "help",
            Self::Stats(_) => "stats",
            Self::Leaderboard(_) => "leaderboard",
            Self::Press(_) => "button",
            Self::Unknown => "unknown",
        }
    }
}

/// Which game an action is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The running game that the player last turned to in this channel.
    Current,
    /// The player's solo game here, or the channel's game.
    Running(Mode),
    Game(GameId),
}

/// What a button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Start(Kind, Mode),
    Guess(GameId),
    AskToGiveUp(GameId),
    GiveUp(GameId),
    KeepPlaying,
    PlayAgain(GameId),
    /// A page of a long board, counted back from the latest.
    Page(GameId, u16),
    Hint(GameId),
    /// The second hint of this round, and of no later one.
    Suggest(GameId, usize),
    /// With the page to turn to, or none for a new message.
    Review(GameId, Option<u16>),
    /// Takes a reversed game to these clues.
    Crack(Clues),
    CrackReveal(Clues),
    CrackAgain(Rules),
    Help,
    /// With the player for whom it redraws its own message. Anyone else gets a private copy.
    Leaderboard(LeaderboardQuery, Option<PlayerId>),
}
