//! Why nothing happened. `view::refusal` puts each into words, most by the message of its own name.

use strum::{IntoStaticStr, VariantNames};

use super::{Action, Request};
use crate::common::{ChannelId, CupId, GameId, Player, RequestId, Timestamp};
use crate::guild::LimitReached;
use crate::guild::word_lists::{FileError, ListSummary, ParsedList};
use crate::modes::{
    ContestError, DailyKind, Game, GameSetup, GameView, Mode, MoveError, Outcome, Ownership,
    SecretError,
};
use crate::rules::{CodeError, GuessError, Rules, RulesError, Word};

#[derive(Debug, IntoStaticStr, VariantNames, derive_more::From)]
#[strum(prefix = "refuse-", serialize_all = "kebab-case")]
pub enum Refusal {
    // Starting.
    #[from]
    Rules(RulesError),
    PrivateChannelGame,
    CannotShare,
    NoCompany,
    /// Holds the channels where games may start.
    WrongChannel(Vec<ChannelId>),
    ChannelIsTaken,
    /// Holds the server's lists.
    NoSuchList(Vec<ListSummary>),
    ListOfNumbers,
    NoSuchWord,
    /// A channel game may not undercut the server's limit, which this holds.
    TooFewAttempts(i64),
    TooManyChallenges,
    TooManyGiveUps,
    TooManyShares,
    Banned,
    /// It is too late to change the language of a game.
    AlreadyBegun,
    /// The player had their try, and has deleted their data since.
    DailyIsSpent,

    // Playing.
    /// Names the game if a button should offer another try.
    Guess(Option<GameId>, Rules, Box<GuessError<Word>>),
    NoGame(Ownership),
    /// No game is running here, but the player has this daily open.
    OpenDaily(DailyKind),
    /// The games that a typed move might be for, each with the button that makes it there.
    WhichGame(Vec<(GameSetup, Action)>),
    Over(GameOver),
    #[from]
    Move(MoveError),
    Gone,
    NotYourGame(Player),
    Paused(Timestamp),
    /// Holds the game's starter, and the time from which anyone may give it up.
    NotIdleYet(Player, Timestamp),

    // Duels, races and hosted games.
    #[from]
    Contest(ContestError),
    /// Holds the button that opens the form again.
    Secret(Box<Action>, Rules, SecretError),
    OpponentIsBot,
    OpponentIsBanned,
    StrengthOfPerson,
    ListAgainstMoo,
    InAnotherDuel,
    OpponentInSlowDuel,

    // Cups.
    NoCup,
    /// Holds when it opens.
    CupNotOpen(Timestamp),
    /// The standings are for those who have finished. This holds the button that plays on.
    CupUnfinished(CupId),
    /// The player began this cup, and has deleted their data since.
    CupIsSpent,
    CupName,
    /// A live cup has that name.
    CupIsOn(CupId),
    /// The list has only this many words that suit.
    TooFewWords(usize),

    // The coach.
    /// The game's list no longer has its secret.
    ListMovedOn,
    NothingToReview,
    NoReview,
    CoachBusy,
    NoAssist,
    NotYourNumber,
    Number(Rules, CodeError),

    // Records.
    StatsOutsideServer,
    OnlyInServers,
    HiddenPlayer,
    /// Holds the current season.
    NoSuchSeason(u16),

    // Admins.
    NotAdmin,
    BansSelf,
    NotBanned,

    PingsEveryone,
    /// The server installed the commands alone.
    NoBotUser,
    #[from]
    Full(LimitReached),

    ChannelNotListed,
    NotAWord,
    ListName,
    ListChanged,
    ListIsClosed,
    ListIsInCup,
    #[from]
    File(FileError),
    NoWords(Box<ParsedList>),

    // The bot itself.
    Unknown,
    Flood,
    Busy,
    Unwritable,
    Uncertain,
    TooSlowForForm,
    /// Our own fault. The log has the cause under the request's id.
    Fault(RequestId),
}

/// How a game ended, in brief.
#[derive(Debug)]
pub struct GameOver {
    pub mode: Mode,
    pub outcome: Outcome,
    /// Unset while its contest goes on.
    pub secret: Option<Word>,
    pub last_player: Player,
}

impl Refusal {
    pub fn of_move(request: &Request, game: &Game, error: MoveError) -> Self {
        match error {
            MoveError::Over => Self::over(&game.view()),

            MoveError::NotYourGame => Self::NotYourGame(game.setup.starter.clone()),
            MoveError::NotIdleYet(until) => Self::NotIdleYet(game.setup.starter.clone(), until),
            MoveError::Paused(until) => Self::Paused(until),
            MoveError::Guess(error) => {
                // A form opened from a private refusal posts a new board, which some players
                // cannot.
                let can_retry = request.can_reply_publicly || !game.needs_public_board();
                Self::Guess(can_retry.then_some(game.setup.id), game.puzzle.rules(), error.into())
            }
            other => Self::Move(other),
        }
    }

    pub fn over(game: &GameView<'_>) -> Self {
        let Some(end) = &game.end else { return Self::NoGame(game.setup.mode.ownership()) };
        let last_player =
            game.turns.last().map_or(&game.setup.starter, |turn| &turn.player).clone();
        let (mode, outcome, secret) = (game.setup.mode, end.outcome, end.secret.clone());
        Self::Over(GameOver { mode, outcome, secret, last_player })
    }
}
