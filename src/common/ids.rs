//! Identifiers, each a type of its own so that they cannot be mixed up.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(derive_more::Display, derive_more::FromStr, Serialize, Deserialize)]
        pub struct $name(pub i64);
    )*};
}

// Signed, because neither SQLite nor PostgreSQL has an unsigned 64-bit column.
ids! {
    PlayerId;
    ServerId;
    /// A thread is a channel of its own.
    ChannelId;
    MessageId;
    RoleId;
    /// Unique across processes, and larger for later requests.
    RequestId;
    /// The id of the request that started the game.
    GameId;
    /// The id of the request that opened the duel or race.
    ContestId;
    /// The id of the request that opened the cup.
    CupId;
    /// The id of the request that uploaded the words.
    ListId;
}

impl RequestId {
    /// Discord's ids begin with the millisecond in which they were made.
    pub fn since(self, earlier: Self) -> std::time::Duration {
        super::Timestamp(self.0 >> 22).since(super::Timestamp(earlier.0 >> 22))
    }
}

impl ServerId {
    /// A DM between people stands in for a server.
    pub fn of_dm(channel: ChannelId) -> Self {
        Self(-channel.0)
    }

    pub fn is_dm(self) -> bool {
        self.0 < 0
    }
}

impl PlayerId {
    /// The solver as a player.
    pub const MOO: Self = Self(-1);

    /// The id that replaces a deleted player's in the games that they shared with others.
    pub fn anonymous(request: RequestId) -> Self {
        Self(-request.0)
    }

    pub fn is_person(self) -> bool {
        self.0 > 0
    }
}

/// What a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum BoardId {
    Game(GameId),
    Contest(ContestId),
    Cup(CupId),
    /// A closed cup's card once more, in a message of its own.
    Podium(CupId),
    /// Today's puzzles. A channel has one card.
    Card(ChannelId),
}

impl BoardId {
    pub fn number(self) -> i64 {
        match self {
            Self::Game(GameId(id)) | Self::Contest(ContestId(id)) | Self::Card(ChannelId(id)) => id,
            Self::Cup(CupId(id)) | Self::Podium(CupId(id)) => id,
        }
    }
}

/// A person, under the name that they have in the current server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Player {
    pub const MOO: Self = Self { id: PlayerId::MOO, name: String::new() };
}

/// Where a game is played. A direct message with Moo has no server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl Place {
    /// Whether it is a group DM, or a DM between two people.
    pub fn is_dm(self) -> bool {
        self.server.is_some_and(ServerId::is_dm)
    }
}
