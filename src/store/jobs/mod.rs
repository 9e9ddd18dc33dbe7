//! When timed work is due.

pub mod clocks;
pub mod due;
mod outages;
