//! Requests that need the solver. No transaction is open while it works.

pub mod crack;
pub mod hint;
pub mod review;
