//! What a Discord server's admins have set up: its settings, its daily post and its word lists.

mod daily_post;
mod settings;
pub mod word_lists;

pub use daily_post::{DailyPost, PostFault};
pub use settings::{DAYS_KEPT_AFTER_LEAVING, LimitReached, MAX_PAUSE, ServerSettings, WordRule};
