//! One board for each date. Players of every release share it, so none of this may change.

mod rectangles;
#[cfg(test)]
mod tests;
mod weekdays;

use chrono::Datelike;

use super::{Date, Mode, Undealt, derive_seed};
use crate::level::LevelError;

/// The daily with the number 1.
const FIRST_NUMBERED: Date = Date::from_ymd_opt(2026, 1, 1).expect("a date");
/// From this Monday on the boards are shapes, and each weekday has a character.
const FIRST_SHAPED: Date = Date::from_ymd_opt(2027, 2, 1).expect("a date");

const FIRST_SEED: u64 = u64::from_be_bytes(*b"lianlian");

/// Counted from 1. `None` for a date before the first.
pub(crate) fn number(date: Date) -> Option<u32> {
    days_since(FIRST_NUMBERED, date).map(|days| days + 1)
}

/// The name of its shape, or before the shapes that of its weekday's board. Nothing is dealt for it.
pub(crate) fn name(date: Date) -> &'static str {
    match days_since(FIRST_SHAPED, date) {
        Some(days) => weekdays::shape(days).name,
        None => rectangles::name(day_of(date)),
    }
}

impl Undealt {
    /// The board of a date, which depends on nothing else.
    pub fn daily(date: Date) -> Result<Self, LevelError> {
        let level = match days_since(FIRST_SHAPED, date) {
            Some(days) => weekdays::level(days)?,
            None => rectangles::level(day_of(date))?,
        };
        Ok(Self {
            mode: Mode::Daily { date },
            level,
            seed: derive_seed(FIRST_SEED, day_of(date).into()),
        })
    }
}

/// The days since the calendar's first, which is a Monday.
fn day_of(date: Date) -> u32 {
    u32::try_from(date.num_days_from_ce() - 1).unwrap_or(0)
}

fn days_since(first: Date, date: Date) -> Option<u32> {
    u32::try_from(date.num_days_from_ce() - first.num_days_from_ce()).ok()
}
