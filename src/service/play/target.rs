//! Which game a typed command means. It names none, and must not land on one that its sender did
//! not mean.

use std::time::Duration;

use crate::common::{GameId, PlayerId, Timestamp};
use crate::modes::{Game, Ownership};
use crate::protocol::Target;
use crate::rules::Word;

/// For this long after a game's end, a player may not have seen that it is over.
pub const JUST_ENDED: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub enum Intent<'a> {
    Guess(&'a str),
    GiveUp,
    Hint,
    ShowBoard,
}

/// One player's games in one channel.
pub struct Situation<'a> {
    pub player: PlayerId,
    pub now: Timestamp,
    /// The running games that the target allows, the channel's included.
    pub running: Vec<&'a Game>,
    /// The game that the player last turned to.
    pub focus: Option<GameId>,
    /// Whether that is their game in a contest that has not begun.
    pub is_in_lobby: bool,
    /// The game that they were playing, if it has ended.
    pub ended: Option<&'a Game>,
    /// Their games in which other players are waiting for a guess.
    pub awaited: Vec<GameId>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Meant<'a> {
    Game(&'a Game),
    /// A wrong pick would be costly, so the player is asked.
    Ask,
    /// The command was meant for this game, which has just ended.
    TooLate(&'a Game),
    NoGame,
}

pub fn choose_game<'a>(target: Target, intent: Intent<'_>, here: &Situation<'a>) -> Meant<'a> {
    let is_focus = |game: &Game| Some(game.setup.id) == here.focus;
    let is_fallback = target == Target::Current && !here.running.iter().any(|game| is_focus(game));
    if is_fallback && here.is_in_lobby {
        return Meant::NoGame;
    }
    if let Some(game) = here.ended.filter(|game| is_fallback && was_meant_for(game, intent, here)) {
        return Meant::TooLate(game);
    }

    let preference = |game: &&Game| {
        let mode = game.setup.mode.properties();
        let is_alive = game.abandoned_at().is_none_or(|at| at > here.now);
        let is_named = target != Target::Current && mode.is_exclusive;
        (is_alive, is_named, is_focus(game), mode.ownership == Ownership::Solo, game.active_at())
    };
    let may_be_meant = |game: &&Game| !(is_fallback && game.setup.mode.properties().has_one_try);
    let Some(chosen) = here.running.iter().copied().filter(may_be_meant).max_by_key(preference)
    else {
        return Meant::NoGame;
    };

    let is_move = matches!(intent, Intent::Guess(_) | Intent::GiveUp);
    let is_awaited_elsewhere =
        target == Target::Current && here.awaited.iter().any(|&id| Some(id) != here.focus);
    let mode = chosen.setup.mode.properties();
    let spends_the_try =
        mode.has_one_answer || (mode.has_one_try && matches!(intent, Intent::GiveUp));
    let is_costly = spends_the_try || is_awaited_elsewhere;
    if is_move && is_costly && here.running.len() > 1 { Meant::Ask } else { Meant::Game(chosen) }
}

/// Someone else may have ended a game while the command was being typed. Only a winning guess is
/// known to be for it, since any other could as well be for the player's next game.
fn was_meant_for(ended: &Game, intent: Intent<'_>, here: &Situation<'_>) -> bool {
    has_just_ended(ended, here.now)
        && match intent {
            Intent::ShowBoard => false,
            _ if ended.was_cut_short() => true,
            Intent::Guess(text) => {
                ended.setup.mode.ownership() == Ownership::Channel
                    && Word::read_with(ended.puzzle.rules(), text, &[]) == Ok(ended.puzzle.secret())
            }
            Intent::GiveUp | Intent::Hint => {
                ended.last_player().id != here.player && ended.puzzle.is_over()
            }
        }
}

pub fn has_just_ended(game: &Game, now: Timestamp) -> bool {
    game.ending.is_some_and(|ending| now < ending.at + JUST_ENDED)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{ChannelId, ContestId, Day, Place, Player};
    use crate::modes::{Daily, DailyKind, GameSetup, Mode, Outcome, Turn};
    use crate::rules::{Options, Puzzle, Rules};

    const ADA: PlayerId = PlayerId(1);

    /// Each is named by a letter, which is also its id. The last three have ended.
    fn game(name: char) -> Game {
        let daily = |kind| Mode::Daily(Daily { day: Day(0), kind });
        let mode = match name {
            's' => Mode::Solo,
            'c' | 'w' | 'o' => Mode::Channel,
            'n' => daily(DailyKind::Numbers),
            'l' => daily(DailyKind::Logic),
            _ => Mode::Duel(ContestId(1)),
        };
        let player = |id| Player { id, name: String::new() };
        let place = Place { server: None, channel: ChannelId(1) };
        let setup = GameSetup {
            id: GameId(name as i64),
            place,
            mode,
            starter: player(ADA),
            private: false,
            for_newcomer: false,
            list: None,
            cup_name: None,
        };
        let puzzle = Puzzle::new(Rules::new(Options::default()).unwrap(), Word::stored("8049"));
        let mut game = Game::new(setup, puzzle, Timestamp(0));
        if "wo".contains(name) {
            game.replay(
                Word::stored("8049"),
                Turn { player: player(PlayerId(2)), at: Timestamp(0) },
            );
        }
        match name {
            'w' => game.end(Outcome::Won, Timestamp(50_000)),
            'o' => game.end(Outcome::Won, Timestamp(0)),
            't' => game.end(Outcome::OutOfTime, Timestamp(50_000)),
            _ => {}
        }
        game
    }

    #[test]
    fn a_command_reaches_the_game_that_its_sender_meant() {
        use Intent::{GiveUp, Hint, ShowBoard};
        let (miss, win) = (Intent::Guess("1234"), Intent::Guess("8049"));
        let (any, mine) = (Target::Current, Target::Running(Ownership::Solo));
        // Running: (s)olo, (c)hannel, daily (n)umber, (l)ogic, a (d)uel that awaits a guess, a duel
        // with (m)oo.
        // The focus may also be a (q)ueued lobby, or a game just (w)on, won long ago (o), or just
        // (t)imed out.
        for (running, focus, target, intent, expected) in [
            ("", ' ', any, miss, "none"),
            ("c", ' ', any, miss, "c"),
            ("sc", 's', any, miss, "s"),
            ("sc", 'c', any, miss, "c"),
            ("sc", ' ', any, miss, "s"),
            ("sn", 'n', any, miss, "n"),
            ("sn", 'n', any, GiveUp, "ask"),
            ("sn", 's', any, GiveUp, "s"),
            ("sn", 'n', mine, miss, "s"),
            ("n", 'o', any, miss, "none"),
            ("nc", 'o', any, miss, "c"),
            ("l", 'l', any, miss, "l"),
            ("lc", 'l', any, miss, "ask"),
            ("lc", 'l', any, ShowBoard, "l"),
            ("sd", 'd', any, miss, "d"),
            ("sd", 's', any, miss, "ask"),
            ("sd", 's', any, GiveUp, "ask"),
            ("sd", 's', any, Hint, "s"),
            ("sd", 's', mine, miss, "s"),
            ("sm", 's', any, miss, "s"),
            ("s", 'q', any, miss, "none"),
            ("s", 'q', mine, miss, "s"),
            ("s", 'w', any, win, "too late"),
            ("s", 'w', any, miss, "s"),
            ("s", 'w', any, GiveUp, "too late"),
            ("s", 'w', any, Hint, "too late"),
            ("s", 'w', any, ShowBoard, "s"),
            ("s", 'o', any, GiveUp, "s"),
            ("c", 't', any, miss, "too late"),
        ] {
            let games: Vec<_> = running.chars().map(game).collect();
            let ended = "wot".contains(focus).then(|| game(focus));
            let here = Situation {
                player: ADA,
                now: Timestamp(60_000),
                running: games.iter().collect(),
                focus: (focus != ' ').then_some(GameId(focus as i64)),
                is_in_lobby: focus == 'q',
                ended: ended.as_ref(),
                awaited: Vec::from_iter(running.contains('d').then_some(GameId('d' as i64))),
            };
            let chosen = match choose_game(target, intent, &here) {
                Meant::Game(game) => char::from(game.setup.id.0 as u8).to_string(),
                Meant::Ask => "ask".to_owned(),
                Meant::TooLate(_) => "too late".to_owned(),
                Meant::NoGame => "none".to_owned(),
            };
            assert_eq!(chosen, expected, "{running:?}, focus {focus:?}, {target:?}, {intent:?}");
        }
    }
}
