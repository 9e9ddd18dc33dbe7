//! Games, their moves and their scratchpads.

pub mod read;
mod scratchpads;
mod write;

use super::{Result, StoreError, row};
use crate::common::{ContestId, CupId, Day, GameId, Place, Player, PlayerId, Redacted, Timestamp};
use crate::modes::{Assist, Edition, ModeName};
use crate::rules::{Language, Options, Rules};
use crate::solver::Level;

/// Owns a game that the whole channel plays.
const CHANNEL_OWNER: PlayerId = PlayerId(0);

row!(Assist { since: assist_since, colours: assist_colours, has_helped: is_assisted });

row! {
    /// What a game begins with.
    struct GameRow {
        id: GameId,
        place: Place,
        mode: ModeName,
        starter: Player,
        private: bool,
        for_newcomer: bool,
        rules: RulesRow,
        adversary: bool,
        secret: String,
        meaning: Option<Redacted<String>>,
        started_at: Timestamp,
        contest_id: Option<ContestId>,
        daily_day: Option<Day>,
        daily_kind: Option<Edition>,
        is_extra_word: bool,
assist: Assist,
        level: Option<Level>,
        cup_id: Option<CupId>,
        cup_round: Option<u8>,
        cup_rounds: Option<u8>,
    }
}

row! {
    /// The columns that games, contests and cups share.
    pub struct RulesRow {
        options: Options,
word_language: Option<Language>,
        pub list: Option<String>,
    }
}

impl RulesRow {
    pub fn new(rules: Rules, list: &Option<String>) -> Self {
        let options = rules.options();
        Self { options, word_language: options.language, list: list.clone() }
    }

    pub fn rules(&self, adversary: bool) -> Result<Rules> {
        let (language, is_list) = (self.word_language, self.list.is_some());
        Rules::new(Options { adversary, language, is_list, ..self.options })
            .map_err(|_| StoreError::Invalid("set of rules"))
    }
}
