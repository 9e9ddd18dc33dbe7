//! Identifiers, each a type of its own so that they cannot be mixed up.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

// Signed, because neither SQLite nor PostgreSQL has an unsigned 64-bit column.
ids! {
    PlayerId;
    ServerId;
    /// A thread is a channel of its own.
    ChannelId;
    MessageId;
    /// Unique across processes, and larger for later requests.
    RequestId;
    /// The id of the request that started the game.
    GameId;
}

/// A person, under the name that they go by in the place at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

/// Where a game is played. A direct message has no server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}
