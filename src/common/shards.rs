//! Which shards a process runs.

use std::str::FromStr;

/// The shards from `first` to `last`, both included, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    /// Stands for a process that serves every server.
    pub const WHOLE: Self = Self { first: 0, last: 0, total: 1 };

    pub fn all(total: u32) -> Self {
        Self { first: 0, last: total.max(1) - 1, total: total.max(1) }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

/// `0-3/16`, or `5/16`.
impl FromStr for Shards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let number = |text: &str| text.trim().parse().map_err(drop);
        let (own, total) = text.split_once('/').ok_or(())?;
        let (first, last) = own.split_once(['-', '–']).unwrap_or((own, own));
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        if first <= last && last < total { Ok(Self { first, last, total }) } else { Err(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_lies_within_its_total() {
        assert_eq!("0-3/4".parse(), Ok(Shards::all(4)));
        assert_eq!("5 / 16".parse(), Ok(Shards { first: 5, last: 5, total: 16 }));
        for text in ["4", "0-4/4", "3-2/4", "0/0", "-1/4", "0-1-2/4", "0,1/4"] {
            assert_eq!(text.parse::<Shards>(), Err(()), "{text}");
        }
    }
}
