//! The boards of the dates before the shapes came in: one plain board for each weekday.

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

/// From Monday.
const NAMES: [&str; 7] = [
    "Morning Tea",
    "Gentle Current",
    "Four Pillars",
    "Ebb and Flow",
    "Walled Garden",
    "Crosswinds",
    "Long Afternoon",
];

pub(super) fn level(day: u32) -> Result<Level, LevelError> {
    let day = day as usize;
    let (shape, gravities) = WEEK[day % WEEK.len()];
    let gravity = gravities[day / WEEK.len() % gravities.len()];
    let text = format!(r#"(name: "Daily", seconds_per_pair: 8, gravity: {gravity}, {shape})"#);
    Level::parse("daily.ron", text.as_bytes())
}

pub(super) fn name(day: u32) -> &'static str {
    NAMES[day as usize % NAMES.len()]
}
