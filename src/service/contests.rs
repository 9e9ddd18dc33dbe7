//! What duels and races share: finding one, recording it, and showing it.

use super::{Access, Answer, Failure, Visit, duel, edit};
use crate::address::{BoardAddress, ContestBoard};
use crate::ids::{BoardId, ContestId, PlayerId};
use crate::modes::{Contest, ContestError, Entrant, Format, Terms};
use crate::refusal::Refusal;
use crate::reply::{Audience, BoardChange, Drawing, Placement, Reply, Response};
use crate::request::Opponent;
use crate::rules::Rules;
use crate::store::{StoreError, StoredContest, Tx};
use crate::timestamp::Timestamp;
use crate::view::{self, Screen};

/// Stores what has happened since the contest had the entrants `before`.
pub(super) async fn record(
    tx: &mut Tx,
    stored: &mut StoredContest,
    before: &[Entrant],
    now: Timestamp,
) -> Result<(), StoreError> {
    duel::rate(tx, &mut stored.contest).await?;
    stored.contest.revision += 1;
    tx.update_contest(&stored.contest, before);
    tx.save_contest_board(stored, now);
    Ok(())
}

pub(super) fn drawing(StoredContest { contest, board }: &StoredContest) -> Drawing {
    let Terms { id, place, .. } = contest.terms;
    Drawing {
        id: BoardId::Contest(id),
        channel: place.channel,
        progress: contest.progress(),
        wording: board.wording,
    }
}

impl Visit<'_> {
    pub(super) async fn find_contest(&mut self, id: ContestId) -> Result<StoredContest, Failure> {
        let stored = self.tx.contest(id).await?;
        let here = stored.filter(|stored| stored.contest.terms.place == self.request.place);
        Ok(self.settle_contest(here.ok_or(Refusal::Gone)?).await?)
    }

    /// Shows a passed deadline at once, as [`Self::settle`] does for a game.
    pub(super) async fn settle_contest(
        &mut self,
        mut stored: StoredContest,
    ) -> Result<StoredContest, StoreError> {
        let before = stored.contest.entrants.clone();
        if stored.contest.expire(self.now) && self.access != Access::Read {
            self.record(&mut stored, &before).await?;
        }
        Ok(stored)
    }

    /// The race in this channel, and then the duel here that the player has a part in.
    pub(super) async fn live_contests(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<StoredContest>, Failure> {
        let mut live = Vec::new();
        for id in self.tx.live_contests(self.request.place.channel, player).await? {
            live.extend(
                Some(self.find_contest(id).await?).filter(|stored| stored.contest.phase.is_live()),
            );
        }
        Ok(live)
    }

    pub(super) async fn live_contest(
        &mut self,
        format: Format,
        player: PlayerId,
    ) -> Result<Option<StoredContest>, Failure> {
        Ok(self
            .live_contests(player)
            .await?
            .into_iter()
            .find(|stored| stored.contest.terms.format == format))
    }

    pub(super) async fn record(
        &mut self,
        stored: &mut StoredContest,
        before: &[Entrant],
    ) -> Result<(), StoreError> {
        self.leaves_work = true;
        record(&mut self.tx, stored, before, self.now).await
    }

    pub(super) fn terms(&self, format: Format, rules: Rules) -> Terms {
        Terms {
            id: ContestId(self.request.id.0),
            place: self.request.place,
            format,
            rules,
            strength: None,
        }
    }

    pub(super) async fn open_contest(&mut self, contest: Contest) -> Answer {
        self.tx.insert_contest(contest.terms);
        let mut stored = StoredContest {
            contest,
            board: self.contest_board(self.address(self.request.id), None),
        };
        self.record(&mut stored, &[]).await?;
        let mut reply = self.present_contest(stored, None)?;
        reply.board.iter_mut().for_each(|change| change.previous = None);
        Ok(reply)
    }

    /// A press on the public board. If the contest is over, the board is only brought up to date.
    pub(super) async fn take_step(
        &mut self,
        mut stored: StoredContest,
        step: impl FnOnce(&mut Contest) -> Result<(), ContestError>,
    ) -> Answer {
        if stored.contest.phase.is_live() {
            let before = stored.contest.entrants.clone();
            step(&mut stored.contest)?;
            self.record(&mut stored, &before).await?;
            return self.present_contest(stored, None);
        }
        self.outlived(stored)
    }

    /// Answers a button that has outlived its contest.
    pub(super) fn outlived(&mut self, stored: StoredContest) -> Answer {
        match self.request.source {
            Some(source) => {
                edit(view::contest(self.wording(source.is_private), &stored.contest.view()))
            }
            None => Err(ContestError::TooLate.into()),
        }
    }

    /// Redraws the public board if the request came from it, and otherwise posts it anew.
    pub(super) fn present_contest(
        &mut self,
        mut stored: StoredContest,
        note: Option<String>,
    ) -> Answer {
        let previous = stored.board.address.clone();
        let is_pressed = self
            .request
            .source
            .is_some_and(|source| !source.is_private && source.origin == Some(previous.origin));
        let origin = if is_pressed { previous.origin } else { self.request.id };
        stored.board = self.contest_board(self.address(origin), Some(stored.contest.revision));
        self.tx.save_contest_board(&stored, self.now);
        let screen = Screen { note, ..view::contest(stored.board.wording, &stored.contest.view()) };
        let (response, placement) = if is_pressed {
            (Response::Edit(screen), Placement::InPlace)
        } else {
            self.require_audience()?;
            (Response::Post(screen, Audience::Everyone), Placement::New)
        };
        Ok(Reply::with_board(
            response,
            BoardChange { drawing: drawing(&stored), previous: Some(previous), placement },
        ))
    }

    pub(super) fn contest_board(
        &self,
        address: BoardAddress,
        drawn_revision: Option<usize>,
    ) -> ContestBoard {
        let (wording, bot_is_present) = (self.public_wording(), self.request.bot_is_present);
        ContestBoard { address, wording, bot_is_present, drawn_revision, drawn_at: self.now }
    }

    /// The same rules, and in a duel the same opponent.
    pub(super) async fn contest_again(&mut self, id: ContestId) -> Answer {
        let contest = self.find_contest(id).await?.contest;
        let wishes = contest.terms.rules.options().into();
        if contest.terms.format == Format::Race {
            return self.open_race(wishes).await;
        }
        let seat = contest.seat_of(self.request.player.id).ok_or(ContestError::Stranger)?;
        let opponent = contest.entrants.get(1 - seat).and_then(|other| match other.player.id {
            PlayerId::MOO => Some(Opponent::Moo),
            id => id.is_person().then(|| Opponent::Person(other.player.clone())),
        });
        self.challenge(wishes, opponent.as_ref(), contest.terms.strength).await
    }
}
