//! Moo plays Bulls and Cows, on Discord and in a terminal.
//!
//! The public interface is the `moo` command. `docs/architecture.md` maps the modules.

mod address;
mod cli;
mod control;
mod discord;
mod encoding;
mod hidden;
mod house;
mod ids;
mod lists;
mod metrics;
mod modes;
mod monitor;
mod ranking;
mod refusal;
mod reply;
mod request;
mod rules;
mod service;
mod settings;
mod shards;
mod solver;
mod store;
mod terminal;
mod timestamp;
mod view;
mod wording;

#[cfg(test)]
mod testing;

pub use cli::run;

/// Internals for the benchmarks and the fuzzer. Any release may change them.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::discord::custom_id;
    pub use crate::lists::{Upload, read as read_list};
    pub use crate::service::Service;
    pub use crate::solver::{Pool, hint, review, search_whole_game};
    pub use crate::store::{Database, DatabaseFile, Store};
    pub use crate::view::review as review_screen;
    pub use crate::wording::Wording;
    pub use crate::{
        hidden::*, ids::*, modes::*, ranking::*, reply::*, request::*, rules::*, timestamp::*,
    };
}
