//! The daily puzzles, streaks and the daily post.

mod posts;
mod puzzles;
