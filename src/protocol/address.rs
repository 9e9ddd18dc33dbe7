//! How a board is found again after its reply.

use std::time::Duration;

use crate::common::{BoardId, Day, MessageId, Place, Redacted, RequestId, Timestamp, Wording};

/// How to find the message that shows a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardAddress {
    /// The request that the message was posted in answer to.
    pub origin: RequestId,
    pub token: Option<BoardToken>,
    /// `None` means the token's original response.
    pub message: Option<MessageId>,
}

impl BoardAddress {
    /// For a board that has yet to be posted.
    pub const NOWHERE: Self = Self { origin: RequestId(0), token: None, message: None };

    /// For a message that the bot has posted by itself.
    pub fn of_post(message: MessageId) -> Self {
        Self { origin: RequestId(message.0), token: None, message: Some(message) }
    }

    /// Whether its message can still be edited: by its token, or by the bot's own user.
    pub fn is_reachable(&self, now: Timestamp, bot_is_present: bool) -> bool {
        self.token.as_ref().is_some_and(|token| token.is_live(now))
            || (bot_is_present && self.message.is_some())
    }

    /// Whether this is the last chance to learn the message's id from the token.
    pub fn must_be_found(&self, now: Timestamp) -> bool {
        let is_retiring = |token: &BoardToken| token.retires_at() <= now && token.is_live(now);
        self.message.is_none() && self.token.as_ref().is_some_and(is_retiring)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardToken {
    pub value: Redacted<String>,
    pub issued_at: Timestamp,
}

impl BoardToken {
    const LIFE: Duration = Duration::from_mins(15);

    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.expires_at()
    }

    fn expires_at(&self) -> Timestamp {
        self.issued_at + Self::LIFE
    }

    /// When to use the token one last time, to learn the message's id, and then forget it.
    pub fn retires_at(&self) -> Timestamp {
        self.expires_at() - Duration::from_mins(2)
    }
}

/// A message that is kept up to date, whoever changes what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveBoard {
    pub id: BoardId,
    pub place: Place,
    /// The day on which it was posted. A card shows that day's puzzles.
    pub day: Day,
    /// A card is kept current until its day ends.
    pub ends_at: Option<Timestamp>,
    /// Counts the changes to what it should show.
    pub revision: usize,
    pub address: BoardAddress,
    pub wording: Wording,
    pub bot_is_present: bool,
    /// The revision that it is known to show.
    pub drawn_revision: Option<usize>,
    pub drawn_at: Timestamp,
    /// Whether it is to be posted as a new message.
    pub owes_post: bool,
    /// The first attempt at that which may have reached Discord.
    pub claimed_at: Option<Timestamp>,
}

impl LiveBoard {
    /// Changes within this long are drawn together. Discord allows about five edits in five
    /// seconds.
    pub const REDRAW_PAUSE: Duration = Duration::from_secs(3);
    /// No board is redrawn sooner than this.
    pub const LEAST_PAUSE: Duration = Duration::from_secs(2);
    /// Between two attempts at a post. It is soon enough that Discord still drops a repeat.
    pub const POST_PAUSE: Duration = Duration::from_secs(45);

    /// One that has yet to be shown anywhere.
    pub fn new(id: BoardId, place: Place, day: Day, wording: Wording, now: Timestamp) -> Self {
        Self {
            id,
            place,
            day,
            ends_at: None,
            revision: 0,
            address: BoardAddress::NOWHERE,
            wording,
            bot_is_present: true,
            drawn_revision: None,
            drawn_at: now,
            owes_post: false,
            claimed_at: None,
        }
    }

    /// Whether the board must be posted anew. One that was only just posted has no address yet, but
    /// is not lost.
    pub fn is_lost(&self, now: Timestamp) -> bool {
        let is_on_its_way =
            self.drawn_revision.is_some() && now < self.drawn_at + Self::REDRAW_PAUSE;
        !self.address.is_reachable(now, self.bot_is_present) && !is_on_its_way
    }

    /// The same board, due at once as a new message.
    pub fn awaiting_post(self, now: Timestamp) -> Self {
        Self { owes_post: true, drawn_revision: None, drawn_at: now - Self::POST_PAUSE, ..self }
    }

    /// Whether it ranks all of a server's players.
    pub fn is_slow_to_draw(&self) -> bool {
        !matches!(self.id, BoardId::Game(_) | BoardId::Contest(_))
    }

    pub fn is_stale(&self) -> bool {
        self.drawn_revision != Some(self.revision)
    }

    pub fn redraw_at(&self, now: Timestamp) -> Option<Timestamp> {
        if self.owes_post {
            return Some(self.drawn_at + Self::POST_PAUSE);
        }
        let due = match self.id {
            // Cards fall due on a common beat, so that a server's day is ranked once for them all.
            BoardId::Card(_) => {
                let beat = Self::REDRAW_PAUSE.as_millis() as i64;
                Timestamp(((self.drawn_at + Self::LEAST_PAUSE).0 / beat + 1) * beat)
            }
            _ => self.drawn_at + Self::REDRAW_PAUSE,
        };
        (self.is_stale() && self.address.is_reachable(now, self.bot_is_present)).then_some(due)
    }

    /// Whether a redraw is due. If so, it counts as begun now.
    pub fn begin_redraw(&mut self, now: Timestamp) -> bool {
        let is_due = self.redraw_at(now).is_some_and(|due| due <= now);
        if is_due {
            self.drawn_at = now;
        }
        is_due
    }

    /// When the sweeper next has work: a redraw, a token to retire or forget, or a card's end.
    pub fn due_at(&self, now: Timestamp) -> Option<Timestamp> {
        let token = self.address.token.as_ref();
        let token_due =
            token.map(|t| if now < t.retires_at() { t.retires_at() } else { t.expires_at() });
        [token_due, self.redraw_at(now), self.ends_at].into_iter().flatten().min()
    }
}
