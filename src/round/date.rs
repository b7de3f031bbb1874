//! A day of the Gregorian calendar. The game supplies today's.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Shown and stored as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Stands in for today when the system's clock makes no sense.
    pub const EPOCH: Self = Self {
        year: 1970,
        month: 1,
        day: 1,
    };

    /// `None` unless it is a real date of the years 1 to 9999.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        let year = u32::try_from(year).ok()?;
        let is_real = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        is_real.then_some(Self { year, month, day })
    }

    /// Every day of a month in order; none if there is no such month.
    pub fn month_days(year: i32, month: u32) -> impl Iterator<Item = Self> {
        (1..).map_while(move |day| Self::new(year, month, day))
    }

    pub fn year(self) -> i32 {
        self.year.cast_signed()
    }

    /// From 1, like the day.
    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.days_since_first_monday() % 7
    }

    pub fn previous(self) -> Option<Self> {
        let (year, month, day) = match (self.month, self.day) {
            (1, 1) => (self.year - 1, 12, 31),
            (month, 1) => (self.year, month - 1, days_in(self.year, month - 1)),
            (month, day) => (self.year, month, day - 1),
        };
        Self::new(year.cast_signed(), month, day)
    }

    /// The calendar's first day, 0001-01-01, is a Monday.
    pub(super) fn days_since_first_monday(self) -> u32 {
        let years = self.year - 1;
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day - 1
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{:04}-{:02}-{:02}",
            self.year, self.month, self.day
        )
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parse = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        parse().ok_or("not a date such as 2026-12-25")
    }
}
