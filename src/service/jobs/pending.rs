//! A call that a job wants made, and what its result is needed for.

use crate::common::{BoardId, ChannelId, CupId, Day, PlayerId, RequestId, ServerId, Timestamp};
use crate::protocol::{BoardAddress, Call, DrawnBoard};

#[derive(Debug)]
pub struct PendingCall {
    pub call: Call,
    pub(super) purpose: Purpose,
}

#[derive(Debug)]
pub(super) enum Purpose {
    /// Finds the board that this request posted.
    FindBoard((BoardId, ChannelId), RequestId),
    Redraw {
        drawn: DrawnBoard,
        /// Whether it tells who won, which is worth a new message if the board has been deleted.
        is_result: bool,
    },
    DailyPost(PostAttempt),
    Reminder(PlayerId),
    Podium(CupId, ChannelId),
    /// Nothing depends on the result.
    Nothing,
}

#[derive(Debug)]
pub(super) struct PostAttempt {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    /// The time of an earlier attempt that may have gone out.
    pub unconfirmed: Option<Timestamp>,
    /// The revision of the channel's card that the post shows.
    pub revision: usize,
}

impl PendingCall {
    /// Most boards are replaced while their token lives, so only the others are asked for their id.
    pub(super) fn find_board(board: (BoardId, ChannelId), address: BoardAddress) -> Self {
        Self {
            purpose: Purpose::FindBoard(board, address.origin),
            call: Call::FindMessage(address),
        }
    }
}
