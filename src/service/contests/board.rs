//! What duels and races share: finding one, recording it, and showing it.

use super::duel::rate;
use crate::common::{BoardId, ContestId, PlayerId, Timestamp};
use crate::modes::{Contest, ContestError, ContestSetup, Format};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, ContestBoard, DrawnBoard, Opponent, Placement, Refusal,
    Reply, Response, Screen,
};
use crate::rules::Rules;
use crate::service::jobs::outages::is_excused_by_outage;
use crate::service::{Access, Answer, Failure, RequestContext, edit};
use crate::store::{StoreError, StoredContest, Tx};
use crate::view;

pub async fn record_change(
    tx: &mut Tx,
    stored: &mut StoredContest,
    now: Timestamp,
) -> Result<(), StoreError> {
    rate(tx, &mut stored.contest).await?;
    tx.update_contest(stored, now);
    Ok(())
}

pub fn drawn_contest(StoredContest { contest, board, .. }: &StoredContest) -> DrawnBoard {
    let ContestSetup { id, place, .. } = contest.setup;
    DrawnBoard {
        id: BoardId::Contest(id),
        channel: place.channel,
        version: contest.version(),
        wording: board.wording,
    }
}

impl RequestContext<'_> {
    pub async fn find_contest(&mut self, id: ContestId) -> Result<StoredContest, Failure> {
        let stored = self.tx.contest(id).await?;
        let here = stored.filter(|stored| stored.contest.setup.place == self.request.place);
        Ok(self.settle_contest(here.ok_or(Refusal::Gone)?).await?)
    }

    /// Shows a passed deadline at once, as [`Self::settle`] does for a game.
    pub async fn settle_contest(
        &mut self,
        mut stored: StoredContest,
    ) -> Result<StoredContest, StoreError> {
        let is_excused_by_outage =
            is_excused_by_outage(&mut self.tx, &stored.contest, self.now).await?;
        if !is_excused_by_outage && stored.contest.expire(self.now) && self.access != Access::Read {
            self.record(&mut stored).await?;
        }
        Ok(stored)
    }

    /// The race in this channel, and then the duel here that the player has a part in.
    pub async fn live_contests(&mut self, player: PlayerId) -> Result<Vec<StoredContest>, Failure> {
        let mut live = Vec::new();
        for id in self.tx.live_contests(self.request.place.channel, player).await? {
            live.extend(
                Some(self.find_contest(id).await?).filter(|stored| stored.contest.phase.is_live()),
            );
        }
        Ok(live)
    }

    pub async fn live_contest(
        &mut self,
        format: Format,
        player: PlayerId,
    ) -> Result<Option<StoredContest>, Failure> {
        Ok(self
            .live_contests(player)
            .await?
            .into_iter()
            .find(|stored| stored.contest.setup.format == format))
    }

    /// One here that the player has joined, and in which play has not begun.
    pub async fn waiting_contest(&mut self) -> Result<Option<StoredContest>, Failure> {
        let (player, mut live) =
            (self.request.player.id, self.live_contests(self.request.player.id).await?);
        live.retain(|stored| stored.contest.game_of(player) == Err(ContestError::NotStarted));
        Ok(live.pop())
    }

    pub async fn record(&mut self, stored: &mut StoredContest) -> Result<(), StoreError> {
        self.wakes_jobs = true;
        record_change(&mut self.tx, stored, self.now).await
    }

    pub fn contest_setup(&self, format: Format, rules: Rules) -> ContestSetup {
        ContestSetup {
            id: ContestId(self.request.id.0),
            place: self.request.place,
            format,
            rules,
            strength: None,
        }
    }

    pub async fn open_contest(&mut self, contest: Contest) -> Answer {
        let board = self.contest_board(self.address(self.request.id), None);
        let mut stored = self.tx.insert_contest(contest, board);
        self.record(&mut stored).await?;
        let mut reply = self.present_contest(stored, None)?;
        reply.board.iter_mut().for_each(|change| change.previous = None);
        Ok(reply)
    }

    /// A press on the public board. If the contest is over, the board is only brought up to date.
    pub async fn take_step(
        &mut self,
        mut stored: StoredContest,
        step: impl FnOnce(&mut Contest) -> Result<(), ContestError>,
    ) -> Answer {
        if stored.contest.phase.is_live() {
            step(&mut stored.contest)?;
            self.record(&mut stored).await?;
            return self.present_contest(stored, None);
        }
        self.outlived(stored)
    }

    pub async fn withdraw(&mut self, id: ContestId) -> Answer {
        let (stored, player, now) =
            (self.find_contest(id).await?, self.request.player.id, self.now);
        self.take_step(stored, |contest| contest.withdraw(player, now)).await
    }

    /// Answers a button that has outlived its contest.
    pub fn outlived(&mut self, stored: StoredContest) -> Answer {
        match self.request.source {
            Some(source) => {
                edit(view::contests::board(self.wording(source.is_private), &stored.contest.view()))
            }
            None => Err(ContestError::TooLate.into()),
        }
    }

    /// Redraws the public board if the request came from it, and otherwise posts it anew.
    pub fn present_contest(&mut self, mut stored: StoredContest, note: Option<String>) -> Answer {
        let own = stored
            .contest
            .index_of(self.request.player.id)
            .and_then(|index| stored.contest.entrants[index].game_id);
        if let Some(game_id) = own {
            self.tx.focus(self.request.place.channel, self.request.player.id, game_id);
        }
        let previous = stored.board.address.clone();
        let is_pressed = self
            .request
            .source
            .is_some_and(|source| !source.is_private && source.origin == Some(previous.origin));
        let origin = if is_pressed { previous.origin } else { self.request.id };
        stored.board = self.contest_board(self.address(origin), Some(stored.contest.revision));
        self.tx.save_contest_board(&stored, self.now);
        let screen = Screen {
            text: note,
            ..view::contests::board(stored.board.wording, &stored.contest.view())
        };
        let (response, placement) = if is_pressed {
            (Response::Edit(screen), Placement::InPlace)
        } else {
            self.require_public_replies()?;
            (Response::Post(screen, Audience::Everyone), Placement::New)
        };
        Ok(Reply::with_board(
            response,
            BoardChange { drawn: drawn_contest(&stored), previous: Some(previous), placement },
        ))
    }

    pub fn contest_board(
        &self,
        address: BoardAddress,
        drawn_revision: Option<usize>,
    ) -> ContestBoard {
        let (wording, bot_is_present) = (self.public_wording(), self.request.bot_is_present);
        ContestBoard { address, wording, bot_is_present, drawn_revision, drawn_at: self.now }
    }

    /// The same rules, and in a duel the same opponent.
    pub async fn contest_again(&mut self, id: ContestId) -> Answer {
        let contest = self.find_contest(id).await?.contest;
        let overrides = contest.setup.rules.options().into();
        if contest.setup.format == Format::Race {
            return self.open_race(overrides).await;
        }
        let index = contest.index_of(self.request.player.id).ok_or(ContestError::Stranger)?;
        let opponent = contest.entrants.get(1 - index).and_then(|other| match other.player.id {
            PlayerId::MOO => Some(Opponent::Moo),
            id => id.is_person().then(|| Opponent::Person(other.player.clone())),
        });
        self.challenge(overrides, opponent.as_ref(), contest.setup.strength).await
    }
}
