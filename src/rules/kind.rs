//! Numbers or words.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    #[default]
    Numbers,
    Words,
}

impl Kind {
    pub fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::Numbers => 3..=6,
            Self::Words => 3..=7,
        }
    }
}
