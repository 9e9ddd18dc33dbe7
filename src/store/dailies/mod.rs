//! The daily puzzles, streaks and the daily post.

pub mod cards;
mod posts;
mod puzzles;
mod today;
