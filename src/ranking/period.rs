//! The spans of dates that leaderboards cover.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::common::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Period {
    Week,
    Month,
    /// The whole season. That is all time until an admin starts a second one.
    #[default]
    All,
}

impl Period {
    /// The first day of the period that holds `day`.
    pub fn first(self, day: Day) -> Day {
        match self {
            Self::Week => day.monday(),
            Self::Month => Day::of(day.date().first_of_month()),
            Self::All => Day(0),
        }
    }

    pub fn last(self, day: Day) -> Option<Day> {
        match self {
            Self::Week => Some(Day(day.monday().0 + 6)),
            Self::Month => Some(Day::of(day.date().last_of_month())),
            Self::All => None,
        }
    }

    /// The stored name of the period that holds `day`: a week's Monday as YYYYMMDD, a month as
    /// YYYYMM, and the seasons as 0, -1, -2 and so on.
    pub fn key(self, day: Day, season: u16) -> i64 {
        let first = self.first(day).date();
        let month = i64::from(first.year()) * 100 + i64::from(first.month());
        match self {
            Self::Week => month * 100 + i64::from(first.day()),
            Self::Month => month,
            Self::All => 1 - i64::from(season),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_week_runs_from_monday_even_across_a_new_year() {
        let monday = Day::of(date(2027, 1, 4));
        assert_eq!(Period::Week.key(monday.previous(), 1), 20261228);
        assert_eq!(Period::Week.last(Day::of(date(2026, 12, 31))), Some(monday.previous()));
        assert_eq!((Period::Week.key(monday, 1), Period::Week.first(monday)), (20270104, monday));
    }

    #[test]
    fn a_month_knows_leap_years() {
        let leap_day = Day::of(date(2028, 2, 29));
        assert_eq!(Period::Month.key(leap_day, 1), 202802);
        assert_eq!(Period::Month.last(leap_day.previous()), Some(leap_day));
    }
}
