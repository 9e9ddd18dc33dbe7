//! `/moo race`, until it starts.

use crate::common::{ContestId, GameId};
use crate::modes::{Format, race};
use crate::rules::RuleOverrides;
use crate::service::{Answer, RequestContext};
use crate::view;

impl RequestContext<'_> {
    pub async fn open_race(&mut self, overrides: RuleOverrides) -> Answer {
        let (leader, setup) =
            (self.request.player.clone(), self.contest_setup(Format::Race, self.rules(overrides)?));
        if let Some(stored) = self.live_contest(Format::Race, leader.id).await? {
            return self.present_contest(
                stored,
                Some(view::contests::already_on(self.public_wording(), Format::Race)),
            );
        }
        self.require_other_players()?;
        self.open_contest(race::open(setup, leader, self.now)).await
    }

    pub async fn join(&mut self, id: ContestId) -> Answer {
        let (stored, request) = (self.find_contest(id).await?, self.request);
        self.take_step(stored, |contest| race::join(contest, &request.player, GameId(request.id.0)))
            .await
    }

    pub async fn start_race(&mut self, id: ContestId) -> Answer {
        let (stored, actor, now) = (self.find_contest(id).await?, self.request.actor(), self.now);
        let secret = self.draw_secret(stored.contest.setup.rules).await?;
        self.take_step(stored, |contest| race::start(contest, actor, secret, now)).await
    }
}
