//! The daily's numbers, names and weekdays, and pins of its boards.

use std::collections::BTreeSet;

use chrono::Days;

use super::*;
use crate::round::Round;
use crate::round::tests::win;
use crate::rules::{Cover, Gravity};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn days_from(first: Date, count: usize) -> impl Iterator<Item = Date> {
    first.iter_days().take(count)
}

/// A checksum of the levels' fingerprints, their seeds and the boards that those deal.
fn checksum(dates: impl Iterator<Item = Date>) -> u32 {
    let facts = dates.map(|date| {
        let round = Round::daily(date).unwrap();
        let facts = (
            round.level().fingerprint(),
            round.seed(),
            round.board().to_rows(),
        );
        assert!(win(round, 1_000).is_won(), "{date}");
        facts
    });
    crc32fast::hash(&serde_json::to_vec(&Vec::from_iter(facts)).unwrap())
}

#[track_caller]
fn assert_has_its_weekdays_character(date: Date) {
    let round = Round::daily(date).unwrap();
    let (level, board) = (round.level(), round.board());
    let is_there = |&cover: &Cover| board.cells_under(cover).next().is_some();
    let marks = String::from_iter(Cover::ALL.into_iter().filter(is_there).map(Cover::mark));
    let weekday = date.weekday().num_days_from_monday() as usize;
    let expected = ["", "$", "%&", "*", "@!~", "*%@!~", ""][weekday];
    assert_eq!(marks, expected, "{date}");
    if let 0 | 1 | 6 = weekday {
        assert_eq!(level.rules().gravity, Gravity::Off, "{date}");
    }
    assert!(level.countdown_ms().is_some() && level.moves().is_none() && !level.has_props());
    assert!(board.tile_count() >= 30 && level.kinds() >= 9, "{date}");
}

/// Four weeks hold every pairing of board and gravity. These figures are those of the first release.
#[test]
fn the_rectangles_and_the_seeds_never_change() {
    let dates = (0..28).map(|back| date("2027-03-01") - Days::new(back));
    let days = Vec::from_iter(dates.map(|date| {
        let level = rectangles::level(day_of(date)).unwrap();
        (level.fingerprint(), Undealt::daily(date).unwrap().seed)
    }));
    assert_eq!(
        days[0],
        (12_049_006_639_134_887_155, 16_057_585_087_781_471_264)
    );
    assert_eq!(
        crc32fast::hash(&serde_json::to_vec(&days).unwrap()),
        1_577_984_278
    );
}

#[test]
fn dates_before_the_shapes_keep_their_boards() {
    let last_weeks = || days_from(FIRST_SHAPED - Days::new(28), 28);
    for date in last_weeks().chain([FIRST_NUMBERED, Date::MIN]) {
        let level = Undealt::daily(date).unwrap().level;
        assert_eq!(level, rectangles::level(day_of(date)).unwrap());
    }
    assert_eq!(checksum(last_weeks()), 1_862_371_150);
}

#[test]
fn the_shaped_boards_never_change() {
    assert_eq!(checksum(days_from(FIRST_SHAPED, 56)), 1_786_124_072);
    assert_eq!(checksum(days_from(date("2036-12-01"), 14)), 2_586_593_171);
}

#[test]
fn each_weekday_has_its_character() {
    let sample = days_from(FIRST_SHAPED, 3_653).step_by(37);
    sample
        .chain([Date::MAX])
        .for_each(assert_has_its_weekdays_character);
}

#[test]
#[ignore = "deals 3,653 boards"]
fn every_date_of_ten_years_deals_and_has_its_character() {
    days_from(FIRST_SHAPED, 3_653).for_each(assert_has_its_weekdays_character);
}

#[test]
fn dailies_are_numbered_from_the_first_day_of_2026() {
    let numbers = ["2025-12-31", "2026-01-01", "2027-02-01"].map(|it| number(date(it)));
    assert_eq!(numbers, [None, Some(1), Some(397)]);
}

#[test]
fn earlier_dailies_are_named_after_their_weekday_and_later_ones_after_their_shape() {
    assert_eq!(name(date("2027-01-25")), "Morning Tea");
    assert_eq!(name(date("2027-01-31")), "Long Afternoon");
    let names = Vec::from_iter(days_from(FIRST_SHAPED, 3_653).map(name));
    assert_eq!(BTreeSet::from_iter(&names[..147]).len(), 84);
    for weeks in names.windows(35) {
        assert!(!weeks[1..].contains(&weeks[0]), "{}", weeks[0]);
    }
}
