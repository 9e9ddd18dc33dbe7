//! The pieces that several screens share.

pub mod buttons;
pub mod csv;
pub mod phrases;
pub mod table;
pub mod text;
