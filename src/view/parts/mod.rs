//! The pieces that several screens share.

pub mod buttons;
pub mod canvas;
pub mod csv;
pub mod phrases;
pub mod rows;
pub mod table;
pub mod text;
