//! The stars of the endless road.

use super::*;
use crate::profile::records::finished::Finished;
use crate::profile::saving::change::ProfileChange;
use crate::profile::saving::contents::ProfileContents;
use crate::profile::saving::document;
use crate::round::derive_seed;

#[test]
fn its_stars_only_rise_and_the_first_level_not_won_is_next() {
    let mut profile = open(&Memory::default());
    assert_eq!(profile.records().next_on_road(), 1);
    for (number, pace_ms) in [(1, 100), (1, 20_000), (2, 20_000), (4, 100)] {
        play(&mut profile, in_mode(Mode::Road { number }, 1), pace_ms);
    }
    profile.clear_records();
    let mut elsewhere = open(&Memory::default());
    import_from(&mut elsewhere, &profile);
    let records = elsewhere.records();
    assert_eq!([1, 2, 3, 4].map(|it| records.road_stars(it)), [3, 1, 0, 3]);
    assert_eq!(records.next_on_road(), 3);
}

#[test]
fn a_profile_that_has_won_5000_levels_stays_under_a_megabyte() {
    // Dealing them would take minutes, so one slow win of a large board stands for each.
    let large = level("rows: 12, columns: 16, kinds: 30");
    let won = win(
        Round::start(Mode::Road { number: 1 }, large, 1).unwrap(),
        7_777,
    );
    let (first, mut contents) = (
        Finished::new(0, &won, day(1), None),
        ProfileContents::default(),
    );
    for number in 1..=5_000 {
        let (id, mut result) = (derive_seed(1, number.into()), Box::new(first.clone()));
        (result.id, result.entry.id, result.board.level) = (id, id, derive_seed(id, 0));
        result.mode = Mode::Road { number };
        let ended = ProfileChange::Ended {
            id: RoundId(id),
            result: Some(result),
            clearings: Some(0),
            place: 0,
        };
        ended.apply(&mut contents);
    }
    assert_eq!(contents.records.next_on_road(), 5_001);
    let size = document::encode(3, &contents).unwrap().len();
    println!("{size} bytes");
    assert!(size < 1_000_000, "{size} bytes");
}
