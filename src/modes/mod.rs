//! Who plays, when, and who gets the credit. Time comes in as an argument.
//!
//! A [`Game`] is one secret and the guesses at it; its [`Mode`] picks the [`ModePolicy`] that
//! governs it. A [`Contest`] gives each of several players a game; its [`Format`] picks the policy.
//! A [`Cup`] gives any number of players the same games. [`crack`] has no secret, and so is none of
//! these.

mod assist;
mod channel;
mod contest;
pub mod crack;
pub mod cup;
pub mod daily;
mod daily_results;
pub mod duel;
mod fair_play;
mod game;
mod hints;
mod hosted;
pub mod logic;
mod properties;
pub mod race;
mod scratchpad;
mod secret;
mod solo;
mod visible_state;

use strum::{EnumDiscriminants, EnumString, IntoStaticStr, VariantNames};

use crate::common::{ContestId, PlayerId, Timestamp};
use crate::ranking::Credit;
use crate::rules::{GuessError, Word};
use crate::solver::Level;

pub use assist::{ASSISTED, Assist};
pub use contest::{Contest, ContestError, ContestSetup, Entrant, Format, Phase};
pub use cup::{Cup, CupInfo, CupPhase, CupRound};
pub use daily::{Daily, DailyKind, Edition};
pub use daily_results::{CardView, Crowd, DailyResult, DailyStandings, Feat};
pub use game::{Ending, Game, GameSetup, IDLE_LIMIT, Outcome, Turn};
pub use hints::{HintPrice, Hints, TakenHint};
pub use properties::{ContestProperties, ModeProperties, Ownership, Pace};
pub use scratchpad::{Draft, IgnoredDigit, Key, Keypad, Mark, Notes, Scratchpad, Tap};
pub use secret::{SecretError, read_secret};
pub use visible_state::{ContestView, EndView, EntrantView, GameView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumDiscriminants)]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(
    name(ModeName),
    derive(EnumString, IntoStaticStr),
    strum(serialize_all = "snake_case")
)]
pub enum Mode {
    Solo,
    Channel,
    Hosted,
    Daily(Daily),
    Logic(Level),
    Duel(ContestId),
    Race(ContestId),
    Cup(CupRound),
}

impl Mode {
    fn policy(self) -> &'static dyn ModePolicy {
        match self {
            Self::Solo => &solo::Solo,
            Self::Channel => &channel::Channel,
            Self::Hosted => &hosted::Hosted,
            Self::Daily(Daily { kind: DailyKind::Logic, .. }) => &daily::DailyLogic,
            Self::Daily(_) => &daily::DailyGame,
            Self::Logic(_) => &logic::Logic,
            Self::Duel(_) => &duel::Duel,
            Self::Race(_) => &race::Race,
            Self::Cup(_) => &cup::Round,
        }
    }

    pub fn properties(self) -> ModeProperties {
        self.policy().properties()
    }

    pub fn ownership(self) -> Ownership {
        self.properties().ownership
    }

    pub fn daily(self) -> Option<Daily> {
        if let Self::Daily(daily) = self { Some(daily) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Logic(level) = self { Some(level) } else { None }
    }

    pub fn cup(self) -> Option<CupRound> {
        if let Self::Cup(round) = self { Some(round) } else { None }
    }

    /// Whether others are after the same secrets, so that a contest or a cup holds its deadline and
    /// decides when its secret shows.
    pub fn is_part_of_event(self) -> bool {
        self.contest().is_some() || self.cup().is_some()
    }

    pub fn contest(self) -> Option<ContestId> {
        if let Self::Duel(id) | Self::Race(id) = self { Some(id) } else { None }
    }
}

impl Format {
    fn policy(self) -> &'static dyn contest::FormatPolicy {
        match self {
            Self::Duel => &duel::Duel,
            Self::Race => &race::Race,
        }
    }
}

/// The game that `/moo start` begins.
impl From<Ownership> for Mode {
    fn from(ownership: Ownership) -> Self {
        match ownership {
            Ownership::Solo => Self::Solo,
            Ownership::Channel => Self::Channel,
        }
    }
}

/// All that differs between modes. The defaults are for one player's game that earns nothing.
trait ModePolicy {
    fn properties(&self) -> ModeProperties;

    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError> {
        if player == game.setup.starter.id { Ok(()) } else { Err(MoveError::NotYourGame) }
    }

    /// What a game that has ended adds to each player's record.
    fn credits(&self, _: &Game) -> Vec<Credit> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub id: PlayerId,
    pub is_moderator: bool,
}

/// Why a move is refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(prefix = "refuse-", serialize_all = "kebab-case")]
pub enum MoveError {
    Over,
    /// A guess was played while the hint was being worked out.
    MovedOn,
    /// Someone who has not played in the game asked for a hint, which would spend its points.
    Bystander,
    NoHints,
    /// The player has had their one hint of a shared game.
    HintSpent,
    /// The guess is a slur, or the server has blocked it.
    Unwelcome,
    /// Before the first guess there is nothing to go on.
    NoClues,
    NotYourGame,
    NotYourTurn,
    KnowsTheSecret,
    /// Each holds when the wait ends.
    NotIdleYet(Timestamp),
    Paused(Timestamp),
    Guess(GuessError<Word>),
}
