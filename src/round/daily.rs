//! One board for each date. Players of every release share it, so none of this may change.

use chrono::Datelike;

use super::{Date, Mode, Undealt, derive_seed};
use crate::level::{Level, LevelError};

/// From Monday: each day's shape and kinds, and the gravities that it takes in turn, week by week.
const WEEK: [(&str, &[&str]); 7] = [
    ("rows: 6, columns: 10, kinds: 15", &["Off"]),
    (
        "rows: 6, columns: 12, kinds: 18",
        &["Down", "Left", "Up", "Right"],
    ),
    (
        r#"kinds: 18, layout: [
            "..????????..",
            ".??????????.",
            "???##??##???",
            "????????????",
            "????????????",
            "???##??##???",
            ".??????????.",
            "..????????..",
        ]"#,
        &["Off"],
    ),
    (
        "rows: 8, columns: 10, kinds: 20",
        &[
            "SplitVertical",
            "GatherHorizontal",
            "SplitHorizontal",
            "GatherVertical",
        ],
    ),
    (
        "rows: 8, columns: 10, kinds: 16, around_edge: false",
        &["Off", "Down"],
    ),
    (
        "rows: 8, columns: 12, kinds: 24",
        &["ShearRows", "Inward", "ShearColumns", "Outward"],
    ),
    ("rows: 8, columns: 14, kinds: 28", &["Off", "Down"]),
];

const FIRST_SEED: u64 = u64::from_be_bytes(*b"lianlian");

impl Undealt {
    /// The board of a date, which depends on nothing else.
    pub fn daily(date: Date) -> Result<Self, LevelError> {
        // The calendar's first day is a Monday.
        let day = (date.num_days_from_ce() - 1).max(0) as usize;
        let (shape, gravities) = WEEK[day % WEEK.len()];
        let gravity = gravities[day / WEEK.len() % gravities.len()];
        let text = format!(r#"(name: "Daily", seconds_per_pair: 8, gravity: {gravity}, {shape})"#);
        let level = Level::parse("daily.ron", text.as_bytes())?;
        Ok(Self {
            mode: Mode::Daily { date },
            level,
            seed: derive_seed(FIRST_SEED, day as u64),
        })
    }
}
