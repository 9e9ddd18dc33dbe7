//! The pieces that several screens share.

pub mod buttons;
pub mod phrases;
pub mod table;
pub mod text;
