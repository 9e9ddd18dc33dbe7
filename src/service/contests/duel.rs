//! `/moo duel`, from the challenge to the first guess, and the ratings after the last.

use std::time::Duration;

use crate::common::{ContestId, GameId, Player};
use crate::modes::{Contest, ContestError, ContestSetup, Format, Phase, duel, read_secret};
use crate::protocol::{ContestStep, Control, Opponent, Refusal, Response};
use crate::ranking::{self, REMATCH_WINDOW, Rating, RatingChange};
use crate::rules::RuleOverrides;
use crate::service::{Answer, RequestContext};
use crate::solver::{Candidates, Strength};
use crate::store::{Lock, StoreError, StoredContest, Tx};
use crate::view;

/// Someone who let a challenge pass is not pinged by the same challenger for this long.
const QUIET_TIME: Duration = Duration::from_hours(24);

impl RequestContext<'_> {
    pub async fn challenge(
        &mut self,
        overrides: RuleOverrides,
        opponent: Option<&Opponent>,
        strength: Option<Strength>,
    ) -> Answer {
        let (challenger, setup) =
            (self.request.player.clone(), self.contest_setup(Format::Duel, self.rules(overrides)?));
        let wants_moo = opponent
            .map_or(strength.is_some() || self.request.is_alone_with_bot(), |o| {
                *o == Opponent::Moo
            });
        let opponent = match opponent {
            Some(Opponent::OtherBot) => return Err(Refusal::OpponentIsBot.into()),
            Some(Opponent::Person(player)) if player.id == challenger.id => {
                return Err(ContestError::OwnChallenge.into());
            }
            Some(Opponent::Person(_)) if strength.is_some() => {
                return Err(Refusal::StrengthOfPerson.into());
            }
            Some(Opponent::Person(player)) => Some(player),
            Some(Opponent::Moo) | None => None,
        };
        if let Some(stored) = self.live_contest(Format::Duel, challenger.id).await? {
            return self.present_contest(
                stored,
                Some(view::contests::already_on(self.public_wording(), Format::Duel)),
            );
        }
        if wants_moo {
            self.require_allowed_channel()?;
            let setup = ContestSetup { strength: Some(strength.unwrap_or_default()), ..setup };
            let secret = self.draw_secret(setup.rules).await?;
            return self
                .open_contest(duel::challenge_moo(setup, challenger, secret, self.now))
                .await;
        }
        self.require_other_players()?;
        match opponent {
            Some(opponent) => self.challenge_person(setup, opponent).await,
            None => self.open_contest(duel::challenge(setup, challenger, None, self.now)).await,
        }
    }

    async fn challenge_person(&mut self, setup: ContestSetup, opponent: &Player) -> Answer {
        let challenger = self.request.player.clone();
        // Two who press Rematch at once want one duel.
        if let Some(theirs) = self.live_contest(Format::Duel, opponent.id).await?
            && theirs.contest.index_of(challenger.id).is_some()
            && theirs.contest.setup.rules == setup.rules
        {
            return self.take_up(theirs).await;
        }
        let is_unwanted =
            self.tx.has_ignored(opponent.id, challenger.id, self.now - QUIET_TIME).await?;
        let mut reply = self
            .open_contest(duel::challenge(setup, challenger, Some(opponent.clone()), self.now))
            .await?;
        if let Response::Post(screen, _) = &mut reply.response {
            screen.ping = (!is_unwanted).then_some(opponent.id);
        }
        Ok(reply)
    }

    pub async fn accept(&mut self, id: ContestId) -> Answer {
        let stored = self.find_contest(id).await?;
        let own = self.live_contest(Format::Duel, self.request.player.id).await?;
        if stored.contest.phase == Phase::Gathering
            && own.is_some_and(|own| own.contest.setup.id != id)
        {
            return Err(Refusal::InAnotherDuel.into());
        }
        self.take_up(stored).await
    }

    async fn take_up(&mut self, stored: StoredContest) -> Answer {
        let (request, now) = (self.request, self.now);
        self.take_step(stored, |contest| {
            duel::accept(contest, &request.player, GameId(request.id.0), now)
        })
        .await
    }

    pub async fn open_secret_form(&mut self, id: ContestId) -> Answer {
        let stored = self.find_contest(id).await?;
        if !stored.contest.phase.is_live() {
            return self.outlived(stored);
        }
        duel::may_set_secret(&stored.contest, self.request.player.id)?;
        Ok(Response::Form(view::contests::duel_form(self.request.wording, stored.contest.setup))
            .into())
    }

    /// With no text, Moo picks.
    pub async fn set_secret(&mut self, id: ContestId, text: Option<&str>) -> Answer {
        let (stored, player, now) =
            (self.find_contest(id).await?, self.request.player.id, self.now);
        let rules = stored.contest.setup.rules;
        let secret = match text {
            Some(text) => {
                read_secret(rules, text, Candidates::Secrets, &self.settings).map_err(|error| {
                    Refusal::Secret(Control::Contest(id, ContestStep::SetSecret), rules, error)
                })?
            }
            None => self.draw_secret(rules).await?,
        };
        self.take_step(stored, |contest| duel::set_secret(contest, player, secret, now)).await
    }
}

/// Rates a duel that has just been decided, if it was between two people in a server.
pub async fn rate(tx: &mut Tx, contest: &mut Contest) -> Result<(), StoreError> {
    let (ContestSetup { format, place, strength, .. }, ended_at) =
        (contest.setup, contest.deadline);
    let (Some(server), Format::Duel, None, Phase::Decided, &[Some(first), Some(second)]) =
        (place.server, format, strength, contest.phase, &contest.ranks()[..])
    else {
        return Ok(());
    };
    tx.lock(Lock::Server(server));
    let season = tx.server_settings(Some(server)).await?.0.season;
    let players = [0, 1].map(|index| contest.entrants[index].player.id);
    let mut before = [Rating::new(ended_at); 2];
    for (rating, player) in before.iter_mut().zip(players) {
        *rating = tx.rating(server, season, player).await?.unwrap_or(*rating);
    }
    let earlier = tx.count_rated_duels(server, players, ended_at - REMATCH_WINDOW).await?;
    let after = ranking::rate(before, [first, second], earlier, ended_at);
    for (entrant, (before, after)) in contest.entrants.iter_mut().zip(before.into_iter().zip(after))
    {
        entrant.rating = Some(RatingChange { before: before.shown(), after: after.shown() });
        // One who had finished their part may have deleted their data since.
        if entrant.player.id.is_person() {
            tx.save_rating(server, season, entrant.player.id, after);
        }
    }
    Ok(())
}
