//! The spans of time that leaderboards cover, in UTC.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use time::{Date, Duration};

use crate::common::Timestamp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Period {
    Week,
    Month,
    /// The whole season. That is all time until an admin starts a second one.
    #[default]
    All,
}

impl Period {
    /// The first day of the period that holds `at`, and the first day of the next.
    fn days(self, at: Timestamp) -> Option<(Date, Date)> {
        let today = at.date();
        let (elapsed, length) = match self {
            Self::Week => (today.weekday().number_days_from_monday(), 7),
            Self::Month => (today.day() - 1, today.month().length(today.year())),
            Self::All => return None,
        };
        let first = today - Duration::days(elapsed.into());
        Some((first, first + Duration::days(length.into())))
    }

    pub fn start(self, at: Timestamp) -> Timestamp {
        self.days(at).map_or(Timestamp(0), |(first, _)| Timestamp::start_of(first))
    }

    pub fn end(self, at: Timestamp) -> Option<Timestamp> {
        self.days(at).map(|(_, next)| Timestamp::start_of(next))
    }

    /// The stored name of the period that holds `at`: a week's Monday as YYYYMMDD, a month as
    /// YYYYMM, and the seasons as 0, -1, -2 and so on.
    pub fn key(self, at: Timestamp, season: u16) -> i64 {
        let Some((first, _)) = self.days(at) else { return 1 - i64::from(season) };
        let month = i64::from(first.year()) * 100 + first.month() as i64;
        if self == Self::Week { month * 100 + i64::from(first.day()) } else { month }
    }
}

#[cfg(test)]
mod tests {
    use time::Month;

    use super::*;

    fn midnight(year: i32, month: Month, day: u8) -> Timestamp {
        Timestamp::start_of(Date::from_calendar_date(year, month, day).unwrap())
    }

    #[test]
    fn a_week_runs_from_monday_even_across_a_new_year() {
        let monday = midnight(2027, Month::January, 4);
        let last_moment = Timestamp(monday.0 - 1);
        assert_eq!(Period::Week.key(last_moment, 1), 20261228);
        assert_eq!(Period::Week.end(last_moment), Some(monday));
        assert_eq!((Period::Week.key(monday, 1), Period::Week.start(monday)), (20270104, monday));
    }

    #[test]
    fn a_month_knows_leap_years() {
        let leap_day = midnight(2028, Month::February, 29);
        assert_eq!(Period::Month.key(leap_day, 1), 202802);
        assert_eq!(Period::Month.end(leap_day), Some(midnight(2028, Month::March, 1)));
    }
}
