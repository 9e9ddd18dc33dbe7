//! Many players on one secret, each on a private board. It earns no points, since one racer can
//! tell another the secret.

use std::iter::repeat;
use std::time::Duration;

use super::contest::{FormatPolicy, Verdict};
use super::solo::Solo;
use super::{
    Actor, Contest, ContestError, ContestProperties, ContestSetup, Entrant, Game, Mode, ModePolicy,
    ModeProperties, Pace, Phase,
};
use crate::common::{ContestId, GameId, Player, PlayerId, Timestamp, bail_if};
use crate::rules::Word;

pub const MAX_RACERS: usize = 40;
const LOBBY_TIME: Duration = Duration::from_mins(15);
pub const RACE_TIME: Duration = Duration::from_mins(20);

/// Once a result is waiting, this long with no guess ends the race.
pub const QUIET_TIME: Duration = Duration::from_mins(4);

pub fn open(setup: ContestSetup, leader: Player, now: Timestamp) -> Contest {
    Contest::open(setup, leader, now + LOBBY_TIME)
}

pub fn join(race: &mut Contest, player: &Player, game_id: GameId) -> Verdict {
    bail_if!(race.index_of(player.id).is_some(), ContestError::AlreadyIn);
    race.require(Phase::Gathering)?;
    bail_if!(race.entrants.len() == MAX_RACERS, ContestError::Full);
    race.entrants.push(Entrant::new(player.clone(), Some(game_id)));
    Ok(())
}

pub fn start(race: &mut Contest, actor: Actor, secret: Word, now: Timestamp) -> Verdict {
    race.require(Phase::Gathering)?;
    bail_if!(race.index_of(actor.id) != Some(0) && !actor.is_moderator, ContestError::NotLeader);
    bail_if!(race.entrants.len() < 2, ContestError::TooFew);
    race.begin(repeat(secret), now + RACE_TIME, now);
    Ok(())
}

fn is_result_waiting(race: &Contest) -> bool {
    race.games().filter(|game| game.is_running()).count() == 1
        || race.games().any(|game| game.won_in().is_some())
}

pub(super) struct Race;

impl ModePolicy for Race {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            is_exclusive: false,
            ends_at_ban: false,
            hint_price: None,
            has_assist: false,
            ..Solo.properties()
        }
    }
}

impl FormatPolicy for Race {
    fn mode(&self, contest: ContestId) -> Mode {
        Mode::Race(contest)
    }

    fn contest_properties(&self, _: &ContestSetup) -> ContestProperties {
        ContestProperties {
            pace: Pace::Live,
            first_to_guess: None,
            is_rated: false,
            has_private_boards: true,
        }
    }

    /// If the leader leaves, whoever joined next leads.
    fn withdraw(&self, race: &mut Contest, player: PlayerId, now: Timestamp) -> Verdict {
        let index = race.index_of(player).ok_or(ContestError::Stranger)?;
        race.require(Phase::Gathering)?;
        if race.entrants.len() == 1 {
            race.end(Phase::CalledOff, now);
        } else {
            race.entrants.remove(index);
        }
        Ok(())
    }

    /// Those who have not begun are told as soon as the race is cut short.
    fn nudge_time(&self, race: &Contest) -> Option<Timestamp> {
        (is_result_waiting(race) && !race.players_to_nudge().is_empty())
            .then(|| race.deadline - QUIET_TIME)
    }

    fn is_turn_of(&self, _: &Contest, _: usize) -> bool {
        true
    }

    fn next_deadline(&self, race: &Contest, now: Timestamp) -> Option<Timestamp> {
        let running = race.games().find(|game| game.is_running())?;
        // An outage may have moved the deadline past the race's usual end.
        let end = race.deadline.max(running.started_at + RACE_TIME);
        Some(if is_result_waiting(race) { end.min(now + QUIET_TIME) } else { end })
    }

    /// Fewest guesses first, and then the earliest. Only those who found the secret are ranked.
    fn ranks(&self, games: &[&Game]) -> Vec<Option<usize>> {
        let result = |game: &&Game| Some((game.won_in()?, game.active_at()));
        let rank = |own| 1 + games.iter().filter_map(result).filter(|&other| other < own).count();
        games.iter().map(|game| result(game).map(rank)).collect()
    }
}
