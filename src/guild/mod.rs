//! What a Discord server's admins have set up: its settings, its daily post and its word lists.
//! Outside a server the defaults hold. Discord's API calls a server a guild.

mod calendar;
pub mod word_lists;

pub use calendar::Calendar;

use std::time::Duration;

use smart_default::SmartDefault;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::common::{ChannelId, RequestId, RoleId, Timestamp, Wording};
use crate::rules::{Kind, Language, Options, Vocabulary, Word};

/// How long a server's data outlasts the bot's removal from it.
pub const DAYS_KEPT_AFTER_LEAVING: u32 = 30;
/// Discord never says that a DM between people has ended, or that someone has left it. So its data
/// lasts this long after its last game, and a player stays on its boards this long after their last
/// daily.
pub const DAYS_KEPT_IN_DM: u32 = 90;
pub const DAYS_LISTED_IN_DM: u32 = 14;
pub const MAX_CHANNELS: usize = 25;
/// A server may block this many words, and allow as many.
pub const MAX_WORDS: usize = 100;
const FEWEST_SHARED_ATTEMPTS: i64 = 5;
pub const MAX_PAUSE: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, SmartDefault, PartialEq, Eq)]
pub struct ServerSettings {
    pub default_rules: Options,
    /// The language of word games that name none.
    pub word_language: Option<Language>,
    /// Whether `rules` named that. If not, it follows the server's language.
    pub are_words_named: bool,
    /// The locale that it last had. `None` until it is first played in, and empty if that was
    /// before Moo kept it.
    pub locale: Option<String>,
    pub is_zone_chosen: bool,
    /// In a direct message, that of the server where the player last opened a daily.
    pub calendar: Calendar,
    #[default(true)]
    pub allows_hints: bool,
    /// How long a player waits between their own guesses in a game that the channel shares.
    pub pause: Duration,
    /// The channels where games may start. If it is empty, they may start anywhere.
    pub channels: Vec<ChannelId>,
    /// These words are neither secrets nor guesses.
    pub blocked_words: Vec<Word>,
    pub blocks_swearing: bool,
    /// The request that last blocked a word, or swearing.
    pub last_block: RequestId,
    /// Accepted as a guess, though not in Moo's list. On a server's own list, none of them is a slur.
    pub allowed_words: Vec<Word>,
    /// The language of public boards. With `None`, the server's locale decides.
    pub language: Option<Wording>,
    /// Counted from 1.
    #[default(1)]
    pub season: u16,
    /// When the bot was removed from it. A DM counts as left once it has been idle for a while.
    pub left_at: Option<Timestamp>,
    /// A server can install the commands without the bot user. `None` until Discord has said.
    pub has_bot: Option<bool>,
    /// Whether it has ever banned anyone. If not, no request needs to look.
    pub has_bans: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum WordRule {
    Block,
    Allow,
    #[default]
    Reset,
}

/// A list of settings has reached this length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LimitReached(pub usize);

impl ServerSettings {
    /// Fills in the options that were not named from the server's defaults.
    pub fn fill_in(&self, asked: Options) -> Options {
        let options = Options { is_list: false, ..asked.or(self.default_rules) };
        let usual = self.word_language.filter(|_| options.kind == Some(Kind::Words));
        Options { language: options.language.or(usual), ..options }
    }

    /// The one check for every word that Moo shows to others.
    pub fn may_show(&self, word: &Word, vocabulary: Vocabulary) -> bool {
        let language = vocabulary.language();
        let is_blocked = || {
            self.blocked_words.iter().any(|blocked| word.looks_like(blocked, language))
                || self.blocks_swearing && word.is_swearing(language)
        };
        let is_it = |kept: &Word| kept.in_language(language) == *word;
        let is_kept = || vocabulary.is_list() && self.allowed_words.iter().any(is_it);
        vocabulary == Vocabulary::Digits || !(is_blocked() || word.is_slur(language) && !is_kept())
    }

    /// The lowest limit that a player may give a game which the channel shares.
    pub fn fewest_shared_attempts(&self) -> i64 {
        self.default_rules.attempts.unwrap_or(FEWEST_SHARED_ATTEMPTS)
    }

    /// A thread is allowed if its parent channel is.
    pub fn allows_play(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty()
            || self.channels.iter().any(|&allowed| allowed == channel || Some(allowed) == parent)
    }

    pub fn set_channel(&mut self, id: ChannelId, is_allowed: bool) -> Result<(), LimitReached> {
        set(&mut self.channels, id, is_allowed, MAX_CHANNELS)
    }

    pub fn set_word(&mut self, word: Word, rule: WordRule) -> Result<(), LimitReached> {
        set(&mut self.blocked_words, word.clone(), rule == WordRule::Block, MAX_WORDS)?;
        set(&mut self.allowed_words, word, rule == WordRule::Allow, MAX_WORDS)
    }
}

fn set<T: Ord>(sorted: &mut Vec<T>, item: T, is_in: bool, most: usize) -> Result<(), LimitReached> {
    match (sorted.binary_search(&item), is_in) {
        (Ok(index), false) => _ = sorted.remove(index),
        (Err(_), true) if sorted.len() >= most => return Err(LimitReached(most)),
        (Err(index), true) => sorted.insert(index, item),
        _ => {}
    }
    Ok(())
}

/// Where the daily puzzles are announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub channel: ChannelId,
    /// The language of the server's locale.
    pub wording: Wording,
    /// When the next post is due. Only one that has stopped for a fault has none.
    pub due_at: Option<Timestamp>,
    /// Why it has stopped, or else what has gone wrong since the last one went out.
    pub fault: Option<PostFault>,
    /// In the server's zone.
    pub hour: u8,
    pub role: Option<RoleId>,
    /// Whether it mentions yesterday's players.
    pub mentions_players: bool,
}

impl DailyPost {
    /// The hour of a post that is turned on from the settings.
    pub const MORNING: u8 = 8;
}

/// What is wrong with the daily post, or will be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PostFault {
    Gone,
    Forbidden,
    Locked,
    /// A day's post did not go out, or is not known to have.
    Skipped,
    /// Its role cannot be mentioned.
    Role,
    /// It waits for an admin to choose a time zone.
    NoZone,
    // Each of the rest is a permission that Moo lacks.
    View,
    Send,
    SendInThreads,
    NoEmbeds,
}
