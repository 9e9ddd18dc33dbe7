//! Moo plays Bulls and Cows, on Discord and in a terminal.
//!
//! The public interface is the `moo` command. `docs/architecture.md` maps the modules.

mod cli;
mod common;
mod demo;
mod discord;
mod guild;
mod modes;
mod protocol;
mod ranking;
mod rules;
mod service;
mod solver;
mod store;
mod view;

#[cfg(test)]
mod testing;

pub use cli::run;

/// Internals for the benchmarks and the fuzzer. Any release may change them.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::discord::custom_id;
    pub use crate::guild::word_lists::{Upload, read as read_list};
    pub use crate::service::{Service, jobs};
    pub use crate::solver::{
        Candidates, Depth, Level, Position, Recall, adversary, assist, hint, review,
        search_whole_game,
    };
    pub use crate::store::{Database, DatabaseFile, Store};
    pub use crate::view::coach::review as review_screen;
    pub use crate::{common::*, modes::*, protocol::*, ranking::*, rules::*};
}
