//! The classic game for two: each sets a secret, and they take turns.

use std::time::Duration;

use super::contest::{FormatPolicy, Verdict};
use super::solo::Solo;
use super::{
    Contest, ContestError, ContestProperties, ContestSetup, Entrant, Format, Game, IDLE_LIMIT,
    Mode, ModePolicy, ModeProperties, Outcome, Pace, Phase,
};
use crate::common::{ContestId, GameId, Player, PlayerId, Redacted, Timestamp};
use crate::rules::{Clues, Word};

const CHALLENGE_TIME: Duration = Duration::from_mins(30);
/// The time allowed for a guess, and for setting a secret.
const TURN_TIME: Duration = Duration::from_mins(10);

/// The time allowed for each step of a slow duel.
const SLOW_TIME: Duration = Duration::from_hours(24);

const SLOW_WARNING: Duration = Duration::from_hours(4);

/// With no opponent, anyone may accept.
pub fn challenge(
    setup: ContestSetup,
    challenger: Player,
    opponent: Option<Player>,
    now: Timestamp,
) -> Contest {
    let time = if setup.properties().pace == Pace::Slow { SLOW_TIME } else { CHALLENGE_TIME };
    let mut duel = Contest::open(setup, challenger, now + time);
    duel.entrants.extend(opponent.map(|opponent| Entrant::new(opponent, None)));
    duel
}

/// Moo accepts at once, and sets `secret`.
pub fn challenge_moo(setup: ContestSetup, player: Player, secret: Word, now: Timestamp) -> Contest {
    let mut duel = challenge(setup, player, None, now);
    let moo = Entrant::new(Player::MOO, Some(GameId(-setup.id.0)));
    duel.entrants.push(Entrant { secret: Some(Redacted::new(secret)), ..moo });
    duel.phase = Phase::Choosing;
    duel
}

pub fn accept(duel: &mut Contest, player: &Player, game_id: GameId, now: Timestamp) -> Verdict {
    duel.require(Phase::Gathering)?;
    match (duel.index_of(player.id), duel.entrants.len()) {
        (Some(0), _) => return Err(ContestError::OwnChallenge),
        (None, 2) => return Err(ContestError::Stranger),
        _ => duel.entrants.truncate(1),
    }
    duel.entrants.push(Entrant::new(player.clone(), Some(game_id)));
    duel.phase = Phase::Choosing;
    duel.deadline = now + turn_time(duel);
    Ok(())
}

/// Returns the player's index.
pub fn may_set_secret(duel: &Contest, player: PlayerId) -> Result<usize, ContestError> {
    let index = duel.index_of(player).ok_or(ContestError::Stranger)?;
    duel.require(Phase::Choosing)?;
    if duel.entrants[index].secret.is_some() { Err(ContestError::SecretIsSet) } else { Ok(index) }
}

pub fn set_secret(duel: &mut Contest, player: PlayerId, secret: Word, now: Timestamp) -> Verdict {
    let index = may_set_secret(duel, player)?;
    duel.entrants[index].secret = Some(Redacted::new(secret));
    if let (Some(first), Some(second)) = (&duel.entrants[0].secret, &duel.entrants[1].secret) {
        let secrets = [second.expose().clone(), first.expose().clone()];
        duel.begin(secrets, now + turn_time(duel), now);
    }
    Ok(())
}

/// The secret that this player's opponent is looking for.
pub fn secret_set_by(duel: &Contest, player: PlayerId) -> Result<Word, ContestError> {
    duel.game_of(player)?;
    let other = duel.entrants.iter().find(|entrant| entrant.player.id != player);
    // Racers share one secret, so another racer's is the player's own.
    let other = other.filter(|_| duel.setup.format == Format::Duel).ok_or(ContestError::TooLate)?;
    Ok(duel.game_of(other.player.id)?.puzzle.secret())
}

/// Returns Moo's clues if it is Moo's turn. Moo is told nothing else.
pub fn moos_clues(duel: &Contest) -> Option<Clues> {
    duel.may_guess(PlayerId::MOO).ok()?;
    duel.game_of(PlayerId::MOO).ok()?.puzzle.clues().coded()
}

fn turn_time(duel: &Contest) -> Duration {
    match duel.setup.properties().pace {
        Pace::Live => TURN_TIME,
        Pace::Slow => SLOW_TIME,
        Pace::Untimed => IDLE_LIMIT,
    }
}

fn has_quit(game: &Game) -> bool {
    game.ending.is_some_and(|end| matches!(end.outcome, Outcome::GivenUp | Outcome::OutOfTime))
}

fn is_level(duel: &Contest) -> bool {
    duel.games().map(|game| game.turns.len()).sum::<usize>() % 2 == 0
}

pub(super) struct Duel;

impl ModePolicy for Duel {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            is_exclusive: false,
            has_own_board: false,
            needs_public_board: true,
            ends_at_ban: false,
            hint_price: None,
            has_assist: false,
            ..Solo.properties()
        }
    }
}

impl FormatPolicy for Duel {
    fn mode(&self, contest: ContestId) -> Mode {
        Mode::Duel(contest)
    }

    fn contest_properties(&self, duel: &ContestSetup) -> ContestProperties {
        let is_with_moo = duel.strength.is_some();
        let pace = if duel.is_slow { Pace::Slow } else { Pace::Live };
        ContestProperties {
            pace: if is_with_moo { Pace::Untimed } else { pace },
            first_to_guess: Some(if is_with_moo { 0 } else { 1 }),
            // Whoever wrote a list knows it best.
            is_rated: !is_with_moo
                && duel.place.server.is_some()
                && !duel.rules.vocabulary().is_list(),
            has_private_boards: false,
        }
    }

    fn withdraw(&self, duel: &mut Contest, player: PlayerId, now: Timestamp) -> Verdict {
        let index = duel.index_of(player).ok_or(ContestError::Stranger)?;
        let end = match duel.phase {
            Phase::Gathering if index == 1 => Phase::Declined,
            Phase::Gathering | Phase::Choosing => Phase::CalledOff,
            _ => return Err(ContestError::TooLate),
        };
        duel.end(end, now);
        Ok(())
    }

    /// A player is warned before their time runs out. If a slow duel then ends so, no one is there to
    /// see it, and both are told.
    fn nudge_time(&self, duel: &Contest) -> Option<Timestamp> {
        let is_forfeited = duel
            .games()
            .any(|game| game.ending.is_some_and(|end| end.outcome == Outcome::OutOfTime));
        match (duel.phase, duel.setup.properties().pace) {
            (Phase::Playing, Pace::Live) => Some(duel.deadline - TURN_TIME / 2),
            (Phase::Playing, Pace::Slow) => Some(duel.deadline - SLOW_WARNING),
            (Phase::Decided, Pace::Slow) if is_forfeited => Some(duel.deadline),
            _ => None,
        }
    }

    fn is_turn_of(&self, duel: &Contest, index: usize) -> bool {
        (Some(index) == duel.setup.properties().first_to_guess) == is_level(duel)
    }

    /// Both have had as many turns when it is decided, so the second player can still draw.
    fn next_deadline(&self, duel: &Contest, now: Timestamp) -> Option<Timestamp> {
        let is_decided =
            duel.games().any(|game| has_quit(game) || is_level(duel) && !game.is_running());
        (!is_decided).then(|| now + turn_time(duel))
    }

    fn ranks(&self, games: &[&Game]) -> Vec<Option<usize>> {
        let merit = |game: &Game| (!has_quit(game), game.won_in().is_some());
        let rank =
            |game: &&Game| 1 + games.iter().filter(|other| merit(other) > merit(game)).count();
        games.iter().map(rank).map(Some).collect()
    }
}
